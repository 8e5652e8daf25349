#pragma once

#include <span>

#include "core/image.hpp"
#include "forge/sounds.hpp"

namespace swathe::sound_viewer {

// The takes side by side, each as a waveform over a spectrogram. Grid lines mark every tenth of a
// second, and 100 Hz, 1 kHz and 10 kHz. The colours span 70 dB.
[[nodiscard]] Image draw_takes(std::span<const forge::Take> takes);

}  // namespace swathe::sound_viewer
