#include "city/ground/sheets.hpp"

namespace swathe::city::ground {
namespace {

// Triangles that are alike, and so can share their corners.
struct SheetKey {
    Use use;
    Surface surface;
    std::uint32_t body;
    int facing;  // 0 for up; a steep face is 1 toward east or west, and 2 toward north or south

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

SheetKey key_of(const Relief& relief, const Tesserae& laid, const Tessera& triangle, bool level) {
    const Coat& coat = triangle.coat;
    SheetKey key{coat.use, coat.surface, coat.body, 0};
    if (level || coat.surface > Surface::yard) return key;
    const auto [a, b, c] = triangle.corners;
    const glm::vec3 normal =
        slope_normal(relief, (laid.points[a] + laid.points[b] + laid.points[c]) / 3.0f, 0.5f);
    if (normal.y > (coat.surface == Surface::yard ? 0.8f : 0.68f)) return key;
    key.facing = std::abs(normal.x) > std::abs(normal.z) ? 1 : 2;
    key.surface = coat.surface == Surface::yard ? Surface::revetment : Surface::rock;
    return key;
}

// Broad patches, drier and lusher, so that open country is not one green.
glm::vec3 mottle_at(glm::vec2 point) {
    const float wave = std::sin(point.x / 53.0f + 2.0f * std::sin(point.y / 91.0f)) *
                       std::sin(point.y / 67.0f + 2.0f * std::sin(point.x / 143.0f));
    return glm::vec3(0.84f, 0.9f, 0.88f) + glm::vec3(0.16f, 0.08f, 0.04f) * wave;
}

Corner corner_at(const Survey& survey, const SheetKey& key, glm::vec2 point, bool level) {
    Corner corner{.place = {point.x, -point.y}, .normal = up};
    if (key.use == Use::water) {
        corner.position = geo::raised(point, survey.waters.bodies[key.body].surface(survey.relief, point));
        return corner;
    }
    corner.position = survey.relief.on_ground(point);
    if (!level)
        corner.normal =
            slope_normal(survey.relief, point, std::clamp(0.02f * survey.away(point), 1.5f, 16.0f));
    if (key.facing != 0) corner.place = {key.facing == 1 ? point.y : point.x, 1.4f * corner.position.y};
    if (key.surface < Surface::yard) corner.shade = mottle_at(point);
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
    const bool level = survey.relief.is_level();
    std::map<SheetKey, std::vector<std::uint32_t>> sheets;
    for (const Tessera& triangle : laid.triangles) {
        std::vector<std::uint32_t>& indices = sheets[key_of(survey.relief, laid, triangle, level)];
        indices.insert(indices.end(), triangle.corners.begin(), triangle.corners.end());
    }
    for (auto& sheet : sheets) {
        const SheetKey& key = sheet.first;
        const std::vector<Corner> corners = corners_used(
            laid, sheet.second, [&](glm::vec2 point) { return corner_at(survey, key, point, level); });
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
