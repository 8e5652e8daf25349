#pragma once

#include <span>

#include "level/arena/layout.hpp"

namespace swathe::level {

// Breadth-first searches over the blocks that meet with no step. One search costs only what it visits.
class Walks {
public:
    explicit Walks(int size) : marks_(size) {}

    // The blocks within that many strides of `from`; good until the next search.
    std::span<const Place> search(const Layout& layout, Place from,
                                  int strides = largest_arena * largest_arena);
    [[nodiscard]] bool reached(Place at) const { return marks_[at] == searches_; }

private:
    Squares<int> marks_;
    std::vector<Place> found_;
    int searches_ = 0;
};

}  // namespace swathe::level
