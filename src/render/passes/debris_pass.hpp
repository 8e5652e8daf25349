#pragma once

#include "render/gpu_model.hpp"
#include "render/projection.hpp"
#include "render/remnants/wardrobe.hpp"

namespace swathe::render {

// The fragments of the dead, which glow as they break off and then cool. Those of all kinds are one draw.
class DebrisPass {
public:
    DebrisPass(const game::Roster& roster, const Coat& coat);

    void forget_run() {
        triangles_ = 0;
        thinning_ = 1.0f;
    }
    void prepare(Device& device, const debris::Debris& debris, const Sight& sight, float lag);
    void draw(Device& device) const;

private:
    struct Part {
        GLuint first_index, indices;
        float radius;  // m from its origin to its furthest point
        std::vector<ModelInstance> copies;
    };

    // Lists the parts, and returns them as one mesh.
    [[nodiscard]] GpuMesh gather(const Wardrobe& wardrobe);

    game::Roster roster_;
    gl::Program program_;
    std::vector<Part> parts_;  // near and far, for each fragment of each kind
    std::array<std::size_t, game::enemy_kinds.size()> first_part_{};
    GpuMesh mesh_;
    Batch<ModelInstance> instances_;
    Batch<DrawCommand> commands_;
    std::int64_t triangles_ = 0;
    float thinning_ = 1.0f;  // how many times nearer than the last piece the first is left out
};

}  // namespace swathe::render
