#include "app/play/bout.hpp"

#include <fmt/core.h>

#include <random>

#include "app/caveats.hpp"
#include "app/choices.hpp"
#include "core/time.hpp"
#include "game/replay/reader.hpp"

namespace swathe::app {

Bout::Bout(RunOptions options, LoadStage load, crowd::Workers& workers, Library& library)
    : options_(std::move(options)),
      plan_(options_, load),
      workers_(workers),
      library_(library),
      contest_(view::contest_of(choice_of(options_, plan_.level), options_.day, plan_.setup.vr)) {
    start_again();
    warn_of_changes(*run_);
}

void Bout::start_again() {
    run_.reset();
    conclusion_.reset();
    occasion_ = plan_.occasion;
    if (!plan_.has_a_pilot()) {
        occasion_.date = library_.today();
        if (!plan_.seeded) plan_.setup.seed = std::random_device()();
        if (contest_.mode == view::Mode::course && options_.ghost.empty()) {
            const std::string best = library_.best_replay(contest_);
            plan_.ghost = best.empty() ? nullptr : game::read_replay(best);
        }
    }
    constexpr float time_to_read = 9.0f;  // s
    plan_.setup.tuning.waves.first_delay =
        wave_delay_ + (std::exchange(options_.gentle_start, false) ? time_to_read : 0.0f);
    run_ = std::make_unique<Run>(plan_, workers_);
}

void Bout::note_speed(float game_speed) {
    if (run_->over()) return;
    occasion_.game_speed =
        run_->game().ticks() == 0 ? game_speed : std::min(occasion_.game_speed, game_speed);
}

ui::RunReport Bout::report() const {
    if (conclusion_) return *conclusion_;
    const std::string_view unranked = why_unranked(options_);
    return {.record = {contest_, run_->result(), plan_.setup.seed, occasion_.date, occasion_.game_speed},
            .upgrades = run_->game().upgrades_taken(),
            .remark = unranked.empty() ? "" : fmt::format("Not ranked: {}", unranked)};
}

bool Bout::is_a_false_start() const {
    return !run_->over() && run_->game().score() == 0 && run_->game().ticks() <= 3 * ticks_per_second;
}

bool Bout::may_reshape() const {
    return options_.horde == 0 || (options_.horde && !why_unranked(options_).empty());
}

std::optional<std::string> Bout::conclude() {
    if (conclusion_) return std::nullopt;
    ui::RunReport conclusion = report();
    std::string replay = run_->replay_bytes(occasion_);
    if (!plan_.has_a_pilot() && !is_a_false_start()) {
        // The score goes first, in case there is room for nothing else.
        if (why_unranked(options_).empty()) conclusion.place = library_.rank(conclusion.record, replay);
        conclusion.replay = library_.keep_last_run(replay);
    }
    conclusion_ = std::move(conclusion);
    return replay;
}

}  // namespace swathe::app
