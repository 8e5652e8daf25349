#pragma once

#include "core/function_ref.hpp"
#include "crowd/march.hpp"
#include "crowd/piece_search.hpp"

namespace swathe::crowd {

// The flow of a field that is too large to march over and over. A search finds the way from piece to piece,
// and a piece's own arrows are marched only when they are wanted and no longer lead that way.
class FarFlow {
public:
    using Pen = FunctionRef<void(CellId, Arrow)>;

    FarFlow(const WalkField& field, Workers& workers);

    // Does one tick's share of the search, or all of it.
    void search(CellId goal);
    void search_at_once(CellId goal);

    [[nodiscard]] const Pieces& pieces() const { return pieces_; }
    [[nodiscard]] const Lead& lead(PieceId id) const { return search_[id]; }
    // The arrow of a cell's whole piece, with the distance from that cell to within a few metres.
    [[nodiscard]] Arrow estimate(const WalkField& field, CellId cell) const;
    // Whether the arrows that were last drawn for it would now lead astray.
    [[nodiscard]] bool is_outdated(PieceId id) const;
    // Gives each of its cells an arrow. Threads with a march each may draw different pieces at once.
    void draw(const WalkField& field, PieceId id, March& march, Pen pen);

private:
    [[nodiscard]] float metres_from(const WalkField& field, PieceId id, CellId cell) const;
    void start_from_exits(const WalkField& field, PieceId id, March& march) const;
    void start_from_rim(const WalkField& field, PieceId id, March& march) const;

    Pieces pieces_;
    PieceSearch search_;
    std::vector<Lead> drawn_;  // what each piece's arrows follow
};

}  // namespace swathe::crowd
