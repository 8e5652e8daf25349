#pragma once

#include "core/random.hpp"
#include "game/enemies/enemy.hpp"
#include "game/input/habit.hpp"
#include "game/input/intent.hpp"

namespace swathe::game {

class Game;

// Chooses the bot's target, weapon, place and moves. Mixing, it takes whatever is freshest that suits the
// moment: it backs off with a gun, and dives in with the blade when it is hurt or hemmed in.
class BotMind {
public:
    BotMind(std::uint64_t seed, Habit habit);

    [[nodiscard]] Intent think(const Game& game);

private:
    struct Sighting {
        float distance;  // m, less for one that matters more
        EnemyId id;
    };

    void look_around(const Game& game);
    [[nodiscard]] std::optional<glm::vec3> find_a_mark(const Game& game) const;
    void choose_weapon(const Game& game);
    [[nodiscard]] float worth_of(const Game& game, WeaponKind weapon) const;
    void choose_goal(const Game& game);
    [[nodiscard]] glm::vec3 thickest_place(const Game& game);
    void weigh_an_escape(const Game& game);
    void choose_stunt(const Game& game);
    [[nodiscard]] bool slash_the_fullest_lane(const Game& game, glm::vec3 ahead);
    [[nodiscard]] bool dodge(const Game& game);
    [[nodiscard]] bool dash_if_clear(const Game& game, glm::vec3 way);

    Habit habit_;
    Random random_;
    Intent intent_;
    std::vector<Sighting> sightings_;  // nearest first, seen or not
    std::optional<EnemyId> target_;
    std::optional<glm::vec3> nearest_;  // the feet of the first sighting
    std::vector<glm::vec3> trial_;
    std::optional<glm::vec3> escape_, camp_;
    float escape_danger_ = 0.0f;
    std::int64_t next_stunt_ = 0;  // tick
};

}  // namespace swathe::game
