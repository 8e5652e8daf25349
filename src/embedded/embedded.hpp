#pragma once

#include <span>
#include <string_view>

// The files below data/, and the HUD's font, compiled into the program.
namespace swathe::embedded {

struct File {
    std::string_view name;  // relative to data/
    std::string_view bytes;
};

[[nodiscard]] std::span<const File> files();
[[nodiscard]] std::string_view file(std::string_view name);

}  // namespace swathe::embedded
