#pragma once

#include <string>

namespace swathe::app {

class Run;

// One line of JSON about the last tick.
[[nodiscard]] std::string trace_line(const Run& run);

}  // namespace swathe::app
