#pragma once

namespace swathe::platform {

// Whether SWATHE_GL_DEBUG is set, and to something other than 0.
[[nodiscard]] bool wants_gl_debug_output();

// If so, the current context prints the driver's errors and warnings on standard error. Each comes from
// within the call that caused it, so a debugger can show which that was.
void listen_to_gl_debug_output();

}  // namespace swathe::platform
