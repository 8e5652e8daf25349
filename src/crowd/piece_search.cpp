#include "crowd/piece_search.hpp"

#include <bit>
#include <limits>
#include <utility>

#include "crowd/passage.hpp"

namespace swathe::crowd {

PieceSearch::PieceSearch(const Pieces& pieces) : leads_(pieces.size()), drafts_(pieces.size()) {
    turns_.reserve(pieces.entrances().size() + 1);
}

void PieceSearch::offer(PieceId id, const Lead& lead) {
    if (!lead.is_nearer_than(drafts_[id])) return;
    drafts_[id] = lead;
    turns_.push_back({std::uint64_t{lead.climbs} << 32U | std::bit_cast<std::uint32_t>(lead.metres), id});
    std::push_heap(turns_.begin(), turns_.end());
}

// Betters the lead, if the shortest way crosses the line from the piece's present exit to a second one.
void PieceSearch::pass_between(const Pieces& pieces, PieceId id, PieceId second, Lead& lead) const {
    constexpr float least_gain = 0.05f;  // m; an exit must be nearer, or two pieces could lead to each other
    const PieceId first = drafts_[id].exits[0];
    const glm::vec2 a = pieces[first].centre - pieces[id].centre;
    const glm::vec2 b = pieces[second].centre - pieces[id].centre;
    const float length = glm::distance(a, b);
    const float rise = drafts_[second].metres - drafts_[first].metres;
    const bool either_side = glm::dot(a, b) < -0.5f * glm::length(a) * glm::length(b);
    if (either_side || std::abs(rise) >= 0.999f * length) return;

    const glm::vec2 along = (b - a) / length;
    const float slope = rise / length;
    const float gap = std::abs(a.x * along.y - a.y * along.x);
    const float crossing = -glm::dot(a, along) - slope * gap / std::sqrt(1.0f - slope * slope);
    if (crossing <= 0.0f || crossing >= length || gap < cell_size) return;
    const glm::vec2 leg = a + along * crossing;
    lead.metres = std::max(drafts_[first].metres + slope * crossing + glm::length(leg),
                           drafts_[second].metres + least_gain);
    lead.heading = glm::normalize(leg);
    lead.exits = {first, second};
}

void PieceSearch::spread(const Pieces& pieces, PieceId id) {
    const Lead& onward = drafts_[id];
    for (const auto [from, link] : pieces.entrances(id)) {
        const Lead& known = drafts_[from];
        if (known.settled) continue;
        const glm::vec2 leg = pieces[id].centre - pieces[from].centre;
        const float length = std::max(glm::length(leg), cell_size);
        Lead lead{onward.metres + length, leg / length, {id, no_piece}, onward.climbs, link};
        if (link == Link::drop) {
            lead.metres += drop_cost * cell_size;
        } else if (link == Link::climb) {
            if (std::exchange(rim_climbs_, onward.climbs) != onward.climbs) cheapest_rim_ = onward.metres;
            lead.metres += (funnel - 1.0f) * (onward.metres - cheapest_rim_) + climb_cost * cell_size;
            ++lead.climbs;
        } else if (known.link == Link::walk && known.climbs == onward.climbs) {
            pass_between(pieces, from, id, lead);
        }
        offer(from, lead);
    }
}

void PieceSearch::advance(const Pieces& pieces, PieceId goal, std::size_t turns) {
    if (turns_.empty()) {
        if (std::exchange(goal_, goal) == goal) return;
        std::ranges::fill(drafts_, Lead{});
        rim_climbs_ = Lead::no_way;
        offer(goal, {.climbs = 0});
    }
    for (; turns > 0 && !turns_.empty(); --turns) {
        std::pop_heap(turns_.begin(), turns_.end());
        const PieceId id = turns_.back().piece;
        turns_.pop_back();
        if (std::exchange(drafts_[id].settled, true)) continue;
        spread(pieces, id);
    }
    if (turns_.empty()) std::swap(leads_, drafts_);
}

void PieceSearch::complete(const Pieces& pieces, PieceId goal) {
    turns_.clear();
    goal_ = no_piece;
    advance(pieces, goal, std::numeric_limits<std::size_t>::max());
}

}  // namespace swathe::crowd
