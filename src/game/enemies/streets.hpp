#pragma once

#include "game/enemies/ground.hpp"

namespace swathe::game {

// The rules for a level with walls, where distance is that of the way round them: where a pack should come
// from, and who has been left so far behind that they should come again.
class Streets {
public:
    struct Spot {
        glm::vec3 feet;
        float metres;  // of the way to the player
        bool hidden;
    };

    explicit Streets(const WaveTuning& tuning) : tuning_(tuning) {}

    // The best of some spots: a few seconds' run away, round a corner, and not where the last packs came
    // from.
    [[nodiscard]] std::optional<Spot> choose_spot(const Ground& ground, Random& random);
    // Takes those who are far off and out of sight out of the horde. Returns how many.
    int recall_the_far(const Ground& ground, float seconds);
    void hash(Hasher& hasher) const;

private:
    [[nodiscard]] float fault_of(const Ground& ground, crowd::CellId cell, float wanted) const;

    const WaveTuning& tuning_;
    std::array<glm::vec3, 3> last_bearings_{};  // unit vectors from the player, or zero
    float longest_way_ = 0.0f;                  // m, of any recent pack
    float until_recall_ = 0.0f;                 // s
};

}  // namespace swathe::game
