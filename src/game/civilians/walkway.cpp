#include "game/civilians/walkway.hpp"

#include "nav/corridor.hpp"

namespace swathe::game::townsfolk {
namespace {

using nav::Spot;
using nav::turn;

constexpr double grazing = 1e-7;  // a step that leaves an edge by less than this runs along it

Spot in_spots(glm::vec3 step) {
    return Spot(step.x, step.z) * nav::spots_per_metre;
}

// The portal that a step from a point on the outline leads through.
const nav::Graph::Portal* portal_at(std::span<const nav::Graph::Portal> portals, Spot spot, Spot step) {
    constexpr double rounding = 1e-5;
    for (const nav::Graph::Portal& portal : portals) {
        const Spot right = Spot(portal.right) - spot;
        const Spot left = Spot(portal.left) - spot;
        if (turn(step, right - left) < -grazing && turn(right, left) < rounding &&
            glm::dot(right, left) < rounding)
            return &portal;
    }
    return nullptr;
}

double distance_to_outline(const nav::Graph::Polygon& polygon, Spot spot) {
    double least = std::numeric_limits<double>::max();
    Spot left = Spot(polygon.outline().back()) - spot;
    for (const Spot vertex : polygon.outline()) {
        const Spot right = vertex - spot;
        const double area = std::max(turn(right, left), 0.0);
        least = std::min(least, area * area / std::max(glm::dot(right - left, right - left), 1.0));
        left = right;
    }
    return std::sqrt(least);
}

}  // namespace

Walkway::Walkway(const nav::Navigation& navigation)
    : navigation_(navigation), graph_(navigation.mesh.graph()) {}

std::optional<Tread> Walkway::tread_near(glm::vec3 point) const {
    const std::optional<nav::Graph::Place> place = graph_.nearest(navigation_.ground_for(point));
    if (!place) return std::nullopt;
    // A point on the outline may have been rounded to the outside, so it is walked to from the middle.
    const std::span<const glm::ivec2> outline = graph_.polygons[place->polygon].outline();
    Tread tread{.polygon = place->polygon};
    for (const Spot vertex : outline) tread.spot += vertex / static_cast<double>(outline.size());
    cross(tread, graph_.spot_of(place->point) - tread.spot);
    return tread;
}

glm::vec3 Walkway::middle() const {
    const auto corner_of = [this](const nav::Graph::Polygon& polygon) {
        return graph_.point_at(polygon.outline().front(), polygon.high);
    };
    return corner_of(*std::ranges::min_element(graph_.polygons, {}, [&](const nav::Graph::Polygon& polygon) {
        return length_squared(corner_of(polygon));
    }));
}

std::uint32_t Walkway::island_of(const Tread& tread) const {
    return graph_.polygons[tread.polygon].island;
}

float Walkway::toll_at(const Tread& tread) const {
    return nav::toll_of(graph_.polygons[tread.polygon].paving);
}

glm::vec3 Walkway::point_of(const Tread& tread, float height) const {
    return graph_.point_at(tread.spot, height);
}

Flagstone Walkway::flagstone_at(const Tread& tread, glm::vec3 point) const {
    constexpr float slack = 0.7f;  // m between a polygon's vertices and the floor
    const crowd::WalkField& field = navigation_.field;
    const crowd::WalkField::Column column = field.column_at(point);
    const nav::Graph::Polygon& polygon = graph_.polygons[tread.polygon];
    const auto within_polygon = [&](float height) {
        return std::clamp(height, polygon.low - slack, polygon.high + slack);
    };
    Flagstone stone{{point.x, within_polygon(point.y), point.z}};
    float least = std::numeric_limits<float>::max();
    for (crowd::CellId id = column.begin; id < column.end; ++id) {
        const crowd::Cell& cell = field[id];
        const float rise = std::abs(cell.height - point.y);
        if (rise >= least || within_polygon(cell.height) != cell.height) continue;
        least = rise;
        stone = {field.centre(cell), glm::vec2(cell.slope_x, cell.slope_z) * crowd::Cell::slope_unit};
    }
    return stone;
}

Walkway::Stop Walkway::cross(Tread& tread, Spot step, float dearest) const {
    constexpr int most_polygons = 64;
    tread.leeway = 0.0f;
    double taken = 0.0;
    for (int crossed = 0; crossed < most_polygons; ++crossed) {
        const nav::Graph::Polygon& polygon = graph_.polygons[tread.polygon];
        Stop exit{1.0 - taken, Spot(0.0)};
        Spot left = Spot(polygon.outline().back()) - tread.spot;
        for (const Spot vertex : polygon.outline()) {
            const Spot right = vertex - tread.spot;
            const double outward = -turn(step, right - left);
            const double inside = std::max(turn(right, left), 0.0);
            if (outward > grazing && inside < outward * exit.share) exit = {inside / outward, right - left};
            left = right;
        }
        tread.spot += step * exit.share;
        taken += exit.share;
        if (exit.wall == Spot(0.0)) return {1.0, exit.wall};
        const nav::Graph::Portal* portal = portal_at(graph_.portals_of(tread.polygon), tread.spot, step);
        if (portal == nullptr || nav::toll_of(graph_.polygons[portal->to].paving) > dearest)
            return {taken, exit.wall};
        tread.polygon = portal->to;
    }
    return {taken, Spot(0.0)};
}

float Walkway::advance(Tread& tread, glm::vec3 step) const {
    return static_cast<float>(cross(tread, in_spots(step)).share);
}

float Walkway::room(Tread from, glm::vec3 direction, float most) const {
    return most * static_cast<float>(cross(from, in_spots(direction * most), toll_at(from)).share);
}

void Walkway::slide(Tread& tread, glm::vec3 step) const {
    const Spot whole = in_spots(step);
    tread.leeway -= glm::length(step);
    if (tread.leeway > 0.0f) {
        tread.spot += whole;
        return;
    }
    Spot rest = whole;
    for (int walls = 0; walls < 3 && glm::dot(rest, whole) > 0.0; ++walls) {
        const auto [share, wall] = cross(tread, rest);
        if (wall == Spot(0.0)) break;
        rest = wall * ((1.0 - share) * glm::dot(rest, wall) / glm::dot(wall, wall));
    }
    tread.leeway = static_cast<float>(distance_to_outline(graph_.polygons[tread.polygon], tread.spot) /
                                      nav::spots_per_metre);
}

}  // namespace swathe::game::townsfolk
