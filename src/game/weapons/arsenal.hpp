#pragma once

#include "game/command.hpp"
#include "game/weapons/blade.hpp"
#include "game/weapons/rifle.hpp"

namespace swathe::game {

// The weapons that the player carries, and which of them is in hand.
class Arsenal {
public:
    Arsenal(const Tuning& tuning, std::uint64_t seed);

    // `pressed` are those of `held` that went down this tick.
    void step(Controls held, Controls pressed, const Wielder& wielder, const Battlefield& battlefield,
              float seconds);
    void restock(int rounds) { rifle_.restock(rounds); }

    [[nodiscard]] WeaponKind in_hand() const { return in_hand_; }
    [[nodiscard]] const Blade& blade() const { return blade_; }
    // Of the gun, even while the blade is out.
    [[nodiscard]] Ammunition ammunition() const { return rifle_.ammunition(); }
    void hash(Hasher& hasher) const;

private:
    [[nodiscard]] Weapon& weapon();

    const PlayerTuning& tuning_;
    Rifle rifle_;
    Blade blade_;
    WeaponKind in_hand_ = WeaponKind::rifle;
    float drawing_ = 0.0f;  // s left
    Controls told_;         // what the weapon in hand knows to be held
};

}  // namespace swathe::game
