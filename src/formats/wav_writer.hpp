#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace swathe::formats {

// The bytes of a 16-bit PCM WAV file.
[[nodiscard]] std::string encode_wav(std::span<const std::int16_t> interleaved, int channels,
                                     int sample_rate);

}  // namespace swathe::formats
