#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>

namespace swathe::fuzz {

// Sums directed edges, of which two that run against each other cancel.
class Border {
public:
    void add_edge(std::uint32_t from, std::uint32_t to) {
        if (from != to) surplus_[std::minmax(from, to)] += from < to ? 1 : -1;
    }
    void add_triangles(std::span<const std::uint32_t> corners) {
        for (std::size_t i = 0; i < corners.size(); ++i)
            add_edge(corners[i], corners[i - i % 3 + (i + 1) % 3]);
    }
    [[nodiscard]] bool empty() const {
        return std::ranges::all_of(surplus_, [](const auto& edge) { return edge.second == 0; });
    }

private:
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> surplus_;
};

}  // namespace swathe::fuzz
