#include "movement/sweep.hpp"

#include "movement/contact.hpp"

namespace swathe::movement {
namespace {

constexpr float gap_tolerance = 2e-5f;    // m
constexpr float fastest_surface = 60.0f;  // m/s; how far shove() looks

Capsule moved(const Capsule& capsule, glm::vec3 by) {
    return {capsule.a + by, capsule.b + by, capsule.radius};
}

Bounds swept_bounds(const Capsule& capsule, glm::vec3 motion) {
    Bounds bounds;
    for (const glm::vec3 end : {capsule.a, capsule.b, capsule.a + motion, capsule.b + motion})
        bounds.add(end);
    return bounds.grown(capsule.radius);
}

struct Approach {
    float fraction;
    Contact contact;
};

// The gap between two convex shapes is a convex function of the distance moved, so Newton's method
// closes on `gap` from the safe side: in one step for a face, in a few for an edge or a corner.
std::optional<Approach> approach(const Capsule& capsule, glm::vec3 motion, const Triangle& triangle,
                                 Approach now, float gap) {
    for (int step = 0; step < 24 && now.contact.gap > gap + gap_tolerance; ++step) {
        const float closing = -glm::dot(motion, now.contact.normal);
        if (closing * (1.0f - now.fraction) <= now.contact.gap - gap) return std::nullopt;
        now.fraction += (now.contact.gap - gap) / closing;
        now.contact = nearest_contact(moved(capsule, motion * now.fraction), triangle);
    }
    return now;
}

}  // namespace

std::optional<SweepHit> sweep(const Capsule& capsule, glm::vec3 motion, const Surface& surface) {
    // Near the origin, floats resolve the tolerances however far out the capsule is.
    const Capsule local = moved(capsule, -capsule.a);
    const Triangle triangle = surface.triangle.moved(-capsule.a);

    const auto touch = approach(local, motion, triangle, {0.0f, nearest_contact(local, triangle)}, 0.0f);
    if (!touch) return std::nullopt;
    const float too_deep = std::min(-contact_slop, touch->contact.gap - 0.1f * contact_slop);
    if (!approach(local, motion, triangle, *touch, too_deep)) return std::nullopt;
    return SweepHit{touch->fraction, touch->contact.normal, touch->contact.point + capsule.a, surface};
}

std::optional<SweepHit> sweep(const Capsule& capsule, glm::vec3 motion, const TriangleSource& world) {
    const Bounds region = swept_bounds(capsule, motion);
    const float tie = 10.0f * gap_tolerance / std::max(glm::length(motion), gap_tolerance);
    // Of hits at one place, the most head-on says the most: the floor, not the wall that stands on it.
    const auto precedes = [&](const SweepHit& a, const SweepHit& b) {
        if (std::abs(a.fraction - b.fraction) > tie) return a.fraction < b.fraction;
        const float lead = glm::dot(b.normal - a.normal, motion);
        if (std::abs(lead) > gap_tolerance) return lead > 0.0f;
        return glm::dot(b.surface.triangle.normal() - a.surface.triangle.normal(), motion) > 0.0f;
    };

    std::optional<SweepHit> first;
    world.for_each_surface(region, [&](const Surface& surface) {
        if (!region.overlaps(surface.triangle.bounds())) return;
        const auto hit = sweep(capsule, motion, surface);
        if (hit && (!first || precedes(*hit, *first))) first = hit;
    });
    return first;
}

glm::vec3 shove(const Capsule& capsule, float seconds, const TriangleSource& world) {
    glm::vec3 furthest{0.0f};
    const Bounds region = swept_bounds(capsule, glm::vec3(0.0f)).grown(fastest_surface * seconds);
    world.for_each_surface(region, [&](const Surface& surface) {
        const glm::vec3 travel = surface.velocity * seconds;
        if (travel == glm::vec3(0.0f)) return;
        // Seen from the surface, it is the capsule that moved, the other way.
        const auto hit = sweep(moved(capsule, travel), -travel, surface);
        if (!hit) return;
        const glm::vec3 push = travel * (1.0f - hit->fraction);
        if (length_squared(push) > length_squared(furthest)) furthest = push;
    });
    return furthest;
}

glm::vec3 escape(const Capsule& capsule, const TriangleSource& world) {
    // Clearing the last of the slop would make a capsule that leans on a wall tremble.
    constexpr float resting_gap = -0.5f * contact_slop;
    glm::vec3 offset{0.0f};
    for (int pass = 0; pass < 4; ++pass) {
        const Capsule placed = moved(capsule, offset);
        const Bounds region = swept_bounds(placed, glm::vec3(0.0f));
        Contact deepest;
        world.for_each_surface(region, [&](const Surface& surface) {
            if (!region.overlaps(surface.triangle.bounds())) return;
            const Contact contact = nearest_contact(placed, surface.triangle);
            if (contact.gap < deepest.gap) deepest = contact;
        });
        if (deepest.gap > resting_gap - gap_tolerance) break;
        offset += deepest.normal * (resting_gap - deepest.gap);
    }
    return offset;
}

}  // namespace swathe::movement
