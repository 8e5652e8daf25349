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

std::vector<Triangle> all_triangles(const GeometrySource& geometry, const Bounds& level) {
    std::vector<Triangle> triangles;
    geometry.collect(level, triangles);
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
        const float distance = radius * std::sqrt(random.unit());
        glm::vec3 point = from + look_direction(random.between(0.0f, 360.0f)) * distance;
        const crowd::WalkField::Column storeys = field.column_at(point);
        if (storeys.begin == storeys.end) continue;
        point.y = field.height_at(field[storeys.begin + random.below(storeys.end - storeys.begin)], point.x,
                                  point.z);
        if (const std::optional<glm::vec3> place = settle(point)) return place;
    }
    return settle(from);
}

NavigationBuild::NavigationBuild(const Bounds& level, Markings markings)
    : level_(level),
      markings_(std::move(markings)),
      tiles_(tiles_over(level)),
      field_({level.min.x, level.min.z}, tiles_),
      mesh_(level.min, tiles_) {}

NavigationBuild::~NavigationBuild() = default;
NavigationBuild::NavigationBuild(NavigationBuild&&) noexcept = default;
NavigationBuild& NavigationBuild::operator=(NavigationBuild&&) noexcept = default;

void NavigationBuild::join_field() {
    for (const Tile& tile : unjoined_) field_.add_tile(tile.patches);
}

void NavigationBuild::join_mesh() {
    for (Tile& tile : unjoined_) mesh_.add(std::move(tile.polygons));
}

void NavigationBuild::advance(const GeometrySource& geometry, int tiles, crowd::Workers& workers) {
    constexpr std::size_t joins = 2;
    std::vector<Tile> batch(std::min(tiles, tiles_left()));
    workers.for_each_range(joins + batch.size(), 1, [&](std::size_t job, std::size_t) {
        if (job == 0) {
            join_field();
        } else if (job == 1) {
            join_mesh();
        } else {
            const int index = tiles_built_ + static_cast<int>(job - joins);
            batch[job - joins] =
                build_tile(geometry, markings_, level_, {index % tiles_.x, index / tiles_.x});
        }
    });
    tiles_built_ += static_cast<int>(batch.size());
    unjoined_ = std::move(batch);
}

Navigation NavigationBuild::finish() && {
    join_field();
    join_mesh();
    return {std::move(field_).finish(), std::move(mesh_)};
}

Navigation build_navigation(const GeometrySource& geometry, crowd::Workers& workers, Markings markings,
                            const Watcher& watcher) {
    constexpr int batch = 128;  // bounds the memory held in finished tiles
    const Bounds level = markings.fence.trim(geometry.bounds());
    check_extent(level);
    check_floor_area(all_triangles(geometry, level), all_triangles(markings.sealed, level));
    NavigationBuild build(level, std::move(markings));
    const auto tiles = static_cast<float>(build.tiles_left());
    while (build.tiles_left() > 0) {
        watcher(1.0f - static_cast<float>(build.tiles_left()) / tiles);
        build.advance(geometry, batch, workers);
    }
    return std::move(build).finish();
}

}  // namespace swathe::nav
