#pragma once

#include "forge/enemies.hpp"
#include "forge/husk.hpp"
#include "forge/model_checks.hpp"
#include "mesh/skinning.hpp"

namespace swathe::forge::enemy_tests {

using mesh::Character;
using mesh::Motion;
using test::Near;

inline std::array<const Character*, 5> kinds() {
    return {&husk(), &leaper(), &caster(), &brute(), &bomber()};
}

template <class Check>
void for_each_kind(const Check& check) {
    for (const Character* body : kinds()) {
        INFO(body->model.name);
        check(*body);
    }
}

inline const mesh::Clip& clip(const Character& body, Motion motion) {
    return body.model.clips.at(static_cast<std::size_t>(motion));
}

inline const mesh::Pose& blow_of(const Character& body, Motion motion = Motion::strike) {
    return clip(body, motion).frames.at(std::lround(body.strike_seconds * ticks_per_second));
}

inline mesh::Mesh posed(const Character& body, const mesh::Pose& frame, std::size_t lod = 0) {
    return mesh::skinned(body.lods[lod], mesh::skinning_pose(body.model.skeleton, frame));
}

inline Bounds bounds_in(const Character& body, const mesh::Pose& frame) {
    return bounds_of(posed(body, frame));
}

inline glm::vec3 position_of(const Character& body, std::string_view joint, const mesh::Pose& frame) {
    return test::placement(body.model, frame, test::joint_named(body.model, joint)).position;
}

}  // namespace swathe::forge::enemy_tests
