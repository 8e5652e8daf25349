#include "game/replay/chunks.hpp"

#include <zlib.h>

#include <cassert>
#include <new>

#include "core/error.hpp"

namespace swathe::game {
namespace {

constexpr std::size_t word_size = 4;

void put_word(std::string& bytes, std::uint32_t word) {
    for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift & 0xffU);
}

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t i = word_size; i-- > 0;) word = word << 8U | static_cast<unsigned char>(bytes[at + i]);
    return word;
}

const Bytef* as_octets(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

}  // namespace

std::uint32_t checksum(std::string_view bytes, std::uint32_t before) {
    return bytes.empty() ? before
                         : static_cast<std::uint32_t>(crc32_z(before, as_octets(bytes), bytes.size()));
}

void put_number(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80U; number >>= 7U) bytes += static_cast<char>((number & 0x7fU) | 0x80U);
    bytes += static_cast<char>(number);
}

void put_text(std::string& bytes, std::string_view text) {
    put_number(bytes, text.size());
    bytes += text;
}

// The length has a checksum of its own, so that a damaged one is not taken for a file cut short.
void put_chunk(std::string& bytes, std::string_view tag, std::string_view content) {
    assert(tag.size() == word_size && content.size() <= largest_chunk);
    const std::size_t start = bytes.size();
    bytes += tag;
    put_word(bytes, static_cast<std::uint32_t>(content.size()));
    put_word(bytes, checksum(std::string_view(bytes).substr(start)));
    bytes += content;
    put_word(bytes, checksum(content));
}

std::uint64_t ByteReader::number() {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80U) return number;
    }
    throw Malformed("a number has no end");
}

std::string_view ByteReader::text() {
    const std::uint64_t length = number();
    if (length > rest_.size()) throw Malformed("a field is longer than its chunk");
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return text;
}

std::optional<Chunk> ByteReader::chunk() {
    constexpr std::size_t header = 3 * word_size;
    if (rest_.size() < header) return std::nullopt;
    if (checksum(rest_.substr(0, 2 * word_size)) != word_at(rest_, 2 * word_size))
        throw Malformed("a chunk's header fails its checksum");
    const std::size_t length = word_at(rest_, word_size);
    if (length > largest_chunk)
        throw Malformed("a chunk claims " + std::to_string(length) + " bytes, which is more than 1 MiB");
    if (rest_.size() < header + length + word_size) return std::nullopt;
    const Chunk chunk{rest_.substr(0, word_size), rest_.substr(header, length)};
    if (checksum(chunk.content) != word_at(rest_, header + length))
        throw Malformed("the chunk " + in_quotes(chunk.tag) + " fails its checksum");
    rest_.remove_prefix(header + length + word_size);
    return chunk;
}

std::string deflated(std::string_view bytes) {
    uLongf length = compressBound(bytes.size());
    std::string packed(length, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &length, as_octets(bytes), bytes.size()) != Z_OK)
        throw std::bad_alloc();
    packed.resize(length);
    std::string both;
    put_number(both, bytes.size());
    put_text(both, packed);
    return both;
}

std::string inflated(std::string_view bytes) {
    ByteReader reader(bytes);
    const std::uint64_t claimed = reader.number();
    const std::string_view packed = reader.text();
    if (claimed > largest_chunk) throw Malformed("compressed data claims to be more than 1 MiB");
    std::string plain(claimed, '\0');
    uLongf length = claimed;
    if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &length, as_octets(packed), packed.size()) !=
            Z_OK ||
        length != claimed)
        throw Malformed("compressed data cannot be unpacked");
    return plain;
}

}  // namespace swathe::game
