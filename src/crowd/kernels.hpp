#pragma once

#include <span>
#include <string_view>

#include "crowd/flow.hpp"
#include "crowd/grid.hpp"
#include "crowd/tuning.hpp"

// The crowd's inner loops. Each lane is one agent, and sums run in row order, so every vector width gives the
// same bits. A range begins at a multiple of widest_vector and may spill into the spare rows.
namespace swathe::crowd {

struct Range {
    std::size_t begin, end;
};

struct Extent {
    float low, high;
};
[[nodiscard]] Extent extent_of(std::span<const float> values);

// to[row] = from[order[row]]
void gather(const std::uint32_t* order, const float* from, float* to, Range rows);

// The instruction set that Highway chose for this processor.
[[nodiscard]] std::string_view vector_target();

struct Steering {
    std::span<const Arrow> arrows;
    Quarry quarry;
    CrowdTuning tuning;
    float seconds;
};
// Turns each agent toward its arrow and moves it, through anything.
void steer(Agents& agents, const Steering& steering, Range rows);

// Two agents must lie in neighbouring squares to be tested, even after a pass has pushed both.
inline constexpr float most_push = 0.15f;  // m in one pass
[[nodiscard]] inline float grid_pitch(const CrowdTuning& tuning) {
    return 2.0f * tuning.radius + std::max(tuning.headway, 2.0f * most_push) + 0.02f;
}

struct Separation {
    const Grid& grid;
    Quarry quarry;
    CrowdTuning tuning;
    float* new_x;
    float* new_z;
    float* room = nullptr;  // null in a pass that need not look ahead
    float* slip = nullptr;
};
// Pushes overlapping agents apart. It reads the old positions only, so rows can be taken in any order.
void separate(const Agents& agents, const Separation& separation, Range rows);

}  // namespace swathe::crowd
