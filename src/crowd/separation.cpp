#include "crowd/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crowd/separation.cpp"
#include <hwy/foreach_target.h>

#include "crowd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace swathe::crowd::HWY_NAMESPACE {

constexpr float stiffness = 0.45f;     // share of an overlap that each of a pair takes in one pass
constexpr float ahead_cosine = 0.45f;  // of the cone in which an agent brakes for another
constexpr float stopping_gap = 0.04f;  // m; stopping short of touching is what lets a pack come to rest

HWY_INLINE Flat push_from_quarry(const Separation& job, const Flat& position, Floats y) {
    const Quarry& quarry = job.quarry;
    const Flat offset = position - all(quarry.position.x, quarry.position.z);
    const Floats distance = length(offset);
    const Floats overlap = hn::Max(all(quarry.radius + job.tuning.radius) - distance, all(0.0f));
    const auto level = hn::Abs(y - all(quarry.position.y)) < all(job.tuning.height);
    return offset * hn::IfThenElseZero(level, overlap / distance);
}

// The lanes are neighbours, so they share one list of candidates, each of which is tested against all at
// once.
template <bool look_ahead>
HWY_INLINE void separate_lanes(const Agents& agents, const Separation& job, std::size_t row) {
    const float width = 2.0f * job.tuning.radius;
    const float sight = look_ahead ? width + job.tuning.headway : width;
    const Floats height = all(job.tuning.height);
    const Flat position{load(&agents.x[row]), load(&agents.z[row])};
    const Floats y = load(&agents.y[row]);
    const Flat heading{load(&agents.heading_x[row]), load(&agents.heading_z[row])};

    Flat push = all(0.0f, 0.0f);
    Floats nearest_ahead = all(sight);
    for (const Rows run : job.grid.around(row, std::min(row + lanes(), agents.count) - 1)) {
        for (std::size_t other = run.begin; other < run.end; ++other) {
            const Flat offset = all(agents.x[other], agents.z[other]) - position;
            const Floats distance = length(offset);
            const auto level = hn::Abs(all(agents.y[other]) - y) < height;
            const auto touching = hn::And(level, distance < all(width));
            push = push + offset * hn::IfThenElseZero(touching, (distance - all(width)) / distance);
            if constexpr (look_ahead) {
                // Of two that face each other only the one further behind gives way, so no pair deadlocks.
                const Floats forward = dot(offset, heading);
                const Floats backward =
                    hn::Neg(dot(offset, all(agents.heading_x[other], agents.heading_z[other])));
                const auto ahead = hn::And(level, forward > hn::Max(distance * all(ahead_cosine), backward));
                nearest_ahead = hn::IfThenElse(ahead, hn::Min(nearest_ahead, distance), nearest_ahead);
            }
        }
    }
    push = push * all(stiffness) + push_from_quarry(job, position, y);
    const Flat moved = position + push * hn::Min(all(most_push) / length(push), all(1.0f));
    store(moved.x, job.new_x + row);
    store(moved.z, job.new_z + row);
    if constexpr (look_ahead) {
        const float stop = width + std::min(stopping_gap, 0.5f * job.tuning.headway);
        store(saturate((nearest_ahead - all(stop)) / all(sight - stop)), job.room + row);
    }
}

void separate(const Agents& agents, const Separation& separation, Range rows) {
    for (std::size_t row = rows.begin; row < rows.end; row += lanes()) {
        if (separation.room != nullptr) {
            separate_lanes<true>(agents, separation, row);
        } else {
            separate_lanes<false>(agents, separation, row);
        }
    }
}

}  // namespace swathe::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swathe::crowd {

HWY_EXPORT(separate);

void separate(const Agents& agents, const Separation& separation, Range rows) {
    HWY_DYNAMIC_DISPATCH(separate)(agents, separation, rows);
}

}  // namespace swathe::crowd
#endif
