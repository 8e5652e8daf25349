#pragma once

#include <array>
#include <span>

#include "core/transform.hpp"

namespace swathe::view {

// A glowing point or rod, which casts no shadow. It must match data/shaders/common/frame.glsl.
struct Light {
    glm::vec3 position{0.0f};
    float radius = 1.2f;     // m within which it is nearly even
    glm::vec3 span{0.0f};    // m to a rod's other end
    float priority = 1.0f;   // how many times its brightness it counts for, when there are too many
    glm::vec3 colour{0.0f};  // at one metre
    float unused = 0.0f;
};

// The priority of what the player's own weapon is doing.
inline constexpr float weapon_priority = 1e3f;

// Lights that fade, and the choice of the few that a frame can afford.
class Flares {
public:
    // With no room, it replaces the one that has least left to give.
    void add(const Light& light, float born, float life);
    // Fills `chosen` with the flares and `steady` lights that matter most to that eye, and the rest with
    // black.
    void choose(std::span<const Light> steady, const Transform& eye, float time,
                std::span<Light> chosen) const;

private:
    struct Flare {
        Light light;
        float born = 0.0f, life = 1.0f;  // s

        [[nodiscard]] Light at(float time) const;
    };

    std::array<Flare, 24> flares_{};
};

}  // namespace swathe::view
