#include "scene.hpp"

#include "core/random.hpp"
#include "support/shapes.hpp"

namespace swathe::bench {
namespace {

constexpr float box = 4.0f;    // m across
constexpr float plot = 14.0f;  // m of yard for each box

}  // namespace

float Scene::clearance(glm::vec3 point) const {
    const auto plots = static_cast<int>(width / plot);
    const glm::ivec3 at =
        glm::clamp(glm::ivec3(point / plot + 0.5f * static_cast<float>(plots)), 0, plots - 1);
    const std::optional<Bounds>& bounds = boxes[at.z * plots + at.x];
    return bounds ? glm::length(horizontal(point - glm::clamp(point, bounds->min, bounds->max))) : plot;
}

Scene make_scene(int agents, float density) {
    constexpr float free_share = 1.0f - (box * box) / (plot * plot);
    const float width = std::sqrt(static_cast<float>(agents) / density / free_share);
    const auto plots = static_cast<int>(width / plot);

    Random random(1, "bench");
    test::Shapes shapes;
    shapes.floor(0.5f * width);
    std::vector<std::optional<Bounds>> boxes(static_cast<std::size_t>(plots) * plots);
    for (int index = 0; index < plots * plots; ++index) {
        const glm::vec3 middle =
            horizontal(glm::vec3(index % plots, 0, index / plots) - 0.5f * static_cast<float>(plots - 1)) *
            plot;
        const glm::vec3 corner =
            glm::round(middle + horizontal(random.in_ball()) * 3.0f) - horizontal(glm::vec3(0.5f * box));
        if (glm::length(middle) < 0.5f * plot) continue;
        boxes[index] = {corner, corner + box};
        shapes.box(corner, corner + box);
    }
    crowd::Workers workers;
    Scene scene{nav::build_navigation(nav::TriangleList(shapes.triangles), workers), width, boxes};

    // A jittered grid, so that neither crowd starts with overlaps to undo. Spare places are dropped at
    // random.
    std::vector<glm::vec3>& starts = scene.starts;
    const auto across = static_cast<int>(width * std::sqrt(1.15f * density));
    const float pitch = (width - 1.0f) / static_cast<float>(across);
    for (int index = 0; index < across * across; ++index) {
        const glm::vec3 place = horizontal(
            (glm::vec3(index % across, 0, index / across) - 0.5f * static_cast<float>(across - 1)) * pitch +
            random.in_ball() * 0.2f);
        if (scene.clearance(place) > 0.5f) starts.push_back(place);
    }
    for (std::size_t i = starts.size(); i > 1; --i) std::swap(starts[i - 1], starts[random.below(i)]);
    starts.resize(std::min<std::size_t>(starts.size(), agents));
    scene.speeds.resize(starts.size());
    for (float& speed : scene.speeds) speed = random.between(6.0f, 8.0f);
    return scene;
}

}  // namespace swathe::bench
