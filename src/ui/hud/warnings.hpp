#pragma once

#include "game/enemies/bolts.hpp"
#include "view/draw_list.hpp"

namespace swathe::ui {

// From feet to feet, which is near enough from eye to head.
[[nodiscard]] view::Bearing bearing_from(glm::vec3 player, glm::vec3 position, float fade_in_view);

// Pointers round the sights, toward what is about to hurt the player and what just has. Each kind has a shape
// of its own, and fades once the player is looking at it. Times are on the game's clock.
class Warnings {
public:
    // The first six are the wind-ups, in the order of game::EnemyKind.
    enum class Sign : std::uint8_t { husk, leaper, caster, brute, bomber, giant, spawn, blow };

    Warnings();

    // Call first in every tick. Returns whether any pointer was showing, and so must be laid out again.
    bool follow(glm::vec3 player, float now);
    bool take(const game::SpawnWarned& warning, float now);
    bool take(const game::EnemyWoundUp& threat, float now);
    bool take(const game::FuseLit& fuse, float now);
    bool take(const game::PlayerHurt& hurt, float now);
    // Keeps those that will pass close. Returns whether there are any.
    bool watch(std::span<const game::Bolt> bolts);
    void paint(view::DrawList& list) const;

private:
    struct Warning {
        Sign sign;
        glm::vec3 position;
        float born, life;
    };
    struct Incoming {
        glm::vec3 position;
        float seconds;  // until it is nearest
    };

    bool add(Sign sign, glm::vec3 position, float born, float seconds);

    glm::vec3 player_{0.0f};
    std::vector<Warning> warnings_;
    std::vector<Incoming> incoming_;
};

}  // namespace swathe::ui
