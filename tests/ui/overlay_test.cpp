#include "ui/overlay.hpp"

#include <doctest/doctest.h>

#include "game/game.hpp"
#include "support/mallocs.hpp"
#include "ui/painter.hpp"
#include "ui/words.hpp"

using namespace swathe;

namespace {

constexpr ui::Layers timers{0b0001}, navmesh{0b0010}, flow{0b0100}, capsules{0b1000};

// Sixty husks, a few seconds into closing on the player.
const game::Game& fight() {
    static crowd::Workers workers(1);
    static game::Game game({.horde = 60, .invulnerable = true}, workers);
    while (game.ticks() < 180) game.tick({});
    return game;
}

std::vector<view::Wire> wires_of(ui::Layers layers) {
    ui::Overlay overlay(layers);
    const std::span<const view::Wire> wires = overlay.wires(fight(), fight().player().eye().position, 0.0f);
    return {wires.begin(), wires.end()};
}

ui::FrameCost frame_of(float bot, float drawing, float period) {
    ui::FrameCost cost{.period = period};
    cost.stages.front() = bot;
    cost.stages.back() = drawing;
    return cost;
}

}  // namespace

TEST_CASE("the world's layers answer their keys only while the overlay is up, and are remembered") {
    ui::Overlay overlay;
    overlay.press(flow);
    overlay.press(timers);
    CHECK(overlay.shown() == timers);
    overlay.press(navmesh);
    overlay.press(timers);
    CHECK(overlay.shown().none());
    CHECK(overlay.panel(fight()).quads.empty());
    CHECK(overlay.wires(fight(), {}, 0.0f).empty());
    overlay.press(timers);
    CHECK(overlay.shown() == (timers | navmesh));
}

TEST_CASE("the panel gives the mean of each stage, the frame rate and the counts") {
    ui::Overlay overlay(timers);
    overlay.add_frame(frame_of(1.0f, 9.0f, 20.0f), {});
    overlay.add_frame(frame_of(2.0f, 12.0f, 30.0f), {.draw_calls = 43, .render_scale = 0.75f});
    const std::string words = test::words_on(overlay.panel(fight()));
    for (const char* text : {"40FPS", "12.0MS", "BOT1.50", "DRAWING10.50", "WAITING13.00", "ENEMIES60",
                             "DRAWCALLS43", "RENDERSCALE75%"})
        CHECK_MESSAGE(words.find(text) != std::string::npos, words);
}

TEST_CASE("a frame that just fills its budget just reaches the line, and older frames scroll left") {
    ui::FrameGraph graph;
    graph.add(frame_of(4.0f, 0.0f, 4.0f));
    graph.add(frame_of(6.0f, ui::FrameGraph::budget - 6.0f, 0.0f));
    view::DrawList list;
    graph.paint_columns(list, {}, {}, {120.0f, 100.0f});
    const view::Quad line = *std::ranges::find(list.quads, ui::colours::white, &view::Quad::colour);
    CHECK(list.quads[1].corner.y == doctest::Approx(line.corner.y + 0.5f * line.down.y));
    CHECK(list.quads[1].corner.x == 119.0f);
    CHECK(list.quads[2].corner.x == 118.0f);
}

TEST_CASE("the graph's scale makes room for slow frames, but not for one spike") {
    ui::FrameGraph graph;
    for (int frame = 0; frame < 200; ++frame) graph.add(frame_of(0.0f, frame == 150 ? 500.0f : 10.0f, 0.0f));
    CHECK(graph.scale() == 2.0f * ui::FrameGraph::budget);
    for (int frame = 0; frame < 30; ++frame) graph.add(frame_of(0.0f, 100.0f, 0.0f));
    CHECK(graph.scale() == 8.0f * ui::FrameGraph::budget);
}

TEST_CASE("the navmesh is drawn on the floor") {
    const std::vector<view::Wire> wires = wires_of(navmesh);
    const auto on_the_floor = [](const view::Wire& wire) {
        const glm::vec3 middle = 0.5f * (wire.from + wire.to);
        const auto hit = fight().level().world().cast({middle + up, -up, 3.0f});
        return hit && std::abs(hit->distance - 1.0f) < 0.35f;
    };
    REQUIRE(wires.size() > 100);
    CHECK(std::ranges::count_if(wires, on_the_floor) > std::ssize(wires) * 9 / 10);
}

TEST_CASE("the arrows round the player point at the player") {
    const std::vector<view::Wire> wires = wires_of(flow);
    int near = 0;
    for (std::size_t shaft = 0; shaft < wires.size(); shaft += 3) {
        const glm::vec3 way = fight().player().position() - wires[shaft].from;
        if (glm::length(way) < 2.0f || glm::length(way) > 4.0f) continue;
        ++near;
        CHECK(glm::dot(glm::normalize(wires[shaft].to - wires[shaft].from), glm::normalize(way)) > 0.9f);
    }
    CHECK(near > 20);
}

TEST_CASE("a capsule's outline lies on the shape that bullets meet") {
    const game::Horde& horde = fight().horde();
    std::vector<Capsule> shapes{fight().player().capsule()};
    for (std::size_t row = 0; row < horde.size(); ++row) {
        for (const mesh::BoneCapsule& bone : horde.species().body.capsules)
            shapes.push_back(horde.species().capsule(bone, horde.stance(row)));
    }
    const auto on_a_shape = [&shapes](const view::Wire& wire) {
        return std::ranges::any_of(shapes, [&wire](const Capsule& shape) {
            const float out = glm::distance(wire.to, closest_on_segment(wire.to, shape.a, shape.b));
            return out < shape.radius + 1e-3f;
        });
    };
    const std::vector<view::Wire> wires = wires_of(capsules);
    CHECK(wires.size() > 1000);
    CHECK(std::ranges::all_of(wires, on_a_shape));
}

TEST_CASE("a frame of the whole overlay allocates nothing") {
    const game::Game& game = fight();
    ui::Overlay overlay(ui::Layers().set());
    static_cast<void>(ui::hud_font());
    const std::size_t before = test::mallocs();
    for (int frame = 0; frame < 130; ++frame) {
        ui::FrameCost cost{.period = 40.0f};
        cost.stages.fill(2.0f);
        overlay.add_frame(cost, {});
    }
    const std::size_t drawn = overlay.panel(game).quads.size() + overlay.wires(game, up, 0.5f).size();
    CHECK(test::mallocs() == before);
    CHECK(drawn > 4000);
}
