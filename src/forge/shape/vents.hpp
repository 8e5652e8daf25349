#pragma once

#include <optional>

#include "forge/shape/solid.hpp"

namespace swathe::forge {

// Positions are shares of one facet of a plate: x runs along the plate, and y from its crest outward.
struct Vents {
    glm::vec3 facet{0.0f};  // any point that is nearer to the facet's middle than to another's
    glm::vec2 from{0.2f};
    glm::vec2 to{0.8f};
    int count = 1;
    float rake = 0.0f;  // how far along the plate the outer end of each slot is shifted
    MaterialId material = 0;
    std::optional<MaterialId> surround;  // a panel behind them; a glow needs one to show on a pale plate
};

// A row of slots that lie just proud of a plate, as shells of six triangles each.
[[nodiscard]] std::vector<Solid> vents_on(const Solid& plate, const Vents& vents);

}  // namespace swathe::forge
