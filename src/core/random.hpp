#pragma once

#include <cstdint>
#include <string_view>

#include "core/hash.hpp"
#include "core/math.hpp"

namespace swathe {

// SplitMix64. The standard distributions differ between libraries, which would break determinism.
// Each system names its own stream, so that a new draw in one never shifts another.
class Random {
public:
    Random(std::uint64_t seed, std::string_view stream) : state_(scramble(seed)) {
        for (const char letter : stream) state_ = scramble(state_ + static_cast<unsigned char>(letter));
    }

    std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15ULL); }
    // From 0 up to but not including 1.
    float unit() { return static_cast<float>(next() >> 40U) * 0x1p-24f; }
    float between(float low, float high) { return low + (high - low) * unit(); }
    // From 0 up to but not including `count`.
    std::uint32_t below(std::size_t count) {
        return static_cast<std::uint32_t>(((next() >> 32U) * count) >> 32U);
    }
    bool chance(float probability) { return unit() < probability; }
    glm::vec3 in_ball() {
        while (true) {
            const glm::vec3 point{between(-1.0f, 1.0f), between(-1.0f, 1.0f), between(-1.0f, 1.0f)};
            if (length_squared(point) <= 1.0f) return point;
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace swathe
