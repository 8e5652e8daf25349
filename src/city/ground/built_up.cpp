#include "city/ground/built_up.hpp"

#include <array>

#include "city/ground/contour.hpp"
#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

constexpr float town_cover = 0.15f;
constexpr float paved_cover = 0.24f;
constexpr float widest_mole = 80.0f;  // m

void blur(geo::HeightGrid& grid) {
    for (const std::size_t stride : std::array{1, grid.size.x, 1, grid.size.x}) {
        const std::vector<float> sharp = grid.heights;
        for (std::size_t i = stride; i + stride < sharp.size(); ++i)
            grid.heights[i] = (sharp[i - stride] + sharp[i] + sharp[i + stride]) / 3.0f;
    }
}

glm::ivec2 sample_at(const geo::HeightGrid& grid, glm::vec2 point) {
    return glm::clamp((point - grid.corner) / grid.spacing + 0.5f, glm::vec2(0.0f), glm::vec2(grid.size - 1));
}

std::vector<Station> coast_stations(const geo::Map& map, const geo::Box& extent, float spacing) {
    std::vector<Station> stations;
    for (const geo::Way& way : map.ways) {
        if (way.tags["natural"] != "coastline" || !std::isnormal(geo::length_of(way.points))) continue;
        for (const geo::Line& piece : pieces_in(extent, way.points))
            std::ranges::copy(stations_along(piece, spacing), std::back_inserter(stations));
    }
    return stations;
}

// Whether two places on a coast have the same land behind them, and the sea on opposite sides.
bool stand_back_to_back(const Station& one, const Station& other) {
    return glm::dot(one.along, other.along) < -0.7f && rightward(one.at, one.at + one.along, other.at) < 0.0f;
}

}  // namespace

BuiltUp::BuiltUp(const geo::Map& map, const geo::Box& extent)
    : cover_(geo::grid_over(extent, std::max(24.0f, glm::length(extent.size()) / 800.0f))) {
    for (const geo::Area& area : map.areas) {
        const geo::Box box = geo::box_of(area.polygons);
        if (extent.overlaps(box) && area.tags.has("building"))
            add_cover(box, static_cast<float>(geo::area_of(area.polygons)));
    }
    blur(cover_);
    add_waterfronts(map, extent);
}

void BuiltUp::add_cover(const geo::Box& box, float area) {
    const glm::ivec2 first = sample_at(cover_, box.min);
    const glm::ivec2 count = sample_at(cover_, box.max) - first + 1;
    const float share = area / static_cast<float>(count.x * count.y) / square(cover_.spacing);
    for (int i = 0; i < count.x * count.y; ++i)
        cover_.heights[(first.y + i / count.x) * cover_.size.x + first.x + i % count.x] += share;
}

// Quays and moles have few buildings, but are paved all the same. A mole may run far out from its town.
void BuiltUp::add_waterfronts(const geo::Map& map, const geo::Box& extent) {
    const geo::HeightGrid roofs = cover_;
    const auto town_within = [&](int reach, glm::vec2 point) {
        for (int out = 60; out < reach; out += 6) {
            const glm::vec2 way = geo::flat(look_direction(137.5f / 6.0f * static_cast<float>(out)));
            if (roofs.at(point + way * static_cast<float>(out)) > 2.0f * town_cover) return true;
        }
        return false;
    };
    const std::vector<Station> coast = coast_stations(map, extent, cover_.spacing);
    geo::Line points(coast.size());
    std::ranges::transform(coast, points.begin(), &Station::at);
    const geo::BoxIndex index = index_of(points);
    for (const Station& station : coast) {
        bool narrow = false;
        index.for_each_touching(box_round(station.at, widest_mole), [&](std::size_t other) {
            narrow = narrow || stand_back_to_back(station, coast[other]);
        });
        if (town_within(narrow ? 700 : 340, station.at))
            add_cover(box_round(station.at, 1.5f * cover_.spacing),
                      (narrow ? 4.0f : 2.0f) * square(cover_.spacing));
    }
}

bool BuiltUp::contains(glm::vec2 point) const {
    return cover_.at(point) > town_cover;
}

std::vector<geo::Line> BuiltUp::paved_outline() const {
    return contours_of(cover_, paved_cover);
}

}  // namespace swathe::city::ground
