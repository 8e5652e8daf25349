#include "crowd/rings.hpp"

#include "crowd/flow.hpp"
#include "crowd/large_pages.hpp"
#include "crowd/workers.hpp"

namespace swathe::crowd {
namespace {

constexpr std::size_t everything = ~std::size_t{0};
constexpr std::size_t wide_middle = 60'000;    // cells, on a field of over twice that
constexpr std::size_t narrow_middle = 20'000;  // cells

void share_out(Workers* workers, FunctionRef<void()> first, FunctionRef<void()> second) {
    Workers alone(1);
    (workers != nullptr ? *workers : alone).for_each_range(2, 1, [&](std::size_t job, std::size_t) {
        (job == 0 ? first : second)();
    });
}

CellId cell_of_largest_island(const WalkField& field, const Pieces& pieces) {
    WalkField::Island largest{no_cell, 0};
    for (PieceId id = 0; id < pieces.size(); ++id) {
        const WalkField::Island island = field.island_of(pieces[id].first);
        if (island.cells > largest.cells) largest = island;
    }
    return largest.name;
}

}  // namespace

void Rings::reset(const WalkField& field, Workers* workers) {
    const std::size_t cells = field.cells().size();
    reserve_large(arrows_, cells);
    reserve_large(drawn_for_, cells);
    arrows_.assign(cells, {});
    drawn_for_.assign(cells, 0);
    far_.reset();
    if (cells > Flow::most_marched) {
        Workers alone(1);
        far_.emplace(field, workers != nullptr ? *workers : alone);
        largest_island_ = cell_of_largest_island(field, far_->pieces());
    }
    const auto plan = [](Ring& ring, std::size_t reach, std::size_t per_tick) {
        ring.cells = reach;
        ring.cells_per_tick = per_tick;
        ring.started = 0;
        ring.strokes.reserve(per_tick);
    };
    plan(rings_[0], Flow::near_cells, Flow::near_cells / 7);
    if (cells > 2 * wide_middle) {
        plan(rings_[1], wide_middle, wide_middle / 60);
        plan(rings_[2], everything, far_ ? 0 : 1000);
    } else {
        // Where the middle ring would be most of the field, the outer one does for both.
        const bool needs_a_middle = cells > 2 * narrow_middle;
        plan(rings_[1], narrow_middle, needs_a_middle ? narrow_middle / 50 : 0);
        plan(rings_[2], everything, needs_a_middle ? 300 : 1000);
    }
    goal_ = mainland_ = no_cell;
    stale_before_ = 0;
    fine_since_ = 1;
    erased_ = 0;
}

// Off the field, the last goal stands.
void Rings::aim(const WalkField& field, glm::vec3 goal) {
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

void Rings::notice_island(const WalkField& field, CellId cell) {
    if (far_ && way_from(field, largest_island_).leads()) cell = largest_island_;
    if (mainland_ == no_cell || !way_from(field, mainland_).leads() ||
        field.island_of(cell).cells > field.island_of(mainland_).cells)
        mainland_ = cell;
}

Arrow Rings::way_from(const WalkField& field, CellId cell) const {
    return !far_ || is_fine(cell) ? arrows_[cell] : far_->estimate(field, cell);
}

bool Rings::is_home(const WalkField& field, CellId cell) const {
    constexpr std::uint32_t perch_ratio = 4;  // an island this many times smaller than the ground is a perch
    if (!way_from(field, cell).leads()) return false;
    const WalkField::Island own = field.island_of(goal_);
    const WalkField::Island ground = field.island_of(mainland_);
    return field.island_of(cell) == (own.cells * perch_ratio < ground.cells ? ground : own);
}

// This writes to nothing but the ring.
void Rings::advance(Ring& ring, const WalkField& field, std::size_t cells) const {
    if (cells == 0 || goal_ == no_cell) return;
    if (ring.started == 0) {
        ring.march.start(field, goal_);
        ring.started = tick_;
        ring.drawn = 0;
    }
    for (; cells > 0 && ring.drawn < ring.cells && !ring.ran_out; --cells, ++ring.drawn) {
        const std::optional<March::Reached> reached = ring.march.next(field);
        ring.ran_out = !reached;
        if (reached && reached->cell != no_cell)
            ring.strokes.push_back(
                {reached->cell, Arrow::along(reached->downhill, reached->cost, reached->way)});
    }
}

void Rings::draw(Ring& ring, const WalkField& field) {
    for (const auto [cell, arrow] : ring.strokes) {
        if (drawn_for_[cell] > ring.started) continue;
        drawn_for_[cell] = ring.started;
        arrows_[cell] = arrow;
        if (arrow.way() == Way::climb) notice_island(field, cell);
    }
    if (ring.ran_out) stale_before_ = std::max(stale_before_, ring.started);
    if (ring.started != 0 && (ring.ran_out || ring.drawn == ring.cells)) {
        if (&ring == &rings_[1]) fine_since_ = ring.started;
        ring.started = 0;
    }
    ring.strokes.clear();
    ring.ran_out = false;
}

// A pass that ran out of cells has shown that there is no way from any other.
void Rings::erase_stale(std::size_t cells) {
    for (cells = std::min(cells, arrows_.size()); cells > 0; --cells) {
        if (drawn_for_[erased_] < stale_before_) arrows_[erased_] = {};
        if (++erased_ == arrows_.size()) erased_ = 0;
    }
}

// A ring's arrows are left alone. They lead only to others of their kind, so whoever comes in stays in.
void Rings::draw_piece(const WalkField& field, PieceId piece, March& march) {
    far_->draw(field, piece, march, [this](CellId cell, Arrow arrow) {
        if (is_fine(cell)) return;
        arrows_[cell] = arrow;
        drawn_for_[cell] = 0;
    });
}

void Rings::tend_far_arrows(const WalkField& field, std::span<const CellId> occupied) {
    constexpr std::size_t looks_per_tick = 600;
    constexpr std::size_t cells_per_tick = 3000;
    constexpr std::size_t stride = 1'000'003;  // a prime, so that a tick's looks are spread over the crowd
    std::size_t drawn = 0;
    const auto redraw = [&](PieceId piece) {
        draw_piece(field, piece, rings_.back().march);
        drawn += far_->pieces()[piece].cells + Pieces::block_cells;
    };
    for (std::size_t looks = std::min(occupied.size(), looks_per_tick); looks > 0 && drawn < cells_per_tick;
         --looks) {
        tended_ = (tended_ + stride) % occupied.size();
        const CellId cell = occupied[tended_];
        if (is_fine(cell)) continue;
        const PieceId piece = far_->pieces().owners()[cell];
        const bool left_by_a_ring = drawn_for_[cell] != 0;
        if (left_by_a_ring || far_->is_outdated(piece)) redraw(piece);
        for (const PieceId next : far_->lead(piece).exits) {
            if (next != no_piece && far_->is_outdated(next)) redraw(next);
        }
    }
}

// The outer job shares nothing that is written with the inner one.
void Rings::update(const WalkField& field, glm::vec3 goal, Workers* workers,
                   std::span<const CellId> occupied) {
    aim(field, goal);
    const auto march = [&](Ring& ring) { advance(ring, field, ring.cells_per_tick); };
    const auto inner = [&] {
        march(rings_[0]);
        march(rings_[1]);
    };
    const auto outer = [&] {
        if (!far_ || goal_ == no_cell) return march(rings_[2]);
        far_->search(goal_);
        tend_far_arrows(field, occupied);
    };
    share_out(workers, inner, outer);
    for (Ring& ring : rings_) draw(ring, field);
    erase_stale(rings_.back().cells_per_tick);
}

void Rings::march_whole(Ring& ring, const WalkField& field) {
    ring.started = 0;
    do {
        advance(ring, field, ring.cells_per_tick);
        draw(ring, field);
    } while (ring.started != 0);
}

void Rings::draw_far_arrows(const WalkField& field, Workers* workers) {
    if (!far_) return;
    const auto draw_pieces = [&](std::size_t first, std::size_t end, Ring& ring) {
        ring.started = 0;
        for (auto piece = static_cast<PieceId>(first); piece < end; ++piece)
            draw_piece(field, piece, ring.march);
    };
    const std::size_t half = far_->pieces().owners()[arrows_.size() / 2];
    share_out(
        workers, [&] { draw_pieces(0, half, rings_[0]); },
        [&] { draw_pieces(half, far_->pieces().size(), rings_[2]); });
}

void Rings::catch_up(const WalkField& field, glm::vec3 goal) {
    aim(field, goal);
    if (far_ && goal_ != no_cell) {
        far_->search_at_once(goal_);
        march_whole(rings_[1], field);
        rings_[2].march.start(field, goal_);  // for its memory
    } else {
        march_whole(rings_.back(), field);
        erase_stale(everything);
    }
    // The inner rings take their memory now, and not in the first tick.
    for (Ring& ring : std::span(rings_).first(2)) {
        advance(ring, field, std::min<std::size_t>(ring.cells_per_tick, 1));
        draw(ring, field);
    }
}

}  // namespace swathe::crowd
