#pragma once

#include "core/image.hpp"

namespace swathe::forge {

// Cloudy noise that tiles, at a different scale in each channel.
[[nodiscard]] Image make_noise(int size);

}  // namespace swathe::forge
