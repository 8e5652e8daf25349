#pragma once

#include <string_view>

#include "crowd/agents.hpp"
#include "game/enemies/species.hpp"

namespace swathe::game {

using EnemyId = crowd::AgentId;

enum class EnemyState : std::uint8_t { spawn, chase, wind_up, strike, stagger, die };
[[nodiscard]] constexpr std::string_view name_of(EnemyState state) {
    constexpr std::array<std::string_view, 6> names{"spawn", "chase", "wind_up", "strike", "stagger", "die"};
    return names[static_cast<std::size_t>(state)];
}

// What the rules know of one enemy. Where it is and how it moves are the crowd's columns.
struct Enemy {
    double since = 0.0;   // s on the game's clock at which its clip began
    float health = 0.0f;  // 0 for an id that is not in use
    float scale = 1.0f;
    float speed = 0.0f;       // m/s when it chases
    float phase = 0.0f;       // s added to its looping clips, so that no two keep step
    float left_frame = 0.0f;  // the pose that it was in when its clip began
    float rested_at = 0.0f;   // s on that clock from which it may attack again
    EnemyKind kind = EnemyKind::husk;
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
    [[nodiscard]] bool armoured() const { return kind == EnemyKind::brute || kind == EnemyKind::giant; }
    [[nodiscard]] bool can_stagger() const {
        return !armoured() && state != EnemyState::spawn && state != EnemyState::stagger &&
               state != EnemyState::die;
    }
    // The kind whose attack it makes.
    [[nodiscard]] EnemyKind fights_as() const {
        return crawls() && kind != EnemyKind::bomber ? EnemyKind::husk : kind;
    }
};

}  // namespace swathe::game
