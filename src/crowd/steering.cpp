#include <bit>
#include "crowd/heaps.hpp"
#include "crowd/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crowd/steering.cpp"
#include <hwy/foreach_target.h>

#include "crowd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace swathe::crowd::HWY_NAMESPACE {

constexpr float close_by = 2.0f;      // m; nearer than this, a straight line beats the cells' arrows
constexpr float longest_lead = 1.0f;  // s ahead of the quarry

constexpr float heap_stand_off = 0.3f;  // m from the spot under a perched quarry
constexpr float scrambling = 0.45f;     // share of its speed that an agent keeps on a wall or a heap

struct Course {
    Flat direction;
    Floats distance;          // m
    bool barred, at_a_climb;  // in any lane
};

HWY_INLINE Floats low_bits(hn::Vec<IntTag> bits, int mask) {
    return hn::ConvertTo(FloatTag(), hn::And(bits, hn::Set(IntTag(), mask)));
}

HWY_INLINE Course gather_arrows(const Step& step, std::size_t row) {
    static_assert(sizeof(Arrow) == sizeof(std::int32_t) && std::endian::native == std::endian::little);
    const auto arrows = hn::GatherIndex(IntTag(), reinterpret_cast<const std::int32_t*>(step.arrows.data()),
                                        load_bits(&step.agents.cell[row]));

    const Floats x = hn::ConvertTo(FloatTag(), hn::ShiftRight<24>(hn::ShiftLeft<24>(arrows)));
    const Floats z = hn::ConvertTo(FloatTag(), hn::ShiftRight<24>(hn::ShiftLeft<16>(arrows)));
    const Floats distance = low_bits(hn::ShiftRight<16>(arrows), Arrow::furthest);
    const Floats way = low_bits(hn::ShiftRight<16 + Arrow::distance_bits>(arrows), 3);
    const auto no_way = way == all(static_cast<float>(Way::none));
    return {Flat{x, z} * all(1.0f / 127.0f), hn::IfThenZeroElse(no_way, distance * all(Arrow::distance_unit)),
            any(hn::AndNot(no_way, way > all(0.0f))), any(way == all(static_cast<float>(Way::climb)))};
}

// The unit direction that each agent wants, and how far it has to go.
HWY_INLINE Course choose_courses(const Step& step, const Flat& position, std::size_t row) {
    const Agents& agents = step.agents;
    const Quarry& quarry = step.quarry;
    const Course arrow = gather_arrows(step, row);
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
    return {unit(want + sideways(want) * hn::IfThenElseZero(on_the_floor(agents, row), veer)),
            hn::Max(distance, arrow.distance - all(close_by)),
            arrow.barred || (step.perched && any(distance < all(2.0f * widest_heap))), arrow.at_a_climb};
}

// From 1 while there is far to go, to 0 on arrival.
HWY_INLINE Floats arriving_at(const Step& step, Floats distance, std::size_t row) {
    Floats stand_off = all(step.quarry.stand_off);
    if (step.perched) {
        const auto beneath =
            load(&step.agents.aim_y[row]) < all(step.quarry.position.y - step.tuning.heap_layer);
        stand_off = hn::IfThenElse(beneath, all(heap_stand_off), stand_off);
    }
    return saturate((distance - stand_off) * all(2.5f));
}

// Sets each agent to glide for at least that many steps, and returns the seconds that this adds.
HWY_INLINE Floats extend_glides(const Step& step, std::uint8_t steps, std::size_t row) {
    const Floats done = load(&step.agents.glide[row]);
    const Floats wanted = hn::Max(done, all(steps));
    const Floats seconds = (wanted - done) * all(step.seconds);
    store(wanted, &step.agents.glide[row]);
    store(seconds, &step.scratch.seconds[row]);
    return seconds;
}

HWY_INLINE void steer_lanes(const Step& step, Group& group, Floats seconds, std::size_t row) {
    Agents& agents = step.agents;
    Scratch& scratch = step.scratch;
    const CrowdTuning& tuning = step.tuning;

    const Flat position{load(&scratch.moved_x[row]), load(&scratch.moved_z[row])};
    const Course course = choose_courses(step, position, row);

    Flat heading{load(&agents.heading_x[row]), load(&agents.heading_z[row])};
    const Floats facing = dot(heading, course.direction);
    const Floats aside = dot(sideways(heading), course.direction);
    const Floats turn =
        hn::IfThenElse(facing > all(0.0f), aside, hn::IfThenElse(aside < all(0.0f), all(-1.0f), all(1.0f)));
    heading =
        unit(heading + sideways(heading) * (turn * hn::Min(all(tuning.turn_rate) * seconds, all(1.0f))));

    const Floats speed =
        load(&agents.speed[row]) * hn::IfThenElse(on_the_floor(agents, row), all(1.0f), all(scrambling));
    const Floats arriving = arriving_at(step, course.distance, row);
    const Floats throttle =
        hn::Min(hn::Min(arriving, load(&scratch.room[row])), saturate(facing + all(0.4f)));
    const Floats pace =
        hn::Min(speed * throttle, load(&agents.pace[row]) + all(tuning.acceleration) * seconds);

    // A longer sidestep would overshoot the middle of the gap, and swing from side to side.
    const Floats sidestep = load(&scratch.slip[row]) * speed * arriving * all(tuning.sidestep) *
                            hn::Min(seconds, all(2.0f * step.seconds));
    const Flat knock{load(&agents.knock_x[row]), load(&agents.knock_z[row])};
    const Flat moved = position + (heading * pace + knock) * seconds + sideways(heading) * sidestep;
    // Left to decay, a knock would end in denormal numbers, which are slow.
    const Floats knock_kept = hn::Max(all(1.0f) - all(tuning.knock_drag) * seconds, all(0.0f));
    const Flat knock_left = knock * hn::IfThenElseZero(dot(knock, knock) > all(1e-3f), knock_kept);

    store(moved.x, &scratch.moved_x[row]);
    store(moved.z, &scratch.moved_z[row]);
    store(heading.x, &agents.heading_x[row]);
    store(heading.z, &agents.heading_z[row]);
    store(pace, &agents.pace[row]);
    store(knock_left.x, &agents.knock_x[row]);
    store(knock_left.z, &agents.knock_z[row]);
    group.climbing |= course.barred || any(hn::Not(on_the_floor(agents, row)));
    group.at_a_climb |= course.at_a_climb;
}

void steer(const Step& step, Range rows) {
    constexpr std::size_t look_ahead = 4 * group_rows;  // rows; arrows are scattered over megabytes
    // Broad bands take their turns together, so that few neighbours have aims for different moments.
    const std::size_t phase = step.number + 8 * rows.begin / step.agents.count;
    for (std::size_t first = rows.begin; first < rows.end; first += group_rows) {
        Group& group = step.scratch.groups[first / group_rows];
        if (group.period == 0) {  // those who steer still keep clear of these
            std::copy_n(&step.agents.aim_x[first], group_rows, &step.scratch.moved_x[first]);
            std::copy_n(&step.agents.aim_z[first], group_rows, &step.scratch.moved_z[first]);
            continue;
        }
        for (std::size_t row = first + look_ahead; row < std::min(first + look_ahead + group_rows, rows.end);
             ++row)
            __builtin_prefetch(&step.arrows[step.agents.cell[row]]);
        const auto steps = static_cast<std::uint8_t>(group.period - (phase & (group.period - 1U)));
        for (std::size_t row = first; row < first + group_rows; row += lanes())
            steer_lanes(step, group, extend_glides(step, steps, row), row);
    }
}

}  // namespace swathe::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace swathe::crowd {

HWY_EXPORT(steer);

void steer(const Step& step, Range rows) {
    HWY_DYNAMIC_DISPATCH(steer)(step, rows);
}

}  // namespace swathe::crowd
#endif
