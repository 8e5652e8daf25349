// The part of Effects that follows the upgrades. All of it is the player's, and so is cyan.

#include "view/bursts.hpp"
#include "view/effects.hpp"

namespace swathe::view {
namespace {

// Deeper than palette::energy, since many of them add up.
constexpr glm::vec3 deep_energy{0.1f, 0.6f, 1.0f};

Particle stroke(glm::vec3 from, glm::vec3 to, float life, float brightness, float size) {
    return {.position = from,
            .velocity = to - from,
            .life = life,
            .colour = deep_energy * brightness,
            .size = size,
            .shape = Particle::Shape::line};
}

Particle halo(glm::vec3 centre, glm::vec3 normal, float life, float brightness, float radius) {
    return {.position = centre,
            .velocity = normal,
            .life = life,
            .colour = deep_energy * brightness,
            .size = radius,
            .shape = Particle::Shape::ring};
}

Particle gleam(glm::vec3 position, float life, float brightness, float size) {
    return {.position = position,
            .life = life,
            .colour = deep_energy * brightness,
            .size = size,
            .shape = Particle::Shape::glow};
}

}  // namespace

void Effects::show(const game::Detonated& burst) {
    blasted_ = true;
    const float floor = floor_under(burst.centre);
    const glm::vec3 to_the_eye = moment_.eye.position - burst.centre;
    const float share = blaze_share();
    blaze_ += 1.0f;
    add(halo(burst.centre, up, 0.4f, 8.0f, 1.15f * burst.radius));
    Burst spokes = bursts::sparks(14.0f * burst.radius * share,
                                  {burst.centre, up * 3.0f, 6.0f * burst.radius, floor}, deep_energy);
    spokes.like.life = 0.5f;
    spokes.like.size = 0.02f;
    spokes.pattern = Burst::Pattern::dome;
    spokes.radius = 0.3f * burst.radius;
    spokes.accent = glm::vec3(4.0f);
    // One that the player is inside stays low, or it would hide what comes next.
    if (glm::length(to_the_eye) < 1.2f * burst.radius) {
        spokes.pattern = Burst::Pattern::hoop;
        spokes.radius = 0.6f * burst.radius;
    } else {
        add(halo(burst.centre, glm::normalize(to_the_eye), 0.28f, 6.0f * share, burst.radius));
        Particle flash = gleam(burst.centre, 0.2f, 10.0f * share, 0.9f * burst.radius);
        flash.shape = Particle::Shape::flash;
        flash.trail = random_.unit();
        add(flash);
    }
    emit(spokes);
    flare({.position = burst.centre + up,
           .radius = 0.4f * burst.radius,
           .colour = deep_energy * (3.0f * square(burst.radius) * share)},
          0.35f);
}

// All three show above the heads of a crowd, which would otherwise hide them.
void Effects::show(const game::Arced& arc) {
    const float span = glm::distance(arc.from, arc.to);
    if (arc.source == game::Upgrade::prism) {
        add(stroke(arc.from, arc.to, 4.0f * moment_.seconds, 14.0f, 0.12f));
        add(gleam(arc.from, 3.0f * moment_.seconds, 3.0f, 0.5f));
        emit({.like = {.position = arc.from,
                       .velocity = up * 9.0f,
                       .life = 0.22f,
                       .colour = deep_energy * 12.0f,
                       .size = 0.03f,
                       .trail = 0.07f},
              .count = 36.0f * span * moment_.seconds,
              .variety = 0.4f,
              .sweep = arc.to - arc.from,
              .seconds = moment_.seconds});
        return;
    }
    add(gleam(arc.to + up * 0.5f, 0.16f, 8.0f * share_, 0.8f));
    // A round bounces once, and lightning wanders.
    const bool wanders = arc.source == game::Upgrade::arc;
    const int legs = wanders ? 7 : 2;
    glm::vec3 last = arc.from;
    for (int leg = 1; leg <= legs; ++leg) {
        const float along = static_cast<float>(leg) / static_cast<float>(legs);
        const glm::vec3 aside = wanders ? random_.in_ball() * (0.16f * span) : glm::vec3(0.0f);
        const glm::vec3 next = glm::mix(arc.from, arc.to, along) +
                               (up * (1.2f + 0.15f * span) + aside) * (4.0f * along * (1.0f - along));
        // A line tapers to its ends, so each overlaps the next.
        add(stroke(glm::mix(last, next, -0.1f), glm::mix(last, next, 1.1f), wanders ? 0.3f : 0.22f, 22.0f,
                   wanders ? 0.075f : 0.05f));
        last = next;
    }
    flare({.position = arc.to + up, .colour = deep_energy * (5.0f * share_)}, 0.2f);
}

// A flat one would be seen edge on, so it arches from its tips to above the heads of the crowd.
void Effects::show(const game::CrescentFlew& crescent) {
    constexpr int pieces = 8;
    const float half_width = glm::length(crescent.wing);
    const auto edge = [&](float across) {
        return crescent.position + crescent.wing * across +
               (crescent.direction * (0.4f * half_width) + up * 1.3f) * (0.85f - square(across));
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const float middle = (2.0f * static_cast<float>(piece) + 1.0f) / pieces - 1.0f;
        add(stroke(edge(middle - 1.8f / pieces), edge(middle + 1.8f / pieces), 0.08f, 14.0f,
                   0.17f * (1.1f - square(middle))));
    }
    for (const float tip : {-1.0f, 1.0f})
        emit(bursts::sparks(1.5f, {edge(tip), crescent.direction * 4.0f, 1.5f}, deep_energy));
    flare({.position = crescent.position + up, .colour = deep_energy * 4.0f}, 0.06f);
}

void Effects::show(const game::WellOpened& well) {
    constexpr float fall_seconds = 0.45f;
    emit({.like = {.position = well.centre,
                   .life = fall_seconds,
                   .colour = deep_energy * 9.0f,
                   .size = 0.03f,
                   .trail = 0.07f},
          .count = 420.0f * well.seconds,
          .extra = 700.0f * well.seconds,
          .pattern = Burst::Pattern::inward,
          .variety = 0.5f,
          .radius = 0.7f * well.reach,
          .accent = glm::vec3(3.0f),
          .seconds = std::max(well.seconds - 0.6f * fall_seconds, 0.0f)});
    // Its heart beats larger until it blows.
    constexpr int beats = 10;
    for (int beat = 0; beat < beats; ++beat) {
        const float along = static_cast<float>(beat) / beats;
        Particle heart = gleam(well.centre + up * 0.6f, 2.0f * well.seconds / beats, 6.0f + 8.0f * along,
                               1.0f + 1.8f * along);
        heart.born = along * well.seconds;
        add(heart);
    }
    flare({.position = well.centre + up * 2.0f, .radius = 2.0f, .colour = deep_energy * (8.0f * well.reach)},
          1.5f * well.seconds);
}

void Effects::show(const game::FlameLit& flame) {
    const glm::vec3 side =
        normalize_or(glm::cross(flame.to - flame.from, up), {1.0f, 0.0f, 0.0f}) * flame.radius;
    const glm::vec3 middle = 0.5f * (flame.from + flame.to) + up * 0.05f;
    Burst tongues{.like = {.position = middle,
                           .velocity = up * 3.2f,
                           .life = 0.45f,
                           .colour = deep_energy * 6.0f,
                           .size = 0.028f,
                           .gravity = -5.0f,
                           .trail = 0.12f,
                           .turbulence = 0.6f},
                  .count = 70.0f * flame.radius * flame.seconds,
                  .extra = 60.0f * flame.radius * flame.seconds,
                  .pattern = Burst::Pattern::hoop,
                  .variety = 0.6f,
                  .radius = flame.radius,
                  .seconds = flame.seconds};
    emit(tongues);
    tongues.like.shape = Particle::Shape::glow;
    tongues.like.colour = deep_energy * 2.2f;
    tongues.like.size = 0.55f;
    tongues.like.velocity = up * 1.2f;
    tongues.count *= 0.3f;
    tongues.extra = 0.0f;
    emit(tongues);
    for (const float edge : {-1.0f, 1.0f}) {
        const glm::vec3 offset = side * edge + up * 0.05f;
        add(stroke(glm::mix(flame.from, flame.to, -0.4f) + offset,
                   glm::mix(flame.from, flame.to, 1.4f) + offset, 1.3f * flame.seconds, 7.0f, 0.04f));
    }
    flare({.position = middle + up * 0.7f, .radius = flame.radius, .colour = deep_energy * 3.0f},
          flame.seconds);
}

void Effects::show(const game::Revived& revived) {
    for (int ring = 0; ring < 4; ++ring) {
        Particle wave =
            halo(revived.position + up * (0.1f + 0.3f * static_cast<float>(ring)), up, 0.7f, 8.0f, 7.0f);
        wave.born = 0.12f * static_cast<float>(ring);
        add(wave);
    }
    emit({.like = {.position = revived.position,
                   .velocity = up * 7.0f,
                   .life = 0.8f,
                   .colour = deep_energy * 7.0f,
                   .size = 0.012f,
                   .trail = 0.1f},
          .count = 260.0f,
          .extra = 400.0f,
          .pattern = Burst::Pattern::hoop,
          .variety = 0.6f,
          .radius = 3.0f,
          .seconds = 1.5f});
}

}  // namespace swathe::view
