#pragma once

#include <span>

#include "core/reserve.hpp"
#include "mesh/triangulation/delaunay.hpp"

namespace swathe::mesh {

// Between two points, with the inside on its left.
struct OutlineEdge {
    std::uint32_t from = 0, to = 0;
};

// A point made where the outline crosses itself, part of the way from one earlier point to another.
struct Crossing {
    std::uint32_t from = 0, to = 0;
    float along = 0.0f;
};

// Three points to a triangle. Crossings are numbered after the points that were given.
struct Triangulation {
    std::vector<std::uint32_t> triangles;
    // With no area. They stitch the triangles to an edge that was split, or whose end was merged with
    // another.
    std::vector<std::uint32_t> stitches;
    std::vector<Crossing> crossings;
};

// Fills closed outlines with constrained Delaunay triangles. They may be concave, have holes, touch and
// cross. Whatever they are, the border of the triangles and stitches together is exactly the edges given, so
// a surface that is capped with them is closed. Ground that is circled clockwise gets clockwise triangles.
class Triangulator {
public:
    void reserve(std::size_t count) {
        reserve_each(count, mesh_, result_.crossings, stand_in_, pending_);
        reserve_each(6 * count, result_.triangles, result_.stitches, winding_, open_);
    }
    // As many edges must leave each point as reach it. It is quickest with points in the order of their
    // loops. The result lasts until the next call, and nothing is allocated once the working memory has
    // grown.
    const Triangulation& fill(std::span<const glm::vec2> points, std::span<const OutlineEdge> edges);
    // Triangles round all the points, of which none crosses an edge. The edges need not close, but two that
    // run against each other cancel. Null for a hopeless tangle.
    const Delaunay* divide(std::span<const glm::vec2> points, std::span<const OutlineEdge> edges);

    // Where a point or a crossing of the last result lay on the grid that the predicates used.
    [[nodiscard]] glm::ivec2 on_grid(std::uint32_t point) const {
        return mesh_.points()[point + Delaunay::frame_points];
    }

private:
    void insert_points(std::span<const glm::vec2> points);
    [[nodiscard]] bool insert_edges(std::span<const OutlineEdge> edges);
    [[nodiscard]] int cross(glm::ivec2 ends, int constrained_edge);
    void reopen(int edge, int through);
    void divert(glm::ivec2 ends, int through);
    void stitch(int a, int b, int c);
    void collect();

    Delaunay mesh_;
    Triangulation result_;
    std::vector<int> stand_in_;        // for each point given, the first that went in at its place
    std::vector<glm::ivec2> pending_;  // constraints, as pairs of points
    std::vector<int> winding_, open_;
};

}  // namespace swathe::mesh
