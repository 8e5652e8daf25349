#include "crowd/pieces.hpp"

#include <numeric>
#include <utility>

#include "crowd/large_pages.hpp"
#include "crowd/passage.hpp"
#include "crowd/workers.hpp"

namespace swathe::crowd {
namespace {

struct Crossing {
    PieceId from = no_piece, to = no_piece;
    Link link = Link::none;

    bool operator==(const Crossing&) const = default;
};

// The cells of some whole tiles, which are one thread's job.
struct Swath {
    CellId begin, end;
    std::vector<Pieces::Piece> pieces{};
    PieceId first_piece = 0;
    std::vector<Crossing> crossings{};
};

bool share_a_square(const Cell& a, const Cell& b, int side) {
    return a.x / side == b.x / side && a.z / side == b.z / side;
}

std::vector<Swath> swaths_of(const WalkField& field) {
    constexpr CellId least_cells = 32'768;
    const auto cells = static_cast<CellId>(field.cells().size());
    std::vector<Swath> swaths;
    swaths.reserve(cells / least_cells + 1);
    for (CellId end = 0; end < cells;) {
        const CellId begin = std::exchange(end, std::min(end + least_cells, cells));
        while (end < cells && share_a_square(field[end - 1], field[end], tile_cells)) ++end;
        swaths.push_back({begin, end});
    }
    return swaths;
}

// Union-find, in which each cell names an earlier one of its piece, or itself.
void join_cells(const WalkField& field, const Swath& swath, std::span<CellId> earlier) {
    const auto first_of = [&](CellId id) {
        while (earlier[id] != id) id = earlier[id] = earlier[earlier[id]];
        return id;
    };
    for (CellId id = swath.begin; id < swath.end; ++id) {
        const Cell& cell = field[id];
        CellId first = earlier[id] = id;
        for (const Side side : {west, north}) {
            const bool on_the_border = (side == west ? cell.x : cell.z) % Pieces::block_cells == 0;
            const CellId other = cell.neighbours[side];
            if (on_the_border || cell.link(side) != Link::walk || earlier[other] == first) continue;
            if (field[other].neighbours[opposite(side)] != id || !can_leave(cell, side) ||
                !can_leave(field[other], opposite(side)))
                continue;
            const CellId theirs = first_of(other);
            earlier[std::max(first, theirs)] = std::min(first, theirs);
            first = std::min(first, theirs);
        }
    }
}

// Leaves each cell with the number of its piece within the swath.
void find_pieces(const WalkField& field, Swath& swath, std::span<PieceId> owners) {
    join_cells(field, swath, owners);
    for (CellId id = swath.begin; id < swath.end; ++id) {
        if (owners[id] == id) {
            owners[id] = static_cast<PieceId>(swath.pieces.size());
            swath.pieces.push_back({.first = id});
        } else {
            owners[id] = owners[owners[id]];
        }
        Pieces::Piece& piece = swath.pieces[owners[id]];
        piece.centre += glm::vec2(field[id].x, field[id].z);
        piece.last = id;
        ++piece.cells;
    }
    for (Pieces::Piece& piece : swath.pieces)
        piece.centre = field.origin() + (piece.centre / static_cast<float>(piece.cells) + 0.5f) * cell_size;
}

void find_crossings(const WalkField& field, Swath& swath, std::span<const PieceId> owners) {
    // A border gives the same one again and again. The few repeats that get past this do no harm.
    std::array<Crossing, 1024> recent{};
    const auto add = [&](CellId from, CellId to, Link link) {
        const Crossing crossing{owners[from], owners[to], link};
        if (crossing.from == crossing.to) return;
        Crossing& known =
            recent[(crossing.from * 37 + crossing.to * 3 + static_cast<PieceId>(link)) % recent.size()];
        if (std::exchange(known, crossing) != crossing) swath.crossings.push_back(crossing);
    };
    for (CellId id = swath.begin; id < swath.end; ++id) {
        const Cell& cell = field[id];
        if (cell.open()) {
            for (const CellId neighbour : cell.neighbours) add(id, neighbour, Link::walk);
            continue;
        }
        const bool rim = std::ranges::any_of(
            sides, [&](Side side) { return cell.link(side) == Link::none || cell.link(side) == Link::drop; });
        for (const Side side : sides) {
            if (can_leave(cell, side)) add(id, cell.neighbours[side], cell.link(side));
            if (!rim || cell.link(side) == Link::walk) continue;
            const WalkField::Column column = field.column_beside(cell, side);
            for (CellId foot = column.begin; foot < column.end; ++foot) {
                if (can_climb(cell, side, field[foot])) add(foot, id, Link::climb);
            }
        }
    }
}

}  // namespace

Pieces::Pieces(const WalkField& field, Workers& workers) {
    reserve_large(owners_, field.cells().size());
    owners_.resize(field.cells().size());
    std::vector<Swath> swaths = swaths_of(field);
    const auto for_each_swath = [&](const auto& job) {
        workers.for_each_range(swaths.size(), 1, [&](std::size_t index, std::size_t) { job(swaths[index]); });
    };
    for_each_swath([&](Swath& swath) { find_pieces(field, swath, owners_); });
    for (Swath& swath : swaths) {
        swath.first_piece = static_cast<PieceId>(pieces_.size());
        pieces_.insert(pieces_.end(), swath.pieces.begin(), swath.pieces.end());
    }
    for_each_swath([&](const Swath& swath) {
        for (PieceId& owner : std::span(owners_).subspan(swath.begin, swath.end - swath.begin))
            owner += swath.first_piece;
    });
    for_each_swath([&](Swath& swath) { find_crossings(field, swath, owners_); });

    // A counting sort by the piece that is entered.
    first_entrances_.resize(pieces_.size() + 1);
    for (const Swath& swath : swaths) {
        for (const Crossing& crossing : swath.crossings) ++first_entrances_[crossing.to];
    }
    std::partial_sum(first_entrances_.begin(), first_entrances_.end(), first_entrances_.begin());
    entrances_.resize(first_entrances_.back());
    for (const Swath& swath : swaths) {
        for (const Crossing& crossing : swath.crossings)
            entrances_[--first_entrances_[crossing.to]] = {crossing.from, crossing.link};
    }
}

}  // namespace swathe::crowd
