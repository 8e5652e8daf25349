#include "formats/png_writer.hpp"

#include <doctest/doctest.h>
#include <stb_image.h>

#include <cstring>
#include <memory>

namespace swathe::formats {

TEST_CASE("a PNG file reads back as the same pixels, top row first") {
    Image image(5, 3);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) image.at(x, y) = glm::u8vec4(50 * x, 100 * y, 7, 255 - x);
    }
    const std::string file = encode_png(image);

    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                              &width, &height, &channels, 0),
        stbi_image_free);
    REQUIRE(pixels.get() != nullptr);
    REQUIRE(width == 5);
    REQUIRE(height == 3);
    REQUIRE(channels == 4);
    CHECK(std::memcmp(pixels.get(), image.pixels.data(), image.pixels.size() * 4) == 0);
}

}  // namespace swathe::formats
