#pragma once

#include "app/levels.hpp"
#include "app/run.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"
#include "support/scratch.hpp"
#include "ui/font.hpp"

namespace swathe::test {

// A run and a renderer in the test's own process, so that one moment can be drawn with and without a part of
// its scene.
class Studio : public Scratch {
public:
    static constexpr glm::ivec2 size{256, 144};

    explicit Studio(view::Quality quality) { change_preset(quality); }

    void change_preset(view::Quality quality) { renderer_.emplace(quality, ui::hud_font().atlas()); }

    void start(glm::vec3 feet, int horde = 0, const std::string& level = "arena") {
        run_.reset();
        no_effects_ = {};
        const app::RunOptions options{.level{level}, .horde = horde, .start = feet, .invulnerable = true};
        plan_.emplace(options,
                      [this](const app::LevelChoice& choice) { return app::load_stage(choice, workers_); });
        run_.emplace(*plan_, workers_);
    }
    void set_comfort(const view::Comfort& comfort) { run_->set_comfort(comfort); }
    void play(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) run_->tick(script.at(i));
    }
    // With no weapon or HUD, and none of the particles and lights that would hide what is being tested.
    [[nodiscard]] render::Scene scene() {
        const render::Scene whole = run_->scene(0.0f, run_->lens());
        return {.game = whole.game,
                .debris = whole.debris,
                .effects = no_effects_,
                .time = whole.time,
                .decals = whole.decals,
                .beam = whole.beam,
                .blasts = whole.blasts};
    }
    [[nodiscard]] render::Scene whole_scene() { return run_->scene(0.0f, run_->lens()); }
    [[nodiscard]] Image draw(const render::Scene& scene, const Transform& camera) {
        const render::Canvas canvas = picture_.canvas();
        const view::View view = view::centred_view(camera, 60.0f, canvas.aspect());
        renderer_->draw(scene, {&view, 1}, {&canvas, 1});
        return picture_.read();
    }

private:
    platform::Window context_{platform::Window::Kind::off_screen, {16, 16}};
    std::optional<render::Renderer> renderer_;
    render::Picture picture_{size};
    crowd::Workers workers_{1};
    view::Effects no_effects_;
    std::optional<app::Plan> plan_;
    std::optional<app::Run> run_;
};

}  // namespace swathe::test
