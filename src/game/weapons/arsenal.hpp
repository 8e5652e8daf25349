#pragma once

#include "game/command.hpp"
#include "game/weapons/blade.hpp"
#include "game/weapons/hand_blade.hpp"
#include "game/weapons/ray_gun.hpp"
#include "game/weapons/rifle.hpp"

namespace swathe::game {

class Player;

// The weapons that the player carries, and which of them is in hand. In VR that is always a gun, and the
// blade is in the other.
class Arsenal {
public:
    Arsenal(const Tuning& tuning, std::uint64_t seed);
    Arsenal(const Arsenal&) = delete;
    Arsenal& operator=(const Arsenal&) = delete;

    // `pressed` are those of `held` that went down this tick.
    void step(Controls held, Controls pressed, const Wielder& wielder, const Battlefield& battlefield,
              float seconds);
    // In place of step(), for a player in VR.
    void step_both_hands(Controls held, Controls pressed, const Player& player,
                         const Battlefield& battlefield);
    // Gives every gun a share of its capacity.
    void restock(float share, Events& events);

    [[nodiscard]] WeaponKind in_hand() const { return in_hand_; }
    [[nodiscard]] const Weapon& operator[](WeaponKind kind) const {
        return *weapons_[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] const Rifle& rifle() const { return rifle_; }
    [[nodiscard]] const RayGun& ray_gun() const { return ray_gun_; }
    [[nodiscard]] const Blade& blade() const { return blade_; }
    [[nodiscard]] const HandBlade& hand_blade() const { return hand_blade_; }
    // The one in hand, or else the last that was.
    [[nodiscard]] WeaponKind gun() const { return gun_; }
    [[nodiscard]] Ammunition ammunition() const { return (*this)[gun_].ammunition(); }
    [[nodiscard]] bool is_full() const;
    void hash(Hasher& hasher) const;

private:
    [[nodiscard]] Weapon& weapon() { return *weapons_[static_cast<std::size_t>(in_hand_)]; }
    void draw(WeaponKind kind, Events& events);

    const PlayerTuning& tuning_;
    Rifle rifle_;
    RayGun ray_gun_;
    Blade blade_;
    HandBlade hand_blade_;
    std::array<Weapon*, weapon_kinds> weapons_{&rifle_, &ray_gun_, &blade_};
    WeaponKind in_hand_ = WeaponKind::rifle, gun_ = WeaponKind::rifle;
    float drawing_ = 0.0f;  // s left
    Controls told_;         // what the weapon in hand knows to be held
    bool squeezed_for_a_hold_ = false;
};

// The control that draws a weapon.
[[nodiscard]] Control control_of(WeaponKind kind);

}  // namespace swathe::game
