#pragma once

#include "crowd/heaps.hpp"

namespace swathe::crowd {

struct Ledge {
    float lip;      // m, the height to be reached
    bool has_wall;  // or else there is only air under it
};
// The ledge beside a cell that is the best start on the way to the goal, if any is better than the cell.
[[nodiscard]] std::optional<Ledge> ledge_from(const Step& step, CellId cell);

// Finds what each agent of a climbing group holds on to, and how high that takes it.
void find_grips(const Step& step, const Heaps& heaps, Range rows);

}  // namespace swathe::crowd
