#pragma once

#include "xr/context.hpp"

namespace swathe::xr {

// The formats that the runtime offers and the game can fill, the best first.
[[nodiscard]] std::vector<std::int64_t> usable_formats(XrSession session);

// The images that take turns to carry one eye's picture. For each: ready(), draw, finish(), release().
// Calls throw Failure. Those that reach the runtime may leave any context current.
class Swapchain {
public:
    Swapchain(const Context& context, XrSession session, std::int64_t format, glm::ivec2 size);
    ~Swapchain();
    Swapchain(const Swapchain&) = delete;
    Swapchain& operator=(const Swapchain&) = delete;

    // False if the runtime is slow to let go of the next image. A later call goes on waiting for the same
    // one.
    [[nodiscard]] bool ready();
    // It takes sRGB bytes.
    [[nodiscard]] unsigned framebuffer() const;
    void finish() const;
    void release();

    [[nodiscard]] XrSwapchainSubImage whole() const;

private:
    enum class Turn : std::uint8_t { released, acquired, ours };

    void delete_framebuffers();

    const Context& context_;
    glm::ivec2 size_;
    Owned<XrSwapchain, xrDestroySwapchain> handle_;
    std::vector<unsigned> framebuffers_;
    unsigned draft_texture_ = 0, draft_ = 0;  // drawn on instead, if the images are linear
    std::uint32_t image_ = 0;
    Turn turn_ = Turn::released;
};

}  // namespace swathe::xr
