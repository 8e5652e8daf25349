#pragma once

#include "core/hash.hpp"
#include "core/transform.hpp"
#include "game/tuning.hpp"
#include "movement/movement.hpp"

namespace swathe::game {

// Where the player's real room lies in the world. Whatever the game does to the body moves the room with it.
// What the person does with their own legs moves only the body, so that the world stands still around them.
// In each tick: track(), step the body, and follow().
class Room {
public:
    explicit Room(const Tuning& tuning) : tuning_(tuning) {}

    void put_head_over(glm::vec3 feet);
    // `head` is in the room. Returns whether it has jumped further than a person can, as it does at first and
    // when tracking slips; it then stays where it was in the world. One that has `resumed` really did move.
    bool track(glm::vec3 head, float yaw, bool resumed);
    // Goes with the step that `move` made from `before` to `body`, and then brings `body` under the head.
    void follow(const movement::MoveState& before, movement::MoveState& body,
                const movement::MoveCommand& move, const movement::TriangleSource& world, float seconds);

    [[nodiscard]] float yaw() const { return yaw_; }
    // m that the game carried it in the last tick.
    [[nodiscard]] float travel() const { return glm::distance(origin_, last_origin_); }
    // As Player::room.
    [[nodiscard]] Transform pose(float lag = 0.0f, std::optional<float> yaw = {}) const;
    void hash(Hasher& hasher) const;

private:
    // How far the origin moves if the room turns to `yaw` about a point in it.
    [[nodiscard]] glm::vec3 swing(glm::vec3 pivot, float yaw) const;
    [[nodiscard]] glm::vec3 lean_from(glm::vec3 feet) const;
    void choose_stoop(const movement::MoveState& body, const movement::MoveCommand& move, bool was_crouched);
    void ease_height(const movement::MoveState& body, float stair, const movement::TriangleSource& world,
                     float seconds);
    void slide_back(const movement::MoveState& body, const movement::TriangleSource& world);

    const Tuning& tuning_;
    glm::vec3 origin_{0.0f}, last_origin_{0.0f};  // both as at `yaw_`
    float yaw_ = 0.0f, last_turn_ = 0.0f;         // degrees
    glm::vec3 head_{0.0f}, last_head_{0.0f};
    float lift_ = 0.0f;          // m of the floor above the feet
    float stoop_ = 0.0f;         // m that it is to sink by, for a crouch that the person is not making
    float dark_seconds_ = 0.0f;  // that the head has been in a wall for
    bool cramped_ = false;       // a ceiling holds the room down
    bool sliding_back_ = false, tracked_ = false;
};

}  // namespace swathe::game
