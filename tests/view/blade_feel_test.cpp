#include <doctest/doctest.h>

#include "support/near.hpp"
#include "view/watched.hpp"

using namespace swathe;
using game::WeaponKind;
using test::Near;
using test::Watched;

namespace {

Transform hilt_of(const Watched& watched, float lag = 0.0f) {
    return watched.hands.pose(lag).joints.front() * forge::blade_hilt();
}

glm::vec3 point_of(const Watched& watched, float lag = 0.0f) {
    return watched.hands.pose(lag).joints.front().apply(forge::blade().muzzle);
}

}  // namespace

TEST_CASE(
    "at any angle, the sword's point follows the real cut with the edge leading, and so does its trail") {
    for (const char* focus : {"", " alt"}) {
        for (int angle = -165; angle <= 180; angle += 15) {
            CAPTURE(angle);
            CAPTURE(focus);
            const std::string words = " angle=" + std::to_string(angle) + focus;
            Watched watched;
            watched.watch("0.5 blade\n0.3" + words);
            watched.watch("0.1 fire" + words);
            for (int tick = 0; tick < 10; ++tick) {
                watched.watch("0.0167" + words);
                const game::Sweep sweep = watched.all<game::BladeSwept>().back().sweep;
                const view::Lens lens = watched.lens();
                const glm::vec3 point =
                    lens.eye.apply(point_of(watched) * view::apparent_stretch(lens.field_of_view));
                CHECK(std::abs(sweep.plane.height_of(point)) < 0.25f);
                CHECK(glm::dot(glm::normalize(point - sweep.plane.point), sweep.to) >
                      std::cos(radians(15.0f)));
                CHECK(glm::dot(hilt_of(watched).rotation * -up, glm::cross(sweep.plane.normal, sweep.to)) >
                      0.8f);
                const std::span<const view::RibbonPiece> trail = watched.trail.ribbons(lens, 0.0f);
                REQUIRE(!trail.empty());
                CHECK(glm::distance(trail.front().from.rim, sweep.plane.point + sweep.to * sweep.reach) <
                      0.06f);
            }
        }
    }
}

TEST_CASE(
    "through chained swings and focus the sword moves without a break, and it comes back to rest with no "
    "trail") {
    Watched watched;
    watched.watch("1 blade");
    const glm::vec3 rest = point_of(watched);
    for (const auto& [ticks, words] :
         {std::pair{60, "fire"}, {30, "alt angle=100"}, {30, "alt fire angle=-20"}, {60, ""}}) {
        for (int tick = 0; tick < ticks; ++tick) {
            const glm::vec3 before = point_of(watched);
            watched.watch(std::string("0.0167 ") + words);
            REQUIRE(glm::distance(point_of(watched, 1.0f), before) < 1e-4f);
            REQUIRE(glm::distance(hilt_of(watched).position, hilt_of(watched, 1.0f).position) < 0.35f);
            REQUIRE(glm::dot(hilt_of(watched).forward(), hilt_of(watched, 1.0f).forward()) > 0.0f);
        }
    }
    CHECK(glm::distance(point_of(watched), rest) < 0.02f);
    CHECK(watched.trail.ribbons(watched.lens(), 0.0f).empty());
}

TEST_CASE("no swing and no pose of focus shows the end of the right sleeve") {
    const mesh::Model& model = forge::blade().model;
    const auto forearm =
        std::ranges::find(model.skeleton, "right_forearm", &mesh::Joint::name) - model.skeleton.begin();
    std::vector<glm::vec3> end;
    for (const mesh::Vertex& vertex : model.mesh.vertices) {
        if (vertex.joints.x == forearm && glm::distance(vertex.position, forge::blade().grip) > 0.7f)
            end.push_back(vertex.position);
    }
    REQUIRE(!end.empty());
    const glm::vec2 corner =
        glm::vec2(21.0f / 9.0f, 1.0f) * std::tan(radians(0.5f * forge::held_field_of_view));
    Watched watched;
    watched.watch("0.5 blade");
    for (int angle = 0; angle < 360; angle += 30) {
        for (int tick = 0; tick < 70; ++tick) {
            watched.watch("0.0167 angle=" + std::to_string(angle) +
                          (tick < 20    ? " alt"
                           : tick == 20 ? " fire"
                                        : ""));
            const Transform arm = watched.hands.pose(0.0f).joints.at(forearm);
            CAPTURE(angle);
            REQUIRE(std::ranges::none_of(end, [&](glm::vec3 bound) {
                const glm::vec3 point = arm.apply(bound);
                return std::abs(point.x) < -point.z * corner.x && std::abs(point.y) < -point.z * corner.y;
            }));
        }
    }
}

TEST_CASE("in focus the sword is drawn back against the way that it will go") {
    Watched watched;
    watched.watch("0.5 blade");
    for (const int angle : {0, 50, 90, 180, -90}) {
        watched.watch("0.4 alt angle=" + std::to_string(angle));
        const glm::vec3 point = point_of(watched);
        const glm::vec3 fist = hilt_of(watched).position;
        const glm::vec2 drawn = glm::vec2(point) / point.z - glm::vec2(fist) / fist.z;
        CHECK(wrap_degrees(degrees(std::atan2(drawn.y, drawn.x)) - static_cast<float>(angle)) ==
              Near{0.0f, 3.0f});
    }
    CHECK(watched.lens().focus > 0.99f);
}

TEST_CASE("a dash-slash leaves light all along its lane, as wide as its reach") {
    Watched watched;
    watched.watch("0.5 blade\n0.15 forward dash fire");
    const game::Sweep sweep = watched.all<game::BladeSwept>().back().sweep;
    REQUIRE(sweep.lane_start);
    Bounds lit;
    for (const view::RibbonPiece& piece : watched.trail.ribbons(watched.lens(), 0.0f)) lit.add(piece.to.rim);
    CHECK(lit.max.z == Near{sweep.lane_start->z, 0.01f});
    CHECK(lit.max.x - lit.min.x == Near{2.0f * sweep.reach, 0.1f});
}

TEST_CASE("a change of weapon lowers the old one, raises the new, and breaks off a reload") {
    Watched watched;
    watched.watch("0.1 fire\n0.1\n0.3 reload\n0.05 blade");
    const view::HandsPose lowering = watched.hands.pose(0.0f);
    CHECK(lowering.weapon == WeaponKind::rifle);
    CHECK(lowering.joints.front().apply(forge::rifle().grip).y < forge::rifle().grip.y - 0.1f);
    watched.watch("0.0167");
    CHECK(watched.hands.pose(0.0f).weapon == WeaponKind::blade);
    CHECK(point_of(watched).y < 0.0f);
    watched.watch("0.3 rifle");
    CHECK(watched.hands.pose(0.0f).weapon == WeaponKind::rifle);
    CHECK(watched.hands.pose(0.0f).playing.motion == forge::HandMotion::idle);
}

TEST_CASE("in slow motion the hands' moves keep pace with the body") {
    Watched watched;
    watched.watch("0.5 blade\n0.1 alt\n0.5 alt forward dash");
    CHECK(watched.hands.pose(0.0f).playing.motion == forge::HandMotion::dash);
    CHECK(watched.hands.pose(0.0f).playing.seconds == Near{0.1f, 0.01f});
}
