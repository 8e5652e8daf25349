#pragma once

#include <vector>

#include "game/command.hpp"

namespace swathe::game {

class Game;

// How the bot fights the giant: it runs round behind, jumps for the yellow plates, climbs the back, and cuts
// the arms, a leg and the neck. It hops over ground waves, and crouches through a shake.
class GiantTactics {
public:
    GiantTactics() { route_.reserve(1024); }

    // Gives nothing while there is no giant. `wobble` is the error in its aim, in degrees.
    [[nodiscard]] std::optional<Command> decide(const Game& game, glm::vec2 wobble = glm::vec2(0.0f));
    // From the eye to what it last looked at.
    [[nodiscard]] glm::vec3 sight() const { return sight_; }

private:
    struct Plan {
        glm::vec3 go{0.0f};  // of length 1 for full speed
        glm::vec3 look{0.0f};
        bool jump = false, crouch = false, slash = false;
    };

    [[nodiscard]] Plan approach(const Game& game);
    [[nodiscard]] static Plan ascend(const Game& game);
    static void evade(const Game& game, Plan& plan);

    std::vector<glm::vec3> route_;
    glm::vec3 sight_{0.0f};
    bool jumped_ = false;  // on the last tick, so that the key must come up
};

}  // namespace swathe::game
