#pragma once

#include "core/hash.hpp"
#include "game/command.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"
#include "game/vr/grips.hpp"
#include "game/vr/room.hpp"
#include "movement/movement.hpp"

namespace swathe::game {

struct Footprint;

// What the horde does to a move.
struct Contacts {
    int in_the_way = 0;
    bool head_underfoot = false;
    glm::vec3 carried{0.0f};  // m, by the giant
};

class Player {
public:
    Player(const Tuning& tuning, const movement::TriangleSource& world, glm::vec3 start, bool invulnerable,
           bool vr = false);

    // The way that the command asks to go, of length 1 at most.
    [[nodiscard]] static glm::vec3 wish_of(const Command& command);

    // `pressed` went down this tick. Returns the radius of a slam's shock wave, if one landed.
    std::optional<float> step(const Command& command, Controls pressed, Contacts contacts,
                              const movement::TriangleSource& world, float seconds, Events& events);
    void respawn(glm::vec3 position, const movement::TriangleSource& world, Events& events);
    // Stands there as a ghost, which nothing can hurt.
    void retrace(const Footprint& print);
    void hurt(float damage, glm::vec3 from, Events& events);
    // Gives back the charge of the dash under way, once.
    void refund_dash(Events& events);
    // Into the air, unhurt, and unable to steer or take hold for `helpless` seconds.
    void toss(glm::vec3 velocity, Events& events, float helpless = 0.0f);
    void heal(float amount, Events& events);

    [[nodiscard]] const movement::MoveState& motion() const { return motion_; }
    [[nodiscard]] glm::vec3 position() const { return motion_.position; }
    [[nodiscard]] glm::vec3 last_position() const { return last_position_; }
    // The head's in the world, in VR.
    [[nodiscard]] float yaw() const { return yaw_; }
    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] float health() const { return health_; }
    [[nodiscard]] bool alive() const { return health_ > 0.0f; }
    [[nodiscard]] bool ploughs() const {
        return motion_.mode == movement::Mode::dash || motion_.mode == movement::Mode::slide;
    }
    [[nodiscard]] int dash_charges() const { return tuning_.movement.dash_charges - motion_.dash.spent; }
    // How far down it has eased, from 0 to 1. `lag` is the share of the last tick to look back by.
    [[nodiscard]] float crouch(float lag = 0.0f) const {
        return glm::smoothstep(0.0f, 1.0f, glm::mix(crouch_, last_crouch_, lag));
    }
    [[nodiscard]] float eye_height(float lag = 0.0f) const;
    [[nodiscard]] Capsule capsule() const;
    [[nodiscard]] Transform eye() const;
    // The gun's, in VR.
    [[nodiscard]] Transform aim() const;

    // In VR: the last command's poses, in the room.
    [[nodiscard]] const std::optional<Tracking>& tracking() const { return tracking_; }
    // Those of the tick before, or the same ones if tracking has just jumped.
    [[nodiscard]] const Tracking& last_tracking() const { return last_tracking_; }
    // Where the room is in the world. `yaw` may be newer than the tick; without it, it is the commands'.
    [[nodiscard]] Transform room(float lag = 0.0f, std::optional<float> yaw = {}) const {
        return room_.pose(lag, yaw);
    }
    // m that the game carried the room in the last tick: by a move, a block or the giant.
    [[nodiscard]] float room_travel() const { return room_.travel(); }
    // Whether that hand has hold of something climbable.
    [[nodiscard]] bool holds_on(bool blade_hand) const { return grips_.holds(blade_hand); }
    // From 0 to 1: how dark it is for a head at that place, which is in or beyond a wall at 1.
    [[nodiscard]] float blindness(const movement::TriangleSource& world, glm::vec3 head) const;
    void hash(Hasher& hasher) const;

private:
    // vr/wearer.cpp
    void track(const Command& command);
    [[nodiscard]] movement::MoveStep step_in_the_room(movement::MoveCommand move,
                                                      const movement::TriangleSource& world, float seconds,
                                                      Events& events);

    void stand_at(glm::vec3 position, const movement::TriangleSource& world);
    void duck_in_time(const movement::TriangleSource& world, float seconds);
    void report(const movement::MoveState& before, const movement::MoveEvents& happened, Events& events);

    const Tuning& tuning_;
    movement::MoveState motion_;
    glm::vec3 last_position_{0.0f};
    float yaw_ = 0.0f, pitch_ = 0.0f;
    std::optional<Tracking> tracking_;
    Tracking last_tracking_;
    Room room_{tuning_};
    Grips grips_{tuning_};
    float crouch_ = 0.0f, last_crouch_ = 0.0f;
    float health_;
    float grace_ = 0.0f;  // s for which nothing hurts, after a revival
    int revivals_ = 0;
    bool invulnerable_;
    bool left_foot_ = false, dash_refunded_ = false, ducking_ = false;
};

}  // namespace swathe::game
