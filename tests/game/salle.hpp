#pragma once

#include <doctest/doctest.h>

#include "game/live_tuning.hpp"
#include "game/match.hpp"
#include "support/shapes.hpp"

namespace swathe::test {

// A stroke about a shoulder or a wrist, which passes straight ahead half way through.
struct Arc {
    float roll = 0.0f;       // degrees; the edge goes rightward at 0 and upward at 90
    float degrees = 140.0f;  // in all
    float arm = 0.5f;        // m; 0 for the wrist alone
    glm::vec3 pivot{0.0f, 1.15f, 0.0f};

    [[nodiscard]] glm::vec3 normal() const { return look_rotation(0.0f, 0.0f, roll) * up; }
    [[nodiscard]] Transform operator()(float share) const {
        const glm::quat turn = look_rotation(0.0f, 0.0f, roll) * look_rotation(degrees * (0.5f - share));
        return {pivot + turn * glm::vec3(0.0f, 0.0f, -arm), turn};
    }
};

// Between two planes.
inline float degrees_apart(glm::vec3 normal, glm::vec3 other) {
    return degrees(std::atan2(glm::length(glm::cross(normal, other)), std::abs(glm::dot(normal, other))));
}

// A flat floor with a player in VR at its middle, and enemies that are put there by hand.
struct Salle : Log {
    game::Tuning tuning = game::tuned_for_melee(game::default_tuning());
    crowd::Workers workers{1};
    level::Level level;
    game::Horde horde{40, tuning, 1, {game::husks(), std::span(game::enemy_kinds).first(5)}};
    game::Player player{tuning, level.world(), glm::vec3(0.0f), false, true};
    game::Arsenal arsenal{tuning, 1};
    game::Command command{.tracking = game::Tracking()};  // of every tick
    game::Tracking& wearer = *command.tracking;
    game::Controls held;
    game::Events events;
    std::int64_t ticks = 0;
    bool frozen = true;  // the enemies

    explicit Salle(Shapes shapes = {})
        : level(std::make_shared<level::Stage>(
                    level::Stage{.name = "salle", .solids = {shapes.floor(16.0f).triangles}}),
                workers) {
        tuning.husk.size_variation = 0.0f;
        horde.adopt(level.navigation()->field, player.position(), true);
    }

    void put(float x, float z, game::EnemyKind kind = game::EnemyKind::husk) {
        REQUIRE(horde.spawn(level.navigation()->field, {x, 0.0f, z}, player.position(), true, events, kind));
    }
    void tick(int count = 1) {
        for (int i = 0; i < count; ++i) {
            const game::Controls pressed = command.held.without(std::exchange(held, command.held));
            player.step(command, pressed, {}, level.world(), tick_seconds, events);
            arsenal.step_both_hands(held, pressed, player, {level.world(), horde, events});
            if (!frozen) horde.step(level, player, tick_seconds, workers, events);
            add(++ticks, events);
            events.clear();
        }
    }
    // The hand is lost and then found there, so it sweeps nothing on its way.
    void hold(const Transform& pose) {
        wearer.blade = {pose, false};
        tick();
        wearer.blade.tracked = true;
        tick();
    }
    // `path` gives a pose for each share from 0 to 1.
    void move(FunctionRef<Transform(float)> path, int count) {
        for (int i = 1; i <= count; ++i) {
            wearer.blade.pose = path(static_cast<float>(i) / static_cast<float>(count));
            tick();
        }
    }
    void swing(FunctionRef<Transform(float)> path, int count = 15) {
        hold(path(0.0f));
        move(path, count);
    }
    template <class Fact>
    [[nodiscard]] std::size_t count() const {
        return all<Fact>().size();
    }
    template <class Fact>
    Timed<Fact> wait_for() {
        return first_within_ten_seconds<Fact>([this] { tick(); });
    }
};

}  // namespace swathe::test
