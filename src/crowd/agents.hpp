#pragma once

#include <cstdint>
#include <vector>

#include "crowd/walk_field.hpp"

namespace swathe::crowd {

// Stays the same while an agent lives, is below the crowd's capacity, and is used again afterwards.
using AgentId = std::uint32_t;
inline constexpr AgentId no_agent = ~AgentId{0};

// Columns have this many spare rows, so that a vector loop needs no remainder.
inline constexpr std::size_t widest_vector = 16;

// What a crowd runs toward, and cannot walk through.
struct Quarry {
    glm::vec3 position{0.0f};  // m, at the feet
    glm::vec3 velocity{0.0f};  // m/s
    float radius = 0.4f;       // m
    float stand_off = 1.2f;    // m from its centre at which agents stop
};

// One row for each agent. Every step sorts the rows by place, so neighbours in the world are neighbours in
// memory.
struct Agents {
    std::size_t count = 0;
    std::vector<AgentId> id;  // no_agent from removal until the next step
    std::vector<CellId> cell;
    std::vector<float> x, y, z;                 // m, at the feet
    std::vector<float> last_x, last_y, last_z;  // m, before the last step
    std::vector<float> heading_x, heading_z;    // unit length
    std::vector<float> pace;                    // m/s along the heading
    std::vector<float> knock_x, knock_z;        // m/s, dying away
    std::vector<float> fall;                    // m/s, downward
    std::vector<float> travel;                  // m walked in all, for the gait
    std::vector<float> speed, lead, veer;       // as in Traits
    std::vector<float> room;                    // 0 when pressed from the front, 1 when the way is clear
    std::vector<float> slip;  // from -1 to 1: how freely it can step left round whoever is ahead

    [[nodiscard]] glm::vec3 position(std::size_t row) const { return {x[row], y[row], z[row]}; }
    [[nodiscard]] glm::vec3 last_position(std::size_t row) const {
        return {last_x[row], last_y[row], last_z[row]};
    }
    [[nodiscard]] bool climbs(std::size_t row) const { return fall[row] < 0.0f; }
    [[nodiscard]] glm::vec3 heading(std::size_t row) const { return {heading_x[row], 0.0f, heading_z[row]}; }
};

}  // namespace swathe::crowd
