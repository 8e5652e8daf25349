#include "view/threats.hpp"

#include "game/game.hpp"
#include "game/giant/giant.hpp"

namespace swathe::view {
namespace {

constexpr std::size_t most_orbs = 2 * game::Bolts::capacity;

bool is_about_to_strike(const game::Enemy& enemy) {
    return enemy.health > 0.0f && (enemy.state == game::EnemyState::wind_up ||
                                   (enemy.state == game::EnemyState::strike && !enemy.blow_struck));
}

bool is_called_off(const Zone& zone, const game::Horde& horde) {
    if (zone.owner == Zone::nobody) return false;
    if (horde[zone.owner].kind == game::EnemyKind::giant)
        return horde.giant() == nullptr || !horde.giant()->threat();
    return !is_about_to_strike(horde[zone.owner]);
}

std::uint32_t ground_round(const Zone& zone, const physics::World& world) {
    constexpr float above = 12.0f, below = 1.0f;  // m
    std::uint32_t grounded = 0;
    for (std::uint32_t bit = 0; bit < 32; ++bit) {
        const float angle = pi * static_cast<float>(bit) / 16.0f;
        const glm::vec3 rim = zone.centre + glm::vec3(std::cos(angle), 0.0f, std::sin(angle)) * zone.radius;
        if (world.cast({rim + up * above, -up, above + below})) grounded |= 1U << bit;
    }
    return grounded;
}

}  // namespace

Threats::Threats() {
    zones_.reserve(most_zones);
    orbs_.reserve(most_orbs);
}

void Threats::follow(const game::Game& game, std::span<const game::Event> events) {
    const game::Horde& horde = game.horde();
    const float began = game.time_at(1.0f);
    std::erase_if(zones_, [&](const Zone& zone) {
        return began >= zone.born + zone.seconds || is_called_off(zone, horde);
    });
    for (const game::Event& event : events) read(event, game);
    for (Zone& zone : zones_) {
        // The giant aims at a place. The others strike where they stand.
        if (zone.kind == Zone::Kind::blow && zone.owner != Zone::nobody &&
            horde[zone.owner].kind != game::EnemyKind::giant)
            zone.centre = horde.feet_of(zone.owner);
    }
    gather_orbs(game);
}

void Threats::read(const game::Event& event, const game::Game& game) {
    using enum Zone::Kind;
    constexpr float landing_radius = 1.2f;  // m

    if (const auto* wound_up = std::get_if<game::EnemyWoundUp>(&event)) {
        if (wound_up->radius > 0.0f) warn(*wound_up, game);
    } else if (const auto* fuse = std::get_if<game::FuseLit>(&event)) {
        warn(*fuse, game);
    } else if (const auto* leap = std::get_if<game::EnemyLeapt>(&event)) {
        add({leap->to, landing_radius, 0.0f, leap->seconds, landing, leap->id}, game);
    } else if (const auto* pack = std::get_if<game::SpawnWarned>(&event)) {
        add({.centre = pack->position, .radius = pack->radius, .seconds = pack->seconds, .kind = spawn},
            game);
    } else if (const auto* pound = std::get_if<game::GroundPounded>(&event)) {
        add({.centre = pound->position,
             .radius = pound->radius,
             .seconds = 0.22f * std::sqrt(pound->radius),
             .kind = shock},
            game);
    }
}

void Threats::warn(const game::EnemyWoundUp& wound_up, const game::Game& game) {
    const game::Horde& horde = game.horde();
    Zone zone{.centre = wound_up.position, .radius = wound_up.radius, .seconds = wound_up.seconds};
    zone.owner = wound_up.id;
    if (is_called_off(zone, horde)) return;  // it died in the same tick
    if (wound_up.kind == game::EnemyKind::brute)
        zone.seconds += horde.species(wound_up.kind).body.strike_seconds;
    add(zone, game);
}

// The smaller blasts further down a chain cannot hurt the player. A heap of rings could not be read, so
// beyond the first few, only those that the player stands in are shown.
void Threats::warn(const game::FuseLit& fuse, const game::Game& game) {
    const bool in_reach = glm::distance(fuse.position, game.player().position()) < fuse.radius + 1.0f;
    if (fuse.radius < game.tuning().bomber.blast_radius ||
        std::ranges::count(zones_, Zone::Kind::blow, &Zone::kind) >= (in_reach ? 5 : 3))
        return;
    add({.centre = fuse.position, .radius = fuse.radius, .seconds = fuse.seconds}, game);
}

// It is laid on the floor below, and with no room it replaces the oldest.
void Threats::add(Zone zone, const game::Game& game) {
    constexpr float lift = 0.3f;  // m
    if (const auto floor = game.level().world().cast({zone.centre + up * lift, -up, 4.0f})) {
        zone.centre = floor->point;
        zone.grounded = ground_round(zone, game.level().world());
    }
    zone.born = game.time_at(1.0f);
    if (zones_.size() == most_zones) zones_.erase(zones_.begin());
    zones_.push_back(zone);
}

void Threats::gather_orbs(const game::Game& game) {
    constexpr float tail_seconds = 0.22f;
    const game::Horde& horde = game.horde();
    const game::CasterTuning& caster = game.tuning().caster;
    orbs_.clear();
    for (const game::Bolt& bolt : horde.bolts().all()) {
        orbs_.push_back({bolt.position, caster.bolt_radius, bolt.position - bolt.last_position, 1.0f,
                         bolt.velocity * -std::min(bolt.age, tail_seconds),
                         glm::fract(37.0f * bolt.velocity.x)});
    }
    for (const game::EnemyId id : horde.strikers()) {
        const game::Enemy& enemy = horde[id];
        if (enemy.fights_as() != game::EnemyKind::caster || !is_about_to_strike(enemy) ||
            orbs_.size() == most_orbs)
            continue;
        const std::size_t row = horde.crowd().row_of(id);
        const game::Species& species = horde.species(enemy.kind);
        const game::Stance stance = horde.stance(row);
        const float waited =
            stance.seconds + (enemy.state == game::EnemyState::strike ? caster.wind_up_seconds : 0.0f);
        const float charge =
            std::min(waited / (caster.wind_up_seconds + species.body.strike_seconds), 0.999f);
        const glm::vec3 position = species.ember(stance);
        orbs_.push_back({.position = position,
                         .radius = caster.bolt_radius * (0.3f + 0.7f * charge),
                         .moved = position - species.ember(horde.stance(row, 1.0f)),
                         .charge = charge,
                         .quirk = glm::fract(enemy.phase)});
    }
}

}  // namespace swathe::view
