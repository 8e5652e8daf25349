#pragma once

#include "core/hash.hpp"
#include "game/events.hpp"
#include "game/tuning.hpp"

namespace swathe::game {

// The score multiplier. A kill raises it by how fresh its weapon and the player's move are. Both wear with
// use and recover while others are used, so only variety keeps it up.
class Style {
public:
    explicit Style(const ScoreTuning& tuning) : tuning_(tuning) {}

    // `seconds` are the player's own, so slow motion costs style. Reads the tick's events, and adds
    // StyleShown.
    void step(movement::Mode mode, float seconds, Events& events);

    // In tenths, as it is shown.
    [[nodiscard]] float multiplier() const { return std::floor(10.0f * multiplier_) / 10.0f; }
    // From 0, when a kill by it or during it would add nothing, to 1. A weapon's two uses wear together.
    [[nodiscard]] float freshness(WeaponKind weapon) const {
        return 1.0f - worn_[static_cast<std::size_t>(weapon)];
    }
    [[nodiscard]] float freshness(Cause cause) const;
    [[nodiscard]] float freshness(movement::Mode mode) const;
    void hash(Hasher& hasher) const;

private:
    static constexpr std::size_t flourishes = 12;  // each weapon, four moves, and five tricks

    void show(std::size_t flourish, std::string_view name, Events& events);

    const ScoreTuning& tuning_;
    std::array<float, flourishes> worn_{};
    std::array<float, flourishes> idle_{};  // s since each last counted
    std::size_t last_weapon_ = 0;
    float multiplier_ = 1.0f;
};

}  // namespace swathe::game
