#pragma once

#include <array>

#include "forge/blade.hpp"
#include "forge/ray_gun.hpp"
#include "forge/rifle.hpp"
#include "game/weapons/kind.hpp"

namespace swathe::view {

// The model of each weapon, in the order of game::WeaponKind.
inline constexpr std::array held_models{&forge::rifle, &forge::ray_gun, &forge::blade};

[[nodiscard]] inline const forge::HeldWeapon& model_of(game::WeaponKind kind) {
    return held_models.at(static_cast<std::size_t>(kind))();
}

// A held weapon has a narrower field of view than the world. A point of it, times this, is the point of the
// eye's space that it seems to be at.
[[nodiscard]] inline glm::vec3 apparent_stretch(float field_of_view) {
    const float wider =
        std::tan(radians(0.5f * field_of_view)) / std::tan(radians(0.5f * forge::held_field_of_view));
    return {wider, wider, 1.0f};
}

// Where a clip has got to.
struct Playhead {
    forge::HandMotion motion = forge::HandMotion::idle;
    float seconds = 0.0f;
};

using HeldJoints = std::array<Transform, 16>;

// The skinning pose of one clip with a share `fade` of another, all moved by `offset`.
[[nodiscard]] HeldJoints skin(const forge::HeldWeapon& weapon, Playhead playing, Playhead leaving, float fade,
                              const Transform& offset);

}  // namespace swathe::view
