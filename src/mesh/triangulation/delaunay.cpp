#include "mesh/triangulation/delaunay.hpp"

#include <utility>

namespace swathe::mesh {
namespace {

__extension__ using Wide = __int128;

// Whether d is strictly inside the circle through the anticlockwise a, b and c.
bool in_circle(glm::ivec2 a, glm::ivec2 b, glm::ivec2 c, glm::ivec2 d) {
    const auto lifted = [d](glm::ivec2 p) {
        return Wide{std::int64_t{p.x - d.x} * (p.x - d.x) + std::int64_t{p.y - d.y} * (p.y - d.y)};
    };
    return lifted(a) * orientation(d, b, c) + lifted(b) * orientation(d, c, a) +
               lifted(c) * orientation(d, a, b) >
           0;
}

}  // namespace

void Delaunay::reset() {
    constexpr int far = 16 * grid_radius;
    points_.assign({{-far, -far}, {far, -far}, {0, far}});
    edges_.assign({{.from = 0}, {.from = 1}, {.from = 2}});
    leaving_.assign({0, 1, 2});
    settled_ = true;
}

int Delaunay::add_point(glm::ivec2 position) {
    points_.push_back(position);
    leaving_.push_back(no_edge);
    return static_cast<int>(points_.size()) - 1;
}

// The edge tried first varies, since a fixed order can walk in circles once there are constraints.
Delaunay::Location Delaunay::locate(glm::ivec2 position, int near) const {
    const auto side_of = [&](int edge) {
        return orientation(points_[start(edge)], points_[end(edge)], position);
    };
    int entry = leaving_[near];
    if (side_of(entry) < 0) entry = edges_[entry].twin;
    for (std::uint32_t dice = 1;; dice = dice * 1664525U + 1013904223U) {
        int first = next(entry);
        int second = previous(entry);
        if ((dice >> 31U) != 0) std::swap(first, second);
        if (side_of(first) < 0) {
            entry = edges_[first].twin;
        } else if (side_of(second) < 0) {
            entry = edges_[second].twin;
        } else {
            break;
        }
    }
    Location location{Location::Kind::in_triangle, entry};
    for (const int edge : {entry, next(entry), previous(entry)}) {
        if (points_[start(edge)] == position) return {Location::Kind::on_point, edge};
        if (side_of(edge) == 0) location = {Location::Kind::on_edge, edge};
    }
    return location;
}

void Delaunay::set(int edge, HalfEdge value) {
    edges_[edge] = value;
    leaving_[value.from] = edge;
    if (value.twin != no_edge) edges_[value.twin].twin = edge;
}

// Triangles abc and bad become adc and dbc. `edge`, which was ab, becomes ad, and its twin db: both still
// face c.
void Delaunay::flip(int edge) {
    const int twin = edges_[edge].twin;
    const HalfEdge bc = edges_[next(edge)];
    const HalfEdge ad = edges_[next(twin)];
    const HalfEdge db = edges_[previous(twin)];
    const int c = apex(edge);
    set(edge, ad);
    set(twin, db);
    set(next(twin), bc);
    edges_[next(edge)] = {db.from, previous(twin)};
    edges_[previous(twin)] = {c, next(edge)};
    leaving_[c] = previous(edge);
}

bool Delaunay::should_flip(int edge) const {
    const HalfEdge& here = edges_[edge];
    return here.twin != no_edge && here.weight == 0 &&
           in_circle(points_[here.from], points_[end(edge)], points_[apex(edge)], points_[apex(here.twin)]);
}

void Delaunay::insert(int point, Location location) {
    const int ab = location.edge;
    const HalfEdge bc = edges_[next(ab)];
    const HalfEdge ca = edges_[previous(ab)];
    const int a = start(ab);
    const int second = static_cast<int>(edges_.size());
    const int third = second + 3;
    edges_.resize(edges_.size() + 6);
    set(second, bc);
    set(third, ca);
    edges_[next(ab)] = {bc.from, second + 2};
    edges_[previous(ab)] = {point, third + 1};
    edges_[second + 1] = {ca.from, third + 2};
    edges_[second + 2] = {point, next(ab)};
    edges_[third + 1] = {a, previous(ab)};
    edges_[third + 2] = {point, second + 1};
    leaving_[point] = second + 2;

    // A point on an edge has made a flat triangle there. That edge goes first, and always flips.
    suspects_.assign({second, third, ab});
    bool flat = location.kind == Location::Kind::on_edge;
    while (!suspects_.empty()) {
        const int edge = suspects_.back();
        if (std::exchange(flat, false) || should_flip(edge)) {
            suspects_.push_back(edges_[edge].twin);
            flip(edge);
        } else {
            suspects_.pop_back();
        }
    }
}

// Whether c and d lie strictly on opposite sides of the line through a and b.
bool Delaunay::parts(int a, int b, int c, int d) const {
    const std::int64_t first = turn(a, b, c);
    const std::int64_t second = turn(a, b, d);
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

int Delaunay::edge_between(int from, int to) const {
    // The fan round a point of the frame is not whole.
    const bool backward = from < frame_points;
    if (backward) std::swap(from, to);
    int edge = leaving_[from];
    while (end(edge) != to) edge = edges_[previous(edge)].twin;
    return backward ? edges_[edge].twin : edge;
}

void Delaunay::add_weight(int edge) {
    ++edges_[edge].weight;
    --edges_[edges_[edge].twin].weight;
    settled_ = settled_ && edges_[edge].weight != 0;
}

void Delaunay::release(int edge) {
    edges_[edge].weight = edges_[edges_[edge].twin].weight = 0;
    settled_ = false;
}

// Each edge that the segment crosses is taken from its right end to its left.
std::optional<Delaunay::Obstacle> Delaunay::list_crossed(int first, int from, int to) {
    crossed_.clear();
    for (int edge = first;;) {
        if (edges_[edge].weight != 0) return Obstacle{.constrained_edge = edge};
        crossed_.emplace_back(start(edge), end(edge));
        const int twin = edges_[edge].twin;
        if (apex(twin) == to) return std::nullopt;
        const std::int64_t side = turn(from, to, apex(twin));
        if (side == 0) return Obstacle{.point = apex(twin)};
        edge = side < 0 ? previous(twin) : next(twin);
    }
}

void Delaunay::flip_crossed_away(int from, int to) {
    settled_ = false;
    while (!crossed_.empty()) {
        still_crossed_.clear();
        for (const glm::ivec2 ends : crossed_) {
            const int edge = edge_between(ends.x, ends.y);
            const glm::ivec2 other{apex(edge), apex(edges_[edge].twin)};
            const bool convex = parts(other.x, other.y, ends.x, ends.y);
            if (convex) flip(edge);
            if (!convex || parts(from, to, other.x, other.y)) still_crossed_.push_back(convex ? other : ends);
        }
        crossed_.swap(still_crossed_);
    }
}

std::optional<Delaunay::Obstacle> Delaunay::constrain(int from, int to) {
    const glm::ivec2 way = points_[to] - points_[from];
    int edge = leaving_[from];
    for (; end(edge) != to; edge = edges_[previous(edge)].twin) {
        const std::int64_t side = turn(from, to, end(edge));
        const glm::ivec2 step = points_[end(edge)] - points_[from];
        if (side == 0 && std::int64_t{step.x} * way.x + std::int64_t{step.y} * way.y > 0)
            return Obstacle{.point = end(edge)};
        if (side >= 0 || turn(from, to, apex(edge)) <= 0) continue;
        if (const std::optional<Obstacle> obstacle = list_crossed(next(edge), from, to)) return obstacle;
        flip_crossed_away(from, to);
        edge = edge_between(from, to);
        break;
    }
    add_weight(edge);
    return std::nullopt;
}

void Delaunay::settle() {
    if (std::exchange(settled_, true)) return;
    suspects_.clear();
    for (int edge = 0; std::cmp_less(edge, edges_.size()); ++edge) {
        if (edges_[edge].twin > edge) suspects_.push_back(edge);
    }
    while (!suspects_.empty()) {
        const int edge = suspects_.back();
        suspects_.pop_back();
        if (!should_flip(edge)) continue;
        const int twin = edges_[edge].twin;
        flip(edge);
        suspects_.insert(suspects_.end(), {edge, previous(edge), twin, next(twin)});
    }
}

}  // namespace swathe::mesh
