#include <doctest/doctest.h>

#include "app/program.hpp"
#include "app/studio.hpp"
#include "ui/painter.hpp"

using namespace swathe;
using test::Program;

TEST_CASE("a wire is hidden by what is solid, and a warning fades when the eye turns to it") {
    test::Studio studio(view::Quality::low);
    studio.start({0, 0, 0});
    render::Scene scene = studio.scene();
    const Transform camera{{0, 3, 3}, look_rotation(0.0f, -45.0f)};
    const Image bare = studio.draw(scene, camera);
    const auto changes = [&] { return studio.draw(scene, camera).pixels != bare.pixels; };

    view::Wire wire{{-1, 0.1f, 0}, 8.0f, {1, 0.1f, 0}, 0.0f, glm::vec4(1.0f)};
    scene.wires = {&wire, 1};
    CHECK(changes());
    wire.from.y = wire.to.y = -0.5f;
    CHECK_FALSE(changes());

    view::DrawList list;
    scene.overlay = &list;
    ui::Painter{list, {}, {}, {-camera.forward(), 1.0f}}.box({0, -150}, {30, 30}, glm::vec4(1.0f));
    CHECK(changes());
    list.quads.front().bearing.direction = camera.forward();
    CHECK_FALSE(changes());
}

TEST_CASE_FIXTURE(Program, "shot draws the layers that --overlay names, and refuses one that there is not") {
    const auto summary = json(
        "shot --horde 0 --seconds 0.1 --size 320x180 --camera 0,20,12,0,-60 --overlay NavMesh,timers -o "
        "a.png");
    CHECK(summary.at("overlay") == nlohmann::json{"timers", "navmesh"});
    CHECK(summary.at("stage_ms").contains("drawing"));
    const auto is_green = [](glm::ivec4 pixel) { return pixel.g > pixel.r + 25 && pixel.g > pixel.b + 25; };
    CHECK(std::ranges::count_if(picture("a.png").pixels, is_green) > 200);

    const test::Outcome refused = run("shot --overlay timers,paths -o b.png");
    CHECK(refused.status == 2);
    CHECK(refused.says("navmesh, flow and capsules"));
}
