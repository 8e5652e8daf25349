#pragma once

#include "mesh/mesh.hpp"
#include "render/remnants/numbering.hpp"

namespace swathe::render {

// Makes a LOD of a piece in the frame that needs it, by vertex clustering (Rossignac and Borrel).
// meshoptimizer's quick simplifier does the same, but blends materials and joints and allocates.
class Coarsener {
public:
    // No point moves further than across a cell, and no crack opens. The result lasts until the next call.
    [[nodiscard]] const mesh::Mesh& coarsen(const mesh::Mesh& fine, float cell_size);

private:
    Numbering cells_, corners_;
    std::vector<std::uint32_t> cell_of_;  // for each vertex
    std::vector<glm::vec4> sums_;         // for each cell, of its positions and of their number
    std::vector<std::uint32_t> leaders_;  // and the vertex whose joints it follows
    mesh::Mesh coarse_;
};

}  // namespace swathe::render
