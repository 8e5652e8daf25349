#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace swathe::render {

// Numbers keys from 0 in the order in which they are first seen. It keeps its memory between uses.
class Numbering {
public:
    static constexpr std::uint32_t none = ~0U;

    void reset(std::size_t most_keys) {
        const std::size_t size = std::bit_ceil(2 * most_keys + 2);
        shift_ = 64 - std::countr_zero(size);
        table_.assign(size, none);
        keys_.clear();
    }
    std::uint32_t add(std::uint64_t key) {
        std::uint32_t& number = table_[place_of(key)];
        if (number == none) {
            number = static_cast<std::uint32_t>(keys_.size());
            keys_.push_back(key);
        }
        return number;
    }
    [[nodiscard]] std::uint32_t find(std::uint64_t key) const { return table_[place_of(key)]; }

private:
    [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
        std::size_t place = (key * 0x9e3779b97f4a7c15ULL) >> shift_;
        while (table_[place] != none && keys_[table_[place]] != key)
            place = (place + 1) & (table_.size() - 1);
        return place;
    }

    std::vector<std::uint32_t> table_;
    std::vector<std::uint64_t> keys_;
    int shift_ = 0;
};

// The cell of a grid that a point is in, as 48 bits. The grid repeats every 65,536 cells.
[[nodiscard]] inline std::uint64_t cell_key(glm::vec3 point, float cells_a_metre) {
    constexpr float middle = 32768.5f;  // a half, since models have many points on the axes' planes
    const glm::ivec3 cell(point * cells_a_metre + middle);
    const auto bits = [](int index) { return std::uint64_t{static_cast<std::uint16_t>(index)}; };
    return bits(cell.x) | bits(cell.y) << 16U | bits(cell.z) << 32U;
}

}  // namespace swathe::render
