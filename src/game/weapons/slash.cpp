#include "game/weapons/slash.hpp"

#include "core/time.hpp"

namespace swathe::game {
namespace {

// Of the blade's direction alone, so that a roll of the wrist does not bend its way.
struct BladeTurn {
    glm::vec3 start, across;
    float angle;  // radians

    explicit BladeTurn(const Slash& slash) : start(slash.from.forward()) {
        const glm::vec3 end = slash.to.forward();
        const glm::vec3 aside = end - start * glm::dot(end, start);
        across = normalize_or(aside, slash.from.rotation * -up);
        angle = std::atan2(glm::length(aside), glm::dot(end, start));
    }
    [[nodiscard]] glm::vec3 direction(float share) const {
        return start * std::cos(angle * share) + across * std::sin(angle * share);
    }
    [[nodiscard]] glm::vec3 rate(float share) const {
        return (across * std::cos(angle * share) - start * std::sin(angle * share)) * angle;
    }
};

// The point of a blade that is nearest to a capsule's axis: from where the two lines pass closest, it settles
// on each segment in turn.
glm::vec3 nearest_on_blade(const Ray& blade, const Capsule& capsule) {
    const auto sideways = [&](glm::vec3 v) { return v - blade.direction * glm::dot(v, blade.direction); };
    const glm::vec3 axis = sideways(capsule.b - capsule.a);
    const float along = glm::dot(blade.origin - capsule.a, axis) / std::max(length_squared(axis), 1e-9f);
    const glm::vec3 point = blade.at(blade.length);
    const glm::vec3 first =
        closest_on_segment(glm::mix(capsule.a, capsule.b, saturate(along)), blade.origin, point);
    return closest_on_segment(closest_on_segment(first, capsule.a, capsule.b), blade.origin, point);
}

}  // namespace

Ray Slash::blade(float share) const {
    return {glm::mix(from.position, to.position, share), BladeTurn(*this).direction(share), length};
}

float Slash::longest_way() const {
    return glm::distance(from.position, to.position) + BladeTurn(*this).angle * length;
}

glm::vec3 Slash::motion(float share, float along) const {
    return to.position - from.position + BladeTurn(*this).rate(share) * along;
}

Slash::Touch Slash::touch(float share, float along) const {
    constexpr float thrust_slant = 0.25f;  // the sine of the most that a thrust strays from the blade's line
    constexpr float thrust_drift = 1.5f;   // m/s, likewise
    const Ray edge = blade(share);
    // The hilt itself may be the pivot, and have no way of its own.
    const glm::vec3 way = motion(share, std::max(along, 0.2f * length));
    const glm::vec3 swept = glm::cross(edge.direction, way);
    const bool thrust =
        glm::length(swept) <= std::min(thrust_slant * glm::length(way), thrust_drift * tick_seconds);
    const glm::vec3 flat = normalize_or(glm::cross(edge.direction, to.rotation * up), to.right());
    return {edge.at(along), normalize_or(way, edge.direction), thrust ? flat : normalize_or(swept, flat),
            share};
}

// Conservative advancement: the blade can safely go on by as much as the gap that is left.
std::optional<Slash::Touch> Slash::first_touch(const Capsule& capsule) const {
    constexpr float least_step = 0.01f;  // m
    const BladeTurn turn(*this);
    const float way = std::max(longest_way(), least_step);
    for (float share = 0.0f;;) {
        const glm::vec3 hilt = glm::mix(from.position, to.position, share);
        const glm::vec3 point = nearest_on_blade({hilt, turn.direction(share), length}, capsule);
        const float gap =
            glm::distance(point, closest_on_segment(point, capsule.a, capsule.b)) - capsule.radius;
        if (gap <= 0.0f) return touch(share, glm::distance(hilt, point));
        const bool goes_on = share < 1.0f && gap <= (1.0f - share) * way;
        if (!goes_on) return std::nullopt;
        share = std::min(share + std::max(gap, least_step) / way, 1.0f);
    }
}

Sweep Slash::flattened() const {
    const glm::vec3 normal = touch(1.0f, length).normal;
    const glm::vec3 start = from.forward();
    return {.plane = {to.position, normal},
            .from = normalize_or(start - normal * glm::dot(start, normal), to.forward()),
            .to = to.forward(),
            .reach = length,
            .lane_start = lane_start,
            .swing = swing,
            .last_hilt = from.position};
}

}  // namespace swathe::game
