#include "game/enemies/enemy.hpp"

#include "forge/husk.hpp"

namespace swathe::game {

std::string_view name_of(EnemyState state) {
    constexpr std::array<std::string_view, 6> names{"spawn", "chase", "wind_up", "strike", "stagger", "die"};
    return names[static_cast<std::size_t>(state)];
}

Species::Species(mesh::Character character) : body(std::move(character)), poses(body.model) {
    for (std::size_t first = 0; first < poses.table().size(); first += poses.joint_count()) {
        for (const mesh::BoneCapsule& bone : body.capsules) {
            for (const glm::vec3 end : {bone.shape.a, bone.shape.b}) {
                const glm::vec3 posed = poses.table()[first + bone.joint].apply(end);
                // What is still under the floor cannot be hit.
                if (posed.y > 0.0f)
                    reach = std::max(reach, glm::distance(posed, middle()) + bone.shape.radius);
            }
        }
    }
}

Capsule Species::capsule(const mesh::BoneCapsule& bone, const Stance& stance) const {
    const auto posed = [&](glm::vec3 point) {
        const glm::vec3 now = poses.pose(stance.frame)[bone.joint].apply(point);
        if (stance.fade == 0.0f) return stance.place(now);
        return stance.place(
            glm::mix(now, poses.pose(stance.left_frame)[bone.joint].apply(point), stance.fade));
    };
    return {posed(bone.shape.a), posed(bone.shape.b), bone.shape.radius * stance.scale};
}

const Species& husks() {
    static const Species species(forge::husk());
    return species;
}

}  // namespace swathe::game
