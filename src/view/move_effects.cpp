// The part of Effects that follows the player's moves.

#include "view/bursts.hpp"
#include "view/effects.hpp"
#include "view/palette.hpp"

namespace swathe::view {

using palette::energy;
using palette::white_hot;

void Effects::show(const game::Jumped& jumped) {
    if (!jumped.in_air) return;
    add({.position = jumped.position,
         .velocity = up,
         .life = 0.35f,
         .colour = energy * 4.0f,
         .size = 1.6f,
         .shape = Particle::Shape::ring});
}

void Effects::show(const game::Landed& landed) {
    constexpr float soft = 5.0f;   // m/s
    constexpr float hard = 13.0f;  // m/s
    if (landed.impact_speed < soft) return;
    const float force = std::min(landed.impact_speed / hard, 1.5f);
    emit(bursts::dust(7.0f * force, {landed.position, {}, 9.0f * force, landed.position.y}, up,
                      0.3f + 0.4f * force));
    if (landed.impact_speed < hard) return;
    add({.position = landed.position + up * 0.04f,
         .velocity = up,
         .life = 0.4f,
         .colour = energy * 1.5f,
         .size = 3.5f,
         .shape = Particle::Shape::ring});
}

void Effects::show(const game::Slammed& slam) {
    for (const float share : {1.0f, 0.6f}) {
        add({.position = slam.position + up * 0.06f,
             .velocity = up,
             .life = 0.45f,
             .colour = energy * 7.0f,
             .size = 1.15f * slam.radius * share,
             .shape = Particle::Shape::ring});
    }
    const float floor = slam.position.y;
    Burst spokes =
        bursts::sparks(72.0f, {slam.position + up * 0.1f, up * 5.0f, 4.0f * slam.radius, floor}, energy);
    spokes.pattern = Burst::Pattern::hoop;
    spokes.radius = 1.0f;
    spokes.extra = 400.0f;
    emit(spokes);
    emit(bursts::dust(12.0f, {slam.position, {}, 4.0f * slam.radius, floor}, up, 1.0f));
    flare({.position = slam.position + up, .colour = energy * (3.0f * slam.radius)}, 0.4f);
}

void Effects::show(const game::Launched& launched) {
    add({.position = launched.position,
         .velocity = up,
         .life = 0.5f,
         .colour = energy * 6.0f,
         .size = 3.0f,
         .shape = Particle::Shape::ring});
    emit(bursts::sparks(30.0f, {launched.position, up * 30.0f, 4.0f}, energy));
}

void Effects::show_speed(glm::vec3 feet, glm::vec3 velocity, bool sliding) {
    constexpr float fast = 16.0f;  // m/s
    if (sliding) {
        Burst grit =
            bursts::sparks(60.0f * moment_.seconds,
                           {feet + velocity * 0.12f, 0.9f * velocity + up * 2.5f, 2.0f, feet.y}, white_hot);
        grit.pattern = Burst::Pattern::hoop;
        grit.radius = 0.5f;
        emit(grit);
    }
    const float speed = glm::length(velocity);
    if (speed <= fast || moment_.hand) return;  // in a headset, streaks all round the eyes turn the stomach
    emit({.like = {.position = feet + up * 1.4f + velocity * 0.14f,
                   .velocity = -0.6f * velocity,
                   .life = 0.19f,
                   .colour = {0.6f, 0.95f, 1.2f},
                   .size = 0.01f,
                   .trail = 0.1f},
          .count = 5.0f * speed * moment_.seconds,
          .extra = 4.0f * speed * moment_.seconds,
          .pattern = Burst::Pattern::hoop,
          .variety = 0.3f,
          .axis = velocity / speed,
          .radius = 3.0f,
          .sweep = velocity * moment_.seconds,
          .seconds = moment_.seconds});
}

}  // namespace swathe::view
