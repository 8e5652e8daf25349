#include <doctest/doctest.h>

#include "render/gpu.hpp"
#include "render/light_maps.hpp"
#include "render/passes/backdrop_pass.hpp"
#include "render/passes/scenery_pass.hpp"
#include "render/passes/street_light_pass.hpp"

using namespace swathe;
using forge::Finish;

namespace {

constexpr float town_reach = 300.0f;  // m

void add_panel(mesh::Mesh& mesh, Finish finish, glm::vec3 corner, glm::vec3 across, glm::vec3 upward) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 share : {glm::vec2(0.0f), {1.0f, 0.0f}, {1.0f, 1.0f}, {0.0f, 1.0f}}) {
        mesh.vertices.push_back({.position = corner + across * share.x + upward * share.y,
                                 .normal = glm::normalize(glm::cross(across, upward)),
                                 .uv = share,
                                 .colour = glm::vec3(0.3f),
                                 .material = static_cast<std::uint16_t>(finish)});
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

// Blocks 20 m wide and high, with streets 10 m wide along every multiple of 30 m.
mesh::Scenery make_grid_town() {
    static const forge::TownLooks looks = forge::town_looks();
    mesh::Scenery town{.materials = looks.materials, .textures = looks.textures};
    constexpr glm::vec3 east{20.0f, 0.0f, 0.0f}, north{0.0f, 0.0f, -20.0f}, high{0.0f, 20.0f, 0.0f};
    for (int block = 0; block < 400; ++block) {
        const glm::vec3 crossing = glm::vec3(block % 20 - 10, 0, block / 20 - 9) * 30.0f;
        add_panel(town.mesh, Finish::paving, crossing, 1.5f * east, 1.5f * north);
        glm::vec3 corner = crossing + 0.25f * (east + north);
        add_panel(town.mesh, Finish::slates, corner + high, east, north);
        for (const glm::vec3 side : {east, north, -east, -north}) {
            add_panel(town.mesh, Finish::brick_front, corner, side, high);
            corner += side;
        }
    }
    return town;
}

// The passes that draw a town, with no sky behind them.
struct TownStudio {
    static constexpr glm::ivec2 size{192, 108};
    static constexpr Bounds play{{-town_reach, 0.0f, -town_reach}, {town_reach, 20.0f, town_reach}};

    test::Gpu gpu;
    render::Device device{render::preset_for(view::Quality::low)};
    mesh::Scenery town = make_grid_town();
    render::LevelMesh mesh = with_outskirts();
    render::SceneryPass scenery{device.preset, town, mesh, play};
    render::StreetLightPass lamps{device.preset, mesh, std::array{5.0f * up}, play};
    render::LightMaps maps{device.preset};
    render::gl::Target target = render::gl::make_target(size, GL_RGBA8, GL_DEPTH_COMPONENT32F);

    TownStudio() { maps.suit_town(device.preset, play); }

    [[nodiscard]] render::LevelMesh with_outskirts() const {
        render::LevelMesh made(town);
        render::add_outskirts(made);
        return made;
    }
    render::Chunks::Viewer begin(glm::vec3 eye, float yaw, float pitch) {
        const view::View view = view::centred_view({eye, look_rotation(yaw, pitch)}, 75.0f, 16.0f / 9.0f);
        render::FrameUniforms frame = test::frame_for(view);
        device.begin_frame();
        maps.place(device.preset, render::Sight({&view, 1}, size.y), size.y, play, frame);
        lamps.place(frame);
        frame.bind(device.stream);
        render::gl::begin_solids();
        for (const render::gl::Target* each : {&maps.terrain_shadow, &maps.far_shadow, &target}) {
            each->bind();
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        }
        maps.bind_textures();
        lamps.bind_textures();
        return {frame.view_projection, eye, 1e4f, true};
    }
    Image finish() {
        device.stream.end_frame();
        return target.read();
    }
    Image draw(glm::vec3 eye, float yaw, float pitch) {
        scenery.draw(device, begin(eye, yaw, pitch));
        return finish();
    }
};

void check_culling(TownStudio& studio) {
    glm::mat4 all_round(0.0f);
    all_round[3].w = 1.0f;
    for (const float yaw : {0.0f, 25.0f, 135.0f, 260.0f}) {
        const glm::vec3 eye{2.0f, 1.7f, 3.0f};
        studio.begin(eye, yaw, 5.0f);
        studio.scenery.draw(studio.device, {all_round, eye, 1e4f, false});
        const Image whole = studio.finish();
        CHECK(studio.device.tally.triangles == std::ssize(studio.mesh.indices) / 3);
        const Image culled = studio.draw(eye, yaw, 5.0f);
        CHECK(studio.device.tally.triangles < std::ssize(studio.mesh.indices) / 3 / 5);
        int differing = 0;
        for (std::size_t i = 0; i < whole.pixels.size(); ++i)
            differing += whole.pixels[i] != culled.pixels[i] ? 1 : 0;
        CHECK(differing <= 4);  // where two faces meet, either may win
    }
}

void check_lamp(TownStudio& studio) {
    const auto ground_at = [&](float x) {
        return glm::ivec3(studio.draw({x, 3.0f, 0.0f}, 0.0f, -89.0f).at(96, 53));
    };
    const glm::ivec3 added = ground_at(0.0f) - ground_at(60.0f);
    CHECK(added.r > 40);
    CHECK(added.r > 2 * added.b);
    CHECK(ground_at(8.0f).r < ground_at(0.0f).r - 15);
}

void check_horizon(TownStudio& studio) {
    for (const float yaw : {0.0f, 100.0f, 200.0f, 300.0f}) {
        const Image image = studio.draw({0.0f, 200.0f, 0.0f}, yaw, 0.0f);
        const auto below = std::span(image.pixels).last(std::size_t{192} * 53);
        CHECK(std::ranges::count(below, glm::u8vec4(0)) == 0);
    }
}

void check_fence(TownStudio& studio) {
    render::BackdropPass backdrop(studio.device.preset);
    const std::array fence{Triangle{{-50.0f, -50.0f, 0.0f}, {50.0f, -50.0f, 0.0f}, {0.0f, 50.0f, 0.0f}}};
    const auto cyan_from = [&](float distance) {
        const glm::vec3 eye{0.0f, 2.0f, distance};
        studio.begin(eye, 0.0f, 0.0f);
        render::gl::begin_light_and_smoke();
        backdrop.draw_fence(studio.device, fence, eye);
        return std::ranges::count_if(studio.finish().pixels,
                                     [](glm::u8vec4 pixel) { return pixel.b > pixel.r + 20; });
    };
    CHECK(cyan_from(2.0f) > 500);
    CHECK(cyan_from(10.0f) == 0);
}

}  // namespace

TEST_CASE(
    "a town is culled with no change to its picture, is lit by its lamps, reaches the horizon and shows its "
    "fence") {
    TownStudio studio;  // one for all, since its shaders take most of the time
    check_culling(studio);
    check_lamp(studio);
    check_horizon(studio);
    check_fence(studio);
}

TEST_CASE("far away a town's small fittings are left out, but never its ground or a level file's own faces") {
    const auto triangles_seen = [](Finish finish, float distance, bool renamed) {
        mesh::Scenery scenery{.materials = std::vector<mesh::Material>(forge::finish_count)};
        scenery.materials[static_cast<std::size_t>(finish)] = {.name = renamed ? "mine"
                                                                       : finish == Finish::iron
                                                                           ? "town_iron"
                                                                           : "town_paving",
                                                               .colour_texture = 0,
                                                               .normal_texture = 0};
        add_panel(scenery.mesh, finish, glm::vec3(0.0f), {0.4f, 0.0f, 0.0f}, 0.4f * up);
        render::LevelMesh mesh(scenery);
        render::Chunks chunks(mesh, mesh.bounds);
        const view::View view{.eye{.position{0.0f, 0.0f, distance}}};
        std::uint32_t indices = 0;
        chunks.find_seen({render::view_projection(view), view.eye.position, 500.0f, false},
                         [&](const render::Chunks::Run& run) { indices += run.index_count; });
        return indices / 3;
    };
    CHECK(triangles_seen(Finish::iron, 20.0f, false) == 2);
    CHECK(triangles_seen(Finish::iron, 500.0f, false) == 0);
    CHECK(triangles_seen(Finish::iron, 500.0f, true) == 2);
    CHECK(triangles_seen(Finish::paving, 500.0f, false) == 2);
}
