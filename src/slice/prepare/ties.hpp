#pragma once

#include "slice/body.hpp"

namespace swathe::slice {

// Enough ties to hold every shell to the rest, those on the largest shells first.
[[nodiscard]] std::vector<Tie> find_ties(const Body& body, std::span<const int> parents);

}  // namespace swathe::slice
