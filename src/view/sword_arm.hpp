#pragma once

#include "game/weapons/blade.hpp"
#include "view/camera.hpp"

namespace swathe::view {

// Where the sword is, in the eye's space, when a swing has got that far. The point seems to lie on the real
// cut. The fist stays to one side of it, or a cut through the sights would be seen only edge on.
[[nodiscard]] Transform hilt_in(const game::Swing& swing, float progress, float field_of_view);

// Takes the sword from where its clip has it into a swing or the pose of focus, and back. It chases
// whichever of those is wanted, so any of them can break into any other.
class SwordArm {
public:
    // Call after every tick. `resting` is where the clip has the hilt.
    void follow(const game::Blade& blade, const Transform& resting, const Lens& lens);
    void reset(const Transform& resting);

    // `lag` is the share of the last tick to look back by.
    [[nodiscard]] Transform hilt(float lag) const { return mix(hilt_, last_hilt_, lag); }
    // From 0 at rest to 1 in a swing.
    [[nodiscard]] float effort(float lag) const { return glm::mix(effort_, last_effort_, lag); }

private:
    enum class Phase : std::uint8_t { resting, cocked, swinging, following_through };

    [[nodiscard]] Phase next_phase(const game::Blade& blade) const;

    Phase phase_ = Phase::resting;
    float seconds_ = 0.0f;  // in that phase
    game::Swing swing_;
    Transform hilt_, last_hilt_;
    float effort_ = 0.0f, last_effort_ = 0.0f;
};

}  // namespace swathe::view
