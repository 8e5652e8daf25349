#include "view/gunplay.hpp"

#include "core/time.hpp"

namespace swathe::view {

void Gunplay::advance(float cooling) {
    since_shot += tick_seconds;
    reload_left = std::max(reload_left - tick_seconds, 0.0f);
    heat = std::max(heat - cooling * tick_seconds, 0.0f);
}

void Gunplay::react(const game::Event& event, Random& random) {
    if (std::holds_alternative<game::Shot>(event)) {
        since_shot = 0.0f;
        flash_turn = random.unit();
        heat = std::min(heat + 0.05f, 1.0f);
    } else if (std::holds_alternative<game::Blasted>(event)) {
        since_shot = 0.0f;
    } else if (const auto* reload = std::get_if<game::ReloadStarted>(&event)) {
        reload_seconds = reload_left = reload->seconds;
    } else if (std::holds_alternative<game::WeaponDrawn>(event)) {
        reload_left = 0.0f;
    }
}

void Gunplay::light(HandsPose& pose, float since, float flashes) const {
    constexpr float flash_seconds = 0.05f;
    pose.flash = saturate(1.0f - (since_shot + 0.5f * since) / flash_seconds) * flashes;
    pose.flash_turn = flash_turn;
    pose.lamps = 1.0f + heat * flashes + pose.flash;
}

}  // namespace swathe::view
