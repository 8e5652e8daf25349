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

// The velocity that it gives to something that is lying about, if it reaches there.
[[nodiscard]] inline std::optional<glm::vec3> push_of(const game::Blasted& blast, glm::vec3 position,
                                                      const physics::World& world, Random& random) {
    constexpr float at_the_centre = 16.0f;  // m/s
    const Ray way = ray_between(blast.centre, position + up * 0.1f);
    if (way.length > blast.radius || world.cast(way)) return std::nullopt;
    return hurled(way.direction, at_the_centre * (1.0f - 0.6f * way.length / blast.radius), random);
}

}  // namespace swathe::debris
