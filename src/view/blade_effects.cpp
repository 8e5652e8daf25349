// The part of Effects that follows the blade.

#include <utility>

#include "physics/world.hpp"
#include "view/bursts.hpp"
#include "view/effects.hpp"
#include "view/palette.hpp"
#include "view/stature.hpp"

namespace swathe::view {

using palette::ember;
using palette::energy;
using palette::white_hot;

void Effects::show(const game::EnemySliced& sliced) {
    const float stature = stature_of(sliced.stance.kind);
    const float radius =
        sliced.fatal ? 0.3f * sliced.stance.scale * stature : std::min(sliced.radius, 0.15f * stature);
    if (sliced.weapon == game::WeaponKind::blade) return show_cut(sliced.plane, sliced.blow, radius);
    show_fan(sliced.plane, sliced.blow, radius, 0.5f * share_);
    show_burning(sliced.plane.point, sliced.blow, 0.0f);
}

// A massacre thins each fan, or they would hide the bodies.
void Effects::show_cut(const Plane& plane, glm::vec3 blow, float radius) {
    show_fan(plane, blow, radius, 1.0f / (1.0f + 0.35f * static_cast<float>(cuts_++)));
}

// All of it lies in the plane, so that the eye reads the angle of the cut from the sparks alone.
void Effects::show_fan(const Plane& plane, glm::vec3 blow, float radius, float share) {
    constexpr float trunk_radius = 0.3f;  // m
    const float weight = std::min(radius / trunk_radius, 1.0f);
    const glm::vec3 along = normalize_or(blow - plane.normal * glm::dot(blow, plane.normal), up);
    const float sparks = (14.0f + 50.0f * weight) * share;
    emit({.like = {.position = plane.point,
                   .velocity = along * 15.0f,
                   .life = 0.6f,
                   .colour = ember * 9.0f,
                   .size = 0.006f,
                   .gravity = 9.0f,
                   .drag = 2.6f,
                   .trail = 0.05f,
                   .floor = floor_under(plane.point)},
          .count = sparks,
          .extra = sparks,
          .pattern = Burst::Pattern::fan,
          .variety = 0.7f,
          .axis = plane.normal,
          .radius = radius,
          .accent = (white_hot - ember) * 9.0f,
          .scatter = 0.45f});
    const float reach = 0.3f + 2.4f * radius;
    add({.position = plane.point - along * reach,
         .velocity = along * (2.4f * reach),
         .life = 0.16f,
         .colour = glm::mix(energy, glm::vec3(1.0f), 0.3f) * 14.0f,
         .size = 0.012f,
         .shape = Particle::Shape::line});
    flare({.position = plane.point + up * 0.25f - along * 0.3f,
           .colour = glm::mix(ember, white_hot, 0.35f) * ((1.0f + 2.5f * weight) * std::sqrt(share))},
          0.3f);
}

void Effects::show_drip(glm::vec3 position, glm::vec3 velocity, float warmth) {
    add({.position = position,
         .velocity = velocity + random_.in_ball() * 0.5f,
         .life = random_.between(0.35f, 0.7f),
         .colour = glm::mix(ember, white_hot, warmth * random_.unit()) * (2.5f + 3.0f * warmth),
         .size = random_.between(0.006f, 0.012f),
         .gravity = 11.0f,
         .drag = 1.5f,
         .trail = 0.025f,
         .floor = floor_under(position)});
    if (!random_.chance(0.12f)) return;
    add({.position = position,
         .velocity = 0.3f * velocity + up * 0.4f,
         .life = random_.between(0.6f, 1.0f),
         .colour = {0.1f, 0.085f, 0.09f},
         .size = 0.2f,
         .gravity = -1.5f,
         .drag = 2.0f,
         .shape = Particle::Shape::smoke,
         .turbulence = 0.15f});
}

// The edge is followed with a few rays, and where two in a row meet one surface the line between them is
// scored.
void Effects::show_scoring(const game::Sweep& sweep, const physics::World& world) {
    constexpr int rays = 4;
    if (sweep.lane_start) return;
    if (std::exchange(scoring_swing_, sweep.swing) != sweep.swing) {
        edge_ = sweep.from;
        scored_.reset();
    }
    const glm::vec3 from = std::exchange(edge_, sweep.to);
    for (int ray = 1; ray <= rays; ++ray) {
        const glm::vec3 way =
            normalize_or(glm::mix(from, sweep.to, static_cast<float>(ray) / rays), sweep.to);
        const std::optional<physics::RayHit> hit = world.cast({sweep.plane.point, way, sweep.reach});
        if (!hit) {
            scored_.reset();
            continue;
        }
        const glm::vec3 point = hit->point + hit->normal * 0.02f;
        emit(bursts::sparks(
            2.0f, {point, sweep.heading_at(point) * 6.0f + hit->normal * 3.0f, 2.0f, floor_under(point)},
            white_hot));
        score_to({point, hit->normal}, 0.016f);
    }
}

void Effects::score_to(const Plane& surface, float width) {
    const std::optional<Plane> last = std::exchange(scored_, surface);
    if (!last || glm::dot(last->normal, surface.normal) < 0.99f ||
        std::abs(last->height_of(surface.point)) > 0.01f)
        return;
    add({.position = last->point,
         .velocity = surface.point - last->point,
         .life = 1.6f,
         .colour = ember * 7.0f,
         .size = width,
         .shape = Particle::Shape::scar});
}

// It is at arm's length, so the sparks are fine and the glow is small.
void Effects::show(const game::BladeScraped& scraped) {
    constexpr float hard = 8.0f;  // m/s
    const glm::vec3 point = scraped.position + scraped.normal * 0.012f;
    const glm::vec3 along = scraped.velocity - scraped.normal * glm::dot(scraped.velocity, scraped.normal);
    const float force = saturate(glm::length(scraped.velocity) / hard);
    if (scraped.struck) scored_.reset();
    const glm::vec3 from = scored_ ? scored_->point : point;
    score_to({point, scraped.normal}, 0.011f);

    Burst spray = bursts::sparks((scraped.struck ? 26.0f : 7.0f) * (0.15f + force),
                                 {from, move_toward({}, 0.5f * along, 5.0f) + scraped.normal * 1.6f,
                                  1.5f + 2.0f * force, floor_under(point)},
                                 glm::mix(ember, white_hot, 0.6f));
    spray.like.size = 0.006f;
    spray.like.life = 0.55f;
    spray.sweep = point - from;
    spray.seconds = moment_.seconds;
    emit(spray);
    add({.position = point + scraped.normal * 0.03f,
         .life = scraped.struck ? 0.14f : 0.06f,
         .colour = white_hot * (3.0f + 6.0f * force),
         .size = scraped.struck ? 0.16f : 0.07f,
         .trail = random_.unit(),
         .shape = Particle::Shape::flash});
    flare({.position = point + scraped.normal * 0.15f, .radius = 0.4f, .colour = white_hot * (0.3f + force)},
          0.1f);
}

// Steel on steel, in the player's colour and the enemy's. The sparks fly across the view, and not into it.
void Effects::show(const game::Parried& parried) {
    const glm::vec3 away = normalize_or(parried.position - moment_.eye.position, up);
    for (const glm::vec3 colour : {energy, white_hot}) {
        Burst disc =
            bursts::sparks(22.0f, {parried.position, away + up, 6.0f, floor_under(parried.position)}, colour);
        disc.like.size = 0.007f;
        disc.like.life = 0.45f;
        disc.pattern = Burst::Pattern::hoop;
        disc.axis = away;
        emit(disc);
    }
    add({.position = parried.position,
         .life = 0.14f,
         .colour = glm::mix(energy, glm::vec3(1.0f), 0.4f) * 9.0f,
         .size = 0.22f,
         .trail = random_.unit(),
         .shape = Particle::Shape::flash});
    add({.position = parried.position,
         .velocity = away,
         .life = 0.22f,
         .colour = energy * 4.0f,
         .size = 0.35f,
         .shape = Particle::Shape::ring});
    flare({.position = parried.position, .radius = 0.7f, .colour = energy * 3.0f}, 0.2f);
}

}  // namespace swathe::view
