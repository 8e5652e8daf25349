#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/math.hpp"

namespace swathe::level {

inline constexpr float block_size = 4.0f;  // m, both a block's width and one step of height
inline constexpr int smallest_arena = 8;   // blocks along a side
inline constexpr int usual_arena = 20;
inline constexpr int largest_arena = 256;
inline constexpr int highest_step = 4;

enum class Toward : std::uint8_t { plus_x, minus_x, plus_z, minus_z };
inline constexpr std::array<Toward, 4> all_ways{Toward::plus_x, Toward::minus_x, Toward::plus_z,
                                                Toward::minus_z};

// A block's column and row.
using Place = glm::ivec2;

[[nodiscard]] constexpr Place offset_of(Toward way) {
    constexpr std::array<Place, 4> offsets{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    return offsets[static_cast<std::size_t>(way)];
}
[[nodiscard]] constexpr Toward opposite(Toward way) {
    return static_cast<Toward>(static_cast<unsigned>(way) ^ 1U);
}
// In the mirror that the arena has at x = 0.
[[nodiscard]] constexpr Toward mirrored(Toward way) {
    return offset_of(way).x == 0 ? way : opposite(way);
}
// A step along that side of a block, toward +x or +z.
[[nodiscard]] constexpr Place along_side(Toward side) {
    return offset_of(side).x == 0 ? Place{1, 0} : Place{0, 1};
}
[[nodiscard]] inline glm::vec3 direction_of(Toward way) {
    return {offset_of(way).x, 0, offset_of(way).y};
}

// Something for the player's moves, on one side of a block.
struct Fixture {
    enum class Kind : std::uint8_t { panel, climbable, pad };

    Kind kind;
    Toward side;

    bool operator==(const Fixture&) const = default;
};

struct Block {
    int height = 0;                  // steps
    std::optional<Toward> ramp;      // stands on the block, and rises one step toward that side
    std::optional<Fixture> fixture;  // never with a ramp

    bool operator==(const Block&) const = default;
};

// A square of anything, one for each block.
template <class Item>
class Squares {
public:
    explicit Squares(int size, Item fill = {})
        : size_(size), items_(static_cast<std::size_t>(size) * size, fill) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool holds(Place at) const {
        return at.x >= 0 && at.y >= 0 && at.x < size_ && at.y < size_;
    }
    [[nodiscard]] Item& operator[](Place at) { return items_[at.y * size_ + at.x]; }
    [[nodiscard]] const Item& operator[](Place at) const { return items_[at.y * size_ + at.x]; }
    [[nodiscard]] Place mirror(Place at) const { return {size_ - 1 - at.x, at.y}; }

    template <class Visit>
    void for_each_place(Visit visit) const {
        for (int z = 0; z < size_; ++z) {
            for (int x = 0; x < size_; ++x) visit(Place{x, z});
        }
    }
    bool operator==(const Squares&) const = default;

private:
    int size_;
    std::vector<Item> items_;
};

// Centred on the origin and mirrored across x = 0, with step 0 at y = 0.
using Layout = Squares<Block>;

[[nodiscard]] inline float half_width(int size) {
    return 0.5f * block_size * static_cast<float>(size);
}
[[nodiscard]] inline glm::vec3 centre_of(Place at, int size) {
    return (glm::vec3(at.x, 0, at.y) + glm::vec3(0.5f, 0.0f, 0.5f)) * block_size -
           horizontal(glm::vec3(half_width(size)));
}
// The nearest block, for a point outside.
[[nodiscard]] inline Place place_of(glm::vec3 point, int size) {
    const glm::vec2 at = glm::floor((glm::vec2(point.x, point.z) + half_width(size)) / block_size);
    return glm::clamp(at, 0.0f, static_cast<float>(size - 1));
}

// What a layout is for: the waves, or the giant.
enum class Lie : std::uint8_t { terraces, bowl };

// Whether the block and its neighbour on that side meet with no step.
[[nodiscard]] bool joined(const Layout& layout, Place at, Toward way);

// Every block can be walked to from every other, and no two neighbours differ by more than a step.
[[nodiscard]] Layout generate_layout(std::uint64_t seed, int size);

}  // namespace swathe::level
