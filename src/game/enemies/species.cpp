#include "game/enemies/species.hpp"

#include "forge/enemies.hpp"
#include "forge/giant.hpp"
#include "forge/husk.hpp"

namespace swathe::game {
namespace {

template <const mesh::Character& (*forged)()>
const Species& made_once() {
    static const Species species(forged());
    return species;
}

}  // namespace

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

const Species& built_in(EnemyKind kind) {
    constexpr std::array makers{made_once<forge::husk>,  made_once<forge::leaper>, made_once<forge::caster>,
                                made_once<forge::brute>, made_once<forge::bomber>, made_once<forge::giant>};
    return makers[index_of(kind)]();
}

Roster::Roster(const Species& husk, std::span<const EnemyKind> others) {
    for (const EnemyKind kind : enemy_kinds) {
        if (kind != EnemyKind::husk && std::ranges::count(others, kind) == 0) continue;
        species_[index_of(kind)] = kind == EnemyKind::husk ? &husk : &built_in(kind);
        kinds_[count_++] = kind;
    }
}

}  // namespace swathe::game
