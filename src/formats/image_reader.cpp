#include "formats/image_reader.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <cstring>
#include <memory>

#include "core/error.hpp"

namespace swathe::formats {

Image decode_image(std::string_view bytes, std::string_view place) {
    const auto undecodable = [place] {
        return InputError(place, "is damaged, or is not a PNG, JPEG, WebP, TGA or BMP image",
                          "save it again as a PNG");
    };
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    const bool webp = WebPGetInfo(data, bytes.size(), &width, &height) != 0;
    if (!webp && stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) throw undecodable();
    height = std::abs(height);  // a BMP that is stored from the top down has a negative one
    if (width <= 0 || height <= 0) throw undecodable();
    if (std::max(width, height) > longest_image_side) {
        throw InputError(place, fmt::format("is {}x{} pixels", width, height),
                         fmt::format("scale it down to {} a side or less", longest_image_side));
    }

    constexpr int channels = 4;
    Image image(width, height);
    auto* pixels = reinterpret_cast<std::uint8_t*>(image.pixels.data());
    const std::size_t length = image.pixels.size() * channels;
    if (webp) {
        if (WebPDecodeRGBAInto(data, bytes.size(), pixels, length, width * channels) == nullptr)
            throw undecodable();
        return image;
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, size, &width, &height, nullptr, channels), stbi_image_free);
    if (!decoded || width != image.width || height != image.height) throw undecodable();
    std::memcpy(pixels, decoded.get(), length);
    return image;
}

}  // namespace swathe::formats
