// The frame loop.

#include <random>
#include <thread>

#include "app/commands.hpp"
#include "app/frame_clock.hpp"
#include "app/frames.hpp"
#include "app/loading.hpp"
#include "app/progress.hpp"
#include "app/recorder.hpp"
#include "app/reports.hpp"
#include "app/run.hpp"
#include "core/error.hpp"
#include "platform/buttons.hpp"
#include "platform/input.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"
#include "render/resolution.hpp"
#include "ui/font.hpp"
#include "view/preferences.hpp"

namespace swathe::app {
namespace {

class Sitting {
public:
    explicit Sitting(const Play& options)
        : options_(options),
          recorder_(options.run),
          speakers_(audio::Output::speakers),
          workers_(options.run.threads),
          window_(platform::Window::Kind::on_screen, options.size),
          frames_{.quality = options.quality.value_or(render::suitable_quality()),
                  .overlay = ui::Overlay(options.overlay)},
          renderer_(frames_.quality, ui::hud_font().atlas()),
          plan_(plan_for(options.run)),
          input_(preferences_) {
        if (!speakers_.audible())
            std::fputs("swathe: there is no sound device, so the game is silent\n", stderr);
        start_run();
        run_->warn_of_changes();
    }

    void play() {
        draw();  // slow the first time, so it is not counted against the game's clock
        window_.show_frame();
        auto last = std::chrono::steady_clock::now();
        while (obey(input_.poll(person_is_playing(), tick_seconds)) && !out_of_time()) {
            const auto now = std::chrono::steady_clock::now();
            const double seconds = std::chrono::duration<double>(now - std::exchange(last, now)).count();
            frames_.times.time([&] {
                for (int due = paused_ ? 0 : clock_.advance(seconds); due > 0 && !out_of_time(); --due)
                    tick();
                speakers_.advance(static_cast<float>(seconds));
                run_->times().time(Lap::drawing, [this] { draw(); });
                window_.show_frame();
            });
            if (!paused_) resolution_.observe(seconds, window_.size().y);
            // Neither a pause nor a hidden window, which may not wait for the display, should keep a core
            // busy.
            std::this_thread::sleep_until(now + std::chrono::milliseconds(paused_ ? 33 : 2));
            frames_.graph(
                *run_,
                std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - now).count());
        }
        frames_.last = renderer_.tally();
        recorder_.finish(*run_);
        print_summary(*run_, &frames_);
    }

private:
    [[nodiscard]] bool going() const { return !run_->over(); }
    [[nodiscard]] bool person_is_playing() const { return !paused_ && going() && !plan_.has_a_pilot(); }
    [[nodiscard]] bool out_of_time() const { return plan_.ticks && ticks_ >= *plan_.ticks; }

    [[nodiscard]] Plan plan_for(const RunOptions& options) {
        return {options,
                [this](const LevelChoice& level) { return load_in_window(level, workers_, window_); }};
    }

    // A person gets a new arena every time, unless they named a seed.
    void start_run() {
        if (!plan_.seeded && !plan_.has_a_pilot()) plan_.setup.seed = std::random_device()();
        run_.emplace(plan_, workers_);
        input_.start_run();
        speakers_.reset();
    }

    // If they cannot be used, the run goes on.
    void open(std::span<const std::string> files) {
        window_.capture_mouse(false);
        speakers_.set_backdrop(audio::Backdrop::paused);
        try {
            RunOptions dropped = options_.run;
            dropped.level = after_dropping(files, plan_.level);
            dropped.start.reset();  // it was a place in the other level
            plan_ = plan_for(dropped);
        } catch (const InputError& error) {
            std::fprintf(stderr, "swathe: %s\n", error.what());
            return;
        } catch (const Progress::Cancelled&) {
            return;  // the next poll closes the window
        }

        start_run();
        paused_ = !window_.has_focus() && !plan_.has_a_pilot();
    }

    // Returns false when it is time to leave.
    bool obey(const platform::Requests& requests) {
        const bool on_a_menu = paused_ || !going();
        const auto has = [&](view::MenuKey key) { return std::ranges::count(requests.menu.keys, key) > 0; };
        if (requests.close || (has(view::MenuKey::previous_tab) && on_a_menu)) return false;
        if (!requests.dropped.empty()) open(requests.dropped);
        if (requests.toggle_full_screen) {
            using enum view::Display::Window;
            preferences_.display.window = preferences_.display.window == windowed ? full_screen : windowed;
            window_.apply(preferences_.display);
        }
        frames_.overlay.press(requests.overlay_keys);
        if (has(view::MenuKey::accept) && on_a_menu) {
            start_run();
            paused_ = false;
        }
        if (going()) {
            paused_ = has(view::MenuKey::back) || has(view::MenuKey::pause)
                          ? !paused_
                          : paused_ && !requests.menu.clicked;
            paused_ = paused_ || (requests.focus_lost && !plan_.has_a_pilot());
        }
        speakers_.set_backdrop(paused_ ? audio::Backdrop::paused : audio::Backdrop::none);
        window_.capture_mouse(person_is_playing());
        return true;
    }

    void tick() {
        ++ticks_;
        game::Command command = input_.take_command();
        // Husks wait while the blocks move, so in a real fight the key would be a cheat.
        if (!plan_.setup.horde) command.held.set(game::Control::reshape, false);
        run_->tick(command);
        input_.follow(run_->game());
        run_->sound_through(speakers_);
        recorder_.record(*run_);
    }

    void draw() {
        const float lag = run_->game().ticks() > 0 ? clock_.lag() : 0.0f;
        const view::Lens lens =
            run_->lens(lag, plan_.has_a_pilot() ? std::nullopt : std::optional(input_.look()));
        input_.set_zoom(lens.zoom);
        if (const auto angle = input_.blade_angle()) run_->hud().set_cut_angle(*angle);
        const render::Canvas canvas{.size = window_.size()};
        const view::View view = view::centred_view(lens.eye, lens.field_of_view, canvas.aspect());
        render::Scene scene = run_->scene(lag, lens);
        frames_.annotate(scene, lens.eye.position);
        frames_.last.draw_calls = renderer_.draw(scene, {&view, 1}, {&canvas, 1}, resolution_.lines());
        frames_.scale = std::min(static_cast<double>(resolution_.lines()) / canvas.size.y, 1.0);
        // With no GPU the drawing is this processor's work, and would otherwise pass for waiting on the
        // display.
        if (in_software_) render::wait_for_gpu();
    }

    const Play& options_;

    Recorder recorder_;
    audio::Soundscape speakers_;
    crowd::Workers workers_;
    platform::Window window_;
    Frames frames_;
    render::Renderer renderer_;
    view::Preferences preferences_{.bindings = platform::default_bindings()};
    Plan plan_;
    platform::Input input_;
    std::optional<Run> run_;
    FrameClock clock_;
    std::int64_t ticks_ = 0;  // of all runs
    bool paused_ = false;
    bool in_software_ = render::is_software_renderer();
    render::Resolution resolution_{in_software_ ? render::Resolution::in_software
                                                : render::Resolution::with_a_gpu};
};

}  // namespace

void perform(const Play& options) {
    try {
        Sitting(options).play();
    } catch (const Progress::Cancelled&) {
        std::fputs("swathe: the window was closed before the level had loaded\n", stderr);
    }
}

}  // namespace swathe::app
