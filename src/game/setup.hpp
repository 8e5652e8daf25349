#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/math.hpp"
#include "game/difficulty.hpp"
#include "game/tuning.hpp"
#include "game/upgrades/upgrade.hpp"

namespace swathe::level {
struct Stage;
}

namespace swathe::game {

struct Species;

// With the commands, this decides the whole of a run.
struct Setup {
    std::uint64_t seed = 1;
    std::optional<int> horde;       // that many husks for ever, in place of waves
    std::optional<int> arena_size;  // blocks; without it, the arena widens to suit the enemies
    std::optional<glm::vec3> start;
    bool invulnerable = false;
    std::shared_ptr<const level::Stage> stage;      // null for the arena
    std::shared_ptr<const Species> enemy;           // null for the husk
    Tuning tuning = default_tuning();               // as it was given; Game::tuning() is what holds in play
    std::vector<EnemyKind> kinds{EnemyKind::husk};  // that a `horde` is made of, in turn
    int first_wave = 1;
    std::optional<int> civilians;  // without it, as many as suit the level's destinations
    Difficulty difficulty = Difficulty::normal;
    std::vector<Upgrade> upgrades;  // that the player starts with, once for each rank
    bool vr = false;                // a blade in one hand and a gun in the other, against waves to suit

    // A stage with checkpoints is run against the clock, and has no waves.
    [[nodiscard]] bool is_a_race() const;
};

}  // namespace swathe::game
