#include "crowd/far_flow.hpp"

namespace swathe::crowd {
namespace {

constexpr float piece_reach = 0.9f * Pieces::block_cells * cell_size;  // m from a centre to nearly any cell

}  // namespace

FarFlow::FarFlow(const WalkField& field, Workers& workers)
    : pieces_(field, workers), search_(pieces_), drawn_(pieces_.size()) {}

void FarFlow::search(CellId goal) {
    constexpr std::size_t turns_per_tick = 2000;
    search_.advance(pieces_, pieces_.owners()[goal], turns_per_tick);
}

void FarFlow::search_at_once(CellId goal) {
    search_.complete(pieces_, pieces_.owners()[goal]);
}

// As if a straight front crossed the piece.
float FarFlow::metres_from(const WalkField& field, PieceId id, CellId cell) const {
    const glm::vec3 at = field.centre(field[cell]);
    const float ahead = glm::dot(glm::vec2(at.x, at.z) - pieces_[id].centre, search_[id].heading);
    return std::max(search_[id].metres - ahead, 0.0f);
}

Arrow FarFlow::estimate(const WalkField& field, CellId cell) const {
    const PieceId id = pieces_.owners()[cell];
    const Lead& lead = search_[id];
    if (!lead.leads()) return {};
    return Arrow::along(lead.heading, metres_from(field, id, cell),
                        lead.climbs > 0 ? Way::barred : Way::walk);
}

bool FarFlow::is_outdated(PieceId id) const {
    constexpr float same_way = 0.94f;  // the cosine of 20 degrees
    const Lead& now = search_[id];
    const Lead& drawn = drawn_[id];
    if (now.link == Link::none) return now.leads() != drawn.leads();
    if (drawn.link != now.link || glm::dot(drawn.heading, now.heading) < same_way) return true;
    // While every piece leads only to nearer ones, there is no circle to be caught in.
    for (const PieceId exit : drawn.exits) {
        if (exit != no_piece && !search_[exit].is_nearer_than(now)) return true;
    }
    // A heap needs its arrows to say that the way is barred. Elsewhere that can wait.
    return drawn.climbs != now.climbs && search_[now.exits[0]].link == Link::climb;
}

void FarFlow::start_from_exits(const WalkField& field, PieceId id, March& march) const {
    const std::span<const PieceId> owners = pieces_.owners();
    const Lead& lead = search_[id];
    march.start_within(field, owners, id, lead.metres - piece_reach);
    for (CellId cell = pieces_[id].first; cell <= pieces_[id].last; ++cell) {
        if (owners[cell] != id) continue;
        for (const CellId next : field[cell].neighbours) {
            if (next != no_cell && (owners[next] == lead.exits[0] || owners[next] == lead.exits[1]))
                march.add_goal(field, next, metres_from(field, id, next));
        }
    }
}

void FarFlow::start_from_rim(const WalkField& field, PieceId id, March& march) const {
    const PieceId top = search_[id].exits[0];
    march.start_within(field, pieces_.owners(), id, search_[top].metres - piece_reach);
    for (CellId cell = pieces_[top].first; cell <= pieces_[top].last; ++cell) {
        if (pieces_.owners()[cell] == top && !field[cell].open())
            march.add_goal(field, cell, metres_from(field, top, cell));
    }
}

void FarFlow::draw(const WalkField& field, PieceId id, March& march, Pen pen) {
    const Lead& lead = drawn_[id] = search_[id];
    if (lead.link == Link::none) {  // there is no way, or the goal is in it
        for (CellId cell = pieces_[id].first; cell <= pieces_[id].last; ++cell) {
            if (pieces_.owners()[cell] == id) pen(cell, estimate(field, cell));
        }
        return;
    }
    if (lead.link == Link::climb) {
        start_from_rim(field, id, march);
    } else {
        start_from_exits(field, id, march);
    }
    for (std::uint32_t left = pieces_[id].cells; left > 0;) {
        const std::optional<March::Reached> reached = march.next(field);
        if (!reached) return;
        if (reached->cell == no_cell || pieces_.owners()[reached->cell] != id) continue;
        const bool barred = reached->way == Way::walk && lead.climbs > 0;
        pen(reached->cell,
            Arrow::along(reached->downhill, reached->cost, barred ? Way::barred : reached->way));
        --left;
    }
}

}  // namespace swathe::crowd
