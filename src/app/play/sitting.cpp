#include "app/play/sitting.hpp"

#include "app/commands.hpp"
#include "app/play/desk.hpp"
#include "app/play/loading.hpp"
#include "app/vr/rig.hpp"
#include "app/warnings.hpp"
#include "core/error.hpp"
#include "platform/files/settings_file.hpp"

namespace swathe::app {
namespace {

// A headset has headphones, whatever the sound device says that it is.
view::Volumes volumes_for(view::Volumes volumes, bool vr) {
    if (vr && volumes.listening == view::Listening::detect) volumes.listening = view::Listening::headphones;
    return volumes;
}

platform::Window::Kind window_for(const xr::Runtime* runtime) {
    return runtime != nullptr && !runtime->takes_egl() ? platform::Window::Kind::on_x11
                                                       : platform::Window::Kind::on_screen;
}

// Looking round is not yet playing. In VR, a step or a sweep of the arm is.
bool stirs(const game::Command& command, const game::Player& player) {
    constexpr float step = 0.35f, sweep = 0.7f;  // m
    if (command.move != glm::vec2(0.0f) || command.held.bits() != 0) return true;
    if (!command.tracking || !player.tracking()) return false;
    const game::Tracking &now = *command.tracking, &then = *player.tracking();
    return glm::distance(now.head.position, then.head.position) > step ||
           glm::distance(now.blade.pose.position, then.blade.pose.position) > sweep;
}

}  // namespace

Sitting::Sitting(const Play& options)
    : options_(options),
      runtime_(options.run.vr ? std::make_unique<xr::Runtime>() : nullptr),
      settings_(platform::find_folders().config / "settings.toml", options.settings, messages_),
      defaults_(platform::default_preferences()),
      library_(platform::find_folders(), messages_),
      recorder_(options.run),
      workers_(options.run.threads),
      monitor_(options, preferences_.display, window_for(runtime_.get())),
      speakers_(audio::Output::speakers, volumes_for(preferences_.sound, options.run.vr)),
      menus_(preferences_, defaults_, library_) {
    tell_messages();
    if (!speakers_.audible()) tell("there is no sound device, so the game is silent");
    if (options.title) {
        ticks_left_ = Plan(options.run).ticks;  // it also finds a bad tuning file now
        show_title();
        return;
    }
    try {
        begin(load(options.run));
        ticks_left_ = bout_->plan().ticks;
    } catch (const GaveUpLoading& how) {
        quitting_ = how.closed_the_window;
        show_title();
    }
}

std::unique_ptr<Seat> Sitting::make_seat() {
    if (runtime_) return std::make_unique<Rig>(*runtime_, monitor_, speakers_, preferences_);
    return std::make_unique<Desk>(monitor_, preferences_);
}

void Sitting::play() {
    Frames& frames = monitor_.frames();
    draw();  // so that there is a frame to report, however soon it all ends
    while (going_on()) {
        const double seconds = seat_->await_frame(phase_ == Phase::playing || phase_ == Phase::watching);
        // The first frame of a run is slow too, while the driver compiles its shaders.
        const bool steady = !std::exchange(interrupted_, false);
        frames.graph(shown(), steady ? static_cast<float>(1000.0 * seconds) : 0.0f);
        listen(static_cast<float>(steady ? seconds : 0.0));
        frames.times.time([&] {
            if (steady && !interrupted_) advance(seconds);
            draw();
        });
        if (steady && speed() > 0.0f && speed() <= 2.0f) monitor_.adapt_resolution(seconds);
    }
    conclude();
    if (!library_.save_what_failed())
        messages_.emplace_back("some scores or replays are lost, since they still cannot be saved");
    settings_.save();
    tell_messages();
    if (bout_) {
        recorder_.finish(bout_->run(), last_replay_);
        std::fputs(last_summary_.c_str(), stdout);
    }
    seat_->check_parting();
    if (lost_trace_) std::rethrow_exception(lost_trace_);
}

void Sitting::listen(float seconds) {
    const platform::Requests requests = seat_->poll(in_a_persons_hands(), seconds);
    const bool was_playing = phase_ == Phase::playing;
    if (const auto wish = menus_.update(requests.menu, seat_->prompts(), seconds, seat_->menu_pixels()))
        std::visit([this](const auto& which) { grant(which); }, *wish);
    for (const view::MenuSound sound : menus_.sounds()) speakers_.play(sound);

    if ((was_playing && requests.menu.asks_to_stop()) ||
        (in_a_persons_hands() && (requests.focus_lost || requests.pad_lost)))
        pause();
    if (!requests.dropped.empty()) open(requests.dropped);
    quitting_ |= requests.close;
    monitor_.frames().overlay.press(requests.overlay_keys);
    if (requests.toggle_full_screen) {
        using Window = view::Display::Window;
        Window& window = preferences_.display.window;
        window = window == Window::windowed ? Window::full_screen : Window::windowed;
    }
    if (settings_.watch(seconds, phase_ == Phase::playing)) apply_preferences();
    tell_messages();

    shown().set_prompts(seat_->prompts());
    speakers_.set_backdrop(phase_ == Phase::title      ? audio::Backdrop::title
                           : phase_ == Phase::choosing ? audio::Backdrop::offer
                           : phase_ == Phase::results  ? audio::Backdrop::results
                           : speed() == 0.0f           ? audio::Backdrop::paused
                                                       : audio::Backdrop::none);
    speakers_.advance(seconds);
}

void Sitting::apply_preferences() {
    monitor_.apply(preferences_.display);
    speakers_.set_volumes(volumes_for(preferences_.sound, options_.run.vr));
    shown().set_comfort(preferences_.comfort);
}

void Sitting::tell_messages() {
    for (const std::string& warning : take_warnings()) menus_.show_notice(warning);
    for (const std::string& message : std::exchange(messages_, {})) {
        tell(message);
        menus_.show_notice(message);
    }
}

float Sitting::speed() const {
    if (seat_->is_empty()) return 0.0f;
    switch (phase_) {
        case Phase::title: return 1.0f;
        case Phase::results: return bout_->run().over() ? 1.0f : 0.0f;
        case Phase::playing: return in_a_persons_hands() ? preferences_.comfort.game_speed : 1.0f;
        case Phase::watching: return playback_.paused || current().run().over() ? 0.0f : playback_.speed;
        default: return 0.0f;
    }
}

void Sitting::advance(double seconds) {
    if (speed() == 0.0f) return;
    for (int due = clock_.advance(seconds, static_cast<double>(speed()));
         due > 0 && speed() > 0.0f && going_on(); --due)
        tick(clock_.share_of_frame(due - 1));
}

void Sitting::tick(float share_of_frame) {
    constexpr int ticks_to_fall = 50;  // for which the end of a run is seen, before its results
    if (phase_ == Phase::title) {
        if (showpiece_->spent()) start_showpiece();
        showpiece_->tick();
        showpiece_->run().sound_through(speakers_);
        return;
    }
    Run& run = current().run();
    const bool counts = !guest_ && !run.over();
    game::Command command;
    if (in_a_persons_hands()) {
        command = seat_->take_command(share_of_frame);
        if (waiting_ && run.game().ticks() > 0) {
            if (!stirs(command, run.game().player())) return;
            waiting_ = false;
            menus_.clear_notices();
        }
        command.upgrade = std::exchange(upgrade_, 0);
        if (!bout_->may_reshape()) command.held.set(game::Control::reshape, false);
        bout_->note_speed(speed());
    }
    run.tick(command);
    if (in_a_persons_hands()) seat_->follow(run.game());
    run.sound_through(speakers_);
    if (counts) record(run);
    if (ticks_left_ && !guest_) --*ticks_left_;

    if (const game::Playback* replay = run.playback()) {
        playback_.tick = replay->position();
        playback_.remark = replay->remark();
    } else if (run.over()) {
        conclude();
        if (++ticks_over_ >= ticks_to_fall && phase_ == Phase::playing) interrupt_run();
    } else if (in_a_persons_hands() && run.game().offering()) {
        interrupt_run();
    }
}

// A run is worth more than its trace, so it goes on.
void Sitting::record(Run& run) {
    try {
        recorder_.record(run);
    } catch (const InputError& error) {
        menus_.show_notice(error.what());
        lost_trace_ = std::current_exception();
    }
}

void Sitting::draw() {
    Run& run = shown();
    const float lag = run.game().ticks() > 0 && !(waiting_ && in_a_persons_hands()) ? clock_.lag() : 0.0f;
    const bool title = phase_ == Phase::title;
    seat_->draw({run, title ? showpiece_.get() : nullptr, lag, !title && !run.plan().has_a_pilot(), menus_});
}

void perform(const Play& options) {
    Sitting(options).play();
}

}  // namespace swathe::app
