#include <doctest/doctest.h>

#include <filesystem>

#include "app/levels.hpp"
#include "app/run.hpp"
#include "forge/tracked.hpp"
#include "support/mallocs.hpp"
#include "support/near.hpp"
#include "view/requested.hpp"

using namespace swathe;
using test::Near;

namespace {

struct Worn {
    crowd::Workers workers{1};
    app::Plan plan;
    app::Run run{plan, workers};

    explicit Worn(const app::RunOptions& options = {.horde = 0, .start = glm::vec3(0.0f), .vr = true})
        : plan(options, [this](const app::LevelChoice& level) { return app::load_stage(level, workers); }) {}

    void play(std::string_view lines, FunctionRef<void()> after_each) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) {
            run.tick(script.at(i));
            after_each();
        }
    }
    void play(std::string_view lines) {
        play(lines, [] {});
    }
    [[nodiscard]] const game::Player& player() const { return run.game().player(); }
    [[nodiscard]] render::Scene scene(float lag = 0.0f) { return run.scene(lag, run.lens(lag)); }
};

bool same_place(const Transform& a, const Transform& b) {
    return a.position == b.position && a.rotation == b.rotation;
}

float off_the_line(glm::vec3 point, const Transform& aim) {
    return glm::length(glm::cross(point - aim.position, aim.forward()));
}

// Poses that no tick has had.
game::Tracking newer_poses() {
    game::Tracking tracking;
    tracking.head = {{0.05f, 1.62f, 0.02f}, look_rotation(7.0f, -9.0f, 4.0f)};
    tracking.gun.pose = {{-0.3f, 1.2f, -0.3f}, look_rotation(20.0f, -25.0f, 30.0f)};
    tracking.blade.pose = {{0.3f, 1.3f, -0.4f}, look_rotation(-40.0f, 10.0f, 80.0f)};
    return tracking;
}

}  // namespace

TEST_CASE("in VR the lens is the room times the head, through sights, blasts, dashes, wall runs and death") {
    const auto check_steady = [](Worn& worn, std::string_view lines, FunctionRef<bool()> happened) {
        INFO(lines);
        const float field_of_view = worn.run.lens().field_of_view;
        int moved = 0;
        bool seen = false;
        worn.play(lines, [&] {
            const view::Lens lens = worn.run.lens(0.3f, newer_poses(), 12.0f);
            const Transform room = worn.player().room(0.3f, 12.0f);
            const bool steady = same_place(lens.eye, room * newer_poses().head) && room.rotation * up == up &&
                                lens.field_of_view == field_of_view && lens.roll == 0.0f && lens.zoom == 1.0f;
            moved += steady ? 0 : 1;
            seen = seen || happened();
        });
        CHECK(moved == 0);
        CHECK(seen);
    };
    Worn arena;
    check_steady(arena, "0.3 alt fire", [&] { return arena.run.game().arsenal().rifle().sighted(); });
    check_steady(arena, "0.2 raygun gun=0,1.3,-0.3,0,-40,0\n1.1 alt\n0.3",
                 [&] { return !arena.scene().blasts.empty(); });
    check_steady(arena, "0.3 dash right",
                 [&] { return arena.player().motion().mode == movement::Mode::dash; });
    Worn course({.level{"course"}, .start = glm::vec3(-2.5f, 6.0f, 38.0f), .vr = true});
    check_steady(course, "0.9 forward",
                 [&] { return course.player().motion().mode == movement::Mode::wall_run; });
    Worn swarmed({.horde = 60, .vr = true});
    check_steady(swarmed, "40", [&] { return !swarmed.player().alive(); });
}

TEST_CASE_FIXTURE(Worn, "each weapon is exactly at the newest pose of its hand, even as the gun recoils") {
    play("0.2 fire");
    game::Tracking tracking = newer_poses();
    for (const bool left_handed : {false, true}) {
        tracking.left_handed = left_handed;
        const view::Lens lens = run.lens(0.4f, tracking, 30.0f);
        const view::HandsPose hands = run.scene(0.4f, lens).hands.value();
        const view::TrackedPose& pose = hands.tracked.value();
        CHECK(same_place(pose.blade.pose, lens.wearer->blade.pose));
        CHECK(same_place(pose.gun.pose, lens.wearer->gun.pose));
        CHECK(pose.blade.left == left_handed);
        CHECK(pose.gun.left != left_handed);
        CHECK(pose.blade_length == run.game().tuning().vr.blade_length);
        const glm::vec3 muzzle = hands.joints.front().apply({0.0f, 0.0f, -forge::TrackedGun::length});
        CHECK(glm::distance(pose.gun.pose.apply(muzzle), pose.muzzle.position) < 1e-4f);
        CHECK(off_the_line(pose.muzzle.position, pose.gun.pose) < 1e-4f);
        CHECK(hands.joints.front().position.z == Near{0.015f, 0.012f});
    }
}

TEST_CASE_FIXTURE(Worn,
                  "a tracer and a casing leave the tracked gun, and its laser ends where the shot lands") {
    play("0.2 gun=-0.3,1.2,-0.3,20,-25,0\n0.017 fire");
    const render::Scene shown = scene();
    const view::TrackedPose& pose = shown.hands.value().tracked.value();
    const std::vector<view::Burst> bursts = test::bursts_of(shown.effects);
    REQUIRE(!bursts.empty());
    const view::Particle& tracer = bursts.front().like;
    CHECK(glm::distance(tracer.position, pose.muzzle.position) < 1e-3f);
    CHECK(glm::distance(tracer.position + tracer.velocity * tracer.life,
                        pose.muzzle.apply({0.0f, 0.0f, -pose.laser})) < 0.01f);
    CHECK(pose.laser_lands);
    REQUIRE(run.debris().casings().all().size() == 1);
    const debris::Casing& casing = run.debris().casings().all().front();
    CHECK(glm::distance(casing.last_pose.position, pose.gun.pose.position) < 0.3f);
    CHECK(glm::dot(casing.velocity, pose.gun.pose.right()) < -0.5f);  // away from the face
}

TEST_CASE_FIXTURE(Worn,
                  "the beam stays on the muzzle and along the barrel when the hand moves between ticks") {
    play("0.3 raygun\n0.2 fire");
    const render::Scene shown = run.scene(0.5f, run.lens(0.5f, newer_poses(), 45.0f));
    const view::TrackedPose& pose = shown.hands.value().tracked.value();
    CHECK(shown.hands->weapon == game::WeaponKind::raygun);
    CHECK(glm::distance(shown.beam.value().from, pose.muzzle.position) < 1e-4f);
    CHECK(off_the_line(shown.beam->to, pose.gun.pose) < 1e-3f);
}

TEST_CASE_FIXTURE(Worn,
                  "a stroke's trail starts on the blade and curves along the path of its point, at any lag") {
    play("1 blade=0.3,1.4,-0.3,-80,0,90\n0.15 blade=-0.3,1.4,-0.3,80,0,90");
    for (const float lag : {0.0f, 0.35f, 0.9f}) {
        const render::Scene shown = scene(lag);
        const view::TrackedPose& pose = shown.hands.value().tracked.value();
        CHECK(pose.keenness == 1.0f);
        REQUIRE(shown.trail.size() > 20);
        CHECK(glm::distance(shown.trail.front().from.rim,
                            pose.blade.pose.apply({0.0f, 0.0f, -pose.blade_length})) < 1e-3f);
        for (std::size_t i = 1; i < 20; ++i) {
            const view::RibbonPiece& piece = shown.trail[i];
            CHECK(piece.to.rim.y == Near{pose.blade.pose.position.y, 1e-3f});
            // The blade turns 18 degrees in a tick.
            CHECK(glm::dot(glm::normalize(piece.to.rim - piece.from.rim),
                           glm::normalize(piece.from.rim - shown.trail[i - 1].from.rim)) >
                  std::cos(radians(11.0f)));
        }
    }
    const view::Lens onlooker{.eye = {{3.0f, 2.0f, 3.0f}}, .wearer = run.lens(0.5f).wearer};
    const glm::vec3 tail = scene(0.5f).trail.back().to.rim;
    CHECK(run.scene(0.5f, onlooker).trail.back().to.rim == tail);
    play("0.5 forward");
    CHECK(scene().trail.empty());
    CHECK(scene().hands.value().tracked.value().keenness == 0.0f);
}

TEST_CASE("a stroke scores only what the blade reaches") {
    const auto scars = [](const std::string& height) {
        Worn worn;
        worn.play("1 blade=0.3," + height + ",-0.3,-60,-40,90\n0.2 blade=-0.3," + height + ",-0.3,60,-40,90");
        return test::count_of(worn.scene().effects, view::Particle::Shape::scar);
    };
    CHECK(scars("0.8") > 5.0f);
    CHECK(scars("1.4") == 0.0f);
}

TEST_CASE("a hand that takes hold of a wall draws its weapon in, and the other keeps its own") {
    const std::filesystem::path script =
        std::filesystem::path(SWATHE_COURSE_SCRIPT).replace_filename("course_in_vr.txt");
    Worn worn({.level{"course"}, .script = script, .vr = true});
    const auto holding = [&] { return worn.player().holds_on(true) || worn.player().holds_on(false); };
    while (!holding() && worn.run.game().ticks() < worn.plan.unattended_ticks()) worn.run.tick();
    REQUIRE(holding());
    for (int tick = 0; tick < 5; ++tick) worn.run.tick();
    const view::TrackedPose pose = worn.scene().hands.value().tracked.value();
    CHECK(pose.blade.armed == (worn.player().holds_on(true) ? 0.0f : 1.0f));
    CHECK(pose.gun.armed == (worn.player().holds_on(false) ? 0.0f : 1.0f));
}

TEST_CASE_FIXTURE(Worn, "a hand that is lost is shown so, and its laser goes out") {
    play("0.1 gun_lost");
    const view::TrackedPose pose = scene().hands.value().tracked.value();
    CHECK((pose.gun.lost && !pose.blade.lost));
    CHECK(pose.laser == 0.0f);
}

TEST_CASE("hands shown over a run that is not in VR are at rest, and its beam stays with its own player") {
    Worn flat({.horde = 0});
    flat.play("0.3 raygun\n0.2 fire");
    const game::Tracking wearer = newer_poses().placed_in({{0.0f, 14.0f, 24.0f}});
    const render::Scene shown = flat.run.scene(0.5f, {.eye = wearer.head, .wearer = wearer});
    CHECK(same_place(shown.hands.value().tracked.value().gun.pose, wearer.gun.pose));
    CHECK(shown.hands->energy == 0.0f);
    CHECK(shown.beam.value().from == flat.scene(0.5f).beam.value().from);
}

TEST_CASE("tracked hands never call malloc") {
    Worn worn({.horde = 200, .invulnerable = true, .vr = true});
    const game::Script script(
        "test", "1 fire\n0.2 blade=0.3,1.4,-0.3,-80,0,90 raygun\n0.2 blade=-0.3,0.8,-0.3,80,-40,90 fire");
    worn.play("4 fire");
    static_cast<void>(worn.scene());
    const std::size_t before = test::mallocs();
    for (std::int64_t tick = 0; tick < script.ticks(); ++tick) {
        worn.run.tick(script.at(tick));
        static_cast<void>(worn.scene(0.5f));
    }
    CHECK(test::mallocs() == before);
}
