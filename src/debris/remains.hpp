#pragma once

#include "debris/fragments.hpp"
#include "debris/pool.hpp"
#include "physics/dynamics.hpp"

namespace swathe::debris {

// The life of the dead: they fall, settle, dissolve and make room for the next.
class Remains {
public:
    // Parts that move freely in a tick, nearest first: those of about 16 bodies. The rest are locked.
    static constexpr std::size_t most_free_parts = 176;
    static constexpr std::size_t most_impacts = 8;  // in a tick
    static constexpr float dissolve_seconds = 0.8f;

    Remains(const game::Roster& roster, const Anatomies& anatomies, std::uint64_t seed);

    // Makes a ragdoll, at rest, for a slot whose mesh, pose and scale are set, and starts its time.
    void let_go(Slot& slot);
    // Decides how long a slot that has just been given its ragdoll will lie.
    void allot_life(Slot& slot);
    // Throws the fragments that such a body has.
    void burst(const Anatomy& anatomy, std::span<const Transform> pose, const Shares& shares,
               const Burst& burst);
    // Frees a loose slot, and leaves fragments in its place.
    void shatter(Slot& slot, glm::vec3 blow, float force);
    // A slot for such a mesh. With none free, the oldest that is that old and waits for no cut gives way.
    [[nodiscard]] Slot* claim(const Need& need, float least_age);
    // Wakes a loose slot, and sends it head over heels.
    void toss(Slot& slot, glm::vec3 velocity);
    // Throws all that lies within it, but for what is left of the giant.
    void scatter(const Shock& shock, const physics::World& world);
    // The result is the same with any number of threads.
    void step(const level::Level& level, glm::vec3 eye, float seconds, crowd::Workers& workers);

    [[nodiscard]] Pool& pool() { return pool_; }
    [[nodiscard]] const Pool& pool() const { return pool_; }
    [[nodiscard]] std::span<const Piece> pieces() const { return fragments_.pieces(); }
    [[nodiscard]] std::span<const Impact> impacts() const { return impacts_; }
    [[nodiscard]] const Workload& workload() const { return workload_; }

private:
    // What moves is dealt out to this many lanes, which share nothing and so can run side by side.
    static constexpr std::size_t lanes = 4;

    struct Mover {
        Slot* slot;
        physics::Links links = physics::Links::locked;
        std::optional<physics::Contact> hardest;
    };

    void age(float seconds, float lowest);
    void hurry_the_oldest();
    void choose_movers(bool blocks_move, glm::vec3 eye);
    void report_impact(const Mover& mover, float seconds);

    Pool pool_;
    Fragments fragments_;
    std::array<std::optional<physics::Dynamics>, lanes> dynamics_;
    Random random_;
    Flesh flesh_;
    std::vector<Mover> movers_;
    std::vector<Impact> impacts_;
    Workload workload_;
};

}  // namespace swathe::debris
