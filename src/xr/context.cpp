#include "xr/context.hpp"

#include <cassert>

#include "core/error.hpp"
#include "xr/opengl.hpp"

namespace swathe::xr {
namespace {

constexpr std::array<GLenum, 7> switches{
    GL_BLEND,        GL_CULL_FACE,        GL_DEPTH_TEST,        GL_SCISSOR_TEST,
    GL_STENCIL_TEST, GL_FRAMEBUFFER_SRGB, GL_RASTERIZER_DISCARD};

int gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

// A runtime refuses a session until it has been asked this.
void check_requirements(const Runtime::Handles& runtime) {
    constexpr const char* call = "xrGetOpenGLGraphicsRequirementsKHR";
    XrGraphicsRequirementsOpenGLKHR needs{XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR};
    const int ours = epoxy_gl_version();
    const auto ask = extension_function<PFN_xrGetOpenGLGraphicsRequirementsKHR>(runtime.instance.get(), call);
    check(ask(runtime.instance.get(), runtime.system, &needs), call);
    // Its maximum is only the newest that it was tested with.
    const int major = XR_VERSION_MAJOR(needs.minApiVersionSupported);
    const int minor = XR_VERSION_MINOR(needs.minApiVersionSupported);
    if (ours < 10 * major + minor) {
        throw InputError("OpenXR",
                         "the runtime needs OpenGL " + std::to_string(major) + "." + std::to_string(minor),
                         "update your GPU's driver");
    }
}

// SteamVR makes a context of its own to match ours, so it needs the configuration and the visual too.
XrGraphicsBindingOpenGLXlibKHR glx_binding(Display* display, GLXDrawable drawable, GLXContext context) {
    XrGraphicsBindingOpenGLXlibKHR binding{.type = XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR,
                                           .xDisplay = display,
                                           .glxDrawable = drawable,
                                           .glxContext = context};
    std::array<int, 3> wanted{GLX_FBCONFIG_ID, 0, None};
    int screen = 0, count = 0, visual = 0;
    glXQueryContext(display, context, GLX_FBCONFIG_ID, &wanted[1]);
    glXQueryContext(display, context, GLX_SCREEN, &screen);
    GLXFBConfig* configs = glXChooseFBConfig(display, screen, wanted.data(), &count);
    if (count > 0) {
        binding.glxFBConfig = configs[0];
        glXGetFBConfigAttrib(display, configs[0], GLX_VISUAL_ID, &visual);
        binding.visualid = static_cast<std::uint32_t>(visual);
    }
    XFree(static_cast<void*>(configs));
    return binding;
}

XrGraphicsBindingEGLMNDX egl_binding(EGLDisplay display, EGLContext context) {
    XrGraphicsBindingEGLMNDX binding{.type = XR_TYPE_GRAPHICS_BINDING_EGL_MNDX,
                                     .getProcAddress = eglGetProcAddress,
                                     .display = display,
                                     .context = context};
    std::array<EGLint, 3> wanted{EGL_CONFIG_ID, 0, EGL_NONE};
    EGLint count = 0;
    eglQueryContext(display, context, EGL_CONFIG_ID, &wanted[1]);
    eglChooseConfig(display, wanted.data(), &binding.config, 1, &count);
    return binding;
}

}  // namespace

Context::Context() : egl_(epoxy_has_egl() && eglGetCurrentContext() != EGL_NO_CONTEXT) {
    if (egl_) {
        display_ = eglGetCurrentDisplay();
        context_ = eglGetCurrentContext();
        egl_surface_ = eglGetCurrentSurface(EGL_DRAW);
    } else {
        display_ = glXGetCurrentDisplay();
        context_ = glXGetCurrentContext();
        glx_drawable_ = glXGetCurrentDrawable();
    }
    assert(context_ != nullptr);
}

XrSession Context::create_session(const Runtime::Handles& runtime) const {
    if (egl_ && !runtime.takes_egl) {
        throw InputError("OpenXR", "the runtime takes OpenGL only from X11 (it lacks XR_MNDX_egl_enable)",
                         "run this under X11 or Xwayland, with SDL_VIDEODRIVER=x11");
    }
    const auto create = [&](const auto& binding) {
        check_requirements(runtime);
        make_current();
        const XrSessionCreateInfo info{
            .type = XR_TYPE_SESSION_CREATE_INFO, .next = &binding, .systemId = runtime.system};
        XrSession session = XR_NULL_HANDLE;
        check(xrCreateSession(runtime.instance.get(), &info, &session), "xrCreateSession");
        return session;
    };
    const ContextGuard guard(*this);
    if (egl_) return create(egl_binding(display_, context_));
    return create(
        glx_binding(static_cast<Display*>(display_), glx_drawable_, static_cast<GLXContext>(context_)));
}

void Context::make_current() const {
    if (egl_) {
        if (eglGetCurrentContext() != context_ || eglGetCurrentSurface(EGL_DRAW) != egl_surface_)
            eglMakeCurrent(display_, egl_surface_, egl_surface_, context_);
    } else if (glXGetCurrentContext() != context_ || glXGetCurrentDrawable() != glx_drawable_) {
        glXMakeCurrent(static_cast<Display*>(display_), glx_drawable_, static_cast<GLXContext>(context_));
    }
}

ContextGuard::ContextGuard(const Context& context) : context_(context) {
    context_.make_current();
    draw_framebuffer_ = gl_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    read_framebuffer_ = gl_integer(GL_READ_FRAMEBUFFER_BINDING);
    program_ = gl_integer(GL_CURRENT_PROGRAM);
    vertex_array_ = gl_integer(GL_VERTEX_ARRAY_BINDING);
    texture_unit_ = gl_integer(GL_ACTIVE_TEXTURE);
    texture_ = gl_integer(GL_TEXTURE_BINDING_2D);
    pack_buffer_ = gl_integer(GL_PIXEL_PACK_BUFFER_BINDING);
    unpack_buffer_ = gl_integer(GL_PIXEL_UNPACK_BUFFER_BINDING);
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
    glGetBooleanv(GL_COLOR_WRITEMASK, colour_mask_.data());
    for (std::size_t i = 0; i < switches.size(); ++i) switched_on_ |= unsigned{glIsEnabled(switches[i])} << i;
}

ContextGuard::~ContextGuard() {
    context_.make_current();
    // An eye's framebuffer goes with its swapchain.
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, glIsFramebuffer(draw_framebuffer_) ? draw_framebuffer_ : 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, glIsFramebuffer(read_framebuffer_) ? read_framebuffer_ : 0);
    // A program that was deleted while in use has gone if the runtime used another.
    glUseProgram(glIsProgram(program_) ? program_ : 0);
    glBindVertexArray(vertex_array_);
    glActiveTexture(texture_unit_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, pack_buffer_);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, unpack_buffer_);
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    glColorMask(colour_mask_[0], colour_mask_[1], colour_mask_[2], colour_mask_[3]);
    for (std::size_t i = 0; i < switches.size(); ++i)
        ((switched_on_ >> i & 1U) != 0 ? glEnable : glDisable)(switches[i]);
    glGetError();
}

}  // namespace swathe::xr
