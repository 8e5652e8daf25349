#pragma once

#include "mesh/character.hpp"
#include "render/coat.hpp"
#include "render/gpu_model.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// The pieces of the dead, which glow as they break off and then cool.
class DebrisPass {
public:
    DebrisPass(const mesh::Character& body, const Coat& coat);

    void prepare(Device& device, const debris::Debris& debris, const Sight& sight, float lag);
    void draw(Device& device) const;

private:
    struct Part {
        GpuMesh mesh;
        float radius;  // m from its origin to its furthest point
        Batch<ModelInstance> copies;
    };

    float height_;  // m, of the whole body
    gl::Program program_;
    std::vector<Part> parts_;  // near and far, for each fragment
};

}  // namespace swathe::render
