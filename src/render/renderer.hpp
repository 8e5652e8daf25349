#pragma once

#include <memory>
#include <span>

#include "render/driver.hpp"
#include "render/picture.hpp"
#include "render/scene.hpp"

namespace swathe::render {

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
