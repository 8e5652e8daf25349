#pragma once

#include "crowd/crowd.hpp"
#include "game/civilians/danger.hpp"
#include "game/civilians/throng.hpp"

namespace swathe::game::townsfolk {

inline constexpr float other_storey = 1.6f;  // m above or below at which a body is in nobody's way

// All that a person can see during one tick. None of it changes meanwhile.
struct Street {
    const CivilianTuning& tuning;
    const Walkway& walkway;
    const Throng& throng;
    const Danger& danger;
    const crowd::Crowd& enemies;
    Body player;
    float enemy_radius;  // m
    float seconds;       // of this tick
    std::size_t tick;
};

// Takes one person through a tick, and returns its radius. Any number of people may be taken at once.
float live(People& people, std::size_t index, const Street& street);

// Every few ticks: whether to walk, wait or flee, and which way to step. It may ask for a new way.
void decide(const Person& person, float seconds, const Street& street);
// Bends the velocity that a person wants round those that it would run into, and notes who is beside it.
[[nodiscard]] glm::vec3 avoid(const Person& person, glm::vec3 wanted, bool enemies_near,
                              const Street& street);

}  // namespace swathe::game::townsfolk
