#pragma once

#include <cstdint>
#include <vector>

#include "crowd/walk_field.hpp"

namespace swathe::crowd {

// Stays the same while an agent lives, is below the crowd's capacity, and is used again afterwards.
using AgentId = std::uint32_t;
inline constexpr AgentId no_agent = ~AgentId{0};

// Rows are stepped in groups of this many, whatever the width of the processor's vectors.
inline constexpr std::size_t group_rows = 8;

// What a crowd runs toward, and cannot walk through.
struct Quarry {
    glm::vec3 position{0.0f};  // m, at the feet
    glm::vec3 velocity{0.0f};  // m/s
    float radius = 0.4f;       // m
    float stand_off = 1.2f;    // m from its centre at which agents stop
    bool airborne = false;     // in a jump or a fall, so no heap need rise to it
};

// What keeps an agent off the floor.
// NOLINTNEXTLINE(performance-enum-size): as wide as a float, to load into the same lanes
enum class Hold : std::uint32_t {
    none,
    wall,      // its own claws
    mounting,  // it is on its way onto the backs of those beside it
    heap       // it stands on others
};

// One row for each agent. The rows are kept sorted by place, so neighbours in the world are neighbours in
// memory.
struct Agents {
    std::size_t count = 0;
    std::vector<AgentId> id;     // no_agent from removal until the next sort, at most four steps later
    std::vector<float> x, y, z;  // m, at the feet
    std::vector<float> last_x, last_y, last_z;  // m, before the last step
    std::vector<float> heading_x, heading_z;    // unit length
    std::vector<float> pace;                    // m/s along the heading
    std::vector<float> knock_x, knock_z;        // m/s, dying away
    std::vector<float> fall;                    // m/s, downward
    std::vector<float> travel;                  // m walked in all, for the gait
    std::vector<float> speed, lead, veer;       // as in Traits
    std::vector<Hold> hold;
    std::vector<float> rung;  // m, the height that it is mounting to

    // A far agent works out several steps at once, and then glides to where they end.
    std::vector<float> aim_x, aim_y, aim_z;  // m
    std::vector<float> glide;                // whole steps left until it is there
    std::vector<CellId> cell;                // under the aim

    [[nodiscard]] std::span<const CellId> cells() const { return std::span(cell).first(count); }
    [[nodiscard]] glm::vec3 position(std::size_t row) const { return {x[row], y[row], z[row]}; }
    [[nodiscard]] glm::vec3 last_position(std::size_t row) const {
        return {last_x[row], last_y[row], last_z[row]};
    }
    [[nodiscard]] glm::vec3 aim(std::size_t row) const { return {aim_x[row], aim_y[row], aim_z[row]}; }
    // Whether it is on a wall or in a heap.
    [[nodiscard]] bool climbs(std::size_t row) const { return hold[row] != Hold::none; }
    [[nodiscard]] glm::vec3 heading(std::size_t row) const { return {heading_x[row], 0.0f, heading_z[row]}; }
};

}  // namespace swathe::crowd
