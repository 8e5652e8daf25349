#pragma once

#include "render/device.hpp"
#include "render/scene_target.hpp"

namespace swathe::render {

// The rings of coming blows, and bolts. They show through bodies, since a pack would hide them all.
class ThreatPass {
public:
    explicit ThreatPass(const Preset& preset);

    void draw(Device& device, const Scene& scene, const SceneTarget& target);

private:
    void draw_zones(Device& device, std::span<const view::Zone> zones) const;
    void draw_orbs(Device& device, std::span<const view::Orb> orbs, float lag) const;

    gl::Program zones_, orbs_;
    bool warm_ = false;
};

}  // namespace swathe::render
