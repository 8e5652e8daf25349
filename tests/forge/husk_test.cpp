#include "forge/husk.hpp"

#include <set>

#include "forge/model_checks.hpp"
#include "mesh/skinning.hpp"
#include "mesh/topology.hpp"

namespace swathe::forge {
namespace {

using mesh::Motion;
using test::Near;

const mesh::Clip& clip(Motion motion) {
    return husk().model.clips.at(static_cast<std::size_t>(motion));
}

Bounds bounds_in(const mesh::Pose& frame) {
    const mesh::Model& model = husk().model;
    return test::bounds_of(mesh::skinned(model.mesh, mesh::skinning_pose(model.skeleton, frame)));
}

glm::vec3 position_of(std::string_view joint, const mesh::Pose& frame) {
    return test::placement(husk().model, frame, test::joint_named(husk().model, joint)).position;
}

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

TEST_CASE("the husk is closed shells only, so that it can be sliced anywhere") {
    CHECK(mesh::is_closed_manifold(husk().model.mesh));
}

TEST_CASE("the husk fits the renderer's budgets at every level of detail") {
    CHECK(husk().model.skeleton.size() <= 24);
    CHECK(husk().model.materials.size() <= 8);
    constexpr std::array<std::size_t, 4> budgets{5200, 1400, 400, 130};
    for (std::size_t lod = 0; lod < budgets.size(); ++lod) {
        CAPTURE(lod);
        CHECK(husk().lods[lod].triangle_count() <= budgets[lod]);
        CHECK(husk().lods[lod].triangle_count() >= budgets[lod] * 9 / 10);
        test::check_drawable(husk().lods[lod], husk().model);
    }
}

TEST_CASE("every level of detail keeps the husk's size, and its furnace from front and back") {
    const Bounds full = test::bounds_of(husk().model.mesh);
    for (std::size_t lod = 0; lod < husk().lods.size(); ++lod) {
        CAPTURE(lod);
        const Bounds bounds = test::bounds_of(husk().lods[lod]);
        CHECK(glm::distance(bounds.min, full.min) < 0.16f);
        CHECK(glm::distance(bounds.max, full.max) < 0.16f);
        CHECK(furnace_shows(husk().lods[lod], 1.0f));
        CHECK(furnace_shows(husk().lods[lod], -1.0f));
    }
}

TEST_CASE("the husk stands on the floor, with its trunk inside its collision radius") {
    const mesh::Pose& standing = clip(Motion::idle).frames.front();
    CHECK(bounds_in(standing).min.y == Near{0.0f, 0.005f});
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

TEST_CASE("the husk's capsules cover nearly all of it, and one is the head") {
    const std::vector<mesh::BoneCapsule>& capsules = husk().capsules;
    CHECK(capsules.size() <= 12);
    CHECK(std::ranges::count_if(capsules, &mesh::BoneCapsule::head) == 1);
    const auto covered = [&](const mesh::Vertex& vertex) {
        return std::ranges::any_of(capsules, [&](const mesh::BoneCapsule& bone) {
            const glm::vec3 nearest = closest_on_segment(vertex.position, bone.shape.a, bone.shape.b);
            return glm::distance(vertex.position, nearest) < bone.shape.radius + 0.06f;
        });
    };
    const std::vector<mesh::Vertex>& vertices = husk().model.mesh.vertices;
    CHECK(std::ranges::count_if(vertices, covered) > std::ssize(vertices) * 85 / 100);
}

TEST_CASE("the husk's fragments fit their budgets and go back together") {
    CHECK(husk().fragments.size() == 11);
    std::array<std::size_t, 2> triangles{};
    std::set<int> joints;
    Bounds together;
    for (const mesh::Fragment& fragment : husk().fragments) {
        CHECK(joints.insert(fragment.joint).second);
        CHECK(fragment.radius > 0.03f);
        for (std::size_t lod = 0; lod < triangles.size(); ++lod) {
            CHECK(fragment.lods[lod].triangle_count() >= 10);
            triangles[lod] += fragment.lods[lod].triangle_count();
            test::check_drawable(fragment.lods[lod], husk().model);
        }
        for (const mesh::Vertex& vertex : fragment.lods[0].vertices) {
            together.add(vertex.position + fragment.centre);
        }
    }
    CHECK(triangles[0] <= 1500);
    CHECK(triangles[1] <= 250);
    CHECK(glm::distance(together.min, test::bounds_of(husk().model.mesh).min) < 0.05f);
    CHECK(glm::distance(together.max, test::bounds_of(husk().model.mesh).max) < 0.05f);
}

TEST_CASE("the husk's clips last as long as the rules expect") {
    test::check_timing(clip(Motion::idle), "idle", 2.4f, true);
    test::check_timing(clip(Motion::run), "run", 0.5f, true);
    test::check_timing(clip(Motion::spawn), "spawn", 0.8f, false);
    test::check_timing(clip(Motion::wind_up), "wind_up", 0.5f, false);
    test::check_timing(clip(Motion::strike), "strike", 0.5f, false);
    test::check_timing(clip(Motion::stagger), "stagger", 0.35f, false);
    test::check_timing(clip(Motion::die), "die", 0.6f, false);
    test::check_timing(clip(Motion::crawl), "crawl", 0.6f, true);
    test::check_timing(clip(Motion::crawl_wind_up), "crawl_wind_up", 0.5f, false);
    test::check_timing(clip(Motion::crawl_strike), "crawl_strike", 0.5f, false);
}

TEST_CASE("each of the husk's clips starts where the one before it ends") {
    const auto follows = [](Motion first, Motion second) {
        return test::same_pose(clip(first).frames.back(), clip(second).frames.front());
    };
    CHECK(follows(Motion::spawn, Motion::idle));
    CHECK(follows(Motion::idle, Motion::wind_up));
    CHECK(follows(Motion::wind_up, Motion::strike));
    CHECK(follows(Motion::strike, Motion::idle));
    CHECK(follows(Motion::idle, Motion::stagger));
    CHECK(follows(Motion::stagger, Motion::idle));
    CHECK(follows(Motion::idle, Motion::die));
    CHECK(follows(Motion::idle, Motion::idle));
    CHECK(follows(Motion::run, Motion::run));
    CHECK(follows(Motion::crawl, Motion::crawl_wind_up));
    CHECK(follows(Motion::crawl_wind_up, Motion::crawl_strike));
    CHECK(follows(Motion::crawl_strike, Motion::crawl));
}

TEST_CASE("no joint of the husk flips from one frame to the next") {
    for (const mesh::Clip& moving : husk().model.clips) {
        for (std::size_t frame = 1; frame < moving.frames.size(); ++frame) {
            CAPTURE(moving.name);
            CAPTURE(frame);
            const float limit = moving.name == "idle" ? 3.0f : 60.0f;
            CHECK(test::largest_turn(moving.frames[frame - 1], moving.frames[frame]) < limit);
        }
    }
}

TEST_CASE("neighbouring baked rotations can be blended without a check of their signs") {
    const mesh::Model& model = husk().model;
    for (const mesh::Clip& moving : model.clips) {
        for (std::size_t frame = 1; frame < moving.frames.size(); ++frame) {
            CHECK(std::ranges::equal(mesh::skinning_pose(model.skeleton, moving.frames[frame - 1]),
                                     mesh::skinning_pose(model.skeleton, moving.frames[frame]),
                                     [](const Transform& a, const Transform& b) {
                                         return glm::dot(a.rotation, b.rotation) > 0.0f;
                                     }));
        }
    }
}

TEST_CASE("a running husk's planted feet do not slide") {
    const std::vector<mesh::Pose>& frames = clip(Motion::run).frames;
    const glm::vec3 step{0.0f, 0.0f, husk().stride / static_cast<float>(frames.size() - 1)};
    for (const char* foot : {"left_foot", "right_foot"}) {
        const float ground = position_of(foot, clip(Motion::idle).frames.front()).y + 0.001f;
        int planted = 0;
        for (std::size_t frame = 1; frame < frames.size(); ++frame) {
            const glm::vec3 before = position_of(foot, frames[frame - 1]);
            const glm::vec3 after = position_of(foot, frames[frame]) + step;
            if (before.y > ground || after.y > ground) continue;
            ++planted;
            CHECK(glm::distance(before, after) < 0.001f);
        }
        CHECK(planted == 7);
    }
}

TEST_CASE("a crawling husk lies low, and its planted claws do not slide") {
    const std::vector<mesh::Pose>& frames = clip(Motion::crawl).frames;
    const glm::vec3 step{0.0f, 0.0f, husk().crawl_stride / static_cast<float>(frames.size() - 1)};
    for (const char* claws : {"left_claws", "right_claws"}) {
        int planted = 0;
        for (std::size_t frame = 1; frame < frames.size(); ++frame) {
            const glm::vec3 before = position_of(claws, frames[frame - 1]);
            if (before.y < 0.24f && glm::distance(before, position_of(claws, frames[frame]) + step) < 0.001f)
                ++planted;
        }
        CHECK(planted == 18);
    }
    for (const mesh::Pose& frame : frames) CHECK(bounds_in(frame).max.y < 0.65f * husk().height);
}

TEST_CASE("a crawling husk strikes with both arms, so that either will do") {
    const mesh::Pose& blow =
        clip(Motion::crawl_strike).frames.at(std::lround(husk().strike_seconds * ticks_per_second));
    for (const char* claws : {"left_claws", "right_claws"}) {
        CHECK(position_of(claws, blow).z > 1.0f);
        CHECK(position_of(claws, blow).y == Near{0.8f, 0.25f});
    }
}

TEST_CASE("a husk on the spot keeps both feet still") {
    for (const Motion motion :
         {Motion::idle, Motion::wind_up, Motion::strike, Motion::stagger, Motion::die}) {
        const std::vector<mesh::Pose>& frames = clip(motion).frames;
        for (const char* foot : {"left_foot", "right_foot"}) {
            for (const mesh::Pose& frame : frames) {
                CHECK(glm::distance(position_of(foot, frame), position_of(foot, frames.front())) < 0.001f);
            }
        }
    }
}

TEST_CASE("a husk starts hidden under the floor, and stays above it once out") {
    CHECK(bounds_in(clip(Motion::spawn).frames.front()).max.y < 0.0f);
    for (const mesh::Clip& moving : husk().model.clips) {
        if (moving.name == "spawn") continue;
        float lowest = 0.0f;
        for (const mesh::Pose& frame : moving.frames) lowest = std::min(lowest, bounds_in(frame).min.y);
        CAPTURE(moving.name);
        CHECK(lowest > -0.03f);
    }
}

TEST_CASE("the wind-up rears well above the pack, and the blow lands at the player's chest") {
    CHECK(bounds_in(clip(Motion::wind_up).frames.back()).max.y > husk().height + 0.5f);
    const mesh::Pose& blow =
        clip(Motion::strike).frames.at(std::lround(husk().strike_seconds * ticks_per_second));
    CHECK(position_of("right_claws", blow).z > 1.1f);
    CHECK(position_of("right_claws", blow).y == Near{1.4f, 0.2f});
}

}  // namespace swathe::forge
