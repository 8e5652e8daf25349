// The part of Effects that follows the attacks of leapers, casters, brutes and bombers.

#include "game/game.hpp"
#include "view/bursts.hpp"
#include "view/effects.hpp"
#include "view/palette.hpp"

namespace swathe::view {

using palette::ember;
using palette::energy;
using palette::white_hot;

void Effects::show_orbs() {
    for (const Orb& orb : threats_.orbs()) {
        if (orb.charge < 1.0f) {
            emit({.like = {.position = orb.position,
                           .life = 0.3f,
                           .colour = ember * 8.0f,
                           .size = 0.018f,
                           .trail = 0.06f},
                  .count = 40.0f * moment_.seconds,
                  .extra = 80.0f * moment_.seconds,
                  .pattern = Burst::Pattern::inward,
                  .variety = 0.4f,
                  .radius = 1.5f,
                  .accent = white_hot * 5.0f,
                  .seconds = moment_.seconds});
            continue;
        }
        Burst wake = bursts::embers(160.0f * moment_.seconds, {orb.at(1.0f), {}, 1.6f});
        wake.like.life = 0.7f;
        wake.sweep = orb.moved;
        wake.seconds = moment_.seconds;
        emit(wake);
    }
}

// Each leaves a line in the air that cools behind it.
void Effects::show_leaps(const game::Horde& horde) {
    for (const game::EnemyId id : horde.strikers()) {
        const game::Enemy& enemy = horde[id];
        if (enemy.fights_as() != game::EnemyKind::leaper || enemy.state != game::EnemyState::strike ||
            enemy.blow_struck)
            continue;
        const std::size_t row = horde.crowd().row_of(id);
        const game::Species& species = horde.species(enemy.kind);
        const glm::vec3 from = species.ember(horde.stance(row, 1.0f));
        const glm::vec3 way = species.ember(horde.stance(row)) - from;
        if (glm::distance(from, moment_.eye.position) < 2.5f) continue;
        add({.position = from,
             .born = moment_.seconds,
             .velocity = way,
             .life = 0.5f,
             .colour = ember * 4.0f,
             .size = 0.09f,
             .shape = Particle::Shape::scar});
    }
}

void Effects::show(const game::EnemyLeapt& leap) {
    const glm::vec3 back = normalize_or(horizontal(leap.from - leap.to), up);
    emit(bursts::dust(4.0f, {leap.from, back * 2.0f, 4.0f, leap.from.y}, up, 0.6f));
    emit(bursts::sparks(12.0f, {leap.from + up * 0.1f, back * 5.0f + up * 3.0f, 3.0f, leap.from.y}, ember));
}

void Effects::show(const game::EnemyStruck& struck) {
    if (struck.kind != game::EnemyKind::leaper || struck.landed) return;
    const float floor = floor_under(struck.position);
    Burst claws = bursts::sparks(16.0f, {struck.position + up * 0.1f, up * 2.5f, 7.0f, floor}, ember);
    claws.pattern = Burst::Pattern::hoop;
    emit(claws);
    emit(bursts::dust(4.0f, {struck.position, {}, 5.0f, floor}, up, 0.6f));
}

void Effects::show(const game::BoltFired& fired) {
    const glm::vec3 way = normalize_or(fired.velocity, up);
    add({.position = fired.position,
         .life = 0.2f,
         .colour = white_hot * 10.0f,
         .size = 1.5f,
         .trail = random_.unit(),
         .shape = Particle::Shape::flash});
    add({.position = fired.position,
         .velocity = way,
         .life = 0.35f,
         .colour = ember * 7.0f,
         .size = 1.4f,
         .shape = Particle::Shape::ring});
    emit(bursts::sparks(14.0f, {fired.position, way * 9.0f, 4.0f, floor_under(fired.position)}, ember));
}

void Effects::show(const game::BoltEnded& ended) {
    using enum game::BoltEnded::Fate;
    const glm::vec3 way = normalize_or(ended.velocity, up);
    const glm::vec3 position = ended.position - way * 0.2f;
    const float floor = floor_under(position);
    if (ended.fate == cut) return show_parry(ended.position, way, floor);
    emit(bursts::embers(50.0f, {position, ended.fate == spent ? way * 6.0f : -way, 3.0f, floor}));
    if (ended.fate == spent) return;
    // One that meets the player is too near to be seen, so it splashes back into the view.
    const glm::vec3 splash = ended.fate == met_the_player ? position - way * 0.7f : position;
    emit(bursts::sparks(30.0f, {splash, way * -3.0f + up * 2.0f, 8.0f, floor}, ember));
    flare({.position = splash - way * 0.4f, .colour = ember * 14.0f}, 0.3f);
    if (ended.fate == met_a_wall) emit(bursts::fire(3.0f, {position, -way, 2.0f, floor}, 0.6f));
}

// Its halves glance off to either side of the blade, slowly enough to be seen.
void Effects::show_parry(glm::vec3 position, glm::vec3 way, float floor) {
    for (const float side : {-1.0f, 1.0f}) {
        const glm::vec3 velocity = blade_normal_ * (4.5f * side) + up - way * 1.5f;
        const Particle half{.position = position,
                            .velocity = velocity,
                            .life = 0.55f,
                            .colour = ember * 14.0f,
                            .size = 0.24f,
                            .drag = 2.5f,
                            .shape = Particle::Shape::glow};
        add(half);
        add({.position = position,
             .velocity = velocity,
             .life = 0.5f,
             .colour = white_hot * 10.0f,
             .size = 0.07f,
             .drag = 2.5f,
             .trail = 0.2f});
    }
    Burst disc = bursts::sparks(40.0f, {position, -way, 11.0f, floor}, energy);
    disc.like.life = 0.45f;
    disc.pattern = Burst::Pattern::hoop;
    disc.axis = blade_normal_;
    emit(disc);
    add({.position = position,
         .velocity = way,
         .life = 0.25f,
         .colour = energy * 5.0f,
         .size = 0.9f,
         .shape = Particle::Shape::ring});
    flare({.position = position, .colour = energy * 6.0f}, 0.25f);
}

// Cold, straight and quick, where a wound is warm and falls.
void Effects::show(const game::ArmourRang& rang) {
    constexpr glm::vec3 steel{0.9f, 0.95f, 1.0f};
    if (blasted_) return;
    const glm::vec3 position = rang.position - rang.direction * 0.1f;
    const glm::vec3 aside = normalize_or(glm::cross(rang.direction, random_.in_ball()), up);
    const glm::vec3 glancing = glm::normalize(aside - 0.45f * rang.direction);
    add({.position = position,
         .velocity = glancing * 34.0f,
         .life = 0.17f,
         .colour = steel * 16.0f,
         .size = 0.014f,
         .trail = 0.05f});
    emit({.like = {.position = position,
                   .velocity = glancing * 12.0f,
                   .life = 0.2f,
                   .colour = steel * 10.0f,
                   .size = 0.008f,
                   .drag = 5.0f,
                   .trail = 0.035f},
          .count = 7.0f * share_,
          .extra = 7.0f * share_,
          .variety = 0.5f,
          .scatter = 8.0f});
    add({.position = position - rang.direction * 0.2f,
         .life = 0.09f,
         .colour = steel * 12.0f,
         .size = 0.45f,
         .trail = random_.unit(),
         .shape = Particle::Shape::flash});
    add({.position = position - rang.direction * 0.2f,
         .velocity = rang.direction,
         .life = 0.16f,
         .colour = steel * 2.0f,
         .size = 0.35f,
         .shape = Particle::Shape::ring});
}

void Effects::show(const game::GroundPounded& pound) {
    const float floor = pound.position.y;
    Burst spokes = bursts::sparks(10.0f * pound.radius,
                                  {pound.position + up * 0.1f, up * 7.0f, 3.0f * pound.radius, floor}, ember);
    spokes.like.size = 0.008f * std::sqrt(pound.radius);
    spokes.pattern = Burst::Pattern::hoop;
    spokes.radius = 0.3f * pound.radius;
    spokes.extra = 60.0f * pound.radius;
    emit(spokes);
    emit(bursts::dust(12.0f, {pound.position, {}, 3.5f * pound.radius, floor}, up, 0.24f * pound.radius));
    flare({.position = pound.position + up,
           .radius = 0.4f * pound.radius,
           .colour = ember * (1.5f * square(pound.radius))},
          0.4f);
}

void Effects::show(const game::FuseLit& fuse) {
    const float share = share_ * blaze_share();
    Burst fizz = bursts::sparks((6.0f + 50.0f * fuse.seconds) * share,
                                {fuse.position, up * 7.0f, 3.5f, floor_under(fuse.position)}, white_hot);
    fizz.like.life = 0.5f;
    fizz.seconds = fuse.seconds;
    emit(fizz);
    emit({.like = {.position = fuse.position,
                   .life = 0.14f,
                   .colour = white_hot * 7.0f,
                   .size = 0.2f * fuse.radius,
                   .shape = Particle::Shape::flash},
          .count = (1.0f + 24.0f * fuse.seconds) * square(share),
          .variety = 0.4f,
          .seconds = fuse.seconds});
}

// The fire rises over the heads of a pack, so that a chain can be followed from within it.
void Effects::show(const game::Exploded& blast) {
    constexpr float usual_radius = 4.5f;  // m
    blasted_ = true;
    const float floor = floor_under(blast.centre);
    const float radius = blast.radius;
    blaze_ += square(radius / usual_radius);
    const float share = blaze_share();
    const float power = square(radius) * share;
    Burst ball = bursts::fire(1.0f + (1.0f + 1.3f * radius) * share,
                              {blast.centre, up * (5.0f + 0.8f * radius), 3.6f * radius, floor},
                              0.5f + 0.27f * radius);
    ball.like.life = 0.55f + 0.11f * radius;
    ball.extra = 1.3f * power;
    ball.pattern = Burst::Pattern::dome;
    ball.radius = 0.15f * radius;
    ball.seconds = 0.05f;
    emit(ball);
    add({.position = blast.centre + up * 0.4f,
         .life = 0.13f,
         .colour = white_hot * (14.0f * share),
         .size = 0.7f * radius,
         .trail = random_.unit(),
         .shape = Particle::Shape::flash});
    Burst shrapnel =
        bursts::sparks(2.0f * power + 10.0f * share, {blast.centre, up * 5.0f, 5.0f * radius, floor}, ember);
    shrapnel.like.life = 1.3f;
    shrapnel.like.size = 0.02f;
    shrapnel.extra = 9.0f * power;
    shrapnel.accent = white_hot * 8.0f;
    shrapnel.pattern = Burst::Pattern::dome;
    emit(shrapnel);
    emit(bursts::embers(12.0f * power, {blast.centre + up, up * 3.0f, 1.8f * radius, floor}));
    // Its size is the blast's, so that the player learns how far one reaches.
    if (blast.link == 0 && share == 1.0f && blast.centre.y - floor < radius) {
        const glm::vec3 ground{blast.centre.x, floor + 0.06f, blast.centre.z};
        add({.position = ground,
             .velocity = up,
             .life = 0.35f,
             .colour = ember * 4.0f,
             .size = 1.16f * radius,
             .shape = Particle::Shape::ring});
    }
    flare({.position = blast.centre + up * 1.5f, .radius = 0.5f * radius, .colour = ember * (7.0f * power)},
          0.55f);
}

}  // namespace swathe::view
