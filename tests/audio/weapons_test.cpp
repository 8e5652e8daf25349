#include <doctest/doctest.h>

#include "audio/booth.hpp"
#include "physics/world.hpp"
#include "support/shapes.hpp"

namespace swathe::audio {
namespace {

// The frequency near which most of it lies, to a third of an octave.
float note_of(const Recording& recording) {
    float note = 0.0f;
    float loudest = -200.0f;
    for (int third = 0; third < 14; ++third) {
        const float hz = 50.0f * std::exp2(static_cast<float>(third) / 3.0f);
        const float level = recording.around(hz).rms_db();
        if (level > loudest) note = hz;
        loudest = std::max(level, loudest);
    }
    return note;
}

Booth::Script charge_until(int last_tick, const game::Event& end) {
    return [=](int tick, game::Events& events) {
        if (tick == 0) events.emplace_back(game::ChargeStarted{1.0f});
        if (tick == last_tick) events.push_back(end);
    };
}

game::Blasted blast_ahead(float distance) {
    return {.centre = {0, 0, -distance}, .radius = 8.0f, .recovery = 0.8f};
}

}  // namespace

TEST_CASE(
    "every weapon action is heard over the wind, is unlike the others, and differs when it is repeated") {
    using game::Supply;
    using game::WeaponKind;
    const game::Events actions{game::WeaponDrawn{WeaponKind::rifle},
                               game::WeaponDrawn{WeaponKind::raygun},
                               game::WeaponDrawn{WeaponKind::blade},
                               game::SightsChanged{true},
                               game::SightsChanged{false},
                               game::BeamChanged{true},
                               game::BeamChanged{false},
                               game::ChargeStarted{1.0f},
                               game::ChargeFilled{},
                               game::ChargeFizzled{},
                               blast_ahead(10.0f),
                               game::RanDry{},
                               game::PickupDropped{{0, 0, -5}, Supply::health},
                               game::PickupTaken{Supply::ammunition},
                               game::PickupTaken{Supply::health}};
    Booth booth;
    const Recording wind = booth.record(1.3f);
    std::vector<Recording> heard;
    for (const game::Event& action : actions) {
        CAPTURE(heard.size());
        const Recording first = booth.solo(0.3f, {action});
        CHECK(first.around(1500).rms_db() > wind.between(1.0f, 1.3f).around(1500).rms_db() + 6.0f);
        for (const Recording& other : heard) CHECK(first.without(other).rms_db() > first.rms_db() - 3.0f);
        heard.push_back(first);

        booth.soundscape.reset();
        const Recording twice = booth.record(1.3f, [&](int tick, game::Events& events) {
            if (tick % 60 == 0) events.push_back(action);
        });
        CHECK(twice.without(wind).between(1.0f, 1.3f).without(first).rms_db() > first.rms_db() - 6.0f);
    }
}

TEST_CASE("the beam stands 6 dB above a packed horde for as long as it is on") {
    Booth booth(headphones_and_loudspeakers());
    const Recording on = booth.record(5.0f, {game::BeamChanged{true}}).between(2.0f, 5.0f);
    const Recording off = booth.record(1.0f, {game::BeamChanged{false}}).between(0.7f, 1.0f);
    booth.horde.add_pack(10'000, {});
    const Recording fight = booth.record(4.0f, melee).between(1.0f, 4.0f);
    MESSAGE("RMS dB: beam ", on.rms_db(), ", around 2 kHz ", on.around(2000).rms_db());
    CHECK(on.rms_db() > fight.rms_db() + 6.0f);
    CHECK(on.around(2000).rms_db() > fight.around(2000).rms_db() + 3.0f);
    CHECK(off.rms_db() < on.rms_db() - 18.0f);
}

TEST_CASE("the beam sizzles where it lands, and only while it is on a surface") {
    Booth booth;
    const auto beam_onto = [&](std::optional<glm::vec3> end) {
        booth.soundscape.reset();
        booth.beam_end = end;
        return booth.record(1.0f, {game::BeamChanged{true}}).between(0.6f, 1.0f).around(6000);
    };
    const Recording sky = beam_onto({});
    const Recording right = beam_onto(glm::vec3(5, 0, -2));
    CHECK(right.rms_db(Ear::right) > sky.rms_db(Ear::right) + 3.0f);
    CHECK(right.rms_db(Ear::right) > right.rms_db(Ear::left) + 2.0f);
}

TEST_CASE("a charge rises in pitch and level for its second, and then holds") {
    Booth booth;
    const Recording held = booth.solo(4.0f, {game::ChargeStarted{1.0f}});
    const Recording early = held.between(0.25f, 0.4f);
    const Recording full = held.between(1.05f, 1.3f);
    const Recording later = held.between(3.5f, 4.0f);
    CHECK(note_of(full) > 2.0f * note_of(early));
    CHECK(full.rms_db() > early.rms_db() + 4.0f);
    CHECK(note_of(later) == note_of(full));
    CHECK(later.rms_db() > full.rms_db() - 5.0f);
}

TEST_CASE("a charge that fizzles is soon silent, unless it gave way to the beam") {
    Booth booth;
    CHECK(booth.record(2.0f, charge_until(30, game::ChargeFizzled{})).between(1.5f, 2.0f).rms_db() < -42.0f);
    const game::Events handover{game::ChargeStarted{1.0f}, game::BeamChanged{true}, game::ChargeFizzled{}};
    CHECK(booth.solo(2.0f, handover).between(1.5f, 2.0f).rms_db() > -26.0f);
}

TEST_CASE("a blast is far louder than gunfire, rolls on for seconds, and is quieter from afar") {
    Booth booth(headphones_and_loudspeakers());
    const float gunfire = booth.record(2.0f, hold_trigger).between(1.0f, 2.0f).rms_db();
    const Recording near = booth.solo(8.0f, {blast_ahead(6.0f)});
    const float loudest = near.between(0.0f, 0.5f).rms_db();
    MESSAGE("RMS dB: blast ", loudest, ", two seconds on ", near.between(1.8f, 2.2f).rms_db(), "; peak ",
            near.peak_db());
    CHECK(loudest > gunfire + 5.0f);
    CHECK(near.between(1.8f, 2.2f).rms_db() > loudest - 30.0f);
    CHECK(near.between(7.5f, 8.0f).rms_db() < loudest - 55.0f);
    CHECK(booth.solo(0.5f, {blast_ahead(60.0f)}).rms_db() < loudest - 3.0f);
}

TEST_CASE("the ray gun clicks as its lock ends, unless it has been put away") {
    Booth booth;
    const auto click = [&](const game::Events& events) {
        const Recording heard = booth.solo(1.0f, events).around(2000);
        return heard.between(0.8f, 0.84f).rms_db() - heard.between(0.75f, 0.79f).rms_db();
    };
    CHECK(click({blast_ahead(40.0f)}) > 4.0f);
    CHECK(click({blast_ahead(40.0f), game::WeaponDrawn{game::WeaponKind::rifle}}) < 2.0f);
}

TEST_CASE("a casing tinkles, high and from its side") {
    Booth booth;
    const Recording wind = booth.record(0.3f);
    booth.soundscape.reset();
    const Recording heard = booth.record(0.3f, [&](int tick, game::Events&) {
        booth.casings.assign(tick == 0 ? 1 : 0, {{1.5f, -1.7f, -1.0f}, 6.0f});
    });
    const Recording tinkle = heard.without(wind);
    CHECK(heard.around(4000).rms_db() > wind.around(4000).rms_db() + 10.0f);
    CHECK(tinkle.around(4000).rms_db() > tinkle.around(500).rms_db() + 10.0f);
    CHECK(tinkle.rms_db(Ear::right) > tinkle.rms_db(Ear::left) + 3.0f);
}

TEST_CASE("the blade clangs on a wall within its reach, once in a swing") {
    const physics::World world({.plain = test::Shapes().box({-9, -9, -4}, {9, 9, -3}).triangles});
    Booth booth;
    booth.world = &world;
    const auto swing = [&](float reach, int ticks) {
        booth.soundscape.reset();
        return booth.record(0.4f, [&](int tick, game::Events& events) {
            if (tick == 0) events.emplace_back(game::BladeSwung{0.0f, 0.35f});
            if (tick < ticks) events.emplace_back(game::BladeSwept{{.to = {0, 0, -1}, .reach = reach}});
        });
    };
    CHECK(swing(4.0f, 20).between(0, 0.08f).rms_db() > swing(2.0f, 20).between(0, 0.08f).rms_db() + 8.0f);
    CHECK(swing(4.0f, 20) == swing(4.0f, 1));
}

TEST_CASE("each thing that an upgrade does is heard, and no two alike") {
    constexpr glm::vec3 ahead{0, 0, -6};
    Booth booth;
    std::vector<Recording> heard;
    for (const game::Event& event :
         game::Events{game::Detonated{ahead, 4.0f}, game::Arced{ahead, ahead, game::Upgrade::arc},
                      game::Arced{ahead, ahead, game::Upgrade::ricochet}, game::CrescentFlew{.thrown = true},
                      game::WellOpened{ahead, 8.0f, 1.0f}, game::FlameLit{ahead, ahead}, game::Revived{},
                      game::UpgradeTaken{}}) {
        const Recording sound = booth.solo(0.2f, {event});
        CHECK(sound.rms_db() > -42.0f);
        for (const Recording& other : heard) CHECK(sound.without(other).rms_db() > sound.rms_db() - 3.0f);
        heard.push_back(sound);
    }
}

}  // namespace swathe::audio
