#pragma once

#include "crowd/walk_field.hpp"

// What the fine flow and the coarse one must agree on: where an agent can go, and what that costs.
namespace swathe::crowd {

inline constexpr float drop_cost = 6.0f;    // cells; about the time that a fall takes
inline constexpr float climb_cost = 10.0f;  // cells
// Ground beyond a climb counts for more than ground before it, so a crowd gathers at the wall nearest the
// goal. Spread along the whole wall, it would make no heap.
inline constexpr float funnel = 4.0f;

// An agent is wider than a cell, so it cannot leave between two walls or corners that are one cell apart.
[[nodiscard]] inline bool can_leave(const Cell& cell, Side side) {
    if (cell.open()) return true;
    const auto juts = [&cell](Side a, Side b) {
        return (cell.corners & Cell::corner_bit(std::min(a, b), std::max(a, b))) != 0;
    };
    const auto flanked = [&](Side flank) { return cell.walled(flank) || juts(side, flank); };
    const auto flank = static_cast<Side>(side ^ 2U);
    const bool pinched = (juts(west, north) && juts(east, south)) || (juts(west, south) && juts(east, north));
    return !cell.walled(side) && !pinched && !(flanked(flank) && flanked(opposite(flank)));
}

// Whether the rim is climbed to from a cell in the column on that side of it.
[[nodiscard]] inline bool can_climb(const Cell& rim, Side side, const Cell& foot) {
    constexpr float least_climb = 0.3f;  // m
    const std::optional<float> lip = lip_between(foot, opposite(side), rim);
    return lip && *lip >= foot.height + least_climb;
}

}  // namespace swathe::crowd
