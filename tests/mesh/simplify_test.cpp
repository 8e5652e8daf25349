#include "mesh/simplify.hpp"

#include <doctest/doctest.h>

#include "core/geometry.hpp"
#include "mesh/topology.hpp"

namespace swathe::mesh {
namespace {

// Flat-shaded, with its own three vertices. The upper half of the shape has the second material.
void add_facets(Mesh& mesh, const Triangle& triangle, glm::vec3 centre, int splits) {
    const auto [a, b, c] = triangle;
    if (splits == 0) {
        for (const glm::vec3 corner : {a, b, c}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({.position = centre + corner,
                                     .normal = triangle.normal(),
                                     .material = static_cast<std::uint16_t>((a + b + c).y > 0.0f ? 1 : 0)});
        }
        return;
    }
    const glm::vec3 ab = glm::normalize(a + b);
    const glm::vec3 bc = glm::normalize(b + c);
    const glm::vec3 ca = glm::normalize(c + a);
    for (const Triangle& quarter : {Triangle{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}}) {
        add_facets(mesh, quarter, centre, splits - 1);
    }
}

// Balls of radius 1, each an octahedron that has been split this many times.
Mesh balls(std::initializer_list<glm::vec3> centres, int splits) {
    Mesh mesh;
    for (const glm::vec3 centre : centres) {
        for (glm::vec3 from : {glm::vec3(1, 0, 0), {0, 0, -1}, {-1, 0, 0}, {0, 0, 1}}) {
            const glm::vec3 to = glm::cross(up, from);
            add_facets(mesh, {from, to, up}, centre, splits);
            add_facets(mesh, {to, from, -up}, centre, splits);
        }
    }
    return mesh;
}

}  // namespace

TEST_CASE("closed shells pass the manifold check, even split at creases or passing through each other") {
    CHECK(is_closed_manifold(balls({{0, 0, 0}}, 2)));
    CHECK(is_closed_manifold(balls({{0, 0, 0}, {0.3f, 0, 0}}, 0)));
}

TEST_CASE("the manifold check rejects") {
    Mesh mesh = balls({{0, 0, 0}}, 0);
    SUBCASE("a hole") {
        mesh.indices.resize(mesh.indices.size() - 3);
    }
    SUBCASE("a flipped triangle") {
        std::swap(mesh.indices[0], mesh.indices[1]);
    }
    SUBCASE("a collapsed triangle") {
        mesh.indices.insert(mesh.indices.end(), {0, 0, 1});
    }
    SUBCASE("shells that share a point") {
        mesh = balls({{0, 0, 0}, {2, 0, 0}}, 0);
    }
    SUBCASE("shells that share an edge") {
        mesh = balls({{0, 0, 0}, {1, 1, 0}}, 0);
    }
    CHECK_FALSE(is_closed_manifold(mesh));
}

TEST_CASE("optimising merges identical vertices and drops unused ones") {
    Mesh mesh = balls({{0, 0, 0}}, 0);
    for (Vertex& vertex : mesh.vertices) vertex = {.position = vertex.position + 0.0f};  // no negative zeros
    mesh.vertices.push_back({.position = {9, 9, 9}});
    CHECK(optimised(mesh).vertices.size() == 6);
    CHECK(optimised(mesh).triangle_count() == 8);
    CHECK(optimised({}).vertices.empty());
}

TEST_CASE("a mesh that is all creases still simplifies to its budget, and keeps its materials apart") {
    const Mesh mesh = simplified(balls({{0, 0, 0}}, 3), 100);
    CHECK(mesh.triangle_count() <= 100);
    CHECK(mesh.triangle_count() >= 90);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]]; };
        const glm::vec3 middle = (corner(0).position + corner(1).position + corner(2).position) / 3.0f;
        CHECK(glm::length(middle) > 0.85f);
        CHECK(corner(0).material == corner(1).material);
        CHECK(corner(0).material == corner(2).material);
        if (std::abs(middle.y) > 0.3f) CHECK(corner(0).material == (middle.y > 0.0f ? 1 : 0));
    }
}

}  // namespace swathe::mesh
