#include "view/rumble.hpp"

#include "game/weapons/ray_gun.hpp"

namespace swathe::view {
namespace {

// No pulse is under 60 ms, which a motor needs to spin up.
struct PulseOf {
    using Pulse = Rumble::Pulse;

    glm::vec3 player;

    // Whole at the player's feet, and nothing at `range` metres.
    [[nodiscard]] Pulse from_afar(Pulse pulse, glm::vec3 source, float range) const {
        const float share = saturate(1.0f - glm::distance(source, player) / range);
        pulse.peak = {pulse.peak.heavy * share, pulse.peak.light * square(share)};
        return pulse;
    }

    Pulse operator()(const game::Shot&) const { return {{0.18f, 0.4f}, 0.07f}; }
    Pulse operator()(const game::ReloadFinished&) const { return {{0.0f, 0.3f}, 0.06f}; }
    Pulse operator()(const game::RanDry&) const { return {{0.0f, 0.25f}, 0.06f}; }
    Pulse operator()(const game::ChargeFilled&) const { return {{0.2f, 0.8f}, 0.1f}; }
    Pulse operator()(const game::Blasted&) const { return {{1.0f, 0.7f}, 0.5f}; }
    Pulse operator()(const game::BladeSwung&) const { return {{0.0f, 0.12f}, 0.12f}; }
    Pulse operator()(const game::EnemySliced& cut) const {
        return cut.weapon == game::WeaponKind::blade ? Pulse{{0.35f, 0.7f}, 0.1f}
                                                     : Pulse{{0.15f, 0.4f}, 0.06f};
    }
    Pulse operator()(const game::ArmourRang& rang) const {
        return from_afar({{0.0f, 0.9f}, 0.12f}, rang.position, 12.0f);
    }
    Pulse operator()(const game::Landed& landed) const {
        constexpr float soft = 8.0f, hardest = 24.0f;  // m/s; a plain jump lands softly
        const float force = saturate((landed.impact_speed - soft) / (hardest - soft));
        return {{0.7f * force, 0.2f * force}, 0.18f};
    }
    Pulse operator()(const game::MoveChanged& move) const {
        return move.to == movement::Mode::dash ? Pulse{{0.25f, 0.15f}, 0.15f} : Pulse{};
    }
    Pulse operator()(const game::Launched&) const { return {{0.45f, 0.25f}, 0.3f}; }
    Pulse operator()(const game::Slammed&) const { return {{1.0f, 0.5f}, 0.4f}; }
    Pulse operator()(const game::PlayerHurt& hurt) const {
        return {{std::min(0.55f + hurt.damage / 60.0f, 1.0f), 0.45f}, 0.25f};
    }
    Pulse operator()(const game::PlayerDied&) const { return {{1.0f, 0.8f}, 0.9f}; }
    Pulse operator()(const game::Exploded& blast) const {
        return from_afar({{0.9f, 0.6f}, 0.35f}, blast.centre, 4.0f * blast.radius);
    }
    Pulse operator()(const game::Detonated& burst) const {
        return from_afar({{saturate(0.1f * burst.radius), 0.3f}, 0.2f}, burst.centre, 4.0f * burst.radius);
    }
    Pulse operator()(const game::GroundPounded& pound) const {
        return from_afar({{0.9f, 0.3f}, 0.35f}, pound.position, 4.0f * pound.radius);
    }
    Pulse operator()(const game::GiantStepped& step) const {
        return from_afar({{0.65f, 0.0f}, 0.3f}, step.position, 45.0f);
    }
    Pulse operator()(const game::GiantWounded& wound) const {
        return {{0.7f, 0.8f}, wound.severed ? 0.6f : 0.25f};
    }
    Pulse operator()(const auto&) const { return {}; }
};

// What it has left to give.
float vigour_of(const Rumble::Pulse& pulse) {
    const Motors now = pulse.now();
    return (now.heavy + now.light) * (pulse.seconds - pulse.age);
}

}  // namespace

// It lingers near its peak and then drops, since a motor's own run-down makes the tail.
Motors Rumble::Pulse::now() const {
    const float share = age < seconds ? 1.0f - square(age / seconds) : 0.0f;
    return {peak.heavy * share, peak.light * share};
}

void Rumble::add(const Pulse& pulse) {
    if (pulse.peak == Motors{}) return;
    // One of a kind is enough, or a lane of cuts would push out all else.
    auto place = std::ranges::find(pulses_, pulse.peak, &Pulse::peak);
    if (place == pulses_.end()) place = std::ranges::min_element(pulses_, {}, vigour_of);
    if (vigour_of(*place) < vigour_of(pulse)) *place = pulse;
}

void Rumble::feel(std::span<const game::Event> events, glm::vec3 player) {
    for (const game::Event& event : events) {
        add(std::visit(PulseOf{player}, event));
        dying_ |= std::holds_alternative<game::PlayerDied>(event);
    }
}

void Rumble::hum_with(const game::RayGun& gun) {
    // A full charge settles, so that it can be held in comfort.
    const float swell = gun.charge() < 1.0f ? gun.charge() : 0.5f;
    hum_ = gun.state() == game::RayGun::State::beaming ? Motors{0.1f, 0.22f}
                                                       : Motors{0.3f * square(swell), 0.4f * swell};
}

void Rumble::hush() {
    hum_ = {};
    if (!dying_) pulses_ = {};
}

Motors Rumble::advance(float seconds) {
    Motors motors = hum_;
    for (Pulse& pulse : pulses_) {
        const Motors now = pulse.now();
        motors = {std::max(motors.heavy, now.heavy), std::max(motors.light, now.light)};
        pulse.age = std::min(pulse.age + seconds, pulse.seconds);
    }
    dying_ = dying_ && motors != hum_;
    return motors;
}

}  // namespace swathe::view
