#include "game/weapons/arsenal.hpp"

#include <utility>

namespace swathe::game {

Arsenal::Arsenal(const Tuning& tuning, std::uint64_t seed)
    : tuning_(tuning.player), rifle_(tuning.rifle, seed), blade_(tuning.blade) {}

Weapon& Arsenal::weapon() {
    if (in_hand_ == WeaponKind::blade) return blade_;
    return rifle_;
}

void Arsenal::step(Controls held, Controls pressed, const Wielder& wielder, const Battlefield& battlefield,
                   float seconds) {
    constexpr float rounding = 1e-4f;  // s
    const WeaponKind wanted = pressed.has(Control::blade)   ? WeaponKind::blade
                              : pressed.has(Control::rifle) ? WeaponKind::rifle
                                                            : in_hand_;
    if (wanted != in_hand_) {
        weapon().put_away(battlefield.events);
        in_hand_ = wanted;
        drawing_ = tuning_.draw_seconds;
        told_ = {};
        battlefield.events.emplace_back(WeaponDrawn{in_hand_, drawing_});
    }

    const Controls pulled = held.without(told_);
    const Controls released = std::exchange(told_, held).without(held);
    if (pulled.has(Control::fire)) weapon().start_fire();
    if (released.has(Control::fire)) weapon().stop_fire();
    if (pulled.has(Control::alt)) weapon().start_alt_fire();
    if (released.has(Control::alt)) weapon().stop_alt_fire();
    if (pulled.has(Control::reload)) weapon().reload();
    if (drawing_ > rounding) {
        drawing_ -= seconds;
    } else {
        weapon().step(wielder, battlefield, seconds);
    }
}

void Arsenal::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(in_hand_), drawing_);
    rifle_.hash(hasher);
    blade_.hash(hasher);
}

}  // namespace swathe::game
