#include <doctest/doctest.h>

#include "audio/booth.hpp"
#include "audio/cue_sheet.hpp"
#include "audio/enemy_cues.hpp"

namespace swathe::audio {
namespace {

using game::EnemyKind;

// Where each kind's wind-up has its power, lowest first, and how far off the kind is when it winds up.
struct Niche {
    EnemyKind kind;
    float hz, metres, seconds;
};
constexpr std::array<Niche, 6> niches{{{EnemyKind::giant, 150, 15, forge::giant_wind_up_seconds},
                                       {EnemyKind::brute, 330, 4, forge::brute_wind_up_seconds},
                                       {EnemyKind::caster, 650, 22, forge::caster_wind_up_seconds},
                                       {EnemyKind::husk, 1400, 1.5f, forge::husk_wind_up_seconds},
                                       {EnemyKind::bomber, 2500, 4, forge::bomber_wind_up_seconds},
                                       {EnemyKind::leaper, 4000, 10, forge::leaper_wind_up_seconds}}};

// The frequency that has half of the power below it.
float median_hz(const Recording& recording) {
    constexpr float step = 1.122f;  // a sixth of an octave
    std::vector<float> below;
    for (int band = 0; band < 44; ++band) {
        const float db = recording.around(50.0f * std::pow(step, static_cast<float>(band)), 8.0f).rms_db();
        below.push_back((below.empty() ? 0.0f : below.back()) + std::pow(10.0f, 0.1f * db));
    }
    return 50.0f * std::pow(step, static_cast<float>(std::ranges::lower_bound(below, 0.5f * below.back()) -
                                                     below.begin()));
}

}  // namespace

TEST_CASE("the kinds' wind-ups lie at least half an octave apart") {
    Booth booth(Listening::loudspeakers);
    float lower = 0.0f;
    for (const Niche& niche : niches) {
        const float hz =
            median_hz(booth.solo(niche.seconds, {game::EnemyWoundUp{{0, 0, -3}, niche.kind, niche.seconds}}));
        MESSAGE(std::string(name_of(niche.kind)), ": median ", hz, " Hz");
        CHECK(hz > 1.41f * lower);
        lower = hz;
    }
}

TEST_CASE("each kind's wind-up is heard from behind through a packed horde, at its own range") {
    Booth booth(headphones_and_loudspeakers());
    booth.horde.add_pack(10'000, {});
    const auto heard = [&](const game::Events& events) {
        booth.soundscape.reset();
        booth.record(0.4f);
        return booth.record(0.5f, events);
    };
    const Recording pack = heard({});
    for (const Niche& niche : niches) {
        const Recording warned = heard({game::EnemyWoundUp{{0, 0, niche.metres}, niche.kind, niche.seconds}});
        const float rise = warned.around(niche.hz, 3.0f).rms_db() - pack.around(niche.hz, 3.0f).rms_db();
        MESSAGE(std::string(name_of(niche.kind)), ": ", rise, " dB over the pack");
        CHECK(rise > 3.0f);
    }
}

TEST_CASE("a wind-up lasts until the attack, however long that is") {
    Booth booth(Listening::loudspeakers);
    for (const Niche& niche : niches) {
        for (const float seconds : {0.8f * niche.seconds, 1.25f * niche.seconds}) {
            CAPTURE(std::string(name_of(niche.kind)));
            const Recording sound =
                booth.solo(seconds + 0.3f, {game::EnemyWoundUp{{0, 0, -2}, niche.kind, seconds}});
            const float climax = sound.between(seconds - 0.15f, seconds - 0.05f).rms_db();
            CHECK(climax > sound.rms_db() - 2.0f);
            CHECK(sound.between(seconds + 0.12f, seconds + 0.25f).rms_db() < climax - 10.0f);
        }
    }
}

TEST_CASE("no two kinds share a spawn, a wind-up or a last cry, and wind-ups outrank the horde's din") {
    std::vector<Sound> heard;
    for (const EnemyKind kind : game::enemy_kinds) {
        CueSheet sheet;
        sheet.begin_tick({});
        EnemyCues::wind_up({.kind = kind}, sheet);
        CHECK(mix_of(CueSheet(sheet).choose_starts().front().sound).priority > Priority::combat);
        EnemyCues::spawn({.kind = kind}, sheet);
        EnemyCues::die({.kind = kind}, sheet);
        for (const Cue& cue : sheet.choose_starts()) heard.push_back(cue.sound);
    }
    std::ranges::sort(heard);
    CHECK(heard.size() == 3 * game::enemy_kinds.size() - 1);  // a husk has no cry
    CHECK(std::ranges::adjacent_find(heard) == heard.end());
}

TEST_CASE("a bolt hums from its side, drops in pitch as it passes, and stops when it ends") {
    Booth booth(Listening::loudspeakers);
    booth.bolts = {{.position = {2, 0, -8.5f}, .velocity = {0, 0, 17}}};
    const Recording pass =
        booth.record(1.0f, [&](int, game::Events&) { booth.bolts[0].position.z += 17.0f / 60; });
    // Going away, its D has sunk to a C.
    const auto sharpness = [](const Recording& part) {
        return part.rms_db() - part.around(510, 12).rms_db();
    };
    CHECK(pass.rms_db(Ear::right) > pass.rms_db(Ear::left) + 2.0f);
    CHECK(sharpness(pass.between(0.1f, 0.35f)) > sharpness(pass.between(0.7f, 0.95f)) + 6.0f);
    const int humming = booth.soundscape.voices();
    booth.bolts.clear();
    booth.record(0.25f);
    CHECK(booth.soundscape.voices() == humming - 1);
}

TEST_CASE("a fuse spits until it is due") {
    Booth booth(Listening::loudspeakers);
    const Recording fuse = booth.solo(1.3f, {game::FuseLit{{3, 0, 0}, 5.0f, 0.9f}});
    CHECK(fuse.between(0.75f, 0.88f).rms_db() > -36.0f);
    CHECK(fuse.between(1.1f, 1.3f).rms_db() < -50.0f);
}

TEST_CASE("the links of a chain are separate cracks, and three in every tick do not clip") {
    Booth booth(Listening::loudspeakers);
    const Recording chain = booth.record(1.0f, [](int tick, game::Events& events) {
        if (tick % 9 == 0) events.emplace_back(game::Exploded{{6, 0, -6}, 4.0f, 1 + tick / 18});
    });
    for (int link = 1; link < 6; ++link) {
        const float at = 0.15f * static_cast<float>(link);
        CHECK(chain.between(at, at + 0.03f).rms_db() > chain.between(at - 0.03f, at).rms_db() + 6.0f);
    }
    const Recording field = booth.record(1.0f, [](int tick, game::Events& events) {
        hold_trigger(tick, events);
        for (int link = 0; link < 3; ++link) events.emplace_back(game::Exploded{{1, 0, 0}, 4.0f, link});
    });
    CHECK(field.peak_db() < -1.0f);
}

TEST_CASE("what each kind does besides winding up is heard over the wind") {
    using Fate = game::BoltEnded::Fate;
    constexpr glm::vec3 at{4, 0, -4};
    Booth booth(Listening::loudspeakers);
    for (const game::Event& event : game::Events{
             game::ArmourRang{at}, game::SpawnWarned{at, 3.0f, 1.2f}, game::EnemyLeapt{at, {}, 0.5f},
             game::EnemyStruck{at, false, EnemyKind::leaper}, game::EnemyStruck{at, false, EnemyKind::giant},
             game::BoltFired{at}, game::BoltEnded{at, up, Fate::met_a_wall},
             game::BoltEnded{at, up, Fate::met_the_player}, game::BoltEnded{at, up, Fate::cut},
             game::GroundPounded{at, 5.0f, EnemyKind::brute}, game::Exploded{at, 5.0f, 0},
             game::GiantStepped{at}, game::GiantWounded{at, false}, game::GiantWounded{at, true},
             game::StyleShown{"slide", 2.0f}}) {
        CAPTURE(event.index());
        CHECK(booth.solo(0.25f, {event}).rms_db() > -44.0f);
    }
}

}  // namespace swathe::audio
