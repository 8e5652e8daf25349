#include "audio/conductor.hpp"

#include <array>

#include "core/time.hpp"

namespace swathe::audio {
namespace {

using forge::music::Sting;
using forge::music::Theme;
using Contest = Standing::Contest;

// The pressure that counts for half: as of 20 husks at 10 m in a wave, and of 90 in a swarm.
constexpr float half_wave_pressure = 2.8f, half_swarm_pressure = 12.0f;
constexpr float failing_health = 0.3f;
constexpr float flying_speed = 20.0f;  // m/s
// In which the intensity goes about two thirds of the way.
constexpr float rising_seconds = 0.5f, falling_seconds = 2.0f;

// The music's layers come in at 0.18, 0.38, 0.55 and 0.75.
float intensity_of(const Standing& standing, float pressure) {
    const bool swarm = standing.contest == Contest::swarm;
    const float press = pressure / (pressure + (swarm ? half_swarm_pressure : half_wave_pressure));
    if (standing.giant) return 1.0f;
    if (swarm) return pressure > 0.0f ? 0.35f + 0.65f * press : 0.0f;
    if (standing.contest == Contest::race) {
        return standing.racing
                   ? 0.33f + 0.4f * saturate(standing.speed / flying_speed) + 0.35f * standing.progress
                   : 0.0f;
    }
    if (standing.wave == 0) return 0.0f;
    constexpr std::array by_pace{0.3f, 0.5f, 0.8f};
    const float lateness = 0.015f * static_cast<float>(std::min(standing.wave, 8));
    return by_pace[static_cast<std::size_t>(standing.pace)] + 0.3f * std::max(standing.stress, press) +
           lateness;
}

}  // namespace

std::optional<Sting> Conductor::tick(std::span<const game::Event> events, const Scene& scene,
                                     float pressure) {
    const bool had_finished = standing_.finished;
    standing_ = scene.standing;
    slow_ = scene.time_scale < 0.5f;
    const float wanted = saturate(intensity_of(standing_, pressure));
    intensity_ +=
        (wanted - intensity_) * tick_seconds / (wanted > intensity_ ? rising_seconds : falling_seconds);

    std::optional<Sting> sting;
    if (standing_.finished && !had_finished) sting = Sting::finish;
    for (const game::Event& event : events) {
        if (std::holds_alternative<game::PlayerDied>(event)) return Sting::death;
        if (std::holds_alternative<game::UpgradeTaken>(event)) sting = Sting::upgrade;
        if (std::holds_alternative<game::WaveCleared>(event)) {
            sting = Sting::cleared;
            intensity_ = 0.0f;
        }
    }
    return sting;
}

void Conductor::reset() {
    standing_ = {.contest = standing_.contest};
    intensity_ = 0.0f;
    slow_ = false;
}

Theme Conductor::theme(Backdrop backdrop) const {
    if (backdrop == Backdrop::title) return Theme::title;
    if (standing_.finished) return Theme::triumph;
    if (standing_.health <= 0.0f || backdrop == Backdrop::results) return Theme::lament;
    if (standing_.giant) return Theme::giant;
    if (standing_.contest == Contest::race) return Theme::course;
    return standing_.contest == Contest::siege ? Theme::siege : Theme::arena;
}

forge::music::Direction Conductor::direction(Backdrop backdrop) const {
    const bool playing = backdrop == Backdrop::none && standing_.health > 0.0f;
    const bool failing = playing && standing_.health < failing_health;
    float muffle = playing && slow_ ? 0.6f : failing ? 0.45f : 0.0f;
    if (backdrop == Backdrop::paused) muffle = 1.0f;
    if (backdrop == Backdrop::offer) muffle = 0.7f;
    return {theme(backdrop), intensity_, muffle, failing};
}

}  // namespace swathe::audio
