#include "nav/navigation.hpp"

#include "nav/tile.hpp"

namespace swathe::nav {
namespace {

glm::ivec2 tiles_over(const Bounds& level) {
    const glm::vec3 tiles = glm::ceil((level.max - level.min) / tile_size);
    return glm::max(glm::ivec2(tiles.x, tiles.z), 1);
}

// `rise` is how far above the point its floor may be.
glm::vec3 on_the_floor(const crowd::WalkField& field, glm::vec3 point, float rise) {
    const crowd::CellId cell = field.under(point + up * rise);
    if (cell != crowd::no_cell) point.y = field.height_at(field[cell], point.x, point.z);
    return point;
}

}  // namespace

void Navigation::route(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& points) const {
    mesh.find_path(on_the_floor(field, from, 0.0f), on_the_floor(field, to, 0.0f), points);
    for (glm::vec3& point : points) point = on_the_floor(field, point, 0.5f);
}

NavigationBuild::NavigationBuild(const Bounds& level)
    : level_(level),
      tiles_(tiles_over(level)),
      field_({level.min.x, level.min.z}, tiles_),
      mesh_(level.min, tiles_.x * tiles_.y) {}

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
    while (build.tiles_left() > 0) build.advance(geometry, batch, workers);
    return std::move(build).finish();
}

}  // namespace swathe::nav
