#pragma once

#include <memory>
#include <string>

#include "level/stage.hpp"

namespace swathe::app {

// The stage that LEVEL names, or null for the arena. Prints any warnings, and throws InputError.
[[nodiscard]] std::shared_ptr<const level::Stage> load_stage(const std::string& level);

}  // namespace swathe::app
