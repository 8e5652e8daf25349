#include "forge/husk.hpp"

#include "forge/enemy_checks.hpp"

namespace swathe::forge::enemy_tests {
namespace {

bool glows(const mesh::Vertex& vertex) {
    return husk().model.materials[vertex.material].emissive.r > 1.0f;
}

// Whether a level ray at the furnace, from the front (1) or the back (-1), first meets a glow.
bool furnace_shows(const mesh::Mesh& mesh, float side) {
    const float height = side > 0.0f ? husk().ember.y : 1.255f;
    Ray ray{{0.005f, height, 2.0f * side}, {0.0f, 0.0f, -side}, 4.0f};
    bool shows = false;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]]; };
        if (const auto hit =
                intersect(ray, Triangle{corner(0).position, corner(1).position, corner(2).position})) {
            ray.length = *hit;
            shows = glows(corner(0));
        }
    }
    return shows;
}

}  // namespace

TEST_CASE("every level of detail keeps the husk's size, and its furnace from front and back") {
    const Bounds full = bounds_of(husk().model.mesh);
    for (std::size_t lod = 0; lod < husk().lods.size(); ++lod) {
        CAPTURE(lod);
        const Bounds bounds = bounds_of(husk().lods[lod]);
        CHECK(glm::distance(bounds.min, full.min) < 0.16f);
        CHECK(glm::distance(bounds.max, full.max) < 0.16f);
        CHECK(furnace_shows(husk().lods[lod], 1.0f));
        CHECK(furnace_shows(husk().lods[lod], -1.0f));
    }
}

TEST_CASE("the husk stands on the floor, with its trunk inside its collision radius") {
    const mesh::Pose& standing = clip(husk(), Motion::idle).frames.front();
    CHECK(bounds_in(husk(), standing).min.y == Near{0.0f, 0.005f});
    CHECK(husk().height == Near{1.75f, 0.07f});
    const mesh::Pose pose = mesh::skinning_pose(husk().model.skeleton, standing);
    for (const mesh::BoneCapsule& capsule : husk().capsules) {
        const std::string& name = husk().model.skeleton.at(capsule.joint).name;
        if (name != "chest" && name != "spine") continue;
        for (const glm::vec3 end : {capsule.shape.a, capsule.shape.b}) {
            CHECK(glm::length(horizontal(pose[capsule.joint].apply(end))) + capsule.shape.radius <= 0.4f);
        }
    }
}

TEST_CASE("the husk's clips last as long as the rules expect") {
    test::check_timing(clip(husk(), Motion::idle), "idle", 2.4f, true);
    test::check_timing(clip(husk(), Motion::run), "run", 0.5f, true);
    test::check_timing(clip(husk(), Motion::spawn), "spawn", 0.8f, false);
    test::check_timing(clip(husk(), Motion::wind_up), "wind_up", 0.5f, false);
    test::check_timing(clip(husk(), Motion::strike), "strike", 0.5f, false);
    test::check_timing(clip(husk(), Motion::stagger), "stagger", 0.35f, false);
    test::check_timing(clip(husk(), Motion::die), "die", 0.6f, false);
    test::check_timing(clip(husk(), Motion::crawl), "crawl", 0.6f, true);
    test::check_timing(clip(husk(), Motion::crawl_wind_up), "crawl_wind_up", 0.5f, false);
    test::check_timing(clip(husk(), Motion::crawl_strike), "crawl_strike", 0.5f, false);
    test::check_timing(clip(husk(), Motion::climb), "climb", 0.6f, true);
}

TEST_CASE("a crawling husk lies low, with its claws at the floor") {
    const std::vector<mesh::Pose>& frames = clip(husk(), Motion::crawl).frames;
    CHECK(position_of(husk(), "left_claws", frames.front()).y < 0.24f);
    for (const mesh::Pose& frame : frames) CHECK(bounds_in(husk(), frame).max.y < 0.65f * husk().height);
}

TEST_CASE("a crawling husk strikes with both arms, so that either will do") {
    const mesh::Pose& blow = blow_of(husk(), Motion::crawl_strike);
    for (const char* claws : {"left_claws", "right_claws"}) {
        CHECK(position_of(husk(), claws, blow).z > 1.0f);
        CHECK(position_of(husk(), claws, blow).y == Near{0.8f, 0.25f});
    }
}

TEST_CASE("the wind-up rears well above the pack, and the blow lands at the player's chest") {
    CHECK(bounds_in(husk(), clip(husk(), Motion::wind_up).frames.back()).max.y > husk().height + 0.5f);
    const mesh::Pose& blow = blow_of(husk());
    CHECK(position_of(husk(), "right_claws", blow).z > 1.1f);
    CHECK(position_of(husk(), "right_claws", blow).y == Near{1.4f, 0.2f});
}

}  // namespace swathe::forge::enemy_tests
