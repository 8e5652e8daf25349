#pragma once

#include <doctest/doctest.h>

#include "game/match.hpp"
#include "game/replay/columns.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace swathe::test {

// A player in a headset among plain triangles, with no game around them. They start facing -Z.
struct Wearer : Log {
    game::Tuning tuning = game::default_tuning();
    physics::World world;
    game::Player player;
    float time_scale = 1.0f;
    // The worst of any frame so far, between ticks too.
    float darkest = 0.0f;
    float drift = 0.0f;  // m that the room has strayed from where the first tick left it
    float jolt = 0.0f;   // m that it has risen or fallen in one tick

    explicit Wearer(const Shapes& plain, const Shapes& climbable = {}, glm::vec3 start = glm::vec3(0.0f))
        : world({plain.triangles, climbable.triangles}), player(tuning, world, start, false, true) {}

    void tick(const game::Command& command) {
        game::Events events;
        const game::Controls pressed = command.held.without(std::exchange(held_, command.held));
        player.step(game::as_recorded(command), pressed, {}, world, tick_seconds * time_scale, events);
        add(ticks_, events);
        if (ticks_++ == 0) first_room_ = player.room();
        jolt = std::max(jolt, std::abs(player.room().position.y - player.room(1.0f).position.y));
        for (const float lag : {0.0f, 0.5f, 1.0f}) {
            darkest = std::max(darkest, player.blindness(world, head(lag)));
            drift = std::max(drift, glm::distance(player.room(lag).apply(corner), first_room_.apply(corner)));
        }
    }
    // Goes on with the same script, so that the poses stay.
    void play(std::string_view lines) {
        script_ += std::string(lines) + '\n';
        const game::Script script("test", script_, true);
        while (ticks_ < script.ticks()) tick(script.at(ticks_));
    }

    [[nodiscard]] glm::vec3 feet() const { return player.position(); }
    [[nodiscard]] glm::vec3 head(float lag = 0.0f) const {
        return player.room(lag).apply(
            mix(player.last_tracking(), *player.tracking(), 1.0f - lag).head.position);
    }
    [[nodiscard]] float blindness() const { return player.blindness(world, head()); }
    [[nodiscard]] movement::Mode mode() const { return player.motion().mode; }

private:
    static constexpr glm::vec3 corner{2.0f, 0.0f, 2.0f};  // of the room, so that a turn counts as drift

    std::string script_;
    std::int64_t ticks_ = 0;
    game::Controls held_;
    Transform first_room_;
};

inline Shapes yard() {
    return Shapes().floor(60.0f);
}

}  // namespace swathe::test
