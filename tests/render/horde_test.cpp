#include <doctest/doctest.h>

#include <map>
#include <set>

#include "game/game.hpp"
#include "render/gpu.hpp"
#include "render/horde/heat.hpp"
#include "render/light_maps.hpp"
#include "render/passes/horde_pass.hpp"

using namespace swathe;
using game::EnemyKind;
using render::DrawCommand;
using render::Figure;

namespace {

// A run, and a GPU to show its horde on.
struct Parade {
    static constexpr int lines = 360;

    test::Gpu gpu;
    crowd::Workers workers{1};
    game::Game game;
    debris::Debris debris{game.horde().roster(), 1, workers};
    view::Effects effects;
    render::Device device{render::preset_for(view::Quality::low)};
    render::Coat coat{device.preset, game.horde().species().body.model};
    float time = 0.0f;

    Parade(int horde, std::vector<EnemyKind> kinds, int ticks)
        : game({.horde = horde, .invulnerable = true, .kinds = std::move(kinds)}, workers) {
        play(ticks);
    }
    void play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) game.tick({});
    }
    // A second on from the last unless told, so that nothing is still easing.
    render::Scene begin_frame(const view::View& view, float lag = 0.0f, float seconds = 1.0f) {
        device.begin_frame();
        test::frame_for(view).bind(device.stream);
        return {.game = game, .debris = debris, .effects = effects, .lag = lag, .time = time += seconds};
    }
};

struct CulledParade : Parade {
    using Parade::Parade;

    render::Troupe troupe{game.horde().roster(), coat};
    render::HordeCuller culler;

    [[nodiscard]] static std::vector<DrawCommand> read(const render::Slice& commands) {
        return render::gl::read_back<DrawCommand>(commands.buffer, commands.count, commands.offset);
    }
    std::vector<Figure> cull(const std::vector<view::View>& views, float lag = 0.0f) {
        culler.run(device, begin_frame(views.front(), lag), render::Sight(views, lines), troupe);
        device.stream.end_frame();
        return render::gl::read_back<Figure>(culler.figures().buffer,
                                             read(culler.embers()).front().instances);
    }
    [[nodiscard]] GLuint mesh_triangles() const {
        GLuint triangles = 0;
        for (std::size_t lod = 0; lod < render::Troupe::mesh_lods; ++lod) {
            for (const DrawCommand& command : read(culler.meshes(lod)))
                triangles += command.indices / 3 * command.instances;
        }
        return triangles;
    }
};

view::View looking(glm::vec3 from, float yaw, float pitch) {
    return view::centred_view({from, look_rotation(yaw, pitch)}, 75.0f, 16.0f / 9.0f);
}

bool is_drawn_by(std::span<const DrawCommand> commands, std::size_t figure) {
    return std::ranges::any_of(commands, [figure](const DrawCommand& command) {
        return figure >= command.first_instance && figure < command.first_instance + command.instances;
    });
}

bool shows_stance(const Figure& figure, const game::Stance& stance, const game::Species& species,
                  float first_frame) {
    const render::ModelInstance& model = figure.model;
    const glm::quat turn(model.rotation.w, model.rotation.x, model.rotation.y, model.rotation.z);
    // At the very end of a loop one may have wrapped and the other not, so it is their poses that are
    // compared.
    game::Stance drawn = stance;
    drawn.frame = model.frames.x - first_frame;
    drawn.left_frame = model.frames.y - first_frame;
    drawn.fade = model.frames.z;
    const mesh::BoneCapsule& foot = species.body.capsules.back();
    return glm::distance(model.position, stance.position) < 1e-3f &&
           glm::distance(turn * glm::vec3(0, 0, 1), stance.heading) < 0.02f &&
           glm::distance(figure.ember.position, species.ember(drawn)) < 0.02f &&
           (std::abs(drawn.frame - stance.frame) < 0.01f
                ? drawn.fade == stance.fade
                : glm::distance(species.capsule(foot, drawn).b, species.capsule(foot, stance).b) < 1e-3f);
}

}  // namespace

TEST_CASE("the GPU poses every enemy as the hit tests do, between ticks too, and none keep step") {
    CulledParade parade(300, {EnemyKind::husk, EnemyKind::leaper, EnemyKind::brute}, 0);
    const game::Horde& horde = parade.game.horde();
    std::set<mesh::Motion> motions;
    std::set<float> layers;
    for (int moment = 0; moment < 12; ++moment) {
        parade.play(37);
        for (const float lag : {0.9f, 0.4f, 0.0f}) {
            const std::vector<Figure> figures = parade.cull({looking({0, 150, 0}, 0, -90)}, lag);
            REQUIRE(figures.size() == horde.size());
            int wrong = 0;
            for (std::size_t row = 0; row < horde.crowd().agents().count; ++row) {
                if (horde.crowd().agents().id[row] == crowd::no_agent) continue;
                const game::Stance stance = horde.stance(row, lag);
                const auto slot =
                    std::ranges::find(horde.roster().kinds(), stance.kind) - horde.roster().kinds().begin();
                const auto shows = [&](const Figure& figure) {
                    return figure.model.scale == stance.scale &&
                           shows_stance(figure, stance, horde.species(stance.kind),
                                        parade.troupe.kinds()[slot].first_frame);
                };
                wrong += std::ranges::any_of(figures, shows) ? 0 : 1;
                motions.insert(horde[horde.crowd().agents().id[row]].motion);
            }
            CHECK(wrong == 0);
            if (moment > 0) continue;
            for (const Figure& figure : figures) layers.insert(figure.layer);
        }
    }
    CHECK(motions.size() >= 4);
    CHECK(layers.size() >= 3 * 8);  // every phase of every kind's run
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE(
    "LODs follow size and keep to a budget, only the nearest two cast shadows, and two views share one "
    "list") {
    CulledParade parade(1500, {EnemyKind::husk}, 300);
    render::Preset& preset = parade.device.preset;
    preset.body_shadow_size = 512;
    preset.horde_triangles = 10'000'000;
    const view::View ahead = looking(parade.game.player().eye().position, 0, -10);
    const std::vector<Figure> figures = parade.cull({ahead});
    const std::vector<DrawCommand> shadows = CulledParade::read(parade.culler.shadows());
    std::vector<std::vector<DrawCommand>> lods;
    lods.reserve(5);
    for (std::size_t lod = 0; lod < 5; ++lod) lods.push_back(CulledParade::read(parade.culler.meshes(lod)));
    const render::Sight sight({&ahead, 1}, Parade::lines);
    std::map<float, int> at_level;
    int wrong = 0;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const render::ModelInstance& model = figures[i].model;
        const game::Species& husk = parade.game.horde().species();
        const glm::vec3 middle = model.position + husk.middle() * model.scale;
        const float pixels = sight.pixels(middle, husk.body.height * model.scale);
        ++at_level[model.level];
        if (sight.sees(middle, 0.0f) && model.level < 5.0f)
            wrong += is_drawn_by(lods[static_cast<std::size_t>(model.level)], i) ? 0 : 1;
        if (model.level <= 1.0f) wrong += is_drawn_by(shadows, i) ? 0 : 1;
        if (pixels < 0.85f * preset.lod_pixels[1])
            wrong += is_drawn_by(shadows, i) || model.level < 2.0f ? 1 : 0;
    }
    CHECK(wrong == 0);
    CHECK(at_level.size() == 5);

    const GLuint unbounded = parade.mesh_triangles();
    preset.horde_triangles = unbounded * 2 / 3;
    CHECK(parade.cull({ahead}).size() == figures.size());
    CHECK(parade.mesh_triangles() < 1.1 * preset.horde_triangles);
    CHECK(parade.mesh_triangles() > 0.8 * preset.horde_triangles);

    preset.body_shadow_size = 0;
    const view::View north = looking({0, 3, -10}, 0, 0);
    const view::View south = looking({0, 3, 10}, 180, 0);
    const std::size_t both = parade.cull({north}).size() + parade.cull({south}).size();
    CHECK(both > 100);
    CHECK(parade.cull({north, south}).size() == both);
    CHECK(parade.cull({looking({0, 60, 0}, 0, 80)}).empty());
}

TEST_CASE("a horde looks much the same in the next LOD, and dissolves into it over several frames") {
    constexpr glm::ivec2 size{320, 180};
    Parade parade(200, {EnemyKind::husk}, 420);
    render::HordePass pass(parade.device, parade.game.horde().roster(), parade.coat);
    const render::gl::Target target = render::gl::make_target(size, GL_RGBA8, GL_DEPTH_COMPONENT32F);
    const render::LightMaps maps(parade.device.preset);
    maps.bind_textures();
    // From so far through so long a lens, all are the same size, so all change at once: the worst that can
    // happen.
    const glm::vec3 middle = parade.game.player().position();
    const view::View view = view::centred_view(
        {middle - look_direction(30, -28) * 60.0f, look_rotation(30, -28)}, 8.0f, 16.0f / 9.0f);
    const render::Sight sight({&view, 1}, size.y);
    const float pixels = sight.pixels(middle, parade.game.horde().species().body.height);
    // With the edge after that LOD at that share of their size, and the others out of the way.
    const auto draw = [&](std::size_t lod, float share, float seconds) {
        std::array<float, 5> edges{};
        for (std::size_t i = 0; i < edges.size(); ++i)
            edges[i] = i == lod ? share * pixels : i < lod ? 1000.0f : 2.0f;
        render::Preset& preset = parade.device.preset;
        preset.lod_pixels = {edges[0], edges[1], edges[2], edges[4]};
        preset.impostor_pixels = edges[3];
        preset.horde_triangles = 10'000'000;
        pass.prepare(parade.device, parade.begin_frame(view, 0.0f, seconds), sight);
        render::gl::begin_solids();
        target.bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        pass.draw_bodies(parade.device);
        parade.device.stream.end_frame();
        return target.read().pixels;
    };
    const auto difference = [](std::span<const glm::u8vec4> a, std::span<const glm::u8vec4> b) {
        double sum = 0.0;
        for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i].g - b[i].g);
        return sum;
    };
    const std::vector<glm::u8vec4> black(std::size_t{size.x} * size.y, glm::u8vec4(0));
    for (std::size_t lod = 1; lod < 4; ++lod) {
        CAPTURE(lod);
        const auto before = draw(lod, 0.6f, 1.0f);
        const auto after = draw(lod, 1.6f, 1.0f);
        REQUIRE(difference(before, black) > 1e5);
        CHECK(difference(after, black) == doctest::Approx(difference(before, black)).epsilon(0.12));
        const auto last = draw(lod, 0.96f, 1.0f);
        const auto next = draw(lod, 0.98f, 1.0f / 60.0f);
        CHECK(difference(last, next) > 0.0);
        CHECK(difference(last, next) < 0.15 * difference(before, after));
    }
}

TEST_CASE("a wind-up glows hotter all through its kind's own time, and a bomber flashes faster and faster") {
    const game::Tuning& tuning = game::default_tuning();
    const auto heat = [&](EnemyKind kind, float share) {
        const game::Enemy enemy{.kind = kind, .state = game::EnemyState::wind_up};
        return render::heat_of(enemy, share * tuning.of(kind).wind_up_seconds, tuning).body;
    };
    for (const EnemyKind kind : {EnemyKind::husk, EnemyKind::leaper, EnemyKind::caster, EnemyKind::brute}) {
        CHECK(heat(kind, 0.0f) == 0.0f);
        CHECK(heat(kind, 0.9f) < heat(kind, 1.0f));
        CHECK(heat(kind, 1.0f) == doctest::Approx(heat(EnemyKind::husk, 1.0f)));
    }
    std::vector<int> dark;
    for (int step = 0; step < 200; ++step) {
        const auto at = [&](int offset) {
            return heat(EnemyKind::bomber, static_cast<float>(step + offset) / 200.0f);
        };
        if (step == 0 || (at(0) < at(-1) && at(0) <= at(1))) dark.push_back(step);
    }
    REQUIRE(dark.size() == 5);
    for (std::size_t i = 2; i < dark.size(); ++i) CHECK(dark[i] - dark[i - 1] < dark[i - 1] - dark[i - 2]);
}
