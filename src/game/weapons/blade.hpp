#pragma once

#include "game/tuning.hpp"
#include "game/weapons/weapon.hpp"

namespace swathe::game {

// One stroke of the blade, in the space of the aim: -Z is ahead.
struct Swing {
    float angle = 0.0f;  // degrees; the edge crosses the view rightward at 0 and upward at 90
    float arc = 0.0f;    // degrees
    float drop = 0.0f;   // m from the eye down to the pivot

    [[nodiscard]] glm::vec3 pivot() const { return -up * drop; }
    // The way that the blade points, from 0 at the start of the stroke to 1 at its end.
    [[nodiscard]] glm::vec3 direction(float progress) const;
    [[nodiscard]] glm::vec3 normal() const;
};

// Fire swings it. Alt fire is focus: time slows, and the cut passes exactly through the sights.
class Blade final : public Weapon {
public:
    explicit Blade(const BladeTuning& tuning) : tuning_(tuning) {}

    void start_fire() override { trigger_ = wanted_ = true; }
    void stop_fire() override { trigger_ = false; }
    void start_alt_fire() override { focus_wanted_ = true; }
    void stop_alt_fire() override { focus_wanted_ = false; }
    void put_away(Events& events) override;
    void step(const Wielder& wielder, const Battlefield& battlefield, float seconds) override;

    // All that is left to it in VR, where a HandBlade does the cutting.
    void focus(bool focused, Events& events);

    // The stroke under way, or else the one that fire would begin.
    [[nodiscard]] const Swing& swing() const { return swing_; }
    // From 0 to 1, while it is swinging.
    [[nodiscard]] std::optional<float> progress() const { return progress_; }
    [[nodiscard]] bool focused() const { return focused_; }
    [[nodiscard]] Ammunition ammunition() const override { return {}; }
    void hash(Hasher& hasher) const override;

private:
    [[nodiscard]] float natural_angle(const Wielder& wielder) const;
    [[nodiscard]] Sweep sweep(const Wielder& wielder, float from, float to) const;
    void follow_dash(const Wielder& wielder);

    const BladeTuning& tuning_;
    Swing swing_;
    std::optional<float> progress_;
    float rest_ = 0.0f;                    // s until the next swing
    std::optional<glm::vec3> dash_start_;  // of the aim
    std::optional<glm::vec3> last_aim_;
    std::uint16_t swings_ = 0;
    bool trigger_ = false, wanted_ = false, focus_wanted_ = false, focused_ = false;
    bool ended_on_the_right_ = true;
};

}  // namespace swathe::game
