#pragma once

#include <exception>

#include "app/frame_clock.hpp"
#include "app/play/bout.hpp"
#include "app/play/monitor.hpp"
#include "app/play/seat.hpp"
#include "app/play/settings_keeper.hpp"
#include "app/play/showpiece.hpp"
#include "app/recorder.hpp"
#include "xr/runtime.hpp"

namespace swathe::app {

// All that happens from the window's opening to its closing. sitting.cpp has the frame loop, and phases.cpp
// the ways from one phase to another.
class Sitting {
public:
    // Throws InputError.
    explicit Sitting(const Play& options);

    void play();

private:
    enum class Phase : std::uint8_t { title, playing, paused, choosing, results, watching };

    void listen(float seconds);
    void apply_preferences();
    [[nodiscard]] std::unique_ptr<Seat> make_seat();
    void advance(double seconds);
    void tick(float share_of_frame);
    void record(Run& run);
    void draw();
    void tell_messages();

    void start_showpiece();
    void show_title();
    [[nodiscard]] std::unique_ptr<Bout> load(RunOptions options);
    [[nodiscard]] std::unique_ptr<Bout> try_to_load(RunOptions options);
    void begin(std::unique_ptr<Bout> bout);
    void enter_run();
    void interrupt_run();
    void conclude();
    void pause();
    void open(std::span<const std::string> files);
    void grant(const ui::wish::Start& start);
    void grant(const ui::wish::Resume& resume);
    void grant(const ui::wish::Retry& retry);
    void grant(const ui::wish::Leave& leave);
    void grant(const ui::wish::Quit& quit);
    void grant(const ui::wish::Take& take);
    void grant(const ui::wish::Watch& watch);
    void grant(const ui::wish::Recentre& recentre);
    void grant(const ui::wish::MeasureHeight& measure);

    [[nodiscard]] bool in_a_persons_hands() const {
        return phase_ == Phase::playing && !bout_->plan().has_a_pilot();
    }
    [[nodiscard]] bool going_on() const { return !quitting_ && (!ticks_left_ || *ticks_left_ > 0); }
    // Simulated seconds in a real one.
    [[nodiscard]] float speed() const;
    [[nodiscard]] Bout& current() const { return guest_ ? *guest_ : *bout_; }
    [[nodiscard]] Run& shown() { return phase_ == Phase::title ? showpiece_->run() : current().run(); }

    const Play& options_;
    std::unique_ptr<xr::Runtime> runtime_;  // in VR; it comes first, so that its absence is the first news
    platform::Messages messages_;
    SettingsKeeper settings_;
    view::Preferences& preferences_ = settings_.preferences();
    const view::Preferences defaults_;
    Library library_;
    Recorder recorder_;
    std::exception_ptr lost_trace_;  // why, which is told again at the end
    crowd::Workers workers_;
    Monitor monitor_;
    audio::Soundscape speakers_;
    std::unique_ptr<Seat> seat_ = make_seat();
    ui::Playback playback_;
    ui::Menus menus_;

    Phase phase_ = Phase::title;
    std::unique_ptr<Showpiece> showpiece_;    // under the title, and while a replay from there is watched
    std::unique_ptr<Bout> bout_;              // the latest, which outlasts a return to the title
    std::unique_ptr<Bout> guest_;             // a replay that is watched from the menus, in front of either
    std::string last_replay_, last_summary_;  // as the latest run that counted stood at its end

    FrameClock clock_;
    std::optional<std::int64_t> ticks_left_;  // of all runs, from --seconds or a script
    std::uint8_t upgrade_ = 0;
    bool waiting_ = false;  // for the player to begin
    bool quitting_ = false;
    int ticks_over_ = 0;       // since the run ended
    bool interrupted_ = true;  // by a load, so that this frame's length means nothing
};

}  // namespace swathe::app
