#pragma once

#include <memory>
#include <string>

#include "core/image.hpp"

struct WebPMux;

namespace swathe::formats {

// A lossy WebP animation that loops. Each frame is compressed as it comes, so a long one takes little memory.
class WebpAnimation {
public:
    // The frames take about `bits_per_pixel` on average. What a plain one leaves is spent on those after it.
    WebpAnimation(int frame_milliseconds, float bits_per_pixel);

    // Every frame has the size of the first. Alpha is left out.
    void add(const Image& frame);
    // The bytes of the file, which must have a frame.
    [[nodiscard]] std::string encode() const;

private:
    std::unique_ptr<WebPMux, void (*)(WebPMux*)> frames_;
    int frame_milliseconds_;
    float bits_per_pixel_;
    float saved_ = 0.0f;  // bytes; below zero after a frame that would not fit
};

}  // namespace swathe::formats
