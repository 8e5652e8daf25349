#include "game/vr/head.hpp"

#include "movement/contact.hpp"

namespace swathe::game {

// Looking down, it is the crown that points ahead, and looking up, the chin.
float heading_of(const Transform& head) {
    const glm::vec3 sight = head.forward();
    const float tipped = std::copysign(glm::smoothstep(0.8f, 1.0f, std::abs(sight.y)), sight.y);
    return yaw_of(sight - (head.rotation * up) * tipped);
}

float darkness(const movement::TriangleSource& world, const Capsule& body, glm::vec3 head, float fade_depth) {
    // It is black while the head is still this share of the depth away, before either eye can see through.
    constexpr float black_at = 0.4f;
    const Ray neck = ray_between(closest_on_segment(head, body.a, body.b), head);
    const Ray from_the_origin{glm::vec3(0.0f), neck.direction, neck.length};
    const Bounds region = Triangle{neck.origin, head, head}.bounds().grown(fade_depth);
    float gap = fade_depth;
    world.for_each_surface(region, [&](const movement::Surface& surface) {
        if (!region.overlaps(surface.triangle.bounds())) return;
        gap = intersect(from_the_origin, surface.triangle.moved(-neck.origin))
                  ? 0.0f
                  : std::min(gap, movement::nearest_contact({head, head}, surface.triangle).gap);
    });
    return 1.0f - glm::smoothstep(black_at * fade_depth, fade_depth, gap);
}

}  // namespace swathe::game
