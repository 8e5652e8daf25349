#include <doctest/doctest.h>

#include "mesh/skinning.hpp"
#include "support/near.hpp"
#include "view/watched.hpp"

using namespace swathe;
using forge::HandMotion;
using game::WeaponKind;
using test::Near;
using test::Watched;

namespace {

constexpr std::string_view one_tick = "0.0167 ";

glm::vec3 shown_at(const Watched& watched, glm::vec3 point, float lag = 0.0f) {
    return watched.hands.pose(lag).joints.front().apply(point);
}

// Whether the hands hide what is that many degrees of their own view from the crosshair.
bool hides(const Watched& watched, float yaw, float pitch) {
    const view::HandsPose pose = watched.hands.pose(0.0f);
    const mesh::Mesh posed = mesh::skinned(view::model_of(pose.weapon).model.mesh, pose.joints);
    for (std::size_t first = 0; first < posed.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return posed.vertices[posed.indices[first + i]].position; };
        if (intersect(Ray{{}, look_direction(yaw, pitch), 9.0f}, Triangle{corner(0), corner(1), corner(2)}))
            return true;
    }
    return false;
}

// The most that the camera rolls in the next half second, in degrees. It must go on pointing straight ahead.
float shaking(Watched& watched, std::string_view controls = "") {
    float most = 0.0f;
    for (int tick = 0; tick < 30; ++tick) {
        watched.watch(std::string(one_tick).append(controls));
        for (const float lag : {0.0f, 0.5f}) {
            most = std::max(most, std::abs(watched.lens(lag).roll));
            REQUIRE(glm::distance(watched.lens(lag).eye.forward(), look_direction(0.0f)) < 1e-5f);
        }
    }
    return most;
}

}  // namespace

TEST_CASE("recoil and the reload are added to the run's bob, which goes on unchanged under them") {
    Watched running;
    Watched fighting;
    Watched both;
    // How far the grip is from where the clip alone would have it.
    const auto added = [](const Watched& watched) {
        const view::HandsPose pose = watched.hands.pose(0.0f);
        const Transform clip = view::skin(forge::rifle(), pose.playing, {}, 0.0f, {}).front();
        return (pose.joints.front() * clip.inverse()).apply(forge::rifle().grip) - forge::rifle().grip;
    };
    for (const auto& [control, motion] :
         {std::pair("fire", HandMotion::fire), {"reload", HandMotion::reload}}) {
        Bounds bob;
        for (int tick = 0; tick < 50; ++tick) {
            running.watch("0.0167 back");
            fighting.watch(std::string("0.0167 ") + control);
            both.watch(std::string("0.0167 back ") + control);
            if (tick < 20) continue;  // one clip is fading into another
            REQUIRE(glm::distance(added(both), added(running) + added(fighting)) < 1e-4f);
            bob.add(added(both) - added(fighting));
        }
        CHECK(bob.max.x - bob.min.x > 0.01f);
        CHECK(both.hands.pose(0.0f).playing.motion == motion);
    }
}

TEST_CASE("one gun is lowered out of sight before the next is raised") {
    Watched watched;
    watched.watch("0.05 raygun");
    CHECK(watched.hands.pose(0.0f).weapon == WeaponKind::rifle);
    CHECK(shown_at(watched, forge::rifle().muzzle).y < -0.6f);
    watched.watch("0.0167");
    CHECK(watched.hands.pose(0.0f).weapon == WeaponKind::raygun);
    CHECK(shown_at(watched, forge::ray_gun().muzzle).y < -0.5f);
    watched.watch("1");
    CHECK(glm::distance(shown_at(watched, forge::ray_gun().muzzle), forge::ray_gun().muzzle) < 0.01f);
}

TEST_CASE("the sights ease up, narrow the view, and leave the target clear") {
    Watched watched;
    const glm::vec3 dot = forge::rifle_sight().position;
    watched.watch("0.08 alt");
    CHECK(shown_at(watched, dot).x == Near{0.5f * dot.x, 0.2f * dot.x});
    watched.watch("0.1 alt");
    CHECK(watched.lens().zoom == view::Sights::magnification);
    CHECK(watched.lens().field_of_view == Near{51.2f, 0.1f});
    CHECK(hides(watched, 0.01f, 0.01f));  // the dot itself
    for (const float reach : {0.3f, 1.0f, 2.0f}) {
        for (const glm::vec2 way : {glm::vec2(1, 1), {-1, 1}, {1, -1}, {-1, -1}})
            CHECK_FALSE(hides(watched, reach * way.x, reach * way.y));
    }
    watched.watch("0.2");
    CHECK(watched.lens().field_of_view == 75.0f);
    CHECK(shown_at(watched, dot).x == Near{dot.x, 0.002f});
}

TEST_CASE("the dot stays exactly on the aim point through firing, running, jumping and sliding") {
    Watched watched;
    watched.watch("0.2 alt");
    for (const std::string controls : {"fire", "fire left", "right jump", "forward crouch fire"}) {
        for (int tick = 0; tick < 30; ++tick) {
            watched.watch("0.0167 alt " + controls);
            REQUIRE(glm::length(glm::vec2(shown_at(watched, forge::rifle_sight().position, 0.3f))) < 1e-5f);
            REQUIRE(glm::distance(watched.lens(0.3f).eye.forward(), look_direction(0.0f)) < 1e-5f);
        }
    }
}

TEST_CASE("the ray gun's light rises all through a charge, and it never hides the crosshair") {
    Watched watched;
    watched.watch("0.8 raygun");
    for (int step = 0; step < 10; ++step) {
        const view::HandsPose before = watched.hands.pose(0.0f);
        watched.watch("0.1 alt");
        CHECK(watched.hands.pose(0.0f).lamps > before.lamps);
        CHECK(watched.hands.pose(0.0f).energy > before.energy);
        CHECK_FALSE(hides(watched, 0.0f, 0.0f));
    }
    watched.watch("0.1 alt");
    for (int step = 0; step < 16; ++step) {
        watched.watch("0.05");
        CHECK_FALSE(hides(watched, 0.0f, 0.0f));
    }
}

TEST_CASE("canted in a slide, a fully charged ray gun still leaves the crosshair clear") {
    Watched watched;
    watched.watch("0.2 raygun\n1 alt\n0.2 alt forward\n0.4 alt forward crouch");
    REQUIRE(watched.hands.pose(0.0f).playing.motion == HandMotion::slide);
    for (const float yaw : {0.0f, -0.5f, -1.0f}) CHECK_FALSE(hides(watched, yaw, 0.0f));
}

TEST_CASE("the ray gun trembles while it beams, slumps on a fizzle, and kicks on a blast") {
    Watched watched;
    const auto muzzle = [&watched] { return shown_at(watched, forge::ray_gun().muzzle); };
    const auto path = [&](const std::string& controls) {
        watched.watch("0.8 " + controls);
        float length = 0.0f;
        for (int tick = 0; tick < 20; ++tick) {
            const glm::vec3 before = muzzle();
            watched.watch("0.0167 " + controls);
            length += glm::distance(before, muzzle());
        }
        return length;
    };
    const float still = path("raygun");
    CHECK(path("fire") > 5.0f * still);
    watched.watch("0.5 alt\n0.12");
    CHECK(muzzle().y < forge::ray_gun().muzzle.y - 0.05f);
    watched.watch("1.1 alt\n0.04");
    CHECK(muzzle().y > forge::ray_gun().muzzle.y + 0.05f);
    CHECK(muzzle().z > forge::ray_gun().muzzle.z + 0.05f);
}

TEST_CASE("the recovery lasts exactly as long as the lock, however that is tuned, and through hit-stop") {
    for (const float seconds : {0.8f, 1.5f}) {
        game::Setup setup{.horde = 40, .invulnerable = true};
        setup.tuning.raygun.recovery_seconds = seconds;
        Watched watched(setup);
        watched.watch("5 raygun\n1.1 alt pitch=-30\n0.0167");
        int ticks = 0;
        bool stopped = false;
        view::Playhead last;
        for (; watched.game.arsenal().ray_gun().state() == game::RayGun::State::recovering; ++ticks) {
            last = watched.hands.pose(0.0f).playing;
            REQUIRE(last.motion == HandMotion::reload);
            REQUIRE(last.seconds ==
                    Near{0.8f * static_cast<float>(ticks + 1) * tick_seconds / seconds, 1e-3f});
            stopped = stopped || watched.game.last_step() < 0.5f * tick_seconds;
            watched.watch(one_tick);
        }
        CHECK(stopped);
        CHECK(last.seconds == Near{0.8f, 1e-3f});
        CHECK(watched.hands.pose(0.0f).playing.motion == HandMotion::idle);
    }
}

TEST_CASE("a recovery that a change of weapon broke off goes on when the ray gun is drawn again") {
    Watched watched;
    watched.watch("0.2 raygun\n1.1 alt\n0.1\n0.3 blade\n0.09 raygun");
    CHECK(watched.hands.pose(0.0f).playing.motion == HandMotion::reload);
    CHECK(watched.hands.pose(0.0f).playing.seconds == Near{0.49f, 0.03f});
}

TEST_CASE("neither hands nor camera jump between one tick and the next, through a blast and its hit-stop") {
    Watched watched({.horde = 40, .invulnerable = true});
    watched.watch("5 raygun\n1.1 alt pitch=-30\n0.0167");
    for (int tick = 0; tick < 60; ++tick) {
        const glm::vec3 muzzle = shown_at(watched, forge::ray_gun().muzzle);
        const view::Lens lens = watched.lens();
        watched.watch(one_tick);
        CHECK(glm::distance(shown_at(watched, forge::ray_gun().muzzle, 1.0f), muzzle) < 1e-3f);
        CHECK(glm::distance(watched.lens(1.0f).eye.position, lens.eye.position) < 1e-3f);
        CHECK(watched.lens(1.0f).roll == Near{lens.roll, 0.01f});
    }
}

TEST_CASE("a near blast shakes the camera more than a far one, briefly, and without moving the aim") {
    const auto blast = [](const std::string& pitch, float share) {
        Watched watched;
        watched.camera.set_comfort({.shake = share});
        watched.watch("0.2 raygun\n1.1 alt pitch=" + pitch);
        const float most = shaking(watched, "pitch=" + pitch);
        CHECK(std::abs(watched.lens().roll) < 0.05f);
        return most;
    };
    const float near = blast("-89", 1.0f);
    CHECK(near > 1.0f);
    CHECK(blast("60", 1.0f) == Near{near * 8.0f / 60.0f, 0.05f});
    CHECK(blast("-89", 0.0f) < 1e-3f);
}

TEST_CASE("the beam hums in the camera, and a slam shakes it") {
    Watched watched;
    watched.watch("0.3 raygun");
    CHECK(shaking(watched, "fire") == Near{0.1f, 0.05f});
    watched.watch("0.35 jump\n0.05\n0.35 jump");
    CHECK(shaking(watched, "crouch") > 0.2f);
}
