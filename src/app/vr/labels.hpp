#pragma once

#include "view/preferences.hpp"
#include "xr/readings.hpp"

namespace swathe::app {

// What the controllers' inputs are called. An action that they have none for has no label.
[[nodiscard]] view::Prompts prompts_for(xr::Profile profile, const view::Headgear& settings);

}  // namespace swathe::app
