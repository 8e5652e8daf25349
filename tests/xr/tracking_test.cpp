#include <doctest/doctest.h>

#include "support/near.hpp"
#include "xr/rig.hpp"

using namespace swathe;
using test::Near;
using test::Rig;

namespace {

bool is_at(const std::optional<Transform>& pose, glm::vec3 position) {
    return pose && glm::distance(pose->position, position) < 1e-4f;
}

}  // namespace

TEST_CASE("head and hands are where they will be when the frame is shown") {
    Rig rig("head 1 1.5 2 90; left -1 1 0; right 0 1 0 0 60; 2 right 1 1 0 0 60 over 4");
    const xr::Readings readings = *rig.play(4).readings;
    CHECK(readings.has_a_floor);
    CHECK(is_at(readings.head, {1.0f, 1.5f, 2.0f}));
    CHECK(readings.head->forward().x == Near{-1.0f, 1e-4f});
    CHECK(is_at(readings.controllers[0].grip, {-1.0f, 1.0f, 0.0f}));
    CHECK(is_at(readings.controllers[1].grip, {0.25f, 1.0f, 0.0f}));
    CHECK(readings.controllers[1].grip->forward().y == Near{0.866f, 1e-3f});
    CHECK(readings.controllers[1].aim->forward().z == Near{-1.0f, 1e-4f});
}

TEST_CASE("each eye has its own place and its own lopsided view") {
    Rig rig("size 40 30");
    const auto [left, right] = *rig.play(2).eyes;
    CHECK(is_at(left.view.eye, {-0.032f, 1.6f, 0.0f}));
    CHECK(is_at(right.view.eye, {0.032f, 1.6f, 0.0f}));
    CHECK(glm::distance(left.view.lower_left, {-std::tan(0.9f), -std::tan(0.85f)}) < 1e-5f);
    CHECK(glm::distance(left.view.upper_right, {std::tan(0.7f), std::tan(0.75f)}) < 1e-5f);
    CHECK(right.view.upper_right.x == Near{std::tan(0.9f), 1e-5f});
    CHECK(left.size == glm::ivec2(40, 30));
    CHECK(left.framebuffer != right.framebuffer);
}

TEST_CASE("with no stage, or one that was never set up, poses start from the head") {
    for (const char* steps : {"lack stage", "stage off"}) {
        Rig rig(steps);
        const test::Frame frame = rig.play(2);
        CHECK(!frame.readings->has_a_floor);
        CHECK(!frame.readings->recentred);
        CHECK(is_at(frame.readings->head, {0.0f, 0.0f, 0.0f}));
        CHECK(is_at((*frame.eyes)[1].view.eye, {0.032f, 0.0f, 0.0f}));
    }
}

TEST_CASE("a stage that is found late is moved to, as a recentring, and then kept") {
    Rig rig("stage off; 2 stage on; 3 stage off");
    const xr::Readings found = *rig.play(3).readings;
    CHECK(found.has_a_floor);
    CHECK(found.recentred);
    const xr::Readings lost = *rig.play().readings;
    CHECK(lost.has_a_floor);
    CHECK(!lost.head);
}

TEST_CASE("a recentring is reported on the frame in which it takes effect, on the stage too") {
    for (const bool stage : {true, false}) {
        Rig rig(std::string(stage ? "" : "lack stage;") + "head 1 1.6 0; 2 recentre 2");
        for (int frame = 0; frame < 6; ++frame) {
            const xr::Readings readings = *rig.play().readings;
            CHECK(readings.recentred == (frame == 4));
            CHECK(readings.head->position.x == Near{stage || frame < 4 ? 1.0f : 0.0f, 1e-4f});
        }
    }
}

TEST_CASE("nothing is drawn while the head is lost, though a guess at its place will do") {
    Rig rig("2 lose head; 4 guess head");
    const test::Frame lost = rig.play(4);
    CHECK(!lost.readings->head);
    CHECK(!lost.eyes);
    CHECK(rig.play().readings->head);
    CHECK(rig.logged("layers") == "layers 0, layers 1, layers 0, layers 0, layers 1");
}

TEST_CASE("a hand that is out of sight is followed for half a second, and one that is lost not at all") {
    Rig rig("rate 10; input left/trigger/value 1; 2 guess right; lose left; 9 find right");
    const auto [left, right] = rig.play(3).readings->controllers;
    CHECK(!left.grip);
    CHECK(!left.aim);
    CHECK(left.trigger == 1.0f);
    CHECK(right.grip);
    CHECK(rig.play(4).readings->controllers[1].grip);
    CHECK(!rig.play().readings->controllers[1].grip);
    CHECK(rig.play(2).readings->controllers[1].grip);
}
