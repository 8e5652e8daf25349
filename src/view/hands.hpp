#pragma once

#include "core/random.hpp"
#include "view/gunplay.hpp"
#include "view/hands_pose.hpp"
#include "view/ray_gun_feel.hpp"
#include "view/sights.hpp"
#include "view/spring.hpp"
#include "view/sword_arm.hpp"

namespace swathe::view {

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
    Gunplay gunplay_;
};

}  // namespace swathe::view
