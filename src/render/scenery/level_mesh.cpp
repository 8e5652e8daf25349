#include "render/scenery/level_mesh.hpp"

#include <array>
#include <span>

namespace swathe::render {
namespace {

glm::u8vec4 packed_colour(glm::vec3 colour) {
    return glm::vec4(glm::sqrt(glm::clamp(colour, 0.0f, 1.0f)) * 255.0f + 0.5f, 0.0f);
}

// Metres past the rim, and degrees round. The second keeps a coast from running straight to the horizon.
constexpr std::array<glm::vec2, 4> straight_rings{{{0, 0}, {400, 0}, {4000, 0}, {60'000, 0}}};
constexpr std::array<glm::vec2, 8> bent_rings{
    {{0, 0}, {400, 3}, {900, -1}, {1700, 5}, {3000, -4}, {5500, 7}, {11'000, -6}, {60'000, 12}}};

// One strip, between the rays from the middle of the map through the ends of an edge.
void add_strip(LevelMesh& mesh, std::array<LevelVertex, 2> ends, glm::vec3 middle, forge::Finish finish,
               std::uint16_t material, std::span<const glm::vec2> rings) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 ring : rings) {
        const float reach = ring.x;
        const glm::quat turn = look_rotation(ring.y);
        for (LevelVertex vertex : ends) {
            const glm::vec3 out = horizontal(vertex.position - middle);
            vertex.position += turn * (out + normalize_or(out, glm::vec3(0.0f)) * reach) - out;
            vertex.uv = glm::vec2(vertex.position.x, vertex.position.z) / forge::repeat_of(finish);
            if (reach > 0.0f) vertex.normal = {0, 127, 0, 0};
            if (reach > 0.0f && finish != forge::Finish::water)
                vertex.colour = packed_colour({0.11f, 0.15f, 0.07f});
            mesh.vertices.push_back(vertex);
            mesh.materials.push_back(material);
        }
    }
    for (std::uint32_t near = first; near + 2 < mesh.vertices.size(); near += 2)
        mesh.indices.insert(mesh.indices.end(), {near + 1, near, near + 2, near + 1, near + 2, near + 3});
}

}  // namespace

LevelMesh::LevelMesh(const mesh::Scenery& scenery)
    : traits(scenery.materials.begin(), scenery.materials.end()) {
    constexpr std::size_t spare = 1U << 17U;  // for the outskirts
    vertices.reserve(scenery.mesh.vertices.size() + spare);
    materials.reserve(vertices.capacity());
    for (const mesh::Vertex& vertex : scenery.mesh.vertices) {
        const glm::ivec3 normal = glm::ivec3(glm::clamp(vertex.normal, -1.0f, 1.0f) * 127.0f + 128.5f) - 128;
        vertices.push_back(
            {vertex.position, glm::i8vec4(normal, 0), vertex.uv, packed_colour(vertex.colour)});
        materials.push_back(vertex.material);
        bounds.add(vertex.position);
    }
    indices.reserve(scenery.mesh.indices.size() + 2 * spare);
    indices = scenery.mesh.indices;
    for (const mesh::SceneryPart& part : scenery.parts) {
        if (!part.marks.climbable) continue;
        for (const std::uint32_t index : std::span(indices).subspan(part.first_index, part.index_count))
            vertices[index].colour.a = 255;
    }
}

bool LevelMesh::is_a_town() const {
    return std::ranges::any_of(traits, [](const Traits& each) { return each.finish.has_value(); });
}

void add_outskirts(LevelMesh& mesh) {
    Bounds land;
    for (const std::uint32_t index : mesh.indices) {
        if (mesh.traits_at(index).is_land_or_sea()) land.add(mesh.vertices[index].position);
    }
    const auto rims_at = [&](std::uint32_t index) {
        constexpr float slack = 0.05f;  // m
        const glm::vec3 point = mesh.vertices[index].position;
        return (point.x < land.min.x + slack ? 1U : 0U) | (point.x > land.max.x - slack ? 2U : 0U) |
               (point.z < land.min.z + slack ? 4U : 0U) | (point.z > land.max.z - slack ? 8U : 0U);
    };
    const bool has_a_coast = std::ranges::any_of(mesh.indices, [&](std::uint32_t index) {
        return mesh.traits_at(index).role == Traits::Role::water && rims_at(index) != 0;
    });
    const auto rings = has_a_coast ? std::span<const glm::vec2>(bent_rings) : straight_rings;
    const std::size_t count = mesh.indices.size();
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t from = mesh.indices[i];
        const std::uint32_t to = mesh.indices[i % 3 == 2 ? i - 2 : i + 1];
        const std::uint16_t material = mesh.materials[from];
        const Traits& own = mesh.traits[material];
        if (own.finish && own.is_land_or_sea() && (rims_at(from) & rims_at(to)) != 0)
            add_strip(mesh, {mesh.vertices[from], mesh.vertices[to]}, land.centre(), *own.finish, material,
                      rings);
    }
}

}  // namespace swathe::render
