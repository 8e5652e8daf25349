#include "audio/booth.hpp"

#include <doctest/doctest.h>

#include <cassert>

#include "core/time.hpp"

namespace swathe::audio {
namespace {

constexpr float full_scale = 32767.0f;
constexpr float silence_db = -200.0f;

std::ptrdiff_t samples_in(float seconds) {
    return 2 * std::lround(seconds * sample_rate);
}

game::EnemyKilled kill_at(glm::vec3 position, bool by_player) {
    return {.position = position,
            .blow = by_player ? up : glm::vec3(0.0f),
            .scale = 1.0f,
            .by_player = by_player};
}

}  // namespace

const forge::SoundBank& shared_bank() {
    static const forge::SoundBank bank = forge::make_sound_bank();
    return bank;
}

Recording Recording::between(float from_seconds, float to_seconds) const {
    assert(samples_in(to_seconds) <= std::ssize(stereo));
    return {{stereo.begin() + samples_in(from_seconds), stereo.begin() + samples_in(to_seconds)}};
}

Recording Recording::without(const Recording& other) const {
    Recording difference = *this;
    for (std::size_t i = 0; i < stereo.size(); ++i) {
        difference.stereo[i] = static_cast<std::int16_t>(stereo[i] - other.stereo[i]);
    }
    return difference;
}

Recording Recording::around(float hz, float q) const {
    const float step = 2.0f * pi * hz / sample_rate;
    Recording filtered = *this;
    for (std::size_t ear = 0; ear < 2; ++ear) {
        float low = 0.0f;
        float band = 0.0f;
        for (std::size_t i = ear; i < stereo.size(); i += 2) {
            low += step * band;
            band += step * (static_cast<float>(stereo[i]) - low - band / q);
            filtered.stereo[i] = static_cast<std::int16_t>(band / q);
        }
    }
    return filtered;
}

float Recording::rms_db(Ear ear) const {
    const std::size_t stride = ear == Ear::both ? 1 : 2;
    std::int64_t sum = 0;
    for (std::size_t i = ear == Ear::right ? 1 : 0; i < stereo.size(); i += stride)
        sum += stereo[i] * stereo[i];
    const float mean = static_cast<float>(sum * stride) / static_cast<float>(stereo.size());
    return std::max(10.0f * std::log10(mean / square(full_scale)), silence_db);
}

float Recording::peak_db() const {
    int peak = 0;
    for (const int sample : stereo) peak = std::max(peak, std::abs(sample));
    return std::max(20.0f * std::log10(static_cast<float>(peak) / full_scale), silence_db);
}

void Horde::add_pack(int count, glm::vec3 centre, float pack_speed) {
    constexpr float golden_angle = 137.508f;  // degrees; it spreads seeds evenly over a sunflower
    for (int i = 0; i < count; ++i) {
        const auto rank = static_cast<float>(i + 6);
        const glm::vec3 position =
            centre + look_direction(rank * golden_angle) * std::sqrt(rank / (2.0f * pi));
        x.push_back(position.x);
        y.push_back(position.y - 1.7f);
        z.push_back(position.z);
        speed.push_back(pack_speed);
    }
}

Recording Booth::record(float seconds, const Script& script) {
    Recording recording;
    game::Events events;
    for (int tick = 0; tick < std::lround(seconds * ticks_per_second); ++tick) {
        events.clear();
        script(tick, events);
        soundscape.hear(events, scene());
        soundscape.render_tick(recording.stereo);
    }
    return recording;
}

Recording Booth::record(float seconds, const game::Events& events) {
    return record(seconds, [&](int tick, game::Events& now) {
        if (tick == 0) now = events;
    });
}

Recording Booth::solo(float seconds, const game::Events& events) {
    const auto new_run = [&](const game::Events& run_events) {
        soundscape.reset();
        return record(seconds, run_events);
    };
    return new_run(events).without(new_run({}));
}

Listening headphones_and_loudspeakers() {
    Listening listening = Listening::headphones;
    SUBCASE("on headphones") {}
    SUBCASE("on loudspeakers") {
        listening = Listening::loudspeakers;
    }
    return listening;
}

void slice_at(glm::vec3 position, game::Events& events) {
    events.emplace_back(game::EnemyHit{position, up, false, true});
    events.emplace_back(game::EnemySliced{.plane = {position, up}, .fatal = true});
    events.emplace_back(game::EnemyKilled{.position = position, .blow = up, .scale = 1.0f, .sliced = true});
}

void hold_trigger(int tick, game::Events& events) {
    if (tick % 4 == 0) events.emplace_back(game::Shot{.ammo = 60});
}

void melee(int tick, game::Events& events) {
    const glm::vec3 near = look_direction(static_cast<float>(tick) * 77.0f) * 1.5f;
    if (tick % 15 == 0) events.emplace_back(game::EnemyWoundUp{near});
    if (tick % 15 == 7) events.emplace_back(game::EnemyStruck{near, true});
    events.emplace_back(game::EnemySpawned{near * 6.0f});
    events.emplace_back(game::SurfaceHit{near * 2.0f, up});
    events.emplace_back(kill_at(near, true));
}

void mixed_melee(int tick, game::Events& events) {
    using game::EnemyKind;
    melee(tick, events);
    const glm::vec3 near = look_direction(static_cast<float>(tick) * 53.0f) * 5.0f;
    const auto kind = static_cast<EnemyKind>(1 + tick / 10 % 4);
    if (tick % 10 == 0) {
        events.emplace_back(game::EnemySpawned{near * 3.0f, kind});
        events.emplace_back(game::EnemyWoundUp{near, kind, 0.8f});
        events.emplace_back(game::EnemyKilled{.position = near, .blow = up, .scale = 1.0f, .kind = kind});
    }
    if (tick % 30 == 5) events.emplace_back(game::EnemyLeapt{near, {}, 0.5f});
    if (tick % 30 == 15) events.emplace_back(game::BoltFired{near * 3.0f});
    if (tick % 60 == 25) events.emplace_back(game::GroundPounded{near, 5.0f, EnemyKind::brute});
    if (tick % 60 < 40 && tick % 5 == 0)
        events.emplace_back(game::Exploded{near * 2.0f, 5.0f, tick % 60 / 10});
}

void everything_at_once(int tick, game::Events& events) {
    using movement::Mode;
    constexpr glm::vec3 beside{1.0f, 0.0f, -0.4f};
    events = {game::Jumped{.in_air = tick % 2 == 0},
              game::Landed{.impact_speed = 50.0f},
              game::Footstep{},
              game::ReloadStarted{0.1f},
              game::PlayerHurt{},
              game::PlayerHealed{},
              game::PlayerDied{},
              game::ScoreChanged{},
              game::WaveStarted{},
              game::WaveCleared{},
              game::BlocksSettled{},
              game::BlocksSinking{2.0f},
              game::BlocksRising{2.0f},
              game::Shot{.ammo = 0},
              game::Jumped{.off_a_wall = true},
              game::Footstep{.mode = Mode::wall_run},
              game::Footstep{.mode = Mode::climb},
              game::DashChargesChanged{.gained = true},
              game::Slammed{.radius = 10.0f},
              game::Restocked{},
              game::WeaponDrawn{tick % 2 == 0 ? game::WeaponKind::blade : game::WeaponKind::rifle},
              game::BladeSwung{},
              game::BladeSwept{{.lane_start = beside}},
              game::FocusChanged{tick % 2 == 0},
              game::SightsChanged{tick % 2 == 0},
              game::ChargeStarted{1.0f},
              game::ChargeFilled{},
              game::ChargeFizzled{},
              game::Blasted{.centre = beside, .recovery = 0.8f},
              game::BeamChanged{false},
              game::BeamChanged{true},
              game::RanDry{},
              game::PickupDropped{beside},
              game::PickupTaken{},
              game::Launched{},
              game::Respawned{},
              game::CheckpointReached{0, 2},
              game::CheckpointReached{1, 2}};
    for (const Mode mode : {Mode::dash, Mode::wall_run, Mode::wall_run_up, Mode::climb, Mode::mantle,
                            Mode::slam, Mode::slide}) {
        events.emplace_back(game::MoveChanged{.to = mode});
    }
    for (const game::EnemyKind kind : game::enemy_kinds) {
        const auto index = static_cast<int>(kind);
        events.insert(events.end(),
                      {game::EnemySpawned{beside, kind}, game::EnemyWoundUp{beside, kind},
                       game::EnemyStruck{beside, true, kind}, game::GroundPounded{beside, 5.0f, kind},
                       game::EnemyKilled{.position = beside, .blow = up, .scale = 1.0f, .kind = kind},
                       game::Exploded{beside, 5.0f, index}, game::GiantWounded{beside, index % 2 == 0},
                       game::BoltEnded{beside, up, static_cast<game::BoltEnded::Fate>(index % 4)}});
    }
    events.insert(
        events.end(),
        {game::ArmourRang{beside}, game::SpawnWarned{beside, 3.0f, 1.2f}, game::EnemyLeapt{beside, beside},
         game::BoltFired{beside}, game::FuseLit{beside, 5.0f, 0.9f}, game::GiantStepped{beside},
         game::StyleShown{}, game::PaceChanged{}, game::UpgradesOffered{}, game::UpgradeTaken{}});
    events.insert(
        events.end(),
        {game::Detonated{beside, 8.0f, game::Upgrade::well}, game::Arced{beside, beside, game::Upgrade::arc},
         game::Arced{beside, beside, game::Upgrade::ricochet},
         game::Arced{beside, beside, game::Upgrade::prism}, game::CrescentFlew{.thrown = true},
         game::WellOpened{beside, 8.0f, 1.0f}, game::FlameLit{beside, beside}, game::Revived{}});
    for (int i = 0; i < 100; ++i) {
        events.emplace_back(game::SurfaceHit{beside, up});
        events.emplace_back(game::EnemyHit{beside, up, i % 2 == 0, i % 3 == 0});
        events.emplace_back(game::EnemySpawned{beside});
        events.emplace_back(game::EnemyWoundUp{beside});
        events.emplace_back(game::EnemyStruck{beside, true});
        events.emplace_back(kill_at(beside, i % 2 == 0));
        slice_at(beside, events);
    }
}

}  // namespace swathe::audio
