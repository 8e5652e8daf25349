#pragma once

#include <vector>

#include "game/vr/tracking.hpp"
#include "view/comfort.hpp"
#include "view/gunplay.hpp"
#include "view/hands_pose.hpp"
#include "view/ray_gun_feel.hpp"
#include "view/spring.hpp"

namespace swathe::game {
class Game;
struct EnemyContact;
}  // namespace swathe::game

namespace swathe::view {

// Whether a tracked blade was fast enough to cut in the last tick.
[[nodiscard]] bool is_cutting(const game::Game& game);

// The weapons in a headset's hands. Each is exactly where its hand is; only its own parts move. Until it has
// followed a tick they are at rest.
class TrackedHands {
public:
    TrackedHands();
    ~TrackedHands();
    TrackedHands(const TrackedHands&) = delete;
    TrackedHands& operator=(const TrackedHands&) = delete;

    void set_comfort(const Comfort& comfort) { comfort_ = comfort; }
    // Call after every tick of a VR run.
    void follow(const game::Game& game);
    // `wearer` is placed in the world.
    [[nodiscard]] HandsPose pose(const game::Game& game, const game::Tracking& wearer, float lag);

    // These two are in the gun hand's space. The muzzle is always on its -Z.
    [[nodiscard]] glm::vec3 muzzle(float lag = 0.0f) const;
    // It is on the side that is away from the face.
    [[nodiscard]] static glm::vec3 ejection_port(const game::Game& game);

private:
    // A share that moves steadily, and is read between ticks.
    struct Share {
        float now = 0.0f, last = 0.0f;

        void move(bool rising, float seconds_up, float seconds_down);
        [[nodiscard]] float at(float lag) const { return glm::mix(now, last, lag); }
    };

    void react(const game::Event& event);
    void change_gun(const game::Game& game);
    [[nodiscard]] Playhead playhead(const game::Game& game, float since) const;
    [[nodiscard]] HeldJoints joints(Playhead playing, float lag) const;
    void point_laser(const game::Game& game, TrackedPose& pose);

    Comfort comfort_;
    Random random_{0, "tracked hands"};
    Spring recoil_{40.0f};  // m, along Z
    RayGunFeel ray_gun_;
    game::WeaponKind shown_ = game::WeaponKind::rifle;  // the old one, until that is drawn in
    Share gun_out_{1.0f, 1.0f}, gun_armed_{1.0f, 1.0f}, blade_armed_{1.0f, 1.0f}, keenness_;
    Gunplay gunplay_;
    std::vector<game::EnemyContact> contacts_;
};

}  // namespace swathe::view
