#include "render/remnants/coarsener.hpp"

#include <array>

namespace swathe::render {
namespace {

// The vertices of a cell merge only if they look alike: in material, facing and place in the texture.
std::uint64_t look_of(const mesh::Vertex& vertex) {
    const glm::vec3 size = glm::abs(vertex.normal);
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    const auto facing = 2 * static_cast<std::uint64_t>(axis) + (vertex.normal[axis] > 0.0f ? 1U : 0U);
    const glm::uvec2 patch = glm::uvec2(glm::fract(vertex.uv) * 16.0f) % 16U;
    return facing | patch.x << 3U | patch.y << 7U | std::uint64_t{vertex.material} << 11U;
}

}  // namespace

const mesh::Mesh& Coarsener::coarsen(const mesh::Mesh& fine, float cell_size) {
    cells_.reset(fine.vertices.size());
    corners_.reset(fine.vertices.size());
    cell_of_.clear();
    sums_.clear();
    leaders_.clear();
    for (const mesh::Vertex& vertex : fine.vertices) {
        const std::uint32_t cell =
            cells_.add(cell_key(vertex.position, 1.0f / cell_size) | std::uint64_t{vertex.joints.x} << 48U);
        if (cell == sums_.size()) {
            sums_.emplace_back(0.0f);
            leaders_.push_back(static_cast<std::uint32_t>(cell_of_.size()));
        }
        sums_[cell] += glm::vec4(vertex.position, 1.0f);
        cell_of_.push_back(cell);
    }

    coarse_.vertices.clear();
    coarse_.indices.clear();
    for (std::size_t first = 0; first < fine.indices.size(); first += 3) {
        const std::array corners{fine.indices[first], fine.indices[first + 1], fine.indices[first + 2]};
        const std::array cells{cell_of_[corners[0]], cell_of_[corners[1]], cell_of_[corners[2]]};
        if (cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[0]) continue;
        for (const std::uint32_t corner : corners) {
            const std::uint32_t cell = cell_of_[corner];
            const std::uint32_t index = corners_.add(look_of(fine.vertices[corner]) << 32U | cell);
            coarse_.indices.push_back(index);
            if (index < coarse_.vertices.size()) continue;
            mesh::Vertex& vertex = coarse_.vertices.emplace_back(fine.vertices[corner]);
            vertex.position = glm::vec3(sums_[cell]) / sums_[cell].w;
            vertex.joints = fine.vertices[leaders_[cell]].joints;
            vertex.weights = fine.vertices[leaders_[cell]].weights;
        }
    }
    return coarse_;
}

}  // namespace swathe::render
