#include "city/buildings/faces.hpp"

namespace swathe::city::buildings {
namespace {

bool is_convex(std::span<const glm::vec2> ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::vec2 corner = ring[(i + 1) % ring.size()];
        if (glm::dot(geo::to_the_right(corner - ring[i]), ring[(i + 2) % ring.size()] - corner) > 0.0f)
            return false;
    }
    return true;
}

// Most faces are convex, and a fan is far quicker.
Filling fill_quickly(const geo::Polygon& polygon) {
    if (!polygon.holes.empty() || !is_convex(polygon.outer)) return fill(polygon);
    Filling fan{polygon.outer};
    fan.indices.reserve(3 * polygon.outer.size());
    for (std::uint32_t i = 2; i < polygon.outer.size(); ++i)
        fan.indices.insert(fan.indices.end(), {0, i - 1, i});
    return fan;
}

}  // namespace

glm::vec3 normal_of(std::span<const glm::vec3> corners) {
    glm::vec3 area{0.0f};
    for (std::size_t i = 2; i < corners.size(); ++i)
        area += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return normalize_or(area, up);
}

void add_upright(Draft& draft, const Paint& paint, const Edge& edge, float low, float high,
                 float shade_at_foot) {
    if (high <= low) return;
    const glm::vec3 shade(shade_at_foot);
    draft.add_quad(paint, {{{geo::raised(edge.from, low), {0.0f, low}, shade},
                            {geo::raised(edge.to, low), {edge.length, low}, shade},
                            {geo::raised(edge.to, high), {edge.length, high}},
                            {geo::raised(edge.from, high), {0.0f, high}}}});
}

void add_level(Draft& draft, const Paint& paint, const geo::Polygon& plan, float height, Facing facing) {
    constexpr float shade_below = 0.7f;
    const bool below = facing == Facing::ground;
    const Edge axis = longest_of(edges_of(plan));
    Filling filling = fill_quickly(plan);
    if (below) std::ranges::reverse(filling.indices);
    std::vector<Corner> corners;
    corners.reserve(filling.points.size());
    for (const glm::vec2 point : filling.points)
        corners.push_back({geo::raised(point, height),
                           {axis.distance_along(point), glm::dot(axis.from - point, axis.out)},
                           glm::vec3(below ? shade_below : 1.0f),
                           below ? -up : up});
    draft.add_mesh(paint, corners, filling.indices);
}

void add_block(Draft& draft, const Paint& sides, const Paint& top, const geo::Polygon& plan, float low,
               float high) {
    for (const Edge& edge : edges_of(plan)) add_upright(draft, sides, edge, low, high, 0.7f);
    add_level(draft, top, plan, high, Facing::sky);
}

void add_flat_face(Draft& draft, const Paint& paint, std::span<const glm::vec3> corners) {
    const glm::vec3 normal = normal_of(corners);
    const glm::vec3 across = normalize_or(corners[1] - corners[0], {1.0f, 0.0f, 0.0f});
    const glm::vec3 upward = glm::cross(normal, across);
    geo::Polygon laid_out;  // as if seen from above, with upward to the north
    laid_out.outer.reserve(corners.size());
    for (const glm::vec3 corner : corners)
        laid_out.outer.emplace_back(glm::dot(corner - corners[0], across),
                                    -glm::dot(corner - corners[0], upward));
    const Filling filling = fill_quickly(laid_out);
    std::vector<Corner> placed;
    placed.reserve(filling.points.size());
    for (std::size_t i = 0; i < filling.points.size(); ++i) {
        const glm::vec2 place{filling.points[i].x, -filling.points[i].y};
        placed.push_back({i < corners.size() ? corners[i] : corners[0] + across * place.x + upward * place.y,
                          place, glm::vec3(1.0f), normal});
    }
    draft.add_mesh(paint, placed, filling.indices);
}

}  // namespace swathe::city::buildings
