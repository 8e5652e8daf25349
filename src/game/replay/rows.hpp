#pragma once

#include <array>
#include <cstdint>

#include "game/replay/chunks.hpp"

namespace swathe::game {

// One tick's whole numbers. A later version may use more of the columns, and an earlier one passes over them.
using ReplayRow = std::array<std::int64_t, 64>;

// Stores each row as a mask of the columns that differ from a guess, and then those differences.
// One coder either writes or reads, and must see every row in order.
class RowCoder {
public:
    // The columns with a bit in `gliding` are guessed to keep their speed, and the others their value.
    explicit RowCoder(std::uint64_t gliding) : gliding_(gliding) {}

    void write(const ReplayRow& row, std::string& bytes);
    // Throws Malformed.
    [[nodiscard]] const ReplayRow& read(ByteReader& bytes);

private:
    [[nodiscard]] std::int64_t guess(std::size_t column) const;

    std::uint64_t gliding_;
    ReplayRow last_{}, before_last_{};
};

}  // namespace swathe::game
