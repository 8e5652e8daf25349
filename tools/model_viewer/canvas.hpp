#pragma once

#include <span>
#include <vector>

#include "core/image.hpp"
#include "core/transform.hpp"
#include "mesh/mesh.hpp"

namespace swathe::viewer {

struct Camera {
    Transform pose;
    float field_of_view = 25.0f;  // vertical degrees
};

// A camera that looks at `target` from `yaw` degrees round from +Z, and frames `height` metres.
[[nodiscard]] Camera orbit(glm::vec3 target, float height, float yaw, float pitch = 8.0f);

// A small software rasteriser that lights a model roughly as the game does: a low warm sun and a dusk sky.
// It does not clip, so triangles that reach behind the camera are left out.
class Canvas {
public:
    Canvas(int width, int height, const Camera& camera);

    void draw(const mesh::Mesh& mesh, std::span<const mesh::Material> materials);
    // Tone-mapped, with bloom.
    [[nodiscard]] Image picture() const;
    // Black wherever anything was drawn.
    [[nodiscard]] Image silhouette() const;

private:
    struct Sample {
        glm::vec3 light;
        float nearness = 0.0f;  // 1 / depth
    };

    void draw_triangle(const mesh::Vertex& a, const mesh::Vertex& b, const mesh::Vertex& c,
                       const mesh::Material& material);
    [[nodiscard]] glm::vec3 project(glm::vec3 point) const;

    int columns_, rows_;  // of samples, of which each pixel has several
    Camera camera_;
    std::vector<Sample> samples_;
};

// Reaches that far from the origin each way.
void draw_floor(Canvas& canvas, float x, float z);

}  // namespace swathe::viewer
