#pragma once

#include <string>

namespace swathe::app {

// As 2026-12-31, in UTC, so that the day changes for everyone at once.
[[nodiscard]] std::string today();

}  // namespace swathe::app
