// Rigid solids: the special cases of the plane, and untidy surfaces.

#include <doctest/doctest.h>

#include <set>
#include <stdexcept>
#include <utility>

#include "core/random.hpp"
#include "mesh/topology.hpp"
#include "slice/measure.hpp"
#include "slice/solids.hpp"

using namespace swathe;
using namespace swathe::test;
using doctest::Approx;

namespace {

using Bodies = std::vector<slice::Body>;

Bodies halve(const mesh::Mesh& mesh, glm::vec3 point, glm::vec3 normal, float radius = slice::Cut().radius) {
    return slice::cut_apart(slice::prepare(mesh), {}, {{point, normal}, radius, cap});
}

mesh::Mesh cube() {
    return box(glm::vec3(-1.0f), glm::vec3(1.0f));
}

mesh::Mesh hoop() {
    return turned(std::vector<glm::vec2>{{2, -0.2f}, {2, 0.2f}, {1.5f, 0.2f}, {1.5f, -0.2f}, {2, -0.2f}}, 24);
}

bool all_watertight(const Bodies& pieces) {
    return std::ranges::all_of(pieces,
                               [](const slice::Body& piece) { return mesh::is_closed_manifold(piece.mesh); });
}

constexpr glm::vec3 along_z{0.0f, 0.0f, 1.0f};

}  // namespace

TEST_CASE("a sphere cut exactly on a ring of its vertices has no triangle split") {
    const slice::Body ball = slice::prepare(sphere(12, 16));
    for (const float height : {0.0f, -std::cos(pi / 3.0f)}) {
        const Bodies pieces = slice::cut_apart(ball, {}, {.plane = {up * height, up}, .cap_material = cap});
        REQUIRE(pieces.size() == 2);
        CHECK(all_watertight(pieces));
        CHECK(measure(pieces[0].mesh).cap_triangles == 14);
        CHECK(pieces[0].mesh.triangle_count() + pieces[1].mesh.triangle_count() ==
              ball.mesh.triangle_count() + 28);
    }
}

TEST_CASE("a cube cut through two opposite edges gives two closed wedges") {
    const Bodies pieces = halve(cube(), {}, {1, 1, 0});
    REQUIRE(pieces.size() == 2);
    CHECK(all_watertight(pieces));
    for (const slice::Body& piece : pieces) CHECK(measure(piece.mesh).volume == Approx(4.0));
}

TEST_CASE("a plane that misses a cube, or only touches a face, an edge or a corner, leaves it as it was") {
    for (const Plane plane :
         {Plane{up * 5.0f, up}, {up, up}, {up, -up}, {{1, 1, 0}, {1, 1, 0}}, {{1, 1, 1}, {-1, -1, -1}}}) {
        const Bodies pieces = halve(cube(), plane.point, plane.normal);
        REQUIRE(pieces.size() == 1);
        CHECK(pieces[0].mesh.triangle_count() == 12);
        CHECK(all_watertight(pieces));
    }
}

TEST_CASE("a step cut level with its tread keeps the tread, and is capped only beside it") {
    const Bodies pieces =
        halve(prism({{-1, -1}, {1, -1}, {1, 0.5f}, {0.5f, 0.5f}, {0.5f, 1}, {-1, 1}}), up * 0.5f, up);
    REQUIRE(pieces.size() == 2);
    CHECK(is_closed(pieces[0].mesh));
    CHECK(is_closed(pieces[1].mesh));
    CHECK(measure(pieces[0].mesh).cap_area == Approx(3.0));
    CHECK(measure(pieces[1].mesh).volume == Approx(1.5));
}

TEST_CASE("a cube with 24 unwelded vertices gives one loop, capped with UVs, normals and tangents") {
    const Bodies pieces = halve(cube(), up * 0.25f, up);
    REQUIRE(pieces.size() == 2);
    CHECK(all_watertight(pieces));
    CHECK(measure(pieces[0].mesh).cap_triangles == 6);
    CHECK(measure(pieces[0].mesh).cap_area == Approx(4.0));
    for (std::size_t index = 0; index < 2; ++index) {
        for (const mesh::Vertex& vertex : pieces[index].mesh.vertices) {
            if (vertex.material != cap) continue;
            CHECK(vertex.normal == (index == 0 ? up : -up));
            const glm::vec3 tangent(vertex.tangent);
            CHECK(vertex.uv.x == Approx(0.5f + 0.5f * glm::dot(vertex.position, tangent)));
            CHECK(vertex.uv.y ==
                  Approx(0.5f - 0.5f * glm::dot(vertex.position,
                                                glm::cross(vertex.normal, tangent) * vertex.tangent.w)));
        }
    }
}

TEST_CASE("new vertices take their colour and no, one or two UV sets from the edge that they are on") {
    for (int sets = 0; sets <= 2; ++sets) {
        const auto paint = [sets](mesh::Vertex vertex) {
            vertex.uv = sets > 0 ? glm::vec2(vertex.position) + glm::vec2(vertex.normal) : glm::vec2(0.0f);
            vertex.second_uv =
                sets > 1 ? glm::vec2(vertex.position.z, 3.0f * vertex.position.y) : glm::vec2(0.0f);
            vertex.colour = 0.5f + 0.5f * vertex.position;
            return vertex;
        };
        mesh::Mesh painted = cube();
        std::ranges::transform(painted.vertices, painted.vertices.begin(), paint);
        for (const slice::Body& piece : halve(painted, {0.1f, 0.2f, 0.0f}, {1, 3, 2})) {
            for (const mesh::Vertex& vertex : piece.mesh.vertices) {
                if (vertex.material == cap) continue;
                const mesh::Vertex right = paint(vertex);
                CHECK(glm::distance(vertex.uv, right.uv) + glm::distance(vertex.second_uv, right.second_uv) +
                          glm::distance(vertex.colour, right.colour) <
                      1e-5f);
            }
        }
    }
}

TEST_CASE("normals and tangents turn smoothly through a cut") {
    mesh::Mesh ball = sphere(24, 32);
    const auto east = [](glm::vec3 position) { return normalize_or(glm::cross(up, position), along_z); };
    for (mesh::Vertex& vertex : ball.vertices) {
        vertex.normal = vertex.position;
        vertex.tangent = {east(vertex.position), -1.0f};
    }
    for (const slice::Body& piece : halve(ball, up * 0.03f, {1, 4, 0})) {
        for (const mesh::Vertex& vertex : piece.mesh.vertices) {
            if (vertex.material == cap) continue;
            REQUIRE(glm::distance(vertex.normal, glm::normalize(vertex.position)) < 1e-4f);
            REQUIRE(glm::distance(vertex.tangent, glm::vec4(east(vertex.position), -1.0f)) < 0.01f);
        }
    }
}

TEST_CASE("three crossing cuts, the later ones through earlier caps, give eight closed octants") {
    Bodies pieces{slice::prepare(sphere(11, 15))};
    const double volume = measure(pieces[0].mesh).volume;
    for (int axis = 0; axis < 3; ++axis) {
        for (const slice::Body& piece : std::exchange(pieces, {})) {
            const Bodies halves =
                slice::cut_apart(piece, {}, {.plane = {{}, glm::mat3(1.0f)[axis]}, .cap_material = cap});
            pieces.insert(pieces.end(), halves.begin(), halves.end());
        }
    }
    REQUIRE(pieces.size() == 8);
    CHECK(all_watertight(pieces));
    for (const slice::Body& piece : pieces)
        CHECK(measure(piece.mesh).volume / volume == Approx(0.125).epsilon(0.005));
}

TEST_CASE("a piece that is cut 50 times keeps its two materials and stays closed") {
    Random random(1, "whittle");
    slice::Body piece = slice::prepare(sphere());
    for (int cuts = 0; cuts < 50;) {
        const glm::vec3 way = glm::normalize(random.in_ball());
        const Bodies pieces = slice::cut_apart(piece, {}, {.plane = {0.9f * way, way}, .cap_material = cap});
        cuts += pieces.size() > 1 ? 1 : 0;
        piece = pieces[0];
    }
    std::set<int> materials;
    for (const mesh::Vertex& vertex : piece.mesh.vertices) materials.insert(vertex.material);
    CHECK(materials == std::set<int>{0, cap});
    CHECK(is_closed(piece.mesh));
}

TEST_CASE("a second cut along an earlier one changes nothing") {
    const slice::Cut cut{.plane = {{0.1f, 0.0f, 0.0f}, glm::normalize(glm::vec3(1, 2, 3))}};
    for (const slice::Body& half : slice::cut_apart(slice::prepare(sphere()), {}, cut)) {
        const Bodies again = slice::cut_apart(half, {}, cut);
        REQUIRE(again.size() == 1);
        CHECK(again[0].mesh.triangle_count() == half.mesh.triangle_count());
    }
}

TEST_CASE("a pipe's cap has a hole, even when the blade reaches only its outer wall") {
    const std::vector<glm::vec2> profile{{1, -1}, {1, 1}, {0.5f, 1}, {0.5f, -1}, {1, -1}};
    const Bodies pieces = halve(turned(profile, 4), {1.0f, 0.1f, 0.0f}, up, 0.05f);
    REQUIRE(pieces.size() == 2);
    CHECK(all_watertight(pieces));
    CHECK(measure(pieces[0].mesh).cap_area == Approx(1.5));
}

TEST_CASE("a sealed cavity is a hole in the cap") {
    mesh::Mesh cavity = box(glm::vec3(-0.5f), glm::vec3(0.5f));
    std::ranges::reverse(cavity.indices);
    const Bodies pieces = halve(cube() + cavity, up * 0.1f, up);
    REQUIRE(pieces.size() == 2);
    CHECK(measure(pieces[0].mesh).cap_area == Approx(3.0));
}

TEST_CASE("the feet of an arch come off as separate pieces, or one alone within a radius") {
    const slice::Body arch = halve(hoop(), along_z * -0.1f, along_z)[0];
    CHECK(slice::cut_apart(arch, {}, {.plane = {along_z, along_z}}).size() == 3);
    CHECK(slice::cut_apart(arch, {}, {.plane = {{1.4f, 0.0f, 1.0f}, along_z}, .radius = 0.01f}).size() == 2);
}

TEST_CASE("a hoop that is cut in one place is still one piece, with two caps") {
    const Bodies pieces = halve(hoop(), {1.4f, 0.0f, 1.0f}, along_z, 0.3f);
    REQUIRE(pieces.size() == 1);
    CHECK(measure(pieces[0].mesh).cap_area > 0.4);
    CHECK(is_closed(pieces[0].mesh));
}

TEST_CASE("a concave outline is capped only inside") {
    const mesh::Mesh channel = prism({{-2, -1}, {2, -1}, {2, 3}, {1, 3}, {1, 1}, {-1, 1}, {-1, 3}, {-2, 3}});
    CHECK(measure(halve(channel, along_z * 0.3f, along_z)[0].mesh).cap_area == Approx(12.0));
}

TEST_CASE("two overlapping boxes are each capped, and stay together") {
    const Bodies pieces = halve(cube() + box({0.5f, -0.8f, 0.5f}, {2.0f, 0.8f, 2.0f}), up * 0.1f, up);
    REQUIRE(pieces.size() == 2);
    CHECK(all_watertight(pieces));
    CHECK(measure(pieces[0].mesh).cap_area == Approx(4.0 + 2.25));
}

TEST_CASE("two boxes that stand apart give four pieces") {
    CHECK(halve(cube() + box({4, -1, -1}, {6, 1, 1}), up * 0.1f, up).size() == 4);
}

TEST_CASE("a box that lacks a face, or two opposite ones, gets a whole cap") {
    mesh::Mesh open = cube();
    for (int missing = 1; missing <= 2; ++missing) {
        open.indices.resize(open.indices.size() - 6);
        const Bodies pieces = halve(open, up * 0.1f, up);
        REQUIRE(pieces.size() == 2);
        for (const slice::Body& piece : pieces) CHECK(measure(piece.mesh).cap_area == Approx(4.0));
    }
}

TEST_CASE("a box with some faces flipped gets a whole cap that faces outward") {
    for (const std::vector<std::size_t>& faces : {std::vector<std::size_t>{2}, {2, 3}, {3, 4, 5}}) {
        mesh::Mesh muddled = cube();
        for (const std::size_t face : faces)
            std::ranges::reverse(std::span(muddled.indices).subspan(6 * face, 6));
        const mesh::Mesh lower = halve(muddled, up * 0.1f, up)[0].mesh;
        CHECK(measure(lower).cap_area == Approx(4.0));
        const auto corner = [&lower](std::size_t i) {
            return lower.vertices[lower.indices[lower.indices.size() - 3 + i]].position;
        };
        CHECK(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y >= 0.0f);
    }
}

TEST_CASE("a solid whose every face has a back gets a cap with a back") {
    mesh::Mesh backs = sphere();
    std::ranges::reverse(backs.indices);
    const double one_side = measure(halve(sphere(), up * 0.1f, up)[0].mesh).cap_area;
    CHECK(measure(halve(sphere() + backs, up * 0.1f, up)[0].mesh).cap_area == Approx(2.0 * one_side));
}

TEST_CASE("a flat sheet is cut with no cap") {
    mesh::Mesh sheet = cube();
    sheet.indices.resize(6);
    const Bodies pieces = halve(sheet, along_z * 0.2f, along_z);
    REQUIRE(pieces.size() == 2);
    CHECK(measure(pieces[0].mesh).cap_triangles == 0);
    CHECK(measure(pieces[0].mesh).skin_area + measure(pieces[1].mesh).skin_area == Approx(4.0));
}

TEST_CASE("a bow-tie outline is capped in both wings, and the pieces are closed") {
    const Bodies pieces = halve(prism({{-2, -1}, {2, 1}, {2, -1}, {-2, 1}}), along_z * 0.3f, along_z);
    REQUIRE(pieces.size() == 2);
    for (const slice::Body& piece : pieces) {
        CHECK(is_closed(piece.mesh));
        CHECK(measure(piece.mesh).cap_area == Approx(4.0));
    }
}

TEST_CASE("a solid is cut alike at any scale, and far from the origin") {
    for (const auto& [scale, offset] : {std::pair(1e-4f, 0.0f), {1e4f, 0.0f}, {1.0f, 1000.0f}}) {
        mesh::Mesh ball = sphere();
        for (mesh::Vertex& vertex : ball.vertices) vertex.position = vertex.position * scale + offset;
        const Bodies pieces = halve(ball, glm::vec3(0.1f * scale + offset), {1, 2, 3});
        REQUIRE(pieces.size() == 2);
        CHECK(all_watertight(pieces));
    }
}

TEST_CASE("a soup of triangles is cut without losing any of its surface") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed, "soup");
        mesh::Mesh soup;
        for (int i = 0; i < 20; ++i)
            soup.vertices.push_back(
                {.position = glm::round(random.in_ball() * (seed % 2 == 0 ? 2.0f : 100.0f))});
        for (int i = 0; i < 120; ++i) soup.indices.push_back(random.below(20));
        double area = 0.0;
        for (const slice::Body& piece : halve(soup, {}, {1, seed % 3, 0}, seed % 5 == 0 ? 1.0f : 1e3f))
            area += measure(piece.mesh).skin_area;
        REQUIRE(area == Approx(measure(soup).skin_area));
    }
}

TEST_CASE("an empty mesh has no pieces, and a plane with no normal or a short pose is refused") {
    CHECK(halve({}, {}, up).empty());
    CHECK_THROWS_AS(halve(cube(), {}, {}), std::invalid_argument);
    CHECK_THROWS_AS(std::ignore = slice::cut_apart(slice::prepare(two_bone_tube()), Matrices(1), {}),
                    std::invalid_argument);
}
