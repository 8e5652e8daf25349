#pragma once

#include <cstdint>
#include <string_view>

namespace swathe::movement {

enum class Mode : std::uint8_t { ground, air, dash, slide, wall_run, wall_run_up, climb, mantle, slam };

[[nodiscard]] std::string_view name_of(Mode mode);

}  // namespace swathe::movement
