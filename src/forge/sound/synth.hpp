#pragma once

#include <cstddef>
#include <vector>

#include "core/random.hpp"
#include "forge/sound/layers.hpp"
#include "forge/sounds.hpp"

// Turns one layer into samples, from the moment that it starts until it has died away.
namespace swathe::forge::sound {

inline constexpr float highest_hz = 18000.0f;  // that a wave or a filter is given
// The rate of a one-pole filter that follows all below 20 Hz, which cannot be heard but uses up headroom.
inline constexpr float subsonic_rate = 2.0f * pi * 20.0f / sound_sample_rate;

using Signal = std::vector<float>;

[[nodiscard]] float amplitude_of(float db);
[[nodiscard]] std::size_t frames_in(float seconds);

[[nodiscard]] Signal synthesise(const Noise& noise, Random& random);
[[nodiscard]] Signal synthesise(const Tone& tone, Random& random);
[[nodiscard]] Signal synthesise(const Ring& ring, Random& random);

}  // namespace swathe::forge::sound
