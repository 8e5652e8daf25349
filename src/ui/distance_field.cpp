#include "ui/distance_field.hpp"

#include "core/math.hpp"

namespace swathe::ui {
namespace {

// The least of value + distance^2 within the spread, among values that lie `stride` apart.
std::vector<float> spread_along(const std::vector<float>& values, std::size_t stride) {
    std::vector<float> least = values;
    for (int step = 1; step <= field_spread; ++step) {
        const std::size_t offset = step * stride;
        const auto further = static_cast<float>(step * step);
        for (std::size_t i = offset; i < values.size(); ++i)
            least[i] = std::min(least[i], values[i - offset] + further);
        for (std::size_t i = offset; i < values.size(); ++i)
            least[i - offset] = std::min(least[i - offset], values[i] + further);
    }
    return least;
}

// Squared, to the nearest ink or, if `to_paper`, to the nearest place without.
std::vector<float> distances(const Image& ink, bool to_paper) {
    std::vector<float> start;
    start.reserve(ink.pixels.size());
    for (const glm::u8vec4 texel : ink.pixels) {
        const float share = static_cast<float>(to_paper ? 255 - texel.r : texel.r) / 255.0f;
        // The edge passes through a texel that is partly inked.
        start.push_back(share == 0.0f ? square(field_spread) : square(std::max(0.5f - share, 0.0f)));
    }
    return spread_along(spread_along(start, 1), ink.width);
}

}  // namespace

Image distance_field(const Image& ink) {
    const std::vector<float> outside = distances(ink, false);
    const std::vector<float> inside = distances(ink, true);
    Image field(ink.width, ink.height);
    for (std::size_t i = 0; i < field.pixels.size(); ++i) {
        const float depth = std::sqrt(inside[i]) - std::sqrt(outside[i]);
        field.pixels[i] = glm::u8vec4(field_value(depth));
    }
    return field;
}

}  // namespace swathe::ui
