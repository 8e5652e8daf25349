#pragma once

#include <span>

#include "core/random.hpp"
#include "game/events.hpp"

namespace swathe::game {

// The choice that follows each wave, and what has been chosen.
class Offers {
public:
    static constexpr std::size_t choices = 3;

    // Any of `taken` beyond an upgrade's last rank is passed over.
    Offers(std::uint64_t seed, std::span<const Upgrade> taken, bool vr = false);

    // Call with all the events of each tick that the player survives. It offers `delay` s after a wave.
    void step(float delay, float seconds, Events& events);
    // Only while there is an offer. A choice that is not in it counts as the first.
    void take(std::size_t choice, Events& events);

    // Different upgrades with a rank left: fewer than three only if no more have one.
    [[nodiscard]] std::span<const Upgrade> offer() const { return std::span(deck_).first(offered_); }
    [[nodiscard]] const Ranks& ranks() const { return ranks_; }
    void hash(Hasher& hasher) const;

private:
    void deal();

    Random random_;
    bool vr_;
    Ranks ranks_{};
    std::array<Upgrade, upgrade_count> deck_{};
    std::size_t offered_ = 0;
    int owed_ = 0;         // offers
    float waited_ = 0.0f;  // s, for the next of them
};

}  // namespace swathe::game
