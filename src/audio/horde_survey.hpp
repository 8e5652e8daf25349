#pragma once

#include <array>
#include <span>

#include "audio/scene.hpp"
#include "audio/shortlist.hpp"

namespace swathe::audio {

// The enemies in one quarter of the compass around the listener. Each has a weight, the share of its
// sound's power that reaches the ear: 1 when touching, and falling with the square of distance.
struct Mass {
    int count = 0;
    float weight = 0.0f;
    float weighted_speed = 0.0f;
    glm::vec3 weighted_offset{0.0f};

    // The means that the ear hears. They need a count above 0.
    [[nodiscard]] float speed() const { return weighted_speed / weight; }        // m/s
    [[nodiscard]] glm::vec3 offset() const { return weighted_offset / weight; }  // m from the listener
};

struct Neighbour {
    glm::vec3 position{0.0f};  // m
    float speed = 0.0f;        // m/s
};

// Boils any number of enemies down to four masses and the nearest few. It reads a fixed number of them
// a tick, so a larger horde costs no more and is only reported less often.
class HordeSurvey {
public:
    static constexpr std::size_t most_neighbours = 4;
    static constexpr std::size_t enemies_a_tick = 12288;

    void tick(const Scene& scene);

    [[nodiscard]] std::span<const Mass> masses() const { return finished_.masses; }
    // Nearest first.
    [[nodiscard]] std::span<const Neighbour> neighbours() const { return finished_.neighbours.items(); }

private:
    struct Findings {
        std::array<Mass, 4> masses;
        Shortlist<Neighbour, most_neighbours> neighbours;
    };

    Findings finished_, under_way_;
    std::size_t next_enemy_ = 0;
};

}  // namespace swathe::audio
