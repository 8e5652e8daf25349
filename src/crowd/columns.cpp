#include "crowd/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crowd/columns.cpp"
#include <hwy/foreach_target.h>

#include "crowd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace swathe::crowd::HWY_NAMESPACE {

Extent extent_of(std::span<const float> values) {
    Floats low = all(values.front());
    Floats high = low;
    std::size_t row = 0;
    for (; row + lanes() <= values.size(); row += lanes()) {
        low = hn::Min(low, load(&values[row]));
        high = hn::Max(high, load(&values[row]));
    }
    Extent extent{hn::GetLane(hn::MinOfLanes(FloatTag(), low)), greatest(high)};
    for (const float value : values.subspan(row))
        extent = {std::min(extent.low, value), std::max(extent.high, value)};
    return extent;
}

// Steps between a group's turns: one near the quarry, two further off, and four far away.
HWY_INLINE std::uint8_t period_of(const Step& step, std::size_t first) {
    const Agents& agents = step.agents;
    const float range = step.tuning.full_rate_range;
    std::uint8_t period = 4;
    for (std::size_t row = first; row < first + group_rows; row += lanes()) {
        const Flat offset = Flat{load(&agents.aim_x[row]), load(&agents.aim_z[row])} -
                            all(step.quarry.position.x, step.quarry.position.z);
        const Floats distance2 = dot(offset, offset);
        if (any(distance2 < all(range * range)) || any(hn::Not(on_the_floor(agents, row)))) return 1;
        if (any(distance2 < all(6.25f * range * range))) period = 2;
    }
    return period;
}

void take_turns(const Step& step, Range rows) {
    for (std::size_t first = rows.begin; first < rows.end; first += group_rows) {
        bool due = false;
        for (std::size_t row = first; row < first + group_rows; row += lanes())
            due |= any(load(&step.agents.glide[row]) == all(0.0f));
        step.scratch.groups[first / group_rows] = {.period = due ? period_of(step, first) : std::uint8_t{0}};
    }
}

Strides glide(Agents& agents, Range rows) {
    Floats moved = all(0.0f);
    Floats short_by = all(0.0f);
    const std::size_t end = (rows.end + group_rows - 1) / group_rows * group_rows;
    for (std::size_t row = rows.begin; row < end; row += lanes()) {
        const Floats steps = load(&agents.glide[row]);
        const Floats left = steps - all(1.0f);
        const Floats share_left = left / steps;
        const Flat from{load(&agents.x[row]), load(&agents.z[row])};
        const Flat aim{load(&agents.aim_x[row]), load(&agents.aim_z[row])};
        const Floats from_y = load(&agents.y[row]);
        const Floats aim_y = load(&agents.aim_y[row]);
        const Flat rest = (aim - from) * share_left;
        const Flat to = aim - rest;
        const Flat stride = to - from;
        const Floats forward = dot(stride, {load(&agents.heading_x[row]), load(&agents.heading_z[row])});
        store(from.x, &agents.last_x[row]);
        store(from_y, &agents.last_y[row]);
        store(from.z, &agents.last_z[row]);
        store(to.x, &agents.x[row]);
        store(aim_y - (aim_y - from_y) * share_left, &agents.y[row]);
        store(to.z, &agents.z[row]);
        store(left, &agents.glide[row]);
        store(load(&agents.travel[row]) + hn::Max(forward, all(0.0f)), &agents.travel[row]);
        moved = hn::Max(moved, hn::Max(hn::Abs(stride.x), hn::Abs(stride.z)));
        short_by = hn::Max(short_by, hn::Max(hn::Abs(rest.x), hn::Abs(rest.z)));
    }
    return {greatest(moved), greatest(short_by)};
}

std::string_view vector_target() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace swathe::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swathe::crowd {

HWY_EXPORT(extent_of);
HWY_EXPORT(take_turns);
HWY_EXPORT(glide);
HWY_EXPORT(vector_target);

Extent extent_of(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(extent_of)(values);
}

void take_turns(const Step& step, Range rows) {
    HWY_DYNAMIC_DISPATCH(take_turns)(step, rows);
}

Strides glide(Agents& agents, Range rows) {
    return HWY_DYNAMIC_DISPATCH(glide)(agents, rows);
}

std::string_view vector_target() {
    return HWY_DYNAMIC_DISPATCH(vector_target)();
}

}  // namespace swathe::crowd
#endif
