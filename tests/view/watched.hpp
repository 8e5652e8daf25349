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

    void watch(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) {
            tick(script.at(i));
            camera.follow(game);
            hands.follow(game, lens());
            trail.follow(game);
        }
    }
    [[nodiscard]] view::Lens lens(float lag = 0.0f) const { return camera.lens(game, {0.0f, 0.0f}, lag); }
};

}  // namespace swathe::test
