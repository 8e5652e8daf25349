#include "formats/gltf/primitives.hpp"

#include <fmt/core.h>

#include <numeric>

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

Primitive read_primitive(const File& file, const tinygltf::Primitive& source, const std::string& place) {
    const std::vector<glm::vec4> positions = read_vectors(file, source.attributes.at("POSITION"), 3);
    const auto attribute = [&](const std::string& name, int components, float fallback) {
        return read_attribute(file, source.attributes, name, components, positions.size(), place, fallback);
    };

    const bool plain = source.material < 0;
    const UvMapping mapping =
        plain ? UvMapping{} : uv_mapping(file.at(file.model.materials, source.material, "materials"));
    const auto material =
        static_cast<std::uint16_t>(plain ? std::ssize(file.model.materials) : source.material);
    const std::vector<glm::vec4> normals = attribute("NORMAL", 3, 0.0f);
    const std::vector<glm::vec4> uvs = attribute(fmt::format("TEXCOORD_{}", mapping.set), 2, 0.0f);
    const std::vector<glm::vec4> colours = attribute("COLOR_0", 3, 1.0f);

    Primitive primitive{.source = &source};
    primitive.mesh.vertices.reserve(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
        primitive.mesh.vertices.push_back({.position = positions[i],
                                           .normal = normals[i],
                                           .uv = mapping.transform * glm::vec3(uvs[i].x, uvs[i].y, 1.0f),
                                           .colour = glm::clamp(colours[i], 0.0f, 1.0f),
                                           .material = material});
    }
    for (int set = 0; source.attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
        primitive.influences.push_back({attribute(fmt::format("JOINTS_{}", set), 4, 0.0f),
                                        attribute(fmt::format("WEIGHTS_{}", set), 4, 0.0f)});
    }

    std::vector<std::uint32_t> order(positions.size());
    std::iota(order.begin(), order.end(), 0U);
    if (source.indices >= 0) order = read_indices(file, source.indices, positions.size());
    primitive.mesh.indices = as_triangles(std::move(order), source.mode);
    if (primitive.mesh.indices.size() % 3 != 0)
        file.fail(place, fmt::format("has {} corners, which are not whole triangles",
                                     primitive.mesh.indices.size()));
    return primitive;
}

}  // namespace

std::vector<glm::vec4> read_attribute(const File& file, const std::map<std::string, int>& attributes,
                                      const std::string& name, int components, std::size_t count,
                                      std::string_view place, float fallback) {
    const auto found = attributes.find(name);
    if (found == attributes.end()) return std::vector(count, glm::vec4(fallback));
    std::vector<glm::vec4> values = read_vectors(file, found->second, components);
    if (values.size() != count)
        file.fail(place, fmt::format("has {} of {} for {} vertices", values.size(), name, count));
    return values;
}

std::vector<Primitive> read_primitives(const File& file, int mesh) {
    const std::string place = File::place_of("meshes", mesh);
    std::vector<Primitive> primitives;
    std::size_t triangles = 0;
    for (const tinygltf::Primitive& source : file.at(file.model.meshes, mesh, "meshes").primitives) {
        if (source.mode < TINYGLTF_MODE_POINTS || source.mode > TINYGLTF_MODE_TRIANGLE_FAN)
            file.fail(place, fmt::format("has the unknown mode {}", source.mode));
        if (source.mode < TINYGLTF_MODE_TRIANGLES || !source.attributes.contains("POSITION")) continue;
        primitives.push_back(read_primitive(file, source, place));
        triangles += primitives.back().mesh.triangle_count();
        if (triangles > most_triangles) file.fail(place, too_many_triangles, too_many_triangles_fix);
    }
    return primitives;
}

}  // namespace swathe::formats::gltf
