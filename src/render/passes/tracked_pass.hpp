#pragma once

#include "render/gpu_model.hpp"

namespace swathe::render {

// Tracked hands and their weapons, which are in the world like anything else.
class TrackedPass {
public:
    explicit TrackedPass(const Preset& preset);

    // What the blade throws on all that is near it.
    [[nodiscard]] static view::Light light_of(const view::TrackedPose& pose);
    // `hands` must be tracked.
    void draw_solids(Device& device, const view::HandsPose& hands) const;
    // The blade of light, and the gun's laser.
    void draw_light(Device& device, const view::TrackedPose& pose, bool with_laser) const;

private:
    [[nodiscard]] const GpuMesh& mesh_of(const view::Fist& fist) const {
        return fist.left ? left_fist_ : right_fist_;
    }

    gl::Program solid_, blade_, laser_;
    GpuMesh left_fist_, right_fist_, yoke_, sword_;
    std::vector<GpuMesh> guns_;  // by game::WeaponKind
};

}  // namespace swathe::render
