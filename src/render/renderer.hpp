#pragma once

#include <memory>

#include "core/image.hpp"
#include "render/scene.hpp"

namespace swathe::render {

// These need a current OpenGL context.
[[nodiscard]] bool is_software_renderer();
[[nodiscard]] view::Quality suitable_quality();
void wait_for_gpu();

// Where one view is drawn to.
struct Canvas {
    unsigned framebuffer = 0;  // the window's
    glm::ivec2 size{0};

    [[nodiscard]] float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

// A canvas that is not on any screen.
class Picture {
public:
    explicit Picture(glm::ivec2 size);
    ~Picture();
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    [[nodiscard]] Canvas canvas() const;
    [[nodiscard]] Image read() const;

private:
    struct Storage;
    std::unique_ptr<Storage> storage_;
};

// A fixed list of passes, which renderer.cpp runs from top to bottom. It can draw one run after another, and
// take up a run part of the way through.
class Renderer {
public:
    static constexpr int any_height = 1 << 16;

    Renderer(view::Quality quality, const Image& font);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    // One view or two, with a canvas of the same size for each. They share culling and shadows.
    // The world is drawn at most `most_lines` high and stretched to fit; the overlay is always sharp. Returns
    // the number of draw calls.
    int draw(const Scene& scene, std::span<const view::View> views, std::span<const Canvas> canvases,
             int most_lines = any_height);
    // Of the last frame. It waits for the GPU, which alone knows how much of the horde was drawn.
    [[nodiscard]] Tally tally() const;

private:
    class Passes;
    std::unique_ptr<Passes> passes_;
};

}  // namespace swathe::render
