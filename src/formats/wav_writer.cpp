#include "formats/wav_writer.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace swathe::formats {
namespace {

constexpr std::size_t header_bytes = 44;
constexpr std::size_t sample_bytes = 2;

void append_16(std::string& bytes, std::size_t value) {
    bytes.push_back(static_cast<char>(value & 0xffU));
    bytes.push_back(static_cast<char>((value >> 8U) & 0xffU));
}

// Past 4 GiB a size no longer fits, and readers take the largest value to mean "to the end of the file".
void append_32(std::string& bytes, std::size_t value) {
    value = std::min<std::size_t>(value, std::numeric_limits<std::uint32_t>::max());
    append_16(bytes, value);
    append_16(bytes, value >> 16U);
}

}  // namespace

std::string encode_wav(std::span<const std::int16_t> interleaved, int channels, int sample_rate) {
    assert(channels > 0 && interleaved.size() % channels == 0);
    constexpr std::size_t format_chunk_bytes = 16;
    constexpr std::size_t integer_pcm = 1;
    const std::size_t frame_bytes = channels * sample_bytes;
    const std::size_t data_bytes = interleaved.size() * sample_bytes;

    std::string bytes = "RIFF";
    bytes.reserve(header_bytes + data_bytes);
    append_32(bytes, header_bytes - 8 + data_bytes);  // all that follows this field
    bytes += "WAVEfmt ";
    append_32(bytes, format_chunk_bytes);
    append_16(bytes, integer_pcm);
    append_16(bytes, channels);
    append_32(bytes, sample_rate);
    append_32(bytes, sample_rate * frame_bytes);
    append_16(bytes, frame_bytes);
    append_16(bytes, 8 * sample_bytes);
    bytes += "data";
    append_32(bytes, data_bytes);
    for (const std::int16_t sample : interleaved) append_16(bytes, static_cast<std::uint16_t>(sample));
    return bytes;
}

}  // namespace swathe::formats
