#pragma once

#include "core/random.hpp"
#include "game/vr/tracking.hpp"
#include "view/comfort.hpp"
#include "view/shake.hpp"
#include "view/sights.hpp"
#include "view/spring.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::view {

struct Lens {
    Transform eye;
    float height = 0.0f;                   // m above the feet
    float roll = 0.0f;                     // degrees
    float field_of_view = 0.0f;            // vertical degrees
    float pain = 0.0f;                     // from 0 to 1, for tinting the picture
    float focus = 0.0f;                    // likewise
    float zoom = 1.0f;                     // by which the sights have narrowed the field of view
    std::optional<game::Tracking> wearer;  // in VR, placed in the world
    std::optional<Transform> room;         // that they stand in, if they are the player
    float lead = 0.0f;                     // ticks by which their poses are newer than the last tick's
};

// The player's eye, with the dips, kicks and sway that give moves their weight. None of it changes the aim.
class Camera {
public:
    // It is applied as the lens is read, so it shows at once.
    void set_comfort(const Comfort& comfort) { comfort_ = comfort; }
    // Call after every tick.
    void follow(const game::Game& game);
    // Something heavy at a place. It is felt at that strength within `radius`, and less with distance.
    void shock(glm::vec3 place, float radius, float strength = 1.0f);
    // `look` is yaw and pitch, which the mouse may have turned since the tick. `lag` is the share of the last
    // tick to look back by.
    [[nodiscard]] Lens lens(const game::Game& game, glm::vec2 look, float lag) const;

private:
    void feel_blade(const game::Game& game);
    void feel_shocks(const game::Game& game);

    Random random_{0, "camera"};
    Spring dip_{13.0f};    // m
    Spring jolt_{26.0f};   // degrees of yaw, pitch and roll
    Spring lean_{13.0f};   // degrees of roll and of field of view, and metres of collapse
    Spring shift_{12.0f};  // m, off a wall
    Spring pain_{5.0f};    // from blows, and from low health
    Spring focus_{22.0f};
    Spring punch_{20.0f};  // degrees of field of view
    Shake shake_;
    Sights sights_;
    glm::vec3 eye_{0.0f};
    float shock_ = 0.0f;  // the strongest of this tick
    Comfort comfort_;
    float rumble_ = 0.0f;  // s left
};

}  // namespace swathe::view
