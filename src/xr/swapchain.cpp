#include "xr/swapchain.hpp"

#include <algorithm>

#include "xr/opengl.hpp"

namespace swathe::xr {
namespace {

// A runtime takes any format but sRGB as linear light, for which eight bits leave bands in the dark.
constexpr auto formats_by_merit =
    std::to_array<std::int64_t>({GL_SRGB8_ALPHA8, GL_SRGB8, GL_RGBA16F, GL_RGB16F, GL_RGBA16, GL_RGB16,
                                 GL_R11F_G11F_B10F, GL_RGB10_A2, GL_RGBA8, GL_RGB8});

GLuint framebuffer_on(GLuint texture) {
    GLuint framebuffer = 0;
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, texture, 0);
    return framebuffer;
}

bool can_be_drawn_on(GLuint framebuffer) {
    return glCheckNamedFramebufferStatus(framebuffer, GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

}  // namespace

std::vector<std::int64_t> usable_formats(XrSession session) {
    const auto offered = enumerate<std::int64_t>("xrEnumerateSwapchainFormats", [&](auto... list) {
        return xrEnumerateSwapchainFormats(session, list...);
    });
    std::vector<std::int64_t> usable(formats_by_merit.begin(), formats_by_merit.end());
    std::erase_if(usable, [&](std::int64_t format) { return std::ranges::count(offered, format) == 0; });
    return usable;
}

Swapchain::Swapchain(const Context& context, XrSession session, std::int64_t format, glm::ivec2 size)
    : context_(context), size_(size) {
    const XrSwapchainCreateInfo info{
        .type = XR_TYPE_SWAPCHAIN_CREATE_INFO,
        .usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_SAMPLED_BIT,
        .format = format,
        .sampleCount = 1,
        .width = static_cast<std::uint32_t>(size.x),
        .height = static_cast<std::uint32_t>(size.y),
        .faceCount = 1,
        .arraySize = 1,
        .mipCount = 1};
    XrSwapchain handle = XR_NULL_HANDLE;
    context_.make_current();
    check(xrCreateSwapchain(session, &info, &handle), "xrCreateSwapchain");
    handle_.reset(handle);
    const auto images = enumerate<XrSwapchainImageOpenGLKHR>(
        "xrEnumerateSwapchainImages",
        [&](std::uint32_t capacity, std::uint32_t* count, XrSwapchainImageOpenGLKHR* items) {
            return xrEnumerateSwapchainImages(handle, capacity, count,
                                              reinterpret_cast<XrSwapchainImageBaseHeader*>(items));
        },
        {XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR});

    context_.make_current();
    for (const XrSwapchainImageOpenGLKHR& image : images)
        framebuffers_.push_back(framebuffer_on(image.image));
    if (!std::ranges::all_of(framebuffers_, can_be_drawn_on)) {
        delete_framebuffers();
        throw Failure("the driver cannot draw on the runtime's images");
    }
    if (format == GL_SRGB8_ALPHA8 || format == GL_SRGB8) return;
    glCreateTextures(GL_TEXTURE_2D, 1, &draft_texture_);
    glTextureStorage2D(draft_texture_, 1, GL_SRGB8_ALPHA8, size.x, size.y);
    draft_ = framebuffer_on(draft_texture_);
}

Swapchain::~Swapchain() {
    context_.make_current();
    glFinish();  // nothing may still be drawing on an image when it is destroyed
    delete_framebuffers();
}

void Swapchain::delete_framebuffers() {
    glDeleteFramebuffers(static_cast<GLsizei>(framebuffers_.size()), framebuffers_.data());
    glDeleteFramebuffers(1, &draft_);
    glDeleteTextures(1, &draft_texture_);
}

bool Swapchain::ready() {
    if (turn_ == Turn::released) {
        const XrSwapchainImageAcquireInfo info{XR_TYPE_SWAPCHAIN_IMAGE_ACQUIRE_INFO};
        context_.make_current();
        check(xrAcquireSwapchainImage(handle_.get(), &info, &image_), "xrAcquireSwapchainImage");
        turn_ = Turn::acquired;
    }
    if (turn_ == Turn::acquired) {
        const XrSwapchainImageWaitInfo info{.type = XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO,
                                            .timeout = one_second / 10};
        context_.make_current();
        if (check(xrWaitSwapchainImage(handle_.get(), &info), "xrWaitSwapchainImage") != XR_TIMEOUT_EXPIRED)
            turn_ = Turn::ours;
    }
    return turn_ == Turn::ours;
}

// With GL_FRAMEBUFFER_SRGB off, as the renderer has it, an sRGB image stores what it is given.
unsigned Swapchain::framebuffer() const {
    return draft_ != 0 ? draft_ : framebuffers_.at(image_);
}

// With it on, a blit decodes.
void Swapchain::finish() const {
    if (draft_ == 0) return;
    glEnable(GL_FRAMEBUFFER_SRGB);
    glDisable(GL_SCISSOR_TEST);
    glBlitNamedFramebuffer(draft_, framebuffers_.at(image_), 0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y,
                           GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glDisable(GL_FRAMEBUFFER_SRGB);
}

void Swapchain::release() {
    const XrSwapchainImageReleaseInfo info{XR_TYPE_SWAPCHAIN_IMAGE_RELEASE_INFO};
    context_.make_current();
    glFlush();  // the runtime may read the image from a context of its own
    check(xrReleaseSwapchainImage(handle_.get(), &info), "xrReleaseSwapchainImage");
    turn_ = Turn::released;
}

XrSwapchainSubImage Swapchain::whole() const {
    return {.swapchain = handle_.get(), .imageRect = {{0, 0}, {size_.x, size_.y}}};
}

}  // namespace swathe::xr
