#pragma once

#include "game/civilians/civilians.hpp"
#include "game/pickups.hpp"
#include "game/player.hpp"
#include "game/race.hpp"
#include "game/result.hpp"
#include "game/setup.hpp"
#include "game/shore.hpp"
#include "game/style.hpp"
#include "game/upgrades/card.hpp"
#include "game/upgrades/offers.hpp"
#include "game/upgrades/powers.hpp"
#include "game/waves.hpp"
#include "game/weapons/arsenal.hpp"
#include "level/level.hpp"

namespace swathe::game {

// One run. It has no clock, device or global: the same setup and commands always give the same state.
class Game {
public:
    // Throws InputError if the start is outside the level.
    Game(Setup setup, crowd::Workers& workers);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    // The stopwatch is only written to.
    void tick(const Command& command, Laps* laps = nullptr);
    // In place of a tick: the player is put there, the arena follows, and any enemies burn out.
    void retrace(const Footprint& print);

    // Those of the last tick.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }
    // The setup's, as VR, the difficulty, the wave and the upgrades have changed it.
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const level::Level& level() const { return level_; }
    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const Horde& horde() const { return horde_; }
    [[nodiscard]] const Civilians& civilians() const { return civilians_; }
    [[nodiscard]] const Waves& waves() const { return waves_; }
    [[nodiscard]] const Style& style() const { return style_; }
    [[nodiscard]] const Arsenal& arsenal() const { return arsenal_; }
    [[nodiscard]] const Pickups& pickups() const { return pickups_; }
    [[nodiscard]] const std::optional<Race>& race() const { return race_; }
    // By death, or at the finish of a race.
    [[nodiscard]] bool over() const { return !player_.alive() || (race_ && race_->finished()); }
    [[nodiscard]] int wave() const { return waves_.wave(); }
    [[nodiscard]] std::int64_t ticks() const { return ticks_; }
    // Seconds of the world's time, which falls behind the ticks in slow motion: in all, and in the last tick.
    [[nodiscard]] double clock() const { return clock_; }
    [[nodiscard]] float last_step() const { return last_step_; }
    // The clock, that share of the last tick ago.
    [[nodiscard]] float time_at(float lag) const { return static_cast<float>(clock_) - lag * last_step_; }
    [[nodiscard]] std::int64_t slices() const { return slices_; }
    [[nodiscard]] std::int64_t kills() const { return kills_; }
    [[nodiscard]] std::int64_t score() const { return score_; }
    [[nodiscard]] Result result() const;
    // In VR, from 0 to 1: how dark it is for a head at that place, in the level or the giant.
    [[nodiscard]] float blindness(glm::vec3 head) const;
    // Up to three upgrades, for one tick after a wave, of which the next command takes one. Otherwise empty.
    [[nodiscard]] std::vector<UpgradeCard> offer() const;
    [[nodiscard]] bool offering() const { return !offers_.offer().empty(); }
    // Each once, at the rank that it has reached.
    [[nodiscard]] std::vector<UpgradeCard> upgrades_taken() const;
    [[nodiscard]] Footprint footprint() const;
    [[nodiscard]] std::uint64_t state_hash() const;

private:
    void retune();
    void move_blocks(float seconds);
    void start_reshape(int size, level::Lie lie = level::Lie::terraces);
    void move_player(const Command& command, Controls pressed, float seconds);
    void catch_a_fall();
    [[nodiscard]] Ground ground();
    void use_weapon(const Command& command, Controls pressed, glm::vec2 last_look);
    void bring_enemies(float seconds);
    bool add_to_horde(bool risen);
    void reward();
    void reward_blade();
    void reward_giant();
    void feel_blasts();
    void collect(float seconds);
    [[nodiscard]] float time_scale() const;

    Setup setup_;
    Tuning given_;  // the setup's, as VR has changed it
    Offers offers_;
    Tuning tuning_;
    crowd::Workers& workers_;
    level::Level level_;
    Player player_;
    Horde horde_;
    Civilians civilians_;
    Waves waves_;
    Spawner replacements_;
    Arsenal arsenal_;
    Pickups pickups_;
    Style style_;
    Powers powers_;
    std::optional<Race> race_;
    std::optional<Shore> shore_;  // in a level with deep water or a boundary

    Events events_;
    Controls held_;
    std::int64_t ticks_ = 0, kills_ = 0, slices_ = 0, score_ = 0;
    double clock_ = 0.0;
    float last_step_ = 0.0f;
    float hit_stop_ = 0.0f;  // s left, of the player's time
    float swing_kills_ = 0.0f;
};

}  // namespace swathe::game
