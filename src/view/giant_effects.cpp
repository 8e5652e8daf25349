// The part of Effects that follows the giant.

#include "view/bursts.hpp"
#include "view/effects.hpp"
#include "view/palette.hpp"

namespace swathe::view {

using palette::ember;
using palette::white_hot;

void Effects::show_eruption(glm::vec3 position) {
    constexpr float seconds = 2.0f;
    constexpr float girth = 5.0f;  // m
    Burst fountain = bursts::sparks(250.0f, {position, up * 26.0f, 9.0f, position.y}, ember);
    fountain.like.life = 2.2f;
    fountain.like.size = 0.04f;
    fountain.like.drag = 0.8f;
    fountain.extra = 2500.0f;
    fountain.accent = white_hot * 8.0f;
    Burst flames = bursts::fire(14.0f, {position, up * 16.0f, 6.0f, position.y}, 2.6f);
    flames.extra = 40.0f;
    for (Burst burst : {fountain, flames}) {
        burst.pattern = Burst::Pattern::hoop;
        burst.radius = girth;
        burst.seconds = seconds;
        emit(burst);
    }
    add({.position = position + up * 0.06f,
         .velocity = up,
         .life = 1.2f,
         .colour = ember * 8.0f,
         .size = 4.0f * girth,
         .shape = Particle::Shape::ring});
    show_thud(position, 3.5f);
    flare({position + up * 4.0f, girth, {}, 1.0f, ember * 300.0f}, 1.5f * seconds);
}

void Effects::show_thud(glm::vec3 position, float size) {
    Burst cloud = bursts::dust(9.0f, {position, {}, 7.0f * size, position.y}, up, size);
    cloud.like.life = 1.7f;
    emit(cloud);
    Burst grit = bursts::sparks(12.0f * size, {position + up * 0.1f, up * 5.0f, 6.0f * size, position.y},
                                0.6f * white_hot);
    grit.pattern = Burst::Pattern::hoop;
    grit.radius = size;
    emit(grit);
}

void Effects::show(const game::GiantStepped& step) {
    show_thud(step.position, 1.4f);
}

void Effects::show(const game::GiantWounded& wound) {
    const float floor = floor_under(wound.position);
    const glm::vec3 outward = normalize_or(moment_.eye.position - wound.position, up);
    Burst gush = bursts::sparks(
        wound.severed ? 420.0f : 45.0f,
        {wound.position, outward * 2.0f + up * 5.0f, wound.severed ? 17.0f : 10.0f, floor}, ember);
    gush.like.life = wound.severed ? 2.4f : 1.3f;
    gush.like.size = wound.severed ? 0.03f : 0.018f;
    gush.like.drag = 0.9f;
    gush.extra = 5.0f * gush.count;
    gush.accent = white_hot * 9.0f;
    gush.radius = wound.severed ? 0.8f : 0.3f;
    gush.seconds = wound.severed ? 1.1f : 0.2f;
    emit(gush);
    add({.position = wound.position,
         .life = 0.2f,
         .colour = glm::mix(ember, white_hot, 0.4f) * 8.0f,
         .size = wound.severed ? 4.5f : 1.3f,
         .trail = random_.unit(),
         .shape = Particle::Shape::flash});
    flare({.position = wound.position + outward,
           .radius = 2.0f,
           .colour = ember * (wound.severed ? 60.0f : 9.0f)},
          wound.severed ? 1.4f : 0.3f);
    if (!wound.severed) return;
    Burst flames = bursts::fire(5.0f, {wound.position, up * 2.0f, 9.0f, floor}, 1.3f);
    flames.extra = 10.0f;
    flames.seconds = 0.3f;
    emit(flames);
    emit(bursts::embers(500.0f, {wound.position, {}, 9.0f, floor}));
}

}  // namespace swathe::view
