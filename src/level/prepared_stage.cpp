#include "level/prepared_stage.hpp"

#include <future>

#include "core/error.hpp"
#include "level/survey.hpp"
#include "nav/limits.hpp"

namespace swathe::level {
namespace {

nav::TriangleList walkable_shape(const physics::Solids& solids) {
    std::vector<Triangle> triangles;
    triangles.reserve(solids.plain.size() + solids.climbable.size() + solids.pads.size());
    for (const std::vector<Triangle>* more : {&solids.plain, &solids.climbable, &solids.pads})
        triangles.insert(triangles.end(), more->begin(), more->end());
    return nav::TriangleList(std::move(triangles));
}

nav::Navigation navigation_of(const Stage& stage, crowd::Workers& workers, const Watcher& watcher) {
    try {
        const nav::TriangleList shape = walkable_shape(stage.solids);
        std::vector<Triangle> lids;
        std::ranges::copy_if(stage.sealed, std::back_inserter(lids),
                             [](const Triangle& face) { return face.normal().y > 0.0f; });
        const glm::vec3 inside = stage.spawn ? *stage.spawn + up : shape.bounds().centre();
        return nav::build_navigation(shape, workers,
                                     {.sealed = nav::TriangleList(std::move(lids)),
                                      .footways = nav::TriangleList(stage.footways),
                                      .roadways = nav::TriangleList(stage.roadways),
                                      .fence{stage.solids.fence, inside}},
                                     watcher);
    } catch (const nav::Refusal& refusal) {
        throw refusal.naming(stage.name);
    }
}

Bounds bounds_of(const Stage& stage, const crowd::WalkField& field) {
    Bounds bounds;
    for (const crowd::Cell& cell : field.cells()) bounds.add(field.centre(cell));
    for (const Triangle& triangle : stage.scenery ? stage.solids.plain : std::span<const Triangle>()) {
        for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c}) bounds.add(corner);
    }
    return bounds;
}

void survey(const Stage& stage, PreparedStage& prepared) {
    const crowd::WalkField& field = prepared.navigation.field;
    const physics::World& world = prepared.world;
    if (field.cells().empty()) {
        throw InputError(stage.name, "there is nowhere in it to stand",
                         "give it a floor with 1.8 m of room above, in metres, with Y up");
    }
    prepared.bounds = bounds_of(stage, field);
    const crowd::WalkField::Island floor = largest_floor(field, world);
    prepared.area = static_cast<float>(floor.cells) * square(crowd::cell_size);
    const bool over_a_floor = stage.spawn && world.cast({*stage.spawn + up * 1.2f, -up, 1e4f});
    prepared.start = over_a_floor ? *stage.spawn : best_place_on(floor, field);
    // A marker is often left half sunk into its floor.
    if (const auto hit = world.cast({prepared.start + up * 1.2f, -up, 1.2f})) prepared.start = hit->point;
}

}  // namespace

const PreparedStage& prepare(const Stage& stage, crowd::Workers& workers, const Watcher& watcher) {
    if (stage.prepared.kept) return *stage.prepared.kept;
    // The world's trees are one long job, which fills the gaps in navigation's.
    std::future<physics::World> world =
        std::async(workers.threads() > 1 ? std::launch::async : std::launch::deferred,
                   [&stage] { return physics::World(stage.solids); });
    nav::Navigation navigation = navigation_of(stage, workers, watcher);
    const auto prepared = std::make_shared<PreparedStage>(PreparedStage{world.get(), std::move(navigation)});
    survey(stage, *prepared);
    stage.prepared.kept = prepared;
    watcher(1.0f);
    return *prepared;
}

}  // namespace swathe::level
