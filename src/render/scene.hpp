#pragma once

#include <optional>

#include "debris/debris.hpp"
#include "view/comfort.hpp"
#include "view/decals.hpp"
#include "view/draw_list.hpp"
#include "view/effects.hpp"
#include "view/hands.hpp"
#include "view/plasma.hpp"
#include "view/trail.hpp"
#include "view/view.hpp"
#include "view/visor.hpp"

namespace swathe::game {
class Game;
}

namespace swathe::view {
struct GhostFigure;
}

namespace swathe::render {

// Everything that a frame shows.
struct Scene {
    const game::Game& game;
    const debris::Debris& debris;
    const view::Effects& effects;
    float lag = 0.0f;   // the share of the last tick to look back by
    float time = 0.0f;  // s on the game's clock, with the lag taken off
    float pain = 0.0f;
    std::optional<view::HandsPose> hands;
    const view::DrawList* overlay = nullptr;
    std::span<const view::RibbonPiece> trail;
    float focus = 0.0f;
    const view::Decals* decals = nullptr;
    std::optional<view::Beam> beam;
    std::span<const view::Blast> blasts;
    const view::DrawList* timers = nullptr;  // over the HUD
    std::span<const view::Wire> wires;
    const view::DrawList* menus = nullptr;  // over everything
    float veil = 0.0f;  // from 0 to 1: how far the world is blurred and dimmed behind them
    view::Comfort comfort;
    const view::GhostFigure* ghost = nullptr;
    view::Visor visor;
};

struct Tally {
    std::int64_t triangles = 0;
    int draw_calls = 0;
};

}  // namespace swathe::render
