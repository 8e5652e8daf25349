#include <doctest/doctest.h>

#include "app/studio.hpp"

using namespace swathe;

namespace {

float luminance_of(const Image& image) {
    float sum = 0.0f;
    for (const auto pixel : image.pixels)
        sum += glm::dot(glm::pow(glm::vec3(pixel) / 255.0f, glm::vec3(2.2f)), {0.2126f, 0.7152f, 0.0722f});
    return sum / static_cast<float>(image.pixels.size());
}

Image seen_from_the_start(test::Studio& studio, float pitch) {
    return studio.draw(studio.whole_scene(), {{0.0f, 1.6f, 0.0f}, look_rotation(0.0f, pitch)});
}

}  // namespace

TEST_CASE("with no flashes weapons change the picture's brightness far less") {
    test::Studio studio(view::Quality::low);
    // The largest change of luminance from one frame to the next.
    const auto flicker = [&](float flashes, std::string_view before, std::string_view controls) {
        studio.start({0, 0, 0});
        studio.set_comfort({.shake = 0.0f, .flashes = flashes});
        studio.play(before);
        float last = luminance_of(seen_from_the_start(studio, -15.0f));
        float most = 0.0f;
        for (int tick = 0; tick < 5; ++tick) {
            studio.play("0.0167 pitch=-15 " + std::string(controls));
            const float now = luminance_of(seen_from_the_start(studio, -15.0f));
            most = std::max(most, std::abs(now - std::exchange(last, now)));
        }
        return most;
    };
    for (const auto& [before, controls] : {std::pair{"0.3 pitch=-15", "fire"},
                                           {"0.5 raygun pitch=-15", "fire"},
                                           {"0.2 raygun pitch=-15\n1.1 alt", ""}}) {
        CAPTURE(std::string(before));
        CHECK(flicker(0.0f, before, controls) < 0.4f * flicker(1.0f, before, controls));
    }
}

TEST_CASE("a palette repaints what can be climbed") {
    test::Studio studio(view::Quality::low);
    // Two climbable faces are in view of the start.
    const auto yellow_and_violet = [&](view::Palette palette) {
        studio.start({0, 0, 0});
        studio.set_comfort({.palette = palette});
        glm::ivec2 count{0};
        const Image image = seen_from_the_start(studio, 0.0f);
        for (const auto pixel : image.pixels) {
            const glm::ivec3 colour(pixel);
            count += glm::ivec2(colour.g > 130 && colour.g > 2 * colour.b,
                                colour.b > 200 && colour.r > colour.g + 15);
        }
        return count;
    };
    const glm::ivec2 usual = yellow_and_violet(view::Palette::standard);
    const glm::ivec2 changed = yellow_and_violet(view::Palette::deuteranopia);
    CHECK(usual.x > 40);
    CHECK(changed.x < usual.x / 10);
    CHECK(changed.y > usual.y + 40);

    // The blocks' edges are lit in cyan.
    const auto cyan_pixels = [&](view::Palette palette) {
        studio.set_comfort({.palette = palette});
        const Image image = seen_from_the_start(studio, 0.0f);
        return std::ranges::count_if(image.pixels, [](auto pixel) {
            return pixel.g > 150 && pixel.g > pixel.r + 40 && pixel.b > pixel.g;
        });
    };
    CHECK(cyan_pixels(view::Palette::deuteranopia) < cyan_pixels(view::Palette::standard) / 2);
}
