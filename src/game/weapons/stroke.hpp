#pragma once

#include <optional>

#include "core/hash.hpp"
#include "core/transform.hpp"
#include "game/vr/tuning.hpp"

namespace swathe::game {

// Tells a stroke from a touch or a waggle, by how a hand moves in the room. A stroke lasts for as long as the
// blade's guard gets further from where it set out, so swinging to and fro or in circles makes one after
// another.
class Stroke {
public:
    // Call once a tick.
    void follow(const Transform& from, const Transform& to, const VrTuning& tuning);
    void break_off() { *this = {}; }

    // m/s in the last tick, of the faster end of the blade.
    [[nodiscard]] float speed() const { return speed_; }
    // Whether the last tick was the first of what may become a stroke.
    [[nodiscard]] bool set_out() const { return set_out_; }
    // m from there.
    [[nodiscard]] float length() const { return length_; }
    void hash(Hasher& hasher) const;

private:
    std::optional<glm::vec3> origin_;
    float speed_ = 0.0f, length_ = 0.0f;
    int slow_ticks_ = 0;
    bool set_out_ = false;
};

}  // namespace swathe::game
