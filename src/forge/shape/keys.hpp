#pragma once

#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace swathe::forge {

// How a value travels to a key from the one before.
enum class Ease : std::uint8_t {
    smooth,  // from rest to rest
    linear,
    in,      // gathers speed, and arrives at its fastest
    out,     // leaves at its fastest, and brakes
    spring,  // overshoots, and rings down
};

// Takes 0 to 0 and 1 to 1.
[[nodiscard]] inline float eased(Ease ease, float t) {
    switch (ease) {
        case Ease::smooth: return t * t * (3.0f - 2.0f * t);
        case Ease::linear: return t;
        case Ease::in: return t * t;
        case Ease::out: return 1.0f - square(1.0f - t);
        case Ease::spring: return 1.0f - square(1.0f - t) * (1.0f - t) * std::cos(2.5f * pi * t);
    }
    return t;
}

template <class Value>
struct Key {
    float seconds = 0.0f;
    Value value;
    Ease ease = Ease::smooth;
};

// Keys are in order of time, and the ends hold. Any value with a mix(a, b, t) will do.
template <class Value>
[[nodiscard]] Value sample(const std::vector<Key<Value>>& keys, float seconds) {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Key<Value>::seconds);
    if (next == keys.begin()) return keys.front().value;
    const Key<Value>& last = *(next - 1);
    if (next == keys.end()) return last.value;
    using glm::mix;
    const float progress = (seconds - last.seconds) / (next->seconds - last.seconds);
    return mix(last.value, next->value, eased(next->ease, progress));
}

}  // namespace swathe::forge
