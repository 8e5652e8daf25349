#include "platform/gl_debug.hpp"

#include <epoxy/gl.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace swathe::platform {
namespace {

void GLAPIENTRY print_gl_message(GLenum, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message,
                                 const void*) {
    const char* kind = type == GL_DEBUG_TYPE_ERROR         ? "error"
                       : type == GL_DEBUG_TYPE_PERFORMANCE ? "hint"
                                                           : "warning";
    std::fprintf(stderr, "swathe: OpenGL %s: %s\n", kind, message);
}

}  // namespace

bool wants_gl_debug_output() {
    const char* value = std::getenv("SWATHE_GL_DEBUG");
    return value != nullptr && !std::string_view(value).empty() && std::string_view(value) != "0";
}

void listen_to_gl_debug_output() {
    if (!wants_gl_debug_output()) return;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(print_gl_message, nullptr);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    // These are no complaints: some drivers say where they put every buffer.
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_NOTIFICATION, 0, nullptr, GL_FALSE);
}

}  // namespace swathe::platform
