#pragma once

// OpenXR's OpenGL structures, with the headers that they take for granted. Xlib's macros come with them, so
// no other header includes this.
#include <epoxy/egl.h>
#include <epoxy/glx.h>

#define XR_USE_GRAPHICS_API_OPENGL
#define XR_USE_PLATFORM_EGL
#define XR_USE_PLATFORM_XLIB
#include <openxr/openxr_platform.h>
