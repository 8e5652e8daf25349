#include "city/draft.hpp"

#include <utility>

#include "mesh/triangulator.hpp"

namespace swathe::city {

Filling fill(const geo::Polygon& polygon) {
    thread_local mesh::Triangulator triangulator;
    Filling filling;
    std::vector<mesh::OutlineEdge> edges;
    const auto add_ring = [&](const geo::Line& ring) {
        const auto first = static_cast<std::uint32_t>(filling.points.size());
        const auto count = static_cast<std::uint32_t>(ring.size());
        for (std::uint32_t i = 0; i < count; ++i) edges.push_back({first + i, first + (i + 1) % count});
        // The triangulator's y runs north.
        for (const glm::vec2 point : ring) filling.points.emplace_back(point.x, -point.y);
    };
    add_ring(polygon.outer);
    for (const geo::Line& hole : polygon.holes) add_ring(hole);
    const mesh::Triangulation& filled = triangulator.fill(filling.points, edges);
    for (const mesh::Crossing& crossing : filled.crossings)
        filling.points.push_back(
            glm::mix(filling.points[crossing.from], filling.points[crossing.to], crossing.along));
    for (glm::vec2& point : filling.points) point.y = -point.y;
    filling.indices = filled.triangles;
    return filling;
}

void Draft::begin(std::string name, mesh::Marks marks) {
    next_ = {.name = std::move(name), .marks = marks};
    begun_ = true;
}

void Draft::add_marker(std::string name, glm::vec3 position, mesh::Marks marks) {
    // It goes before the part in hand, which may yet get more faces.
    parts_.insert(parts_.end() - (begun_ || parts_.empty() || parts_.back().index_count == 0 ? 0 : 1),
                  {.name = std::move(name), .origin = position, .marks = marks});
}

void Draft::add_vertex(const Paint& paint, const Corner& corner, glm::vec3 normal) {
    if (std::exchange(begun_, false)) {
        next_.origin = corner.position;
        next_.first_index = static_cast<std::uint32_t>(mesh_.indices.size());
        parts_.push_back(std::move(next_));
    }
    const glm::vec2 uv = corner.place / forge::repeat_of(paint.finish);
    mesh_.vertices.push_back({.position = corner.position,
                              .normal = normal,
                              .uv = {uv.x, 1.0f - uv.y},
                              .colour = paint.colour * corner.shade,
                              .material = static_cast<std::uint16_t>(paint.finish)});
}

void Draft::count_faces() {
    parts_.back().index_count = static_cast<std::uint32_t>(mesh_.indices.size()) - parts_.back().first_index;
}

void Draft::add_face(const Paint& paint, std::span<const Corner> corners) {
    constexpr float least_area = 1e-6f;  // m^2
    glm::vec3 area{0.0f};
    for (std::size_t i = 2; i < corners.size(); ++i)
        area += glm::cross(corners[i - 1].position - corners[0].position,
                           corners[i].position - corners[0].position);
    if (glm::length(area) < least_area) return;
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (const Corner& corner : corners)
        add_vertex(paint, corner, normalize_or(corner.normal, glm::normalize(area)));
    for (std::uint32_t i = 2; i < corners.size(); ++i)
        mesh_.indices.insert(mesh_.indices.end(), {first, first + i - 1, first + i});
    count_faces();
}

void Draft::add_mesh(const Paint& paint, std::span<const Corner> corners,
                     std::span<const std::uint32_t> indices) {
    if (indices.empty()) return;
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (const Corner& corner : corners) add_vertex(paint, corner, normalize_or(corner.normal, up));
    for (const std::uint32_t index : indices) mesh_.indices.push_back(first + index);
    count_faces();
}

mesh::Scenery join(std::vector<Draft> drafts, forge::TownLooks looks) {
    mesh::Scenery scenery{.materials = std::move(looks.materials), .textures = std::move(looks.textures)};
    std::size_t vertices = 0;
    std::size_t indices = 0;
    for (const Draft& draft : drafts) {
        vertices += draft.mesh().vertices.size();
        indices += draft.mesh().indices.size();
    }
    mesh::Mesh& whole = scenery.mesh;
    whole.vertices.reserve(vertices);
    whole.indices.reserve(indices);
    for (Draft& draft : drafts) {
        for (mesh::SceneryPart part : draft.parts()) {
            part.first_index += static_cast<std::uint32_t>(whole.indices.size());
            scenery.parts.push_back(std::move(part));
        }
        const auto first = static_cast<std::uint32_t>(whole.vertices.size());
        for (const std::uint32_t index : draft.mesh().indices) whole.indices.push_back(first + index);
        whole.vertices.insert(whole.vertices.end(), draft.mesh().vertices.begin(),
                              draft.mesh().vertices.end());
        draft = {};  // so that the town is never held twice
    }
    return scenery;
}

}  // namespace swathe::city
