#include "game/weapons/stroke.hpp"

#include "core/time.hpp"

namespace swathe::game {

void Stroke::follow(const Transform& from, const Transform& to, const VrTuning& tuning) {
    // Far enough out for a whole turn of the wrist to count, and near enough for a flick not to.
    constexpr glm::vec3 guard{0.0f, 0.0f, -0.25f};
    constexpr int longest_pause = 3;  // ticks; a late frame may repeat a pose
    const glm::vec3 point{0.0f, 0.0f, -tuning.blade_length};
    constexpr float thrust_worth = 1.8f;  // a thrust has no lever to speed the point
    const glm::vec3 carried = to.position - from.position;
    speed_ = std::max({glm::distance(from.apply(point), to.apply(point)), glm::length(carried),
                       thrust_worth * glm::dot(carried, to.forward())}) /
             tick_seconds;
    set_out_ = false;
    // It is measured from before it is fast enough to cut.
    if (speed_ <= 0.5f * tuning.cut_speed) {
        if (++slow_ticks_ > longest_pause) origin_.reset();
        return;
    }
    slow_ticks_ = 0;
    const glm::vec3 before = from.apply(guard);
    const glm::vec3 after = to.apply(guard);
    set_out_ = !origin_ || glm::distance(after, *origin_) < glm::distance(before, *origin_);
    if (set_out_) origin_ = before;
    length_ = glm::distance(after, *origin_);
}

void Stroke::hash(Hasher& hasher) const {
    hasher.add(origin_.value_or(glm::vec3(0.0f)), length_, slow_ticks_);
}

}  // namespace swathe::game
