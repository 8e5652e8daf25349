#pragma once

#include <memory>

#include "debris/casings.hpp"
#include "debris/fragments.hpp"
#include "debris/remnant.hpp"
#include "game/events.hpp"

namespace swathe::crowd {
class Workers;
}

namespace swathe::debris {

// What is left of the dead and the maimed. It follows the game and never affects it; docs/debris.md has the
// tiers.
class Debris {
public:
    Debris(const game::Roster& roster, std::uint64_t seed, crowd::Workers& workers);
    ~Debris();

    // What is nearest to `eye` gets the most care.
    void step(std::span<const game::Event> events, const level::Level& level, glm::vec3 eye, float seconds);
    // Likewise, and with the casings of the shooter's shots.
    void step(std::span<const game::Event> events, const level::Level& level, const Shooter& shooter,
              float seconds);

    [[nodiscard]] const game::Roster& roster() const { return roster_; }
    // Seconds of the world's time that it has been stepped through.
    [[nodiscard]] float clock() const { return static_cast<float>(clock_); }
    [[nodiscard]] std::span<const Piece> pieces() const;
    // Every slot, used or free. Their number and order never change.
    [[nodiscard]] std::span<const Remnant> remnants() const;
    // The slot whose mesh an enemy wears in place of its whole body, if any.
    [[nodiscard]] std::optional<std::size_t> worn_by(std::uint32_t enemy) const;
    // The ids of those who were killed in the last tick, and fell in one piece.
    [[nodiscard]] std::span<const std::uint32_t> fallen() const;
    [[nodiscard]] const Casings& casings() const { return casings_; }
    [[nodiscard]] std::span<const FreshCut> fresh_cuts() const;
    [[nodiscard]] std::span<const Impact> impacts() const;
    [[nodiscard]] Workload workload() const;

private:
    class Tiers;

    game::Roster roster_;
    crowd::Workers& workers_;
    double clock_ = 0.0;
    std::unique_ptr<Tiers> tiers_;
    Casings casings_;
};

}  // namespace swathe::debris
