#pragma once

#include "game/match.hpp"
#include "ui/words.hpp"

namespace swathe::test {

inline view::Prompts usual_prompts() {
    constexpr std::array<std::array<std::string_view, 2>, view::action_names.size()> labels{
        {{"W"},
         {"S"},
         {"A"},
         {"D"},
         {"SPACE", "LB"},
         {"SHIFT", "LS"},
         {"CTRL", "RS"},
         {"E", "RB"},
         {"LMB", "RT"},
         {"RMB", "LT"},
         {"R", "X"},
         {"1", "D-PAD LEFT"},
         {"2", "D-PAD UP"},
         {"3", "D-PAD RIGHT"},
         {"F", "Y"}}};
    view::Prompts prompts;
    for (std::size_t row = 0; row < labels.size(); ++row)
        prompts.labels.rows[row] = {std::string(labels[row][0]), "", std::string(labels[row][1])};
    return prompts;
}

// A HUD that follows a real game.
struct Displayed : Match {
    ui::Hud hud{{100.0f, ui::read_gun(game), game.player().dash_charges()}};
    int rebuilds = 0;

    explicit Displayed(const game::Setup& setup = {.horde = 0}) : Match(setup) {
        hud.set_prompts(usual_prompts());
    }

    void watch(const game::Command& command) {
        const std::uint64_t revision = hud.draw_list().revision;
        tick(command);
        hud.follow(game, command);
        rebuilds += hud.draw_list().revision != revision ? 1 : 0;
    }
    void watch(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) watch(script.at(i));
    }
};

}  // namespace swathe::test
