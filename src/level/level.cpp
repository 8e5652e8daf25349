#include "level/level.hpp"

#include "core/error.hpp"
#include "level/arena/shapes.hpp"
#include "level/survey.hpp"

namespace swathe::level {
namespace {

nav::TriangleList walkable_shape(const physics::Solids& solids) {
    std::vector<Triangle> triangles = solids.plain;
    for (const std::vector<Triangle>* more : {&solids.climbable, &solids.pads})
        triangles.insert(triangles.end(), more->begin(), more->end());
    return nav::TriangleList(std::move(triangles));
}

}  // namespace

Level::Level(Blocks blocks, crowd::Workers& workers)
    : blocks_(std::move(blocks)),
      world_(blocks_->make_world()),
      navigation_(nav::build_navigation(LayoutSurface(blocks_->layout()), workers)) {}

Level::Level(std::shared_ptr<const Stage> stage, crowd::Workers& workers)
    : stage_(std::move(stage)),
      world_(stage_->solids),
      navigation_(nav::build_navigation(walkable_shape(stage_->solids), workers)) {
    if (navigation_.field.cells().empty()) {
        throw InputError(stage_->name, "there is nowhere in it to stand",
                         "give it a floor with 1.8 m of room above, in metres, with Y up");
    }
    for (const crowd::Cell& cell : navigation_.field.cells())
        stage_bounds_.add(navigation_.field.centre(cell));
    for (const Triangle& triangle : stage_->scenery ? stage_->solids.plain : std::span<const Triangle>()) {
        for (const glm::vec3 corner : {triangle.a, triangle.b, triangle.c}) stage_bounds_.add(corner);
    }
    const Survey floor = survey(navigation_.field, world_);
    stage_area_ = floor.area;
    const bool over_a_floor = stage_->spawn && world_.cast({*stage_->spawn + up * 1.2f, -up, 1e4f});
    start_ = over_a_floor ? *stage_->spawn : floor.best_place;
    // A marker is often left half sunk into its floor.
    if (const auto hit = world_.cast({start_ + up * 1.2f, -up, 1.2f})) start_ = hit->point;
}

void Level::reshape(int size, Lie lie) {
    if (blocks_) blocks_->reshape(size, lie);
}

Change Level::step(float seconds, crowd::Workers& workers) {
    using Phase = Blocks::Phase;
    if (!blocks_) return Change::none;
    const Phase before = blocks_->phase();
    if (before == Phase::still && lifts_at_rest_) return Change::none;
    blocks_->step(seconds);
    const LayoutSurface surface(blocks_->layout());
    if (before == Phase::generating) {
        world_ = blocks_->make_world();
        rebuild_.emplace(surface.bounds());
        return Change::started_rising;
    }
    blocks_->move(world_.lifts(), seconds);
    lifts_at_rest_ = before == Phase::still;
    if (!rebuild_) return Change::none;

    // The new layout is known while it rises, so its one build is spread over those ticks.
    const float ticks_left = std::max(blocks_->seconds_left() / seconds, 1.0f);
    const float share = blocks_->phase() == Phase::still ? 1.0f : 1.0f / ticks_left;
    rebuild_->advance(
        surface, static_cast<int>(std::ceil(static_cast<float>(rebuild_->tiles_left()) * share)), workers);
    if (blocks_->phase() != Phase::still) return Change::none;
    navigation_ = std::move(*rebuild_).finish();
    rebuild_.reset();
    ++navigation_builds_;
    return Change::settled;
}

const nav::Navigation* Level::navigation() const {
    return !blocks_ || blocks_->phase() == Blocks::Phase::still ? &navigation_ : nullptr;
}

Bounds Level::bounds() const {
    return blocks_ ? LayoutSurface(blocks_->layout()).bounds() : stage_bounds_;
}

float Level::area() const {
    return blocks_ ? square(2.0f * half_width(blocks_->layout().size())) : stage_area_;
}

}  // namespace swathe::level
