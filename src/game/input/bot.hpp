#pragma once

#include "game/command.hpp"
#include "game/giant/tactics.hpp"
#include "game/input/bot_arms.hpp"
#include "game/input/bot_mind.hpp"

namespace swathe::game {

// Plays as a person would, through commands alone, and with a person's limits: its hands and legs act on what
// its mind chose a reaction time ago, and its aim wanders.
class Bot {
public:
    explicit Bot(std::uint64_t seed, Habit habit = Habit::mixed);

    // Call it once for each tick.
    [[nodiscard]] Command decide(const Game& game);

private:
    [[nodiscard]] glm::vec2 wobble(const Game& game) const;
    void aim_and_fire(const Game& game, const Intent& intent, Command& command) const;
    void use_both_hands(const Game& game, const Intent& intent, Command& command);
    void slash_the_giant(const Game& game, Command& command);
    void follow_route(const Game& game, const Intent& intent);
    void move(const Game& game, const Intent& intent, Command& command);

    BotMind mind_;
    BotArms arms_;
    GiantTactics giant_tactics_;
    std::array<Intent, 64> intents_;  // of the last ticks; more than the longest reaction time
    float phase_;                     // s, of the wobble
    std::optional<glm::vec3> goal_;
    std::vector<glm::vec3> route_;
    std::size_t next_corner_ = 0;
    glm::vec3 going_{0.0f};
    Stunt stunt_ = Stunt::none;
    glm::vec3 dash_way_{0.0f};
    int stunt_ticks_ = 0;  // since it began
};

}  // namespace swathe::game
