#include "forge/town/grain.hpp"

#include <vector>

#include "core/hash.hpp"
#include "core/math.hpp"

namespace swathe::forge::town {
namespace {

// Octaves of value noise, from that many cells along a side.
std::vector<float> make_grain(int coarsest, int finest) {
    std::vector<float> grain(std::size_t{grain_size} * grain_size);
    float weight = 1.0f;
    for (int cells = coarsest; cells <= finest; cells *= 2, weight *= 0.62f) {
        std::vector<float> lattice(static_cast<std::size_t>(cells) * cells);
        for (int i = 0; i < cells * cells; ++i) lattice[i] = weight * (2.0f * chance_at(i, cells) - 1.0f);
        const auto corner = [&](int x, int y) {
            return lattice[(y & (cells - 1)) * cells + (x & (cells - 1))];
        };
        const float scale = static_cast<float>(cells) / grain_size;
        for (int i = 0; i < grain_size * grain_size; ++i) {
            const glm::vec2 place = glm::vec2(i % grain_size, i / grain_size) * scale;
            const glm::ivec2 cell(place);
            const glm::vec2 ease = place - glm::vec2(cell);
            grain[i] += glm::mix(glm::mix(corner(cell.x, cell.y), corner(cell.x + 1, cell.y), ease.x),
                                 glm::mix(corner(cell.x, cell.y + 1), corner(cell.x + 1, cell.y + 1), ease.x),
                                 ease.y);
        }
    }
    return grain;
}

float grain_at(const std::vector<float>& grain, glm::vec2 place) {
    const glm::ivec2 texel = glm::ivec2(place * static_cast<float>(grain_size)) & (grain_size - 1);
    return grain[texel.y * grain_size + texel.x];
}

}  // namespace

float chance_at(int x, int y, int seed) {
    const auto key = static_cast<std::uint64_t>(x + 4099 * (y + std::int64_t{4099} * (seed + 1)));
    return static_cast<float>(static_cast<int>(scramble(key) >> 40U)) * 0x1p-24f;
}

float blotches(glm::vec2 place) {
    static const std::vector<float> grain = make_grain(8, 64);
    return grain_at(grain, place);
}

float speckle(glm::vec2 place) {
    static const std::vector<float> grain = make_grain(grain_size, grain_size);
    return grain_at(grain, place);
}

}  // namespace swathe::forge::town
