#pragma once

#include "core/random.hpp"
#include "view/held.hpp"
#include "view/ray_gun_feel.hpp"
#include "view/sights.hpp"
#include "view/spring.hpp"
#include "view/sword_arm.hpp"

namespace swathe::view {

struct Fist {
    Transform pose;  // in the world
    bool left = false;
    bool lost = false;   // by the tracking
    float armed = 1.0f;  // the share of its weapon that is out; a hand that takes hold draws it in
};

// What only tracked hands have.
struct TrackedPose {
    Fist blade, gun;
    float gun_out = 1.0f;       // the share of the gun that stands out from its yoke, which a swap draws in
    float blade_length = 0.0f;  // m
    float keenness = 0.0f;      // from 0 to 1, while the blade is fast enough to cut
    Transform muzzle;           // in the world
    float laser = 0.0f;         // m from there that it reaches
    bool laser_lands = false;
};

struct HandsPose {
    game::WeaponKind weapon = game::WeaponKind::rifle;
    HeldJoints
        joints;  // the skinning pose, in the space of the eye or a tracked hand; the first is the weapon's
    Playhead playing;
    float flash = 0.0f;       // of the muzzle, from 1 down to 0
    float flash_turn = 0.0f;  // from 0 to 1; differs with each shot, and each tick of the ray gun
    float lamps = 1.0f;       // their brightness, which rises over a long burst, after a cut or with a charge
    float energy = 0.0f;      // from 0 to 1: the light that the blade or the ray gun throws
    float sighted = 0.0f;     // from 0 at the hip to 1 at the eye
    std::optional<TrackedPose> tracked;  // with this, all the above is of the gun

    // As in RayGunFeel::power.
    void show_power(float power) {
        energy = saturate(power);
        lamps += power * (power > 0.0f ? 2.5f : 0.9f);
    }
};

// How the weapon is held: its clip, with recoil, sway, the run's bob and a change of weapon added on top.
// The hands keep the player's time, but what they do for the body's moves slows down with the world.
class Hands {
public:
    void set_comfort(const Comfort& comfort) { comfort_ = comfort; }
    // Call after every tick.
    void follow(const game::Game& game, const Lens& lens);
    [[nodiscard]] HandsPose pose(float lag) const;
    // Where in the eye's space the muzzle appears to be, to a world drawn with that field of view.
    [[nodiscard]] glm::vec3 muzzle(float field_of_view, float lag = 0.0f) const;
    // Likewise, where the rifle throws out its casings.
    [[nodiscard]] glm::vec3 ejection_port(float field_of_view) const;

private:
    void react(const game::Event& event);
    // Returns whether another weapon is now shown.
    bool change_weapon(const game::Game& game);
    void sway(const game::Game& game);
    void animate(const game::Game& game);
    void play(forge::HandMotion motion);
    void keep_time(const game::Game& game);
    [[nodiscard]] HeldJoints joints(float lag) const;

    Comfort comfort_;
    Random random_{0, "hands"};
    Spring recoil_shift_{36.0f}, recoil_turn_{30.0f};  // m; degrees of yaw, pitch and roll
    Spring sway_shift_{14.0f}, sway_turn_{14.0f};
    Spring heave_{9.0f};  // degrees; the slow movements of a heavy gun
    SwordArm sword_arm_;
    RayGunFeel ray_gun_;
    Sights sights_;
    game::WeaponKind shown_ = game::WeaponKind::rifle;  // the old one, until that is out of sight
    float lowered_ = 0.0f, last_lowered_ = 0.0f;
    glm::vec2 last_look_{0.0f};
    float gait_ = 0.0f;  // footsteps
    Playhead playing_, leaving_;
    float rate_ = 1.0f, fade_ = 0.0f;
    float crouch_ = 0.0f, last_crouch_ = 0.0f;
    float since_shot_ = 1e3f, flash_turn_ = 0.0f, heat_ = 0.0f;
    float reload_seconds_ = 0.0f, reload_left_ = 0.0f;
};

}  // namespace swathe::view
