#pragma once

#include "core/random.hpp"
#include "game/events.hpp"
#include "physics/world.hpp"

// How a blast throws things.
namespace swathe::debris {

// Most blasts are level with their victims, and would only skid them along the floor. So each goes up about
// as much as out, and no two alike.
[[nodiscard]] inline glm::vec3 hurled(glm::vec3 outward, float speed, Random& random) {
    const float lift = random.between(0.6f, 1.7f);
    const float share = random.between(0.65f, 1.0f);
    return glm::normalize(horizontal(outward) + up * lift) * (speed * share);
}

// Something that throws what is lying about.
struct Shock {
    glm::vec3 centre;
    float radius;  // m
    float speed;   // m/s, at the centre
};

[[nodiscard]] inline std::optional<Shock> shock_of(const game::Event& event) {
    if (const auto* blast = std::get_if<game::Blasted>(&event))
        return Shock{blast->centre, blast->radius, 16.0f};
    if (const auto* bomb = std::get_if<game::Exploded>(&event))
        return Shock{bomb->centre, bomb->radius, 13.0f};
    if (const auto* burst = std::get_if<game::Detonated>(&event))
        return Shock{burst->centre, burst->radius, 10.0f};
    if (const auto* pound = std::get_if<game::GroundPounded>(&event))
        return Shock{pound->position + up * 0.3f, pound->radius, 7.0f};
    return std::nullopt;
}

// The velocity that it gives to something, if it reaches there.
[[nodiscard]] inline std::optional<glm::vec3> push_of(const Shock& shock, glm::vec3 position,
                                                      const physics::World& world, Random& random) {
    const glm::vec3 target = position + up * 0.1f;
    if (length_squared(target - shock.centre) > square(shock.radius)) return std::nullopt;
    const Ray way = ray_between(shock.centre, target);
    if (world.cast(way)) return std::nullopt;
    return hurled(way.direction, shock.speed * (1.0f - 0.6f * way.length / shock.radius), random);
}

}  // namespace swathe::debris
