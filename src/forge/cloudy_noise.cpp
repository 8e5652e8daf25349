#include "forge/cloudy_noise.hpp"

#include "core/hash.hpp"
#include "core/math.hpp"

namespace swathe::forge {
namespace {

// Value noise over the unit square, with `cells` along a side.
float tiling_noise(glm::vec2 point, int cells, std::uint64_t seed) {
    point *= static_cast<float>(cells);
    const glm::ivec2 cell(point);
    const glm::vec2 ease = glm::smoothstep(0.0f, 1.0f, point - glm::vec2(cell));
    const auto corner = [&](int x, int y) {
        const std::uint64_t bits =
            scramble((seed << 32U) + (cell.y + y) % cells * cells + (cell.x + x) % cells);
        return static_cast<float>(bits >> 48U) / 65535.0f;
    };
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), ease.x),
                    glm::mix(corner(0, 1), corner(1, 1), ease.x), ease.y);
}

}  // namespace

Image make_noise(int size) {
    constexpr int octaves = 5;
    Image image(size, size);
    for (int texel = 0; texel < size * size; ++texel) {
        const glm::vec2 point = glm::vec2(texel % size, texel / size) / static_cast<float>(size);
        for (int channel = 0; channel < 4; ++channel) {
            float sum = 0.0f;
            for (int octave = 0; octave < octaves; ++octave) {
                const float noise =
                    tiling_noise(point, (4 + 3 * channel) << octave, channel * octaves + octave + 1);
                sum += (noise - 0.5f) / static_cast<float>(1 << octave);
            }
            image.pixels[texel][channel] = static_cast<std::uint8_t>(255.0f * saturate(0.5f + 0.7f * sum));
        }
    }
    return image;
}

}  // namespace swathe::forge
