// Blasts: the player's, a bomber's, and the chain that a bomber's sets off.

#include "game/enemies/horde.hpp"
#include "game/player.hpp"
#include "game/pools.hpp"
#include "level/level.hpp"

namespace swathe::game {

void Horde::find_victims(const Blast& blast, const physics::World& world) {
    victims_.clear();
    crowd_.for_each_near(blast.centre, blast.radius, [&](std::size_t row) {
        const EnemyId id = crowd_.agents().id[row];
        const glm::vec3 middle = middle_of(id);
        if (enemies_[id].kind != EnemyKind::giant &&
            length_squared(middle - blast.centre) <= square(blast.radius) &&
            world.is_clear(blast.centre, middle))
            victims_.push_back(id);
    });
    std::ranges::sort(victims_);
}

void Horde::hurt_victims(const Blast& blast, Events& events) {
    for (const EnemyId id : victims_) {
        const Ray blow = ray_between(blast.centre, middle_of(id));
        wound({id, blow.length, false}, blow, blast.damage,
              {.cause = blast.cause,
               .by_player = blast.by_player,
               .thrown = blast.speed * falloff(blow.length, blast.radius)},
              events);
    }
    shove(blast.centre - species().middle(), 1.5f * blast.radius, 2.0f * tuning_.husk.stagger_knock);
}

void Horde::blast(const Blast& blast, const physics::World& world, Events& events) {
    blast_giant(blast, events);
    find_victims(blast, world);
    hurt_victims(blast, events);
}

float Horde::radius_of(const Fuse& fuse) const {
    float radius = tuning_.bomber.blast_radius;
    for (int link = 0; link < fuse.link; ++link) radius *= tuning_.bomber.chain_shrink;
    return radius;
}

void Horde::light(const Fuse& fuse, Events& events) {
    if (add_if_room(fuses_, fuse) && fuse.wait > 0.0f)
        events.emplace_back(FuseLit{fuse.centre, radius_of(fuse), fuse.wait});
}

void Horde::burn_fuses(const Fray& fray, float seconds) {
    constexpr int most_in_a_tick = 3;
    take_due(fuses_, seconds, most_in_a_tick, [&](const Fuse& fuse) { explode(fuse, fray); });
}

void Horde::explode(const Fuse& fuse, const Fray& fray) {
    const BomberTuning& bomber = tuning_.bomber;
    const Blast blast{fuse.centre,        radius_of(fuse), bomber.blast_damage,
                      bomber.blast_throw, Cause::chain,    fuse.by_player};
    fray.events.emplace_back(Exploded{blast.centre, blast.radius, fuse.link});
    find_victims(blast, fray.level.world());

    // The chain runs outward: through the furthest victim in each of a few directions.
    const float turn = random_.between(0.0f, 360.0f);
    for (int fork = 0; fork < bomber.chain_forks && fuse.link < bomber.chain_links; ++fork) {
        const glm::vec3 way =
            look_direction(turn + 360.0f * static_cast<float>(fork) / static_cast<float>(bomber.chain_forks));
        const auto outward = [&](EnemyId id) {
            // A bomber has a fuse of its own.
            const bool lights = enemies_[id].health <= blast.damage && enemies_[id].kind != EnemyKind::bomber;
            return lights ? glm::dot(middle_of(id) - blast.centre, way) : 0.0f;
        };
        const auto furthest = std::ranges::max_element(victims_, {}, outward);
        if (furthest == victims_.end() || outward(*furthest) < 0.5f * blast.radius) continue;
        light({middle_of(*furthest), bomber.fuse_seconds * random_.between(0.8f, 1.6f), fuse.link + 1,
               fuse.by_player},
              fray.events);
    }
    hurt_victims(blast, fray.events);

    // Only a bomber's own blast hurts the player, since only that can be seen coming.
    const Capsule body = fray.player.capsule();
    const Ray way = ray_between(blast.centre, closest_on_segment(blast.centre, body.a, body.b));
    if (fuse.link > 0 || !fray.player.alive() || way.length > blast.radius) return;
    const physics::World& world = fray.level.world();
    if (!world.is_clear(blast.centre, way.at(way.length)) && !world.is_clear(blast.centre, body.b)) return;
    const float force = falloff(way.length, blast.radius);
    fray.player.hurt(bomber.damage * force, blast.centre, fray.events);
    fray.player.toss(throw_of(way, blast.speed * force), fray.events);
}

}  // namespace swathe::game
