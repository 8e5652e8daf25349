#include <doctest/doctest.h>

#include "audio/booth.hpp"
#include "audio/surroundings.hpp"
#include "physics/world.hpp"
#include "support/mallocs.hpp"
#include "support/shapes.hpp"

namespace swathe::audio {
namespace {

constexpr float ground_level = -1.7f;  // m, from the ear

// Walls of one height round a floor, at those distances from the listener.
physics::World walled(float x, float z, float height, bool roofed = false) {
    const float top = ground_level + height;
    test::Shapes shapes;
    shapes.floor(300.0f, ground_level);
    for (const float side : {-1.0f, 1.0f}) {
        shapes.quad({side * x, ground_level, -z}, {side * x, ground_level, z}, {side * x, top, z},
                    {side * x, top, -z});
        shapes.quad({-x, ground_level, side * z}, {x, ground_level, side * z}, {x, top, side * z},
                    {-x, top, side * z});
    }
    if (roofed) shapes.floor(300.0f, top);
    return physics::World({.plain = shapes.triangles});
}

physics::World yard_of_blocks() {
    test::Shapes shapes;
    shapes.floor(40.0f, ground_level);
    for (int block = 0; block < 14; ++block) {
        const glm::vec3 middle =
            look_direction(137.5f * static_cast<float>(block)) * (12.0f + 2.0f * static_cast<float>(block));
        shapes.box(middle + glm::vec3(-3, ground_level, -3), middle + glm::vec3(3, 3, 3));
    }
    return physics::World({.plain = shapes.triangles});
}

struct Answer {
    float decay;  // s to fall by 60 dB
    float db;     // against the sound itself
};

// From how a shot's tail falls over a quarter of a second, once the shot itself is over.
Answer answer_of(Booth& booth, const physics::World& world, const std::string& name) {
    booth.world = &world;
    const Recording shot = booth.solo(1.0f, {game::Shot{.ammo = 60}});
    const auto level = [&shot](float at) { return shot.between(at, at + 0.2f).rms_db(); };
    const Answer answer{60.0f * 0.25f / (level(0.45f) - level(0.7f)), level(0.45f) - level(0.0f)};
    MESSAGE(name, ": decay ", answer.decay, " s, at ", answer.db, " dB");
    return answer;
}

}  // namespace

TEST_CASE(
    "a shot rings longest in a square, then a street, the open arena and a pit, and hardly at all in a "
    "void") {
    Booth booth;
    const Answer square = answer_of(booth, walled(30, 40, 18), "square");
    const Answer street = answer_of(booth, walled(7, 200, 18), "street");
    const Answer arena = answer_of(booth, yard_of_blocks(), "arena");
    const Answer passage = answer_of(booth, walled(2.5f, 30, 4, true), "passage");
    const Answer pit = answer_of(booth, walled(2, 2, 5), "pit");
    const Answer nothing = answer_of(
        booth, physics::World({.plain = test::Shapes().floor(2.0f, ground_level).triangles}), "void");
    CHECK(square.decay > 1.2f * street.decay);
    CHECK(street.decay > 1.1f * arena.decay);
    CHECK(arena.decay > 1.1f * pit.decay);
    CHECK(passage.db > pit.db + 3.0f);
    CHECK(nothing.db < arena.db - 10.0f);
}

TEST_CASE("the reverb eases from one place to the next, and then is left alone") {
    const physics::World pit = walled(2, 2, 5);
    const physics::World square = walled(30, 40, 18);
    Surroundings surroundings;
    surroundings.tick({.world = &pit});
    const float in_the_pit = surroundings.acoustics().decay;
    int last_change = 0;
    for (int tick = 0; tick < 240; ++tick) {
        const float before = surroundings.acoustics().decay;
        if (surroundings.tick({.world = &square})) last_change = tick;
        CHECK(surroundings.acoustics().decay < 1.4f * before);
    }
    CHECK(surroundings.acoustics().decay > 2.0f * in_the_pit);
    CHECK(last_change < 150);
}

TEST_CASE("with every slider at the top, in the place that rings loudest, the mix does not clip") {
    Booth booth;
    booth.soundscape.set_volumes({1, 1, 1, headphones_and_loudspeakers()});
    const physics::World hall = walled(8, 8, 6, true);
    booth.world = &hall;
    booth.standing.giant = true;
    booth.horde.add_pack(10'000, {});
    float peak = -100.0f;
    for (int flood = 0; flood < 3; ++flood) {
        peak = std::max(peak, booth.record(0.6f).peak_db());
        peak = std::max(peak, booth.record(0.4f, hold_trigger).peak_db());
        peak = std::max(peak, booth.record(0.6f, everything_at_once).peak_db());
    }
    MESSAGE("peak dB: ", peak);
    CHECK(peak < -0.3f);
}

TEST_CASE("hearing a fight on the move never calls malloc") {
    Booth booth;
    booth.soundscape.set_volumes({});
    const physics::World yard = yard_of_blocks();
    booth.world = &yard;
    booth.horde.add_pack(1000, {});
    game::Events events;
    Recording recording;
    std::size_t calls = 0;
    for (int tick = 0; tick < 180; ++tick) {
        events.clear();
        mixed_melee(tick, events);
        booth.listener.position.x += 0.15f;
        const std::size_t before = test::mallocs();
        booth.soundscape.hear(events, booth.scene());
        booth.soundscape.advance(0.001f);
        if (tick >= 60) calls += test::mallocs() - before;
        booth.soundscape.render_tick(recording.stereo);
    }
    CHECK(calls == 0);
}

}  // namespace swathe::audio
