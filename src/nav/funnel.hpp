#pragma once

#include "nav/corridor.hpp"

namespace swathe::nav {

// Pulls a way taut through its gates, and fills `bends` with the gates at which it starts, turns and ends.
// Where the toll changes it bends as light does, so it crosses what is dear squarely.
void pull_taut(std::span<Gate> gates, std::vector<std::size_t>& bends);

}  // namespace swathe::nav
