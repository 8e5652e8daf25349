#pragma once

#include "debris/puppet.hpp"
#include "debris/remnant.hpp"

namespace swathe::debris {

// All that debris keeps of one remnant.
struct Slot {
    Slot(const Anatomy& anatomy, Remnant& remnant);

    Remnant& shown;
    slice::Body own;
    std::vector<Transform> pose, last_pose;
    Puppet puppet;  // means nothing while it is worn

    struct State {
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

    [[nodiscard]] bool used() const { return state.body != nullptr; }
    // Dead, and so moved by its ragdoll.
    [[nodiscard]] bool loose() const { return used() && !shown.wearer; }
    [[nodiscard]] bool fits(std::size_t vertices, std::size_t indices) const {
        return vertices <= shown.most_vertices && indices <= shown.most_indices;
    }
};

// Slots in a few sizes, smallest first, with all their memory taken at load.
class Pool {
public:
    explicit Pool(const Anatomy& anatomy);
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    // The smallest free slot that can hold such a mesh, and has room for no more than `most_vertices`.
    [[nodiscard]] Slot* claim(std::size_t vertices, std::size_t indices,
                              std::size_t most_vertices = SIZE_MAX);
    // One that shows the species' own mesh.
    [[nodiscard]] Slot* claim_whole();
    void release(Slot& slot);

    void set_wearer(Slot& slot, std::optional<std::uint32_t> enemy);
    [[nodiscard]] std::optional<std::size_t> worn_by(std::uint32_t enemy) const;

    [[nodiscard]] std::span<Slot> slots() { return slots_; }
    // Runs of slots of one size.
    [[nodiscard]] std::span<const std::span<Slot>> shelves() { return shelves_; }
    [[nodiscard]] std::span<const Remnant> remnants() const { return remnants_; }

private:
    struct Worn {
        std::uint32_t enemy;
        std::size_t slot;
    };

    const Anatomy& anatomy_;
    std::vector<Remnant> remnants_;
    std::vector<Slot> slots_;
    std::vector<std::span<Slot>> shelves_;
    std::vector<Worn> worn_;  // in order of enemy
};

}  // namespace swathe::debris
