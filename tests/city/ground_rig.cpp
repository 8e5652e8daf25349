#include "ground_rig.hpp"

#include <doctest/doctest.h>

namespace swathe::city::ground {

Rig::Rig(geo::Map made, const geo::HeightGrid& elevation, float radius, int threads)
    : map(std::move(made)), site(choose_site(map, radius, 2000.0f, notes)), terrain(map, site, elevation) {
    geo::Polygons standing;
    for (const geo::Area& area : map.areas) {
        if (area.tags.has("building"))
            standing.insert(standing.end(), area.polygons.begin(), area.polygons.end());
    }
    crowd::Workers workers(threads);
    ground = build_ground({map, site, terrain, workers}, standing, notes);
    scenery = join(std::move(ground.drafts), {.materials = std::vector<mesh::Material>(forge::finish_count)});
    for (const mesh::SceneryPart& part : scenery.parts) {
        for (std::size_t i = part.first_index; i < part.first_index + part.index_count; i += 3) {
            const auto corner = [&](std::size_t k) {
                return scenery.mesh.vertices[scenery.mesh.indices[i + k]];
            };
            faces.push_back({{corner(0).position, corner(1).position, corner(2).position},
                             &part,
                             static_cast<Finish>(corner(0).material)});
        }
    }
}

std::vector<Floor> Rig::floors_at(glm::vec2 point) const {
    std::vector<Floor> floors;
    for (const SeenFace& face : faces) {
        const auto left_of = [point](glm::vec3 from, glm::vec3 to) {
            const glm::dvec2 edge = glm::dvec2(geo::flat(to)) - glm::dvec2(geo::flat(from));
            const glm::dvec2 offset = glm::dvec2(point) - glm::dvec2(geo::flat(from));
            return edge.y * offset.x - edge.x * offset.y;
        };
        const auto& [a, b, c] = face.triangle;
        const glm::dvec3 weights{left_of(b, c), left_of(c, a), left_of(a, b)};
        const double sum = weights.x + weights.y + weights.z;
        if (std::min({weights.x, weights.y, weights.z}) >= 0.0 && sum > 0.0)
            floors.push_back({static_cast<float>(glm::dot(weights, glm::dvec3(a.y, b.y, c.y)) / sum), &face});
    }
    std::ranges::stable_sort(floors, std::greater(), &Floor::height);
    return floors;
}

const SeenFace& Rig::seen_at(glm::vec2 point) const {
    const std::vector<Floor> floors = floors_at(point);
    const auto seen = std::ranges::find_if(floors, [](const Floor& floor) {
        const mesh::SceneryPart& part = *floor.face->part;
        return !part.marks.collider && part.name != "trees" && part.name != "lamps";
    });
    REQUIRE((seen != floors.end()));
    return *seen->face;
}

std::optional<float> Rig::solid_at(glm::vec2 point) const {
    for (const Floor& floor : floors_at(point)) {
        if (floor.face->is_solid()) return floor.height;
    }
    return std::nullopt;
}

bool Rig::is_deep_at(glm::vec2 point) const {
    return seen_at(point).part->marks.deepwater && !solid_at(point);
}

std::vector<glm::vec3> Rig::places_of(Finish finish) const {
    std::vector<glm::vec3> places;
    for (const SeenFace& face : faces) {
        if (face.finish == finish)
            places.push_back((face.triangle.a + face.triangle.b + face.triangle.c) / 3.0f);
    }
    return places;
}

geo::HeightGrid elevation_of(FunctionRef<float(glm::vec2)> height) {
    geo::HeightGrid grid = geo::grid_over({glm::vec2(-1000.0f), glm::vec2(1000.0f)}, 10.0f);
    for (int i = 0; i < grid.size.x * grid.size.y; ++i)
        grid.heights[i] = height(point_of(grid, {i % grid.size.x, i / grid.size.x}));
    return grid;
}

}  // namespace swathe::city::ground
