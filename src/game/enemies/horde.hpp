#pragma once

#include <memory>

#include "core/lap.hpp"
#include "core/random.hpp"
#include "crowd/crowd.hpp"
#include "game/enemies/blast.hpp"
#include "game/enemies/bolts.hpp"
#include "game/enemies/enemy.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"
#include "game/weapons/slash.hpp"

namespace swathe::level {
class Level;
}

namespace swathe::physics {
class World;
}

namespace swathe::game {

class Giant;
class Player;
struct Wounds;

struct EnemyContact {
    EnemyId id;
    float distance;  // m along the ray
    bool head;
    bool armoured = false;  // nothing goes through it
};

// Every enemy: a pool made at load, moved by the crowd and driven by a small state machine.
class Horde {
public:
    static constexpr int ticks_per_thought = 6;
    // Each needs a mesh of its own. With no room, a lost limb is fatal.
    static constexpr int most_maimed = 64;

    Horde(std::size_t capacity, const Tuning& tuning, std::uint64_t seed, const Roster& roster = {});
    ~Horde();

    // Call after every navigation build. `at_once` finds the way from everywhere now, instead of over the
    // next ticks.
    void adopt(const crowd::WalkField& field, glm::vec3 player, bool at_once,
               crowd::Workers* workers = nullptr);
    // For a horde that starts all over the level.
    void draw_far_arrows(const crowd::WalkField& field, crowd::Workers& workers) {
        flow_.draw_far_arrows(field, &workers);
    }
    // It claws its way out of the floor first, unless `risen`. Fails if the pool is full or there is no
    // floor.
    bool spawn(const crowd::WalkField& field, glm::vec3 position, glm::vec3 toward, bool risen,
               Events& events, EnemyKind kind = EnemyKind::husk);
    void step(const level::Level& level, Player& player, float seconds, crowd::Workers& workers,
              Events& events, Laps* laps = nullptr);

    // Raises the giant ahead of a player who faces that way. Fails if the level has no room for it.
    bool summon_giant(const crowd::WalkField& field, const physics::World& world, glm::vec3 player, float yaw,
                      Events& events);
    // Before the player moves, since they may be standing on it.
    void move_giant(const level::Level& level, Player& player, float seconds, Events& events);
    // It falls to pieces, for no score.
    void dismiss_giant(Events& events);
    // Null unless it is alive.
    [[nodiscard]] const Giant* giant() const;

    // Fills `contacts` with the first `most` enemies that a ray of that radius touches, nearest first,
    // up to and with the first that is armoured.
    void trace(const Ray& ray, float radius, std::size_t most, std::vector<EnemyContact>& contacts) const;
    // By a bullet.
    void damage(const EnemyContact& contact, const Ray& blow, float amount, Events& events);
    // Kills those whose trunk the blade passes through, and takes limbs off the others.
    void cut(const Sweep& sweep, const physics::World& world, Events& events);
    void cut(const Slash& slash, const physics::World& world, Events& events);
    // The blade that blows and bolts must get past from now on.
    void face(const std::optional<Slash>& guard) { guard_ = guard; }
    // Damage that is dealt tick after tick. One that it kills is cut along the beam, the way that it is
    // swept.
    void burn(const EnemyContact& contact, const Ray& beam, glm::vec3 sweep, float amount, Events& events,
              Cause cause = Cause::beam);
    // By something that cannot miss, and that armour does not stop. Not for the giant.
    void strike(EnemyId id, glm::vec3 from, float amount, Cause cause, Events& events);
    void stagger(EnemyId id, glm::vec3 direction);
    // Throws every enemy within the radius away from the centre.
    void shove(glm::vec3 centre, float radius, float speed);
    // Damages every enemy within the radius that the centre can see, and throws those just beyond it.
    void blast(const Blast& blast, const physics::World& world, Events& events);
    // Staggers and throws aside every enemy near a path.
    void plough(glm::vec3 from, glm::vec3 to, float reach, float speed);
    // Sets all but the giant dying, for no score. Returns how many were not already.
    int burn_out();
    // Takes one that is only giving chase out of the game, for no score. It leaves no trace, unless it is
    // maimed.
    bool withdraw(EnemyId id);
    // It breaks up, and its pieces go on the way that it was knocked.
    void throw_out(EnemyId id, Events& events);
    [[nodiscard]] int count_touching(glm::vec3 feet, float radius, float height = 1.6f) const;

    [[nodiscard]] std::size_t size() const { return crowd_.size(); }
    [[nodiscard]] int count_of(EnemyKind kind) const { return counts_[index_of(kind)]; }
    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] const Species& species(EnemyKind kind = EnemyKind::husk) const { return roster_[kind]; }
    [[nodiscard]] const Bolts& bolts() const { return bolts_; }
    // Those that are winding up or striking.
    [[nodiscard]] std::span<const EnemyId> strikers() const { return strikers_; }
    [[nodiscard]] const crowd::Crowd& crowd() const { return crowd_; }
    [[nodiscard]] const crowd::Flow& flow() const { return flow_; }
    [[nodiscard]] const Enemy& operator[](EnemyId id) const { return enemies_[id]; }
    [[nodiscard]] glm::vec3 feet_of(EnemyId id) const { return crowd_.agents().position(crowd_.row_of(id)); }
    [[nodiscard]] glm::vec3 middle_of(EnemyId id) const {
        return feet_of(id) + species(enemies_[id].kind).middle();
    }
    // `lag` is the share of the last tick to look back by, for a frame between two ticks.
    [[nodiscard]] Stance stance(std::size_t row, float lag = 0.0f) const;
    void hash(Hasher& hasher) const;

private:
    struct Death {
        Cause cause;
        glm::vec3 blow{0.0f};
        bool head = false;
        bool by_player = true;
        float thrown = 0.0f;  // m/s
    };
    struct Leap {
        EnemyId id;
        glm::vec3 from, to;
    };
    struct Fuse {
        glm::vec3 centre;
        float wait;  // s
        int link;
        bool by_player;
    };
    // A cut that took a limb, on a plane that goes on through the trunk.
    struct Notch {
        EnemyId id;
        std::uint16_t swing;
        glm::vec3 normal;
    };
    // All that an attack can reach.
    struct Fray {
        const level::Level& level;
        Player& player;
        Events& events;
    };

    // horde_thinking.cpp
    void think(EnemyId id, const Fray& fray);
    void chase(EnemyId id, const Fray& fray);
    [[nodiscard]] bool is_near_enough(EnemyId id, const Fray& fray) const;
    void make_room(EnemyId brute);
    void choose_gait(EnemyId id);
    void enter(EnemyId id, EnemyState state);
    void play(EnemyId id, mesh::Motion motion);
    [[nodiscard]] float age_of(const Enemy& enemy) const;

    // horde_attacks.cpp
    [[nodiscard]] bool try_attack(EnemyId id, const Fray& fray);
    void press_attacks(const Fray& fray);
    void release(EnemyId id, const Fray& fray);
    void claw(EnemyId id, const Fray& fray);
    void pound(EnemyId id, const Fray& fray);
    [[nodiscard]] bool fly(const Leap& leap, const Fray& fray);

    // horde_parries.cpp
    [[nodiscard]] bool is_parried(EnemyId id, glm::vec3 from, const Fray& fray);
    [[nodiscard]] bool may_attack_from(glm::vec3 feet, const Player& player);

    // horde_blasts.cpp
    void light(const Fuse& fuse, Events& events);
    void burn_fuses(const Fray& fray, float seconds);
    void explode(const Fuse& fuse, const Fray& fray);
    void find_victims(const Blast& blast, const physics::World& world);
    void hurt_victims(const Blast& blast, Events& events);
    [[nodiscard]] float radius_of(const Fuse& fuse) const;

    // horde_giant.cpp
    void trace_giant(const Ray& ray, float radius, std::vector<EnemyContact>& contacts) const;
    [[nodiscard]] bool shoot_giant(const EnemyContact& contact, const Ray& shot, float amount,
                                   Events& events);
    void blast_giant(const Blast& blast, Events& events);
    void cut_giant(const Sweep& sweep, Events& events);
    void cut_giant(const Slash& slash, const physics::World& world, Events& events);
    void count_giants_losses(glm::vec3 blow, Events& events);

    // horde_hits.cpp and horde_cuts.cpp
    void wound(const EnemyContact& contact, const Ray& blow, float amount, Death death, Events& events);
    void burst(EnemyId id, const Death& death, Events& events);
    void remove(EnemyId id);
    void cut(EnemyId id, const Sweep& sweep, const physics::World& world, Events& events);
    void cut(EnemyId id, const Slash& slash, const physics::World& world, Events& events);
    void part(EnemyId id, const Wounds& wounds, const Sweep& sweep, glm::vec3 blow, Events& events);
    [[nodiscard]] glm::vec3 velocity_of(std::size_t row) const;
    // How far from its middle a claw of any living enemy but the giant can be.
    [[nodiscard]] float longest_reach() const;

    const Tuning& tuning_;
    Roster roster_;
    crowd::Crowd crowd_;
    crowd::Flow flow_;
    Random random_;
    std::vector<Enemy> enemies_;      // by id
    std::vector<std::uint8_t> naps_;  // by id: thoughts that it will skip, being far from the player
    std::vector<EnemyId> strikers_, victims_;
    std::vector<Leap> leaps_;
    std::vector<Fuse> fuses_;
    std::vector<Notch> notches_;
    Bolts bolts_;
    std::optional<Slash> guard_;
    std::unique_ptr<Giant> giant_;  // if the roster has it
    std::array<int, enemy_kinds.size()> counts_{};
    std::size_t ids_used_ = 0;
    int maimed_ = 0;
    std::size_t ticks_ = 0;
    double clock_ = 0.0;        // s
    double next_ambush_ = 0.0;  // s on that clock
    float last_step_ = 0.0f;
};

}  // namespace swathe::game
