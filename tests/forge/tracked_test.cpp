#include "forge/tracked.hpp"

#include "forge/model_checks.hpp"
#include "forge/ray_gun.hpp"
#include "forge/rifle.hpp"

using namespace swathe;
using test::Near;

namespace {

// Of its triangles, the share whose winding agrees with their normals.
float share_wound_outward(const mesh::Mesh& mesh) {
    float outward = 0.0f;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[i + which]]; };
        const Triangle triangle{corner(0).position * 1e3f, corner(1).position * 1e3f,
                                corner(2).position * 1e3f};
        outward += glm::dot(triangle.normal(), corner(0).normal) > 0.0f ? 3.0f : 0.0f;
    }
    return outward / static_cast<float>(mesh.indices.size());
}

}  // namespace

TEST_CASE(
    "a tracked fist is the size of a gloved hand, and the left is the right's reflection turned right way "
    "out") {
    const forge::TrackedModels& models = forge::tracked_models();
    const Bounds right = forge::bounds_of(models.right_fist);
    const Bounds left = forge::bounds_of(models.left_fist);
    CHECK(right.max.y - right.min.y == Near{0.11f, 0.025f});
    CHECK(right.max.z == Near{0.21f, 0.02f});
    CHECK(left.min.x == -right.max.x);
    CHECK(left.max.x != right.max.x);
    CHECK(share_wound_outward(models.right_fist) > 0.98f);
    CHECK(share_wound_outward(models.left_fist) > 0.98f);
}

TEST_CASE("a tracked gun has its muzzle in line with the fist, no arms, and as many lamps on each side") {
    const forge::TrackedModels& models = forge::tracked_models();
    const std::array on_the_screen{&forge::rifle(), &forge::ray_gun()};
    for (std::size_t i = 0; i < models.guns.size(); ++i) {
        CAPTURE(i);
        const forge::TrackedGun& gun = models.guns[i];
        const glm::vec3 muzzle = gun.place({on_the_screen[i]->muzzle}).position;
        CHECK(glm::distance(muzzle, {0.0f, 0.0f, -forge::TrackedGun::length}) < 1e-4f);
        const Bounds bounds = forge::bounds_of(gun.mesh);
        CHECK(bounds.max.z < -0.06f);
        CHECK(bounds.max.x - bounds.min.x < 0.2f);
        glm::vec2 lamps{0.0f};
        for (const mesh::Vertex& vertex : gun.mesh.vertices) {
            if (models.materials[vertex.material].emissive.b > 0.0f && std::abs(vertex.position.x) > 0.01f)
                ++lamps[vertex.position.x > 0.0f ? 1 : 0];
        }
        CHECK(lamps.x / lamps.y == Near{1.0f, 0.1f});
    }
}
