// The part of Effects that follows the ray gun.

#include <utility>

#include "physics/world.hpp"
#include "view/bursts.hpp"
#include "view/effects.hpp"
#include "view/palette.hpp"

namespace swathe::view {

using palette::ember;
using palette::energy;
using palette::plasma;
using palette::white_hot;

void Effects::show_beam(const Ray& beam) {
    constexpr float longest_sweep = 2.0f;  // m in a tick; any further, and it has jumped to another surface
    beam_end_ = beam.at(beam.length);
    const std::optional<Plane> last = std::exchange(burnt_, std::nullopt);
    const std::optional<physics::RayHit> hit =
        moment_.world->cast({beam.origin, beam.direction, beam.length + 0.01f});
    if (!hit) return;
    burnt_ = Plane{hit->point + hit->normal * 0.05f, hit->normal};
    const bool unbroken = last && glm::distance(last->point, burnt_->point) < longest_sweep;
    const glm::vec3 from = unbroken ? last->point : burnt_->point;
    const float floor = floor_under(burnt_->point);
    // Their counts are for a second. Births are spread along the tick's time and path, so no pulse shows.
    const auto stream = [&](Burst burst) {
        burst.count *= moment_.seconds;
        burst.extra *= moment_.seconds;
        burst.sweep = burnt_->point - from;
        burst.seconds = moment_.seconds;
        emit(burst);
    };

    const glm::vec3 glancing = glm::reflect(beam.direction, hit->normal);
    Burst metal = bursts::sparks(170.0f, {from, glancing * 3.0f + hit->normal * 3.0f, 9.0f, floor}, ember);
    metal.like.life = 1.5f;
    metal.like.drag = 1.1f;
    metal.extra = 900.0f;
    metal.accent = white_hot * 9.0f;
    metal.pattern = Burst::Pattern::dome;
    metal.axis = hit->normal;
    stream(metal);
    Burst splash = bursts::sparks(90.0f, {from, hit->normal * 3.0f, 13.0f, floor}, plasma);
    splash.like.life = 0.22f;
    splash.pattern = Burst::Pattern::hoop;
    splash.axis = hit->normal;
    stream(splash);
    stream(bursts::embers(170.0f, {from + hit->normal * 0.1f, hit->normal * 2.0f + up, 2.0f, floor}));
    Burst fumes = bursts::smoke(6.0f, {from + hit->normal * 0.3f, hit->normal * 1.2f, 0.6f, floor}, 0.8f);
    fumes.like.life = 1.9f;
    fumes.like.colour *= 0.6f;
    fumes.like.gravity = -3.5f;
    fumes.extra = 12.0f;
    stream(fumes);
}

void Effects::show_burning(glm::vec3 position, glm::vec3 away, float seconds) {
    const float floor = floor_under(position);
    Burst metal = bursts::sparks(14.0f * share_, {position, away * 3.0f + up * 3.0f, 6.0f, floor}, ember);
    metal.extra = 40.0f * share_;
    metal.accent = white_hot * 8.0f;
    metal.seconds = seconds;
    emit(metal);
    emit(bursts::embers(24.0f * share_, {position, away + up, 2.5f, floor}));
    emit(bursts::smoke(0.6f * share_, {position, up, 0.6f, floor}, 0.6f));
    flare({.position = position + away * 0.5f, .colour = white_hot * (2.5f * share_)}, 0.2f);
}

void Effects::show_charge() {
    const float rate = (40.0f + 130.0f * charge_) * moment_.seconds;
    emit({.like = {.life = 0.42f - 0.14f * charge_,
                   .colour = plasma * (3.0f + 4.0f * charge_),
                   .size = 0.007f * held_scale(),
                   .trail = 0.05f,
                   .space = Particle::Space::held},
          .count = rate,
          .extra = 1.5f * rate,
          .pattern = Burst::Pattern::inward,
          .variety = 0.5f,
          .radius = (0.8f + 0.4f * charge_) * held_scale(),
          .accent = glm::vec3(2.0f),
          .seconds = moment_.seconds});
}

void Effects::show(const game::ChargeFilled&) {
    add({.velocity = {0.0f, 0.0f, 1.0f},
         .life = 0.25f,
         .colour = energy * 3.0f,
         .size = 0.3f * held_scale(),
         .shape = Particle::Shape::ring,
         .space = Particle::Space::held});
}

// What was gathered dribbles out. `charge_` is still the last tick's.
void Effects::show(const game::ChargeFizzled&) {
    const Transform from = last_muzzle();
    Burst spill = bursts::sparks(10.0f + 24.0f * charge_, {{}, {-0.5f, 1.6f, -1.5f}, 3.0f}, plasma);
    spill.like.space = Particle::Space::held;
    spill.like.life = 0.55f;
    spill.like.size = 0.014f * held_scale();
    spill.like.gravity = 6.0f;
    spill.seconds = 0.15f;
    emit(spill);
    Burst wisp = bursts::smoke(3.0f, {{}, {-0.2f, 0.7f, -0.3f}, 0.3f}, 0.25f * held_scale());
    wisp.like.space = Particle::Space::held;
    wisp.like.gravity = -0.9f;
    wisp.like.turbulence = 0.05f;
    wisp.seconds = 0.2f;
    emit(wisp);
    flare({.position = from.position, .colour = plasma * (3.0f * charge_)}, 0.2f);
}

// Sparks outrun the sphere and the clouds come after it, so that it is seen through neither.
void Effects::show(const game::Blasted& blast) {
    blasted_ = true;
    const float floor = floor_under(blast.centre);
    const bool grounded = blast.centre.y - floor < 0.3f * blast.radius;
    const Burst::Pattern outward = grounded ? Burst::Pattern::dome : Burst::Pattern::ball;
    emit({.like = {.position = blast.centre,
                   .life = 0.7f,
                   .colour = plasma * 10.0f,
                   .size = 0.025f,
                   .gravity = 6.0f,
                   .drag = 3.5f,
                   .trail = 0.04f,
                   .floor = floor},
          .count = 90.0f,
          .extra = 260.0f,
          .pattern = outward,
          .variety = 0.6f,
          .radius = 0.6f * blast.radius,
          .accent = glm::vec3(5.0f),
          .scatter = 10.0f * blast.radius,
          .seconds = 0.05f});
    emit({.like = {.position = blast.centre,
                   .born = 0.12f,
                   .velocity = up * 3.0f,
                   .life = 2.6f,
                   .colour = plasma * 5.0f,
                   .size = 0.007f,
                   .gravity = 15.0f,
                   .drag = 1.5f,
                   .trail = 0.03f,
                   .floor = floor},
          .count = 120.0f,
          .extra = 9000.0f,
          .pattern = outward,
          .variety = 0.75f,
          .radius = blast.radius,
          .accent = glm::vec3(2.0f),
          .scatter = 2.0f * blast.radius,
          .seconds = 0.55f});
    Burst cinders = bursts::embers(0.0f, {blast.centre, up, 0.9f * blast.radius, floor});
    cinders.like.life = 4.0f;
    cinders.like.turbulence = 0.4f;
    cinders.count = 100.0f;
    cinders.extra = 1400.0f;
    cinders.pattern = outward;
    cinders.radius = 0.55f * blast.radius;
    cinders.like.born = 0.2f;
    cinders.seconds = 0.9f;
    emit(cinders);
    show_blast_clouds(blast, floor);

    // Lifted off the floor, which it would otherwise only graze.
    const glm::vec3 heart =
        blast.centre + (normalize_or(blast.from - blast.centre, up) + (grounded ? up * 1.5f : up)) * 1.5f;
    const float power = square(blast.radius);
    flare({heart, 0.5f * blast.radius, {}, weapon_priority, plasma * (11.0f * power)}, 0.7f);
    flare({.position = heart, .radius = 0.4f * blast.radius, .colour = ember * (1.5f * power)}, 3.0f);
}

void Effects::show_blast_clouds(const game::Blasted& blast, float floor) {
    Burst pall =
        bursts::smoke(6.0f, {blast.centre + up, up * 1.5f, 0.6f * blast.radius, floor}, 0.42f * blast.radius);
    pall.like.born = 0.25f;
    pall.like.life = 4.5f;
    pall.like.colour *= 0.35f;
    pall.like.drag = 1.6f;
    pall.like.gravity = -1.5f;
    pall.extra = 16.0f;
    pall.pattern = Burst::Pattern::dome;
    pall.radius = 0.3f * blast.radius;
    pall.seconds = 0.7f;
    emit(pall);

    const float height = blast.centre.y - floor;
    if (height >= blast.radius) return;
    const float reach = std::sqrt(square(blast.radius) - square(height));
    Burst skirt =
        bursts::dust(16.0f, {blast.centre - up * height, {}, 2.8f * reach, floor}, up, 0.2f * blast.radius);
    skirt.like.life = 2.0f;
    skirt.extra = 90.0f;
    skirt.radius = 0.5f * reach;
    skirt.variety = 0.3f;
    emit(skirt);
}

}  // namespace swathe::view
