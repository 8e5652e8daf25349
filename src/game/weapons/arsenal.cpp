#include "game/weapons/arsenal.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/player.hpp"
#include "physics/world.hpp"

namespace swathe::game {
namespace {

// Nothing stops a real head or hand at a wall, so the way to it from the body must be clear.
bool is_free(const Player& player, bool blade_hand, const physics::World& world) {
    const Tracking wearer = player.tracking()->placed_in(player.room());
    const Hand& hand = blade_hand ? wearer.blade : wearer.gun;
    return player.alive() && hand.tracked && !player.holds_on(blade_hand) &&
           world.is_clear(player.capsule().b, wearer.head.position) &&
           world.is_clear(wearer.head.position, hand.pose.position);
}

}  // namespace

Control control_of(WeaponKind kind) {
    constexpr std::array<Control, weapon_kinds> controls{Control::rifle, Control::raygun, Control::blade};
    return controls[static_cast<std::size_t>(kind)];
}

Arsenal::Arsenal(const Tuning& tuning, std::uint64_t seed)
    : tuning_(tuning.player),
      rifle_(tuning.rifle, seed),
      ray_gun_(tuning.raygun),
      blade_(tuning.blade),
      hand_blade_(tuning) {}

bool Arsenal::is_full() const {
    return std::ranges::all_of(
        weapons_, [](const Weapon* one) { return one->ammunition().loaded == one->ammunition().capacity; });
}

void Arsenal::restock(float share, Events& events) {
    if (is_full() || share == 0.0f) return;
    for (Weapon* one : weapons_) one->restock(share);
    events.emplace_back(Restocked{ammunition().loaded});
}

void Arsenal::draw(WeaponKind kind, Events& events) {
    weapon().put_away(events);
    in_hand_ = kind;
    if (weapon().ammunition().capacity > 0) gun_ = kind;
    drawing_ = tuning_.draw_seconds;
    told_ = {};
    events.emplace_back(WeaponDrawn{kind, drawing_});
}

void Arsenal::step(Controls held, Controls pressed, const Wielder& wielder, const Battlefield& battlefield,
                   float seconds) {
    constexpr float rounding = 1e-4f;  // s
    WeaponKind wanted = in_hand_;
    for (std::size_t index = 0; index < weapon_kinds; ++index) {
        if (pressed.has(control_of(static_cast<WeaponKind>(index)))) wanted = static_cast<WeaponKind>(index);
    }
    if (wanted != in_hand_) draw(wanted, battlefield.events);

    const Controls pulled = held.without(told_);
    const Controls released = std::exchange(told_, held).without(held);
    if (pulled.has(Control::fire)) weapon().start_fire();
    if (released.has(Control::fire)) weapon().stop_fire();
    if (pulled.has(Control::alt)) weapon().start_alt_fire();
    if (released.has(Control::alt)) weapon().stop_alt_fire();
    if (pulled.has(Control::reload)) weapon().reload();
    // Sights, a charge and focus can all begin as the weapon comes up.
    const bool ready = drawing_ <= rounding || (held.has(Control::alt) && !held.has(Control::fire));
    drawing_ = std::max(drawing_ - seconds, 0.0f);
    for (Weapon* one : weapons_) {
        if (ready && one == &weapon()) {
            one->step(wielder, battlefield, seconds);
        } else {
            one->idle(seconds);
        }
    }
}

void Arsenal::step_both_hands(Controls held, Controls pressed, const Player& player,
                              const Battlefield& battlefield) {
    constexpr float held_barrel = 0.2f;  // m
    // The squeeze that took hold of a wall is no call for a blast, even once the wall has been left.
    squeezed_for_a_hold_ = held.has(Control::alt) && (squeezed_for_a_hold_ || player.holds_on(false));
    if (squeezed_for_a_hold_) held.set(Control::alt, false);
    if (!is_free(player, false, battlefield.world)) {
        held.set(Control::fire, false);
        held.set(Control::alt, false);
        // To let go of a full charge would set it off.
        if (ray_gun_.state() == RayGun::State::charging) ray_gun_.put_away(battlefield.events);
    }
    // A gun keeps the player's time, so in focus it would fire several times over.
    blade_.focus(held.has(Control::blade) && !held.has(Control::fire), battlefield.events);
    hand_blade_.step({*player.tracking(), player.room(), is_free(player, true, battlefield.world),
                      player.motion().mode == movement::Mode::dash},
                     battlefield);
    pressed.set(Control::blade, false);
    step(held, pressed, {.aim = player.aim(), .barrel = held_barrel}, battlefield, tick_seconds);
}

void Arsenal::hash(Hasher& hasher) const {
    hasher.add(static_cast<int>(in_hand_), drawing_);
    for (const Weapon* one : weapons_) one->hash(hasher);
    hand_blade_.hash(hasher);
}

}  // namespace swathe::game
