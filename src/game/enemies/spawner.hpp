#pragma once

#include "game/enemies/horde.hpp"

namespace swathe::game {

// Where enemies can be put in this tick.
struct Ground {
    const crowd::WalkField& field;
    Horde& horde;
    glm::vec3 player;
    Events& events;
};

// Finds places for new enemies, always on open floor from which the player can be reached.
class Spawner {
public:
    Spawner(const WaveTuning& tuning, std::uint64_t seed) : tuning_(tuning), random_(seed, "spawns") {}

    // Anywhere on the level but next to the player. Returns whether a place was found.
    bool scatter(const Ground& ground, bool risen);
    // Picks a spot, at a fair distance, for a pack to rise around.
    void begin_pack(const Ground& ground);
    bool add_to_pack(const Ground& ground);

private:
    const WaveTuning& tuning_;
    Random random_;
    glm::vec3 pack_centre_{0.0f};
    int pack_places_ = 0;
};

}  // namespace swathe::game
