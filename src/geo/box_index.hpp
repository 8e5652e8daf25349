#pragma once

#include <cstdint>

#include "core/function_ref.hpp"
#include "geo/shapes.hpp"

namespace swathe::geo {

// Finds which of many boxes touch a place, in a packed tree. Any thread may ask.
class BoxIndex {
public:
    explicit BoxIndex(std::span<const Box> boxes = {});

    // Gives each one's place in the list that the index was made from.
    void for_each_touching(const Box& region, FunctionRef<void(std::size_t)> visit) const;

private:
    struct Entry {
        Box box;
        Box branch;  // round it and all below it
        std::uint32_t number;
    };

    static Box sort_branch(std::span<Entry> entries);
    static void search(std::span<const Entry> entries, const Box& region,
                       FunctionRef<void(std::size_t)> visit);

    std::vector<Entry> entries_;  // the middle of a range is the root of its two halves
};

}  // namespace swathe::geo
