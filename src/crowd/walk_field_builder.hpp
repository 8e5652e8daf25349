#pragma once

#include "crowd/walk_field.hpp"

namespace swathe::crowd {

// What a look finer than a cell has found. Without one, heights alone decide the links.
struct Survey {
    std::uint8_t walks = 0;  // a bit for each Side on which the next cell's centre can be walked to
    std::uint8_t walls = 0;  // a bit for each Side on which something stands in the way of it
    bool roomy = false;      // a whole body fits somewhere in the cell
    bool brushed = false;    // but not at its centre
    float fence = 0.0f;      // m from the floor to the top of the highest of those walls
};

// One cell's worth of floor, and the free space above it.
struct Patch {
    int x = 0, z = 0;       // the column within its tile
    float height = 0.0f;    // m, at the centre
    glm::vec2 slope{0.0f};  // rise over run along x and z
    float ceiling = 1e9f;   // m
    Survey survey{};
};

struct LinkLimits {
    float headroom = 1.8f;  // m
    float step = 0.55f;     // m, the most that is walked up or down
};

// Links each tile as it arrives, so that a big field can be built a little each tick.
class WalkFieldBuilder {
public:
    WalkFieldBuilder(glm::vec2 origin, glm::ivec2 tiles, LinkLimits limits = {});

    // Tiles come in rows from north to south, each from west to east. So do a tile's patches, lowest first.
    void add_tile(std::span<const Patch> patches);
    [[nodiscard]] WalkField finish() &&;

private:
    // What is known of a cell only until it is linked.
    struct Note {
        float ceiling;
        Survey survey;
    };

    [[nodiscard]] const Note& note_on(CellId id) const { return notes_[id - first_noted_]; }
    void link_cell(CellId id, Side side);
    void join_islands(CellId a, CellId b);
    void mark_corners_before(std::size_t tile);

    WalkField field_;
    LinkLimits limits_;
    std::vector<Note> notes_;  // for the last few rows of tiles
    CellId first_noted_ = 0;
    std::size_t tiles_added_ = 0;
    CellId corners_marked_ = 0;
};

}  // namespace swathe::crowd
