#pragma once

#include "render/gl.hpp"

namespace swathe::render {

// One mesh of a multi-draw, as OpenGL takes it.
struct MeshCommand {
    GLuint indices = 0, instances = 1, first_index = 0, first_vertex = 0, first_instance = 0;
};

}  // namespace swathe::render
