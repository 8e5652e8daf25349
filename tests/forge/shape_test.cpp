#include "forge/model_checks.hpp"
#include "forge/shape/keys.hpp"
#include "forge/shape/meshing.hpp"
#include "forge/shape/occlusion.hpp"
#include "forge/shape/posing.hpp"
#include "forge/shape/primitives.hpp"
#include "mesh/topology.hpp"

namespace swathe::forge {
namespace {

using test::Near;

mesh::Mesh mesh_of(const Solid& solid, float bevel = 0.0f) {
    return to_mesh(std::vector<Part>{{solid, Size::large, bevel}}, {});
}

// Negative for a shell that is inside out.
float volume(const mesh::Mesh& mesh) {
    float sum = 0.0f;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]].position; };
        sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6.0f;
    }
    return sum;
}

}  // namespace

TEST_CASE("every primitive is a closed shell that faces outward, bevelled or not") {
    const Solid shield = plate({{{0, 1, 0}, {1, 0, 0}}, {{0, 1, 2}, {1, 0, 2}}}, {0, 1, 0.2f});
    const std::vector solids{
        tube({{{0, 0, 0}, {1, 1}}, {{0, 2, 0}, {1, 0.5f}}, {{0, 4, 1}}}, 4, 0),
        lathe({{0, 0}, {1, 1}, {2, 1, 1}, {2, 0.5f}}, 9, 0),
        slab({{0, 0}, {0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 0}}, 0.5f, 0, {0.1f, 0.1f}),
        recessed(box({}, glm::vec3(1.0f), 0), up, 0.2f, 0.3f, 1),
        shield,
        mirrored(shield),
    };
    for (const Solid& solid : solids) {
        for (const float bevel : {0.0f, 0.02f}) {
            CHECK(mesh::is_closed_manifold(mesh_of(solid, bevel)));
            CHECK(volume(mesh_of(solid, bevel)) > 0.1f);
        }
    }
}

TEST_CASE("a bevelled cube loses only its edges, and shades as if they were round") {
    const mesh::Mesh cube = mesh_of(box({}, glm::vec3(0.5f), 0), 0.1f);
    CHECK(cube.triangle_count() == 44);
    CHECK(cube.vertices.size() == 24);
    CHECK(volume(cube) == Near{0.9453f, 0.001f});
}

TEST_CASE("a limb severed at a joint makes two closed pieces that add up to the whole") {
    const Solid limb =
        tube({{{0, 0, 0}, {1, 1}, {0}}, {{0, 1, 0}, {1, 1}, {1}}, {{0, 3, 0}, {1, 1}, {1}}}, 4, 0);
    const mesh::Mesh upper = mesh_of(severed(limb, std::vector<JointId>{0}, 1));
    const mesh::Mesh lower = mesh_of(severed(limb, std::vector<JointId>{1}, 1));
    CHECK(mesh::is_closed_manifold(upper));
    CHECK(mesh::is_closed_manifold(lower));
    CHECK(volume(upper) == Near{2.0f, 1e-4f});
    CHECK(volume(lower) == Near{4.0f, 1e-4f});
}

TEST_CASE("occlusion darkens faces that look at each other, and leaves open ones alone") {
    Kit kit;
    kit.add_pair(box({0.6f, 0.0f, 0.0f}, {0.5f, 1.0f, 1.0f}, 0));
    mesh::Mesh mesh = to_mesh(kit.parts(), {});
    bake_occlusion(mesh, std::vector<mesh::Material>(1));
    for (const mesh::Vertex& vertex : mesh.vertices) {
        const bool looks_inward = vertex.normal.x * vertex.position.x < -0.01f;
        CHECK(vertex.colour.r == (looks_inward ? Near{0.25f, 0.15f} : Near{1.0f, 0.05f}));
    }
}

TEST_CASE("a limb reaches a target with its joint toward the pole, and points at one that is too far") {
    const std::vector<mesh::Joint> leg{
        {"hip", -1, {}}, {"knee", 0, {{0, -0.8f, 0.6f}}}, {"ankle", 1, {{0, -0.8f, -0.6f}}}};
    Poser poser(leg);
    poser.reach(0, {1.2f, 0.0f, 0.0f}, up);
    CHECK(glm::distance(poser.placement(1).position, {0.6f, 0.8f, 0.0f}) < 1e-4f);
    CHECK(glm::distance(poser.placement(2).position, {1.2f, 0.0f, 0.0f}) < 1e-4f);
    poser.reach(0, {0.0f, 0.0f, 9.0f}, up);
    CHECK(poser.placement(2).position.z == Near{2.0f, 0.02f});
}

TEST_CASE("keys are met exactly, the ends hold, and a spring overshoots") {
    const std::vector<Key<float>> keys{{1.0f, 2.0f}, {2.0f, 4.0f, Ease::linear}, {3.0f, 0.0f, Ease::spring}};
    CHECK(sample(keys, 0.0f) == 2.0f);
    CHECK(sample(keys, 1.5f) == 3.0f);
    CHECK(sample(keys, 2.0f) == 4.0f);
    CHECK(sample(keys, 2.35f) < -0.5f);
    CHECK(sample(keys, 9.0f) == 0.0f);
}

}  // namespace swathe::forge
