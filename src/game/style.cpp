#include "game/style.hpp"

#include <optional>

namespace swathe::game {
namespace {

// The weapons come first, in their own order.
enum Trick : std::uint8_t {
    airborne = weapon_kinds,
    on_a_wall,
    sliding,
    dashing,
    slamming,
    chaining,
    burning,
    arcing,
    parrying
};

struct Flourish {
    std::size_t index;
    std::string_view name;
};

Flourish flourish_of(Cause cause) {
    const auto with = [](WeaponKind weapon) { return static_cast<std::size_t>(weapon); };
    switch (cause) {
        case Cause::beam: return {with(WeaponKind::raygun), "beam"};
        case Cause::blast: return {with(WeaponKind::raygun), "blast"};
        case Cause::blade: return {with(WeaponKind::blade), "blade"};
        case Cause::lane: return {with(WeaponKind::blade), "dash-slash"};
        case Cause::slam: return {slamming, "slam"};
        case Cause::chain: return {chaining, "chain"};
        case Cause::crescent: return {with(WeaponKind::blade), "crescent"};
        case Cause::wake: return {burning, "wake"};
        case Cause::arc: return {arcing, "arc"};
        default: return {with(WeaponKind::rifle), "rifle"};
    }
}

std::optional<Flourish> flourish_of(movement::Mode mode) {
    using enum movement::Mode;
    switch (mode) {
        case ground: return std::nullopt;
        case slide: return Flourish{sliding, "slide"};
        case dash: return Flourish{dashing, "dash"};
        case wall_run:
        case wall_run_up:
        case climb: return Flourish{on_a_wall, "off the wall"};
        default: return Flourish{airborne, "airborne"};
    }
}

}  // namespace

float Style::freshness(Cause cause) const {
    return 1.0f - worn_[flourish_of(cause).index];
}

float Style::freshness(movement::Mode mode) const {
    const std::optional<Flourish> move = flourish_of(mode);
    return move ? 1.0f - worn_[move->index] : 0.0f;
}

void Style::show(std::size_t flourish, std::string_view name, Events& events) {
    constexpr float worth_a_mention = 2.0f;  // s of not having been seen
    if (idle_[flourish] < tuning_.beat_seconds) return;
    const float freshness = 1.0f - worn_[flourish];
    // What takes a charge or a run-up cannot be done on every beat, so it counts for the beats that it took.
    const float beats = std::min(idle_[flourish] / tuning_.beat_seconds, 3.0f);
    multiplier_ = std::min(multiplier_ + tuning_.gain * freshness * beats, tuning_.highest_multiplier);
    worn_[flourish] = saturate(worn_[flourish] + tuning_.wear * beats);
    if (idle_[flourish] >= worth_a_mention && freshness >= 0.25f)
        events.emplace_back(StyleShown{name, multiplier()});
    idle_[flourish] = 0.0f;
}

void Style::step(movement::Mode mode, float seconds, Events& events) {
    static_assert(parrying + 1 == flourishes);
    multiplier_ -= (multiplier_ - 1.0f) * saturate(tuning_.decay * seconds);
    for (std::size_t flourish = 0; flourish < flourishes; ++flourish) {
        idle_[flourish] += seconds;
        const bool resting = flourish != last_weapon_ && idle_[flourish] > 4.0f * tuning_.beat_seconds;
        if (resting) worn_[flourish] = saturate(worn_[flourish] - tuning_.recovery * seconds);
    }
    for (std::size_t index = 0, count = events.size(); index < count; ++index) {
        const Event event = events[index];  // a copy, since more are added
        if (std::holds_alternative<PlayerHurt>(event))
            multiplier_ -= (multiplier_ - 1.0f) * tuning_.hurt_loss;
        const auto* bolt = std::get_if<BoltEnded>(&event);
        if (std::holds_alternative<Parried>(event) || (bolt != nullptr && bolt->fate == BoltEnded::Fate::cut))
            show(parrying, "parry", events);
        const auto* killed = std::get_if<EnemyKilled>(&event);
        if (killed == nullptr || !killed->by_player) continue;
        const Flourish means = flourish_of(killed->cause);
        show(means.index, means.name, events);
        if (means.index >= weapon_kinds) continue;
        last_weapon_ = means.index;
        if (const std::optional<Flourish> move = flourish_of(mode)) show(move->index, move->name, events);
    }
}

void Style::hash(Hasher& hasher) const {
    hasher.add(multiplier_);
    for (const float worn : worn_) hasher.add(worn);
}

}  // namespace swathe::game
