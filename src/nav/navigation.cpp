#include "nav/navigation.hpp"

#include "nav/graph.hpp"
#include "nav/limits.hpp"
#include "nav/tile.hpp"

namespace swathe::nav {
namespace {

glm::ivec2 tiles_over(const Bounds& level) {
    check_extent(level);
    const glm::vec3 tiles = glm::ceil((level.max - level.min) / tile_size);
    return glm::max(glm::ivec2(tiles.x, tiles.z), 1);
}

std::vector<Triangle> all_triangles(const GeometrySource& geometry) {
    std::vector<Triangle> triangles;
    geometry.collect(geometry.bounds(), triangles);
    return triangles;
}

}  // namespace

glm::vec3 Navigation::ground_for(glm::vec3 point) const {
    if (!std::isfinite(point.x + point.y + point.z)) return point;
    const auto stood_on = [&](crowd::CellId cell) {
        return cell != crowd::no_cell && std::abs(field[cell].height - point.y) < 0.6f;
    };
    const crowd::CellId below = field.under(point);
    // Against a wall or on a ledge, the point's own column may have no cell on its storey.
    if (!stood_on(below) && stood_on(field.nearest(point, 0.5f * crowd::cell_size))) return point;
    if (below != crowd::no_cell) point.y = field.height_at(field[below], point.x, point.z);
    return point;
}

std::optional<Footing> Navigation::footing_near(glm::vec3 point) const {
    const Graph& graph = mesh.graph();
    const std::optional<Graph::Place> place = graph.nearest(ground_for(point));
    if (!place) return std::nullopt;
    return Footing{ground_for(place->point), graph.polygons[place->polygon].island};
}

void Navigation::route(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& points) const {
    mesh.find_path(ground_for(from), ground_for(to), points);
    drape(field, points);
}

std::optional<glm::vec3> Navigation::random_destination(glm::vec3 from, float radius, Random& random) const {
    constexpr int tries = 24;
    from = ground_for(from);
    const auto settle = [&](glm::vec3 point) -> std::optional<glm::vec3> {
        const std::optional<glm::vec3> place = mesh.reachable_near(from, point);
        if (!place) return std::nullopt;
        // The mesh gives back a point that is on it with a rounding error, which may exceed a tiny radius.
        const bool moved = glm::length(horizontal(*place - point)) > 1e-3f;
        if (moved) point = ground_for({place->x, point.y, place->z});
        return glm::length(horizontal(point - from)) <= radius ? std::optional(point) : std::nullopt;
    };
    for (int attempt = 0; attempt < tries; ++attempt) {
        glm::vec3 point =
            from + look_direction(random.between(0.0f, 360.0f)) * (radius * std::sqrt(random.unit()));
        const crowd::WalkField::Column storeys = field.column_at(point);
        if (storeys.begin == storeys.end) continue;
        point.y = field.height_at(field[storeys.begin + random.below(storeys.end - storeys.begin)], point.x,
                                  point.z);
        if (const std::optional<glm::vec3> place = settle(point)) return place;
    }
    return settle(from);
}

NavigationBuild::NavigationBuild(const Bounds& level)
    : level_(level),
      tiles_(tiles_over(level)),
      field_({level.min.x, level.min.z}, tiles_),
      mesh_(level.min, tiles_) {}

void NavigationBuild::advance(const GeometrySource& geometry, int tiles, crowd::Workers& workers) {
    std::vector<Tile> batch(std::min(tiles, tiles_left()));
    workers.for_each_range(batch.size(), 1, [&](std::size_t i, std::size_t) {
        const int index = tiles_built_ + static_cast<int>(i);
        batch[i] = build_tile(geometry, level_, {index % tiles_.x, index / tiles_.x});
    });
    for (Tile& tile : batch) {
        field_.add_tile(tile.patches);
        mesh_.add(tile);
        ++tiles_built_;
    }
}

Navigation NavigationBuild::finish() && {
    return {std::move(field_).finish(), std::move(mesh_)};
}

Navigation build_navigation(const GeometrySource& geometry, crowd::Workers& workers) {
    constexpr int batch = 64;  // bounds the memory held in finished tiles
    NavigationBuild build(geometry.bounds());
    check_floor_area(all_triangles(geometry));
    while (build.tiles_left() > 0) build.advance(geometry, batch, workers);
    return std::move(build).finish();
}

}  // namespace swathe::nav
