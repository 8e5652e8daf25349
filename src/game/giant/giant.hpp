#pragma once

#include "forge/giant/acts.hpp"
#include "game/enemies/enemy.hpp"
#include "game/events.hpp"
#include "game/giant/rider.hpp"
#include "game/giant/room.hpp"
#include "game/tuning.hpp"
#include "game/weapons/slash.hpp"

namespace swathe::game {

class Player;

// The giant's mind and wounds. The Horde keeps a row for it, and passes on what hits it.
class Giant {
public:
    using Act = forge::kin::giant_parts::Act;
    using Posture = forge::kin::giant_parts::Posture;

    struct Surroundings {
        GiantRoom room;
        Player& player;
        Events& events;
    };
    struct Hit {
        float distance;  // m along the ray
        bool on_a_joint;
    };
    // Where a blow that it has begun will land.
    struct Threat {
        Act act;
        glm::vec3 position;
        float radius;   // m; 0 for a shake
        float seconds;  // until then
    };

    Giant(const Tuning& tuning, const Species& species);

    void rise(EnemyId id, glm::vec3 position, glm::vec3 heading);
    // Before the player moves.
    void step(const Surroundings& around, float seconds);

    [[nodiscard]] std::optional<Hit> trace(const Ray& ray, float radius) const;
    void shoot(const Ray& shot, Hit hit, float damage, Events& events);
    void feel_blast(glm::vec3 centre, float radius, float damage, Events& events);
    // The last cut leaves it no longer alive.
    void cut(const Sweep& sweep, Events& events);
    void cut(const Slash& slash, const physics::World& world, Events& events);

    [[nodiscard]] bool alive() const { return has(mesh::Limb::trunk); }
    [[nodiscard]] bool has(mesh::Limb limb) const { return (lost_limbs_ & Enemy::bit(limb)) == 0; }
    [[nodiscard]] std::uint8_t lost_limbs() const { return lost_limbs_; }
    // The middle of that limb's glowing joint, if it is there to be cut. The trunk's is the neck.
    [[nodiscard]] std::optional<glm::vec3> joint(mesh::Limb limb) const;
    // Whether a blade that turns about `hilt` is placed to cut it, from at most `bite` metres off its rim.
    [[nodiscard]] bool can_cut(mesh::Limb limb, glm::vec3 hilt, float bite = 2.0f) const;
    // The share of all the cuts that it takes to fell it.
    [[nodiscard]] float left() const;
    [[nodiscard]] EnemyId id() const { return id_; }
    [[nodiscard]] Act act() const { return now_.act; }
    [[nodiscard]] bool winding_up() const { return now_.winding_up; }
    [[nodiscard]] std::optional<Threat> threat() const;
    [[nodiscard]] const GiantHulls& hulls() const { return hulls_; }
    [[nodiscard]] const Rider& rider() const { return rider_; }
    // How far it has moved the player in this tick.
    [[nodiscard]] glm::vec3 carried() const { return carried_; }
    // `lag` is the share of the last tick to look back by.
    [[nodiscard]] Stance stance(float lag = 0.0f) const;
    void hash(Hasher& hasher) const;

private:
    static constexpr float fade_seconds = 0.4f;

    // All that its pose depends on.
    struct Moment {
        glm::vec3 position{0.0f};
        float yaw = 0.0f;
        Posture posture = Posture::standing;
        Act act = Act::enter;
        bool winding_up = false;
        float age = 0.0f;   // s in this clip
        float gait = 0.0f;  // loops of its walk
        float left_frame = 0.0f;
        bool fades = false;  // from that frame
    };
    // What it has been through since it rose.
    struct Temper {
        float rest = 0.0f;        // s until it may attack
        float thwarted = 0.0f;    // s since it last reached the player
        float irritation = 0.0f;  // s of being ridden
        float daze = 0.0f;        // damage toward the next
        float daze_rest = 0.0f;   // s
        float ring_rest = 0.0f;   // s until a shot is reported again
        float rethink = 0.0f;     // s until it chooses its way again
        bool reeling = false;     // from a loss that it has yet to show
        bool swatted_last = false;
        bool blow_spent = false;
        std::uint16_t last_cut = 0, last_ring = 0;  // swings
    };

    // giant.cpp
    void begin(Act act, bool winding_up = false);
    void decide(const Surroundings& around);
    [[nodiscard]] bool give_way();
    void walk(const Surroundings& around, float seconds);
    [[nodiscard]] float act_seconds() const;
    [[nodiscard]] Stance stance_at(const Moment& moment) const;

    // giant_attacks.cpp
    [[nodiscard]] std::optional<Act> choose_attack(const Player& player) const;
    void wind_up(Act act, const Surroundings& around);
    void press(const Surroundings& around);
    void land_blow(const Surroundings& around);
    void throw_off(const Surroundings& around, glm::vec3 from, float force = 1.0f);
    [[nodiscard]] BlowTuning blow_of(Act act) const;
    [[nodiscard]] glm::vec3 target_of(Act act, const Player& player) const;

    // giant_wounds.cpp
    void ring(const Ray& edge, std::uint16_t swing, Events& events);
    void wound(mesh::Limb limb, glm::vec3 point, glm::vec3 blow, Events& events);
    [[nodiscard]] int cuts_to_sever(mesh::Limb limb) const;

    const Tuning& tuning_;
    const Species& species_;
    GiantHulls hulls_;
    Rider rider_;
    EnemyId id_ = 0;
    Moment now_, before_;
    Temper temper_;
    std::uint8_t lost_limbs_ = Enemy::bit(mesh::Limb::trunk);
    std::array<int, 5> cuts_{};  // by limb
    std::optional<glm::vec3> way_;
    glm::vec3 target_{0.0f}, carried_{0.0f};
};

}  // namespace swathe::game
