#include "slice/stages/loops.hpp"

#include <utility>

namespace swathe::slice {

// Uses up a segment that leaves the node, and returns where it goes.
std::uint32_t Loops::follow(const Contour& contour, std::uint32_t node) {
    const std::uint32_t segment = leaving_[node];
    leaving_[node] = next_leaving_[segment];
    return contour.segments()[segment].to;
}

void Loops::add_loop(const Contour& contour, std::size_t first) {
    Loop loop{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(nodes_.size() - first),
              contour.nodes()[nodes_[first]].shell};
    const glm::vec2 origin = contour.nodes()[nodes_.back()].flat;
    glm::vec2 last = origin;
    for (const std::uint32_t node : nodes(loop)) {
        const glm::vec2 point = contour.nodes()[node].flat;
        loop.bounds.add({point, 0.0f});
        loop.area += signed_area(origin, std::exchange(last, point), point);
    }
    if (loop.count >= 3) loops_.push_back(loop);
}

// Each open strand goes on to the nearest start, until that is its own.
void Loops::close_strands(const Contour& contour) {
    constexpr float widest_gap =
        0.8f;  // of a lone strand's length; beyond that it is a sheet, with no inside
    const auto apart = [&](std::size_t a, std::size_t b) {
        return glm::distance(contour.nodes()[loose_[a]].flat, contour.nodes()[loose_[b]].flat);
    };
    for (Strand& opening : strands_) {
        if (opening.used) continue;
        const std::size_t first = nodes_.size();
        float length = 0.0f;
        float gaps = 0.0f;
        float most_gaps = widest_gap;
        for (Strand* strand = &opening;;) {
            strand->used = true;
            for (std::size_t i = strand->first; i <= strand->last; ++i) {
                nodes_.push_back(loose_[i]);
                if (i > strand->first) length += apart(i - 1, i);
            }
            Strand* next = &opening;
            for (Strand& other : strands_) {
                if (!other.used &&
                    apart(strand->last, other.first) < apart(strand->last, next->first) * 1.001f)
                    next = &other;
            }
            gaps += apart(strand->last, next->first);
            if (next == &opening) break;
            strand = next;
            most_gaps = 1.5f;
        }
        if (gaps <= most_gaps * length) add_loop(contour, first);
    }
}

bool Loops::surrounds(const Contour& contour, const Loop& outer, const Loop& inner) const {
    if (!outer.bounds.contains(inner.bounds.min) || !outer.bounds.contains(inner.bounds.max)) return false;
    const auto at = [&contour](std::uint32_t node) { return contour.nodes()[node].flat; };
    const glm::vec2 point = 0.5f * (at(nodes(inner)[0]) + at(nodes(inner)[1]));
    bool inside = false;
    glm::vec2 last = at(nodes(outer).back());
    for (const std::uint32_t node : nodes(outer))
        inside = inside != passes_right_of(point, std::exchange(last, at(node)), at(node));
    return inside;
}

// A hole belongs to the smallest loop round it that runs the other way, and to its own shell if it can.
// Loops that merely overlap are filled apart, so that each shell stays closed by itself.
void Loops::find_holes(const Contour& contour) {
    std::ranges::sort(loops_, {},
                      [](const Loop& loop) { return std::pair(-std::abs(loop.area), loop.first); });
    for (std::uint32_t index = 0; index < loops_.size(); ++index) {
        Loop& loop = loops_[index];
        for (std::uint32_t larger = index; larger-- > 0;) {
            const Loop& outer = loops_[larger];
            if ((outer.area < 0.0f) == (loop.area < 0.0f) || outer.hole_in != none ||
                !surrounds(contour, outer, loop))
                continue;
            // Another shell is taken for a cavity only if it is the one that is inside out.
            if (outer.shell == loop.shell || (loop.hole_in == none && loop.area < 0.0f))
                loop.hole_in = larger;
            if (outer.shell == loop.shell) break;
        }
    }
}

void Loops::chain(const Contour& contour, const Reach& reach) {
    const std::size_t node_count = contour.nodes().size();
    loops_.clear();
    nodes_.clear();
    loose_.clear();
    strands_.clear();
    leaving_.assign(node_count, none);
    surplus_.assign(node_count, 0);
    next_leaving_.resize(contour.segments().size());
    for (std::uint32_t index = 0; index < contour.segments().size(); ++index) {
        const Segment& segment = contour.segments()[index];
        if (!reach.has(contour.nodes()[segment.from])) continue;
        next_leaving_[index] = std::exchange(leaving_[segment.from], index);
        ++surplus_[segment.from];
        --surplus_[segment.to];
    }

    // With the open strands taken out first, every walk that is left comes back to where it began.
    for (std::uint32_t start = 0; start < node_count; ++start) {
        for (; surplus_[start] > 0; --surplus_[start]) {
            const std::size_t first = loose_.size();
            loose_.push_back(start);
            while (surplus_[loose_.back()] >= 0) loose_.push_back(follow(contour, loose_.back()));
            ++surplus_[loose_.back()];
            strands_.push_back({first, loose_.size() - 1, false});
        }
    }
    for (std::uint32_t start = 0; start < node_count; ++start) {
        while (leaving_[start] != none) {
            const std::size_t first = nodes_.size();
            nodes_.push_back(start);
            for (std::uint32_t node = follow(contour, start); node != start; node = follow(contour, node))
                nodes_.push_back(node);
            add_loop(contour, first);
        }
    }
    close_strands(contour);
    find_holes(contour);
}

}  // namespace swathe::slice
