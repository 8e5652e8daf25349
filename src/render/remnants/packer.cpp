#include "render/remnants/packer.hpp"

#include <array>

#include "core/geometry.hpp"

namespace swathe::render {
namespace {

constexpr float points_a_metre = 5000.0f;

RemnantVertex packed_vertex(const mesh::Vertex& vertex) {
    return {.position = vertex.position,
            .normal = glm::i8vec4(glm::vec4(vertex.normal * 127.0f, 0.0f)),
            .colour = glm::u8vec4(glm::clamp(glm::vec4(vertex.colour, 1.0f), 0.0f, 1.0f) * 255.0f + 0.5f),
            .joints = vertex.joints,
            .weights = glm::u8vec4(vertex.weights * 255.0f + 0.5f),
            .uv = vertex.uv,
            .material = vertex.material};
}

std::uint64_t edge_key(std::uint32_t from, std::uint32_t to) {
    return std::uint64_t{from} << 32U | to;
}

std::array<std::uint32_t, 3> corners_at(std::span<const std::uint32_t> indices, std::size_t first) {
    return {indices[first], indices[first + 1], indices[first + 2]};
}

}  // namespace

const PackedMesh& Packer::pack(const mesh::Mesh& mesh, std::size_t cut_material, std::size_t most_vertices,
                               float heft) {
    heft_ = heft;
    packed_.vertices.clear();
    for (const mesh::Vertex& vertex : mesh.vertices) packed_.vertices.push_back(packed_vertex(vertex));
    sort_triangles(mesh, cut_material);
    if (cut_corners_.empty()) return packed_;
    heat_skin(mesh);
    find_faces(mesh);
    outline_faces(mesh, most_vertices);
    return packed_;
}

void Packer::sort_triangles(const mesh::Mesh& mesh, std::size_t cut_material) {
    packed_.indices.clear();
    cut_corners_.clear();
    for (const std::uint32_t index : mesh.indices)
        (packed_.vertices[index].material >= cut_material ? cut_corners_ : packed_.indices).push_back(index);
    packed_.skin_indices = packed_.indices.size();
}

// The skin shares its points along a cut with the face, and the heat spreads from those across triangles.
void Packer::heat_skin(const mesh::Mesh& mesh) {
    constexpr int rings = 2;
    points_.reset(cut_corners_.size());
    point_owners_.clear();
    for (const std::uint32_t corner : cut_corners_) {
        if (points_.add(cell_key(mesh.vertices[corner].position, points_a_metre)) == point_owners_.size())
            point_owners_.push_back(corner);
    }
    sources_.assign(mesh.vertices.size(), Numbering::none);
    const auto heat = [&](std::uint32_t index, std::uint32_t source) {
        RemnantVertex& vertex = packed_.vertices[index];
        const mesh::Vertex& face = mesh.vertices[source];
        const float distance = std::abs(glm::dot(vertex.position - face.position, face.normal)) / heft_;
        if (sources_[index] != Numbering::none && distance >= vertex.to_edges.x) return;
        sources_[index] = source;
        vertex.to_edges.x = distance;
        vertex.cut_at = face.second_uv.x;
    };
    for (std::uint32_t index = 0; index < mesh.vertices.size(); ++index) {
        const std::uint32_t point = points_.find(cell_key(packed_.vertices[index].position, points_a_metre));
        if (point != Numbering::none) heat(index, point_owners_[point]);
    }
    for (int ring = 0; ring < rings; ++ring) {
        for (std::size_t first = 0; first < packed_.skin_indices; first += 3) {
            const std::array corners = corners_at(packed_.indices, first);
            for (const std::uint32_t from : corners) {
                const std::uint32_t source = sources_[from];
                // Only what is near a cut passes heat on, or it would cross a limb that lies in the plane.
                const float near = ring == 0 ? 1e-3f : 0.02f;
                if (source == Numbering::none || packed_.vertices[from].to_edges.x > near ||
                    glm::distance(packed_.vertices[from].position, packed_.vertices[source].position) >
                        0.1f * heft_)
                    continue;
                for (const std::uint32_t to : corners) heat(to, source);
            }
        }
    }
}

void Packer::find_faces(const mesh::Mesh& mesh) {
    shells_.reset(mesh.vertices.size());
    edges_.reset(cut_corners_.size());
    for (std::size_t first = 0; first < cut_corners_.size(); first += 3) {
        const std::array corners = corners_at(cut_corners_, first);
        for (std::size_t side = 0; side < 3; ++side) {
            edges_.add(edge_key(corners[side], corners[(side + 1) % 3]));
            shells_.join(corners[0], corners[side]);
        }
    }
    roots_.reset(cut_corners_.size());
    faces_.clear();
    for (std::size_t first = 0; first < cut_corners_.size(); first += 3) {
        const mesh::Vertex& a = mesh.vertices[cut_corners_[first]];
        const mesh::Vertex& b = mesh.vertices[cut_corners_[first + 1]];
        const mesh::Vertex& c = mesh.vertices[cut_corners_[first + 2]];
        const std::uint32_t number = roots_.add(shells_.find(cut_corners_[first]));
        Face& face = number < faces_.size() ? faces_[number] : faces_.emplace_back();
        const float uv_area = Triangle{{a.uv, 0.0f}, {b.uv, 0.0f}, {c.uv, 0.0f}}.area() + 1e-12f;
        face.area += Triangle{a.position, b.position, c.position}.area();
        face.uv_area += uv_area;
        face.moment += (a.uv + b.uv + c.uv) * (uv_area / 3.0f);
    }
    for (Face& face : faces_) {
        face.rank = static_cast<float>(std::ranges::count_if(faces_, [&](const Face& other) {
            return other.area > face.area || (other.area == face.area && &other < &face);
        }));
    }
}

void Packer::outline_faces(const mesh::Mesh& mesh, std::size_t most_vertices) {
    for (const std::uint32_t corner : cut_corners_) {
        const Face& face = faces_[roots_.find(shells_.find(corner))];
        RemnantVertex& vertex = packed_.vertices[corner];
        vertex.uv = (mesh.vertices[corner].uv - face.moment / face.uv_area) *
                    (std::sqrt(face.area / face.uv_area) / heft_);
        vertex.to_edges = glm::vec3(0.0f);
        vertex.cut_at = mesh.vertices[corner].second_uv.x;
        vertex.face_radius = std::sqrt(face.area / pi) / heft_;
        vertex.face_rank = face.rank;
    }
    for (std::size_t first = 0; first < cut_corners_.size(); first += 3) {
        const std::array corners = corners_at(cut_corners_, first);
        if (packed_.vertices.size() + 3 > most_vertices) {
            packed_.indices.insert(packed_.indices.end(), corners.begin(), corners.end());
            continue;
        }
        std::array own{packed_.vertices[corners[0]], packed_.vertices[corners[1]],
                       packed_.vertices[corners[2]]};
        const float area = Triangle{own[0].position, own[1].position, own[2].position}.area();
        for (int side = 0; side < 3; ++side) {
            const int next = (side + 1) % 3;
            if (edges_.find(edge_key(corners[next], corners[side])) == Numbering::none) {
                const float length = std::max(glm::distance(own[side].position, own[next].position), 1e-6f);
                own[(side + 2) % 3].to_edges[side] = 2.0f * area / (length * heft_);
            } else {
                for (RemnantVertex& vertex : own) vertex.to_edges[side] = RemnantVertex::uncut;
            }
        }
        for (const RemnantVertex& vertex : own) {
            packed_.indices.push_back(static_cast<std::uint32_t>(packed_.vertices.size()));
            packed_.vertices.push_back(vertex);
        }
    }
}

}  // namespace swathe::render
