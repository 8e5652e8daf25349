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

// How far to move along an offset to undo an overlap, as a share of the offset: width / distance - 1.
// A cubic follows that closely down to half a width, and needs no square root or division.
HWY_INLINE Floats parting(Floats distance2, float width) {
    const Floats depth = hn::Max(all(1.0f) - distance2 * all(1.0f / (width * width)), all(0.0f));
    return depth * (all(0.5f) + depth * depth * all(1.5f));
}

// The squared distances to the nearest agents ahead and to each side.
struct Surroundings {
    Floats ahead, left, right;

    HWY_INLINE void notice(const Flat& offset, Floats distance2, const Flat& heading,
                           const Flat& other_heading) {
        const Floats forward = dot(offset, heading);
        const Floats signed_square = forward * hn::Abs(forward);
        const Floats cone = distance2 * all(ahead_cosine * ahead_cosine);
        // Of two that face each other only the one further behind gives way, so no pair deadlocks.
        const auto leads = hn::And(signed_square > cone, forward > hn::Neg(dot(offset, other_heading)));
        const auto not_behind = signed_square > hn::Neg(cone);
        const Floats aside = dot(offset, sideways(heading));
        ahead = hn::IfThenElse(leads, hn::Min(ahead, distance2), ahead);
        left = hn::IfThenElse(hn::And(not_behind, aside > all(0.0f)), hn::Min(left, distance2), left);
        right = hn::IfThenElse(hn::And(not_behind, aside < all(0.0f)), hn::Min(right, distance2), right);
    }
};

// The lanes are neighbours, so they share one list of candidates, each of which is tested against all at
// once.
template <bool look_ahead>
HWY_INLINE void separate_lanes(const Agents& agents, const Separation& job, std::size_t row) {
    const float width = 2.0f * job.tuning.radius;
    const float sight = width + job.tuning.headway;
    const Floats out_of_sight = all(sight * sight);
    const Floats height = all(job.tuning.height);
    const Flat position{load(&agents.x[row]), load(&agents.z[row])};
    const Floats y = load(&agents.y[row]);
    const Flat heading{load(&agents.heading_x[row]), load(&agents.heading_z[row])};

    Flat push = all(0.0f, 0.0f);
    Surroundings nearest{out_of_sight, out_of_sight, out_of_sight};
    for (const Rows run : job.grid.around(row, std::min(row + lanes(), agents.count) - 1)) {
        for (std::size_t other = run.begin; other < run.end; ++other) {
            const Flat offset = all(agents.x[other], agents.z[other]) - position;
            const auto level = hn::Abs(all(agents.y[other]) - y) < height;
            const Floats distance2 = hn::IfThenElse(level, dot(offset, offset), out_of_sight);
            push = push - offset * parting(distance2, width);
            if constexpr (look_ahead)
                nearest.notice(offset, distance2, heading,
                               all(agents.heading_x[other], agents.heading_z[other]));
        }
    }
    push = push * all(stiffness) + push_from_quarry(job, position, y);
    const Flat moved = position + push * hn::Min(all(most_push) / length(push), all(1.0f));
    store(moved.x, job.new_x + row);
    store(moved.z, job.new_z + row);
    if constexpr (look_ahead) {
        // One that is held up rolls round the open side, so a pack fills in and does not grow queues.
        const float stop = width + std::min(stopping_gap, 0.5f * job.tuning.headway);
        const Floats per_metre = all(1.0f / (sight - stop));
        const Floats room = saturate((hn::Sqrt(nearest.ahead) - all(stop)) * per_metre);
        const Floats left = saturate((hn::Sqrt(nearest.left) - all(stop)) * per_metre);
        const Floats right = saturate((hn::Sqrt(nearest.right) - all(stop)) * per_metre);
        store(room, job.room + row);
        store((left - right) * (all(1.0f) - room), job.slip + row);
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
