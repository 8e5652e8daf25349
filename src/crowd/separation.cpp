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
constexpr float hard_push = 0.1f;      // m

HWY_INLINE Flat push_from_quarry(const Step& step, const Flat& position, Floats y) {
    const Quarry& quarry = step.quarry;
    const Flat offset = position - all(quarry.position.x, quarry.position.z);
    const Floats reach = all(quarry.radius + step.tuning.radius);
    const auto touches = hn::And(dot(offset, offset) < reach * reach,
                                 hn::Abs(y - all(quarry.position.y)) < all(step.tuning.height));
    if (!any(touches)) return all(0.0f, 0.0f);
    const Floats distance = length(offset);
    const Floats share = (reach - distance) / distance;
    return {hn::IfThenElseZero(touches, offset.x * share), hn::IfThenElseZero(touches, offset.z * share)};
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
        const Floats beside = hn::IfThenElse(signed_square > hn::Neg(cone), distance2, all(1e9f));
        const Floats aside = dot(offset, sideways(heading));
        ahead = hn::Min(ahead, hn::IfThenElse(leads, distance2, all(1e9f)));
        left = hn::Min(left, hn::IfThenElse(aside > all(0.0f), beside, all(1e9f)));
        right = hn::Min(right, hn::IfThenElse(aside < all(0.0f), beside, all(1e9f)));
    }
};

// One that is held up rolls round the open side, so a pack fills in and does not grow queues.
HWY_INLINE void judge_room(const Step& step, const Surroundings& nearest, float sight, std::size_t row) {
    const float stop = 2.0f * step.tuning.radius + std::min(stopping_gap, 0.5f * step.tuning.headway);
    const Floats per_metre = all(1.0f / (sight - stop));
    const Floats room = saturate((hn::Sqrt(nearest.ahead) - all(stop)) * per_metre);
    const Floats left = saturate((hn::Sqrt(nearest.left) - all(stop)) * per_metre);
    const Floats right = saturate((hn::Sqrt(nearest.right) - all(stop)) * per_metre);
    store(room, &step.scratch.room[row]);
    store((left - right) * (all(1.0f) - room), &step.scratch.slip[row]);
}

// A group's agents are neighbours, so they share one list of candidates, each of which is tested against all
// lanes at once. Returns whether any of them is pushed hard.
template <bool first_pass>
HWY_INLINE bool part_lanes(const Step& step, const Group& group, const std::array<Rows, 3>& runs,
                           std::size_t row) {
    const Agents& agents = step.agents;
    Scratch& scratch = step.scratch;
    const float* xs = (first_pass ? agents.aim_x : scratch.moved_x).data();
    const float* zs = (first_pass ? agents.aim_z : scratch.moved_z).data();
    const float width = 2.0f * step.tuning.radius;
    // One that goes further between looks must see further.
    const float sight = width + step.tuning.headway * (group.period > 2 ? 1.5f : 1.0f);
    const Floats out_of_sight = all(sight * sight);
    const Floats height = all(step.heaped ? step.tuning.heap_layer : step.tuning.height);
    const Flat position{load(xs + row), load(zs + row)};
    const Floats y = load(&agents.aim_y[row]);
    const Flat heading{load(&agents.heading_x[row]), load(&agents.heading_z[row])};

    Flat push = all(0.0f, 0.0f);
    Surroundings nearest{out_of_sight, out_of_sight, out_of_sight};
    for (const Rows run : runs) {
        for (std::size_t other = run.begin; other < run.end; ++other) {
            const Flat offset = all(xs[other], zs[other]) - position;
            const auto level = hn::Abs(all(agents.aim_y[other]) - y) < height;
            const Floats distance2 = hn::IfThenElse(level, dot(offset, offset), out_of_sight);
            push = push - offset * parting(distance2, width);
            if constexpr (first_pass)
                nearest.notice(offset, distance2, heading,
                               all(agents.heading_x[other], agents.heading_z[other]));
        }
    }
    push = push * all(stiffness) + push_from_quarry(step, position, y);
    const Floats strength = length(push);
    const Flat moved = position + push * hn::Min(all(most_push) / strength, all(1.0f));
    store(moved.x, &(first_pass ? scratch.moved_x : scratch.parted_x)[row]);
    store(moved.z, &(first_pass ? scratch.moved_z : scratch.parted_z)[row]);
    if constexpr (first_pass) judge_room(step, nearest, sight, row);
    return any(strength > all(hard_push));
}

template <bool first_pass>
HWY_INLINE void part(const Step& step, Range rows) {
    for (std::size_t first = rows.begin; first < rows.end; first += group_rows) {
        Group& group = step.scratch.groups[first / group_rows];
        if (group.period == 0) continue;
        const std::array<Rows, 3> runs = step.grid.around(first, group_rows);
        bool crushed = false;
        for (std::size_t row = first; row < first + group_rows; row += lanes())
            crushed |= part_lanes<first_pass>(step, group, runs, row);
        if (first_pass && crushed) group.period = 1;  // however far off, until they have parted
    }
}

void part_and_look(const Step& step, Range rows) {
    part<true>(step, rows);
}

void part_again(const Step& step, Range rows) {
    part<false>(step, rows);
}

}  // namespace swathe::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swathe::crowd {

HWY_EXPORT(part_and_look);
HWY_EXPORT(part_again);

void part_and_look(const Step& step, Range rows) {
    HWY_DYNAMIC_DISPATCH(part_and_look)(step, rows);
}

void part_again(const Step& step, Range rows) {
    HWY_DYNAMIC_DISPATCH(part_again)(step, rows);
}

}  // namespace swathe::crowd
#endif
