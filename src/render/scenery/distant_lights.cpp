#include "render/scenery/distant_lights.hpp"

#include "core/random.hpp"

namespace swathe::render {

std::vector<glm::vec3> distant_lights(const LevelMesh& mesh, const Bounds& play) {
    constexpr float road_for_each = 700.0f;   // m^2
    constexpr float land_for_each = 6000.0f;  // m^2, before the land between hamlets is left dark
    constexpr float height = 6.0f;            // m
    const Bounds near = play.grown(120.0f);
    Bounds houses = play;
    for (std::uint32_t i = 0; i < mesh.vertices.size(); ++i) {
        if (mesh.traits_at(i).role == Traits::Role::front) houses.add(mesh.vertices[i].position);
    }
    const Bounds town = houses.grown(300.0f);
    const Bounds seen_to_be_bare = houses.grown(1200.0f);
    const Bounds furthest = houses.grown(5000.0f);
    const auto is_over = [](const Bounds& box, glm::vec3 point) {
        return box.contains({point.x, box.min.y, point.z});
    };
    Random random(1, "distant lights");
    std::vector<glm::vec3> lights;
    for (std::size_t i = 0; i < mesh.indices.size() / 3; ++i) {
        const Traits& traits = mesh.traits_at(mesh.indices[3 * i]);
        if (traits.role != Traits::Role::ground) continue;
        const Triangle face = mesh.triangle(i);
        const Bounds box = face.bounds();
        const bool outskirts = !is_over(town, box.centre());
        // Hamlets keep to the low ground, and to where their houses would be too small to see.
        if (outskirts ? !is_over(furthest, box.centre()) || is_over(seen_to_be_bare, box.centre()) ||
                            box.max.y > glm::mix(houses.min.y, houses.max.y, 0.7f)
                      : traits.finish != forge::Finish::asphalt || near.overlaps(box))
            continue;
        const float wanted = face.area() / (outskirts ? land_for_each : road_for_each) + random.unit();
        const auto count = static_cast<int>(std::min(64.0f, wanted));
        for (int light = 0; light < count; ++light) {
            const float outward = std::sqrt(random.unit());
            const glm::vec3 place = glm::mix(face.a, glm::mix(face.b, face.c, random.unit()), outward);
            const float settled =
                std::sin(place.x / 310.0f + 2.0f * std::sin(place.z / 470.0f)) * std::sin(place.z / 270.0f);
            if (!outskirts || settled > random.between(0.3f, 0.9f)) lights.push_back(place + up * height);
        }
    }
    return lights;
}

}  // namespace swathe::render
