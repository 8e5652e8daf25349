// The commands that run the game with no window.

#include "app/caveats.hpp"
#include "app/commands.hpp"
#include "app/easel.hpp"
#include "app/frames.hpp"
#include "app/levels.hpp"
#include "app/recorder.hpp"
#include "app/reports.hpp"
#include "app/run.hpp"
#include "app/values.hpp"
#include "app/warnings.hpp"
#include "core/time.hpp"
#include "formats/png_writer.hpp"
#include "formats/webp_writer.hpp"
#include "platform/files/settings_file.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"
#include "ui/font.hpp"
#include "ui/screens.hpp"

namespace swathe::app {
namespace {

constexpr int ticks_per_animation_frame = 3;
constexpr float animation_bits_per_pixel = 0.65f;

bool is_over(const Run& run, std::int64_t last_tick) {
    return run.game().ticks() >= last_tick || run.over();
}

// To draw the last few ticks we must know which they are. The run is the same every time, so a rehearsal
// tells.
std::int64_t find_last_tick(const Plan& plan, crowd::Workers& workers) {
    if (plan.replay || (!plan.player_can_die() && !plan.setup.stage)) return plan.unattended_ticks();
    Run rehearsal(plan, workers);
    while (!is_over(rehearsal, plan.unattended_ticks())) rehearsal.tick();
    return rehearsal.game().ticks();
}

view::Preferences preferences_for(const Shot& options) {
    if (options.settings.empty()) return {};
    platform::Messages messages;
    view::Preferences preferences = platform::read_settings(options.settings, messages);
    for (const std::string& message : messages) tell(message);
    return preferences;
}

void draw(render::Renderer& renderer, const Easel& easel, Run& run, Frames& frames,
          const std::optional<Transform>& camera) {
    const view::Lens lens = run.lens();
    render::Scene scene = run.scene(0.0f, lens);
    view::DrawList credit_alone;
    if (camera) {
        ui::paint_credit(credit_alone, run.hud().credit());
        if (!lens.wearer)
            scene.hands.reset();  // tracked ones are in the world, and can be seen from anywhere
        scene.overlay = &credit_alone;
        scene.pain = 0.0f;
        scene.visor = {};
    }
    const float field_of_view = camera ? scene.comfort.field_of_view : lens.field_of_view;
    const Transform eye = camera.value_or(lens.eye);
    frames.annotate(scene, eye.position);
    frames.last.draw_calls = renderer.draw(scene, easel.views(eye, field_of_view), easel.canvases());
    render::wait_for_gpu();
}

}  // namespace

void perform(const Sim& options) {
    remove_unfinished_files_when_interrupted();
    Recorder recorder(options.run);
    crowd::Workers workers(options.run.threads);
    const Plan plan(options.run, [&](const LevelChoice& level) { return load_stage(level, workers); });
    Run run(plan, workers);
    warn_of_changes(run);
    while (!is_over(run, plan.unattended_ticks())) {
        if (run.game().ticks() == std::llround(options.warm_up * ticks_per_second)) run.times() = {};
        run.tick();
        recorder.record(run);
    }
    recorder.finish(run);
    std::fputs(summary_of(run).c_str(), stdout);
}

void perform(const Shot& options) {
    remove_unfinished_files_when_interrupted();
    check_files_differ(options.run, options.output);
    const view::Preferences preferences = preferences_for(options);
    OutputFile output(options.output);
    Recorder recorder(options.run);
    crowd::Workers workers(options.run.threads);
    const Plan plan(options.run, [&](const LevelChoice& level) { return load_stage(level, workers); });
    Run run(plan, workers);
    run.set_comfort(preferences.comfort);
    warn_of_changes(run);

    const platform::Window context(platform::Window::Kind::off_screen, {16, 16});
    Frames frames{.quality = options.quality.value_or(quality_for(preferences.display.preset)),
                  .overlay = ui::Overlay(options.overlay)};
    render::Renderer renderer(frames.quality, ui::hud_font().atlas());
    const Easel easel(options.size, options.run.vr && !options.camera);
    std::optional<formats::WebpAnimation> animation;
    if (names_an_animation(options.output))
        animation.emplace(1000 * ticks_per_animation_frame / ticks_per_second, animation_bits_per_pixel);
    bool warmed_up = false;
    const auto draw_once = [&] { draw(renderer, easel, run, frames, options.camera); };
    const auto draw_and_time = [&] {
        // A driver compiles each shader when it is first used, which is no part of a frame's cost.
        if (!std::exchange(warmed_up, true)) draw_once();
        frames.times.time([&] { run.times().time(Lap::drawing, draw_once); });
        frames.graph(run);
        if (animation) animation->add(easel.read());
    };

    const std::int64_t last_tick =
        options.frames > 1 ? find_last_tick(plan, workers) : plan.unattended_ticks();
    while (!is_over(run, last_tick)) {
        static_cast<void>(run.times().end_frame());  // a tick that was not drawn is part of no frame
        run.tick();
        recorder.record(run);
        const std::int64_t left = last_tick - run.game().ticks();
        const bool shown = left < options.frames && (!animation || left % ticks_per_animation_frame == 0);
        if (shown && !is_over(run, last_tick)) draw_and_time();
    }
    draw_and_time();
    if (options.overlay.any()) draw_once();  // with that last frame in its graph
    frames.last = renderer.tally();
    output.write(animation ? animation->encode() : formats::encode_png(easel.read()));
    recorder.finish(run);
    output.commit();
    std::fputs(summary_of(run, &frames).c_str(), stdout);
}

}  // namespace swathe::app
