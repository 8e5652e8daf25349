#pragma once

#include <vector>

#include "core/image.hpp"

namespace swathe::viewer {

// A standing husk cut in two, and then its cut face straight on, with the edges of the caps drawn.
[[nodiscard]] std::vector<Image> cut_views();

}  // namespace swathe::viewer
