#include <algorithm>
#include <cmath>
#include <utility>

#include "xr/mock/mock.hpp"

namespace swathe::mock {
namespace {

const std::map<std::string, GLenum> formats_by_name{{"srgb8_alpha8", GL_SRGB8_ALPHA8},
                                                    {"rgba16f", GL_RGBA16F},
                                                    {"rgb10_a2", GL_RGB10_A2},
                                                    {"rgba8", GL_RGBA8},
                                                    {"depth", GL_DEPTH_COMPONENT24}};

void use_programs_context() {
    const Session& now = session();
    if (now.glx.glxContext != nullptr) {
        if (glXGetCurrentContext() != now.glx.glxContext)
            glXMakeCurrent(now.glx.xDisplay, now.glx.glxDrawable, now.glx.glxContext);
    } else if (eglGetCurrentContext() != now.egl.context) {
        eglMakeCurrent(now.egl.display, now.egl_surface, now.egl_surface, now.egl.context);
    }
}

// As a compositor shows them, which takes any format but sRGB as linear light.
void save_pictures(const std::string& name) {
    const glm::ivec2 size = session().submitted.front().first->size;
    std::array<std::vector<float>, 2> eyes;
    use_programs_context();
    for (std::size_t side = 0; side < eyes.size(); ++side) {
        const auto [swapchain, image] = session().submitted[side];
        eyes[side].resize(3 * size.x * size.y);
        glGetTextureImage(image, 0, GL_RGB, GL_FLOAT, static_cast<GLsizei>(eyes[side].size() * sizeof(float)),
                          eyes[side].data());
        if (swapchain->format == GL_SRGB8_ALPHA8) continue;
        for (float& light : eyes[side])
            light = light < 0.0031308f ? 12.92f * light : 1.055f * std::pow(light, 1.0f / 2.4f) - 0.055f;
    }
    std::ofstream file(world().folder + name + ".ppm", std::ios::binary);
    file << "P6\n" << 2 * size.x << ' ' << size.y << "\n255\n";
    for (int y = size.y - 1; y >= 0; --y) {
        for (const std::vector<float>& eye : eyes) {
            for (const float value : std::span(eye).subspan(3 * y * size.x, 3 * size.x))
                file.put(static_cast<char>(std::lround(255.0f * value)));
        }
    }
}

XrResult get_requirements(XrInstance, XrSystemId, XrGraphicsRequirementsOpenGLKHR* requirements) {
    world().traits.insert("asked for requirements");
    requirements->minApiVersionSupported = world().least_opengl;
    requirements->maxApiVersionSupported =
        std::max<XrVersion>(world().least_opengl, XR_MAKE_VERSION(4, 3, 0));
    return XR_SUCCESS;
}

XrResult list_formats(XrSession, std::uint32_t capacity, std::uint32_t* count, std::int64_t* out) {
    std::vector<std::int64_t> formats(world().formats.size());
    std::ranges::transform(world().formats, formats.begin(),
                           [](const std::string& name) { return formats_by_name.at(name); });
    return hand_over(formats, capacity, count, out);
}

XrResult create_swapchain(XrSession, const XrSwapchainCreateInfo* info, XrSwapchain* handle) {
    const auto name = std::ranges::find_if(world().formats, [&](const std::string& offered) {
        return formats_by_name.at(offered) == info->format;
    });
    demand(name != world().formats.end(), XR_ERROR_SWAPCHAIN_FORMAT_UNSUPPORTED,
           "the format was not offered");
    if (world().is("refuse " + *name)) return XR_ERROR_SWAPCHAIN_FORMAT_UNSUPPORTED;
    log("swapchain " + *name);
    Swapchain& made = session().swapchains.emplace_back(
        Swapchain{static_cast<GLenum>(info->format), glm::ivec2(info->width, info->height)});
    use_programs_context();
    glCreateTextures(GL_TEXTURE_2D, static_cast<GLsizei>(made.images.size()), made.images.data());
    for (const GLuint image : made.images)
        glTextureStorage2D(image, 1, made.format, made.size.x, made.size.y);
    *handle = reinterpret_cast<XrSwapchain>(&made);
    return XR_SUCCESS;
}

XrResult destroy_swapchain(XrSwapchain handle) {
    const Swapchain& swapchain = living(session().swapchains, handle);
    if (!session().submitted.empty()) save_pictures("eyes");
    session().submitted.clear();
    use_programs_context();
    glDeleteTextures(static_cast<GLsizei>(swapchain.images.size()), swapchain.images.data());
    return destroy(session().swapchains, handle);
}

XrResult list_images(XrSwapchain handle, std::uint32_t capacity, std::uint32_t* count,
                     XrSwapchainImageBaseHeader* out) {
    std::vector<XrSwapchainImageOpenGLKHR> images;
    for (const GLuint image : living(session().swapchains, handle).images)
        images.push_back({XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR, nullptr, image});
    return hand_over(images, capacity, count, reinterpret_cast<XrSwapchainImageOpenGLKHR*>(out));
}

XrResult acquire_image(XrSwapchain handle, const XrSwapchainImageAcquireInfo*, std::uint32_t* index) {
    Swapchain& swapchain = living(session().swapchains, handle);
    demand(swapchain.acquired - swapchain.released < std::ssize(swapchain.images),
           XR_ERROR_CALL_ORDER_INVALID, "every image is acquired already");
    *index = static_cast<std::uint32_t>(swapchain.acquired++ % swapchain.images.size());
    return XR_SUCCESS;
}

XrResult wait_for_image(XrSwapchain handle, const XrSwapchainImageWaitInfo* info) {
    Swapchain& swapchain = living(session().swapchains, handle);
    demand(swapchain.waited < swapchain.acquired && swapchain.waited == swapchain.released,
           XR_ERROR_CALL_ORDER_INVALID, "one image must be acquired, and the one before it released");
    if (world().stalls > 0 && info->timeout != XR_INFINITE_DURATION) {
        --world().stalls;
        return XR_TIMEOUT_EXPIRED;
    }
    ++swapchain.waited;
    return XR_SUCCESS;
}

XrResult release_image(XrSwapchain handle, const XrSwapchainImageReleaseInfo*) {
    Swapchain& swapchain = living(session().swapchains, handle);
    demand(swapchain.released < swapchain.waited, XR_ERROR_CALL_ORDER_INVALID, "an image must be waited for");
    use_programs_context();
    demand(world().is("meddle") || glGetError() == GL_NO_ERROR, XR_ERROR_RUNTIME_FAILURE,
           "the picture was drawn with an OpenGL error");
    ++swapchain.released;
    swapchain.views = session().views;
    return XR_SUCCESS;
}

// The eyes are 64 mm apart, and see further outward than inward, and further down than up.
XrResult locate_views(XrSession, const XrViewLocateInfo* info, XrViewState* state, std::uint32_t capacity,
                      std::uint32_t* count, XrView* out) {
    const std::array<XrFovf, 2> fields{{{-0.9f, 0.7f, 0.75f, -0.85f}, {-0.7f, 0.9f, 0.75f, -0.85f}}};
    std::array<XrView, 2>& views = running_session().views;
    for (std::size_t side = 0; side < views.size(); ++side) {
        const Placement eye =
            place("head", {{side == 0 ? -0.032f : 0.032f, 0.0f, 0.0f}}, info->space, info->displayTime);
        views[side] = {XR_TYPE_VIEW, nullptr, eye.pose, fields[side]};
        state->viewStateFlags = eye.flags;
    }
    session().views_space = info->space;
    return hand_over({views[0], views[1]}, capacity, count, out);
}

std::array<float, 11> numbers_of(const XrPosef& pose, const XrFovf& field) {
    return {pose.position.x,    pose.position.y,    pose.position.z,    pose.orientation.x,
            pose.orientation.y, pose.orientation.z, pose.orientation.w, field.angleLeft,
            field.angleRight,   field.angleUp,      field.angleDown};
}

}  // namespace

void bind_graphics(const void* binding) {
    Session& now = session();
    constexpr XrResult invalid = XR_ERROR_GRAPHICS_DEVICE_INVALID;
    if (static_cast<const XrBaseInStructure*>(binding)->type == XR_TYPE_GRAPHICS_BINDING_EGL_MNDX) {
        now.egl = *static_cast<const XrGraphicsBindingEGLMNDX*>(binding);
        now.egl_surface = eglGetCurrentSurface(EGL_DRAW);
        demand(world().is(XR_MNDX_EGL_ENABLE_EXTENSION_NAME), invalid, "EGL needs its extension");
        demand(now.egl.context == eglGetCurrentContext() && now.egl.config != nullptr &&
                   now.egl.getProcAddress("eglMakeCurrent") != nullptr,
               invalid, "the EGL binding must be whole");
        return log("binding egl");
    }
    now.glx = *static_cast<const XrGraphicsBindingOpenGLXlibKHR*>(binding);
    demand(now.glx.glxContext == glXGetCurrentContext() && now.glx.glxDrawable == glXGetCurrentDrawable() &&
               now.glx.glxFBConfig != nullptr,
           invalid, "the GLX binding must be whole");
    int visual = 0, config = 0, contexts_config = 0;
    glXGetFBConfigAttrib(now.glx.xDisplay, now.glx.glxFBConfig, GLX_VISUAL_ID, &visual);
    glXGetFBConfigAttrib(now.glx.xDisplay, now.glx.glxFBConfig, GLX_FBCONFIG_ID, &config);
    glXQueryContext(now.glx.xDisplay, now.glx.glxContext, GLX_FBCONFIG_ID, &contexts_config);
    demand(visual != 0 && static_cast<std::uint32_t>(visual) == now.glx.visualid && config == contexts_config,
           invalid, "the visual and the configuration must be the context's");
    log("binding glx");
}

void meddle() {
    const bool by_egl = eglGetCurrentContext() != EGL_NO_CONTEXT;
    if (!by_egl && glXGetCurrentContext() == nullptr) return;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, 1, 1);
    glScissor(0, 0, 1, 1);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    const bool reported = glIsEnabled(GL_DEBUG_OUTPUT);
    glDisable(GL_DEBUG_OUTPUT);  // which is for the game's own errors
    glEnable(GL_NONE);           // an error
    if (reported) glEnable(GL_DEBUG_OUTPUT);
    if (by_egl) {
        eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    } else {
        glXMakeCurrent(glXGetCurrentDisplay(), None, nullptr);
    }
}

void composite(const XrFrameEndInfo& frame) {
    if (frame.layerCount == 0) return;
    Session& now = session();
    const auto& layer = *reinterpret_cast<const XrCompositionLayerProjection*>(frame.layers[0]);
    demand(now.shown, XR_ERROR_LAYER_INVALID, "nothing should be drawn that will not be seen");
    demand(layer.viewCount == 2 && layer.space == now.views_space, XR_ERROR_VALIDATION_FAILURE,
           "there must be two views, in the space where they were located");
    std::vector<std::pair<const Swapchain*, GLuint>> images;
    for (std::size_t side = 0; side < 2; ++side) {
        const XrCompositionLayerProjectionView& view = layer.views[side];
        const Swapchain& swapchain = living(now.swapchains, view.subImage.swapchain);
        const XrExtent2Di extent = view.subImage.imageRect.extent;
        demand(swapchain.released > 0, XR_ERROR_LAYER_INVALID, "an image must have been released");
        demand(glm::ivec2(extent.width, extent.height) == swapchain.size, XR_ERROR_SWAPCHAIN_RECT_INVALID,
               "the whole image should be shown");
        demand(numbers_of(view.pose, view.fov) ==
                   numbers_of(swapchain.views[side].pose, swapchain.views[side].fov),
               XR_ERROR_POSE_INVALID, "a view must be the one that its image was drawn with");
        images.emplace_back(&swapchain, swapchain.images[(swapchain.released - 1) % swapchain.images.size()]);
    }
    now.submitted = images;
    if (!world().next_picture.empty()) save_pictures(std::exchange(world().next_picture, {}));
}

Calls graphics_calls() {
    return {entry<get_requirements>("xrGetOpenGLGraphicsRequirementsKHR"),
            entry<list_formats>("xrEnumerateSwapchainFormats"),
            entry<create_swapchain>("xrCreateSwapchain"),
            entry<destroy_swapchain>("xrDestroySwapchain"),
            entry<list_images>("xrEnumerateSwapchainImages"),
            entry<acquire_image>("xrAcquireSwapchainImage"),
            entry<wait_for_image>("xrWaitSwapchainImage"),
            entry<release_image>("xrReleaseSwapchainImage"),
            entry<locate_views>("xrLocateViews")};
}

}  // namespace swathe::mock
