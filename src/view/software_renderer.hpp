#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace swathe::view {

// Whether OpenGL's GL_RENDERER is one that draws with the processor.
[[nodiscard]] inline bool names_a_software_renderer(std::string_view name) {
    constexpr std::array<std::string_view, 4> software{"llvmpipe", "softpipe", "SwiftShader",
                                                       "Software Rasterizer"};
    return std::ranges::any_of(
        software, [name](std::string_view word) { return name.find(word) != std::string_view::npos; });
}

}  // namespace swathe::view
