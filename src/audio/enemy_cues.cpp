#include "audio/enemy_cues.hpp"

#include "core/time.hpp"

namespace swathe::audio {
namespace {

using game::EnemyKind;

struct KindVoice {
    Sound spawn, wind_up;
    float wind_up_seconds;
    std::optional<Sound> strike;  // none for a kind whose attack has an event of its own
    std::optional<Sound> death;
};

// By EnemyKind.
constexpr std::array<KindVoice, game::enemy_kinds.size()> kind_voices{{
    {Sound::spawn, Sound::wind_up, forge::husk_wind_up_seconds, Sound::strike, {}},
    {Sound::leaper_spawn, Sound::leaper_wind_up, forge::leaper_wind_up_seconds, Sound::leaper_strike,
     Sound::leaper_death},
    {Sound::caster_spawn, Sound::caster_wind_up, forge::caster_wind_up_seconds, {}, Sound::caster_death},
    {Sound::brute_spawn, Sound::brute_wind_up, forge::brute_wind_up_seconds, {}, Sound::brute_death},
    {Sound::bomber_spawn, Sound::bomber_wind_up, forge::bomber_wind_up_seconds, {}, Sound::bomber_death},
    {Sound::giant_arrival, Sound::giant_wind_up, forge::giant_wind_up_seconds, {}, Sound::giant_fall},
}};

// The nearest few. A voice belongs to a place in that order, as with the husks' steps.
void cue_bolts(const Scene& scene, CueSheet& sheet) {
    constexpr float speed_of_sound = 110.0f;  // m/s; a third of the truth, so that a near miss is plain
    constexpr float furthest = 30.0f;         // m
    Shortlist<const game::Bolt*, 3> nearest;
    for (const game::Bolt& bolt : scene.bolts) {
        const float distance = glm::distance(bolt.position, scene.listener.position);
        if (distance < furthest) nearest.offer(-distance, &bolt);
    }
    std::size_t voice = 0;
    for (const game::Bolt* bolt : nearest.items()) {
        const float closing =
            glm::dot(bolt->velocity, normalize_or(scene.listener.position - bolt->position, up));
        const float doppler = 1.0f / std::clamp(1.0f - closing / speed_of_sound, 0.5f, 2.0f);
        sheet.sustain({Sound::bolt_flight, bolt->position, 1.0f, doppler}, voice++, 0.5f);
    }
}

}  // namespace

void EnemyCues::warn(const game::SpawnWarned& event, CueSheet& sheet) {
    sheet.play({Sound::spawn_warning, event.position, 1.0f,
                pitch_to_last(event.seconds, forge::spawn_warning_seconds)});
}

void EnemyCues::spawn(const game::EnemySpawned& event, CueSheet& sheet) {
    sheet.play({kind_voices[index_of(event.kind)].spawn, event.position});
}

void EnemyCues::wind_up(const game::EnemyWoundUp& event, CueSheet& sheet) {
    const KindVoice& voice = kind_voices[index_of(event.kind)];
    sheet.play({voice.wind_up, event.position, 1.0f, pitch_to_last(event.seconds, voice.wind_up_seconds)});
}

void EnemyCues::strike(const game::EnemyStruck& event, CueSheet& sheet) {
    if (const std::optional<Sound> sound = kind_voices[index_of(event.kind)].strike)
        sheet.play({*sound, event.position});
    // An arm that long parts the air an octave lower.
    if (event.kind == EnemyKind::giant) sheet.play({Sound::strike, event.position, 2.0f, 0.5f});
    if (event.landed) sheet.play({Sound::strike_landed, event.position});
}

void EnemyCues::end_bolt(const game::BoltEnded& event, CueSheet& sheet) {
    using enum game::BoltEnded::Fate;
    switch (event.fate) {
        case spent: break;  // its hum just fades
        case met_a_wall: sheet.play({Sound::bolt_wall, event.position}); break;
        case met_the_player: sheet.play({Sound::bolt_hit}); break;
        case cut: sheet.play({Sound::bolt_cut}); break;
    }
}

void EnemyCues::pound(const game::GroundPounded& event, CueSheet& sheet) {
    const bool giant = event.kind == EnemyKind::giant;
    sheet.play({Sound::pound, event.position, giant ? 2.0f : 1.0f, giant ? 0.7f : 1.0f});
    if (giant) sheet.play({Sound::boom, event.position, 1.0f, 0.85f});
}

// Each link is smaller than the last, and so higher and quieter.
void EnemyCues::explode(const game::Exploded& event, CueSheet& sheet) {
    if (event.link == 0) {
        sheet.play({Sound::explosion, event.centre});
        sheet.play({Sound::boom, event.centre});
        return;
    }
    const float along = saturate(static_cast<float>(event.link - 1) / 4.0f);
    sheet.play({Sound::chain_blast, event.centre, 1.0f - 0.35f * along, 0.85f + 0.5f * along});
}

void EnemyCues::die(const game::EnemyKilled& event, CueSheet& sheet) {
    const std::optional<Sound> cry = kind_voices[index_of(event.kind)].death;
    if (cry && event.cause != game::Cause::burn_out) sheet.play({*cry, event.position});
}

// It takes the place of one that has burned down, or else of one that is further off.
void EnemyCues::light(const game::FuseLit& event, glm::vec3 ear) {
    constexpr float shortest = 0.3f;  // s; one in a chain is over before it could be heard
    const auto remoteness = [ear](const Fuse& fuse) {
        return fuse.seconds > 0.0f ? glm::distance(fuse.position, ear) : std::numeric_limits<float>::max();
    };
    const Fuse lit{event.position, event.seconds};
    Fuse& least = *std::ranges::max_element(fuses_, {}, remoteness);
    if (lit.seconds >= shortest && remoteness(lit) < remoteness(least)) least = lit;
}

void EnemyCues::tick(const Scene& scene, CueSheet& sheet) {
    cue_bolts(scene, sheet);
    for (std::size_t voice = 0; voice < fuses_.size(); ++voice) {
        Fuse& fuse = fuses_[voice];
        if (fuse.seconds <= 0.0f) continue;
        sheet.sustain({Sound::fuse, fuse.position, 1.0f, 1.25f - 0.3f * saturate(fuse.seconds)}, voice, 0.5f);
        fuse.seconds -= tick_seconds * scene.time_scale;
    }
}

}  // namespace swathe::audio
