#include <doctest/doctest.h>

#include "app/run.hpp"
#include "platform/window.hpp"
#include "render/gl.hpp"
#include "render/preset.hpp"
#include "render/renderer.hpp"
#include "support/near.hpp"
#include "ui/font.hpp"

using namespace swathe;
using test::Near;

namespace {

using Eyes = std::array<view::View, 2>;

constexpr glm::ivec2 eye_size{160, 160};
constexpr float eyes_apart = 0.064f;  // m

// Lopsided, and turned outward by `cant` degrees.
Eyes eyes_of(const Transform& head, float cant = 0.0f) {
    return {{{head * Transform{{-0.5f * eyes_apart, 0.0f, 0.0f}, look_rotation(cant)},
              {-1.2f, -1.1f},
              {0.8f, 0.9f}},
             {head * Transform{{0.5f * eyes_apart, 0.0f, 0.0f}, look_rotation(-cant)},
              {-0.8f, -1.1f},
              {1.2f, 0.9f}}}};
}

struct Headset {
    platform::Window context{platform::Window::Kind::off_screen, {16, 16}};
    crowd::Workers workers{1};
    app::Plan plan;
    app::Run run{plan, workers};
    render::Renderer renderer;
    render::Picture left{eye_size}, right{eye_size};
    std::array<render::Canvas, 2> canvases{left.canvas(), right.canvas()};

    Headset(view::Quality quality, int horde)
        : plan({.horde = horde, .start = glm::vec3(0.0f), .invulnerable = true, .vr = true}),
          renderer(quality, ui::hud_font().atlas()) {}

    [[nodiscard]] render::Scene scene() {
        render::Scene scene = run.scene(0.0f, run.lens());
        scene.visor = {};
        return scene;
    }
    std::array<Image, 2> draw(const render::Scene& scene, std::span<const view::View> views) {
        renderer.draw(scene, views, std::span(canvases).first(views.size()));
        return {left.read(), right.read()};
    }
};

int difference(const Image& a, glm::ivec2 at, const Image& b, int shift = 0) {
    const glm::ivec3 apart = glm::abs(glm::ivec3(a.at(at.x, at.y)) - glm::ivec3(b.at(at.x - shift, at.y)));
    return std::max({apart.r, apart.g, apart.b});
}

// Of the pixels that show the same direction, when `b` is shifted right, the share that differ visibly.
float share_unlike(const Image& a, const Image& b, int shift = 0) {
    int unlike = 0;
    for (int y = 0; y < a.height; ++y) {
        for (int x = shift; x < a.width; ++x) unlike += difference(a, {x, y}, b, shift) > 8 ? 1 : 0;
    }
    return static_cast<float>(unlike) / static_cast<float>(a.height * (a.width - shift));
}

// The tangent across the view of the middle of all that differs.
float tangent_of_change(const Image& a, const Image& b, const view::View& view) {
    glm::vec2 sum{0.0f};
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x)
            sum +=
                glm::vec2(static_cast<float>(x) + 0.5f, 1.0f) * static_cast<float>(difference(a, {x, y}, b));
    }
    return glm::mix(view.lower_left.x, view.upper_right.x, sum.x / sum.y / static_cast<float>(a.width));
}

// Counts the compute dispatches and the draws into a body shadow that reach the driver while it lives.
struct Spy {
    static inline int dispatches = 0, shadows = 0;
    static inline PFNGLDISPATCHCOMPUTEPROC dispatch = nullptr;
    static inline PFNGLVIEWPORTPROC viewport = nullptr;

    Spy() {
        dispatches = shadows = 0;
        dispatch = std::exchange(epoxy_glDispatchCompute, [](GLuint x, GLuint y, GLuint z) {
            ++dispatches;
            dispatch(x, y, z);
        });
        viewport = std::exchange(epoxy_glViewport, [](GLint x, GLint y, GLsizei width, GLsizei height) {
            shadows += width == render::preset_for(view::Quality::medium).body_shadow_size ? 1 : 0;
            viewport(x, y, width, height);
        });
    }
    ~Spy() {
        epoxy_glDispatchCompute = dispatch;
        epoxy_glViewport = viewport;
    }
    Spy(const Spy&) = delete;
    Spy& operator=(const Spy&) = delete;
};

}  // namespace

TEST_CASE("in stereo a hand has the disparity of its distance, and the sky and its tints have none") {
    Headset headset(view::Quality::low, 0);
    headset.run.tick();
    const Transform head{{0.0f, 60.0f, 0.0f}, look_rotation(-20.0f, 60.0f, 25.0f)};
    const Eyes eyes = eyes_of(head);
    render::Scene scene = headset.scene();
    scene.pain = scene.focus = 0.7f;
    view::TrackedPose& hands = scene.hands.value().tracked.value();
    hands.gun.armed = hands.blade.armed = hands.laser = 0.0f;
    const std::array<Image, 2> sky = headset.draw(scene, eyes);
    constexpr int straight_ahead_apart = eye_size.x / 5;  // pixels
    CHECK(share_unlike(sky[0], sky[1], straight_ahead_apart) < 0.002f);
    CHECK(share_unlike(sky[0], sky[1], straight_ahead_apart + 2) > 0.01f);

    for (const float distance : {0.5f, 1.2f}) {
        hands.gun.pose = head * Transform{{0.0f, 0.0f, -distance}, look_rotation(90.0f, 90.0f)};
        const std::array<Image, 2> seen = headset.draw(scene, eyes);
        const float disparity =
            tangent_of_change(seen[0], sky[0], eyes[0]) - tangent_of_change(seen[1], sky[1], eyes[1]);
        CHECK(eyes_apart / disparity == Near{distance, 0.12f * distance});
    }
}

TEST_CASE("two canted and rolled eyes are each as they would be alone, but are culled and shadowed once") {
    Headset headset(view::Quality::medium, 40);
    const game::Script fight("test", "4\n0.5 fire gun=-0.2,1.3,-0.4,0,-15,0\n0.3 raygun\n1.1 alt\n0.25");
    for (std::int64_t tick = 0; tick < fight.ticks(); ++tick) headset.run.tick(fight.at(tick));
    const Eyes eyes =
        eyes_of(headset.run.lens().eye * Transform{.rotation = look_rotation(0.0f, -15.0f, 30.0f)}, 10.0f);
    render::Scene scene = headset.scene();
    REQUIRE(!scene.blasts.empty());
    // The holes in a blast are laid out from between the eyes, so an eye alone would see others.
    const std::array<Image, 2> blasted = headset.draw(scene, eyes);
    const std::array<Image, 2> swapped = headset.draw(scene, std::array{eyes[1], eyes[0]});
    CHECK(share_unlike(blasted[0], swapped[1]) < 0.002f);
    CHECK(share_unlike(blasted[1], swapped[0]) < 0.002f);

    scene.blasts = {};
    const std::array<Image, 2> both = headset.draw(scene, eyes);
    CHECK(share_unlike(both[0], both[1]) > 0.3f);
    for (std::size_t eye = 0; eye < eyes.size(); ++eye)
        CHECK(share_unlike(both[eye], headset.draw(scene, std::span(eyes).subspan(eye, 1))[0]) < 0.005f);

    const auto shared_work = [&](std::size_t views) {
        const Spy spy;
        headset.draw(scene, std::span(eyes).first(views));
        return std::pair(Spy::dispatches, Spy::shadows);
    };
    const auto [dispatches, shadows] = shared_work(1);
    CHECK(dispatches >= 3);
    CHECK(shadows == 1);
    CHECK(shared_work(2) == std::pair(dispatches, shadows));
}
