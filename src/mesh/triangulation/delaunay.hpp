#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "core/reserve.hpp"

namespace swathe::mesh {

// Twice the signed area of a triangle, exactly: positive if it is anticlockwise.
[[nodiscard]] inline std::int64_t orientation(glm::ivec2 a, glm::ivec2 b, glm::ivec2 c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

// A constrained Delaunay triangulation of points on an integer grid, where every predicate is exact.
// Points go in by Lawson's flips, and constraints by Sloan's ("A fast algorithm for generating constrained
// Delaunay triangulations", 1993). Triangle t is half-edges 3t to 3t + 2, anticlockwise.
class Delaunay {
public:
    static constexpr int grid_radius = 1 << 23;  // no coordinate may be further from 0
    static constexpr int frame_points = 3;       // the first few are a triangle round all the rest
    static constexpr int no_edge = -1;

    struct HalfEdge {
        int from = 0, twin = no_edge;
        int weight = 0;  // constraints that run along it, less those that run against it
    };
    struct Location {
        enum class Kind : std::uint8_t { in_triangle, on_edge, on_point } kind;
        int edge;  // of that triangle, or that edge, or leaving that point
    };
    // What lies across a constraint's way: one of the two.
    struct Obstacle {
        std::optional<int> point, constrained_edge;
    };

    void reserve(std::size_t count) {
        reserve_each(count, points_, leaving_, crossed_, still_crossed_);
        reserve_each(6 * count, edges_, suspects_);
    }
    void reset();
    // Numbers a point, without putting it in.
    int add_point(glm::ivec2 position);
    // The search starts at `near`, which must be in.
    [[nodiscard]] Location locate(glm::ivec2 position, int near) const;
    // Not on a point, nor on a constrained edge.
    void insert(int point, Location location);
    // Makes an edge between two points and adds one to its weight, unless something is in the way.
    [[nodiscard]] std::optional<Obstacle> constrain(int from, int to);
    void release(int edge);
    // Constraints leave the triangles round them out of order; call this after the last.
    void settle();

    [[nodiscard]] static int next(int edge) { return edge + 1 - 3 * (corner_of(edge) / 2); }
    [[nodiscard]] static int previous(int edge) { return edge + 2 - 3 * ((corner_of(edge) + 1) / 2); }
    [[nodiscard]] const std::vector<HalfEdge>& edges() const { return edges_; }
    [[nodiscard]] const std::vector<glm::ivec2>& points() const { return points_; }
    [[nodiscard]] int start(int edge) const { return edges_[edge].from; }
    [[nodiscard]] int end(int edge) const { return start(next(edge)); }
    [[nodiscard]] int apex(int edge) const { return start(previous(edge)); }
    [[nodiscard]] int leaving(int point) const { return leaving_[point]; }

private:
    // next() and previous() are sums, since a branch there would be guessed wrong a third of the time.
    [[nodiscard]] static int corner_of(int edge) { return static_cast<int>(static_cast<unsigned>(edge) % 3); }
    [[nodiscard]] std::int64_t turn(int a, int b, int c) const {
        return orientation(points_[a], points_[b], points_[c]);
    }
    [[nodiscard]] bool parts(int a, int b, int c, int d) const;
    [[nodiscard]] bool should_flip(int edge) const;
    [[nodiscard]] int edge_between(int from, int to) const;
    [[nodiscard]] std::optional<Obstacle> list_crossed(int first, int from, int to);
    void set(int edge, HalfEdge value);
    void flip(int edge);
    void flip_crossed_away(int from, int to);
    void add_weight(int edge);

    std::vector<glm::ivec2> points_;
    std::vector<HalfEdge> edges_;
    std::vector<int> leaving_;  // for each point, an edge that starts there
    std::vector<int> suspects_;
    std::vector<glm::ivec2> crossed_, still_crossed_;  // pairs of points
    bool settled_ = true;
};

}  // namespace swathe::mesh
