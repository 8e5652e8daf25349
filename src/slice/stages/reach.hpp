#pragma once

#include "core/reserve.hpp"
#include "slice/stages/contour.hpp"

namespace swathe::slice {

// Stage 3: which sections the blade reaches. Each is cut whole or not at all.
class Reach {
public:
    void reserve(std::size_t count) { reserve_each(count, sections_, by_section_); }
    void choose(const Job& job, const Contour& contour);

    [[nodiscard]] bool has(const Node& node) const {
        return sections_[node.section].choice != Choice::spared;
    }
    // Whether it is as if the blade were endless, so that nothing holds the two sides together.
    [[nodiscard]] bool complete() const { return complete_; }
    [[nodiscard]] bool misses() const { return misses_; }

private:
    enum class Choice : std::uint8_t { spared, reached, drawn_in };
    struct Section {
        Choice choice = Choice::spared;
        Bounds bounds;      // in the plane's axes
        float area = 0.0f;  // negative for a hole
        BoneSet bones;
        std::size_t first_segment = 0, segment_count = 0;
    };

    void measure(const Job& job, const Contour& contour);
    [[nodiscard]] bool has_node_inside(const Contour& contour, const Section& outer,
                                       const Section& inner) const;
    [[nodiscard]] bool belongs_with(const Contour& contour, const Section& reached,
                                    const Section& other) const;

    std::vector<Section> sections_;
    std::vector<Segment> by_section_;
    bool complete_ = false, misses_ = false;
};

// Whether a ray from the point along +X crosses the edge.
[[nodiscard]] inline bool passes_right_of(glm::vec2 point, glm::vec2 a, glm::vec2 b) {
    return (a.y > point.y) != (b.y > point.y) && a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y) > point.x;
}

// Of the triangle that an edge makes with `origin`.
[[nodiscard]] inline float signed_area(glm::vec2 origin, glm::vec2 a, glm::vec2 b) {
    return 0.5f * ((a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x));
}

}  // namespace swathe::slice
