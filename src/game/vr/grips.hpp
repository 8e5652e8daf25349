#pragma once

#include <array>

#include "core/hash.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"
#include "game/vr/tracking.hpp"
#include "movement/movement.hpp"

namespace swathe::game {

// What a climber's two hands have hold of. In each tick: reach(), step the body, and follow().
class Grips {
public:
    struct Climber {
        const Tracking &now, &before;  // in the room
        Transform room;
        const movement::MoveState& body;
        const movement::TriangleSource& world;
    };

    explicit Grips(const Tuning& tuning) : tuning_(tuning) {}

    // Takes hold and lets go, and gives `move` its grip or its fling.
    void reach(const Climber& climber, movement::MoveCommand& move, Events& events);
    void follow(const movement::MoveState& before, const movement::MoveState& after, Events& events);
    void let_go(Events& events);

    [[nodiscard]] bool holds(bool blade_hand) const { return fists_[blade_hand ? 0 : 1].hold.has_value(); }
    void hash(Hasher& hasher) const;

private:
    // A place on a triangle, so that it moves and turns with whatever that is part of.
    struct Hold {
        Triangle face;
        glm::vec2 place;  // shares of the edges from a to b, and from a to c

        [[nodiscard]] glm::vec3 point() const {
            return face.a + (face.b - face.a) * place.x + (face.c - face.a) * place.y;
        }
    };
    struct Fist {
        std::optional<Hold> hold;
        bool closed = false;
        float eager = 0.0f;    // s for which it may still take hold, having just closed
        float unseen = 0.0f;   // s that it has been neither tracked nor known to be closed
        glm::vec3 pull{0.0f};  // m that it and its hold ask the body to move in this tick
    };

    [[nodiscard]] std::optional<Hold> find_hold(const Climber& climber, glm::vec3 fist) const;
    void keep_hold(std::size_t side, const Climber& climber, Events& events);
    void take_hold(std::size_t side, const Climber& climber, Events& events);
    void release(std::size_t side, Events& events);
    void lead_with(std::size_t side);

    const Tuning& tuning_;
    std::array<Fist, 2> fists_;  // the blade's, and the gun's
    std::size_t leader_ = 0;
    glm::vec3 owed_{0.0f};  // m of the leader's pull that the body has yet to make
    glm::vec3 pace_{0.0f};  // m/s of that pull, lately
};

}  // namespace swathe::game
