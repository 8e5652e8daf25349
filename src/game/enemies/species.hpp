#pragma once

#include "game/enemies/stance.hpp"
#include "mesh/baked_poses.hpp"
#include "mesh/character.hpp"

namespace swathe::game {

// What every enemy of one kind shares.
struct Species {
    explicit Species(mesh::Character character);

    mesh::Character body;
    mesh::BakedPoses poses;
    float reach = 0.0f;  // m from its middle to its furthest claw, in any pose

    [[nodiscard]] glm::vec3 middle() const { return up * (0.5f * body.height); }
    [[nodiscard]] float seconds_of(mesh::Motion motion) const {
        return body.model.clips[static_cast<std::size_t>(motion)].seconds;
    }
    [[nodiscard]] Capsule capsule(const mesh::BoneCapsule& bone, const Stance& stance) const;
    [[nodiscard]] glm::vec3 ember(const Stance& stance) const {
        return stance.place(poses.pose(stance.frame)[body.ember_joint].apply(body.ember));
    }
};

// Each is made on first use.
[[nodiscard]] const Species& built_in(EnemyKind kind);
[[nodiscard]] inline const Species& husks() {
    return built_in(EnemyKind::husk);
}

// The kinds that one run may have, so that nothing is made for the others. The husk is always one, and a
// player's own character may stand in for it.
class Roster {
public:
    Roster(const Species& husk = husks(), std::span<const EnemyKind> others = {});

    // In the order of EnemyKind.
    [[nodiscard]] std::span<const EnemyKind> kinds() const { return {kinds_.data(), count_}; }
    [[nodiscard]] bool has(EnemyKind kind) const { return species_[index_of(kind)] != nullptr; }
    [[nodiscard]] const Species& operator[](EnemyKind kind) const { return *species_[index_of(kind)]; }
    bool operator==(const Roster&) const = default;

private:
    std::array<const Species*, enemy_kinds.size()> species_{};
    std::array<EnemyKind, enemy_kinds.size()> kinds_{};
    std::size_t count_ = 0;
};

}  // namespace swathe::game
