#include "slice/stages/reach.hpp"

#include "slice/boxes.hpp"

namespace swathe::slice {

void Reach::measure(const Job& job, const Contour& contour) {
    const std::vector<Node>& nodes = contour.nodes();
    for (const Node& node : nodes) {
        sections_[node.section].bounds.add({node.flat, 0.0f});
        sections_[node.section].bones.add(
            job.body.mesh.vertices[node.along < 0.5f ? node.low : node.high].joints[0]);
    }
    by_section_ = contour.segments();
    std::ranges::sort(by_section_, {}, [&](const Segment& segment) { return nodes[segment.from].section; });
    for (std::size_t i = 0; i < by_section_.size(); ++i) {
        const Node& from = nodes[by_section_[i].from];
        Section& section = sections_[from.section];
        if (section.segment_count++ == 0) section.first_segment = i;
        section.area += signed_area(section.bounds.centre(), from.flat, nodes[by_section_[i].to].flat);
    }
}

bool Reach::has_node_inside(const Contour& contour, const Section& outer, const Section& inner) const {
    const auto segments = [this](const Section& section) {
        return std::span(by_section_).subspan(section.first_segment, section.segment_count);
    };
    const auto at = [&contour](std::uint32_t node) { return contour.nodes()[node].flat; };
    return std::ranges::any_of(segments(inner), [&](const Segment& candidate) {
        const glm::vec2 point = at(candidate.from);
        if (!outer.bounds.contains({point, 0.0f})) return false;
        const auto passes = [&](const Segment& edge) {
            return passes_right_of(point, at(edge.from), at(edge.to));
        };
        return std::ranges::count_if(segments(outer), passes) % 2 == 1;
    });
}

// A bore is cut with its pipe and a plate with its limb, but a torso is not cut with the arm that presses
// into it.
bool Reach::belongs_with(const Contour& contour, const Section& reached, const Section& other) const {
    if (!reached.bounds.overlaps(other.bounds)) return false;
    const bool one_is_a_hole = (reached.area < 0.0f) != (other.area < 0.0f);
    const bool same_limb =
        reached.bones.meets(other.bones) && diagonal(other.bounds) <= 2.0f * diagonal(reached.bounds);
    return (one_is_a_hole || same_limb) &&
           (has_node_inside(contour, reached, other) || has_node_inside(contour, other, reached));
}

void Reach::choose(const Job& job, const Contour& contour) {
    const std::vector<Node>& nodes = contour.nodes();
    const float radius = job.cut.radius;
    sections_.assign(contour.section_count(), {});
    for (const Node& node : nodes) {
        if (glm::length(node.flat) <= radius) sections_[node.section].choice = Choice::reached;
    }
    const auto spared = [](const Section& section) { return section.choice == Choice::spared; };
    if (std::ranges::any_of(sections_, spared)) {
        measure(job, contour);
        for (Section& section : sections_) {
            // A cross-section is an area, so a point in the middle of a wide one is at no distance from it.
            bool around = false;
            for (const Segment& segment :
                 std::span(by_section_).subspan(section.first_segment, section.segment_count)) {
                const glm::vec2 a = nodes[segment.from].flat;
                const glm::vec2 b = nodes[segment.to].flat;
                around = around != passes_right_of({}, a, b);
                if (glm::length(closest_on_segment({}, {a, 0.0f}, {b, 0.0f})) <= radius)
                    section.choice = Choice::reached;
            }
            if (around && section.bounds.contains({})) section.choice = Choice::reached;
        }
        for (const Section& section : sections_) {
            if (section.choice != Choice::reached) continue;
            for (Section& other : sections_) {
                if (spared(other) && belongs_with(contour, section, other)) other.choice = Choice::drawn_in;
            }
        }
    }
    misses_ = std::ranges::all_of(sections_, spared) && std::isfinite(radius);
    complete_ = std::ranges::none_of(sections_, spared) && !misses_;
}

}  // namespace swathe::slice
