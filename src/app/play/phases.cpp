// How a sitting goes from one phase to another.

#include <random>

#include "app/choices.hpp"
#include "app/play/loading.hpp"
#include "app/play/sitting.hpp"
#include "app/replays.hpp"
#include "app/reports.hpp"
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
    library_.save_what_failed();
    start_showpiece();
    menus_.show_title();
    phase_ = Phase::title;
}

std::unique_ptr<Bout> Sitting::load(RunOptions options) {
    // A town takes seconds, so it is kept for as long as its files stay the same.
    const auto at_hand = [this](const LevelChoice& level) {
        if (!bout_ || bout_->plan().replay || level != bout_->plan().level || !is_a_town(level.name))
            return false;
        const game::Sources now = sources_of(level, "");
        return now.level == bout_->plan().sources.level && now.elevation == bout_->plan().sources.elevation;
    };
    const auto load_stage = [&](const LevelChoice& level) {
        return at_hand(level) ? bout_->plan().setup.stage : load_in_sight(level, workers_, *seat_);
    };
    auto bout = std::make_unique<Bout>(std::move(options), load_stage, workers_, library_);
    if (bout->plan().replay) playback_ = {.record = describe_replay(bout->options().replay).record};
    return bout;
}

// Null if it cannot be, and then all is as it was.
std::unique_ptr<Bout> Sitting::try_to_load(RunOptions options) {
    pause();
    menus_.clear_notices();  // or what comes of this would wait behind them
    speakers_.set_backdrop(audio::Backdrop::paused);
    interrupted_ = true;
    try {
        return load(std::move(options));
    } catch (const InputError& error) {
        messages_.emplace_back(error.what());
        speakers_.play(view::MenuSound::refuse);
    } catch (const GaveUpLoading& how) {
        quitting_ = how.closed_the_window;
    }
    return nullptr;
}

void Sitting::begin(std::unique_ptr<Bout> bout) {
    if (!bout) return;
    const bool from_the_command_line = !bout_ && !showpiece_;  // whose window may not have the focus yet
    conclude();
    bout_ = std::move(bout);
    guest_.reset();
    showpiece_.reset();
    enter_run();
    if (!from_the_command_line && in_a_persons_hands() && !seat_->has_focus()) pause();
}

void Sitting::enter_run() {
    library_.save_what_failed();
    Run& run = current().run();
    run.set_comfort(preferences_.comfort);
    speakers_.reset();
    interrupted_ = true;
    if (const game::Playback* replay = run.playback()) {
        playback_ = {playback_.record, 0, replay->length(), std::string(replay->remark()), false,
                     playback_.speed};
        menus_.show_playback(playback_);
        phase_ = Phase::watching;
        return;
    }
    if (!run.plan().has_a_pilot()) run.teach(preferences_.learned);
    seat_->start_run();
    ticks_over_ = upgrade_ = 0;
    waiting_ = bout_->options().waits_for_the_player;
    if (waiting_) menus_.show_notice("Look around. The swarm waits until you move or fire.");
    menus_.hide();
    phase_ = Phase::playing;
}

// With the screen that the run's state calls for.
void Sitting::interrupt_run() {
    const Run& run = bout_->run();
    if (run.over() || bout_->concluded()) {
        menus_.show_results(bout_->report());
        phase_ = Phase::results;
    } else if (run.game().offering() && !run.plan().has_a_pilot()) {
        menus_.show_offer(run.game().offer(), bout_->report());
        phase_ = Phase::choosing;
    } else {
        menus_.show_pause(bout_->report());
        phase_ = Phase::paused;
    }
}

void Sitting::pause() {
    if (phase_ == Phase::playing) interrupt_run();
}

void Sitting::conclude() {
    std::optional<std::string> replay = bout_ ? bout_->conclude() : std::nullopt;
    if (!replay || (bout_->is_a_false_start() && !last_summary_.empty())) return;
    const std::vector<view::Record> table =
        view::table_of(library_.records(), bout_->report().record.contest);
    last_replay_ = *std::move(replay);
    last_summary_ =
        summary_of(bout_->run(), &monitor_.final_frames(), table.empty() ? nullptr : &table.front().result);
}

void Sitting::open(std::span<const std::string> files) {
    if (is_a_file_of(view::FileKind::replay, files.front())) {
        grant(ui::wish::Watch{files.front()});
        return;
    }
    const bool in_a_run = phase_ != Phase::title && phase_ != Phase::watching;
    RunOptions options =
        in_a_run ? bout_->options()
                 : options_for({.difficulty = preferences_.last_run.difficulty}, options_.run, "");
    options.start.reset();  // these were of the other level
    options.ghost.clear();
    try {
        options.level = after_dropping(files, options.level);
        begin(try_to_load(std::move(options)));
    } catch (const InputError& error) {
        messages_.emplace_back(error.what());
    }
}

void Sitting::grant(const ui::wish::Start&) {
    RunOptions options = options_for(preferences_.last_run, options_.run, library_.today());
    options.gentle_start =
        preferences_.comfort.hints && std::ranges::count(preferences_.learned, "fire") == 0;
    options.waits_for_the_player = options.horde.has_value();
    begin(try_to_load(std::move(options)));
}

void Sitting::grant(const ui::wish::Resume&) {
    menus_.hide();
    phase_ = Phase::playing;
}

void Sitting::grant(const ui::wish::Retry&) {
    if (!guest_) conclude();
    current().start_again();
    enter_run();
}

void Sitting::grant(const ui::wish::Leave&) {
    const bool was_a_guest = std::exchange(guest_, nullptr) != nullptr;
    speakers_.reset();
    if (was_a_guest && showpiece_) {
        menus_.show_replays();
        phase_ = Phase::title;
    } else if (was_a_guest && !bout_->plan().replay) {
        interrupt_run();
    } else {
        conclude();
        if (!options_.run.seconds) ticks_left_.reset();  // it was a script's
        if (phase_ != Phase::results && bout_->report().place) {
            interrupt_run();
        } else {
            show_title();
        }
    }
}

void Sitting::grant(const ui::wish::Quit&) {
    quitting_ = true;
}

void Sitting::grant(const ui::wish::Take& take) {
    upgrade_ = take.upgrade;
    grant(ui::wish::Resume{});
}

void Sitting::grant(const ui::wish::Watch& watch) {
    RunOptions options;
    options.replay = watch.replay;
    if (std::unique_ptr<Bout> guest = try_to_load(std::move(options))) {
        guest_ = std::move(guest);
        enter_run();
    }
}

void Sitting::grant(const ui::wish::Recentre&) {
    seat_->recentre();
}

void Sitting::grant(const ui::wish::MeasureHeight&) {
    seat_->measure_height();
}

}  // namespace swathe::app
