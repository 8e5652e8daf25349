#pragma once

#include "forge/held_weapon.hpp"
#include "forge/model_checks.hpp"

namespace swathe::test {

// Where a joint is on the gun, that far into its reload or its recovery.
inline glm::vec3 reloading(const forge::HeldWeapon& gun, std::string_view joint, float seconds) {
    const mesh::Pose& frame =
        gun.clip(forge::HandMotion::reload).frames.at(std::lround(seconds * ticks_per_second));
    return frame.front().inverse().apply(placement(gun.model, frame, joint_named(gun.model, joint)).position);
}

inline float reload_travel(const forge::HeldWeapon& gun, std::string_view joint, float seconds) {
    return glm::distance(reloading(gun, joint, seconds), reloading(gun, joint, 0.0f));
}

}  // namespace swathe::test
