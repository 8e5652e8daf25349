#pragma once

#include "game/vr/tracking.hpp"
#include "view/preferences.hpp"
#include "xr/readings.hpp"

namespace swathe::app {

[[nodiscard]] constexpr std::size_t index_of(view::Side side) {
    return static_cast<std::size_t>(side);
}

// Makes the game's Tracking of a headset's readings: centred, at the right height, and with no gaps.
class Body {
public:
    // It goes on reading `settings`.
    explicit Body(const view::Headgear& settings) : settings_(settings) {}

    // Call every frame. The first head that is seen, and a change of `seated`, recentre.
    void read(const xr::Readings& readings);
    // The room turns about the head, so that it faces forward. A seated player's is put at standing height.
    void recentre();
    // The hands have moved unseen, so the next sample must not pass for the end of a stroke.
    void interrupt() { interrupted_ = true; }
    // That `share` of the way from the last frame to this one. Frames and ticks beat against each other, so
    // an even stroke would otherwise reach the rules in jerks.
    [[nodiscard]] game::Tracking sample(float share);

    [[nodiscard]] const game::Tracking& newest() const { return newest_; }
    // Where the runtime's space is in the room.
    [[nodiscard]] Transform origin() const;
    // m above the real floor, if the runtime knows both.
    [[nodiscard]] std::optional<float> eye_height() const;
    [[nodiscard]] bool just_recentred() const { return just_recentred_; }
    [[nodiscard]] double seconds_without_a_head() const { return readings_.time - head_seen_at_; }

private:
    void centre_on(const Transform& head);
    void read_hand(game::Hand& hand, const std::optional<Transform>& pose, float squeeze,
                   glm::vec3 walked) const;

    const view::Headgear& settings_;
    game::Tracking last_, newest_;
    xr::Readings readings_;
    Transform centre_ = newest_.head;  // the head's place and yaw when it was centred, in the runtime's space
    glm::vec3 centred_at_{0.0f};       // the place on the room's floor that was under it
    double head_seen_at_ = 0.0;        // s
    bool was_seated_ = settings_.seated;
    bool wants_centring_ = true, just_recentred_ = false, interrupted_ = true;
};

}  // namespace swathe::app
