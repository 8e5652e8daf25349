#include "render/driver.hpp"

#include <epoxy/gl.h>

#include "view/software_renderer.hpp"

namespace swathe::render {

bool is_software_renderer() {
    return view::names_a_software_renderer(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

view::Quality suitable_quality() {
    return is_software_renderer() ? view::Quality::low : view::Quality::high;
}

void wait_for_gpu() {
    glFinish();
}

}  // namespace swathe::render
