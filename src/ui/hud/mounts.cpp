#include "ui/hud/mounts.hpp"

#include "game/vr/head.hpp"

namespace swathe::ui {
namespace {

glm::vec3 cuff_of(const game::Tracking& wearer) {
    return wearer.gun.pose.apply({0.0f, 0.0f, 0.13f});
}

// The part of a direction that is at right angles to an axis.
glm::vec3 off_axis(glm::vec3 direction, glm::vec3 axis) {
    return direction - axis * glm::dot(direction, axis);
}

glm::vec3 toward_the_eyes(const game::Tracking& wearer, glm::vec3 from) {
    return normalize_or(wearer.head.position - from, -wearer.gun.pose.forward());
}

Transform facing(glm::vec3 position, glm::vec3 right, glm::vec3 normal) {
    return {position, glm::quat_cast(glm::mat3(right, glm::cross(normal, right), normal))};
}

}  // namespace

Transform wrist_mount(const game::Tracking& wearer) {
    constexpr float clearance = 0.06f;  // m from the bone
    const glm::vec3 forearm = wearer.gun.pose.forward();
    const glm::vec3 cuff = cuff_of(wearer);
    const glm::vec3 normal =
        normalize_or(off_axis(toward_the_eyes(wearer, cuff), forearm), wearer.gun.pose.rotation * up);
    // A left arm that is held across the chest points to the right.
    return facing(cuff + normal * clearance, wearer.left_handed ? -forearm : forearm, normal);
}

float wrist_exposure(const game::Tracking& wearer) {
    const glm::vec3 sight = toward_the_eyes(wearer, cuff_of(wearer));
    const float across = glm::length(off_axis(sight, wearer.gun.pose.forward()));
    const float regarded = -glm::dot(sight, wearer.head.forward());
    return glm::smoothstep(0.6f, 0.8f, across) *
           glm::smoothstep(std::cos(radians(44.0f)), std::cos(radians(32.0f)), regarded);
}

Transform gun_mount(const game::Tracking& wearer, glm::vec2 size) {
    constexpr glm::vec3 inner_foot{0.016f, 0.07f, -0.02f};
    glm::vec3 in_the_hand = inner_foot + glm::vec3(0.5f * size, 0.0f);
    if (!wearer.left_handed) in_the_hand.x = -in_the_hand.x;
    const glm::vec3 middle = wearer.gun.pose.apply(in_the_hand);
    const glm::vec3 normal = toward_the_eyes(wearer, middle);
    // It is level. Straight above or below the eyes that means nothing, and the head's heading decides.
    const glm::vec3 beside = off_axis(look_direction(game::heading_of(wearer.head) - 90.0f), normal);
    return facing(middle, normalize_or(glm::cross(up, normal) + 0.25f * beside, beside), normal);
}

}  // namespace swathe::ui
