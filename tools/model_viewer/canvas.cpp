#include "canvas.hpp"

#include <glm/exponential.hpp>

#include "core/geometry.hpp"

namespace swathe::viewer {
namespace {

constexpr int oversampling = 2;

glm::vec3 sky(glm::vec3 direction) {
    const glm::vec3 horizon{0.42f, 0.36f, 0.40f};
    return direction.y > 0.0f ? glm::mix(horizon, glm::vec3(0.26f, 0.36f, 0.62f), direction.y)
                              : glm::mix(horizon, glm::vec3(0.04f, 0.05f, 0.08f), std::sqrt(-direction.y));
}

// Directions are in the camera's space, so that every view of a turntable is lit alike.
glm::vec3 shade(const mesh::Material& material, glm::vec3 tint, glm::vec3 normal, glm::vec3 to_eye) {
    const glm::vec3 colour = material.colour * tint;
    const glm::vec3 diffuse = colour * (1.0f - material.metallic);
    const glm::vec3 gloss = glm::mix(0.04f * tint, colour, material.metallic);
    const float exponent = 2.0f / square(square(material.roughness));
    const auto lamp = [&](glm::vec3 toward, glm::vec3 light) {
        const glm::vec3 direction = glm::normalize(toward);
        const float peak = std::pow(saturate(glm::dot(normal, glm::normalize(direction + to_eye))), exponent);
        return light * saturate(glm::dot(normal, direction)) *
               (diffuse + gloss * peak * (exponent + 8.0f) / 8.0f);
    };
    const float grazing =
        std::pow(1.0f - saturate(glm::dot(normal, to_eye)), 5.0f) * (1.0f - material.roughness);
    return material.emissive * tint + diffuse * sky(normal) +
           glm::mix(gloss, tint, grazing) * sky(glm::reflect(-to_eye, normal)) +
           lamp({-0.7f, 0.55f, 0.45f}, {1.25f, 1.0f, 0.78f}) +
           lamp({0.8f, 0.3f, -0.6f}, {0.25f, 0.45f, 0.7f});
}

glm::u8vec4 to_display(glm::vec3 light) {
    const glm::vec3 mapped = glm::pow(1.0f - glm::exp(-1.3f * light), glm::vec3(1.0f / 2.2f));
    return {mapped * 255.0f, 255};
}

// An exponential blur along `count` values that lie `stride` apart.
void smear(std::vector<glm::vec3>& values, int first, int stride, int count) {
    constexpr float keep = 0.85f;
    for (int i = 1; i < count; ++i) {
        values[first + i * stride] =
            glm::mix(values[first + i * stride], values[first + (i - 1) * stride], keep);
    }
    for (int i = count - 2; i >= 0; --i) {
        values[first + i * stride] =
            glm::mix(values[first + i * stride], values[first + (i + 1) * stride], keep);
    }
}

}  // namespace

Camera orbit(glm::vec3 target, float height, float yaw, float pitch) {
    Camera camera{{target, look_rotation(yaw, -pitch)}};
    camera.pose.position -=
        camera.pose.forward() * (0.5f * height / std::tan(radians(camera.field_of_view / 2)));
    return camera;
}

void draw_floor(Canvas& canvas, float x, float z) {
    const mesh::Mesh floor{{{{-x, 0, -z}}, {{-x, 0, z}}, {{x, 0, z}}, {{x, 0, -z}}}, {0, 1, 2, 0, 2, 3}};
    canvas.draw(floor, std::vector<mesh::Material>{{.colour = {0.08f, 0.1f, 0.14f}, .roughness = 1.0f}});
}

Canvas::Canvas(int width, int height, const Camera& camera)
    : columns_(width * oversampling),
      rows_(height * oversampling),
      camera_(camera),
      samples_(static_cast<std::size_t>(columns_) * rows_, {{0.045f, 0.06f, 0.10f}}) {}

void Canvas::draw(const mesh::Mesh& mesh, std::span<const mesh::Material> materials) {
    const Transform to_camera = camera_.pose.inverse();
    std::vector<mesh::Vertex> vertices = mesh.vertices;
    for (mesh::Vertex& vertex : vertices) {
        vertex.position = to_camera.apply(vertex.position);
        vertex.normal = to_camera.rotation * vertex.normal;
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const mesh::Vertex& first = vertices[mesh.indices[i]];
        draw_triangle(first, vertices[mesh.indices[i + 1]], vertices[mesh.indices[i + 2]],
                      materials[first.material]);
    }
}

glm::vec3 Canvas::project(glm::vec3 point) const {
    const glm::vec2 centre = 0.5f * glm::vec2(columns_, rows_);
    const float focal_length = centre.y / std::tan(radians(camera_.field_of_view / 2));
    const float nearness = -1.0f / point.z;
    return {centre + glm::vec2(point.x, -point.y) * focal_length * nearness, nearness};
}

void Canvas::draw_triangle(const mesh::Vertex& a, const mesh::Vertex& b, const mesh::Vertex& c,
                           const mesh::Material& material) {
    if (std::max({a.position.z, b.position.z, c.position.z}) > -0.01f) return;
    const Triangle screen{project(a.position), project(b.position), project(c.position)};
    const auto area = [](glm::vec2 p, glm::vec2 q, glm::vec2 r) {
        return (q.y - p.y) * (r.x - p.x) - (q.x - p.x) * (r.y - p.y);
    };
    const float whole = area(screen.a, screen.b, screen.c);
    if (whole <= 0.0f) return;

    const glm::ivec2 low = glm::max(glm::ivec2(screen.bounds().min), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(screen.bounds().max), glm::ivec2(columns_, rows_) - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 at = glm::vec2(x, y) + 0.5f;
            glm::vec3 shares{area(at, screen.b, screen.c), area(screen.a, at, screen.c),
                             area(screen.a, screen.b, at)};
            if (std::min({shares.x, shares.y, shares.z}) < 0.0f) continue;
            shares *= glm::vec3(screen.a.z, screen.b.z, screen.c.z) / whole;
            const float nearness = shares.x + shares.y + shares.z;
            Sample& sample = samples_[y * columns_ + x];
            if (nearness <= sample.nearness) continue;
            const auto blend = [&](glm::vec3 mesh::Vertex::* field) {
                return glm::mat3(a.*field, b.*field, c.*field) * shares / nearness;
            };
            sample = {
                shade(material, blend(&mesh::Vertex::colour), glm::normalize(blend(&mesh::Vertex::normal)),
                      -glm::normalize(blend(&mesh::Vertex::position))),
                nearness};
        }
    }
}

Image Canvas::picture() const {
    Image image(columns_ / oversampling, rows_ / oversampling);
    std::vector<glm::vec3> light(image.pixels.size(), glm::vec3(0.0f));
    std::vector<glm::vec3> bloom = light;
    for (int y = 0; y < rows_; ++y) {
        for (int x = 0; x < columns_; ++x) {
            constexpr float share = 1.0f / (oversampling * oversampling);
            const glm::vec3 sample = samples_[y * columns_ + x].light;
            const int pixel = y / oversampling * image.width + x / oversampling;
            light[pixel] += share * glm::min(sample, 3.0f);
            if (std::max({sample.r, sample.g, sample.b}) > 2.0f) {
                bloom[pixel] += share * glm::min(sample, 12.0f);
            }
        }
    }
    for (int y = 0; y < image.height; ++y) smear(bloom, y * image.width, 1, image.width);
    for (int x = 0; x < image.width; ++x) smear(bloom, x, image.width, image.height);
    for (std::size_t i = 0; i < light.size(); ++i) image.pixels[i] = to_display(light[i] + 0.12f * bloom[i]);
    return image;
}

Image Canvas::silhouette() const {
    Image image(columns_ / oversampling, rows_ / oversampling, glm::u8vec4(255));
    constexpr int step = 255 / (oversampling * oversampling);
    for (int y = 0; y < rows_; ++y) {
        for (int x = 0; x < columns_; ++x) {
            if (samples_[y * columns_ + x].nearness == 0.0f) continue;
            image.at(x / oversampling, y / oversampling) -= glm::u8vec4(step, step, step, 0);
        }
    }
    return image;
}

}  // namespace swathe::viewer
