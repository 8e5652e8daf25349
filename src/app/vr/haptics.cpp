#include "app/vr/haptics.hpp"

#include "game/game.hpp"

namespace swathe::app {
namespace {

template <class... Kinds>
bool is_one_of(const game::Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

}  // namespace

void Haptics::tap(bool blade_hand, float strength) {
    (blade_hand ? blade_ : gun_).add({{0.0f, strength}, 0.04f});
}

void Haptics::feel(const game::Event& event, glm::vec3 player) {
    using namespace game;
    if (is_one_of<Parried>(event)) return blade_.add({{1.0f, 1.0f}, 0.16f});
    if (const auto* hold = std::get_if<HoldChanged>(&event))
        return tap(hold->blade_hand, hold->holding ? 0.6f : 0.2f);
    if (const auto* scrape = std::get_if<BladeScraped>(&event))
        return tap(true,
                   scrape->struck ? 0.9f : std::min(0.2f + 0.08f * glm::length(scrape->velocity), 0.6f));
    if (const auto* bolt = std::get_if<BoltEnded>(&event);
        bolt != nullptr && bolt->fate == BoltEnded::Fate::cut)
        return blade_.add({{0.8f, 0.8f}, 0.1f});

    const auto* slice = std::get_if<EnemySliced>(&event);
    const bool by_blade =
        slice != nullptr ? slice->weapon == WeaponKind::blade : is_one_of<BladeSwung>(event);
    const bool by_gun = slice != nullptr
                            ? !by_blade
                            : is_one_of<game::Shot, ReloadFinished, RanDry, ChargeFilled, ArmourRang>(event);
    if (!by_gun) blade_.feel({&event, 1}, player);
    if (!by_blade) gun_.feel({&event, 1}, player);
}

void Haptics::follow(const game::Game& game) {
    for (const game::Event& event : game.events()) feel(event, game.player().position());
    gun_.hum_with(game.arsenal().ray_gun());
}

void Haptics::hush() {
    blade_.hush();
    gun_.hush();
}

// A controller has one motor, where a pad has two.
Haptics::Strengths Haptics::advance(float seconds) {
    const auto strength_of = [seconds](view::Rumble& hand) {
        const view::Motors motors = hand.advance(seconds);
        return std::max(motors.heavy, motors.light);
    };
    return {strength_of(blade_), strength_of(gun_)};
}

}  // namespace swathe::app
