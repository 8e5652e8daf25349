#include <doctest/doctest.h>

#include "render/frame_uniforms.hpp"
#include "render/gpu.hpp"
#include "render/passes/visor_pass.hpp"
#include "render/projection.hpp"
#include "render/scene_target.hpp"
#include "render/signboard.hpp"
#include "support/near.hpp"

using namespace swathe;
using test::Near;

namespace {

constexpr int eye_pixels = 96;
constexpr int backdrop_blue = 128;

// One eye at the origin, that sees 45 degrees each way, over a plain blue picture.
struct Eye {
    test::Gpu gpu;
    render::Picture picture{glm::ivec2(eye_pixels)};
    render::Device device;
    render::OverlayPass overlay{device.preset, Image(1, 1)};
    render::VisorPass pass{device.preset};
    view::View view;
    view::DrawList red;
    float time = 0.0f;

    explicit Eye(view::Quality quality = view::Quality::low) : device{render::preset_for(quality)} {
        red.quads.push_back({.corner = {-500.0f, -500.0f},
                             .across = {1000.0f, 0.0f},
                             .down = {0.0f, 1000.0f},
                             .colour = {1.0f, 0.0f, 0.0f, 1.0f}});
    }

    // A metre square, a metre away: half as wide as the picture. Its list reaches far beyond it.
    [[nodiscard]] view::Panel panel() const {
        return {.list = &red, .pose = {{0.0f, 0.0f, -1.0f}}, .canvas = glm::vec2(200.0f)};
    }

    [[nodiscard]] Image see(const view::Visor& visor, const render::SceneTarget* world = nullptr) {
        constexpr glm::vec4 blue{0.0f, 0.0f, backdrop_blue / 255.0f, 1.0f};
        render::FrameUniforms frame = test::frame_for(view);
        frame.time = time;
        if (world != nullptr) frame.picture_size = world->size();
        device.begin_frame();
        frame.bind(device.stream);
        render::gl::begin_solids();
        render::gl::begin_light_and_smoke();
        glDisable(GL_DEPTH_TEST);
        glBindFramebuffer(GL_FRAMEBUFFER, picture.canvas().framebuffer);
        glViewport(0, 0, eye_pixels, eye_pixels);
        glClearBufferfv(GL_COLOR, 0, &blue.x);
        pass.draw(device, overlay, visor, world, picture.canvas().size);
        device.stream.end_frame();
        REQUIRE(glGetError() == GL_NO_ERROR);
        return picture.read();
    }
};

// In pixels, along the middle row or down a column.
float red_across(const Image& image, int from = 0, int to = eye_pixels) {
    float sum = 0.0f;
    constexpr int middle = eye_pixels / 2;
    for (int x = from; x < to; ++x) sum += static_cast<float>(image.at(x, middle).r) / 255.0f;
    return sum;
}
float red_down(const Image& image, int x) {
    float sum = 0.0f;
    for (int y = 0; y < eye_pixels; ++y) sum += static_cast<float>(image.at(x, y).r) / 255.0f;
    return sum;
}

}  // namespace

TEST_CASE_FIXTURE(Eye, "a panel is clipped to its edges, drawn in perspective, and unseen from behind") {
    CHECK(red_across(see({})) == 0.0f);
    CHECK(device.tally.draw_calls == 0);
    view::Panel turned = panel();
    CHECK(red_across(see({.menus = turned})) == Near{48.0f, 0.3f});
    turned.pose.rotation = look_rotation(50.0f);
    const Image aslant = see({.menus = turned});
    CHECK(red_down(aslant, 36) > 1.4f * red_down(aslant, 54));
    turned.pose.rotation = look_rotation(180.0f);
    turned.backing = 1.0f;
    CHECK(see({.menus = turned}).pixels == see({}).pixels);
}

TEST_CASE_FIXTURE(Eye,
                  "a line thinner than a pixel is as bright wherever it falls, and a bar fills in time") {
    view::Quad& quad = red.quads.front();
    quad.across.x = 1.0f;  // 0.24 pixels
    for (const float x : {0.0f, 1.0f, 2.0f, 3.0f}) {
        quad.corner.x = x;
        CHECK(red_across(see({.menus = panel()})) == Near{0.24f, 0.02f});
    }
    quad.corner.x = -50.0f;
    quad.across.x = 100.0f;
    quad.animation = {.born = 1.0f, .fill = 2.0f};
    for (const float share : {0.0f, 0.25f, 1.0f}) {
        time = 1.0f + 2.0f * share;
        CHECK(red_across(see({.menus = panel()})) == Near{24.0f * share, 0.1f});
    }
}

TEST_CASE("what is in front of a panel hides it, however the world was drawn, unless it is too far off to") {
    for (const view::Quality quality : {view::Quality::low, view::Quality::high}) {
        Eye eye(quality);
        render::SceneTarget world(eye.device.preset.samples);
        world.make_room(glm::ivec2(eye_pixels));
        for (const int lines : {eye_pixels, eye_pixels / 2}) {
            // A wall half a metre away covers the left of the view.
            const glm::vec4 wall = render::view_projection(eye.view) * glm::vec4(0.0f, 0.0f, -0.5f, 1.0f);
            world.use(glm::ivec2(lines));
            render::gl::begin_solids();
            world.bind_and_clear();
            glEnable(GL_SCISSOR_TEST);
            glScissor(0, 0, lines / 2, lines);
            glClearBufferfi(GL_DEPTH_STENCIL, 0, wall.z / wall.w, 0);
            glDisable(GL_SCISSOR_TEST);

            std::array hud{eye.panel()};
            hud[0].hidden_within = 10.0f;
            const Image half = eye.see({.hud = hud}, &world);
            CHECK(red_across(half, 0, eye_pixels / 2) < 0.3f);
            CHECK(red_across(half) == Near{24.0f, 0.3f});
            hud[0].hidden_within = 0.4f;
            CHECK(red_across(eye.see({.hud = hud}, &world)) == Near{48.0f, 0.3f});
            CHECK(red_across(eye.see({.menus = eye.panel()}, &world)) == Near{48.0f, 0.3f});
        }
    }
}

TEST_CASE_FIXTURE(Eye, "the vignette closes round the lens's axis, and not the middle of the picture") {
    view.lower_left.x = -1.5f;
    view.upper_right.x = 0.5f;
    const int axis = 3 * eye_pixels / 4;
    const Image closed = see({.vignette = 1.0f});
    CHECK(closed.at(axis, 48).b == backdrop_blue);
    CHECK(closed.at(0, 48).b == 0);
    CHECK(closed.at(axis + 21, 48).b < 3 * backdrop_blue / 4);
    CHECK(std::abs(closed.at(axis + 21, 48).b - closed.at(axis - 22, 48).b) <= 1);
    CHECK(see({.vignette = 0.3f}).at(axis + 21, 48).b == backdrop_blue);
}

TEST_CASE_FIXTURE(Eye, "a blackout hides the world and the HUD, but not the menus or the way out") {
    std::array hud{panel()};
    CHECK(see({.hud = hud, .blackout = 1.0f}).at(48, 48) == glm::u8vec4(0, 0, 0, 255));
    CHECK(see({.menus = panel(), .blackout = 1.0f}).at(48, 48).r == 255);
    hud[0].in_the_dark = true;
    CHECK(see({.hud = hud, .blackout = 0.8f}).at(48, 48).r == 0);
    CHECK(see({.hud = hud, .blackout = 1.0f}).at(48, 48).r == 255);
}

TEST_CASE_FIXTURE(Eye, "the pointer is a thin beam that stops at a dot") {
    view = view::centred_view({}, 20.0f, 1.0f);
    const Image image = see({.pointer = ray_between({-0.3f, 0.0f, -1.0f}, {0.0f, 0.0f, -1.0f})});
    CHECK(red_down(image, 10) > 0.2f);
    CHECK(red_down(image, 10) < 1.0f);
    CHECK(red_down(image, 36) < red_down(image, 10));
    CHECK(image.at(48, 48).r > 200);
    CHECK(red_down(image, 60) == 0.0f);
}

TEST_CASE_FIXTURE(Eye, "a signboard shows each eye its panel from that eye's side, above a ruled floor") {
    render::Signboard signboard(Image(1, 1));
    const render::Picture other{glm::ivec2(eye_pixels)};
    view::Panel hung = panel();
    hung.pose.position.y = 1.6f;
    const std::array<view::View, 2> views{{{{{-0.05f, 1.6f, 0.0f}}}, {{{0.05f, 1.6f, 0.0f}}}}};
    signboard.draw({.menus = hung}, views, std::array{picture.canvas(), other.canvas()});
    const Image left = picture.read(), right = other.read();
    for (const auto& [x, in_the_left] : {std::pair{23, false}, {72, true}}) {
        CHECK((left.at(x, 48).r == 255) == in_the_left);
        CHECK((right.at(x, 48).r == 255) != in_the_left);
    }
    CHECK(left.at(4, 48).b > left.at(4, 2).b + 15);
    int brightest = 0;
    for (int x = 0; x < eye_pixels; ++x) brightest = std::max<int>(brightest, left.at(x, 90).g);
    CHECK(brightest > left.at(48, 90).g + 4);
}
