#pragma once

#include <vector>

#include "nav/face.hpp"
#include "nav/grain.hpp"

namespace swathe::nav {

// An unbroken stretch of one column that faces fill. Heights are in voxels.
struct Solid {
    static constexpr std::uint16_t no_cover = 0xffff;

    std::uint16_t bottom, top;
    std::uint16_t tread;  // the top of the highest floor or wall in it, or 0
    // The lowest lid or downward face in it: twice its height, and one more if it is no lid.
    std::uint16_t cover;

    [[nodiscard]] bool seals_below(bool sealed_above) const {
        return cover == no_cover ? sealed_above : cover % 2 == 0;
    }
};

// The voxels that a tile's faces fill. It does the work of Recast's rasteriser, but clips a face to each row
// and not to each column, and keeps no linked lists.
class Solids {
public:
    void reset(const Bounds& region, Grain grain);
    void add(const Face& face);
    // Empties the columns from `first` up to `end`.
    void clear(int first, int end);

    [[nodiscard]] Triangle in_voxels(const Triangle& triangle) const;
    [[nodiscard]] int count(int column) const { return counts_[column]; }
    // Level 0 is the lowest.
    [[nodiscard]] const Solid& at(int column, int level) const { return solids_[level * columns_ + column]; }

private:
    struct Strip;
    struct Stamp;

    void add_gentle(const Strip& strip, glm::vec2 slope, Stamp stamp);
    void add_steep(const Strip& strip, Stamp stamp);
    void put(int column, Solid solid);
    void merge_in(int column, Solid solid);

    Bounds region_;
    glm::vec3 scale_{0.0f};  // voxels in a metre
    int width_ = 0, columns_ = 0;
    std::vector<std::uint16_t> counts_;  // by column
    std::vector<Solid> solids_;          // by level, and then by column
};

}  // namespace swathe::nav
