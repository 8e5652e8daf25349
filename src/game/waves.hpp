#pragma once

#include "game/enemies/spawner.hpp"

namespace swathe::game {

// How many husks a wave has, counting from wave 1.
[[nodiscard]] int wave_size(const WaveTuning& tuning, int wave);
// The blocks along a side that suit that many alive at once.
[[nodiscard]] int arena_size_for(int alive, float density);

// Endless waves: each arrives in packs and is fought to the end, and then the arena reshapes.
class Waves {
public:
    Waves(const WaveTuning& tuning, std::uint64_t seed);

    // Only while the blocks are still. Returns true when it is time for them to move.
    bool step(const Ground& ground, float area, float seconds);

    [[nodiscard]] int wave() const { return wave_; }
    [[nodiscard]] int next_arena_size() const;
    void hash(Hasher& hasher) const;

private:
    enum class Phase : std::uint8_t { waiting, fighting, cleared };

    void send_packs(const Ground& ground, float area);
    void watch_for_the_end(const Ground& ground, float seconds);

    const WaveTuning& tuning_;
    Spawner spawner_;
    Phase phase_ = Phase::waiting;
    float wait_;               // s until the next wave, pack or reshape
    float straggling_ = 0.0f;  // s
    int wave_ = 0;
    int unsent_ = 0;     // of the wave
    int pack_left_ = 0;  // of those, the ones that are rising now
};

}  // namespace swathe::game
