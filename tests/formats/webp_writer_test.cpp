#include "formats/webp_writer.hpp"

#include <doctest/doctest.h>
#include <webp/decode.h>
#include <webp/mux.h>

#include "core/random.hpp"

using namespace swathe;

TEST_CASE("an animation keeps its frames in order, each for its time") {
    formats::WebpAnimation animation(50, 4.0f);
    for (const int red : {20, 120, 220}) animation.add(Image(33, 17, {red, 90, 200, 255}));
    const std::string file = animation.encode();

    const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
    const std::unique_ptr<WebPMux, void (*)(WebPMux*)> frames(WebPMuxCreate(&data, 0), WebPMuxDelete);
    REQUIRE(frames != nullptr);
    WebPMuxFrameInfo frame{};
    CHECK(WebPMuxGetFrame(frames.get(), 4, &frame) == WEBP_MUX_NOT_FOUND);
    for (int number = 1; number <= 3; ++number) {
        REQUIRE(WebPMuxGetFrame(frames.get(), number, &frame) == WEBP_MUX_OK);
        CHECK(frame.duration == 50);
        Image image(33, 17);
        CHECK(WebPDecodeRGBAInto(frame.bitstream.bytes, frame.bitstream.size, &image.pixels[0].r,
                                 4 * image.pixels.size(), 4 * image.width) != nullptr);
        CHECK(std::abs(image.at(32, 16).r - (100 * number - 80)) < 6);
        WebPDataClear(&frame.bitstream);
    }
}

TEST_CASE("an animation of busy frames keeps near the size that it is allowed") {
    Random random(1, "noise");
    formats::WebpAnimation animation(50, 2.0f);
    Image noise(96, 96);
    for (int frame = 0; frame < 6; ++frame) {
        for (glm::u8vec4& pixel : noise.pixels) pixel.g = static_cast<std::uint8_t>(random.below(128));
        animation.add(noise);
    }
    constexpr std::size_t allowed = 6 * 96 * 96 * 2 / 8;
    CHECK(animation.encode().size() < allowed * 21 / 20);
    CHECK(animation.encode().size() > allowed * 4 / 5);
}
