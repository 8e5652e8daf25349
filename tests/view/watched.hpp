#pragma once

#include "game/match.hpp"
#include "view/hands.hpp"
#include "view/trail.hpp"

namespace swathe::test {

struct Watched : Match {
    view::Camera camera;
    view::Hands hands;
    view::Trail trail;

    explicit Watched(const game::Setup& setup = {.horde = 0}) : Match(setup) {}

    void set_comfort(const view::Comfort& comfort) {
        camera.set_comfort(comfort);
        hands.set_comfort(comfort);
    }
    void watch(const game::Command& command) {
        tick(command);
        camera.follow(game);
        hands.follow(game, lens());
        trail.follow(game);
    }
    void watch(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) watch(script.at(i));
    }
    [[nodiscard]] view::Lens lens(float lag = 0.0f) const { return camera.lens(game, {0.0f, 0.0f}, lag); }
};

}  // namespace swathe::test
