#include "game/waves.hpp"

#include "level/arena/layout.hpp"

namespace swathe::game {

int wave_size(const WaveTuning& tuning, int wave) {
    constexpr double more_than_anyone_will_see = 1e8;
    const auto listed = static_cast<int>(tuning.sizes.size());
    double size = tuning.sizes[std::min(wave, listed) - 1];
    for (int later = listed; later < wave; ++later)
        size = std::min(size * static_cast<double>(tuning.growth), more_than_anyone_will_see);
    return static_cast<int>(size);
}

int arena_size_for(int alive, float density) {
    const float blocks = std::sqrt(static_cast<float>(alive) / density) / level::block_size;
    return std::min(2 * static_cast<int>(std::ceil(0.5f * blocks)), level::largest_arena);
}

Waves::Waves(const WaveTuning& tuning, std::uint64_t seed)
    : tuning_(tuning), spawner_(tuning, seed), wait_(tuning.first_delay) {}

int Waves::next_arena_size() const {
    return arena_size_for(std::min(wave_size(tuning_, wave_ + 1) / 2, tuning_.most_alive), tuning_.density);
}

bool Waves::step(const Ground& ground, float area, float seconds) {
    wait_ -= seconds;
    if (phase_ == Phase::fighting) {
        send_packs(ground, area);
        watch_for_the_end(ground, seconds);
        return false;
    }
    if (wait_ > 0.0f) return false;
    if (phase_ == Phase::cleared) {
        phase_ = Phase::waiting;
        return true;
    }
    phase_ = Phase::fighting;
    unsent_ = wave_size(tuning_, ++wave_);
    straggling_ = 0.0f;
    ground.events.emplace_back(WaveStarted{wave_, unsent_});
    return false;
}

void Waves::send_packs(const Ground& ground, float area) {
    const int size = wave_size(tuning_, wave_);
    const int pack = std::min((size + tuning_.packs - 1) / tuning_.packs, tuning_.largest_pack);
    // Someone who has killed everything so far is not kept waiting.
    if (pack_left_ == 0 && unsent_ > 0 && (wait_ <= 0.0f || ground.horde.size() == 0)) {
        pack_left_ = std::min(pack, unsent_);
        wait_ = static_cast<float>(pack) *
                (tuning_.spawn_seconds / static_cast<float>(size) + 1.0f / tuning_.spawn_rate);
        spawner_.begin_pack(ground);
    }
    const auto room = static_cast<std::size_t>(std::ceil(tuning_.density * area));
    // A pack takes half a second to break the surface.
    for (int rising = 1 + pack / 30; rising > 0 && pack_left_ > 0 && ground.horde.size() < room; --rising) {
        if (ground.horde.size() == ground.horde.crowd().capacity() || !spawner_.add_to_pack(ground)) break;
        --pack_left_;
        --unsent_;
    }
}

void Waves::watch_for_the_end(const Ground& ground, float seconds) {
    if (unsent_ > 0) return;
    if (ground.horde.size() == 0) {
        phase_ = Phase::cleared;
        wait_ = tuning_.cleared_delay;
        ground.events.emplace_back(WaveCleared{wave_});
        return;
    }
    const float few = std::ceil(tuning_.stragglers * static_cast<float>(wave_size(tuning_, wave_)));
    if (static_cast<float>(ground.horde.size()) > few) return;
    straggling_ += seconds;
    if (straggling_ >= tuning_.straggler_seconds) ground.horde.burn_out();
}

void Waves::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(phase_), wait_, straggling_, wave_, unsent_, pack_left_);
}

}  // namespace swathe::game
