#pragma once

#include "game/tuning.hpp"
#include "game/vr/tracking.hpp"
#include "game/weapons/slash.hpp"
#include "game/weapons/stroke.hpp"
#include "game/weapons/weapon.hpp"

namespace swathe::game {

// The blade in a tracked hand. How the hand moves in the room decides whether it cuts, and how it moves in
// the world decides what.
class HandBlade {
public:
    // All that it knows of whoever holds it.
    struct Holder {
        Tracking tracking;  // in the room
        Transform room;
        bool free = true;  // the hand is tracked, holds on to nothing, and is not beyond a wall
        bool dashing = false;
    };

    explicit HandBlade(const Tuning& tuning);

    // Once a tick, since slow motion leaves a hand alone.
    void step(const Holder& holder, const Battlefield& battlefield);

    // m/s through the room, of its faster end.
    [[nodiscard]] float speed() const { return stroke_.speed(); }
    void hash(Hasher& hasher) const;

private:
    [[nodiscard]] Slash slash_between(const Holder& last, const Holder& now) const;
    void follow_dash(const Holder& last, const Holder& now, const Slash& slash);
    void begin_swing(const Slash& slash, const Holder& holder, Events& events);
    void cut(Slash slash, const Battlefield& battlefield);
    void scrape(const Slash& slash, const Battlefield& battlefield);

    const Tuning& tuning_;
    Stroke stroke_;
    std::optional<Holder> last_;
    std::vector<Slash> owed_;  // the start of a stroke, which cuts once it has proved to be one
    std::optional<glm::vec3> lane_start_;
    std::uint16_t swings_ = 0;
    bool swinging_ = false, scraping_ = false;
};

}  // namespace swathe::game
