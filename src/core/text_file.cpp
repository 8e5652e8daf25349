#include "core/text_file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "core/encoding.hpp"
#include "core/error.hpp"

namespace swathe {
namespace {

std::string read_bytes(const std::string& path) {
    const auto unreadable = [&path] {
        return InputError(path, "cannot be read (" + std::generic_category().message(errno) + ")",
                          "check the name and the file's permissions");
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) throw unreadable();
    std::string bytes;
    std::array<char, 65536> chunk{};
    while (std::feof(file.get()) == 0) {
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
        if (std::ferror(file.get()) != 0) throw unreadable();
        if (bytes.size() > largest_text_file) {
            throw InputError(path, "is larger than 64 MiB", "check that it is the right file, or shorten it");
        }
    }
    return bytes;
}

}  // namespace

std::string read_text_file(const std::string& path) {
    const std::string raw = to_utf8(read_bytes(path));
    if (raw.find('\0') != std::string::npos)
        throw InputError(path, "is not a text file", "save it as UTF-8 text");

    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> spellings{{
        {"\r\n", "\n"},
        {"\r", "\n"},
        {"\xef\xbb\xbf", ""},   // byte order mark
        {"\xc2\xa0", " "},      // no-break space
        {"\xe2\x88\x92", "-"},  // minus sign
    }};
    std::string text;
    for (std::string_view rest = raw; !rest.empty();) {
        std::pair<std::string_view, std::string_view> next{rest.substr(0, 1), rest.substr(0, 1)};
        for (const auto& spelling : spellings) {
            if (!rest.starts_with(spelling.first)) continue;
            next = spelling;
            break;
        }
        text += next.second;
        rest.remove_prefix(next.first.size());
    }
    return text;
}

}  // namespace swathe
