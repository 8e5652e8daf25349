#pragma once

#include <array>

#include "core/transform.hpp"
#include "forge/runner.hpp"
#include "game/replay/track.hpp"

namespace swathe::physics {
class World;
}

namespace swathe::view {

// One length of a ghost's trail.
struct Streak {
    glm::vec4 from, to;          // and their ages, from 0 to 1
    glm::vec3 from_way, to_way;  // along the trail, the same for the two lengths that meet there
};

// A ghost in one frame.
struct GhostFigure {
    std::array<Transform, forge::Runner::joint_count> joints;  // from the bind pose into the world
    glm::vec3 middle{0.0f};
    game::WeaponKind weapon = game::WeaponKind::rifle;
    float presence = 1.0f;  // down to 0 once its run has ended
    std::vector<Streak> trail;
};

// A runner who follows a track. All that it shows is a function of the time, so it eases into each move a
// little before the move begins.
class Ghost {
public:
    // The track must outlive it, and not be empty. A rival fades away at the end.
    Ghost(const game::Track& track, bool rival);

    // Call when the track has grown.
    void catch_up();

    [[nodiscard]] const game::Track& track() const { return track_; }
    // Seconds are on the track's clock. Good until the next call.
    [[nodiscard]] const GhostFigure& figure(double seconds);
    // Over its shoulder, and nearer where the level is in the way.
    [[nodiscard]] Transform chase_camera(double seconds, const physics::World& world) const;

private:
    struct Gait {
        double loops;       // of its legs since the start
        glm::vec3 to_hips;  // from the feet
    };
    struct Carriage;

    [[nodiscard]] Carriage carriage_at(std::size_t tick) const;
    [[nodiscard]] Carriage carriage_around(double seconds, double reach) const;
    [[nodiscard]] Gait gait_at(double seconds) const;
    void pose(const Carriage& carriage, const Transform& placement, double seconds);
    void lay_trail(double seconds);

    const game::Track& track_;
    bool rival_;
    std::vector<Gait> gaits_;  // for each tick
    GhostFigure figure_;
};

}  // namespace swathe::view
