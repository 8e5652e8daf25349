#pragma once

#include "core/random.hpp"
#include "core/transform.hpp"
#include "forge/rifle.hpp"
#include "view/spring.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::view {

struct HandsPose {
    Transform offset;  // of the whole model, in the eye's space
    std::size_t clip = 0;
    float seconds = 0.0f;       // into the clip
    std::size_t left_clip = 0;  // the clip that it is fading out of
    float left_seconds = 0.0f, fade = 0.0f;
    float flash = 0.0f;       // of the muzzle, from 1 down to 0
    float flash_turn = 0.0f;  // from 0 to 1; differs with each shot
    float heat = 0.0f;        // from 0 to 1, over a long burst
};

// How the rifle is held: its clip, with recoil, sway and the run's bob added on top.
class Hands {
public:
    // Call after every tick.
    void follow(const game::Game& game);
    [[nodiscard]] HandsPose pose(float lag) const;
    // Where in the eye's space the muzzle appears to be, to a world drawn with that field of view.
    [[nodiscard]] glm::vec3 muzzle(float field_of_view) const;

private:
    void sway(const game::Game& game);
    void animate(const game::Game& game);
    void play(forge::RifleMotion motion, float rate = 1.0f);

    Random random_{0, "hands"};
    Spring recoil_shift_{36.0f}, recoil_turn_{30.0f};  // m; degrees of yaw, pitch and roll
    Spring sway_shift_{14.0f}, sway_turn_{14.0f};
    glm::vec2 last_look_{0.0f};
    float gait_ = 0.0f;  // footsteps
    forge::RifleMotion motion_ = forge::RifleMotion::idle, left_motion_ = forge::RifleMotion::idle;
    float seconds_ = 0.0f, rate_ = 1.0f, left_seconds_ = 0.0f, fade_ = 0.0f;
    float crouch_ = 0.0f, last_crouch_ = 0.0f;
    float since_shot_ = 1e3f, flash_turn_ = 0.0f, heat_ = 0.0f;
    float reload_seconds_ = 0.0f, reload_left_ = 0.0f;
};

}  // namespace swathe::view
