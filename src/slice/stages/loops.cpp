#include "slice/stages/loops.hpp"

#include <utility>

namespace swathe::slice {

// Uses up a segment that leaves the node, and returns where it goes.
// It does not turn back to `last` if it can help it, so a double-sided surface gives a loop for each side.
std::uint32_t Loops::follow(const Contour& contour, std::uint32_t node, std::uint32_t last) {
    std::uint32_t* link = &leaving_[node];
    if (next_leaving_[*link] != none && contour.segments()[*link].to == last) link = &next_leaving_[*link];
    const std::uint32_t segment = std::exchange(*link, next_leaving_[*link]);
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

float Loops::apart(const Contour& contour, std::size_t a, std::size_t b) const {
    return glm::distance(contour.nodes()[loose_[a]].flat, contour.nodes()[loose_[b]].flat);
}

// The strand with the nearest start. One that ends at the very same node is from faces that were flipped by
// mistake, and is turned round.
Loops::Strand& Loops::next_strand(const Contour& contour, const Strand& strand, Strand& opening) {
    Strand* next = &opening;
    for (Strand& other : strands_) {
        if (other.used) continue;
        if (loose_[other.last] == loose_[strand.last]) {
            std::ranges::reverse(std::span(loose_).subspan(other.first, other.last - other.first + 1));
            other.turned = true;
            return other;
        }
        if (apart(contour, strand.last, other.first) < 1.001f * apart(contour, strand.last, next->first))
            next = &other;
    }
    return *next;
}

// Each open strand goes on to another, until its own start is the nearest.
void Loops::close_strands(const Contour& contour) {
    // Of a lone strand's length. Beyond that it is a sheet, with no inside.
    constexpr float widest_gap = 0.8f;
    for (Strand& opening : strands_) {
        if (opening.used) continue;
        const std::size_t first = nodes_.size();
        float length = 0.0f;
        float gaps = 0.0f;
        float most_gaps = widest_gap;
        bool turned = false;
        for (Strand* strand = &opening;; most_gaps = 1.5f) {
            strand->used = true;
            turned = turned || strand->turned;
            for (std::size_t i = strand->first; i <= strand->last; ++i) {
                nodes_.push_back(loose_[i]);
                if (i > strand->first) length += apart(contour, i - 1, i);
            }
            Strand& next = next_strand(contour, *strand, opening);
            gaps += apart(contour, strand->last, next.first);
            if (&next == &opening) break;
            strand = &next;
        }
        if (gaps > most_gaps * length || nodes_.size() - first < 3) continue;
        add_loop(contour, first);
        // Faces that disagree cannot say which side is in, so it is taken for solid.
        if (turned && loops_.back().area < 0.0f) {
            std::ranges::reverse(std::span(nodes_).subspan(first));
            loops_.back().area = -loops_.back().area;
        }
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
                std::abs(loop.area) > 0.9999f * std::abs(outer.area) || !surrounds(contour, outer, loop))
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
            while (surplus_[loose_.back()] >= 0) loose_.push_back(follow(contour, loose_.back(), none));
            ++surplus_[loose_.back()];
            strands_.push_back({first, loose_.size() - 1});
        }
    }
    for (std::uint32_t start = 0; start < node_count; ++start) {
        while (leaving_[start] != none) {
            const std::size_t first = nodes_.size();
            nodes_.push_back(start);
            for (std::uint32_t node = follow(contour, start, none); node != start;) {
                const std::uint32_t last = nodes_.back();
                nodes_.push_back(node);
                node = follow(contour, node, last);
            }
            add_loop(contour, first);
        }
    }
    close_strands(contour);
    find_holes(contour);
}

}  // namespace swathe::slice
