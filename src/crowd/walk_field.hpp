#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace swathe::crowd {

inline constexpr float cell_size = 0.5f;  // m; an agent's radius must be smaller
inline constexpr int tile_cells = 32;     // along a tile's side

using CellId = std::uint32_t;
inline constexpr CellId no_cell = ~CellId{0};

enum Side : std::uint8_t { west, east, north, south };  // -x, +x, -z, +z
inline constexpr std::array<Side, 4> sides{west, east, north, south};
[[nodiscard]] constexpr Side opposite(Side side) {
    return static_cast<Side>(side ^ 1U);
}

// A climb is the way back up a drop.
enum class Link : std::uint8_t { none, walk, drop, climb };

// One square of floor. A column of the map holds one for each storey.
struct alignas(32) Cell {
    static constexpr float slope_unit = 1.0f / 64.0f;
    static constexpr float height_unit = 0.25f;  // m
    static constexpr std::uint8_t open_sky = 0xff;

    std::array<CellId, 4> neighbours{no_cell, no_cell, no_cell, no_cell};
    float height = 0.0f;                   // m, at the centre
    std::int16_t x = 0, z = 0;             // the column
    std::int8_t slope_x = 0, slope_z = 0;  // rise over run, in slope units
    std::uint8_t links = 0;                // a Link in two bits for each side
    std::uint8_t corners = 0;              // a bit for each corner where a wall juts in
    std::uint8_t headroom = open_sky;      // in height units
    std::uint8_t fence = 0;         // the top of what stands between it and a neighbour, in height units
    std::uint8_t fenced : 4 = 0;    // a bit for each side on which that stands
    std::uint8_t landings : 4 = 0;  // a bit for each side from which another cell drops onto it
    bool brushed = false;           // a body at its centre would touch something

    [[nodiscard]] Link link(Side side) const { return static_cast<Link>((links >> (2U * side)) & 3U); }
    void set_link(Side side, CellId to, Link link) {
        neighbours[side] = to;
        const unsigned shift = 2U * side;
        links = static_cast<std::uint8_t>((links & ~(3U << shift)) | static_cast<unsigned>(link) << shift);
    }
    [[nodiscard]] bool walled(Side side) const {
        return link(side) == Link::none || link(side) == Link::climb;
    }
    [[nodiscard]] bool open() const { return links == 0b01'01'01'01 && corners == 0; }
    [[nodiscard]] float ceiling() const {
        return headroom == open_sky ? 1e9f : height + static_cast<float>(headroom) * height_unit;
    }
    [[nodiscard]] static std::uint8_t corner_bit(Side along_x, Side along_z) {
        return static_cast<std::uint8_t>(1U << (along_x + 2U * (along_z - north)));
    }
};

inline constexpr float crawl_room = 1.5f;  // m above the feet that a climber needs

// How high the feet must be to get from a cell to one in the next column, unless a ceiling is in the way.
[[nodiscard]] std::optional<float> lip_between(const Cell& from, Side side, const Cell& to);

// One byte that spares a look at the Cell, for a cell whose eight neighbours are open, level with it, and at
// ids one apart along x and tile_cells apart along z. Most cells are, and a field of these fits the cache.
class Plain {
public:
    Plain() = default;
    explicit Plain(const Cell& cell)
        : bits_(static_cast<std::uint8_t>(64 | (cell.z & 7) << 3 | (cell.x & 7))) {}

    explicit operator bool() const { return bits_ != 0; }
    // How many columns on from this cell a nearby column is.
    [[nodiscard]] int steps_to_x(int x) const { return ((x - bits_ + 4) & 7) - 4; }
    [[nodiscard]] int steps_to_z(int z) const { return ((z - (bits_ >> 3) + 4) & 7) - 4; }

private:
    std::uint8_t bits_ = 0;
};

// Where a crowd can stand: sparse tiles of layered cells. WalkFieldBuilder makes one.
class WalkField {
public:
    // The storeys of one square of the map, lowest first.
    struct Column {
        CellId begin = 0, end = 0;
    };
    // Cells that walks join.
    struct Island {
        CellId name;
        std::uint32_t cells;

        bool operator==(const Island&) const = default;
    };

    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
    [[nodiscard]] const Cell& operator[](CellId id) const { return cells_[id]; }
    [[nodiscard]] Plain plain(CellId id) const { return plains_[id]; }
    // The x and z of the north-west corner of column 0, 0.
    [[nodiscard]] glm::vec2 origin() const { return origin_; }

    [[nodiscard]] glm::vec3 centre(const Cell& cell) const {
        return {origin_.x + (static_cast<float>(cell.x) + 0.5f) * cell_size, cell.height,
                origin_.y + (static_cast<float>(cell.z) + 0.5f) * cell_size};
    }
    [[nodiscard]] float height_at(const Cell& cell, float x, float z) const {
        const glm::vec3 middle = centre(cell);
        const float rise = (x - middle.x) * static_cast<float>(cell.slope_x) +
                           (z - middle.z) * static_cast<float>(cell.slope_z);
        return cell.height + rise * Cell::slope_unit;
    }

    // The highest floor at or below the point, or no_cell.
    [[nodiscard]] CellId under(glm::vec3 point) const;
    // The cell with the nearest centre among those within `reach` on the map, or no_cell.
    [[nodiscard]] CellId nearest(glm::vec3 point, float reach) const;
    // The nearest on the map of the cells within `reach` that have nothing between them and the point's
    // height.
    [[nodiscard]] CellId open_to(glm::vec3 point, float reach) const;
    [[nodiscard]] Column column_at(glm::vec3 point) const;
    [[nodiscard]] Column column_beside(const Cell& cell, Side side) const;
    [[nodiscard]] Island island_of(CellId id) const;

private:
    friend class WalkFieldBuilder;

    struct Tile {
        CellId first = 0;
        std::vector<std::uint32_t> starts;  // of each column, after `first`; empty for a tile with no floor
    };

    [[nodiscard]] Column column(int x, int z) const;
    [[nodiscard]] glm::ivec2 column_of(glm::vec3 point) const;
    template <class Cost>
    [[nodiscard]] CellId cheapest(glm::vec3 point, float reach, const Cost& cost_of) const;

    glm::vec2 origin_{0.0f};
    glm::ivec2 size_{0};  // tiles
    std::vector<Tile> tiles_;
    std::vector<Cell> cells_;
    std::vector<Plain> plains_;
    std::vector<std::int32_t> islands_;  // a cell nearer its island's name, or there minus the island's size
};

}  // namespace swathe::crowd
