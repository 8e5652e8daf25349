#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/events.hpp"

namespace swathe::game {
class Game;
class Horde;
}  // namespace swathe::game

namespace swathe::view {

// A circle on the ground. data/shaders/zones.glsl, whose Zone this must match, works out the rest from its
// age.
struct Zone {
    // A blow fills as its time runs out, a landing closes in, a spawn shines upward, and a shock spreads.
    enum class Kind : std::uint32_t { blow, landing, spawn, shock };  // NOLINT(performance-enum-size)
    static constexpr std::uint32_t nobody = ~0U;

    glm::vec3 centre{0.0f};
    float radius = 0.0f;                // m
    float born = 0.0f, seconds = 0.0f;  // s
    Kind kind = Kind::blow;
    std::uint32_t owner = nobody;  // the enemy whose attack it ends with
    // A bit for each 32nd of a turn, from +x toward +z: whether its rim has ground under it there.
    alignas(16) std::uint32_t grounded = ~0U;
};

// A ball of fire: a bolt, or the charge that will become one. It must match data/shaders/orbs.glsl.
struct Orb {
    glm::vec3 position{0.0f};
    float radius = 0.0f;    // m
    glm::vec3 moved{0.0f};  // m, in the last tick
    float charge = 1.0f;    // from 0 to 1, when it is let go
    glm::vec3 tail{0.0f};   // m to the end of its trail
    float quirk = 0.0f;     // from 0 to 1, and the same all its life

    [[nodiscard]] glm::vec3 at(float lag) const { return position - moved * lag; }
};

// What is about to hurt the player, and where. Unlike a particle, each lasts just as long as its cause.
class Threats {
public:
    static constexpr std::size_t most_zones = 32;

    Threats();

    // Call after every tick, with its events.
    void follow(const game::Game& game, std::span<const game::Event> events);

    [[nodiscard]] std::span<const Zone> zones() const { return zones_; }
    [[nodiscard]] std::span<const Orb> orbs() const { return orbs_; }

private:
    void read(const game::Event& event, const game::Game& game);
    void warn(const game::EnemyWoundUp& wound_up, const game::Game& game);
    void warn(const game::FuseLit& fuse, const game::Game& game);
    void add(Zone zone, const game::Game& game);
    void gather_orbs(const game::Game& game);

    std::vector<Zone> zones_;
    std::vector<Orb> orbs_;
};

}  // namespace swathe::view
