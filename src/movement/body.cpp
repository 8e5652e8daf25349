#include "movement/body.hpp"

#include <span>

namespace swathe::movement {
namespace {

constexpr float negligible = 1e-5f;  // m

glm::vec3 along(glm::vec3 motion, glm::vec3 normal) {
    return motion - normal * std::min(glm::dot(motion, normal), 0.0f);
}

Footing footing_on(const SweepHit& hit) {
    return {hit.normal, hit.point, hit.surface.velocity, hit.surface.kind};
}

}  // namespace

glm::vec3 Obstacles::clip(glm::vec3 motion) const {
    const std::span normals(normals_.data(), count_);
    // Pushing at a steep slope must not lift the body, or any cliff could be climbed.
    for (const glm::vec3 normal : normals) {
        if (normal.y > 0.0f) motion = along(motion, normalize_or(horizontal(normal), glm::vec3(0.0f)));
    }
    const auto is_free = [normals](glm::vec3 candidate) {
        return std::ranges::all_of(normals,
                                   [&](glm::vec3 n) { return glm::dot(candidate, n) > -negligible; });
    };
    if (is_free(motion)) return motion;
    for (const glm::vec3 normal : normals) {
        if (is_free(along(motion, normal))) return along(motion, normal);
    }
    for (std::size_t i = 0; i < normals.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const glm::vec3 crease = normalize_or(glm::cross(normals[i], normals[j]), glm::vec3(0.0f));
            const glm::vec3 candidate = crease * glm::dot(motion, crease);
            if (crease != glm::vec3(0.0f) && is_free(candidate)) return candidate;
        }
    }
    return glm::vec3(0.0f);
}

Body::Body(const MoveTuning& tuning, const TriangleSource& world, bool crouched)
    : tuning_(tuning),
      world_(world),
      height_(crouched ? tuning.crouch_height : tuning.height),
      least_floor_normal_(std::cos(radians(tuning.steepest_slope))) {}

Capsule Body::capsule(glm::vec3 feet) const {
    return {feet + up * tuning_.radius, feet + up * (height_ - tuning_.radius), tuning_.radius};
}

// In short paces, since one step up cannot take the several stairs that a dash covers in a tick.
Travel Body::walk(glm::vec3 feet, const Footing& footing, glm::vec3 motion, float sink) const {
    constexpr float longest_pace = 0.25f;  // m
    const int paces = 1 + static_cast<int>(glm::length(motion) / longest_pace);
    motion /= static_cast<float>(paces);
    Travel travel = pace(feet, footing, motion, sink);
    for (int done = 1; done < paces; ++done) {
        if (travel.footing) {
            travel = pace(travel.feet, *travel.footing, motion, 0.0f);
        } else {
            travel = glide(travel.feet, motion);
        }
    }
    return travel;
}

Travel Body::pace(glm::vec3 feet, const Footing& footing, glm::vec3 motion, float sink) const {
    Travel level = follow_floor(feet, footing, motion);
    const float climbed = std::max(level.feet.y - feet.y, 0.0f);
    // Deep enough to find the steepest walkable descent, even just after a crest.
    const float descent = glm::length(motion) * std::tan(radians(tuning_.steepest_slope));
    settle(level, std::max(tuning_.step_height, descent) + climbed + sink, motion);
    if (level.obstacles.empty()) return level;

    const Travel stepped = step_up(feet, motion);
    const bool low_enough =
        stepped.footing &&
        stepped.footing->point.y <= footing.point.y + climbed + tuning_.step_height + contact_slop;
    const float gain = glm::dot(stepped.feet - level.feet, normalize_or(motion, glm::vec3(0.0f)));
    return low_enough && gain > contact_slop ? stepped : level;
}

Travel Body::fly(glm::vec3 feet, glm::vec3 motion) const {
    Travel travel = glide(feet, motion);
    if (travel.footing) {
        // Finish the tick on foot, so that a landing costs no ground and slides down no slope.
        const float done = glm::length(horizontal(travel.feet - feet));
        const glm::vec3 rest = move_toward(travel.obstacles.clip(horizontal(motion)), glm::vec3(0.0f), done);
        return walk(travel.feet, *travel.footing, horizontal(rest), 0.0f);
    }
    if (motion.y < 0.0f) settle(travel, 2.0f * contact_slop, motion);
    return travel;
}

glm::vec3 Body::approach(glm::vec3 feet, glm::vec3 motion) const {
    const auto hit = cast(feet, motion);
    return feet + motion * (hit ? hit->fraction : 1.0f);
}

std::optional<SweepHit> Body::probe(const Ray& ray) const {
    const Bounds region = Triangle{ray.origin, ray.origin, ray.at(ray.length)}.bounds().grown(contact_slop);
    const Ray local{glm::vec3(0.0f), ray.direction, ray.length};
    std::optional<SweepHit> first;
    world_.for_each_surface(region, [&](const Surface& surface) {
        const auto distance = intersect(local, surface.triangle.moved(-ray.origin));
        if (!distance || (first && *distance >= first->fraction * ray.length)) return;
        const glm::vec3 normal = surface.triangle.normal();
        first = SweepHit{*distance / ray.length, glm::dot(normal, ray.direction) < 0.0f ? normal : -normal,
                         ray.at(*distance), surface};
    });
    return first;
}

std::optional<SweepHit> Body::floor_under(glm::vec3 feet) const {
    const auto hit = probe({feet + up * tuning_.radius, -up, tuning_.radius + tuning_.step_height});
    return hit && walkable(hit->normal) ? hit : std::nullopt;
}

// Stops at the first floor.
Travel Body::glide(glm::vec3 feet, glm::vec3 motion) const {
    Travel travel{.feet = feet};
    for (int bump = 0; bump < Obstacles::capacity && length_squared(motion) > square(negligible); ++bump) {
        const auto hit = cast(travel.feet, motion);
        travel.feet += motion * (hit ? hit->fraction : 1.0f);
        if (!hit) break;
        if (walkable(hit->normal)) {
            travel.footing = footing_on(*hit);
            break;
        }
        travel.obstacles.add(hit->normal);
        motion = travel.obstacles.clip(motion * (1.0f - hit->fraction));
    }
    return travel;
}

Travel Body::follow_floor(glm::vec3 feet, Footing footing, glm::vec3 motion) const {
    Travel travel{.feet = feet};
    for (int bump = 0; bump < Obstacles::capacity && length_squared(motion) > square(negligible); ++bump) {
        const glm::vec3 sloped = motion + up * footing.rise(motion);
        const auto hit = cast(travel.feet, sloped);
        travel.feet += sloped * (hit ? hit->fraction : 1.0f);
        if (!hit) break;
        motion *= 1.0f - hit->fraction;
        if (walkable(hit->normal)) {
            footing.normal = hit->normal;
            continue;
        }
        // The obstacle as a plan shows it: the line along which it meets the floor.
        const glm::vec3 outline = hit->normal - footing.normal * (hit->normal.y / footing.normal.y);
        travel.obstacles.add(normalize_or(horizontal(outline), -glm::normalize(motion)));
        motion = travel.obstacles.clip(motion);
    }
    return travel;
}

Travel Body::step_up(glm::vec3 feet, glm::vec3 motion) const {
    const auto ceiling = cast(feet, up * tuning_.step_height);
    const float lift = tuning_.step_height * (ceiling ? ceiling->fraction : 1.0f);
    Travel travel = follow_floor(feet + up * lift, Footing{}, motion);
    settle(travel, lift + 2.0f * contact_slop, motion);
    return travel;
}

// Lowers the body onto ground within `depth`, if there is any.
void Body::settle(Travel& travel, float depth, glm::vec3 motion) const {
    constexpr float least_perch_normal = 0.1f;
    constexpr float wedge_probe = 0.05f;  // m

    const glm::vec3 down = -up * (depth + contact_slop);
    const auto hit = cast(travel.feet, down);
    if (!hit) return;
    const glm::vec3 feet = travel.feet + down * hit->fraction;
    Footing footing = footing_on(*hit);
    if (!walkable(hit->normal)) {
        // The lip of a step holds a body that is not leaving it, and so does the pinch between two slopes.
        // One that is leaving it for the next stair down stays on its feet too.
        const bool perched = walkable(hit->surface.triangle.normal() *
                                      std::copysign(1.0f, hit->surface.triangle.normal().y)) &&
                             hit->normal.y > least_perch_normal &&
                             (glm::dot(horizontal(motion), hit->normal) <= 0.0f || floor_under(feet));
        if (!perched && glide(feet, -up * wedge_probe).feet.y < feet.y - 0.1f * wedge_probe) return;
        footing.normal = up;
    }
    travel.feet = feet;
    travel.footing = footing;
}

}  // namespace swathe::movement
