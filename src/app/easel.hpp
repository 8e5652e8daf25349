#pragma once

#include <deque>

#include "render/renderer.hpp"

namespace swathe::app {

// What `shot` draws on: one picture, or a headset's two side by side.
class Easel {
public:
    Easel(glm::ivec2 size, bool stereo);

    [[nodiscard]] std::span<const render::Canvas> canvases() const { return canvases_; }
    // A headset has a field of view of its own.
    [[nodiscard]] std::vector<view::View> views(const Transform& head, float field_of_view) const;
    [[nodiscard]] Image read() const;

private:
    std::deque<render::Picture> pictures_;
    std::vector<render::Canvas> canvases_;
};

}  // namespace swathe::app
