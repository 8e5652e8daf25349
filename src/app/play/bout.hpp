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
    // Keeps its score and its replay. Returns that replay, the first time that it is called in a run.
    std::optional<std::string> conclude();

    [[nodiscard]] const RunOptions& options() const { return options_; }
    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] Run& run() { return *run_; }
    [[nodiscard]] bool concluded() const { return conclusion_.has_value(); }
    // Given up at once, with nothing done.
    [[nodiscard]] bool is_a_false_start() const;
    // Husks wait while the blocks move, so in a real fight that key would be a cheat.
    [[nodiscard]] bool may_reshape() const;
    [[nodiscard]] ui::RunReport report() const;

private:
    RunOptions options_;
    Plan plan_;
    float wave_delay_ = plan_.setup.tuning.waves.first_delay;  // s, as tuned
    crowd::Workers& workers_;
    Library& library_;
    view::Contest contest_;
    game::Occasion occasion_;
    std::unique_ptr<Run> run_;
    std::optional<ui::RunReport> conclusion_;
};

}  // namespace swathe::app
