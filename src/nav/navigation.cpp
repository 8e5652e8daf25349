#include "nav/navigation.hpp"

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

glm::vec3 ground_for(const crowd::WalkField& field, glm::vec3 point) {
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

}  // namespace

void Navigation::route(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& points) const {
    mesh.find_path(ground_for(field, from), ground_for(field, to), points);
    drape(field, points);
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
