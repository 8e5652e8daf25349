#pragma once

#include <string_view>

#include "crowd/step.hpp"

// The crowd's vector loops, in the order that a step runs them. Each lane is one agent, and sums run in row
// order, so every vector width gives the same bits.
namespace swathe::crowd {

// Chooses the groups that steer in this step, and how soon they must again.
void take_turns(const Step& step, Range rows);
// Pushes overlapping agents apart, and finds how much room each has.
void part_and_look(const Step& step, Range rows);
// Turns each agent toward its arrow and moves it, through anything.
void steer(const Step& step, Range rows);
// Pushes them apart once more: one pass jitters, and two settle.
void part_again(const Step& step, Range rows);
// Moves every agent one step nearer its aim.
[[nodiscard]] Strides glide(Agents& agents, Range rows);

struct Extent {
    float low, high;
};
[[nodiscard]] Extent extent_of(std::span<const float> values);

// The instruction set that Highway chose for this processor.
[[nodiscard]] std::string_view vector_target();

inline constexpr float most_push = 0.15f;  // m in one pass
// Two agents must lie in neighbouring squares to be tested. The slack is for those that move between sorts.
[[nodiscard]] inline float grid_pitch(const CrowdTuning& tuning) {
    return 2.0f * tuning.radius + std::max(tuning.headway, 2.0f * most_push) + 0.02f;
}

}  // namespace swathe::crowd
