#pragma once

#include <span>

#include "core/geometry.hpp"
#include "mesh/mesh.hpp"
#include "support/shapes.hpp"

namespace swathe::test {

inline mesh::Mesh operator+(mesh::Mesh sum, const mesh::Mesh& more) {
    for (const std::uint32_t index : more.indices)
        sum.indices.push_back(index + static_cast<std::uint32_t>(sum.vertices.size()));
    sum.vertices.insert(sum.vertices.end(), more.vertices.begin(), more.vertices.end());
    return sum;
}

// With 24 vertices. Its faces are top, bottom, +Z, -Z, +X and -X.
inline mesh::Mesh box(glm::vec3 low, glm::vec3 high, std::uint8_t bone = 0) {
    const std::vector<Triangle> triangles = Shapes().box(low, high).triangles;
    mesh::Mesh mesh;
    for (std::uint32_t face = 0; face < 6; ++face) {
        const Triangle& first = triangles[2 * std::size_t{face}];
        for (const glm::vec3 corner : {first.a, first.b, first.c, triangles[2 * std::size_t{face} + 1].c})
            mesh.vertices.push_back(
                {.position = corner, .normal = first.normal(), .joints = {bone, 0, 0, 0}});
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) mesh.indices.push_back(4 * face + corner);
    }
    return mesh;
}

// A grid of rows and columns, whose last column is a seam with the first. Both run from 0 to 1.
template <class Place>
mesh::Mesh wrapped(std::uint32_t rows, std::uint32_t columns, Place place) {
    mesh::Mesh mesh;
    for (std::uint32_t row = 0; row <= rows; ++row) {
        for (std::uint32_t column = 0; column <= columns; ++column) {
            const glm::vec2 uv = glm::vec2(column, row) / glm::vec2(columns, rows);
            mesh.vertices.push_back({.position = place(row, column % columns), .uv = uv});
            const std::uint32_t here = row * (columns + 1) + column;
            const std::uint32_t over = here + columns + 1;
            if (row < rows && column < columns)
                mesh.indices.insert(mesh.indices.end(), {here, over + 1, here + 1, here, over, over + 1});
        }
    }
    return mesh;
}

// Turns a profile of radii and heights about Y. It runs upward on the outside.
inline mesh::Mesh turned(std::span<const glm::vec2> profile, std::uint32_t sides) {
    return wrapped(static_cast<std::uint32_t>(profile.size() - 1), sides,
                   [&](std::uint32_t row, std::uint32_t column) {
                       const float angle = 2.0f * pi * static_cast<float>(column) / static_cast<float>(sides);
                       return glm::vec3(profile[row].x * std::cos(angle), profile[row].y,
                                        profile[row].x * std::sin(angle));
                   });
}

inline mesh::Mesh sphere(int rings = 12, std::uint32_t sides = 16) {
    std::vector<glm::vec2> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const float angle = pi * static_cast<float>(ring) / static_cast<float>(rings);
        profile.emplace_back(ring == rings ? 0.0f : std::sin(angle), -std::cos(angle));
    }
    return turned(profile, sides);
}

// From y = 0 to 2, with bone 1 taking over from bone 0 round y = 1.
inline mesh::Mesh two_bone_tube() {
    std::vector<glm::vec2> profile{{0.0f, 0.0f}};
    for (int ring = 0; ring <= 8; ++ring) profile.emplace_back(0.2f, 0.25f * static_cast<float>(ring));
    profile.emplace_back(0.0f, 2.0f);
    mesh::Mesh mesh = turned(profile, 12);
    for (mesh::Vertex& vertex : mesh.vertices) {
        const float share = saturate(vertex.position.y - 0.5f);
        vertex.joints = {0, 1, 0, 0};
        vertex.weights = {1.0f - share, share, 0.0f, 0.0f};
    }
    return mesh;
}

// The walls of an outline, from z = -1 to 1, each end drawn to a point.
inline mesh::Mesh prism(const std::vector<glm::vec2>& outline) {
    return wrapped(3, static_cast<std::uint32_t>(outline.size()),
                   [&](std::uint32_t row, std::uint32_t column) {
                       const float z = row < 2 ? 1.0f : -1.0f;
                       return glm::vec3(row == 0 || row == 3 ? glm::vec2(0.01f, 0.02f) : outline[column], z);
                   });
}

}  // namespace swathe::test
