#pragma once

#include <string_view>

#include "core/image.hpp"

namespace swathe::formats {

inline constexpr int longest_image_side = 8192;

// PNG, JPEG, WebP, TGA or BMP, told by its contents. Throws InputError, which names `place`.
[[nodiscard]] Image decode_image(std::string_view bytes, std::string_view place);

}  // namespace swathe::formats
