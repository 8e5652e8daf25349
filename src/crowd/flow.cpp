#include "crowd/flow.hpp"

#include "crowd/large_pages.hpp"
#include "crowd/workers.hpp"

namespace swathe::crowd {
namespace {

constexpr std::size_t everything = ~std::size_t{0};
constexpr std::size_t wide_middle = 60'000;    // cells, on a field of over twice that
constexpr std::size_t narrow_middle = 20'000;  // cells

Arrow arrow_for(const March::Reached& reached) {
    const glm::vec2 direction = reached.downhill * (127.0f / std::max(glm::length(reached.downhill), 1e-6f));
    const float distance = std::min(reached.cost / Arrow::distance_unit, float{Arrow::furthest});
    return {static_cast<std::int8_t>(direction.x), static_cast<std::int8_t>(direction.y),
            static_cast<std::uint16_t>(static_cast<int>(distance) | static_cast<int>(reached.way)
                                                                        << Arrow::distance_bits)};
}

}  // namespace

void Flow::reset(const WalkField& field) {
    const std::size_t cells = field.cells().size();
    reserve_large(arrows_, cells);
    reserve_large(drawn_for_, cells);
    arrows_.assign(cells, {});
    drawn_for_.assign(cells, 0);
    const auto plan = [](Ring& ring, std::size_t reach, std::size_t per_tick) {
        ring.cells = reach;
        ring.cells_per_tick = per_tick;
        ring.started = 0;
        ring.strokes.reserve(per_tick);
    };
    plan(rings_[0], near_cells, near_cells / 7);
    if (cells > 2 * wide_middle) {
        plan(rings_[1], wide_middle, wide_middle / 60);
        plan(rings_[2], everything, std::clamp<std::size_t>(cells / 600, 1000, 3000));
    } else {
        // Where the middle ring would be most of the field, the outer one does for both.
        const bool needs_a_middle = cells > 2 * narrow_middle;
        plan(rings_[1], narrow_middle, needs_a_middle ? narrow_middle / 50 : 0);
        plan(rings_[2], everything, needs_a_middle ? 300 : 1000);
    }
    goal_ = mainland_ = no_cell;
    stale_before_ = 0;
    erased_ = 0;
}

// Off the field, the last goal stands.
void Flow::aim(const WalkField& field, glm::vec3 goal) {
    constexpr float overhang = 0.5f;  // m by which someone can stand out past a ledge
    ++tick_;
    const CellId beside = field.nearest(goal, overhang);
    const bool on_ledge = beside != no_cell && std::abs(field[beside].height - goal.y) < overhang;
    CellId cell = on_ledge ? beside : field.open_to(goal, 0.0f);
    // It is on something with no cell, such as a pole or a dome. The floor inside that would be no use.
    for (float reach = 1.0f; cell == no_cell && reach <= 8.0f; reach *= 2.0f)
        cell = field.open_to(goal, reach);
    if (cell == no_cell) cell = field.nearest(goal, 4.0f);
    if (cell == no_cell) return;
    goal_ = cell;
    notice_island(field, cell);
}

void Flow::notice_island(const WalkField& field, CellId cell) {
    if (mainland_ == no_cell || !arrows_[mainland_].leads() ||
        field.island_of(cell).cells > field.island_of(mainland_).cells)
        mainland_ = cell;
}

bool Flow::is_home(const WalkField& field, CellId cell) const {
    constexpr std::uint32_t perch_ratio = 4;  // an island this many times smaller than the ground is a perch
    if (!arrows_[cell].leads()) return false;
    const WalkField::Island own = field.island_of(goal_);
    const WalkField::Island ground = field.island_of(mainland_);
    return field.island_of(cell) == (own.cells * perch_ratio < ground.cells ? ground : own);
}

// This writes to nothing but the ring.
void Flow::advance(Ring& ring, const WalkField& field, std::size_t cells) const {
    if (cells == 0 || goal_ == no_cell) return;
    if (ring.started == 0) {
        ring.march.start(field, goal_);
        ring.started = tick_;
        ring.drawn = 0;
    }
    for (; cells > 0 && ring.drawn < ring.cells && !ring.ran_out; --cells, ++ring.drawn) {
        const std::optional<March::Reached> reached = ring.march.next(field);
        ring.ran_out = !reached;
        if (reached && reached->cell != no_cell) ring.strokes.push_back({reached->cell, arrow_for(*reached)});
    }
}

void Flow::draw(Ring& ring, const WalkField& field) {
    for (const auto [cell, arrow] : ring.strokes) {
        if (drawn_for_[cell] > ring.started) continue;
        drawn_for_[cell] = ring.started;
        arrows_[cell] = arrow;
        if (arrow.way() == Way::climb) notice_island(field, cell);
    }
    if (ring.ran_out) stale_before_ = std::max(stale_before_, ring.started);
    if (ring.ran_out || ring.drawn == ring.cells) ring.started = 0;
    ring.strokes.clear();
    ring.ran_out = false;
}

// A pass that ran out of cells has shown that there is no way from any other.
void Flow::erase_stale(std::size_t cells) {
    for (cells = std::min(cells, arrows_.size()); cells > 0; --cells) {
        if (drawn_for_[erased_] < stale_before_) arrows_[erased_] = {};
        if (++erased_ == arrows_.size()) erased_ = 0;
    }
}

void Flow::update(const WalkField& field, glm::vec3 goal, Workers* workers) {
    aim(field, goal);
    const auto march = [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) advance(rings_[i], field, rings_[i].cells_per_tick);
    };
    if (workers != nullptr) {
        workers->for_each_range(rings_.size(), 2, march);
    } else {
        march(0, rings_.size());
    }
    for (Ring& ring : rings_) draw(ring, field);
    erase_stale(rings_.back().cells_per_tick);
}

void Flow::complete(const WalkField& field, glm::vec3 goal) {
    aim(field, goal);
    Ring& outer = rings_.back();
    outer.started = 0;
    do {
        advance(outer, field, outer.cells_per_tick);
        draw(outer, field);
    } while (outer.started != 0);
    erase_stale(everything);
    // The inner rings take their memory now, and not in the first tick.
    for (Ring& ring : std::span(rings_).first(2)) {
        advance(ring, field, std::min<std::size_t>(ring.cells_per_tick, 1));
        draw(ring, field);
    }
}

}  // namespace swathe::crowd
