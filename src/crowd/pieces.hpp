#pragma once

#include "crowd/walk_field.hpp"

namespace swathe::crowd {

class Workers;

using PieceId = std::uint32_t;
inline constexpr PieceId no_piece = ~PieceId{0};

// A walk field from afar. The map is cut into blocks, and each block into the pieces that can be walked
// across without leaving it. So the two sides of a wall are two pieces, and a roof is a third.
class Pieces {
public:
    static constexpr int block_cells = tile_cells / 2;  // along a side

    struct Piece {
        glm::vec2 centre{0.0f};      // x and z, the mean of its cells'
        CellId first = 0, last = 0;  // other pieces' cells lie between them too
        std::uint32_t cells = 0;
    };
    // A way into a piece.
    struct Entrance {
        PieceId from;
        Link link;
    };

    Pieces() = default;
    Pieces(const WalkField& field, Workers& workers);

    [[nodiscard]] std::size_t size() const { return pieces_.size(); }
    [[nodiscard]] const Piece& operator[](PieceId id) const { return pieces_[id]; }
    // The piece of each cell.
    [[nodiscard]] std::span<const PieceId> owners() const { return owners_; }
    [[nodiscard]] std::span<const Entrance> entrances() const { return entrances_; }
    [[nodiscard]] std::span<const Entrance> entrances(PieceId id) const {
        return entrances().subspan(first_entrances_[id], first_entrances_[id + 1] - first_entrances_[id]);
    }

private:
    std::vector<PieceId> owners_;
    std::vector<Piece> pieces_;
    std::vector<Entrance> entrances_;
    std::vector<std::uint32_t> first_entrances_;
};

}  // namespace swathe::crowd
