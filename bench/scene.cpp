#include "scene.hpp"

#include "core/random.hpp"
#include "support/shapes.hpp"

namespace swathe::bench {

Scene make_scene(int agents, float density) {
    constexpr float box = 4.0f;    // m across
    constexpr float plot = 14.0f;  // m of yard for each box
    constexpr float free_share = 1.0f - (box * box) / (plot * plot);
    const float width = std::sqrt(static_cast<float>(agents) / density / free_share);
    const auto plots = static_cast<int>(width / plot);

    Random random(1, "bench");
    test::Shapes shapes;
    shapes.floor(0.5f * width);
    std::vector<Bounds> boxes;
    for (int index = 0; index < plots * plots; ++index) {
        const glm::vec3 middle =
            horizontal(glm::vec3(index % plots, 0, index / plots) - 0.5f * static_cast<float>(plots - 1)) *
            plot;
        const glm::vec3 corner =
            glm::round(middle + horizontal(random.in_ball()) * 3.0f) - horizontal(glm::vec3(0.5f * box));
        if (glm::length(middle) < 0.5f * plot) continue;
        boxes.push_back({corner, corner + box});
        shapes.box(corner, corner + box);
    }

    // A jittered grid, so that neither crowd starts with overlaps to undo. Spare places are dropped at
    // random.
    std::vector<glm::vec3> starts;
    const auto across = static_cast<int>(width * std::sqrt(1.15f * density));
    const float pitch = (width - 1.0f) / static_cast<float>(across);
    for (int index = 0; index < across * across; ++index) {
        const glm::vec3 place = horizontal(
            (glm::vec3(index % across, 0, index / across) - 0.5f * static_cast<float>(across - 1)) * pitch +
            random.in_ball() * 0.2f);
        if (std::ranges::none_of(boxes,
                                 [&](const Bounds& bounds) { return bounds.grown(0.5f).contains(place); }))
            starts.push_back(place);
    }
    for (std::size_t i = starts.size(); i > 1; --i) std::swap(starts[i - 1], starts[random.below(i)]);
    starts.resize(std::min<std::size_t>(starts.size(), agents));
    std::vector<float> speeds(starts.size());
    for (float& speed : speeds) speed = random.between(6.0f, 8.0f);

    crowd::Workers workers;
    return {nav::build_navigation(nav::TriangleList(shapes.triangles), workers), width,
            static_cast<int>(boxes.size()), starts, speeds};
}

}  // namespace swathe::bench
