#include "game/waves.hpp"

#include <utility>

#include "game/giant/giant.hpp"
#include "level/arena/layout.hpp"

namespace swathe::game {
namespace {

float highest_climber(const crowd::Agents& agents) {
    float highest = std::numeric_limits<float>::lowest();
    for (std::size_t row = 0; row < agents.count; ++row) {
        if (agents.id[row] != crowd::no_agent && agents.climbs(row))
            highest = std::max(highest, agents.y[row]);
    }
    return highest;
}

float shortest_way(const Ground& ground) {
    const crowd::Agents& agents = ground.horde.crowd().agents();
    float shortest = std::numeric_limits<float>::max();
    for (std::size_t row = 0; row < agents.count; ++row) {
        if (agents.id[row] != crowd::no_agent)
            shortest = std::min(shortest, ground.way_from(agents.cell[row]).metres());
    }
    return shortest;
}

}  // namespace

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

int arena_size_for_wave(const WaveTuning& tuning, int wave) {
    return arena_size_for(std::min(wave_size(tuning, wave) / 2, tuning.most_alive), tuning.density);
}

Waves::Waves(const Tuning& tuning, std::uint64_t seed, int first_wave)
    : tuning_(tuning),
      director_(tuning.director),
      spawner_(tuning, seed),
      wait_(tuning.waves.first_delay),
      next_wave_(first_wave) {}

int Waves::next_arena_size() const {
    return arena_size_for_wave(tuning_.waves, next_wave_);
}

int Waves::left(const Horde& horde) const {
    // An escort has no end, and so is not counted.
    if (phase_ == Phase::fighting_the_giant) return horde.count_of(EnemyKind::giant);
    return size_ - sent_ + spawner_.waiting() + static_cast<int>(horde.size());
}

void Waves::watch(std::span<const Event> events) {
    for (const Event& event : events) {
        if (const auto* hurt = std::get_if<PlayerHurt>(&event)) hurt_ += hurt->damage;
        if (std::holds_alternative<EnemyKilled>(event) || std::holds_alternative<EnemyWoundUp>(event))
            quiet_ = 0.0f;
    }
}

Waves::Wish Waves::step(const Ground& ground, float area, float seconds) {
    constexpr float a_few_steps = 5.0f;  // m
    wait_ -= seconds;
    const int undefeated = left(ground.horde) - (size_ - director_.allowed());
    director_.step({std::exchange(hurt_, 0.0f) / tuning_.player.health,
                    ground.horde.count_touching(ground.player, a_few_steps, a_few_steps), undefeated},
                   seconds, ground.events);
    switch (phase_) {
        case Phase::waiting:
            if (wait_ <= 0.0f) begin(ground);
            break;
        case Phase::fighting: return fight(ground, area, seconds);
        case Phase::calling_the_giant:
            if (wait_ > 0.0f) break;
            // Where there is no room for it, the wave ends without it.
            ground.horde.summon_giant(ground.field, ground.world, ground.player, ground.yaw, ground.events);
            phase_ = Phase::fighting_the_giant;
            break;
        case Phase::fighting_the_giant: fight_the_giant(ground, seconds); break;
        case Phase::cleared:
            if (wait_ > 0.0f) break;
            phase_ = Phase::waiting;
            // The flow over a new layout takes a moment to reach as far as packs rise.
            wait_ = tuning_.waves.first_delay;
            return Wish::new_layout;
    }
    return Wish::nothing;
}

void Waves::begin(const Ground& ground) {
    const WaveTuning& waves = tuning_.waves;
    phase_ = Phase::fighting;
    wave_ = next_wave_++;
    size_ = wave_size(waves, wave_);
    sent_ = 0;
    straggling_ = quiet_ = 0.0f;
    ground.events.emplace_back(WaveStarted{wave_, size_});
    director_.begin(size_, waves.spawn_seconds + static_cast<float>(size_) / waves.spawn_rate, ground.events);
}

Waves::Wish Waves::fight(const Ground& ground, float area, float seconds) {
    const WaveTuning& waves = tuning_.waves;
    send_packs(ground, area, seconds);
    sent_ -= recall_the_lost(ground, seconds);
    if (sent_ < size_ || spawner_.waiting() > 0) return Wish::nothing;
    if (ground.horde.size() > 0) {
        if (static_cast<float>(ground.horde.size()) <=
            std::ceil(waves.stragglers * static_cast<float>(size_)))
            straggling_ += seconds;
        if (straggling_ >= waves.straggler_seconds && straggling_ > 0.0f) ground.horde.burn_out();
        return Wish::nothing;
    }
    if (wave_ % waves.giant_every != 0) {
        clear(ground);
        return Wish::nothing;
    }
    phase_ = Phase::calling_the_giant;
    wait_ = waves.cleared_delay;
    return Wish::room_for_a_giant;
}

// Whatever has kept them from the player, a fresh start somewhere else mends it. Returns how many need one.
int Waves::recall_the_lost(const Ground& ground, float seconds) {
    constexpr float reprieve = 5.0f;  // s in which a climb must gain a metre, or a walk through streets a few
    const int far = ground.has_streets ? spawner_.recall_the_far(ground, seconds) : 0;
    quiet_ = ground.horde.size() == 0 || far > 0 ? 0.0f : quiet_ + seconds;
    if (quiet_ <= seconds) {
        highest_climb_ = std::numeric_limits<float>::lowest();
        shortest_way_ = std::numeric_limits<float>::max();
    }
    if (quiet_ < tuning_.waves.patience) return far;
    const float highest = highest_climber(ground.horde.crowd().agents());
    const bool higher = highest > std::exchange(highest_climb_, highest) + 1.0f;
    const float shortest = ground.has_streets ? std::min(shortest_way(ground), shortest_way_) : shortest_way_;
    const bool nearer = shortest < std::exchange(shortest_way_, shortest) - 3.0f;
    if (higher || nearer) {
        quiet_ -= std::min(reprieve, 0.5f * quiet_);
        return far;
    }
    quiet_ = 0.0f;
    return far + ground.horde.burn_out();
}

void Waves::send_packs(const Ground& ground, float area, float seconds) {
    constexpr float between_packs = 0.15f;  // s
    const WaveTuning& waves = tuning_.waves;
    const std::size_t room =
        std::min(static_cast<std::size_t>(std::ceil(waves.density * area)), ground.horde.crowd().capacity());
    sent_ -= spawner_.step(ground, room, seconds);

    const int pack = std::min((size_ + waves.packs - 1) / waves.packs, waves.largest_pack);
    const int space = static_cast<int>(room) - static_cast<int>(ground.horde.size()) - spawner_.waiting();
    // The first pack comes at once. After it they gather until there is a whole one, except at a peak.
    const int owed = std::min(std::max(director_.allowed(), pack), size_) - sent_;
    const int count = std::min({pack, owed, space});
    const bool whole = count == pack || (count == owed && director_.pace() != Pace::build_up) ||
                       4 * count >= static_cast<int>(room);
    const bool tops_up = count == space && wait_ <= -1.0f;
    if (wait_ > 0.0f || count <= 0 || !(whole || tops_up)) return;
    wait_ = between_packs;
    if (spawner_.send_pack(ground, count, wave_)) sent_ += count;
}

// It cannot follow through narrow streets.
bool Waves::has_left_the_giant(const Ground& ground, float seconds) {
    const Giant* giant = ground.horde.giant();
    const bool apart =
        ground.has_streets && giant != nullptr &&
        glm::length(horizontal(giant->stance().position - ground.player)) > tuning_.waves.left_behind;
    apart_ = apart ? apart_ + seconds : 0.0f;
    return apart_ >= tuning_.waves.patience;
}

// Its escort keeps the blade fed, and so the player healed, and dies with it.
void Waves::fight_the_giant(const Ground& ground, float seconds) {
    constexpr float between_escorts = 6.0f;  // s
    if (has_left_the_giant(ground, seconds)) {
        ground.horde.dismiss_giant(ground.events);
        phase_ = Phase::calling_the_giant;
        wait_ = tuning_.waves.cleared_delay;
        return;
    }
    if (ground.horde.count_of(EnemyKind::giant) == 0) {
        spawner_.call_off();
        ground.horde.burn_out();
        if (ground.horde.size() == 0) clear(ground);
        return;
    }
    recall_the_lost(ground, seconds);
    spawner_.step(ground, ground.horde.crowd().capacity(), seconds);
    const int missing = tuning_.waves.escort + 1 - static_cast<int>(ground.horde.size());
    if (wait_ > 0.0f || 2 * missing <= tuning_.waves.escort) return;
    wait_ = between_escorts;
    spawner_.send_pack(ground, missing, 1);
}

void Waves::clear(const Ground& ground) {
    phase_ = Phase::cleared;
    wait_ = tuning_.waves.cleared_delay;
    ground.events.emplace_back(WaveCleared{wave_});
}

void Waves::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(phase_), wait_, straggling_, quiet_, apart_, wave_, sent_);
    director_.hash(hasher);
    spawner_.hash(hasher);
}

}  // namespace swathe::game
