#pragma once

#include "physics/ragdoll.hpp"
#include "physics/world.hpp"

namespace swathe::physics {

// Corners are rounded by this much, which keeps them clear of the seams in a floor.
inline constexpr float corner_radius = 0.01f;  // m

struct Contact {
    glm::vec3 point{0.0f};   // on the part
    glm::vec3 normal{0.0f};  // out of the level
    float gap = 0.0f;        // m; negative inside
    float approach = 0.0f;   // m/s at which the gap closes
};

// The places where a part touches the level or is about to, most urgent first.
struct Contacts {
    static constexpr std::size_t capacity = 4;

    std::array<Contact, capacity> items;
    std::size_t count = 0;
    float rise = 0.0f;  // m by which a rising floor has come up into it in this step
};

// Contacts are found a step ahead, so that the solver stops a fast part at a surface and not beyond it.
// Triangles have two sides: the outside is the one that the part's centre is on.
[[nodiscard]] Contacts find_contacts(const Part& part, const World& world, float seconds);

}  // namespace swathe::physics
