#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

// The lowest layer of a replay file: numbers, texts and checksummed chunks. docs/replays.md has the format.
namespace swathe::game {

inline constexpr std::string_view replay_signature = "\x89SWR\r\n\x1a\n";
inline constexpr std::size_t largest_chunk = std::size_t{1} << 20U;

// What is wrong with some bytes. The reader adds the file, the place and the fix.
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Seven bits to a byte, the lowest first.
void put_number(std::string& bytes, std::uint64_t number);
void put_text(std::string& bytes, std::string_view text);
void put_chunk(std::string& bytes, std::string_view tag, std::string_view content);

struct Chunk {
    std::string_view tag, content;
};

// Takes from the front of bytes that it does not own. Throws Malformed.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] std::size_t left() const { return rest_.size(); }
    [[nodiscard]] std::uint64_t number();
    [[nodiscard]] std::string_view text();
    // None if the bytes end before it does.
    [[nodiscard]] std::optional<Chunk> chunk();

private:
    std::string_view rest_;
};

[[nodiscard]] std::string deflated(std::string_view bytes);
// Throws Malformed.
[[nodiscard]] std::string inflated(std::string_view bytes);

// CRC-32, carried on from that of the bytes before.
[[nodiscard]] std::uint32_t checksum(std::string_view bytes, std::uint32_t before = 0);

}  // namespace swathe::game
