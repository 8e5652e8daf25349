#pragma once

#include "core/reserve.hpp"
#include "slice/stages/reach.hpp"

namespace swathe::slice {

struct Loop {
    std::uint32_t first = 0, count = 0;  // in Loops::nodes
    std::uint32_t shell = 0;
    float area = 0.0f;             // negative if it runs clockwise
    Bounds bounds;                 // in the plane's axes
    std::uint32_t hole_in = none;  // the loop that is filled round it
};

// Stage 4: chains the segments that are cut into loops, bridging the gaps of open surfaces, and finds the
// holes.
class Loops {
public:
    void reserve(std::size_t count) {
        reserve_each(count, loops_, nodes_, loose_, strands_, leaving_, next_leaving_, surplus_);
    }
    void chain(const Contour& contour, const Reach& reach);

    // The largest first.
    [[nodiscard]] const std::vector<Loop>& all() const { return loops_; }
    [[nodiscard]] std::span<const std::uint32_t> nodes(const Loop& loop) const {
        return std::span(nodes_).subspan(loop.first, loop.count);
    }

private:
    struct Strand {
        std::size_t first, last;  // in loose_
        bool used = false, turned = false;
    };

    [[nodiscard]] std::uint32_t follow(const Contour& contour, std::uint32_t node, std::uint32_t last);
    [[nodiscard]] float apart(const Contour& contour, std::size_t a, std::size_t b) const;
    [[nodiscard]] Strand& next_strand(const Contour& contour, const Strand& strand, Strand& opening);
    void close_strands(const Contour& contour);
    void add_loop(const Contour& contour, std::size_t first);
    [[nodiscard]] bool surrounds(const Contour& contour, const Loop& outer, const Loop& inner) const;
    void find_holes(const Contour& contour);

    std::vector<Loop> loops_;
    std::vector<std::uint32_t> nodes_, loose_;
    std::vector<Strand> strands_;
    std::vector<std::uint32_t> leaving_, next_leaving_;  // segments not yet followed, as a list for each node
    std::vector<int> surplus_;  // of segments that leave a node over those that reach it
};

}  // namespace swathe::slice
