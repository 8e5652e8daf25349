#include "game/replay/rows.hpp"

#include <cstdlib>
#include <utility>

namespace swathe::game {
namespace {

// 0, -1, 1, -2 and so on become 0, 1, 2, 3, so that a small difference is short whatever its sign.
std::uint64_t zigzag(std::int64_t value) {
    return static_cast<std::uint64_t>(value) << 1U ^ static_cast<std::uint64_t>(value >> 63U);
}

std::int64_t unzigzag(std::uint64_t bits) {
    return static_cast<std::int64_t>(bits >> 1U ^ (0 - (bits & 1U)));
}

}  // namespace

std::int64_t RowCoder::guess(std::size_t column) const {
    return (gliding_ >> column & 1U) != 0 ? 2 * last_[column] - before_last_[column] : last_[column];
}

void RowCoder::write(const ReplayRow& row, std::string& bytes) {
    std::uint64_t mask = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (row[column] != guess(column)) mask |= std::uint64_t{1} << column;
    }
    put_number(bytes, mask);
    for (std::size_t column = 0; mask != 0; ++column, mask >>= 1U) {
        if ((mask & 1U) != 0) put_number(bytes, zigzag(row[column] - guess(column)));
    }
    before_last_ = std::exchange(last_, row);
}

const ReplayRow& RowCoder::read(ByteReader& bytes) {
    constexpr std::int64_t largest = std::int64_t{1} << 40U;  // so that no guess can overflow
    const std::uint64_t mask = bytes.number();
    for (std::size_t column = 0; column < last_.size(); ++column) {
        const std::uint64_t difference = (mask >> column & 1U) != 0 ? bytes.number() : 0;
        if (difference > zigzag(4 * largest)) throw Malformed("a tick holds an absurd step");
        const std::int64_t value = guess(column) + unzigzag(difference);
        if (std::abs(value) > largest) throw Malformed("a tick holds an absurd number");
        before_last_[column] = std::exchange(last_[column], value);
    }
    return last_;
}

}  // namespace swathe::game
