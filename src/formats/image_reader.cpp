#include "formats/image_reader.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <memory>
#include <new>

#include "core/error.hpp"

namespace swathe::formats {
namespace {

// stb unpacks all of a PNG's data, however little of it the picture needs, so it is first tried in a buffer
// that holds the picture at 16 bits a channel.
bool unpacks_within_its_size(std::string_view png, int width, int height) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12;  // a chunk's length, type and checksum
    std::string packed;
    for (std::size_t at = signature; at + framing <= png.size() && png.substr(at + 4, 4) != "IEND";) {
        std::size_t length = 0;
        for (const char byte : png.substr(at, 4)) length = length << 8U | static_cast<unsigned char>(byte);
        if (png.substr(at + 4, 4) == "IDAT") packed += png.substr(at + 8, length);
        at += framing + length;
    }
    const int room = 8 * (width + 8) * (height + 8);
    const std::unique_ptr<void, void (*)(void*)> rows(std::malloc(static_cast<std::size_t>(room)), std::free);
    if (!rows) throw std::bad_alloc();
    return stbi_zlib_decode_buffer(static_cast<char*>(rows.get()), room, packed.data(),
                                   static_cast<int>(packed.size())) >= 0;
}

}  // namespace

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
    // A BMP that is stored from the top down has a negative height. The least int has no opposite.
    if (height != std::numeric_limits<int>::min()) height = std::abs(height);
    if (width <= 0 || height <= 0) throw undecodable();
    if (std::max(width, height) > longest_image_side) {
        throw InputError(place, fmt::format("is {}x{} pixels", width, height),
                         fmt::format("scale it down to {} a side or less", longest_image_side));
    }

    if (bytes.starts_with("\x89PNG") && !unpacks_within_its_size(bytes, width, height)) throw undecodable();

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
