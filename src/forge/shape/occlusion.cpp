#include "forge/shape/occlusion.hpp"

#include "core/geometry.hpp"
#include "forge/shape/meshing.hpp"

// Depth maps drawn from all round the model stand in for rays. Light is measured inside the triangles and
// not at their corners, since a corner is often buried in another part while most of its face is in view.
namespace swathe::forge {
namespace {

constexpr int direction_count = 48;
constexpr int map_size = 192;  // texels
constexpr float darkest = 0.14f;

// Spread evenly over the sphere, on a Fibonacci spiral.
glm::vec3 sky_direction(int index) {
    constexpr float golden_angle = 2.399963f;
    const auto step = static_cast<float>(index);
    const float y = 1.0f - (2.0f * step + 1.0f) / direction_count;
    const float level = std::sqrt(1.0f - y * y);
    return {level * std::cos(golden_angle * step), y, level * std::sin(golden_angle * step)};
}

class DepthMap {
public:
    DepthMap(const mesh::Mesh& mesh, const Bounds& bounds, glm::vec3 toward_sky)
        : centre_(bounds.centre()),
          texels_per_metre_((map_size - 4) / glm::distance(bounds.min, bounds.max)),
          right_(glm::normalize(glm::cross(up, toward_sky))),
          top_(glm::cross(toward_sky, right_)),
          toward_sky_(toward_sky) {
        std::vector<glm::vec3> texels(mesh.vertices.size());
        for (std::size_t i = 0; i < texels.size(); ++i) texels[i] = project(mesh.vertices[i].position);
        const auto corner = [&](std::size_t i) { return texels[mesh.indices[i]]; };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            draw(corner(i), corner(i + 1), corner(i + 2));
        }
    }

    [[nodiscard]] bool sees_sky(glm::vec3 point, glm::vec3 normal) const {
        // A texel's lift keeps a surface from shadowing itself.
        const glm::vec3 texel = project(point + normal / texels_per_metre_);
        const glm::ivec2 nearest(glm::vec2(texel) + 0.5f);
        return texel.z >= heights_[nearest.y * map_size + nearest.x];
    }

private:
    [[nodiscard]] glm::vec3 project(glm::vec3 point) const {
        const glm::vec3 offset = (point - centre_) * texels_per_metre_;
        return glm::vec3(glm::dot(offset, right_), glm::dot(offset, top_), glm::dot(offset, toward_sky_)) +
               0.5f * map_size;
    }

    void draw(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const auto area = [](glm::vec2 p, glm::vec2 q, glm::vec2 r) {
            return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
        };
        const float whole = area(a, b, c);
        if (whole <= 0.0f) return;
        const Bounds box = Triangle{a, b, c}.bounds();
        const glm::vec3 heights = glm::vec3(a.z, b.z, c.z) / whole;
        const glm::vec3 step{b.y - c.y, c.y - a.y,
                             a.y - b.y};  // of the corners' shares, from one texel to the next
        const glm::ivec2 first = glm::ivec2(box.min) + 1;
        const glm::ivec2 last(box.max);
        for (int y = first.y; y <= last.y; ++y) {
            const glm::vec2 start(first.x, y);
            glm::vec3 shares{area(start, b, c), area(a, start, c), area(a, b, start)};
            for (int x = first.x; x <= last.x; ++x, shares += step) {
                const bool inside = std::min(std::min(shares.x, shares.y), shares.z) >= 0.0f;
                float& height = heights_[y * map_size + x];
                height = std::max(height, inside ? glm::dot(shares, heights) : 0.0f);
            }
        }
    }

    glm::vec3 centre_;
    float texels_per_metre_;
    glm::vec3 right_, top_, toward_sky_;
    std::vector<float> heights_ = std::vector<float>(std::size_t{map_size} * map_size, 0.0f);
};

// The third of a triangle that is nearest to one of its corners.
struct Patch {
    glm::vec3 position, normal;
    float area;
    float sky = 0.0f;
    float seen = 0.0f;
};

std::vector<Patch> patches_of(const mesh::Mesh& mesh) {
    std::vector<Patch> patches;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]].position; };
        const glm::vec3 middle = (corner(0) + corner(1) + corner(2)) / 3.0f;
        const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (std::size_t i = 0; i < 3; ++i) {
            const glm::vec3 shading_normal = mesh.vertices[mesh.indices[first + i]].normal;
            patches.push_back({glm::mix(corner(i), middle, 0.5f), shading_normal, glm::length(normal)});
        }
    }
    return patches;
}

}  // namespace

void bake_occlusion(mesh::Mesh& mesh, std::span<const mesh::Material> materials) {
    const Bounds bounds = bounds_of(mesh);
    std::vector<Patch> patches = patches_of(mesh);
    for (int i = 0; i < direction_count; ++i) {
        const glm::vec3 direction = sky_direction(i);
        const DepthMap map(mesh, bounds, direction);
        for (Patch& patch : patches) {
            const float cosine = glm::dot(patch.normal, direction);
            if (cosine <= 0.0f) continue;
            patch.sky += cosine;
            if (map.sees_sky(patch.position, patch.normal)) patch.seen += cosine;
        }
    }

    struct Average {
        float sum = 0.0f;
        float weight = 1e-12f;
    };
    std::vector<Average> openness(mesh.vertices.size());
    for (std::size_t i = 0; i < patches.size(); ++i) {
        const Patch& patch = patches[i];
        const float weight = patch.area * (patch.seen > 0.0f ? 1.0f : 0.1f);  // few will see a buried patch
        openness[mesh.indices[i]].sum += weight * patch.seen / patch.sky;
        openness[mesh.indices[i]].weight += weight;
    }
    for (std::size_t i = 0; i < openness.size(); ++i) {
        mesh::Vertex& vertex = mesh.vertices[i];
        if (materials[vertex.material].emissive != glm::vec3(0.0f)) continue;
        vertex.colour *= glm::mix(darkest, 1.0f, saturate(openness[i].sum / openness[i].weight));
    }
}

}  // namespace swathe::forge
