#include <bit>
#include "crowd/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crowd/steering.cpp"
#include <hwy/foreach_target.h>

#include "crowd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace swathe::crowd::HWY_NAMESPACE {

constexpr float close_by = 2.0f;      // m; nearer than this, a straight line beats the cells' arrows
constexpr float longest_lead = 1.0f;  // s ahead of the quarry

struct Way {
    Flat direction;
    Floats distance;  // m
};

HWY_INLINE Way gather_ways(const Steering& steering, const CellId* cells) {
    static_assert(sizeof(Arrow) == sizeof(std::int32_t) && std::endian::native == std::endian::little);
    const auto indices = hn::LoadU(IntTag(), reinterpret_cast<const std::int32_t*>(cells));
    const auto arrows =
        hn::GatherIndex(IntTag(), reinterpret_cast<const std::int32_t*>(steering.arrows.data()), indices);
    const Floats x = hn::ConvertTo(FloatTag(), hn::ShiftRight<24>(hn::ShiftLeft<24>(arrows)));
    const Floats z = hn::ConvertTo(FloatTag(), hn::ShiftRight<24>(hn::ShiftLeft<16>(arrows)));
    const Floats distance =
        hn::ConvertTo(FloatTag(), hn::And(hn::ShiftRight<16>(arrows), hn::Set(IntTag(), 0xffff)));
    const auto no_way = distance == all(Arrow::no_way);
    return {Flat{x, z} * all(1.0f / 127.0f),
            hn::IfThenZeroElse(no_way, distance * all(Arrow::distance_unit))};
}

// The unit direction that each agent wants, and how far it has to go.
HWY_INLINE Way choose_ways(const Agents& agents, const Steering& steering, const Flat& position,
                           std::size_t row) {
    const Quarry& quarry = steering.quarry;
    const Way arrow = gather_ways(steering, &agents.cell[row]);
    const Flat offset = all(quarry.position.x, quarry.position.z) - position;
    const Floats distance = length(offset);
    const Flat straight = offset * (all(1.0f) / distance);
    const auto direct = arrow.distance < all(close_by);
    Flat want{hn::IfThenElse(direct, straight.x, arrow.direction.x),
              hn::IfThenElse(direct, straight.z, arrow.direction.z)};

    // Cutting the quarry off is only worth trying where the way is about as short as the straight line.
    const Floats in_the_open = saturate((distance * all(1.15f) + all(1.5f) - arrow.distance) * all(0.5f));
    const Floats lead = load(&agents.lead[row]) * hn::Min(distance * all(0.12f), all(longest_lead));
    const Flat ahead = unit(offset + all(quarry.velocity.x, quarry.velocity.z) * lead);
    want = want + (ahead - straight) * in_the_open;
    // Shortest ways merge into single file; a bias of its own for each agent keeps the front wide.
    const Floats veer = load(&agents.veer[row]) * saturate((distance - all(3.0f)) * all(0.125f));
    return {unit(want + sideways(want) * veer), hn::Max(distance, arrow.distance - all(close_by))};
}

void steer(Agents& agents, const Steering& steering, Range rows) {
    const CrowdTuning& tuning = steering.tuning;
    const Floats seconds = all(steering.seconds);
    const Floats knock_kept = all(std::max(0.0f, 1.0f - tuning.knock_drag * steering.seconds));
    for (std::size_t row = rows.begin; row < rows.end; row += lanes()) {
        const Flat position{load(&agents.x[row]), load(&agents.z[row])};
        const Way way = choose_ways(agents, steering, position, row);

        Flat heading{load(&agents.heading_x[row]), load(&agents.heading_z[row])};
        const Floats facing = dot(heading, way.direction);
        const Floats aside = dot(sideways(heading), way.direction);
        const Floats turn = hn::IfThenElse(facing > all(0.0f), aside,
                                           hn::IfThenElse(aside < all(0.0f), all(-1.0f), all(1.0f)));
        heading = unit(heading +
                       sideways(heading) * (turn * all(std::min(tuning.turn_rate * steering.seconds, 1.0f))));

        const Floats arriving = saturate((way.distance - all(steering.quarry.stand_off)) * all(2.5f));
        const Floats throttle =
            hn::Min(hn::Min(arriving, load(&agents.room[row])), saturate(facing + all(0.4f)));
        const Floats pace = hn::Min(load(&agents.speed[row]) * throttle,
                                    load(&agents.pace[row]) + all(tuning.acceleration) * seconds);

        const Flat knock{load(&agents.knock_x[row]), load(&agents.knock_z[row])};
        const Floats sidestep =
            load(&agents.slip[row]) * load(&agents.speed[row]) * arriving * all(tuning.sidestep);
        const Flat moved = position + (heading * pace + sideways(heading) * sidestep + knock) * seconds;
        // Left to decay, a knock would end in denormal numbers, which are slow.
        const Flat knock_left = knock * hn::IfThenElseZero(dot(knock, knock) > all(1e-3f), knock_kept);

        store(position.x, &agents.last_x[row]);
        store(position.z, &agents.last_z[row]);
        store(moved.x, &agents.x[row]);
        store(moved.z, &agents.z[row]);
        store(heading.x, &agents.heading_x[row]);
        store(heading.z, &agents.heading_z[row]);
        store(pace, &agents.pace[row]);
        store(knock_left.x, &agents.knock_x[row]);
        store(knock_left.z, &agents.knock_z[row]);
    }
}

}  // namespace swathe::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swathe::crowd {

HWY_EXPORT(steer);

void steer(Agents& agents, const Steering& steering, Range rows) {
    HWY_DYNAMIC_DISPATCH(steer)(agents, steering, rows);
}

}  // namespace swathe::crowd
#endif
