#pragma once

#include "game/enemies/horde.hpp"

namespace swathe::game {

// Where enemies can be put in this tick.
struct Ground {
    const crowd::WalkField& field;
    const physics::World& world;
    Horde& horde;
    glm::vec3 player;  // the feet
    Events& events;
    float yaw = 0.0f;  // degrees, of the player's view
};

// Finds places for new enemies, always on open floor from which the player can be reached.
class Spawner {
public:
    Spawner(const Tuning& tuning, std::uint64_t seed);

    // Anywhere on the level but next to the player. Returns whether a place was found.
    bool scatter(const Ground& ground, bool risen, EnemyKind kind);
    // Picks a spot at a fair distance for a pack: out of sight if it can, and otherwise marked first.
    // Returns whether there was one.
    bool send_pack(const Ground& ground, int count, int wave);
    // Raises the packs that are due, while fewer than `room` live. Returns how many found no place, and must
    // be sent again.
    int step(const Ground& ground, std::size_t room, float seconds);
    void call_off() { packs_.clear(); }

    [[nodiscard]] int waiting() const;
    void hash(Hasher& hasher) const;

private:
    struct Pack {
        glm::vec3 centre;
        float radius;  // m
        float wait;    // s
        int wave, size, left;
        bool hidden;
        int places = 0;  // tried so far
    };

    [[nodiscard]] std::optional<glm::vec3> find_spot(const Ground& ground, int attempt);
    [[nodiscard]] bool raise_one(const Ground& ground, Pack& pack);
    [[nodiscard]] EnemyKind next_kind(const Horde& horde, int wave);

    const Tuning& tuning_;
    Random random_;
    std::vector<Pack> packs_;
    std::array<float, enemy_kinds.size()> owed_{};  // the part of an enemy of each kind
};

}  // namespace swathe::game
