// Skinned meshes, and what sits on them.

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "slice/measure.hpp"
#include "slice/solids.hpp"

using namespace swathe;
using namespace swathe::test;
using doctest::Approx;

namespace {

Matrices elbow(float angle, glm::vec3 axis = {0.0f, 0.0f, 1.0f}) {
    const Transform turn{up, glm::angleAxis(radians(angle), axis)};
    return {glm::mat4x3(1.0f), matrix_of(turn * Transform{-up})};
}

float furthest_cap_vertex(const slice::Body& piece, const Matrices& pose, const Plane& plane) {
    float furthest = 0.0f;
    for (const mesh::Vertex& vertex : piece.mesh.vertices) {
        if (vertex.material == cap)
            furthest = std::max(furthest, std::abs(plane.height_of(place(vertex, pose))));
    }
    return furthest;
}

mesh::Mesh painted(mesh::Mesh mesh, std::uint16_t material) {
    for (mesh::Vertex& vertex : mesh.vertices) vertex.material = material;
    return mesh;
}

bool has_material(const slice::Body& piece, std::uint16_t material) {
    return std::ranges::count(piece.mesh.vertices, material, &mesh::Vertex::material) > 0;
}

}  // namespace

TEST_CASE(
    "a tube bent 90 degrees is cut on the blade's plane in that pose, and nothing jumps in the next frame") {
    const slice::Body tube = slice::prepare(two_bone_tube());
    const Matrices bent = elbow(90.0f);
    const Plane plane{{0.0f, 1.04f, 0.0f}, glm::normalize(glm::vec3(-1.0f, 1.3f, 0.2f))};
    const std::vector<slice::Body> pieces =
        slice::cut_apart(tube, bent, {.plane = plane, .cap_material = cap});
    REQUIRE(pieces.size() == 2);
    CHECK(measure(pieces[0].mesh, bent).volume + measure(pieces[1].mesh, bent).volume ==
          Approx(measure(tube.mesh, bent).volume));
    for (const slice::Body& piece : pieces) {
        CHECK(measure(piece.mesh).cap_triangles > 0);
        CHECK(furthest_cap_vertex(piece, bent, plane) < 1e-6f);
        // A degree moves the elbow's skin 5 mm at most.
        CHECK(furthest_cap_vertex(piece, elbow(91.0f), plane) < 0.005f);
        CHECK(is_closed(piece.mesh, elbow(-40.0f)));
    }
}

TEST_CASE("a joint twisted half a turn, which pinches the skin to a point, is still cut on the plane") {
    const Matrices twisted = elbow(180.0f, up);
    const Plane plane{up * 1.01f, glm::normalize(glm::vec3(0.2f, 1.0f, 0.0f))};
    for (const slice::Body& piece :
         slice::cut_apart(slice::prepare(two_bone_tube()), twisted, {.plane = plane, .cap_material = cap})) {
        CHECK(furthest_cap_vertex(piece, twisted, plane) < 1e-5f);
        CHECK(measure(piece.mesh).bounds.max.x < 0.3f);
        CHECK(is_closed(piece.mesh));
    }
}

TEST_CASE("where an edge's ends use different sets of four bones, cap and skin stay joined in every pose") {
    Random random(1, "bones");
    mesh::Mesh mesh = box(glm::vec3(-1.0f), glm::vec3(1.0f));
    for (mesh::Vertex& vertex : mesh.vertices) {
        vertex.joints = vertex.position.y < 0.0f ? glm::u8vec4(0, 1, 2, 3) : glm::u8vec4(4, 5, 6, 7);
        vertex.weights = {2.0f + vertex.position.x, 8.0f, 4.0f + vertex.position.z,
                          6.0f};  // not normalised, nor in order
    }
    const auto any_pose = [&random] {
        Matrices pose(8);
        for (glm::mat4x3& bone : pose)
            bone = matrix_of({0.2f * random.in_ball(), glm::quat(0.4f * random.in_ball())});
        return pose;
    };
    const Matrices pose = any_pose();
    const std::vector<slice::Body> pieces =
        slice::cut_apart(slice::prepare(mesh), pose, {.cap_material = cap});
    REQUIRE(pieces.size() == 2);
    for (const slice::Body& piece : pieces) {
        CHECK(furthest_cap_vertex(piece, pose, {}) < 1e-6f);
        for (int i = 0; i < 20; ++i) CHECK(is_closed(piece.mesh, any_pose()));
        for (const mesh::Vertex& vertex : piece.mesh.vertices) {
            CHECK(glm::dot(vertex.weights, glm::vec4(1.0f)) == Approx(1.0f));
            // The heaviest bone of each end survives.
            if (vertex.material == cap) CHECK(vertex.joints[0] % 4 == 1);
        }
    }
}

TEST_CASE("a scaled and mirrored pose is cut on the plane, into pieces that face outward") {
    Matrices pose = elbow(30.0f);
    for (glm::mat4x3& bone : pose) bone = glm::mat3({-100, 0, 0}, {0, 50, 0}, {0, 0, 100}) * bone;
    const Plane plane{up * 52.0f, up};
    const std::vector<slice::Body> pieces =
        slice::cut_apart(slice::prepare(two_bone_tube()), pose, {.plane = plane, .cap_material = cap});
    REQUIRE(pieces.size() == 2);
    for (const slice::Body& piece : pieces) {
        CHECK(furthest_cap_vertex(piece, pose, plane) < 1e-4f);
        CHECK(measure(piece.mesh).volume > 0.05);
    }
}

TEST_CASE("an arm pushed into the torso is capped with it, and can be taken off without it") {
    const slice::Body body =
        slice::prepare(box({-1, 0, -1}, {1, 4, 1}) + box({1.2f, 1, -0.3f}, {1.8f, 4, 0.3f}, 1));
    const Matrices pressed{glm::mat4x3(1.0f), matrix_of({{-0.5f, 0.0f, 0.0f}})};
    slice::Cut cut{.plane = {{1.25f, 2.0f, 0.0f}, up}, .cap_material = cap};
    double cap_area = 0.0;
    for (const slice::Body& piece : slice::cut_apart(body, pressed, cut))
        cap_area += measure(piece.mesh, pressed).cap_area;
    CHECK(cap_area == Approx(2.0 * (4.0 + 0.36)));

    cut.radius = 0.1f;
    const std::vector<slice::Body> pieces = slice::cut_apart(body, pressed, cut);
    REQUIRE(pieces.size() == 2);
    CHECK(measure(pieces[1].mesh).volume == Approx(0.36));
}

TEST_CASE("a limb bent through itself gets a cap that closes it") {
    const Matrices folded = elbow(165.0f);
    const slice::Body tube = slice::prepare(two_bone_tube());
    for (const Plane plane : {Plane{{}, {0, 0, 1}}, {{0.0f, 0.0f, 0.07f}, {0, 0, 1}}, {up * 0.8f, up}}) {
        for (const slice::Body& piece :
             slice::cut_apart(tube, folded, {.plane = plane, .cap_material = cap})) {
            CHECK(is_closed(piece.mesh, folded));
            CHECK(measure(piece.mesh, folded).cap_area > 0.05);
        }
    }
}

TEST_CASE("armour, eyes and props go with the part that they sit on, on their own side of the cut") {
    constexpr std::uint16_t plate = 1;
    constexpr std::uint16_t eye = 2;
    constexpr std::uint16_t sword = 3;
    const mesh::Mesh figure = box({-1, 0, -1}, {1, 4, 1}) +
                              painted(box({1.1f, 1, -0.5f}, {1.2f, 3, 0.5f}), plate) +
                              painted(box({0, 2.05f, 0.95f}, {0.2f, 2.25f, 1.15f}), eye) +
                              painted(box({-1.6f, 0, 0}, {-1.5f, 1.5f, 0.1f}, 1), sword);
    for (const float radius : {slice::Cut().radius, 1.5f}) {
        const std::vector<slice::Body> pieces =
            slice::cut_apart(slice::prepare(figure), {}, {{up * 1.9f, up}, radius, cap});
        REQUIRE(pieces.size() == 2);
        const slice::Body& upper = pieces[0];
        const slice::Body& lower = pieces[1];
        CHECK(measure(upper.mesh).bounds.min.y == Approx(1.9f));
        CHECK(measure(lower.mesh).bounds.max.y == Approx(1.9f));
        CHECK((has_material(upper, plate) && has_material(upper, eye)));
        CHECK((has_material(lower, plate) && has_material(lower, sword)));
    }
}

TEST_CASE("a shield that the plane grazes out of reach goes with the hand, where most of it is") {
    for (const float side : {1.0f, -1.0f}) {
        mesh::Mesh shield = turned(std::vector<glm::vec2>{{0, 0}, {0.3f, 0}, {0.3f, 0.1f}, {0, 0.1f}}, 12);
        for (mesh::Vertex& vertex : shield.vertices) vertex.position += glm::vec3(0.2f * side, 0.29f, 0.0f);
        const std::vector<slice::Body> pieces =
            slice::cut_apart(slice::prepare(box({-4, -3, -2}, {1, 0.285f, 2}) + painted(shield, 7)), {},
                             {{{0, -2, 0}, {1, 0, 0}}, 0.1f, cap});
        REQUIRE(pieces.size() == 2);
        CHECK(has_material(pieces[side > 0.0f ? 1 : 0], 7));
    }
}

TEST_CASE("a prop goes with the hand that holds it, not with the leg that it brushes") {
    const mesh::Mesh figure = box({-3, 4, -1}, {3, 6, 1}) + box({2, 1, -0.2f}, {2.4f, 4.1f, 0.2f}, 1) +
                              box({0.5f, -2, -0.5f}, {1.5f, 4.1f, 0.5f}, 2) +
                              painted(box({1.4f, 0.5f, 0}, {2.1f, 0.9f, 0.1f}, 3), 7);
    const std::array parents{-1, 0, 0, 1};
    const std::vector<slice::Body> pieces =
        slice::cut_apart(slice::prepare(figure, parents), {}, {{{2.2f, 3.0f, 0.0f}, up}, 0.3f, cap});
    REQUIRE(pieces.size() == 2);
    CHECK(has_material(pieces[1], 7));
}
