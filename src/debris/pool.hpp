#pragma once

#include "debris/puppet.hpp"
#include "debris/remnant.hpp"

namespace swathe::debris {

// What a mesh asks of a slot. With no vertices, it is the species' own.
struct Need {
    const Anatomy& anatomy;
    std::size_t vertices = 0, indices = 0;
};

// All that debris keeps of one remnant.
struct Slot {
    Slot(Remnant& remnant, std::size_t most_joints, bool giant);

    Remnant& shown;
    bool for_the_giant;  // which uses no others
    slice::Body own;
    std::vector<Transform> pose, last_pose;
    Puppet puppet;  // means nothing while it is worn

    struct State {
        const Anatomy* anatomy = nullptr;
        const slice::Body* body = nullptr;  // `own` or the whole one; null while the slot is free
        Shares shares{};
        float life = 0.0f;   // s of age at which it is gone
        float awake = 0.0f;  // s since it was last disturbed
        float still = 0.0f;  // s for which it has hardly moved
        float quiet = 0.0f;  // s before it may report another impact
        int waiting_cuts = 0;
        std::uint16_t last_swing = 0;  // the last to have cut it
        bool asleep = false;
    } state;

    // These touch nothing but the slot and the scratch, so two slots may be worked on at once.
    // Sets its shares from its mesh. The result is good until the scratch is used again.
    const Flesh& measure(Flesh& scratch);
    // Makes a ragdoll, at rest, once its mesh, pose and scale are set.
    void fit_ragdoll(Flesh& scratch);
    // Brings the sphere that it shows up to date with its ragdoll.
    void bound();

    [[nodiscard]] bool used() const { return state.body != nullptr; }
    [[nodiscard]] const Anatomy& anatomy() const { return *state.anatomy; }
    // Dead, and so moved by its ragdoll.
    [[nodiscard]] bool loose() const { return used() && !shown.wearer; }
    [[nodiscard]] bool fits(const Need& need) const {
        return need.anatomy.is_giant() == for_the_giant && need.vertices <= shown.most_vertices &&
               need.indices <= shown.most_indices && (need.vertices > 0 || shown.most_vertices == 0);
    }
};

// Slots in a few sizes, smallest first, with all their memory taken at load. All kinds share them, but for
// the giant.
class Pool {
public:
    explicit Pool(const Anatomies& anatomies);
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    // The smallest free slot that can hold such a mesh.
    [[nodiscard]] Slot* claim(const Need& need);
    // The same, unless it would take a slot that is far too good for it.
    [[nodiscard]] Slot* claim_for_a_chip(const Need& need);
    void release(Slot& slot);

    void set_wearer(Slot& slot, std::optional<std::uint32_t> enemy);
    [[nodiscard]] std::optional<std::size_t> worn_by(std::uint32_t enemy) const;

    // Room enough to measure any slot.
    [[nodiscard]] Flesh make_scratch() const;

    [[nodiscard]] std::span<Slot> slots() { return slots_; }
    // Runs of slots of one size.
    [[nodiscard]] std::span<const std::span<Slot>> shelves() { return shelves_; }
    [[nodiscard]] std::span<const Remnant> remnants() const { return remnants_; }

private:
    struct Worn {
        std::uint32_t enemy;
        std::size_t slot;
    };

    [[nodiscard]] Slot* find(const Need& need);

    std::vector<Remnant> remnants_;
    std::vector<Slot> slots_;
    std::vector<std::span<Slot>> shelves_;
    std::vector<Worn> worn_;  // in order of enemy
};

}  // namespace swathe::debris
