#pragma once

#include "game/director.hpp"
#include "game/enemies/spawner.hpp"

namespace swathe::game {

// How many husks a wave has, counting from wave 1.
[[nodiscard]] int wave_size(const WaveTuning& tuning, int wave);
// The blocks along a side that suit that many alive at once.
[[nodiscard]] int arena_size_for(int alive, float density);
[[nodiscard]] int arena_size_for_wave(const WaveTuning& tuning, int wave);

// Endless waves: each arrives in packs at the director's pace and is fought to the end, and then the arena
// reshapes. Every tenth ends with a giant.
class Waves {
public:
    // What the blocks should do.
    enum class Wish : std::uint8_t { nothing, new_layout, room_for_a_giant };

    Waves(const Tuning& tuning, std::uint64_t seed, int first_wave);

    // Only while the blocks are still. `area` is the floor's, in square metres.
    Wish step(const Ground& ground, float area, float seconds);
    // Call with all the events of each tick.
    void watch(std::span<const Event> events);

    [[nodiscard]] int wave() const { return wave_; }
    // Of this wave, those that are alive or yet to come.
    [[nodiscard]] int left(const Horde& horde) const;
    [[nodiscard]] const Director& director() const { return director_; }
    [[nodiscard]] int next_arena_size() const;
    void hash(Hasher& hasher) const;

private:
    enum class Phase : std::uint8_t { waiting, fighting, calling_the_giant, fighting_the_giant, cleared };

    void begin(const Ground& ground);
    Wish fight(const Ground& ground, float area, float seconds);
    int recall_the_lost(const Ground& ground, float seconds);
    [[nodiscard]] bool has_left_the_giant(const Ground& ground, float seconds);
    void send_packs(const Ground& ground, float area, float seconds);
    void fight_the_giant(const Ground& ground, float seconds);
    void clear(const Ground& ground);

    const Tuning& tuning_;
    Director director_;
    Spawner spawner_;
    Phase phase_ = Phase::waiting;
    float wait_;                  // s until the next wave, pack or reshape
    float straggling_ = 0.0f;     // s
    float quiet_ = 0.0f;          // s since a kill or an attack
    float highest_climb_ = 0.0f;  // m, when patience last ran out
    float shortest_way_ = 0.0f;   // m, likewise
    float apart_ = 0.0f;          // s for which the player has been far from the giant
    float hurt_ = 0.0f;           // health lost since the last step
    int wave_ = 0, next_wave_;
    int size_ = 0, sent_ = 0;
};

}  // namespace swathe::game
