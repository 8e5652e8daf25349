#pragma once

#include "app/play/library.hpp"
#include "app/run.hpp"
#include "ui/menus/menus.hpp"

namespace swathe::app {

// One plan, played or watched as often as the player likes, and what comes of each try.
class Bout {
public:
    // Throws InputError, and whatever `load` does.
    Bout(RunOptions options, LoadStage load, crowd::Workers& workers, Library& library);

    void start_again();
    // Of a run that a person plays.
    void note_speed(float game_speed);
    // Keeps its score and its replay, the first time that it is called in a run.
    void conclude();

    [[nodiscard]] const RunOptions& options() const { return options_; }
    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] Run& run() { return *run_; }
    [[nodiscard]] const game::Occasion& occasion() const { return occasion_; }
    [[nodiscard]] ui::RunReport report() const;

private:
    RunOptions options_;
    Plan plan_;
    crowd::Workers& workers_;
    Library& library_;
    view::Contest contest_;
    game::Occasion occasion_;
    std::unique_ptr<Run> run_;
    std::optional<ui::RunReport> conclusion_;
};

}  // namespace swathe::app
