#pragma once

#include <cstddef>
#include <vector>

#include "core/random.hpp"
#include "forge/sound/layers.hpp"

// Turns one layer into samples, from the moment that it starts until it has died away.
namespace swathe::forge::sound {

using Signal = std::vector<float>;

[[nodiscard]] float amplitude_of(float db);
[[nodiscard]] std::size_t frames_in(float seconds);

[[nodiscard]] Signal synthesise(const Noise& noise, Random& random);
[[nodiscard]] Signal synthesise(const Tone& tone, Random& random);
[[nodiscard]] Signal synthesise(const Ring& ring, Random& random);

}  // namespace swathe::forge::sound
