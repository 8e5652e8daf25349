#pragma once

#include "render/device.hpp"
#include "render/scene_target.hpp"

namespace swathe::render {

// Every mark on the level in one draw, from a copy of their rings that stays on the GPU.
class DecalPass {
public:
    explicit DecalPass(const Preset& preset);

    void forget_run() { sent_ = {}; }
    // Sends only those that are new since the last frame.
    void prepare(Device& device, const Scene& scene);
    // After the solids. In the arena, its blocks must be bound.
    void draw(Device& device, const SceneTarget& target) const;

private:
    gl::Program program_;
    gl::Buffer decals_, indices_;
    gl::VertexArray layout_;
    std::array<view::Decals::Ring, 3> sent_{};
    bool hot_spot_ = false;
    int arena_size_ = 0;
};

}  // namespace swathe::render
