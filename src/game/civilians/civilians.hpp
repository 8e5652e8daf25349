#pragma once

#include <memory>
#include <span>

#include "core/hash.hpp"
#include "game/civilians/civilian.hpp"
#include "game/events.hpp"

namespace swathe::crowd {
class Crowd;
class Workers;
}  // namespace swathe::crowd

namespace swathe::level {
class Level;
}

namespace swathe::game {

struct Setup;

// The people of a level. They go from one destination to another, keep out of everyone's way, and run from
// the horde. Nothing else in the game depends on them.
class Civilians {
public:
    // All that they notice.
    struct Surroundings {
        const level::Level& level;
        const crowd::Crowd& enemies;
        std::span<const Event> events;
        glm::vec3 player, player_velocity;
    };
    // Counts over the whole run.
    struct Tally {
        std::int64_t arrivals = 0;
        std::int64_t waits = 0;     // of those arrivals
        std::int64_t setbacks = 0;  // times that one made no headway, and chose again
        std::int64_t searches = 0;
    };

    // The setup must outlive them.
    Civilians(const Setup& setup, const level::Level& level, glm::vec3 player, crowd::Workers& workers);
    ~Civilians();

    void step(const Surroundings& surroundings, float seconds, crowd::Workers& workers);

    // Their order and count never change.
    [[nodiscard]] std::span<const Civilian> all() const;
    // Where that one is going, or last went.
    [[nodiscard]] glm::vec3 destination_of(std::size_t index) const;
    [[nodiscard]] Tally tally() const;
    void hash(Hasher& hasher) const;

private:
    class Town;
    std::unique_ptr<Town> town_;
};

}  // namespace swathe::game
