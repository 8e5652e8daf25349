#pragma once

#include "forge/shape/solid.hpp"
#include "forge/shape/vents.hpp"

namespace swathe::forge {

// How much a part matters from afar. Coarser levels of detail leave out the smaller sizes.
enum class Size : std::uint8_t { small, medium, large };

struct Part {
    Solid solid;
    Size size = Size::small;
    float bevel = 0.0f;  // m; only the finest level of detail has bevels
};

// Collects a model's parts. Each is modelled in the frame of whatever it was last told to mount them on.
class Kit {
public:
    // Parts added from now on are rigid, and follow `joint`.
    void mount(JointId joint, const Transform& frame = {});
    void add(Solid solid, Size size = Size::small, float bevel = 0.0f);
    // Also adds the reflection in the mount's own x = 0.
    void add_pair(const Solid& solid, Size size = Size::small, float bevel = 0.0f);
    // Adds a plate, and the same vents on both of its halves.
    void add_vented(const Solid& plate, Size size, float bevel, const Vents& vents);
    // Takes a solid in the model's space, whose points already name their joints.
    void add_skinned(Solid solid, Size size);

    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }

private:
    JointId joint_ = 0;
    Transform frame_;
    std::vector<Part> parts_;
};

}  // namespace swathe::forge
