#pragma once

#include <string_view>
#include <vector>

#include "core/image.hpp"

namespace swathe::viewer {

// One picture that answers one question about a model.
struct Sheet {
    std::string_view name;
    std::string_view shows;
    Image (*draw)();
};

[[nodiscard]] const std::vector<Sheet>& sheets();

}  // namespace swathe::viewer
