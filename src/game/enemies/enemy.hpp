#pragma once

#include <string_view>

#include "crowd/agents.hpp"
#include "game/enemies/stance.hpp"
#include "mesh/baked_poses.hpp"
#include "mesh/character.hpp"

namespace swathe::game {

using EnemyId = crowd::AgentId;

enum class EnemyState : std::uint8_t { spawn, chase, wind_up, strike, stagger, die };
[[nodiscard]] std::string_view name_of(EnemyState state);

// What the rules know of one enemy. Where it is and how it moves are the crowd's columns.
struct Enemy {
    double since = 0.0;   // s on the game's clock at which its clip began
    float health = 0.0f;  // 0 for an id that is not in use
    float scale = 1.0f;
    float speed = 0.0f;       // m/s when it chases
    float phase = 0.0f;       // s added to its looping clips, so that no two keep step
    float left_frame = 0.0f;  // the pose that it was in when its clip began
    EnemyState state = EnemyState::spawn;
    mesh::Motion motion = mesh::Motion::spawn;
    bool blow_struck = false;
    std::uint8_t lost_limbs = 0;   // a bit for each mesh::Limb
    std::uint16_t last_swing = 0;  // the last to have cut it

    [[nodiscard]] static std::uint8_t bit(mesh::Limb limb) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(limb));
    }
    [[nodiscard]] bool has(mesh::Limb limb) const { return (lost_limbs & bit(limb)) == 0; }
    [[nodiscard]] bool crawls() const { return !has(mesh::Limb::left_leg) || !has(mesh::Limb::right_leg); }
};

// What every enemy of one kind shares.
struct Species {
    explicit Species(mesh::Character character);

    mesh::Character body;
    mesh::BakedPoses poses;
    float reach = 0.0f;  // m from its middle to its furthest claw, in any pose

    [[nodiscard]] glm::vec3 middle() const { return up * (0.5f * body.height); }
    [[nodiscard]] float seconds_of(mesh::Motion motion) const {
        return body.model.clips[static_cast<std::size_t>(motion)].seconds;
    }
    [[nodiscard]] Capsule capsule(const mesh::BoneCapsule& bone, const Stance& stance) const;
};
[[nodiscard]] const Species& husks();

}  // namespace swathe::game
