#include "mesh/fit/reduction.hpp"

#include <meshoptimizer.h>

#include <functional>
#include <map>
#include <optional>

#include "core/geometry.hpp"
#include "mesh/fit/figure.hpp"
#include "mesh/simplify.hpp"
#include "mesh/topology.hpp"

namespace swathe::mesh::fit {
namespace {

Triangle triangle_at(const Mesh& mesh, std::size_t first) {
    const auto at = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]].position; };
    return {at(0), at(1), at(2)};
}

Mesh largest_triangles(Mesh mesh, std::size_t count) {
    std::vector<std::pair<float, std::size_t>> faces;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
        faces.emplace_back(area_of(mesh, first), first);
    std::ranges::sort(faces, std::greater());
    std::vector<std::uint32_t> kept;
    for (const auto& [area, first] : std::span(faces).first(count))
        kept.insert(kept.end(), {mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]});
    mesh.indices = std::move(kept);
    return mesh;
}

// On a mesh of many open shells, edge collapses stop short of the budget or wither it to slivers. Then
// merging vertices on a grid keeps more.
Mesh coarse(const Mesh& mesh, std::size_t triangle_budget) {
    Mesh collapsed = simplified(mesh, triangle_budget);
    if (collapsed.triangle_count() > triangle_budget)
        collapsed = largest_triangles(collapsed, triangle_budget);
    if (surface_of(collapsed) > 0.2f * surface_of(mesh)) return collapsed;
    Mesh gridded = mesh;
    gridded.indices.resize(
        meshopt_simplifySloppy(gridded.indices.data(), mesh.indices.data(), mesh.indices.size(),
                               &mesh.vertices[0].position.x, mesh.vertices.size(), sizeof(Vertex),
                               std::min(3 * triangle_budget, mesh.indices.size()), 1.0f, nullptr));
    return surface_of(gridded) > surface_of(collapsed) ? gridded : collapsed;
}

// Finds what is seen when looking at a coarse face: the outermost layer, and not what that covers.
class Sighter {
public:
    explicit Sighter(const Mesh& mesh) : mesh_(mesh) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
            boxes_.push_back(triangle_at(mesh, first).bounds());
    }

    void aim_at(const Triangle& face, float depth) {
        normal_ = face.normal();
        depth_ = depth;
        const Bounds reach = face.bounds().grown(depth);
        near_.clear();
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            if (boxes_[i].overlaps(reach) && glm::dot(triangle_at(mesh_, 3 * i).normal(), normal_) > 0.0f)
                near_.push_back(3 * i);
        }
    }

    [[nodiscard]] std::optional<Vertex> seen_at(glm::vec3 point) const {
        Ray ray{point + normal_ * depth_, -normal_, 2.0f * depth_};
        std::optional<std::size_t> found;
        for (const std::size_t first : near_) {
            if (const std::optional<float> distance = intersect(ray, triangle_at(mesh_, first))) {
                ray.length = *distance;
                found = first;
            }
        }
        if (!found) return std::nullopt;
        const glm::vec3 hit = ray.at(ray.length);
        const auto corner = [&](int i) -> const Vertex& {
            return mesh_.vertices[mesh_.indices[*found + i % 3]];
        };
        glm::vec3 shares(0.0f);
        for (int i = 0; i < 3; ++i)
            shares[i] =
                glm::length(glm::cross(corner(i + 1).position - hit, corner(i + 2).position - hit)) + 1e-12f;
        shares /= shares.x + shares.y + shares.z;
        return Vertex{.uv = corner(0).uv * shares.x + corner(1).uv * shares.y + corner(2).uv * shares.z,
                      .colour = glm::mat3(corner(0).colour, corner(1).colour, corner(2).colour) * shares,
                      .material = corner(0).material};
    }

private:
    const Mesh& mesh_;
    std::vector<Bounds> boxes_;
    std::vector<std::size_t> near_;
    glm::vec3 normal_{0.0f};
    float depth_ = 0.0f;
};

glm::vec3 linear_texel(const Image& image, glm::vec2 uv) {
    if (!std::isfinite(uv.x + uv.y)) uv = glm::vec2(0.0f);  // a texture transform can overflow
    const glm::ivec2 size(image.width, image.height);
    const glm::ivec2 texel =
        glm::clamp(glm::ivec2(glm::fract(uv) * glm::vec2(size)), glm::ivec2(0), size - 1);
    const glm::vec3 encoded = glm::vec3(image.at(texel.x, texel.y)) / 255.0f;
    return glm::mix(glm::pow((encoded + 0.055f) / 1.055f, glm::vec3(2.4f)), encoded / 12.92f,
                    glm::lessThan(encoded, glm::vec3(0.04045f)));
}

}  // namespace

Reducer::Reducer(Model& model)
    : model_(model),
      painted_(static_cast<std::uint16_t>(model.materials.size())),
      molten_(static_cast<std::uint16_t>(painted_ + 1)) {
    Material painted{.name = "painted", .roughness = 0.0f};
    float total = 0.0f;
    for (std::size_t first = 0; first < model.mesh.indices.size(); first += 3) {
        const Material& material = model.materials[model.mesh.vertices[model.mesh.indices[first]].material];
        const float area = area_of(model.mesh, first);
        painted.metallic += area * material.metallic;
        painted.roughness += area * material.roughness;
        total += area;
    }
    painted.metallic /= total;
    painted.roughness /= total;
    model.materials.push_back(painted);
    model.materials.push_back({.name = "molten",
                               .colour = {0.05f, 0.03f, 0.03f},
                               .emissive = {4.0f, 0.7f, 0.06f},
                               .roughness = 0.8f});
}

glm::vec3 Reducer::colour_at(const Vertex& point) const {
    const Material& material = model_.materials[point.material];
    const glm::vec3 colour = material.colour * point.colour;
    if (material.colour_texture < 0) return colour;
    return colour * linear_texel(model_.textures[material.colour_texture], point.uv);
}

bool Reducer::glows(std::uint16_t material) const {
    const Material& source = model_.materials[material];
    return source.emissive != glm::vec3(0.0f) && source.emissive_texture < 0 && source.colour_texture < 0;
}

Mesh Reducer::repainted(const Mesh& mesh, std::size_t triangle_budget) const {
    const Mesh shape = coarse(mesh, triangle_budget);
    Sighter sighter(mesh);
    Mesh result;
    for (std::size_t first = 0; first < shape.indices.size(); first += 3) {
        const Triangle face = triangle_at(shape, first);
        const glm::vec3 middle = (face.a + face.b + face.c) / 3.0f;
        sighter.aim_at(face, 0.01f + 0.4f * std::sqrt(area_of(shape, first)));
        const Vertex centre = sighter.seen_at(middle).value_or(shape.vertices[shape.indices[first]]);
        for (const std::uint32_t index : std::span(shape.indices).subspan(first, 3)) {
            Vertex corner = shape.vertices[index];
            const Vertex seen = sighter.seen_at(glm::mix(middle, corner.position, 0.6f)).value_or(centre);
            const bool glowing = glows(centre.material);
            corner.colour = glowing ? centre.colour : glm::mix(colour_at(seen), colour_at(centre), 0.25f);
            corner.material = glowing ? centre.material : painted_;
            corner.uv = corner.second_uv = glm::vec2(0.0f);
            corner.tangent = glm::vec4(0.0f);
            if (glm::dot(corner.normal, face.normal()) < 0.0f) corner.normal = face.normal();
            result.indices.push_back(static_cast<std::uint32_t>(result.vertices.size()));
            result.vertices.push_back(corner);
        }
    }
    return optimised(result);
}

Mesh smoothed(const Mesh& mesh) {
    const std::vector<std::uint32_t> welded = welded_indices(mesh);
    std::map<std::pair<std::uint32_t, std::uint16_t>, std::uint32_t> merged;
    std::vector<float> totals;
    Mesh result;
    for (std::size_t i = 0; i < welded.size(); ++i) {
        const Vertex& corner = mesh.vertices[mesh.indices[i]];
        const auto [entry, fresh] = merged.try_emplace({welded[i], corner.material}, result.vertices.size());
        if (fresh) {
            result.vertices.push_back(corner);
            totals.push_back(0.0f);
        }
        const float area = area_of(mesh, i - i % 3) + 1e-9f;
        const float share = area / (totals[entry->second] += area);
        Vertex& vertex = result.vertices[entry->second];
        vertex.colour = glm::mix(vertex.colour, corner.colour, share);
        vertex.normal = glm::mix(vertex.normal, corner.normal, share);
        result.indices.push_back(entry->second);
    }
    for (Vertex& vertex : result.vertices) vertex.normal = normalize_or(vertex.normal, up);
    return result;
}

}  // namespace swathe::mesh::fit
