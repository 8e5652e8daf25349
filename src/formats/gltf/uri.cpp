#include "formats/gltf/uri.hpp"

#include "core/error.hpp"
#include "core/percent_escapes.hpp"
#include "formats/folder.hpp"

namespace swathe::formats::gltf {
namespace {

std::string decode_data_uri(const std::string& owner, std::string_view uri) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view start = ";base64,";
    const auto broken = [&] {
        return InputError(owner, "the data URI " + in_quotes(uri) + " is not base64",
                          "export the file again");
    };
    if (uri.find(start) == std::string_view::npos) throw broken();
    std::string bytes;
    std::size_t bits = 0;
    unsigned held = 0;
    for (const char letter : uri.substr(uri.find(start) + start.size())) {
        if (letter == '=') break;
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) throw broken();
        bits = bits << 6U | digit;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes += static_cast<char>(bits >> held);
    }
    return bytes;
}

std::string path_in(const std::string& owner, std::string_view uri) {
    if (uri.find("://") != std::string_view::npos) {
        throw InputError(owner, in_quotes(uri) + " was refused, as it is not a relative path",
                         "export with the files copied or embedded");
    }
    return file_beside(owner, unescaped(uri));
}

}  // namespace

std::string read_uri(const std::string& owner, std::string_view uri) {
    return uri.starts_with("data:") ? decode_data_uri(owner, uri) : read_binary_file(path_in(owner, uri));
}

std::size_t uri_size(const std::string& owner, std::string_view uri) {
    return uri.starts_with("data:") ? uri.size() / 4 * 3 : binary_file_size(path_in(owner, uri));
}

}  // namespace swathe::formats::gltf
