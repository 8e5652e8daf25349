#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/math.hpp"

// What happened in a tick. Each event is self-contained, since its subject may be gone by now.
// Presentation reads them and never writes back. Positions are in metres; directions have unit length.
namespace swathe::game {

struct Jumped {
    glm::vec3 position;
    bool in_air;
};
struct Landed {
    glm::vec3 position;
    float impact_speed;  // m/s
};
struct Footstep {
    glm::vec3 position;
    bool left_foot;
};
struct Shot {
    glm::vec3 from, to;  // `to` is where the bullet stopped
    int ammo;            // rounds left
};
struct ReloadStarted {
    float seconds;
};
struct ReloadFinished {
    int ammo;
};
struct SurfaceHit {
    glm::vec3 position, normal;
};
struct EnemyHit {
    glm::vec3 position, direction;
    bool head, fatal;
};
struct EnemySpawned {
    glm::vec3 position;
};
struct EnemyWoundUp {
    glm::vec3 position;
};
struct EnemyStruck {
    glm::vec3 position;
    bool landed;
};
struct EnemyKilled {
    glm::vec3 position, heading, velocity;
    glm::vec3 blow;  // the way that the killing blow travelled; zero for a straggler that burned out
    float scale;
    float frame;  // of the baked poses
    bool by_player;
};
struct PlayerHurt {
    glm::vec3 from;
    float damage, health;
};
struct PlayerHealed {
    float health;
};
struct PlayerDied {};
struct ScoreChanged {
    std::int64_t score;
};
struct WaveStarted {
    int wave, enemies;
};
struct WaveCleared {
    int wave;
};
struct BlocksSinking {
    float seconds;
};
struct BlocksRising {
    float seconds;
};
struct BlocksSettled {};

using Event =
    std::variant<Jumped, Landed, Footstep, Shot, ReloadStarted, ReloadFinished, SurfaceHit, EnemyHit,
                 EnemySpawned, EnemyWoundUp, EnemyStruck, EnemyKilled, PlayerHurt, PlayerHealed, PlayerDied,
                 ScoreChanged, WaveStarted, WaveCleared, BlocksSinking, BlocksRising, BlocksSettled>;
using Events = std::vector<Event>;

}  // namespace swathe::game
