#pragma once

#include "render/gpu_model.hpp"

namespace swathe::render {

// On a screen, the weapon in hand and the arms that hold it.
class WeaponPass {
public:
    explicit WeaponPass(const Preset& preset);

    // It has a field of view of its own.
    [[nodiscard]] static view::View view_for(const view::View& world);
    // Its flash, its ball of plasma and its steam, which are drawn in that view too, or a tracked gun's in
    // the world's. Good until the next call.
    [[nodiscard]] std::span<const view::Particle> emissions(const Transform& eye,
                                                            const view::HandsPose& hands, float time);
    void draw(Device& device, const Transform& eye, const view::HandsPose& hands) const;

private:
    gl::Program program_;
    std::vector<GpuMesh> meshes_;  // by game::WeaponKind
    std::vector<view::Particle> emissions_;
};

}  // namespace swathe::render
