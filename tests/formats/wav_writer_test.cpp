#include "formats/wav_writer.hpp"

#include <doctest/doctest.h>

#include <array>

namespace swathe::formats {
using namespace std::string_literals;

TEST_CASE("a WAV file is a 44-byte header and then the samples, low byte first") {
    constexpr std::array<std::int16_t, 4> two_frames{0x0102, -2, 32767, -32768};
    const std::string expected =
        "RIFF\x2c\0\0\0WAVE"
        "fmt \x10\0\0\0"
        "\x01\0\x02\0"  // integer samples, two channels
        "\x80\xbb\0\0"  // 48,000 frames a second
        "\0\xee\x02\0"  // 192,000 bytes a second
        "\x04\0\x10\0"  // 4 bytes a frame, 16 bits a sample
        "data\x08\0\0\0"
        "\x02\x01\xfe\xff\xff\x7f\0\x80"s;
    CHECK(encode_wav(two_frames, 2, 48000) == expected);
}

TEST_CASE("a WAV file of no samples is still whole") {
    const std::string bytes = encode_wav({}, 1, 22050);
    CHECK(bytes.size() == 44);
    CHECK(bytes.starts_with("RIFF\x24\0\0\0"s));
    CHECK(bytes.ends_with("\x02\0\x10\0data\0\0\0\0"s));
}

}  // namespace swathe::formats
