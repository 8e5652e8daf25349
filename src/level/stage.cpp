#include "level/stage.hpp"

#include <utility>

namespace swathe::level {
namespace {

Triangle triangle_at(const mesh::Mesh& mesh, std::size_t index) {
    const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[index + i]].position; };
    return {corner(0), corner(1), corner(2)};
}

Bounds bounds_of(const mesh::Mesh& mesh, const mesh::SceneryPart& part) {
    Bounds bounds;
    if (part.index_count == 0) bounds.add(part.origin);
    for (const std::uint32_t index : std::span(mesh.indices).subspan(part.first_index, part.index_count))
        bounds.add(mesh.vertices[index].position);
    return bounds;
}

// OBJ has no empty objects, so there a marker has to be a small shape. A large one is a place to stand on.
bool is_only_a_marker(const mesh::SceneryPart& part, const Bounds& bounds) {
    constexpr float largest_marker = 2.5f;  // m
    const glm::vec3 size = bounds.max - bounds.min;
    return (part.marks.spawn || part.marks.destination) &&
           std::max({size.x, size.y, size.z}) <= largest_marker;
}

void add_face(const Triangle& triangle, const mesh::Marks& marks, Stage& stage) {
    if (marks.sealed) stage.sealed.push_back(triangle);
    if (marks.footway) stage.footways.push_back(triangle);
    if (marks.roadway) stage.roadways.push_back(triangle);
    if (marks.deepwater) {
        stage.deep_water.push_back(triangle);
    } else if (marks.playlimit) {
        stage.solids.fence.push_back(triangle);
    } else if (!marks.nocollide) {
        (marks.climbable ? stage.solids.climbable : stage.solids.plain).push_back(triangle);
    }
}

float floor_area(const physics::Solids& solids) {
    float area = 0.0f;
    for (const std::vector<Triangle>* triangles : {&solids.plain, &solids.climbable}) {
        for (const Triangle& triangle : *triangles) {
            if (std::abs(triangle.normal().y) > 0.7f) area += triangle.area();
        }
    }
    return area;
}

}  // namespace

Stage stage_from(std::string name, mesh::Scenery scenery, std::vector<std::string>& warnings) {
    constexpr float least_floor = 12.0f;  // m^2
    Stage stage{.name = std::move(name)};
    std::vector<std::uint32_t> kept;
    Bounds whole;
    for (mesh::SceneryPart& part : scenery.parts) {
        const Bounds bounds = bounds_of(scenery.mesh, part);
        const bool marker = is_only_a_marker(part, bounds);
        const glm::vec3 place{bounds.centre().x, marker ? bounds.min.y : bounds.max.y, bounds.centre().z};
        if (part.marks.spawn && !stage.spawn) stage.spawn = place;
        if (part.marks.destination) stage.destinations.push_back(place);
        if (part.marks.lightspot) stage.street_lights.push_back(part.origin);
        whole.add(bounds.min);
        whole.add(bounds.max);

        const std::uint32_t first = std::exchange(part.first_index, static_cast<std::uint32_t>(kept.size()));
        const std::uint32_t end = marker ? first : first + part.index_count;
        if (marker || part.marks.collider || part.marks.playlimit) part.index_count = 0;
        for (std::uint32_t index = first; index < end; index += 3) {
            const Triangle triangle = triangle_at(scenery.mesh, index);
            if (triangle.normal() != glm::vec3(0.0f)) add_face(triangle, part.marks, stage);
            if (part.index_count > 0)
                kept.insert(kept.end(), &scenery.mesh.indices[index], &scenery.mesh.indices[index] + 3);
        }
    }
    scenery.mesh.indices = std::move(kept);
    if (!scenery.mesh.indices.empty()) stage.scenery = std::move(scenery);

    if (floor_area(stage.solids) < least_floor) {
        warnings.push_back(
            stage.name +
            ": it has next to no floor, so one was put under it; check that it is in metres, with Y up");
        const Bounds ground = whole.grown(16.0f);
        stage.slabs.push_back(
            {.min = ground.min - up * 40.0f, .max = {ground.max.x, whole.min.y - 0.01f, ground.max.z}});
        add_solid(stage.slabs.back(), stage.solids);
    }
    return stage;
}

}  // namespace swathe::level
