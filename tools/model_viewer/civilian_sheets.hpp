#pragma once

#include "core/image.hpp"

namespace swathe::viewer {

[[nodiscard]] Image civilian_crowd();
[[nodiscard]] Image civilian_turntable();
[[nodiscard]] Image civilian_faces();
[[nodiscard]] Image civilian_gaits();
[[nodiscard]] Image civilian_idles();
[[nodiscard]] Image civilian_lods();
[[nodiscard]] Image civilian_outlines();

}  // namespace swathe::viewer
