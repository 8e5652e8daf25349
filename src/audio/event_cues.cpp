#include "audio/event_cues.hpp"

#include <array>
#include <utility>

#include "core/time.hpp"

namespace swathe::audio {
namespace {

constexpr int low_ammo_rounds = 18;
constexpr float full_landing_speed = 12.0f;  // m/s; a little more than that of a plain jump
constexpr float hardest_landing_speed = 22.0f;
constexpr float least_slam_radius = 3.0f;  // m
constexpr float widest_slam_radius = 10.0f;

struct ReloadStep {
    Sound sound;
    float share;  // of the reload, at which its click falls
};
constexpr std::array<ReloadStep, 3> reload_steps{
    {{Sound::magazine_out, 0.25f / 1.2f}, {Sound::magazine_in, 0.75f / 1.2f}, {Sound::bolt, 1.0f / 1.2f}}};

// In the order of game::WeaponKind.
constexpr std::array<Sound, game::weapon_kinds> draw_sounds{Sound::rifle_draw, Sound::ray_gun_draw,
                                                            Sound::blade_draw};

// Health is a fourth below ammunition.
float pitch_of_supply(game::Supply supply) {
    return supply == game::Supply::health ? 0.75f : 1.0f;
}

// 0 at `from`, 1 at `to`, and no further.
float share_between(float value, float from, float to) {
    return saturate((value - from) / (to - from));
}

Sound step_sound(movement::Mode mode) {
    using movement::Mode;
    if (mode == Mode::climb) return Sound::climb_grip;
    return mode == Mode::wall_run || mode == Mode::wall_run_up ? Sound::wall_step : Sound::footstep;
}

// Checkpoints climb A, B flat, C, D and F, so the player can hear the finish coming.
float checkpoint_pitch(const game::CheckpointReached& event) {
    constexpr std::array scale{0.749f, 0.794f, 0.891f, 1.0f, 1.189f};
    constexpr int notes = static_cast<int>(scale.size());
    const int note = event.checkpoint * notes / std::max(event.checkpoints - 1, 1);
    return scale[std::clamp(note, 0, notes - 1)];
}

// A step up D minor's pentatonic scale for each whole point of the multiplier.
float flourish_pitch(float multiplier) {
    constexpr std::array scale{0.749f, 0.891f, 1.0f, 1.189f, 1.335f, 1.498f};
    return scale[std::clamp(static_cast<int>(multiplier) - 1, 0, static_cast<int>(scale.size()) - 1)];
}

}  // namespace

// One overload for each type and no catch-all, so a new event does not compile until it is given a sound.
struct EventCues::Visitor {
    EventCues& cues;
    CueSheet& sheet;
    const Scene& scene;
    const game::Event* next;  // null for the last

    void operator()(const game::Jumped& event) const {
        const Sound plain = event.in_air ? Sound::air_jump : Sound::jump;
        sheet.play({event.off_a_wall ? Sound::wall_jump : plain});
    }
    void operator()(const game::Landed& event) const {
        const float force = share_between(event.impact_speed, 0.0f, full_landing_speed);
        const float excess = share_between(event.impact_speed, full_landing_speed, hardest_landing_speed);
        sheet.play({.sound = Sound::landing, .gain = force, .pitch = 1.15f - 0.2f * force});
        sheet.play({.sound = Sound::hard_landing, .gain = std::sqrt(excess)});
    }
    void operator()(const game::Footstep& event) const {
        sheet.play({.sound = step_sound(event.mode), .pitch = event.left_foot ? 0.95f : 1.05f});
    }
    void operator()(const game::MoveChanged& event) const { cues.moves_.begin(event.to, sheet); }
    void operator()(const game::DashChargesChanged& event) const {
        // The last charge rings a fourth higher, so the player need not look at the HUD.
        if (event.gained)
            sheet.play({.sound = Sound::dash_ready, .pitch = event.next_in > 0.0f ? 0.75f : 1.0f});
    }
    void operator()(const game::Slammed& event) const {
        const float weight = share_between(event.radius, least_slam_radius, widest_slam_radius);
        sheet.play(
            {.sound = Sound::ground_slam, .gain = 0.6f + 0.4f * weight, .pitch = 1.1f - 0.25f * weight});
        sheet.play({.sound = Sound::shock_wave, .gain = weight, .pitch = 1.15f - 0.2f * weight});
    }

    void operator()(const game::Launched&) const { sheet.play({Sound::jump_pad}); }
    void operator()(const game::Respawned&) const {
        sheet.play({Sound::respawn});
        cues.moves_.end();
    }
    void operator()(const game::CheckpointReached& event) const {
        if (event.checkpoint + 1 == event.checkpoints) {
            sheet.play({Sound::finish});
        } else {
            sheet.play({.sound = Sound::checkpoint, .pitch = checkpoint_pitch(event)});
        }
    }

    void operator()(const game::Shot& event) const {
        sheet.play({Sound::rifle});
        // The last rounds ring louder and higher, so the player need not look at the counter.
        const float emptiness = share_between(static_cast<float>(event.ammo), low_ammo_rounds, 0.0f);
        sheet.play(
            {.sound = Sound::low_ammo, .gain = std::sqrt(emptiness), .pitch = 0.8f + 0.45f * emptiness});
    }
    void operator()(const game::ReloadStarted& event) const {
        sheet.play({Sound::reload_start});
        cues.reload_ = Timer{event.seconds};
    }
    void operator()(const game::ReloadFinished&) const { cues.reload_.reset(); }
    void operator()(const game::Restocked&) const { sheet.play({Sound::restock}); }
    void operator()(const game::WeaponDrawn& event) const {
        if (std::exchange(cues.in_hand_, event.kind) == game::WeaponKind::blade)
            sheet.play({Sound::blade_holster});
        sheet.play({draw_sounds.at(static_cast<std::size_t>(event.kind))});
        cues.ray_gun_.put_away();
        cues.reload_.reset();
    }
    void operator()(const game::BladeSwung& event) const { cues.blade_.swing(event, scene, sheet); }
    void operator()(const game::BladeSwept& event) const {
        cues.blade_.sweep(event.sweep, scene.world, sheet);
    }
    void operator()(const game::FocusChanged& event) const { cues.blade_.focus(event.focused, sheet); }
    void operator()(const game::EnemySliced& event) const {
        if (event.weapon == game::WeaponKind::blade)
            return cues.blade_.cut(event.plane.point, event.fatal, sheet);
        cues.deaths_.add({Sound::beam_cut, event.plane.point});
        sheet.play({Sound::kill_confirm});
    }
    void operator()(const game::SightsChanged& event) const {
        sheet.play({event.raised ? Sound::sights_up : Sound::sights_down});
    }
    void operator()(const game::BeamChanged& event) const { cues.ray_gun_.beam(event.on, sheet); }
    void operator()(const game::Scorched&) const {}  // the burning follows Scene::beam_end
    void operator()(const game::ChargeStarted& event) const { cues.ray_gun_.charge(event.seconds, sheet); }
    void operator()(const game::ChargeFilled&) const { sheet.play({Sound::charge_full}); }
    void operator()(const game::ChargeFizzled&) const { cues.ray_gun_.fizzle(sheet); }
    void operator()(const game::Blasted& event) const { cues.ray_gun_.blast(event, sheet); }
    void operator()(const game::RanDry&) const { sheet.play({Sound::dry_click}); }
    void operator()(const game::PickupDropped& event) const {
        sheet.play({.sound = Sound::pickup_drop,
                    .position = event.position,
                    .pitch = pitch_of_supply(event.supply)});
    }
    void operator()(const game::PickupTaken& event) const {
        sheet.play({.sound = Sound::pickup_take, .pitch = pitch_of_supply(event.supply)});
    }
    void operator()(const game::SurfaceHit& event) const { sheet.play({Sound::slate_hit, event.position}); }
    void operator()(const game::EnemyHit& event) const {
        if (std::get_if<game::EnemySliced>(next) != nullptr) return;  // the cut is heard instead
        const auto* killed = std::get_if<game::EnemyKilled>(next);
        const bool by_plasma = cues.ray_gun_.beaming() || (killed != nullptr && killed->thrown > 0.0f);
        if (!by_plasma) sheet.play({event.head ? Sound::head_hit : Sound::metal_hit, event.position});
        sheet.play({event.fatal ? Sound::kill_confirm : Sound::hit_confirm});
    }

    void operator()(const game::ArmourRang& event) const { sheet.play({Sound::ricochet, event.position}); }
    void operator()(const game::Parried& event) const { sheet.play({Sound::parry, event.position}); }
    void operator()(const game::BladeScraped& event) const { BladeCues::scrape(event, sheet); }
    void operator()(const game::HoldChanged& event) const {
        sheet.play({.sound = event.holding ? Sound::climb_grab : Sound::climb_grip,
                    .side = event.blade_hand ? Side::blade : Side::gun});
    }

    void operator()(const game::SpawnWarned& event) const { EnemyCues::warn(event, sheet); }
    void operator()(const game::EnemySpawned& event) const { EnemyCues::spawn(event, sheet); }
    void operator()(const game::EnemyWoundUp& event) const { EnemyCues::wind_up(event, sheet); }
    void operator()(const game::EnemyStruck& event) const { EnemyCues::strike(event, sheet); }
    void operator()(const game::EnemyKilled& event) const {
        EnemyCues::die(event, sheet);
        if (event.sliced || event.kind == game::EnemyKind::giant) return;
        const bool whole = std::ranges::count(scene.fallen, event.id) > 0;
        const Sound shot_dead = whole ? Sound::collapse : Sound::burst;
        cues.deaths_.add({.sound = event.blow == glm::vec3(0.0f) ? Sound::burn_out : shot_dead,
                          .position = event.position,
                          .pitch = 1.0f / std::clamp(event.scale, 0.7f, 2.0f)});
    }
    void operator()(const game::EnemyLeapt& event) const {
        sheet.play({Sound::leap, glm::mix(event.from, event.to, 0.4f) + up});
    }
    void operator()(const game::BoltFired& event) const { sheet.play({Sound::bolt_fired, event.position}); }
    void operator()(const game::BoltEnded& event) const { EnemyCues::end_bolt(event, sheet); }
    void operator()(const game::GroundPounded& event) const { EnemyCues::pound(event, sheet); }
    void operator()(const game::FuseLit& event) const { cues.enemies_.light(event, scene.listener.position); }
    void operator()(const game::Exploded& event) const { EnemyCues::explode(event, sheet); }
    void operator()(const game::GiantStepped& event) const {
        sheet.play({Sound::giant_step, event.position});
    }
    void operator()(const game::GiantWounded& event) const {
        sheet.play({event.severed ? Sound::giant_sever : Sound::giant_wound, event.position});
    }
    void operator()(const game::StyleShown& event) const {
        sheet.play({.sound = Sound::flourish, .pitch = flourish_pitch(event.multiplier)});
    }
    void operator()(const game::PaceChanged&) const {}  // the music follows the pace

    void operator()(const game::PlayerHurt&) const { sheet.play({Sound::hurt}); }
    void operator()(const game::PlayerHealed&) const { sheet.play({Sound::heal}); }
    void operator()(const game::PlayerDied&) const {
        sheet.play({Sound::death});
        cues.moves_.end();
        cues.reload_.reset();
    }
    void operator()(const game::ScoreChanged&) const {}  // the kill has been heard already

    void operator()(const game::WaveStarted&) const { sheet.play({Sound::wave_start}); }
    void operator()(const game::WaveCleared&) const { sheet.play({Sound::wave_cleared}); }
    void operator()(const game::BlocksSinking& event) const {
        sheet.play({Sound::blocks_unlock});
        cues.machinery_ = Machinery{Sound::blocks_sinking, 1.15f, 0.8f, {event.seconds}};
    }
    void operator()(const game::BlocksRising& event) const {
        sheet.play({.sound = Sound::blocks_unlock, .pitch = 1.15f});
        cues.machinery_ = Machinery{Sound::blocks_rising, 0.8f, 1.2f, {event.seconds}};
    }
    void operator()(const game::BlocksSettled&) const {
        sheet.play({Sound::blocks_settled});
        cues.machinery_.reset();
    }

    void operator()(const game::UpgradesOffered&) const { sheet.play({Sound::upgrades_offered}); }
    void operator()(const game::UpgradeTaken&) const { sheet.play({Sound::upgrade_taken}); }
    // The wider a burst, the lower and louder.
    void operator()(const game::Detonated& event) const {
        const float weight = share_between(event.radius, 2.0f, 8.0f);
        sheet.play({Sound::detonation, event.centre, 0.6f + 0.4f * weight, 1.3f - 0.5f * weight});
        if (event.source == game::Upgrade::well) sheet.play({Sound::blast, event.centre, 0.7f, 1.2f});
    }
    void operator()(const game::Arced& event) const {
        if (event.source == game::Upgrade::ricochet) sheet.play({Sound::rebound, event.to});
        if (event.source == game::Upgrade::arc) sheet.play({Sound::arc, event.to});
        if (event.source == game::Upgrade::prism) sheet.sustain({Sound::prism}, 0, 0.35f);
    }
    void operator()(const game::CrescentFlew& event) const {
        if (event.thrown) sheet.play({Sound::crescent});
    }
    // It is played faster or slower, to end as the well bursts.
    void operator()(const game::WellOpened& event) const {
        sheet.play({Sound::well, event.centre, 1.0f, pitch_to_last(event.seconds, forge::well_seconds)});
    }
    void operator()(const game::FlameLit& event) const { sheet.play({Sound::flame, event.to}); }
    void operator()(const game::Revived&) const { sheet.play({Sound::revival}); }
};

void EventCues::tick(std::span<const game::Event> events, const Scene& scene, CueSheet& sheet) {
    for (std::size_t i = 0; i < events.size(); ++i)
        std::visit(Visitor{*this, sheet, scene, i + 1 < events.size() ? &events[i + 1] : nullptr}, events[i]);
    for (const debris::FreshCut& cut : scene.cuts) {
        if (!cut.of_the_living) blade_.cut(cut.position, false, sheet);
    }
    moves_.tick(sheet);
    blade_.tick(scene, sheet);
    ray_gun_.tick(scene, sheet);
    enemies_.tick(scene, sheet);
    deaths_.tick(sheet);
    if (reload_) continue_reload(sheet);
    if (machinery_) continue_machinery(scene.time_scale, sheet);
}

// The steps are separate sounds, so that they keep time with a reload of any length.
void EventCues::continue_reload(CueSheet& sheet) {
    // The tick on which a step starts is the one nearest to its time.
    const float from = reload_->elapsed - 0.5f * tick_seconds;
    reload_->elapsed += tick_seconds;
    const float to = reload_->elapsed - 0.5f * tick_seconds;
    for (const ReloadStep& step : reload_steps) {
        const float start = std::max(step.share * reload_->length - forge::reload_lead_in, 0.0f);
        if (from <= start && start < to) sheet.play({step.sound});
    }
}

void EventCues::continue_machinery(float time_scale, CueSheet& sheet) {
    Timer& timer = machinery_->timer;
    if (timer.elapsed >= timer.length) {
        machinery_.reset();
        return;
    }
    const float pitch =
        glm::mix(machinery_->first_pitch, machinery_->last_pitch, timer.elapsed / timer.length);
    sheet.sustain({.sound = machinery_->sound, .pitch = pitch});
    timer.elapsed += tick_seconds * time_scale;
}

}  // namespace swathe::audio
