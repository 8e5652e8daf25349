#pragma once

#include <span>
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

// The voxels that a tile's faces fill. It does the work of Recast's rasteriser, several times as fast.
//
// Nearly every column is *bare*: one floor under the sky, with no room below. To find those, floors are drawn
// as into a depth buffer, many columns at a time. Only the other columns get a list of their solids.
class Solids {
public:
    void fill(std::span<const Face> faces, const Bounds& region, Grain grain);
    // Empties the columns from `first` up to `end`.
    void clear(int first, int end);

    [[nodiscard]] Triangle in_voxels(const Triangle& triangle) const;
    // The floors of the bare columns from `first` on, as far as there are any before `end`.
    [[nodiscard]] std::span<const std::int16_t> bare_floors(int first, int end) const;
    [[nodiscard]] int count(int column) const { return bare_[column] + counts_[column]; }
    // Level 0 is the lowest. All that is in a bare column counts as one solid.
    [[nodiscard]] Solid at(int column, int level) const {
        if (bare_[column] == 0) return solids_[level * columns_ + column];
        const auto top = static_cast<std::uint16_t>(highest_[column]);
        return {static_cast<std::uint16_t>(lowest_[column] - 1), top, top, Solid::no_cover};
    }

private:
    struct Strip;
    // Makes the solids of one face.
    struct Stamp {
        explicit Stamp(const Face& face);
        Solid operator()(float low, float high) const;

        int tread_mask, cover_bits;
    };
    // The columns that a floor covers in one row.
    struct Stroke {
        int first, length;
        float low, high;        // of its plane, in the first column
        float rise;             // to the next
        float lowest, highest;  // of the face itself, in this row
        Stamp stamp;

        [[nodiscard]] float height(float start, int step) const {
            return std::min(highest, std::max(lowest, start + rise * static_cast<float>(step)));
        }
    };

    void add(const Face& face, const Triangle& shape);
    void add_floor(const Strip& strip, glm::vec2 slope, Stamp stamp);
    void add_steep(const Strip& strip, Stamp stamp);
    void find_bare_columns();
    void put(int column, Solid solid);

    Bounds region_;
    glm::vec3 scale_{0.0f};  // voxels in a metre
    int width_ = 0, columns_ = 0;
    std::vector<Stroke> strokes_;
    // By column.
    std::vector<std::int16_t> highest_, lowest_;  // the tops of floors
    std::vector<std::int16_t> lids_;              // the top of the highest, unless a floor there looks down
    std::vector<std::uint8_t> bare_, counts_;
    std::vector<Solid> solids_;  // by level, and then by column
};

// The first place from `first` on that holds 0, or `end`.
[[nodiscard]] int end_of_ones(std::span<const std::uint8_t> flags, int first, int end);

}  // namespace swathe::nav
