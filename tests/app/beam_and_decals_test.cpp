#include <doctest/doctest.h>

#include "app/studio.hpp"

using namespace swathe;
using test::Studio;

namespace {

// One with multisampling and one without.
constexpr std::array both_ends{view::Quality::low, view::Quality::high};

// One moment, with and without something.
struct Comparison {
    Image with, without;

    template <class Test>
    [[nodiscard]] double share(Test test) const {
        int count = 0;
        for (std::size_t i = 0; i < with.pixels.size(); ++i)
            count += test(glm::ivec3(with.pixels[i]), glm::ivec3(without.pixels[i])) ? 1 : 0;
        return count / static_cast<double>(with.pixels.size());
    }
    // The light in the middle of the picture, over what it would have been.
    [[nodiscard]] glm::vec3 middle() const { return middle_of(with) / middle_of(without); }

    static glm::vec3 middle_of(const Image& image) {
        glm::vec3 sum{1.0f};
        for (int y = -4; y < 4; ++y) {
            for (int x = -4; x < 4; ++x)
                sum += glm::vec3(image.at(image.width / 2 + x, image.height / 2 + y));
        }
        return sum;
    }
};

Comparison marks_seen(Studio& studio, const Transform& camera) {
    render::Scene scene = studio.scene();
    Image with = studio.draw(scene, camera);
    scene.decals = nullptr;
    return {std::move(with), studio.draw(scene, camera)};
}

Comparison plasma_seen(Studio& studio, const Transform& camera) {
    render::Scene scene = studio.scene();
    scene.decals = nullptr;
    Image with = studio.draw(scene, camera);
    scene.blasts = {};
    scene.beam.reset();
    return {std::move(with), studio.draw(scene, camera)};
}

Transform looking_down_on(glm::vec3 point, float height = 1.5f) {
    return {point + up * height, look_rotation(0.0f, -90.0f)};
}

bool is_darkened(glm::ivec3 with, glm::ivec3 without) {
    return 3 * (with.g + with.b) < 2 * (without.g + without.b);
}
bool is_changed(glm::ivec3 with, glm::ivec3 without) {
    return with != without;
}

// From the player's start, at a pitch of -45 degrees.
constexpr glm::vec3 floor_ahead{0.0f, 0.0f, -1.6f};

}  // namespace

TEST_CASE("a scorch's glow cools, and leaves a dark mark that lasts") {
    for (const view::Quality quality : both_ends) {
        Studio studio(quality);
        studio.start({});
        studio.play("0.6 raygun\n0.1 fire pitch=-45");
        const auto after = [&](std::string_view seconds) {
            studio.play(seconds);
            return marks_seen(studio, looking_down_on(floor_ahead)).middle();
        };
        const glm::vec3 fresh = after("0.1");
        const glm::vec3 warm = after("2.5");
        const glm::vec3 cold = after("8");
        CHECK(fresh.r > 4.0f);
        CHECK(warm.g < 0.7f * fresh.g);
        CHECK(warm.r > 3.0f * cold.r);
        CHECK(cold.b < 0.5f);
        CHECK(after("120").b == doctest::Approx(cold.b).epsilon(0.05));
    }
}

TEST_CASE("the beam is cyan, and its end stays hot for as long as it is held still") {
    Studio studio(view::Quality::low);
    studio.start({});
    studio.play("0.6 raygun\n12 fire pitch=-45");
    const Comparison beam = plasma_seen(studio, {{2.0f, 1.0f, -1.0f}, look_rotation(90.0f, -10.0f)});
    CHECK(beam.share([](glm::ivec3 with, glm::ivec3 without) {
        return with.g > without.g + 100 && with.b > with.r + 50;
    }) > 0.005);
    CHECK(Comparison::middle_of(plasma_seen(studio, looking_down_on(floor_ahead)).with).r > 64 * 230.0f);
    studio.play("0.2");
    CHECK(marks_seen(studio, looking_down_on(floor_ahead)).middle().r > 4.0f);
}

TEST_CASE("a sweep of metres in one tick leaves an unbroken line") {
    Studio studio(view::Quality::low);
    studio.start({});
    studio.play("0.6 raygun\n0.05 fire yaw=45 pitch=-15.8\n0.0167 fire yaw=-45\n0.1");
    // It goes from -4, 0, -4 to 4, 0, -4, over three blocks.
    const Image seen = marks_seen(studio, looking_down_on({0.0f, 0.0f, -4.0f}, 3.5f)).with;
    for (int x = 0; x < seen.width; ++x) CHECK(seen.at(x, seen.height / 2).r > 200);
}

TEST_CASE("a mark wraps over an edge, and rides its block as that sinks") {
    // The wall at x = 12 is 4 m high, and the beam meets it just under its top, which the player cannot see.
    for (const view::Quality quality : both_ends) {
        Studio studio(quality);
        studio.start({8.0f, 0.0f, -6.0f});
        studio.play("0.6 raygun\n0.1 fire yaw=-90 pitch=30.4\n12");
        CHECK(marks_seen(studio, looking_down_on({12.15f, 4.0f, -6.0f}, 1.0f)).middle().b < 0.7f);
        studio.play("0.75 reshape");
        const float top = studio.scene().game.level().blocks()->floor_under({14.0f, 0.0f, -6.0f});
        REQUIRE(top > 0.5f);
        REQUIRE(top < 3.5f);
        CHECK(marks_seen(studio, looking_down_on({12.15f, top, -6.0f}, 1.0f)).middle().b < 0.7f);
    }
}

TEST_CASE("a blast scars a level file's floor, but not the husks that stand on the scar") {
    for (const view::Quality quality : both_ends) {
        Studio studio(quality);
        static_cast<void>(studio.write("lawn.mtl", "newmtl lawn\nKd 0.02 0.5 0.02\n"));
        const auto lawn = studio.write("lawn.obj",
                                       "mtllib lawn.mtl\nusemtl lawn\n"
                                       "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n");
        studio.start({}, 20, lawn.string());
        studio.play("0.6 raygun\n1.1 alt pitch=-89\n16");
        const Comparison seen = marks_seen(studio, looking_down_on({}, 5.0f));
        CHECK(seen.share(is_darkened) > 0.12);
        // Anti-aliasing mixes the floor into a husk's outline, so only what is inside that counts.
        const auto is_bone = [&](int x, int y) {
            return seen.without.at(x, y).r > 90 && seen.without.at(x, y).b > 90;
        };
        int bone = 0;
        int scarred = 0;
        for (int y = 1; y + 1 < Studio::size.y; ++y) {
            for (int x = 1; x + 1 < Studio::size.x; ++x) {
                if (!is_bone(x, y) || !is_bone(x - 1, y) || !is_bone(x + 1, y) || !is_bone(x, y - 1) ||
                    !is_bone(x, y + 1))
                    continue;
                ++bone;
                scarred += is_darkened(seen.with.at(x, y), seen.without.at(x, y)) ? 1 : 0;
            }
        }
        CHECK(bone > 400);
        CHECK(scarred < bone / 100);
    }
}

TEST_CASE("a bullet leaves a hole, which a new run does not inherit") {
    Studio studio(view::Quality::low);
    const Transform camera = looking_down_on(floor_ahead);
    studio.start({});
    studio.play("0.3 pitch=-45\n0.02 fire\n6");
    const Image holed = studio.draw(studio.scene(), camera);
    studio.start({});
    studio.play("0.3 pitch=-45 yaw=180\n0.02 fire");
    const Image fresh = studio.draw(studio.scene(), camera);
    CHECK(Comparison{holed, fresh}.share(is_darkened) > 0.002);
    CHECK(Comparison{fresh, marks_seen(studio, camera).without}.share(is_changed) == 0.0);
}

TEST_CASE("the blast moves what is behind it, and then leaves the picture as it was") {
    // A climbable face is behind it. No tint of a cyan sphere could turn slate into that yellow.
    const Transform camera{{8.0f, 2.0f, -14.0f}, look_rotation(90.0f)};
    const auto turned_yellow = [](glm::ivec3 with, glm::ivec3 without) {
        return without.b > without.r + 10 && with.r > with.b + 25 && with.g > with.b + 10;
    };
    for (const view::Quality quality : both_ends) {
        Studio studio(quality);
        studio.start({4.0f, 0.0f, -14.0f});
        studio.play("0.6 raygun\n1.1 alt yaw=72 pitch=-10\n0.3");
        double most = 0.0;
        for (int moment = 0; moment < 5; ++moment) {
            most = std::max(most, plasma_seen(studio, camera).share(turned_yellow));
            studio.play("0.1");
        }
        CHECK((most > 0.001) == (quality != view::Quality::low));  // which has no refraction
        studio.play("0.3");
        CHECK(plasma_seen(studio, camera).share(is_changed) == 0.0);
    }
}

TEST_CASE("a blast at one's feet shows from inside, and never whites out the view") {
    Studio studio(view::Quality::medium);
    studio.start({});
    studio.play("0.6 raygun\n1.1 alt pitch=-60\n0.2");
    for (int moment = 0; moment < 4; ++moment) {
        const Comparison seen = plasma_seen(studio, {up * 1.6f, look_rotation(0.0f)});
        CHECK(seen.share([](glm::ivec3 with, glm::ivec3 without) { return with.g > without.g + 40; }) > 0.02);
        CHECK(seen.share([](glm::ivec3 with, glm::ivec3) { return with.r > 220 && with.g > 220; }) < 0.15);
        studio.play("0.1");
    }
}
