#pragma once

#include "view/view.hpp"

namespace swathe::render {

// These need a current OpenGL context.
[[nodiscard]] bool is_software_renderer();
[[nodiscard]] view::Quality suitable_quality();
void wait_for_gpu();

}  // namespace swathe::render
