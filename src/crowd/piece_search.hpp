#pragma once

#include "crowd/pieces.hpp"

namespace swathe::crowd {

// The way to the goal from one piece.
struct Lead {
    static constexpr std::uint16_t no_way = 0xffff;

    float metres = 0.0f;                               // as a March counts them
    glm::vec2 heading{0.0f};                           // x and z; of unit length, or zero
    std::array<PieceId, 2> exits{no_piece, no_piece};  // the next piece, or two that the way passes between
    std::uint16_t climbs = no_way;                     // on the whole way
    Link link = Link::none;                            // to the exits
    bool settled = false;

    [[nodiscard]] bool leads() const { return climbs != no_way; }
    [[nodiscard]] bool is_nearer_than(const Lead& other) const {
        return climbs != other.climbs ? climbs < other.climbs : metres < other.metres;
    }
};

// What a March is to cells, this is to pieces: Dijkstra's search, in the same tiers, in which a way may pass
// between the centres of two neighbours. Without that, a crowd would zigzag along the blocks.
class PieceSearch {
public:
    PieceSearch() = default;
    explicit PieceSearch(const Pieces& pieces);

    // Goes on for that many turns. Between searches it starts one, unless the goal is that of the last.
    void advance(const Pieces& pieces, PieceId goal, std::size_t turns);
    // Drops the search that is under way, if any, and does a whole one.
    void complete(const Pieces& pieces, PieceId goal);

    // Of the last search to have finished.
    [[nodiscard]] const Lead& operator[](PieceId id) const { return leads_[id]; }

private:
    struct Turn {
        std::uint64_t rank;  // climbs, then metres
        PieceId piece;

        bool operator<(const Turn& other) const {
            return rank != other.rank ? rank > other.rank : piece > other.piece;
        }
    };

    void offer(PieceId id, const Lead& lead);
    void spread(const Pieces& pieces, PieceId id);
    void pass_between(const Pieces& pieces, PieceId id, PieceId second, Lead& lead) const;

    std::vector<Lead> leads_, drafts_;
    std::vector<Turn> turns_;  // a heap
    PieceId goal_ = no_piece;
    std::uint16_t rim_climbs_ = Lead::no_way;  // the tier that `cheapest_rim_` is of
    float cheapest_rim_ = 0.0f;                // m
};

}  // namespace swathe::crowd
