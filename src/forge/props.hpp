#pragma once

#include <array>

#include "mesh/mesh.hpp"

// The small rigid things that lie about in a fight. Each is centred on its origin.
namespace swathe::forge {

struct Prop {
    std::array<mesh::Mesh, 2> lods;  // near and far
    std::vector<mesh::Material> materials;
    float radius = 0.0f;  // m from its origin to its furthest point
};

// Larger than life, since the rifle that throws it is drawn larger than the world.
inline constexpr float casing_radius = 0.0125f;  // m

inline constexpr glm::vec3 energy_light{0.04f, 0.85f, 1.6f};
inline constexpr glm::vec3 repair_light{0.06f, 0.85f, 0.09f};

// Its mouth is toward -Z.
[[nodiscard]] Prop make_casing();
// A tall cyan canister.
[[nodiscard]] Prop make_ammunition_cell();
// A green cross with six arms, which is a cross from any side.
[[nodiscard]] Prop make_repair_kit();

}  // namespace swathe::forge
