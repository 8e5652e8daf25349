#include "formats/gltf/primitives.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "formats/gltf/accessors.hpp"
#include "formats/gltf/materials.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats::gltf {
namespace {

std::vector<std::uint32_t> as_triangles(std::vector<std::uint32_t> order, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) return order;
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 0; i + 2 < order.size(); ++i) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            triangles.insert(triangles.end(), {order[0], order[i + 1], order[i + 2]});
        } else {
            triangles.insert(triangles.end(), {order[i], order[i + 1 + i % 2], order[i + 2 - i % 2]});
        }
    }
    return triangles;
}

bool has_faces(const tinygltf::Primitive& source) {
    return source.mode >= TINYGLTF_MODE_TRIANGLES && source.attributes.contains("POSITION");
}

std::size_t triangles_in(const File& file, int mesh) {
    std::size_t triangles = 0;
    for (const tinygltf::Primitive& source : file.at(file.model.meshes, mesh, "meshes").primitives) {
        if (!has_faces(source)) continue;
        const std::size_t corners =
            element_count(file, source.indices >= 0 ? source.indices : source.attributes.at("POSITION"));
        triangles +=
            source.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    }
    return triangles;
}

// Renumbers the corners to count only the vertices that they use.
UsedVertices keep_used(std::vector<std::uint32_t>& corners, std::size_t count) {
    UsedVertices used{count, corners};
    std::vector<std::uint32_t>& numbers = used.numbers;
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    if (numbers.size() == count) return used;
    for (std::uint32_t& corner : corners)
        corner = static_cast<std::uint32_t>(std::ranges::lower_bound(numbers, corner) - numbers.begin());
    return used;
}

Primitive read_primitive(const File& file, const tinygltf::Primitive& source, const std::string& place) {
    const std::size_t count = element_count(file, source.attributes.at("POSITION"));
    std::vector<std::uint32_t> order =
        source.indices >= 0 ? read_indices(file, source.indices, count) : std::vector<std::uint32_t>(count);
    if (source.indices < 0) std::iota(order.begin(), order.end(), 0U);
    Primitive primitive{.source = &source, .used = keep_used(order, count)};
    const auto attribute = [&](const std::string& name, int components, float fallback) {
        return read_attribute(file, source.attributes, name, components, primitive.used, place, fallback);
    };
    const std::vector<glm::vec4> positions = attribute("POSITION", 3, 0.0f);

    const bool plain = source.material < 0;
    const UvMapping mapping =
        plain ? UvMapping{} : uv_mapping(file.at(file.model.materials, source.material, "materials"));
    const auto material =
        static_cast<std::uint16_t>(plain ? std::ssize(file.model.materials) : source.material);
    const std::vector<glm::vec4> normals = attribute("NORMAL", 3, 0.0f);
    const std::vector<glm::vec4> uvs = attribute(fmt::format("TEXCOORD_{}", mapping.set), 2, 0.0f);
    const std::vector<glm::vec4> colours = attribute("COLOR_0", 3, 1.0f);

    primitive.mesh.vertices.reserve(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
        primitive.mesh.vertices.push_back({.position = positions[i],
                                           .normal = normals[i],
                                           .uv = mapping.transform * glm::vec3(uvs[i].x, uvs[i].y, 1.0f),
                                           .colour = glm::clamp(colours[i], 0.0f, 1.0f),
                                           .material = material});
    }
    primitive.influences = read_influences(file, source, primitive.used, place);
    primitive.mesh.indices = as_triangles(std::move(order), source.mode);
    if (primitive.mesh.indices.size() % 3 != 0)
        file.fail(place, fmt::format("has {} corners, which are not whole triangles",
                                     primitive.mesh.indices.size()));
    return primitive;
}

}  // namespace

std::vector<glm::vec4> read_attribute(const File& file, const std::map<std::string, int>& attributes,
                                      const std::string& name, int components, const UsedVertices& used,
                                      std::string_view place, float fallback) {
    const auto found = attributes.find(name);
    if (found == attributes.end()) return std::vector(used.numbers.size(), glm::vec4(fallback));
    if (const std::size_t count = element_count(file, found->second); count != used.out_of)
        file.fail(place, fmt::format("has {} of {} for {} vertices", count, name, used.out_of));
    return read_vectors(file, found->second, components, used.numbers);
}

std::vector<Influences> read_influences(const File& file, const tinygltf::Primitive& source,
                                        const UsedVertices& used, std::string_view place) {
    constexpr int most_sets = 8;
    std::vector<Influences> influences;
    for (int set = 0; source.attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
        if (set == most_sets)
            file.fail(place, "has more than 32 joints to a vertex", "export with 4 influences");
        const auto read = [&](std::string_view name) {
            return read_attribute(file, source.attributes, fmt::format("{}_{}", name, set), 4, used, place);
        };
        influences.push_back({read("JOINTS"), read("WEIGHTS")});
    }
    return influences;
}

std::size_t checked_joint(const File& file, float number, std::size_t joints, std::string_view place) {
    if (number < 0.0f || number >= static_cast<float>(joints))
        file.fail(place, fmt::format("uses joint {} of a skin that has {}", number, joints));
    return static_cast<std::size_t>(number);
}

void place_vertices(const File& file, mesh::Mesh& mesh, std::string_view place,
                    FunctionRef<glm::mat4(std::size_t vertex)> matrix_for) {
    std::vector<bool> mirrored(mesh.vertices.size());
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const glm::mat4 matrix = matrix_for(i);
        mesh::transform(mesh.vertices[i], glm::mat4x3(matrix));
        if (!within_reach(mesh.vertices[i].position)) file.fail(place, out_of_reach, out_of_reach_fix);
        mirrored[i] = glm::determinant(glm::dmat3(glm::mat3(matrix))) < 0.0;
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        if (mirrored[mesh.indices[first]]) std::swap(mesh.indices[first + 1], mesh.indices[first + 2]);
    }
}

void check_triangle_count(const File& file, const Hierarchy& hierarchy) {
    std::map<int, std::size_t> of_mesh;
    std::size_t triangles = 0;
    for (const int index : hierarchy.scene) {
        const tinygltf::Node& node = file.model.nodes[index];
        if (node.mesh < 0) continue;
        // An instance with no faces still has to be read.
        if (!of_mesh.contains(node.mesh))
            of_mesh[node.mesh] =
                std::clamp<std::size_t>(triangles_in(file, node.mesh), 1, most_triangles + 1);
        triangles += instance_count(file, index) * of_mesh[node.mesh];
        if (triangles > most_triangles)
            file.fail(File::place_of("nodes", index) + " " + in_quotes(node.name), too_many_triangles,
                      too_many_triangles_fix);
    }
}

std::vector<Primitive> read_primitives(const File& file, int mesh) {
    const std::string place = File::place_of("meshes", mesh);
    std::vector<Primitive> primitives;
    for (const tinygltf::Primitive& source : file.at(file.model.meshes, mesh, "meshes").primitives) {
        if (source.mode < TINYGLTF_MODE_POINTS || source.mode > TINYGLTF_MODE_TRIANGLE_FAN)
            file.fail(place, fmt::format("has the unknown mode {}", source.mode));
        if (has_faces(source)) primitives.push_back(read_primitive(file, source, place));
    }
    return primitives;
}

}  // namespace swathe::formats::gltf
