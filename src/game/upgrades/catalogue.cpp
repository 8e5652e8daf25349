#include "game/upgrades/catalogue.hpp"

#include <fmt/core.h>

#include <cmath>

namespace swathe::game {
namespace {

struct Listing {
    std::string_view title;
    UpgradeCard::Branch branch;
    int ranks;
};

// In the order of Upgrade.
constexpr std::array<Listing, upgrade_count> listings = [] {
    using enum UpgradeCard::Branch;
    return std::array<Listing, upgrade_count>{{
        {"Ricochet", rifle, 3},        {"Shrapnel", rifle, 3},      {"Overclock", rifle, 3},
        {"Prism", raygun, 2},          {"Gravity Well", raygun, 2}, {"Capacitor", raygun, 2},
        {"Crescent", blade, 3},        {"Whirlwind", blade, 2},     {"Long Edge", blade, 3},
        {"Burning Wake", movement, 3}, {"Aftershock", movement, 2}, {"Thrusters", movement, 2},
        {"Dynamo", movement, 2},       {"Second Life", body, 1},    {"Plating", body, 3},
        {"Backlash", body, 3},         {"Scavenger", body, 2},      {"Arc", chain, 3},
        {"Overload", chain, 3},        {"Amplifier", chain, 3},
    }};
}();

std::string in_metres(float metres) {
    return fmt::format("{:g} m", std::round(10.0f * metres) / 10.0f);
}

std::string in_percent(float share) {
    return fmt::format("{:.0f}%", 100.0f * share);
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string effect_of(Upgrade upgrade, const UpgradeTuning& now) {
    using enum Upgrade;
    using fmt::format;
    switch (upgrade) {
        case ricochet:
            return format("A round that hits leaps on to {}, up to {} apart.",
                          counted(now.ricochet_leaps, "more enemy", "more enemies"),
                          in_metres(now.ricochet_range));
        case shrapnel:
            return format("One round in {} bursts where it lands, clearing {} all round.", now.shrapnel_every,
                          in_metres(now.shrapnel_radius));
        case overclock:
            return format("The rifle fires {0} faster, holds {0} more and pierces {1} more.",
                          in_percent(now.overclock_gain), now.overclock_pierce);
        case prism:
            return format("The beam splits at the first enemy into {} more, each {} long.",
                          2 * now.prism_pairs, in_metres(now.prism_range));
        case well:
            return format("A blast leaves a well that drags enemies in from {}, then clears {}.",
                          in_metres(now.well_reach), in_metres(now.well_radius));
        case capacitor:
            return format("The ray gun uses {0} fewer cells, and a blast takes {0} less time.",
                          in_percent(now.capacitor_saving));
        case crescent:
            return format("Every swing throws a cut {} wide that flies on for {}.",
                          in_metres(now.crescent_width), in_metres(now.crescent_range));
        case whirlwind:
            return format("A swing sweeps {:.0f} degrees further, round to those behind you.",
                          now.whirlwind_arc);
        case long_edge:
            return format("The blade reaches {} further, in a swing and to both sides of a dash.",
                          in_metres(now.long_edge_reach));
        case wake:
            return format("Dashes and slides leave a lane {} wide that burns for {:g} s.",
                          in_metres(2.0f * now.wake_radius), now.wake_seconds);
        case aftershock:
            return format("A slam sends out {} of bursts, each clearing {}.",
                          counted(now.aftershock_rings, "ring", "rings"), in_metres(now.aftershock_radius));
        case thrusters:
            return format("{} in the air. Each clears {} of the floor below you.",
                          counted(now.thruster_jumps, "more jump", "more jumps"),
                          in_metres(now.thruster_radius));
        case dynamo:
            return format("Sliding, dashing and running on walls refill both guns by {} a second.",
                          in_percent(now.dynamo_restock));
        case second_life:
            return format("{}, a fatal blow leaves you {} health and clears {} round you.",
                          now.second_lives == 1 ? "Once" : format("{} times", now.second_lives),
                          in_percent(now.second_life_health), in_metres(now.second_life_radius));
        case plating: return format("You take {} less damage.", in_percent(now.plating_share));
        case backlash:
            return format("A blow that hurts you clears {} round you, at most every {:g} s.",
                          in_metres(now.backlash_radius), now.backlash_seconds);
        case scavenger:
            return format("Pickups drop {0} more often, and fly to you from {0} further.",
                          in_percent(now.scavenger_gain));
        case arc:
            return format("{} of kills arc to an enemy within {}. So do the kills of an arc.",
                          in_percent(now.arc_chance), in_metres(now.arc_range));
        case overload:
            return format("From a multiplier of {:g}, a kill explodes every {:g} s, clearing {}.",
                          now.overload_multiplier, now.overload_seconds, in_metres(now.overload_radius));
        case amplifier:
            return format("All your blasts, bursts, slams and flames reach {} further.",
                          in_percent(now.amplifier_gain));
    }
    return {};
}

}  // namespace

int ranks_of(Upgrade upgrade) {
    return listings[index_of(upgrade)].ranks;
}

std::string_view title_of(Upgrade upgrade) {
    return listings[index_of(upgrade)].title;
}

UpgradeTuning at_ranks(const UpgradeTuning& first, const Ranks& ranks) {
    using enum Upgrade;
    UpgradeTuning now = first;
    const auto stack = [&]<class Number>(Upgrade upgrade, Number& value) {
        value *= static_cast<Number>(ranks[index_of(upgrade)]);
    };
    const auto widen = [&](Upgrade upgrade, float& radius) {
        radius *= std::sqrt(static_cast<float>(ranks[index_of(upgrade)]));
    };
    stack(ricochet, now.ricochet_leaps);
    widen(shrapnel, now.shrapnel_radius);
    stack(overclock, now.overclock_gain);
    stack(overclock, now.overclock_pierce);
    stack(prism, now.prism_pairs);
    widen(well, now.well_radius);
    stack(capacitor, now.capacitor_saving);
    stack(crescent, now.crescent_range);
    stack(whirlwind, now.whirlwind_arc);
    stack(long_edge, now.long_edge_reach);
    stack(wake, now.wake_seconds);
    stack(aftershock, now.aftershock_rings);
    stack(thrusters, now.thruster_jumps);
    widen(thrusters, now.thruster_radius);
    stack(dynamo, now.dynamo_restock);
    stack(second_life, now.second_lives);
    stack(plating, now.plating_share);
    widen(backlash, now.backlash_radius);
    stack(scavenger, now.scavenger_gain);
    stack(arc, now.arc_chance);
    widen(overload, now.overload_radius);
    stack(amplifier, now.amplifier_gain);
    for (float* radius :
         {&now.shrapnel_radius, &now.well_radius, &now.wake_radius, &now.aftershock_radius,
          &now.thruster_radius, &now.second_life_radius, &now.backlash_radius, &now.overload_radius})
        *radius *= 1.0f + now.amplifier_gain;
    return now;
}

UpgradeCard card_of(Upgrade upgrade, const UpgradeTuning& first, const Ranks& ranks) {
    const Listing& listing = listings[index_of(upgrade)];
    return {listing.title,  effect_of(upgrade, at_ranks(first, ranks)),
            listing.branch, ranks[index_of(upgrade)],
            listing.ranks,  upgrade};
}

}  // namespace swathe::game
