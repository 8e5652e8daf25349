#include "forge/rifle.hpp"

#include "forge/weapon_checks.hpp"
#include "mesh/skinning.hpp"

namespace swathe::forge {
namespace {

using test::Near;

// Through a point of a 16:9 screen, which runs from -1 to 1 both ways.
bool covers(glm::vec2 screen) {
    const float half_height = std::tan(radians(held_field_of_view / 2));
    const Ray ray{
        {}, glm::normalize(glm::vec3(screen * glm::vec2(16.0f / 9.0f, 1.0f) * half_height, -1.0f)), 9.0f};
    const mesh::Mesh& mesh = rifle().model.mesh;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]].position; };
        if (intersect(ray, Triangle{corner(0), corner(1), corner(2)})) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("the rifle fits the renderer's budgets") {
    CHECK(rifle().model.mesh.triangle_count() <= 6000);
    CHECK(rifle().model.materials.size() <= 8);
    test::check_drawable(rifle().model.mesh, rifle().model);
}

TEST_CASE("the rifle fills a sixth to a fifth of the screen, low on the right and clear of the crosshair") {
    constexpr int steps = 40;
    int covered = 0;
    for (int row = 0; row < steps; ++row) {
        for (int column = 0; column < steps; ++column) {
            const glm::vec2 screen = (glm::vec2(column, row) + 0.5f) * (2.0f / steps) - 1.0f;
            if (!covers(screen)) continue;
            ++covered;
            CHECK(screen.y < (screen.x > 0.45f ? 0.15f : 0.0f));  // only the sight's hood is higher
            CHECK(screen.x > -0.2f);
            CHECK(glm::length(screen) > 0.12f);
        }
    }
    CHECK(static_cast<float>(covered) / (steps * steps) == Near{0.18f, 0.02f});
}

TEST_CASE("the barrel points toward the crosshair") {
    const glm::vec3 along = rifle().model.skeleton.front().rest.rotation * glm::vec3(0.0f, 0.0f, 1.0f);
    const glm::vec3 crossing = rifle().muzzle - along * (rifle().muzzle.x / along.x);
    CHECK(crossing.z < rifle().muzzle.z - 0.5f);
    CHECK(std::abs(pitch_of(crossing)) < 2.0f);
}

TEST_CASE("no part of the rifle or the arms comes within 5 cm of the eye's plane") {
    const mesh::Model& model = rifle().model;
    for (const mesh::Clip& moving : model.clips) {
        float nearest = -1.0f;
        for (const mesh::Pose& frame : moving.frames) {
            const mesh::Mesh posed = mesh::skinned(model.mesh, mesh::skinning_pose(model.skeleton, frame));
            nearest = std::max(nearest, bounds_of(posed).max.z);
        }
        CAPTURE(moving.name);
        CHECK(nearest < -0.05f);
    }
}

TEST_CASE("idle, fire and reload last as long as the rules expect, and start and end at rest") {
    test::check_timing(rifle().clip(HandMotion::idle), "idle", 3.0f, true);
    test::check_timing(rifle().clip(HandMotion::fire), "fire", 1.0f / 15.0f, false);
    test::check_timing(rifle().clip(HandMotion::reload), "reload", 1.2f, false);
    mesh::Pose rest;
    for (const mesh::Joint& joint : rifle().model.skeleton) rest.push_back(joint.rest);
    for (const HandMotion motion : {HandMotion::idle, HandMotion::fire, HandMotion::reload}) {
        CHECK(test::same_pose(rifle().clip(motion).frames.front(), rest));
        CHECK(test::same_pose(rifle().clip(motion).frames.back(), rest));
    }
}

TEST_CASE("firing works the bolt and leaves recoil to the game") {
    const std::vector<mesh::Pose>& frames = rifle().clip(HandMotion::fire).frames;
    const std::size_t bolt = test::joint_named(rifle().model, "bolt");
    CHECK(glm::distance(frames[1][bolt].position, frames[0][bolt].position) > 0.05f);
    for (const mesh::Pose& frame : frames) CHECK(test::same_pose({frame.front()}, {frames[0].front()}));
}

TEST_CASE("the reload keeps time with its sounds") {
    CHECK(test::reload_travel(rifle(), "magazine", 0.2f) < 0.001f);
    CHECK(test::reload_travel(rifle(), "magazine", 0.25f) > 0.01f);
    CHECK(test::reload_travel(rifle(), "magazine", 0.7f) > 0.01f);
    CHECK(test::reload_travel(rifle(), "magazine", 0.75f) < 0.001f);
    CHECK(test::reload_travel(rifle(), "bolt", 0.97f) > 0.05f);
    CHECK(test::reload_travel(rifle(), "bolt", 1.0f) < 0.001f);
}

TEST_CASE("the left hand holds the magazine all the while that it is out") {
    const auto gap = [](float seconds) {
        return glm::distance(test::reloading(rifle(), "left_wrist", seconds),
                             test::reloading(rifle(), "magazine", seconds));
    };
    for (int tick = 15; tick <= 45; ++tick) {
        CHECK(gap(static_cast<float>(tick) * tick_seconds) == Near{gap(0.2f), 0.002f});
    }
}

}  // namespace swathe::forge
