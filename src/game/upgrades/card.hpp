#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/upgrades/upgrade.hpp"

namespace swathe::game {

// What a player is told of an upgrade.
struct UpgradeCard {
    enum class Branch : std::uint8_t { rifle, raygun, blade, movement, body, chain };

    std::string_view name;
    std::string effect;  // a sentence or two
    Branch branch = Branch::rifle;
    int rank = 1, ranks = 1;  // which time this is of taking it, and how often it can be taken
    Upgrade upgrade{};
};

}  // namespace swathe::game
