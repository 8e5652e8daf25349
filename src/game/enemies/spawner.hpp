#pragma once

#include "game/enemies/streets.hpp"

namespace swathe::game {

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
    int recall_the_far(const Ground& ground, float seconds) {
        return streets_.recall_the_far(ground, seconds);
    }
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
        int places = 0;                 // tried so far
        std::optional<float> metres{};  // of its way to the player, if it lines a street
    };

    [[nodiscard]] std::optional<glm::vec3> find_spot(const Ground& ground, int attempt);
    [[nodiscard]] bool place_in_the_open(const Ground& ground, Pack& pack);
    [[nodiscard]] bool place_in_a_street(const Ground& ground, Pack& pack);
    [[nodiscard]] static bool has_a_place_for_one(const Ground& ground, const Pack& pack, crowd::CellId cell);
    [[nodiscard]] bool raise_one(const Ground& ground, Pack& pack);
    [[nodiscard]] EnemyKind next_kind(const Horde& horde, int wave);

    const Tuning& tuning_;
    Random random_;
    Streets streets_;
    std::vector<Pack> packs_;
    std::array<float, enemy_kinds.size()> owed_{};  // the part of an enemy of each kind
};

}  // namespace swathe::game
