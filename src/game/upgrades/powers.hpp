#pragma once

#include "core/random.hpp"
#include "game/enemies/horde.hpp"
#include "game/weapons/weapon.hpp"

namespace swathe::game {

class Arsenal;

// The upgrades that act in the world. The weapons and the player know nothing of them: they answer the tick's
// events, their own kills among them, which is how any one of them feeds the others.
class Powers {
public:
    // Whose powers they are.
    struct Bearer {
        const Player& player;
        Arsenal& arsenal;
        float multiplier;
    };

    // `tuning` is the game's live one.
    Powers(const Tuning& tuning, std::uint64_t seed);

    // Call once all else in a tick has killed and hurt.
    void step(const Bearer& bearer, const Battlefield& field, float seconds);
    void hash(Hasher& hasher) const;

private:
    // These two wait a moment, so that a chain is seen to travel. One that finds its pool full is dropped.
    struct Burst {
        glm::vec3 centre;
        float radius;  // m
        float wait;    // s
        Upgrade source;
    };
    struct Spark {
        glm::vec3 from;
        int leaps;   // that it has left
        float wait;  // s
        Upgrade source;
    };
    struct Crescent {
        Ray path;
        float flown = 0.0f;  // m
    };
    // A well, a flame or the place where the beam splits.
    struct Patch {
        glm::vec3 centre;
        float left;          // s
        float pulse = 0.1f;  // s until a flame next burns; at first the blade has its turn
    };

    // powers.cpp: what sets them off
    void answer(std::size_t index, std::size_t told_by_others, const Bearer& bearer,
                const Battlefield& field);
    void follow_round(std::span<const Event> after_the_shot);
    void follow_kill(const EnemyKilled& killed, float multiplier, const Horde& horde);
    void throw_crescent(const Player& player, const physics::World& world);
    void ring(const Slammed& slam, const physics::World& world);
    void fire_thrusters(glm::vec3 feet, const Battlefield& field);
    void lay_wake(const Player& player, Events& events);
    void turn_dynamo(const Bearer& bearer, Events& events, float seconds);

    // powers_at_work.cpp: what they do to the horde
    void set_off_bursts(const Battlefield& field, float seconds);
    void leap_sparks(const Battlefield& field, float seconds);
    [[nodiscard]] std::optional<EnemyId> next_for(const Spark& spark, const Battlefield& field);
    void split_beam(const Ray& beam, const Battlefield& field);
    void fly_crescents(const Battlefield& field, float seconds);
    void pull_wells(Horde& horde, float seconds);
    void burn_flames(const Battlefield& field, float seconds);

    const Tuning& tuning_;
    const UpgradeTuning& upgrades_;
    Random random_;
    std::vector<Burst> bursts_;
    std::vector<Spark> sparks_;
    std::vector<Crescent> crescents_;
    std::vector<Patch> wells_, flames_;
    Patch fork_{};
    std::vector<EnemyContact> contacts_;
    std::optional<glm::vec3> last_flame_;                // of the dash or slide under way
    int rounds_ = 0;                                     // since the last that burst
    float backlash_wait_ = 0.0f, overload_wait_ = 0.0f;  // s
    float wound_up_ = 0.0f;                              // s that the dynamo has not yet paid for
};

}  // namespace swathe::game
