#pragma once

#include "core/random.hpp"
#include "game/command.hpp"
#include "game/enemies/enemy.hpp"
#include "game/weapons/kind.hpp"

namespace swathe::game {

class Game;

// Plays as a person would, through commands alone: it backs away along routes with few enemies on them,
// shoots the nearest that it can see, blasts crowds, draws the blade on those that get close, and reloads in
// the lulls.
class Bot {
public:
    explicit Bot(std::uint64_t seed);

    [[nodiscard]] Command decide(const Game& game);

private:
    struct Sighting {
        float distance;
        EnemyId id;
    };

    void look_around(const Game& game);
    void plan(const Game& game);
    void flee(const Game& game);
    void aim_and_fire(const Game& game, Command& command) const;
    [[nodiscard]] WeaponKind choose_weapon(const Game& game) const;
    void follow_route(const Game& game, Command& command);

    Random random_;
    std::vector<Sighting> sightings_;  // nearest first, seen or not
    std::optional<EnemyId> target_;
    std::vector<glm::vec3> route_, trial_;
    std::size_t next_corner_ = 0;
    glm::vec3 going_{0.0f};
};

}  // namespace swathe::game
