#include "game/giant/hulls.hpp"

#include "forge/giant/frame.hpp"
#include "game/enemies/enemy.hpp"
#include "mesh/joint_matrix.hpp"

namespace swathe::game {
namespace {

Bounds bounds_round(const Capsule& capsule, float margin) {
    return Triangle{capsule.a, capsule.b, capsule.b}.bounds().grown(capsule.radius + margin);
}

}  // namespace

GiantHulls::GiantHulls() : joints_(forge::kin::giant_parts::neck_rotor + 1) {
    for (const auto& [joint, limb, solid] : forge::kin::giant_parts::hulls()) {
        Shell& shell = shells_.emplace_back(Shell{joint, limb});
        for (const forge::Solid::Face& face : solid.faces) {
            const auto corner = [&](std::size_t i) { return solid.points[face.corners[i]].position; };
            for (std::size_t i = 2; i < face.corners.size(); ++i) {
                shell.bind.push_back({corner(0), corner(i - 1), corner(i)});
                shell.posed.push_back({.kind = face.material == forge::kin::giant_parts::grip
                                                   ? movement::SurfaceKind::climbable
                                                   : movement::SurfaceKind::plain});
            }
        }
    }
}

void GiantHulls::pose(const Species& species, const Stance& stance, std::uint8_t lost_limbs) {
    const float between = glm::fract(stance.frame);
    const std::span<const Transform> before = species.poses.pose(std::floor(stance.frame));
    const std::span<const Transform> after = species.poses.pose(std::ceil(stance.frame));
    const std::span<const Transform> left = species.poses.pose(stance.left_frame);
    for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
        const glm::mat4x3 now =
            mesh::matrix_of(before[joint]) * (1.0f - between) + mesh::matrix_of(after[joint]) * between;
        const glm::mat4x3 faded = now * (1.0f - stance.fade) + mesh::matrix_of(left[joint]) * stance.fade;
        joints_[joint] = {stance.turn(faded[0]), stance.turn(faded[1]), stance.turn(faded[2]),
                          stance.place(faded[3])};
    }
    for (Shell& shell : shells_) {
        shell.bounds = {};
        if ((lost_limbs & Enemy::bit(shell.limb)) != 0) continue;
        for (std::size_t i = 0; i < shell.bind.size(); ++i) {
            const auto& [a, b, c] = shell.bind[i];
            const Triangle posed{place(shell.joint, a), place(shell.joint, b), place(shell.joint, c)};
            shell.posed[i].triangle = posed;
            for (const glm::vec3 corner : {posed.a, posed.b, posed.c}) shell.bounds.add(corner);
        }
    }
}

glm::vec3 GiantHulls::unplace(int joint, glm::vec3 point) const {
    return glm::inverse(glm::mat3(joints_[joint])) * (point - joints_[joint][3]);
}

void GiantHulls::for_each_surface(const Bounds& region,
                                  FunctionRef<void(const movement::Surface&)> visit) const {
    for (const Shell& shell : shells_) {
        if (!shell.bounds.overlaps(region)) continue;
        for (const movement::Surface& surface : shell.posed) {
            if (surface.triangle.bounds().overlaps(region)) visit(surface);
        }
    }
}

std::optional<float> GiantHulls::cast(const Ray& ray) const {
    std::optional<float> first;
    for_each_surface(
        bounds_round({ray.origin, ray.at(ray.length)}, 0.0f), [&](const movement::Surface& surface) {
            if (const auto distance =
                    intersect({ray.origin, ray.direction, first.value_or(ray.length)}, surface.triangle))
                first = distance;
        });
    return first;
}

std::optional<GiantHulls::Touch> GiantHulls::nearest(const Capsule& capsule, float within) const {
    const Bounds region = bounds_round(capsule, std::max(within, 0.0f));
    std::optional<Touch> best;
    for (const Shell& shell : shells_) {
        if (!shell.bounds.overlaps(region)) continue;
        for (const movement::Surface& surface : shell.posed) {
            if (!surface.triangle.bounds().overlaps(region)) continue;
            const movement::Contact contact = movement::nearest_contact(capsule, surface.triangle);
            if (contact.gap < (best ? best->gap : within)) best = Touch{contact, shell.joint};
        }
    }
    return best;
}

bool GiantHulls::overlaps(const Capsule& capsule, float depth) const {
    const auto swallows = [&](const Shell& shell) {
        return shell.bounds.contains(capsule.a) &&
               std::ranges::all_of(shell.posed, [&](const movement::Surface& face) {
                   return glm::dot(capsule.a - face.triangle.a, face.triangle.normal()) < 0.0f;
               });
    };
    return std::ranges::any_of(shells_, swallows) || nearest(capsule, -depth);
}

}  // namespace swathe::game
