#include "level/level.hpp"

#include "level/arena/shapes.hpp"

namespace swathe::level {

Level::Level(Blocks blocks, crowd::Workers& workers)
    : blocks_(std::move(blocks)),
      world_(blocks_->make_world()),
      navigation_(nav::build_navigation(LayoutSurface(blocks_->layout()), workers)) {}

Level::Level(std::shared_ptr<const Stage> stage, crowd::Workers& workers)
    : stage_(std::move(stage)), prepared_(&prepare(*stage_, workers)) {}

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
    if (!blocks_) return &prepared_->navigation;
    return blocks_->phase() == Blocks::Phase::still ? &*navigation_ : nullptr;
}

Bounds Level::bounds() const {
    return blocks_ ? LayoutSurface(blocks_->layout()).bounds() : prepared_->bounds;
}

glm::vec3 Level::unburied(glm::vec3 point) const {
    const crowd::WalkField& field = navigation()->field;
    const crowd::WalkField::Column storeys = field.column_at(point);
    const glm::vec3 knee = point + up * 0.5f;
    if (storeys.begin == storeys.end || field.under(knee) != crowd::no_cell) return point;
    // A crawl space has no floor for walkers either, but there is ground below it and a ceiling above.
    const std::optional<physics::RayHit> overhead = world().cast({knee, up, 1e4f});
    if (world().cast({knee, -up, 1e4f}) && (!overhead || !overhead->from_behind)) return point;
    return {point.x, field.height_at(field[storeys.begin], point.x, point.z), point.z};
}

float Level::area() const {
    return blocks_ ? square(2.0f * half_width(blocks_->layout().size())) : prepared_->area;
}

}  // namespace swathe::level
