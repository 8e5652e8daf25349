#include "game/style.hpp"

#include <optional>

namespace swathe::game {
namespace {

constexpr std::array<std::string_view, 13> flourish_names{
    "",      "rifle",    "beam",     "blast", "blade", "dash-slash", "slam",
    "chain", "airborne", "wall run", "slide", "dash",  "parry"};
constexpr std::size_t first_move = static_cast<std::size_t>(Cause::chain) + 1;
constexpr std::size_t parry = flourish_names.size() - 1;

std::optional<std::size_t> flourish_of(movement::Mode mode) {
    using enum movement::Mode;
    if (mode == ground) return std::nullopt;
    if (mode == wall_run || mode == wall_run_up || mode == climb) return first_move + 1;
    return first_move + (mode == slide ? 2 : mode == dash ? 3 : 0);
}

}  // namespace

void Style::show(std::size_t flourish, Events& events) {
    constexpr float worth_a_mention = 2.0f;  // s of not having been seen
    if (idle_[flourish] < tuning_.beat_seconds) return;
    const float freshness = 1.0f - worn_[flourish];
    // What takes a charge or a run-up cannot be done on every beat, so it counts for the beats that it took.
    const float beats = std::min(idle_[flourish] / tuning_.beat_seconds, 3.0f);
    multiplier_ = std::min(multiplier_ + tuning_.gain * freshness * beats, tuning_.highest_multiplier);
    worn_[flourish] = saturate(worn_[flourish] + tuning_.wear * beats);
    if (idle_[flourish] >= worth_a_mention && freshness >= 0.25f)
        events.emplace_back(StyleShown{flourish_names[flourish], multiplier()});
    idle_[flourish] = 0.0f;
}

void Style::step(movement::Mode mode, float seconds, Events& events) {
    static_assert(flourish_names.size() == flourishes);
    multiplier_ -= (multiplier_ - 1.0f) * saturate(tuning_.decay * seconds);
    for (std::size_t flourish = 0; flourish < flourishes; ++flourish) {
        idle_[flourish] += seconds;
        const bool resting = flourish != last_cause_ && idle_[flourish] > 4.0f * tuning_.beat_seconds;
        if (resting) worn_[flourish] = saturate(worn_[flourish] - tuning_.recovery * seconds);
    }
    for (std::size_t index = 0, count = events.size(); index < count; ++index) {
        const Event event = events[index];  // a copy, since more are added
        if (std::holds_alternative<PlayerHurt>(event))
            multiplier_ -= (multiplier_ - 1.0f) * tuning_.hurt_loss;
        const auto* bolt = std::get_if<BoltEnded>(&event);
        if (bolt != nullptr && bolt->fate == BoltEnded::Fate::cut) show(parry, events);
        const auto* killed = std::get_if<EnemyKilled>(&event);
        if (killed == nullptr || !killed->by_player) continue;
        show(static_cast<std::size_t>(killed->cause), events);
        if (killed->cause == Cause::chain) continue;  // whatever the player is doing by now
        last_cause_ = static_cast<std::size_t>(killed->cause);
        if (const std::optional<std::size_t> move = flourish_of(mode)) show(*move, events);
    }
}

void Style::hash(Hasher& hasher) const {
    hasher.add(multiplier_);
    for (const float worn : worn_) hasher.add(worn);
}

}  // namespace swathe::game
