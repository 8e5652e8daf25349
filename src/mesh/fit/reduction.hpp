#pragma once

#include "mesh/model.hpp"

namespace swathe::mesh::fit {

// Makes coarse copies of a model's surface. Collapsing edges across UV seams would smear the textures, so
// the copies carry what the surface looks like in their vertex colours.
class Reducer {
public:
    // Adds two materials to the model, which must outlive it.
    explicit Reducer(Model& model);

    // For where a part was torn from its neighbour.
    [[nodiscard]] std::uint16_t molten() const { return molten_; }
    [[nodiscard]] Mesh repainted(const Mesh& mesh, std::size_t triangle_budget) const;
    // The mesh itself, if it fits.
    [[nodiscard]] Mesh within(const Mesh& mesh, std::size_t triangle_budget) const {
        return mesh.triangle_count() <= triangle_budget ? mesh : repainted(mesh, triangle_budget);
    }

private:
    [[nodiscard]] glm::vec3 colour_at(const Vertex& point) const;
    [[nodiscard]] bool glows(std::uint16_t material) const;

    const Model& model_;
    std::uint16_t painted_, molten_;
};

// With one vertex for each position and material, for the least work at a distance.
[[nodiscard]] Mesh smoothed(const Mesh& mesh);

}  // namespace swathe::mesh::fit
