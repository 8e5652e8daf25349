#pragma once

#include "render/gpu_model.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// The pieces of the dead, which glow as they break off and then cool.
class DebrisPass {
public:
    explicit DebrisPass(const Preset& preset);

    void prepare(Device& device, const debris::Debris& debris, const Sight& sight, float lag);
    void draw(Device& device) const;

private:
    struct Part {
        GpuMesh mesh;
        Batch<ModelInstance> copies;
    };

    gl::Program program_;
    std::vector<Part> parts_;  // near and far, for each fragment
};

}  // namespace swathe::render
