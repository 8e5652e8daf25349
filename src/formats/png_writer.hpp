#pragma once

#include <string>

#include "core/image.hpp"

namespace swathe::formats {

// The bytes of an 8-bit RGBA PNG file. The image must have at least one pixel.
[[nodiscard]] std::string encode_png(const Image& image);

}  // namespace swathe::formats
