#include "view/bursts.hpp"

#include "view/palette.hpp"

namespace swathe::view::bursts {

Burst sparks(float count, const Source& source, glm::vec3 colour) {
    return {.like = {.position = source.position,
                     .velocity = source.velocity,
                     .life = 0.8f,
                     .colour = colour * 9.0f,
                     .size = 0.012f,
                     .gravity = 16.0f,
                     .drag = 2.2f,
                     .trail = 0.03f,
                     .floor = source.floor},
            .count = count,
            .extra = 1.2f * count,
            .variety = 0.68f,
            .scatter = source.scatter};
}

Burst embers(float count, const Source& source) {
    return {.like = {.position = source.position,
                     .velocity = source.velocity,
                     .life = 2.2f,
                     .colour = palette::ember * 9.0f,
                     .size = 0.018f,
                     .gravity = -0.8f,
                     .drag = 2.4f,
                     .trail = 0.02f,
                     .shape = Particle::Shape::cinder,
                     .floor = source.floor,
                     .turbulence = 0.55f},
            .count = 0.1f * count,
            .extra = 0.9f * count,
            .variety = 0.7f,
            .radius = 0.15f,
            .accent = palette::white_hot * 5.0f,
            .scatter = source.scatter};
}

Burst smoke(float count, const Source& source, float size) {
    return {.like = {.position = source.position,
                     .velocity = source.velocity,
                     .life = 1.0f,
                     .colour = {0.07f, 0.07f, 0.095f},
                     .size = 1.15f * size,
                     .gravity = -2.2f,
                     .drag = 3.0f,
                     .shape = Particle::Shape::smoke,
                     .floor = source.floor,
                     .turbulence = 0.25f},
            .count = count,
            .variety = 0.35f,
            .scatter = source.scatter};
}

Burst fire(float count, const Source& source, float size) {
    Burst flames = smoke(count, source, size);
    flames.like.life = 0.7f;
    flames.like.colour = glm::vec3(1.0f);
    flames.like.gravity = -7.0f;
    flames.like.drag = 6.0f;
    flames.like.shape = Particle::Shape::fire;
    flames.variety = 0.45f;
    return flames;
}

Burst dust(float count, const Source& source, glm::vec3 normal, float size) {
    return {.like = {.position = source.position + normal * (0.3f * size),
                     .velocity = source.velocity,
                     .life = 1.1f,
                     .colour = {0.2f, 0.21f, 0.28f},
                     .size = size,
                     .gravity = -0.3f,
                     .drag = 3.5f,
                     .shape = Particle::Shape::dust,
                     .floor = source.floor,
                     .turbulence = 0.15f},
            .count = count,
            .extra = 1.5f * count,
            .pattern = Burst::Pattern::hoop,
            .variety = 0.4f,
            .axis = normal,
            .radius = 0.5f * size,
            .scatter = source.scatter};
}

}  // namespace swathe::view::bursts
