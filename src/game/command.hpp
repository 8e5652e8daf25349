#pragma once

#include <cstdint>
#include <optional>

#include "game/vr/tracking.hpp"

namespace swathe::game {

enum class Control : std::uint8_t {
    jump,
    sprint,
    crouch,
    dash,
    fire,
    alt,
    reload,
    rifle,
    raygun,
    blade,
    reshape
};

class Controls {
public:
    void set(Control control, bool held = true) {
        bits_ = held ? bits_ | bit(control) : bits_ & ~bit(control);
    }
    [[nodiscard]] bool has(Control control) const { return (bits_ & bit(control)) != 0; }
    // Those that are not also in `other`.
    [[nodiscard]] Controls without(Controls other) const {
        other.bits_ = bits_ & ~other.bits_;
        return other;
    }
    [[nodiscard]] Controls with(Controls other) const {
        other.bits_ |= bits_;
        return other;
    }
    [[nodiscard]] std::uint32_t bits() const { return bits_; }

private:
    [[nodiscard]] static std::uint32_t bit(Control control) { return 1U << static_cast<unsigned>(control); }

    std::uint32_t bits_ = 0;
};

// All that the game learns from its player in one tick, whether that is a person, a script or the bot.
struct Command {
    glm::vec2 move{0.0f};  // x to the right and y forward, each from -1 to 1
    float yaw = 0.0f;      // degrees; in VR, of the room in the world
    float pitch = 0.0f;
    Controls held;
    std::optional<float> blade_angle;  // degrees, as in Swing; with none, the blade follows the player
    std::optional<Tracking> tracking;  // in VR, where `move` is from the way that the head faces
    std::uint8_t upgrade = 0;          // which to take, in the tick after some were offered
};

}  // namespace swathe::game
