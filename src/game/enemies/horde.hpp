#pragma once

#include "core/random.hpp"
#include "crowd/crowd.hpp"
#include "game/enemies/enemy.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"

namespace swathe::level {
class Level;
}

namespace swathe::physics {
class World;
}

namespace swathe::game {

class Player;

struct EnemyContact {
    EnemyId id;
    float distance;  // m along the ray
    bool head;
};

struct Blast {
    glm::vec3 centre;
    float radius;  // m
    float damage;
    float speed;  // m/s that it throws the dead at
};

// Every enemy: a pool made at load, moved by the crowd and driven by a small state machine.
class Horde {
public:
    static constexpr int ticks_per_thought = 6;
    static constexpr int most_maimed =
        64;  // each needs a mesh of its own; with no room, a lost limb is fatal

    Horde(std::size_t capacity, const Tuning& tuning, std::uint64_t seed, const Species& species = husks());

    // Call after every navigation build. `at_once` draws the whole flow now instead of over the next ticks.
    void adopt(const crowd::WalkField& field, glm::vec3 player, bool at_once);
    // It claws its way out of the floor first, unless `risen`. Fails if the pool is full or there is no
    // floor.
    bool spawn(const crowd::WalkField& field, glm::vec3 position, glm::vec3 toward, bool risen,
               Events& events);
    void step(const level::Level& level, Player& player, float seconds, crowd::Workers& workers,
              Events& events);

    // Fills `contacts` with the first `most` enemies that a ray of that radius touches, nearest first.
    void trace(const Ray& ray, float radius, std::size_t most, std::vector<EnemyContact>& contacts) const;
    void damage(const EnemyContact& contact, const Ray& blow, float amount, Events& events);
    // Kills those whose trunk the blade passes through, and takes limbs off the others.
    void cut(const Sweep& sweep, const physics::World& world, Events& events);
    // Damage that is dealt tick after tick. One that it kills is cut along the beam, the way that it is
    // swept.
    void burn(const EnemyContact& contact, const Ray& beam, glm::vec3 sweep, float amount, Events& events);
    void stagger(EnemyId id, glm::vec3 direction);
    // Throws every enemy within the radius away from the centre.
    void shove(glm::vec3 centre, float radius, float speed);
    // Damages every enemy within the radius that the centre can see, and throws those just beyond it.
    void blast(const Blast& blast, const physics::World& world, Events& events);
    // Staggers and throws aside every enemy near a path.
    void plough(glm::vec3 from, glm::vec3 to, float reach, float speed);
    void burn_out();
    [[nodiscard]] int count_touching(glm::vec3 feet, float radius, float height = 1.6f) const;

    [[nodiscard]] std::size_t size() const { return crowd_.size(); }
    [[nodiscard]] const Species& species() const { return species_; }
    [[nodiscard]] const crowd::Crowd& crowd() const { return crowd_; }
    [[nodiscard]] const crowd::Flow& flow() const { return flow_; }
    [[nodiscard]] const Enemy& operator[](EnemyId id) const { return enemies_[id]; }
    // `lag` is the share of the last tick to look back by, for a frame between two ticks.
    [[nodiscard]] Stance stance(std::size_t row, float lag = 0.0f) const;
    void hash(Hasher& hasher) const;

private:
    enum class Killer : std::uint8_t { time, gun, cut };

    [[nodiscard]] glm::vec3 velocity_of(std::size_t row) const;
    void cut(EnemyId id, const Sweep& sweep, const physics::World& world, Events& events);
    void think(EnemyId id, const level::Level& level, const Player& player, Events& events);
    void chase(EnemyId id, const level::Level& level, const Player& player, Events& events);
    void release_blow(EnemyId id, const Player& player);
    void land_blows(const level::Level& level, Player& player, Events& events);
    void enter(EnemyId id, EnemyState state);
    void play(EnemyId id, mesh::Motion motion);
    void burst(EnemyId id, glm::vec3 blow, Killer killer, Events& events, float thrown = 0.0f);

    const Tuning& tuning_;
    const Species& species_;
    crowd::Crowd crowd_;
    crowd::Flow flow_;
    Random random_;
    std::vector<Enemy> enemies_;  // by id
    std::vector<EnemyId> strikers_, victims_;
    std::size_t ids_used_ = 0;
    int maimed_ = 0;
    std::size_t ticks_ = 0;
    double clock_ = 0.0;  // s
    float last_step_ = 0.0f;
};

}  // namespace swathe::game
