// How a sitting goes from one phase to another.

#include <random>

#include "app/choices.hpp"
#include "app/play/loading.hpp"
#include "app/play/sitting.hpp"
#include "app/progress.hpp"
#include "app/replays.hpp"
#include "app/towns.hpp"
#include "core/error.hpp"

namespace swathe::app {

void Sitting::start_showpiece() {
    showpiece_ =
        std::make_unique<Showpiece>(std::random_device()(), monitor_.in_software() ? 400 : 1500, workers_);
    showpiece_->run().set_comfort(preferences_.comfort);
    speakers_.reset();
    interrupted_ = true;
}

void Sitting::show_title() {
    start_showpiece();
    menus_.show_title();
    phase_ = Phase::title;
}

// If it throws, all is as it was.
void Sitting::begin(RunOptions options) {
    const auto load = [this](const LevelChoice& level) {
        // A town takes seconds, so it is kept. A level file is read again, since it may be being worked on.
        const bool at_hand = bout_ && level == bout_->plan().level && is_a_town(level.name);
        return at_hand ? bout_->plan().setup.stage : load_in_window(level, workers_, monitor_.window());
    };
    auto bout = std::make_unique<Bout>(std::move(options), load, workers_, library_);
    if (bout->plan().replay) playback_ = {.record = describe_replay(bout->options().replay).record};
    if (bout_) bout_->conclude();
    bout_ = std::move(bout);
    showpiece_.reset();
    enter_run();
}

void Sitting::try_to_begin(RunOptions options) {
    monitor_.window().capture_mouse(false);
    speakers_.set_backdrop(audio::Backdrop::paused);
    interrupted_ = true;
    try {
        begin(std::move(options));
        if (in_a_persons_hands() && !monitor_.window().has_focus()) pause();
    } catch (const InputError& error) {
        messages_.emplace_back(error.what());
        speakers_.play(view::MenuSound::refuse);
    } catch (const Progress::Cancelled&) {
        phase_ = Phase::leaving;
    }
}

void Sitting::enter_run() {
    Run& run = bout_->run();
    run.set_comfort(preferences_.comfort);
    if (!bout_->plan().has_a_pilot()) run.teach(preferences_.learned);
    input_.start_run();
    speakers_.reset();
    ticks_over_ = upgrade_ = 0;
    interrupted_ = true;
    if (const game::Playback* replay = run.playback()) {
        playback_ = {playback_.record, 0, replay->length(), std::string(replay->remark()), false,
                     playback_.speed};
        menus_.show_playback(playback_);
        phase_ = Phase::watching;
    } else {
        menus_.hide();
        phase_ = Phase::playing;
    }
}

void Sitting::pause() {
    if (phase_ != Phase::playing || bout_->run().over()) return;
    menus_.show_pause(bout_->report());
    phase_ = Phase::paused;
}

void Sitting::open(std::span<const std::string> files) {
    if (is_a_file_of(view::FileKind::replay, files.front())) {
        grant(ui::wish::Watch{files.front()});
        return;
    }
    const bool in_a_run = !showpiece_ && phase_ != Phase::watching;
    RunOptions options =
        in_a_run ? bout_->options()
                 : options_for({.difficulty = preferences_.last_run.difficulty}, options_.run, "");
    options.start.reset();  // these were of the other level
    options.ghost.clear();
    try {
        options.level = after_dropping(files, options.level);
        try_to_begin(std::move(options));
    } catch (const InputError& error) {
        messages_.emplace_back(error.what());
    }
}

void Sitting::grant(const ui::wish::Start&) {
    try_to_begin(options_for(preferences_.last_run, options_.run, library_.today()));
}

void Sitting::grant(const ui::wish::Resume&) {
    menus_.hide();
    phase_ = Phase::playing;
}

void Sitting::grant(const ui::wish::Retry&) {
    bout_->conclude();
    bout_->start_again();
    enter_run();
}

void Sitting::grant(const ui::wish::Leave&) {
    bout_->conclude();
    show_title();
}

void Sitting::grant(const ui::wish::Quit&) {
    phase_ = Phase::leaving;
}

void Sitting::grant(const ui::wish::Take& take) {
    upgrade_ = take.upgrade;
    grant(ui::wish::Resume{});
}

void Sitting::grant(const ui::wish::Watch& watch) {
    RunOptions options;
    options.replay = watch.replay;
    try_to_begin(std::move(options));
}

}  // namespace swathe::app
