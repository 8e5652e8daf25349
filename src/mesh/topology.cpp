#include "mesh/topology.hpp"

#include <array>
#include <map>

namespace swathe::mesh {
namespace {

// For one vertex, the far edge of each triangle that touches it: from its start to its end.
using Fan = std::map<std::uint32_t, std::uint32_t>;

bool is_one_loop(const Fan& fan) {
    auto edge = fan.begin();
    for (std::size_t walked = 1; walked <= fan.size(); ++walked) {
        edge = fan.find(edge->second);
        if (edge == fan.end()) return false;
        if (edge == fan.begin()) return walked == fan.size();
    }
    return fan.empty();
}

}  // namespace

std::vector<std::uint32_t> welded_indices(const Mesh& mesh) {
    std::map<std::array<float, 3>, std::uint32_t> first_at;
    std::vector<std::uint32_t> welded(mesh.vertices.size());
    for (std::uint32_t i = 0; i < welded.size(); ++i) {
        const glm::vec3 position = mesh.vertices[i].position;
        welded[i] = first_at.try_emplace({position.x, position.y, position.z}, i).first->second;
    }
    std::vector<std::uint32_t> indices = mesh.indices;
    for (std::uint32_t& index : indices) index = welded[index];
    return indices;
}

bool is_closed_manifold(const Mesh& mesh) {
    const std::vector<std::uint32_t> indices = welded_indices(mesh);
    std::vector<Fan> fans(mesh.vertices.size());
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t start = indices[first + (corner + 1) % 3];
            const std::uint32_t end = indices[first + (corner + 2) % 3];
            if (start == end || !fans[indices[first + corner]].emplace(start, end).second) return false;
        }
    }
    return std::ranges::all_of(fans, is_one_loop);
}

}  // namespace swathe::mesh
