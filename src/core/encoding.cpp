#include "core/encoding.hpp"

#include <array>

namespace swathe {
namespace {

constexpr char32_t replacement_letter = 0xfffd;

}  // namespace

void append_utf8(std::string& text, char32_t code) {
    const int trailing = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    constexpr std::array<char32_t, 4> lead{0x00, 0xc0, 0xe0, 0xf0};
    text += static_cast<char>(lead[trailing] | (code >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3fU));
}

std::optional<char32_t> take_letter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80U) return lead;
    const auto trailing = static_cast<std::size_t>(std::countl_one(lead) - 1);
    if (trailing == 0 || trailing > 3 || trailing > text.size()) return std::nullopt;
    char32_t code = lead & (0x3fU >> trailing);
    for (const char next : text.substr(0, trailing)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xc0U) != 0x80U) return std::nullopt;
        code = code << 6U | (byte & 0x3fU);
    }
    constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xd800 && code < 0xe000;
    if (code < least[trailing - 1] || code > 0x10ffff || surrogate) return std::nullopt;
    text.remove_prefix(trailing);
    return code;
}

std::optional<std::endian> utf16_order(std::string_view start) {
    if (start.size() < 2) return std::nullopt;
    // With no byte order mark, UTF-16 shows by the zero half of its first letter.
    if (start.starts_with("\xff\xfe") || (start[0] != 0 && start[1] == 0)) return std::endian::little;
    if (start.starts_with("\xfe\xff") || (start[0] == 0 && start[1] != 0)) return std::endian::big;
    return std::nullopt;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const bool big_endian = order == std::endian::big;
    const auto unit = [&](std::size_t at) {
        const auto byte = [&](std::size_t i) { return char32_t{static_cast<unsigned char>(bytes[at + i])}; };
        return static_cast<char32_t>(big_endian ? byte(0) << 8U | byte(1) : byte(1) << 8U | byte(0));
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >= 0xd800 && code < 0xdc00 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code - 0xd800) << 10U) + (unit(at) & 0x3ffU);
        }
        append_utf8(text, code);
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    const std::optional<std::endian> order = utf16_order(bytes);
    return order ? from_utf16(bytes, *order) : std::string(bytes);
}

std::string valid_utf8(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) append_utf8(text, take_letter(bytes).value_or(replacement_letter));
    return text;
}

std::string printable(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const char32_t letter = take_letter(bytes).value_or(replacement_letter);
        const bool control = letter < ' ' || (letter >= 0x7f && letter < 0xa0);
        append_utf8(text, control ? U'?' : letter);
    }
    return text;
}

}  // namespace swathe
