#include "debris/aim.hpp"

namespace swathe::debris {
namespace {

Mark mark_on(const Slot& slot, std::size_t joint, const Plane& plane, float radius) {
    const Transform into_joint = slot.pose[joint].inverse();
    return {joint, {into_joint.apply(plane.point), into_joint.rotation * plane.normal}, radius};
}

}  // namespace

Mark mark_through(const Slot& slot, const Plane& plane, float radius) {
    return mark_on(slot, slot.puppet.joint_of(slot.puppet.nearest_part(plane.point)), plane, radius);
}

Mark mark_limb(const Slot& slot, const game::EnemySliced& sliced) {
    constexpr float least_slant = 0.5f;  // a plane more nearly along the limb would only shave it
    const game::Species& species = slot.anatomy().species();
    const mesh::BoneCapsule* limb = nullptr;
    float nearest = std::numeric_limits<float>::max();
    for (const mesh::BoneCapsule& bone : species.body.capsules) {
        const Capsule shape = species.capsule(bone, sliced.stance);
        const float distance =
            glm::distance(closest_on_segment(sliced.plane.point, shape.a, shape.b), sliced.plane.point);
        if (bone.limb == mesh::Limb::trunk || distance >= nearest) continue;
        nearest = distance;
        limb = &bone;
    }
    if (limb == nullptr) return mark_on(slot, 0, sliced.plane, sliced.radius);

    const glm::vec3 a = slot.pose[limb->joint].apply(limb->shape.a * slot.shown.scale);
    const glm::vec3 b = slot.pose[limb->joint].apply(limb->shape.b * slot.shown.scale);
    const glm::vec3 axis = normalize_or(b - a, sliced.plane.normal);
    const float slant = glm::dot(axis, sliced.plane.normal);
    const float drop = sliced.plane.height_of(a) - sliced.plane.height_of(b);
    const float along = std::abs(drop) > 1e-6f ? sliced.plane.height_of(a) / drop : 0.5f;
    const glm::vec3 tilt = axis * std::copysign(std::max(least_slant - std::abs(slant), 0.0f), slant);
    Mark mark =
        mark_on(slot, limb->joint,
                {glm::mix(a, b, std::clamp(along, 0.2f, 0.9f)), glm::normalize(sliced.plane.normal + tilt)},
                sliced.radius);
    // The giant's limbs come off at set places, which the rules name exactly.
    if (slot.for_the_giant) mark = mark_on(slot, limb->joint, sliced.plane, sliced.radius);
    const std::span rest(limb + 1, &species.body.capsules.back() + 1);
    const auto next = std::ranges::find(rest, limb->limb, &mesh::BoneCapsule::limb);
    const mesh::BoneCapsule& lower = next == rest.end() ? *limb : *next;
    const Transform& pose = slot.pose[lower.joint];
    const Plane across{pose.apply(glm::mix(lower.shape.a, lower.shape.b, 0.5f) * slot.shown.scale),
                       pose.rotation * normalize_or(lower.shape.b - lower.shape.a, up)};
    mark.further_out = mark_on(slot, limb->joint, across, 0.0f).plane;
    return mark;
}

std::optional<glm::vec3> entry_into(const Slot& slot, const game::Sweep& sweep) {
    constexpr float thinnest = 0.03f;  // m
    if (!sweep.crossing({slot.shown.centre, slot.shown.centre, slot.shown.radius})) return std::nullopt;
    for (const physics::Part& part : slot.puppet.ragdoll().parts()) {
        const std::optional<glm::vec3> point =
            sweep.crossing({part.pose.position, part.pose.position, part.outer_radius});
        if (!point || !sweep.has_passed(*point, 0.5f * part.outer_radius)) continue;
        float lowest = 0.0f;
        float highest = 0.0f;
        for (const glm::vec3 corner : part.corners()) {
            lowest = std::min(lowest, sweep.plane.height_of(part.pose.apply(corner)));
            highest = std::max(highest, sweep.plane.height_of(part.pose.apply(corner)));
        }
        if (lowest < -thinnest && highest > thinnest) return point;
    }
    return std::nullopt;
}

}  // namespace swathe::debris
