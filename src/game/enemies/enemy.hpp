#pragma once

#include <string_view>

#include "crowd/agents.hpp"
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
};

// A body at one moment.
struct Stance {
    glm::vec3 position{0.0f};
    glm::vec3 heading{0.0f, 0.0f, 1.0f};
    float scale = 1.0f;
    float seconds = 0.0f;     // since its clip began
    float frame = 0.0f;       // of the baked poses
    float left_frame = 0.0f;  // the pose that it is fading out of
    float fade = 0.0f;        // how much of that pose is left

    // Models face +Z.
    [[nodiscard]] glm::vec3 turn(glm::vec3 v) const {
        return {v.x * heading.z + v.z * heading.x, v.y, v.z * heading.z - v.x * heading.x};
    }
    [[nodiscard]] glm::vec3 place(glm::vec3 point) const { return position + turn(point * scale); }
};

// What every enemy of one kind shares.
struct Species {
    std::string_view name;
    const mesh::Character& body;
    mesh::BakedPoses poses;

    [[nodiscard]] float seconds_of(mesh::Motion motion) const {
        return body.model.clips[static_cast<std::size_t>(motion)].seconds;
    }
    [[nodiscard]] Capsule capsule(const mesh::BoneCapsule& bone, const Stance& stance) const;
};
[[nodiscard]] const Species& husks();

}  // namespace swathe::game
