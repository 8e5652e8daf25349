#pragma once

#include "forge/props.hpp"
#include "render/gpu_model.hpp"
#include "render/projection.hpp"
#include "render/prop_looks.hpp"

namespace swathe::render {

// Casings and pickups, and the light that marks a pickup from afar.
class PropPass {
public:
    explicit PropPass(const Preset& preset);

    void prepare(Device& device, const Scene& scene, const Sight& sight);
    void draw(Device& device) const;
    void draw_halos(Device& device) const;

private:
    struct Kind {
        explicit Kind(const forge::Prop& prop);

        float radius;  // m
        std::array<GpuMesh, 2> lods;
        std::array<Batch<ModelInstance>, 2> copies;

        void add(const PropLook& look, const Sight& sight);
    };
    struct Halo {
        glm::vec3 centre;
        float scale;
        glm::vec3 colour;
    };

    gl::Program program_, halo_program_;
    gl::VertexArray halo_layout_;
    Kind casing_, cell_, kit_;
    Batch<Halo> halos_;
};

}  // namespace swathe::render
