#pragma once

#include "crowd/walk_field.hpp"

namespace swathe::crowd {

// One cell's worth of floor, and the free space above it.
struct Patch {
    int x = 0, z = 0;       // the column within its tile
    float height = 0.0f;    // m, at the centre
    glm::vec2 slope{0.0f};  // rise over run along x and z
    float ceiling = 1e9f;   // m
};

struct LinkLimits {
    float headroom = 1.8f;      // m
    float step = 0.55f;         // m, the most that is walked up or down
    float deepest_drop = 8.5f;  // m
};

// Links each tile as it arrives, so that a big field can be built a little each tick.
class WalkFieldBuilder {
public:
    WalkFieldBuilder(glm::vec2 origin, glm::ivec2 tiles, LinkLimits limits = {});

    // Tiles come in rows from north to south, each from west to east. So do a tile's patches, lowest first.
    void add_tile(std::span<const Patch> patches);
    [[nodiscard]] WalkField finish() &&;

private:
    void link_cell(CellId id, Side side);
    void mark_corners_before(std::size_t tile);

    WalkField field_;
    LinkLimits limits_;
    std::vector<float> ceilings_;
    std::size_t tiles_added_ = 0;
    CellId corners_marked_ = 0;
};

}  // namespace swathe::crowd
