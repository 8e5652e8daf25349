#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "game/events.hpp"

namespace swathe::game {
class Game;
}
namespace swathe::level {
class Level;
}

namespace swathe::view {

// A mark on whatever part of the level is within `radius` of a line. It is written once, and
// data/shaders/decals.glsl, whose Decal this must match, works out the rest from its age.
struct Decal {
    // A stroke is a scorch that carries on from the one before it.
    enum class Kind : std::uint32_t { hole, scorch, stroke, scar };  // NOLINT(performance-enum-size)
    // What its heights are measured from.
    enum class Mount : std::uint32_t { world, block, ramp };  // NOLINT(performance-enum-size)

    glm::vec3 from{0.0f};
    float from_born = 0.0f;  // s
    glm::vec3 to{0.0f};
    float born = 0.0f;  // s
    glm::vec3 normal = up;
    float radius = 0.0f;  // m
    glm::vec3 low{0.0f};  // of the box that holds all that shows of it
    Kind kind = Kind::hole;
    glm::vec3 high{0.0f};
    Mount mount = Mount::world;
    glm::vec2 block{0.0f};  // m, the x and z of its centre
    float seed = 0.0f;      // from 0 to 1
    float unused = 0.0f;
};

// A round scorch that belongs to no block.
[[nodiscard]] Decal scorch_at(const Plane& surface, float born);

// The marks that weapons leave on the level. Blast scars, bullet holes and scorches each have a ring of their
// own within one array, so that a long burst cannot wipe out the others.
class Decals {
public:
    struct Ring {
        std::uint32_t first, capacity;
        std::uint64_t added = 0;

        [[nodiscard]] std::uint32_t slot(std::uint64_t nth) const {
            return first + static_cast<std::uint32_t>(nth % capacity);
        }
        [[nodiscard]] std::uint32_t size() const {
            return static_cast<std::uint32_t>(std::min<std::uint64_t>(added, capacity));
        }
    };
    static constexpr std::uint32_t most_scars = 64, most_holes = 448, most_scorches = 1536;
    static constexpr std::uint32_t capacity = most_scars + most_holes + most_scorches;

    // Call after every tick.
    void follow(const game::Game& game);

    [[nodiscard]] std::span<const Decal> slots() const { return slots_; }
    // In the order in which they are drawn.
    [[nodiscard]] const std::array<Ring, 3>& rings() const { return rings_; }

private:
    void scorch(const game::Scorched& scorched, glm::vec3 eye, const level::Level& level);
    void sweep_to(const Plane& end, glm::vec3 eye, const level::Level& level, int halvings);
    void start_line(const Plane& surface, const level::Level& level);
    void lift_beam(const level::Level& level);
    void splash(const game::BoltEnded& bolt, const level::Level& level);
    void scar(glm::vec3 centre, float reach, const level::Level& level);
    void mount(const Decal& decal, const level::Level& level);
    void add(const Decal& decal);

    std::vector<Decal> slots_{capacity};
    std::array<Ring, 3> rings_{
        {{0, most_scars}, {most_scars, most_holes}, {most_scars + most_holes, most_scorches}}};
    Random random_{0, "decals"};
    float now_ = 0.0f;
    std::optional<Plane> line_end_;  // of the scorch that is being drawn
    float line_end_born_ = 0.0f;
};

}  // namespace swathe::view
