#pragma once

#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "crowd/agents.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"

namespace swathe::game::townsfolk {

// What there is to run from. A coarse map holds the nearest enemy to each square, so that asking costs the
// same however large the horde. A new map is drawn over some ticks, which is also the time people take to
// react.
class Danger {
public:
    static constexpr float far_off = 1e4f;  // m

    struct Threat {
        glm::vec3 position;
        float clearance;  // m to an enemy, or to one that would be as frightening
    };
    // The clearances along a way.
    struct Outlook {
        float first, least, last;
    };

    Danger(const CivilianTuning& tuning, const Bounds& level);

    // Does a tick's share of the next map. Other threads may ask about the present one meanwhile.
    void draw(const crowd::Agents& enemies, const Bounds& level);
    // Takes up that map if it is finished, and hears the tick's blasts.
    void notice(std::span<const Event> events, float seconds);

    [[nodiscard]] Threat nearest(glm::vec3 point) const;
    [[nodiscard]] Outlook along(glm::vec3 from, std::span<const glm::vec3> corners) const;

private:
    struct Map {
        std::vector<glm::vec3> enemies;  // by square, with a border of one
        glm::vec2 origin{0.0f};
        float pitch = 1.0f;
        bool empty = true;
    };
    struct Bang {
        glm::vec3 position;
        float seconds_left;
    };

    [[nodiscard]] std::size_t square_of(const Map& map, glm::vec3 point) const;
    void sow(const crowd::Agents& enemies, int part);
    void sweep(int part, int direction);
    void hear(glm::vec3 position);

    const CivilianTuning& tuning_;
    int side_;  // squares
    Map map_, next_;
    int phase_ = 0;
    std::vector<Bang> bangs_;
};

}  // namespace swathe::game::townsfolk
