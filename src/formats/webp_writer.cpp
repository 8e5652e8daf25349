#include "formats/webp_writer.hpp"

#include <webp/encode.h>
#include <webp/mux.h>

#include <algorithm>
#include <new>

namespace swathe::formats {
namespace {

// Given a sound image, libwebp fails only for want of memory.
void expect_webp(bool success) {
    if (!success) throw std::bad_alloc();
}

std::string encode_still(const Image& image, float bytes) {
    WebPConfig config;
    WebPPicture picture;
    expect_webp(WebPConfigInit(&config) != 0 && WebPPictureInit(&picture) != 0);
    config.target_size = std::max(static_cast<int>(bytes), 1);
    config.pass = 6;
    config.qmax = 85;          // more would not be seen in motion
    config.use_sharp_yuv = 1;  // or thin lines of light lose their colour

    std::string file;
    picture.width = image.width;
    picture.height = image.height;
    picture.use_argb = 1;
    picture.custom_ptr = &file;
    picture.writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* from) {
        static_cast<std::string*>(from->custom_ptr)->append(reinterpret_cast<const char*>(data), size);
        return 1;
    };
    const bool encoded = WebPPictureImportRGBX(&picture, &image.pixels[0].r, 4 * image.width) != 0 &&
                         WebPEncode(&config, &picture) != 0;
    WebPPictureFree(&picture);
    expect_webp(encoded);
    return file;
}

}  // namespace

WebpAnimation::WebpAnimation(int frame_milliseconds, float bits_per_pixel)
    : frames_(WebPMuxNew(), WebPMuxDelete),
      frame_milliseconds_(frame_milliseconds),
      bits_per_pixel_(bits_per_pixel) {
    const WebPMuxAnimParams for_ever{.bgcolor = 0xff000000, .loop_count = 0};
    expect_webp(frames_ && WebPMuxSetAnimationParams(frames_.get(), &for_ever) == WEBP_MUX_OK);
}

void WebpAnimation::add(const Image& frame) {
    constexpr float spending = 0.1f;  // of the savings on each frame, so that the quality changes gently
    const float allowance = bits_per_pixel_ / 8.0f * static_cast<float>(frame.pixels.size());
    const std::string still = encode_still(frame, allowance + spending * saved_);
    saved_ += allowance - static_cast<float>(still.size());
    const WebPMuxFrameInfo info{
        .bitstream = {reinterpret_cast<const std::uint8_t*>(still.data()), still.size()},
        .duration = frame_milliseconds_,
        .id = WEBP_CHUNK_ANMF,
        .blend_method = WEBP_MUX_NO_BLEND};
    expect_webp(WebPMuxPushFrame(frames_.get(), &info, 1) == WEBP_MUX_OK);
}

std::string WebpAnimation::encode() const {
    WebPData data{};
    expect_webp(WebPMuxAssemble(frames_.get(), &data) == WEBP_MUX_OK);
    std::string file(reinterpret_cast<const char*>(data.bytes), data.size);
    WebPDataClear(&data);
    return file;
}

}  // namespace swathe::formats
