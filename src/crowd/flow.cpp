#include "crowd/flow.hpp"

namespace swathe::crowd {
namespace {

constexpr std::size_t everything = ~std::size_t{0};
constexpr std::size_t middle_cells = 60'000;

Arrow arrow_for(const March::Reached& reached) {
    const glm::vec2 direction = reached.downhill * (127.0f / std::max(glm::length(reached.downhill), 1e-6f));
    const float distance = std::min(reached.cost / Arrow::distance_unit, float{Arrow::no_way - 1});
    return {static_cast<std::int8_t>(direction.x), static_cast<std::int8_t>(direction.y),
            static_cast<std::uint16_t>(distance)};
}

}  // namespace

void Flow::reset(const WalkField& field) {
    const std::size_t cells = field.cells().size();
    arrows_.assign(cells, {});
    drawn_for_.assign(cells, 0);
    const auto plan = [](Ring& ring, std::size_t reach, std::size_t per_tick) {
        ring.cells = reach;
        ring.cells_per_tick = per_tick;
        ring.started = 0;
    };
    plan(rings_[0], near_cells, near_cells / 7);
    // Where the middle ring would be most of the field, the outer one goes at its pace and does for both.
    const bool large = cells > 2 * middle_cells;
    plan(rings_[1], middle_cells, large ? middle_cells / 40 : 0);
    plan(rings_[2], everything,
         large ? std::clamp<std::size_t>(cells / 200, 1000, 10'000)
               : std::clamp<std::size_t>(cells / 40, 1000, middle_cells / 40));
    goal_ = no_cell;
    stale_before_ = 0;
    erased_ = 0;
}

// Off the field, the last goal stands.
void Flow::aim(const WalkField& field, glm::vec3 goal) {
    constexpr float overhang = 0.5f;  // m by which someone can stand out past a ledge
    ++tick_;
    const CellId beside = field.nearest(goal, overhang);
    const CellId below = field.under(goal);
    const bool on_ledge = beside != no_cell && std::abs(field[beside].height - goal.y) < overhang;
    if (on_ledge || below != no_cell) {
        goal_ = on_ledge ? beside : below;
    } else if (const CellId near = field.nearest(goal, 4.0f); near != no_cell) {
        goal_ = near;
    }
}

void Flow::advance(Ring& ring, const WalkField& field, std::size_t cells) {
    if (cells == 0 || goal_ == no_cell) return;
    if (ring.started == 0) {
        ring.march.start(field, goal_);
        ring.started = tick_;
        ring.drawn = 0;
    }
    for (; cells > 0 && ring.drawn < ring.cells; --cells, ++ring.drawn) {
        const std::optional<March::Reached> reached = ring.march.next(field);
        if (!reached) {
            stale_before_ = std::max(stale_before_, ring.started);
            ring.started = 0;
            return;
        }
        if (drawn_for_[reached->cell] > ring.started) continue;
        drawn_for_[reached->cell] = ring.started;
        arrows_[reached->cell] = arrow_for(*reached);
    }
    if (ring.drawn == ring.cells) ring.started = 0;
}

// A pass that ran out of cells has shown that there is no way from any other.
void Flow::erase_stale(std::size_t cells) {
    for (cells = std::min(cells, arrows_.size()); cells > 0; --cells) {
        if (drawn_for_[erased_] < stale_before_) arrows_[erased_] = {};
        if (++erased_ == arrows_.size()) erased_ = 0;
    }
}

void Flow::update(const WalkField& field, glm::vec3 goal) {
    aim(field, goal);
    for (Ring& ring : rings_) advance(ring, field, ring.cells_per_tick);
    erase_stale(rings_.back().cells_per_tick);
}

void Flow::complete(const WalkField& field, glm::vec3 goal) {
    aim(field, goal);
    rings_.back().started = 0;
    advance(rings_.back(), field, everything);
    erase_stale(everything);
    // The inner rings take their memory now, and not in the first tick.
    for (Ring& ring : std::span(rings_).first(2))
        advance(ring, field, std::min<std::size_t>(ring.cells_per_tick, 1));
}

}  // namespace swathe::crowd
