#pragma once

#include <optional>

#include "forge/shape/solid.hpp"

namespace swathe::forge {

struct Ring {
    glm::vec3 centre{0.0f};
    glm::vec2 radius{0.0f};  // along X, and across both X and the path; zero makes a tip
    Skin skin;
};
// Limbs, cables and claws: a polygon swept along a path that never runs straight along X.
// With fewer than five sides it is faceted.
[[nodiscard]] Solid tube(const std::vector<Ring>& rings, int sides, MaterialId material);

struct Step {
    float z = 0.0f;
    float radius = 0.0f;
    std::optional<MaterialId> material;  // from this step onward
};
// A profile turned about Z. It runs from the back, along the outside, to the front.
[[nodiscard]] Solid lathe(const std::vector<Step>& profile, int sides, MaterialId material);

struct Armour {
    MaterialId outside = 0;
    MaterialId lining = 0;
    float thickness = 0.0f;
    float root_shade = 1.0f;  // at the first row, fading to `tip_shade` at the last
    float tip_shade = 1.0f;
};
// A curved plate, symmetric about x = 0. Each row gives half of an arch, from its crest out toward +X.
// Rows that advance along +Z make a plate that faces +Y. The hollow of the arch is filled with the lining.
[[nodiscard]] Solid plate(const std::vector<std::vector<glm::vec3>>& rows, const Armour& armour);

// A side view, as (z, y) in either winding, extruded from -half_width to +half_width along X.
// The last `chamfer.x` of each side slopes inward by `chamfer.y`.
[[nodiscard]] Solid slab(std::vector<glm::vec2> outline, float half_width, MaterialId material,
                         glm::vec2 chamfer = glm::vec2(0.0f));

[[nodiscard]] Solid box(glm::vec3 centre, glm::vec3 half_size, MaterialId material);

}  // namespace swathe::forge
