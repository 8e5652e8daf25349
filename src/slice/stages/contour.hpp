#pragma once

#include "core/disjoint_sets.hpp"
#include "core/reserve.hpp"
#include "slice/stages/job.hpp"
#include "slice/stages/sides.hpp"

namespace swathe::slice {

// Where an edge crosses the plane, or a vertex lies on it. Edges on both sides of a seam share one.
struct Node {
    std::uint32_t low = 0, high = 0;  // the vertices below and above; the same for one on the plane
    float along = 0.0f;               // from low to high
    glm::vec3 posed{0.0f};
    glm::vec2 flat{0.0f};
    std::uint32_t shell = 0, section = 0;
    std::uint32_t high_point = 0, next = none;  // to look it up by
};

// An edge of the cross-section, with the inside on its left when seen from above.
struct Segment {
    std::uint32_t from = 0, to = 0;
};

// Stage 2: the lines along which the plane meets the surface. Each connected one is a section.
class Contour {
public:
    void reserve(std::size_t count) {
        reserve_each(count, nodes_, segments_, rims_, first_node_, connected_);
    }
    void trace(const Job& job, const Sides& sides);

    // For a triangle of a crossed patch. One that lies in the plane goes with the solid behind it.
    [[nodiscard]] static Side side_of(const Job& job, const Sides& sides, const Patch& patch,
                                      std::size_t first_index);
    [[nodiscard]] std::uint32_t node_between(const Body& body, std::uint32_t low, std::uint32_t high) const;
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }
    [[nodiscard]] std::size_t section_count() const { return section_count_; }

private:
    // An edge that lies in the plane, as one triangle has it.
    struct Rim {
        std::uint32_t first, second;  // nodes, in order
        int direction;                // 1 if it would be the segment from first to second, or -1
        Side side;
    };

    std::uint32_t make_node(const Job& job, const Sides& sides, std::uint32_t low, std::uint32_t high,
                            std::uint32_t shell);
    void trace_triangle(const Job& job, const Sides& sides, const Patch& patch, std::size_t first_index);
    void pair_rims();
    void number_sections();

    std::vector<Node> nodes_;
    std::vector<Segment> segments_;
    std::vector<Rim> rims_;
    std::vector<std::uint32_t> first_node_;  // by the low end's point
    DisjointSets connected_;
    std::size_t section_count_ = 0;
};

}  // namespace swathe::slice
