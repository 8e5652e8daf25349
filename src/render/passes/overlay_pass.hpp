#pragma once

#include "render/device.hpp"

namespace swathe::render {

// Flat drawing over the finished picture. A list goes to the GPU only when it has changed.
class OverlayPass {
public:
    OverlayPass(const Preset& preset, const Image& font);

    void draw(Device& device, const view::DrawList& list, glm::ivec2 size);

private:
    gl::Program program_;
    gl::Texture font_;
    gl::VertexArray layout_;
    gl::Buffer quads_;
    std::optional<std::uint64_t> revision_;
};

}  // namespace swathe::render
