#pragma once

#include "city/ground/ground.hpp"
#include "city/town/mapper.hpp"
#include "core/geometry.hpp"

namespace swathe::city::ground {

struct SeenFace {
    Triangle triangle;
    const mesh::SceneryPart* part;
    Finish finish;

    [[nodiscard]] bool is_solid() const { return !part->marks.nocollide && !part->marks.deepwater; }
};

struct Floor {
    float height;
    const SeenFace* face;
};

// The ground of a map that a test has made, with its buildings as outlines only.
struct Rig {
    explicit Rig(geo::Map made, const geo::HeightGrid& elevation = {}, float radius = 100.0f,
                 int threads = 1);
    explicit Rig(Mapper mapper, const geo::HeightGrid& elevation = {})
        : Rig(std::move(mapper).finish(), elevation) {}
    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;

    // The faces that look up at a point, from the highest down.
    [[nodiscard]] std::vector<Floor> floors_at(glm::vec2 point) const;
    // The highest that is drawn, trees and lamps aside. There must be one.
    [[nodiscard]] const SeenFace& seen_at(glm::vec2 point) const;
    [[nodiscard]] std::optional<float> solid_at(glm::vec2 point) const;
    [[nodiscard]] bool is_deep_at(glm::vec2 point) const;
    // The middles of the faces of a finish.
    [[nodiscard]] std::vector<glm::vec3> places_of(Finish finish) const;

    geo::Map map;
    geo::Notes notes;
    Site site;
    Terrain terrain;
    Ground ground;
    mesh::Scenery scenery;
    std::vector<SeenFace> faces;
};

// Two kilometres across, round the origin.
[[nodiscard]] geo::HeightGrid elevation_of(FunctionRef<float(glm::vec2)> height);
[[nodiscard]] inline geo::Polygon block_of(glm::vec2 low, glm::vec2 high) {
    return geo::polygon_of({low, high});
}

}  // namespace swathe::city::ground
