#include "ui/hud/mounts.hpp"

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

float heading_of(const Transform& head) {
    const glm::vec3 ahead = head.forward();
    return yaw_of(ahead - head.rotation * up * ahead.y);
}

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
    return glm::smoothstep(0.6f, 0.8f, glm::length(off_axis(sight, wearer.gun.pose.forward())));
}

bool reads_the_wrist(const game::Tracking& wearer) {
    constexpr float in_the_gaze = 0.87f;  // cosine
    return wearer.gun.tracked && wrist_exposure(wearer) > 0.9f &&
           -glm::dot(toward_the_eyes(wearer, cuff_of(wearer)), wearer.head.forward()) > in_the_gaze;
}

Transform gun_mount(const game::Tracking& wearer, float height) {
    constexpr glm::vec3 foot{0.0f, 0.078f, -0.02f};
    const Transform& gun = wearer.gun.pose;
    const glm::vec3 middle = gun.apply(foot + up * (0.5f * height));
    const glm::vec3 normal = toward_the_eyes(wearer, middle);
    // The gun's own right would do, but for being seen from the side; and its top, but from above.
    const glm::vec3 right = off_axis(gun.right(), normal) + glm::cross(gun.rotation * up, normal);
    return facing(middle, normalize_or(right, glm::cross(gun.forward(), normal)), normal);
}

}  // namespace swathe::ui
