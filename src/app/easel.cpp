#include "app/easel.hpp"

#include <utility>

namespace swathe::app {

Easel::Easel(glm::ivec2 size, bool stereo) {
    for (int eye = 0; eye < (stereo ? 2 : 1); ++eye)
        canvases_.push_back(
            pictures_.emplace_back(stereo ? glm::ivec2(std::max(size.x / 2, 1), size.y) : size).canvas());
}

std::vector<view::View> Easel::views(const Transform& head, float field_of_view) const {
    constexpr float half_apart = 0.032f;              // m
    constexpr float eye_field = 95.0f, nose = 0.12f;  // degrees; and the share of it that leans outward
    const float aspect = canvases_.front().aspect();
    if (canvases_.size() == 1) return {view::centred_view(head, field_of_view, aspect)};
    std::vector<view::View> eyes;
    for (const float side : {-1.0f, 1.0f}) {
        view::View& eye = eyes.emplace_back(
            view::centred_view(head * Transform{{side * half_apart, 0.0f, 0.0f}}, eye_field, aspect));
        const float lean = side * nose * eye.upper_right.x;
        eye.lower_left.x += lean;
        eye.upper_right.x += lean;
    }
    return eyes;
}

Image Easel::read() const {
    Image left = pictures_.front().read();
    if (pictures_.size() == 1) return left;
    const Image right = pictures_.back().read();
    Image both = left;
    both.width *= 2;
    both.pixels.clear();
    const std::size_t row = static_cast<std::size_t>(left.width);
    for (std::size_t start = 0; start < left.pixels.size(); start += row) {
        for (const Image* eye : {&std::as_const(left), &right})
            std::ranges::copy(std::span(eye->pixels).subspan(start, row), std::back_inserter(both.pixels));
    }
    return both;
}

}  // namespace swathe::app
