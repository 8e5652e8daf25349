#include "city/ground/sheets.hpp"

namespace swathe::city::ground {
namespace {

// Triangles that are alike, and so can share their corners.
struct SheetKey {
    Use use;
    Surface surface;
    std::uint32_t body;

    auto operator<=>(const SheetKey&) const = default;
};

PartKind kind_of(Use use) {
    switch (use) {
        case Use::footway:
        case Use::crossing: return {"pavement", {.nocollide = true, .footway = true}};
        case Use::roadway: return {"street", {.nocollide = true, .roadway = true}};
        case Use::water: return {"water", {.deepwater = true}};
        default: return {"land", {.nocollide = true}};
    }
}

glm::vec3 slope_normal(const Relief& relief, glm::vec2 point, float step) {
    const auto rise = [&](glm::vec2 way) { return relief.height(point + way) - relief.height(point - way); };
    return glm::normalize(glm::vec3(-rise({step, 0.0f}), 2.0f * step, -rise({0.0f, step})));
}

// Broad patches, drier and lusher, so that open country is not one green.
glm::vec3 mottle_at(glm::vec2 point) {
    const float wave = std::sin(point.x / 53.0f + 2.0f * std::sin(point.y / 91.0f)) *
                       std::sin(point.y / 67.0f + 2.0f * std::sin(point.x / 143.0f));
    return glm::vec3(0.84f, 0.9f, 0.88f) + glm::vec3(0.16f, 0.08f, 0.04f) * wave;
}

// Soil thins to stone as the ground steepens. A tone blends from corner to corner, where a change of finish
// would show every triangle's outline.
glm::vec3 bare_shade(const Relief& relief, Surface surface, glm::vec2 point, float step) {
    constexpr glm::vec3 stone{0.34f, 0.31f, 0.27f};
    const glm::vec3 soil = surface == Surface::yard ? glm::vec3(1.0f) : mottle_at(point);
    if (relief.is_level()) return soil;
    const float steepness = 1.0f - slope_normal(relief, point, std::max(step, finest_cell)).y;
    return glm::mix(soil, stone / paint_of(surface).colour, glm::smoothstep(0.17f, 0.4f, steepness));
}

Corner corner_at(const Survey& survey, const SheetKey& key, glm::vec2 point) {
    Corner corner{.place = {point.x, -point.y}, .normal = up};
    if (key.use == Use::water) {
        corner.position = geo::raised(point, survey.waters.bodies[key.body].surface(survey.relief, point));
        return corner;
    }
    const float step = std::clamp(0.02f * survey.away(point), 1.5f, 16.0f);  // m
    corner.position = survey.relief.on_ground(point);
    if (!survey.relief.is_level()) corner.normal = slope_normal(survey.relief, point, step);
    if (key.surface <= Surface::yard) corner.shade = bare_shade(survey.relief, key.surface, point, step);
    return corner;
}

// Numbers afresh the points that the indices use.
std::vector<Corner> corners_used(const Tesserae& laid, std::vector<std::uint32_t>& indices,
                                 FunctionRef<Corner(glm::vec2)> make) {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> numbers(laid.points.size(), unused);
    std::vector<Corner> corners;
    for (std::uint32_t& index : indices) {
        if (numbers[index] == unused) {
            numbers[index] = static_cast<std::uint32_t>(corners.size());
            corners.push_back(make(laid.points[index]));
        }
        index = numbers[index];
    }
    return corners;
}

}  // namespace

void add_sheets(const Survey& survey, const geo::Box& tile, const Tesserae& laid, Plots& plots) {
    std::map<SheetKey, std::vector<std::uint32_t>> sheets;
    for (const Tessera& triangle : laid.triangles) {
        const Coat& coat = triangle.coat;
        std::vector<std::uint32_t>& indices = sheets[{coat.use, coat.surface, coat.body}];
        indices.insert(indices.end(), triangle.corners.begin(), triangle.corners.end());
    }
    for (auto& sheet : sheets) {
        const SheetKey& key = sheet.first;
        const std::vector<Corner> corners =
            corners_used(laid, sheet.second, [&](glm::vec2 point) { return corner_at(survey, key, point); });
        plots.at(tile, kind_of(key.use)).add_mesh(paint_of(key.surface), corners, sheet.second);
    }
}

void add_solid_sheet(const Relief& relief, const Tesserae& laid, Draft& draft) {
    std::vector<std::uint32_t> indices;
    for (const Tessera& triangle : laid.triangles)
        indices.insert(indices.end(), triangle.corners.begin(), triangle.corners.end());
    const std::vector<Corner> corners =
        corners_used(laid, indices, [&](glm::vec2 point) { return Corner{relief.on_ground(point)}; });
    draft.add_mesh({}, corners, indices);
}

}  // namespace swathe::city::ground
