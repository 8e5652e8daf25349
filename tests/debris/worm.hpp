#pragma once

#include "game/enemies/species.hpp"

namespace swathe::test {

// A tube that stands upright, with a chain of joints up its middle and no movement in its clips.
inline game::Species worm(int joints, int rings, int sides) {
    constexpr float height = 1.8f;
    mesh::Model model{.name = "worm", .materials = {{}}};
    mesh::Pose rest;
    for (int joint = 0; joint < joints; ++joint) {
        rest.push_back({up * (joint == 0 ? 0.0f : height / static_cast<float>(joints))});
        model.skeleton.push_back({"joint", joint - 1, rest.back()});
    }
    model.clips.assign(11, {"still", 1.0f, true, {rest, rest}});
    for (int ring = 0; ring <= rings; ++ring) {
        const float along = static_cast<float>(ring) / static_cast<float>(rings);
        for (int side = 0; side < sides; ++side) {
            const glm::vec3 out =
                look_direction(360.0f * static_cast<float>(side) / static_cast<float>(sides));
            model.mesh.vertices.push_back(
                {.position = out * (0.02f + 0.2f * std::sqrt(along * (1.0f - along))) + up * (along * height),
                 .normal = out,
                 .joints = {std::min(ring * joints / rings, joints - 1), 0, 0, 0}});
            const std::uint32_t a = ring * sides + side;
            const std::uint32_t b = ring * sides + (side + 1) % sides;
            if (ring < rings)
                model.mesh.indices.insert(model.mesh.indices.end(),
                                          {a, b, b + sides, a, b + sides, a + sides});
        }
    }
    return game::Species({.model = model, .height = height});
}

}  // namespace swathe::test
