#include "mesh/triangulator.hpp"

#include <bit>
#include <limits>

#include "core/math.hpp"

namespace swathe::mesh {
namespace {

using Place = Delaunay::Location::Kind;

int point_in_mesh(std::size_t given) {
    return static_cast<int>(given) + Delaunay::frame_points;
}

std::uint32_t point_given(int in_mesh) {
    return static_cast<std::uint32_t>(in_mesh - Delaunay::frame_points);
}

}  // namespace

const Delaunay* Triangulator::divide(std::span<const glm::vec2> points, std::span<const OutlineEdge> edges) {
    result_.triangles.clear();
    result_.stitches.clear();
    result_.crossings.clear();
    insert_points(points);
    if (!insert_edges(edges)) return nullptr;
    mesh_.settle();
    return &mesh_;
}

const Triangulation& Triangulator::fill(std::span<const glm::vec2> points,
                                        std::span<const OutlineEdge> edges) {
    if (divide(points, edges) != nullptr) {
        collect();
        return result_;
    }
    // For a hopeless tangle, a fan has the right border all the same.
    result_.stitches.clear();
    result_.crossings.clear();
    const std::uint32_t hub = edges.front().from;
    for (const OutlineEdge& edge : edges) {
        if (edge.from != hub && edge.to != hub)
            result_.triangles.insert(result_.triangles.end(), {hub, edge.from, edge.to});
    }
    return result_;
}

// Going round a smooth loop in order would flip a whole fan for each point. Halving the stride flips a few.
void Triangulator::insert_points(std::span<const glm::vec2> points) {
    glm::vec2 low{std::numeric_limits<float>::max()};
    glm::vec2 high = -low;
    for (const glm::vec2 point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    // A power of two, so that points which are in line stay so.
    int exponent = 0;
    const glm::dvec2 size = glm::dvec2(high) - glm::dvec2(low);  // which a float may not hold
    std::frexp(std::max(size.x, size.y), &exponent);
    const double scale = std::ldexp(double{Delaunay::grid_radius}, -exponent);
    mesh_.reset();
    for (const glm::vec2 point : points) mesh_.add_point((glm::dvec2(point) - glm::dvec2(low)) * scale + 0.5);

    stand_in_.resize(points.size());
    const auto insert = [this](std::size_t given, int near) {
        const int point = point_in_mesh(given);
        const Delaunay::Location location = mesh_.locate(mesh_.points()[point], near);
        stand_in_[given] = location.kind == Place::on_point ? mesh_.start(location.edge) : point;
        if (location.kind != Place::on_point) mesh_.insert(point, location);
    };
    if (!points.empty()) insert(0, 0);
    for (std::size_t stride = std::bit_floor(points.size()); stride > 0; stride /= 2) {
        for (std::size_t given = stride; given < points.size(); given += 2 * stride)
            insert(given, stand_in_[given - stride]);
    }
}

void Triangulator::stitch(int a, int b, int c) {
    if (a != b && b != c && c != a)
        result_.stitches.insert(result_.stitches.end(), {point_given(a), point_given(b), point_given(c)});
}

// An edge that goes by way of a point leaves a flat triangle between its old and new ways.
void Triangulator::divert(glm::ivec2 ends, int through) {
    stitch(ends.x, ends.y, through);
    pending_.insert(pending_.end(), {{ends.x, through}, {through, ends.y}});
}

void Triangulator::reopen(int edge, int through) {
    const int weight = mesh_.edges()[edge].weight;
    const int forward = weight > 0 ? edge : mesh_.edges()[edge].twin;
    for (int i = 0; i < std::abs(weight); ++i) divert({mesh_.start(forward), mesh_.end(forward)}, through);
    mesh_.release(edge);
}

// Returns the point of the grid nearest to where two edges cross, and sends the older one through it.
int Triangulator::cross(glm::ivec2 ends, int constrained_edge) {
    const glm::ivec2 a = mesh_.points()[ends.x];
    const glm::ivec2 b = mesh_.points()[ends.y];
    const glm::ivec2 c = mesh_.points()[mesh_.start(constrained_edge)];
    const glm::ivec2 d = mesh_.points()[mesh_.end(constrained_edge)];
    const auto before = static_cast<double>(orientation(c, d, a));
    const double along = before / (before - static_cast<double>(orientation(c, d, b)));
    const glm::ivec2 position = glm::round(glm::mix(glm::dvec2(a), glm::dvec2(b), along));

    const Delaunay::Location location = mesh_.locate(position, mesh_.start(constrained_edge));
    const int point =
        location.kind == Place::on_point ? mesh_.start(location.edge) : mesh_.add_point(position);
    reopen(constrained_edge, point);
    if (location.kind == Place::on_point) return point;
    if (location.kind == Place::on_edge) reopen(location.edge, point);
    mesh_.insert(point, location);
    result_.crossings.push_back({point_given(ends.x), point_given(ends.y), static_cast<float>(along)});
    return point;
}

bool Triangulator::insert_edges(std::span<const OutlineEdge> edges) {
    pending_.clear();
    for (const OutlineEdge& edge : edges) {
        const glm::ivec2 ends{stand_in_[edge.from], stand_in_[edge.to]};
        stitch(point_in_mesh(edge.from), point_in_mesh(edge.to), ends.y);
        stitch(point_in_mesh(edge.from), ends.y, ends.x);
        pending_.push_back(ends);
    }
    // Rounding a crossing to the grid can make another, so there has to be an end to it.
    for (std::size_t crossings_left = 64 + 8 * edges.size(); !pending_.empty();) {
        const glm::ivec2 ends = pending_.back();
        pending_.pop_back();
        const std::optional<Delaunay::Obstacle> obstacle =
            ends.x == ends.y ? std::nullopt : mesh_.constrain(ends.x, ends.y);
        if (!obstacle) continue;
        if (obstacle->point) {
            divert(ends, *obstacle->point);
        } else if (obstacle->constrained_edge) {
            if (crossings_left-- == 0) return false;
            divert(ends, cross(ends, *obstacle->constrained_edge));
        }
    }
    return true;
}

// Floods inward from the frame, counting how many times the outline goes round each triangle.
void Triangulator::collect() {
    constexpr int unseen = std::numeric_limits<int>::max();
    const std::vector<Delaunay::HalfEdge>& edges = mesh_.edges();
    winding_.assign(edges.size() / 3, unseen);
    open_.assign(1, mesh_.leaving(0) / 3);
    winding_[open_.front()] = 0;
    while (!open_.empty()) {
        const int first = 3 * open_.back();
        const int winding = winding_[open_.back()];
        open_.pop_back();
        for (int edge = first; edge < first + 3; ++edge) {
            const int twin = edges[edge].twin;
            if (twin == Delaunay::no_edge || winding_[twin / 3] != unseen) continue;
            winding_[twin / 3] = winding - edges[edge].weight;
            open_.push_back(twin / 3);
        }
        for (int layer = 0; layer < std::abs(winding); ++layer) {
            for (const int corner : {0, winding > 0 ? 1 : 2, winding > 0 ? 2 : 1})
                result_.triangles.push_back(point_given(edges[first + corner].from));
        }
    }
}

}  // namespace swathe::mesh
