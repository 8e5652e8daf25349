#pragma once

#include <string>

#include "core/whole_number.hpp"

namespace swathe {

// As in a URL. A % with no two hex digits after it stands for itself, since not every writer escapes it.
[[nodiscard]] inline std::string unescaped(std::string_view written) {
    std::string text;
    for (std::size_t at = 0; at < written.size(); ++at) {
        std::optional<unsigned char> byte;
        if (written[at] == '%' && at + 2 < written.size())
            byte = parse_whole<unsigned char>(written.substr(at + 1, 2), 16);
        text += byte ? static_cast<char>(*byte) : written[at];
        if (byte) at += 2;
    }
    return text;
}

}  // namespace swathe
