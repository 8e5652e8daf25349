#pragma once

#include "core/time.hpp"
#include "game/game.hpp"
#include "game/input/bot.hpp"
#include "game/input/script.hpp"

namespace swathe::test {

template <class Fact>
struct Timed : Fact {
    std::int64_t tick;
};

// Every event so far, with its tick.
struct Log {
    std::vector<std::pair<std::int64_t, game::Event>> entries;

    void add(std::int64_t tick, std::span<const game::Event> events) {
        for (const game::Event& event : events) entries.emplace_back(tick, event);
    }
    template <class Fact>
    [[nodiscard]] std::vector<Timed<Fact>> all() const {
        std::vector<Timed<Fact>> facts;
        for (const auto& [tick, event] : entries) {
            if (const auto* fact = std::get_if<Fact>(&event)) facts.push_back({*fact, tick});
        }
        return facts;
    }
    [[nodiscard]] bool used(movement::Mode mode) const {
        return std::ranges::count(all<game::MoveChanged>(), mode, &game::MoveChanged::to) > 0;
    }

    template <class Fact, class Tick>
    Timed<Fact> first_within_ten_seconds(const Tick& tick) {
        for (int left = 10 * ticks_per_second; left > 0 && all<Fact>().empty(); --left) tick();
        return all<Fact>().at(0);
    }
};

struct Match : Log {
    crowd::Workers workers;
    game::Game game;
    game::Bot bot{1};

    explicit Match(const game::Setup& setup, int threads = 1) : workers(threads), game(setup, workers) {}

    void tick(const game::Command& command = {}) {
        game.tick(command);
        add(game.ticks(), game.events());
    }
    void play(std::string_view lines) {
        const game::Script script("test", lines);
        for (std::int64_t i = 0; i < script.ticks(); ++i) tick(script.at(i));
    }
    void let_the_bot_play(int seconds) {
        for (int i = 0; i < seconds * ticks_per_second; ++i) tick(bot.decide(game));
    }
};

}  // namespace swathe::test
