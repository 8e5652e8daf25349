#include <doctest/doctest.h>

#include "app/studio.hpp"
#include "render/gl.hpp"
#include "ui/painter.hpp"

using namespace swathe;

namespace {

// A driver hands out small names, so counting those finds them all.
int count_gl_objects() {
    int count = 0;
    for (GLuint name = 1; name < 3000; ++name) {
        count += glIsBuffer(name) + glIsTexture(name) + glIsFramebuffer(name) + glIsVertexArray(name) +
                 glIsProgram(name);
    }
    return count;
}

// The mean of each pixel's green, and of its step from the one before.
glm::vec2 brightness_and_detail(const Image& image) {
    glm::ivec2 sum{0};
    for (std::size_t i = 1; i < image.pixels.size(); ++i)
        sum += glm::ivec2(image.pixels[i].g, std::abs(image.pixels[i].g - image.pixels[i - 1].g));
    return glm::vec2(sum) / static_cast<float>(image.pixels.size());
}

}  // namespace

TEST_CASE("a run looks the same whatever the renderer drew before it, and leaves nothing behind") {
    test::Studio studio(view::Quality::low);
    const Transform camera{{0, 4, 5}, look_rotation(0.0f, -35.0f)};
    const auto fight = [&](int horde, std::string_view lines) {
        studio.start({0, 0, 0}, horde);
        studio.play(lines);
        return studio.draw(studio.whole_scene(), camera).pixels;
    };
    const std::string_view lines = "2 fire pitch=-30\n1 blade pitch=0";
    const auto fresh = fight(60, lines);
    const int objects = count_gl_objects();

    // As many ticks in, with as many holes and cuts, but in other places.
    CHECK(fight(200, "2 fire yaw=20 pitch=-40\n1 blade pitch=-10") != fresh);
    CHECK(fight(60, lines) == fresh);
    studio.start({0, 0, 0}, 0, "course");
    CHECK(studio.draw(studio.whole_scene(), camera).pixels != fresh);
    CHECK(fight(60, lines) == fresh);

    studio.change_preset(view::Quality::low);
    CHECK(studio.draw(studio.whole_scene(), camera).pixels == fresh);
    CHECK(count_gl_objects() == objects);
}

TEST_CASE("the veil blurs and dims the world and hides the HUD, but leaves the menus sharp") {
    test::Studio studio(view::Quality::low);
    studio.start({0, 0, 0});
    render::Scene scene = studio.scene();
    const Transform camera{{0, 6, 12}, look_rotation(0.0f, -20.0f)};
    const glm::vec2 clear = brightness_and_detail(studio.draw(scene, camera));
    scene.veil = 1.0f;
    const Image veiled = studio.draw(scene, camera);
    CHECK(brightness_and_detail(veiled).x < 0.7f * clear.x);
    CHECK(brightness_and_detail(veiled).y < 0.3f * clear.y);

    view::DrawList list;
    ui::Painter{list, {}, {}, {}}.box({-100, -100}, {200, 200}, glm::vec4(1.0f));
    scene.overlay = &list;
    CHECK(studio.draw(scene, camera).pixels == veiled.pixels);
    scene.menus = &list;
    CHECK(studio.draw(scene, camera).at(test::Studio::size.x / 2, test::Studio::size.y / 2).g == 255);
}

TEST_CASE("the floor mirrors what is on the wall beyond it") {
    test::Studio studio(view::Quality::medium);
    studio.start({0, 0, 0});
    render::Scene scene = studio.scene();
    const Transform camera{{0, 1, 0}, look_rotation(0.0f)};
    const glm::vec3 wall =
        scene.game.level().world().cast({{0.1f, 1.5f, 0}, camera.forward(), 99.0f}).value().point;
    const Image bare = studio.draw(scene, camera);
    const view::Wire red{
        wall + glm::vec3(-2, 0, 0.1f), 40.0f, wall + glm::vec3(2, 0, 0.1f), 0.0f, {0.6f, 0, 0, 1}};
    scene.wires = {&red, 1};
    const Image lit = studio.draw(scene, camera);
    // It is too dim to bloom, and its image is as far below the floor as it is above.
    const glm::ivec2 middle = test::Studio::size / 2;
    const float focal = static_cast<float>(middle.y) / std::tan(radians(30.0f));
    const int row = middle.y + static_cast<int>(focal * 2.5f / -wall.z);
    CHECK(lit.at(middle.x, row).r > bare.at(middle.x, row).r + 15);
    CHECK(lit.at(middle.x, row + 25) == bare.at(middle.x, row + 25));
}
