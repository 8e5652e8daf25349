#pragma once

#include "forge/civilian.hpp"
#include "game/civilians/civilian.hpp"
#include "mesh/baked_poses.hpp"

namespace swathe::render {

// When a frame is, on the game's clock.
struct Moment {
    float time = 0.0f;     // s
    float elapsed = 0.0f;  // s since the last frame
    float behind = 0.0f;   // s by which it looks back from the last tick
};

// How one civilian is carrying themselves. The rules start, stop and turn them within a tick, so this
// remembers enough from frame to frame to ease those changes.
class Bearing {
public:
    Bearing() = default;
    // For someone who has just come into view.
    Bearing(const game::Civilian& civilian, const forge::folk::Looks& looks, const Moment& moment);

    void follow(const game::Civilian& civilian, const forge::folk::Looks& looks, const Moment& moment);

    // Two rows of the table of poses, and the share of the second.
    [[nodiscard]] glm::vec3 frames(const forge::folk::Looks& looks, const mesh::BakedPoses& poses,
                                   float time) const;
    [[nodiscard]] glm::vec3 heading() const { return heading_; }

    // m that the ground rises for each metre ahead.
    [[nodiscard]] float slope() const { return slope_; }
    // The share of their pose that is bent over a phone.
    [[nodiscard]] float reading(const forge::folk::Looks& looks) const;

private:
    // m for each loop of the legs, in the present blend of clips.
    [[nodiscard]] float stride(const forge::folk::Looks& looks) const;

    glm::vec3 heading_{0.0f, 0.0f, -1.0f};
    float slope_ = 0.0f;
    float travelled_ = 0.0f;
    float gear_ = 0.0f;   // 0 is standing, 1 walking and 2 running
    float phase_ = 0.0f;  // which walks and runs share, so that the legs keep their rhythm through a change
};

}  // namespace swathe::render
