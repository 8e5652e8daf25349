#include "city/ground/coast.hpp"

#include <array>

#include "city/ground/contour.hpp"
#include "city/ground/lines.hpp"
#include "geo/clipping.hpp"
#include "geo/joining.hpp"

namespace swathe::city::ground {
namespace {

std::vector<geo::Line> coastlines_of(const geo::Map& map) {
    std::vector<geo::Line> lines;
    for (const geo::Way& way : map.ways) {
        if (way.tags["natural"] == "coastline" && std::isnormal(geo::length_of(way.points)))
            lines.push_back(way.points);
    }
    return geo::joined_end_to_start(geo::joined_end_to_start(lines, 0.0f), 60.0f);
}

// Clockwise from above, starting in the north-west.
std::array<glm::vec2, 4> clockwise_corners(const geo::Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

// The nearest place on a box's rim, counted clockwise in sides.
float place_on_rim(const geo::Box& box, glm::vec2 point) {
    const std::array gaps{point.y - box.min.y, box.max.x - point.x, box.max.y - point.y, point.x - box.min.x};
    const auto side = static_cast<std::size_t>(std::ranges::min_element(gaps) - gaps.begin());
    const float behind = gaps[(side + 3) % 4];
    return static_cast<float>(side) + std::clamp(behind / (behind + gaps[(side + 1) % 4]), 0.0f, 0.999999f);
}

glm::vec2 point_on_rim(const geo::Box& box, float place) {
    const std::array corners = clockwise_corners(box);
    const auto side = static_cast<std::size_t>(place);
    return corners[side % 4] + (corners[(side + 1) % 4] - corners[side % 4]) * (place - std::floor(place));
}

// From where one shore leaves the box, the sea's outline runs clockwise to where the next comes in.
geo::Polygons close_along_rim(const geo::Box& box, std::span<const geo::Line> shores) {
    geo::Polygons seas;
    std::vector<bool> taken(shores.size());
    for (std::size_t first = 0; first < shores.size(); ++first) {
        geo::Line ring;
        for (std::size_t shore = first; !taken[shore];) {
            taken[shore] = true;
            ring.push_back(point_on_rim(box, place_on_rim(box, shores[shore].front())));
            ring.insert(ring.end(), shores[shore].begin(), shores[shore].end());
            const float out = place_on_rim(box, ring.back());
            ring.push_back(point_on_rim(box, out));
            const auto ahead = [&](const geo::Line& next) {
                return std::fmod(place_on_rim(box, next.front()) - out + 4.0f, 4.0f);
            };
            shore = static_cast<std::size_t>(std::ranges::min_element(shores, {}, ahead) - shores.begin());
            for (int corner = static_cast<int>(out) + 1;
                 corner <= static_cast<int>(out + ahead(shores[shore])); ++corner)
                ring.push_back(clockwise_corners(box)[corner % 4]);
        }
        if (!ring.empty()) seas.push_back({std::move(ring)});
    }
    return seas;
}

// For a box that no coast crosses, the nearest one tells.
bool is_out_at_sea(glm::vec2 point, std::span<const geo::Line> coastlines) {
    float nearest = std::numeric_limits<float>::max();
    bool at_sea = false;
    for (const geo::Line& line : coastlines) {
        const geo::Line mitres = mitres_of(line);
        for (std::size_t i = 1; i < line.size(); ++i) {
            const glm::vec2 foot = geo::closest_on_edge(point, line[i - 1], line[i]);
            if (line[i - 1] == line[i] || glm::distance(point, foot) >= nearest) continue;
            nearest = glm::distance(point, foot);
            const bool at_end = glm::distance(foot, line[i]) < 0.01f;
            at_sea =
                glm::dot(point - foot, at_end ? mitres[i] : geo::to_the_right(line[i] - line[i - 1])) > 0.0f;
        }
    }
    return at_sea;
}

// A made-up shore, in bays and headlands that grow as it goes. Two that set off side by side never cross.
geo::Line wandering_shore(glm::vec2 from, glm::vec2 way, float length) {
    geo::Line shore{from};
    for (float gone = 0.0f; gone < length;) {
        gone += 20.0f + 0.02f * gone;
        const float swing =
            std::min(0.22f * gone, 160.0f) * std::sin(gone / 230.0f + 1.5f * std::sin(gone / 97.0f)) +
            std::min(0.08f * gone, 25.0f) * std::sin(gone / 31.0f);
        shore.push_back(from + way * gone + geo::to_the_right(way) * swing);
    }
    return shore;
}

// A coast that was cut off runs on out of the box, by the side of the extract that it ended at.
void run_out(geo::Line& line, const geo::Box& extract, const geo::Box& box) {
    const std::array<glm::vec2, 4> outward{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    for (int end = 0; end < 2; ++end) {
        std::ranges::reverse(line);
        if (!box.contains(line.back())) continue;
        const glm::vec2 way = outward[static_cast<std::size_t>(place_on_rim(extract, line.back()))];
        const float to_rim =
            std::max(glm::dot(extract.min - line.back(), way), glm::dot(extract.max - line.back(), way));
        const glm::vec2 cut = line.back();
        // All on one side bend at the same distances from the extract.
        for (const glm::vec2 point : wandering_shore(line.back() + way * to_rim, way,
                                                     glm::length(box.size()) - std::min(to_rim, 0.0f))) {
            if (glm::dot(point - cut, way) > 1.0f) line.push_back(point);
        }
    }
}

geo::Polygons sea_within(const geo::Box& box, const geo::Box& extract, std::vector<geo::Line> coastlines) {
    std::vector<geo::Line> shores;
    geo::Polygons islands;
    geo::Polygons lagoons;
    for (geo::Line& line : coastlines) {
        const auto outside = std::ranges::find_if(line, [&](glm::vec2 at) { return !box.contains(at); });
        if (line.front() != line.back()) {
            run_out(line, extract, box);
        } else if (outside == line.end()) {
            (geo::signed_area(line) > 0.0 ? islands : lagoons).push_back({{line.begin(), line.end() - 1}});
            continue;
        } else {
            std::rotate(line.begin(), outside, line.end() - 1);
            line.back() = line.front();
        }
        std::ranges::move(pieces_in(box, line), std::back_inserter(shores));
    }
    geo::Polygons seas = close_along_rim(box, shores);
    if (shores.empty() && is_out_at_sea(box.min, coastlines)) seas.push_back(geo::polygon_of(box));
    std::ranges::move(lagoons, std::back_inserter(seas));
    return geo::without(seas, islands);
}

geo::Polygons lowland_of(const geo::Box& extent, const geo::HeightGrid& elevation) {
    geo::HeightGrid depth = geo::grid_over(extent, std::max(32.0f, glm::length(extent.size()) / 400.0f));
    for (int i = 0; i < depth.size.x * depth.size.y; ++i)
        depth.heights[i] = -elevation.at(point_of(depth, {i % depth.size.x, i / depth.size.x}));
    geo::Polygons low;
    geo::Polygons high;
    for (geo::Line& ring : contours_of(depth, -0.5f))
        (geo::signed_area(ring) > 0.0 ? low : high).push_back({std::move(ring)});
    return geo::without(low, high);
}

// Where an inlet leaves the extract it widens, as it would otherwise be a canal to the horizon.
geo::Polygons with_open_mouths(geo::Polygons sea, const geo::Box& extract, const geo::Box& extent) {
    constexpr float widest_inlet = 400.0f;  // m
    const std::array corners = clockwise_corners(extract.grown(20.0f));
    const float far = glm::length(extent.size());
    geo::Polygons mouths;
    for (std::size_t side = 0; side < 4; ++side) {
        const glm::vec2 along = heading(corners[side], corners[(side + 1) % 4]);
        const glm::vec2 out = -geo::to_the_right(along);
        for (const geo::Polygon& inlet : geo::shared_by(
                 sea,
                 geo::widened(std::array{corners[side], corners[(side + 1) % 4]}, 1.0f, geo::Ends::flat))) {
            const geo::Box mouth = geo::box_of(inlet.outer);
            const glm::vec2 half = 0.5f * along * glm::length(mouth.size());
            const geo::Box shore = mouth.grown(2.0f);
            if (glm::length(mouth.size()) > widest_inlet || shore.contains(corners[side]) ||
                shore.contains(corners[(side + 1) % 4]))
                continue;
            geo::Line ring = wandering_shore(mouth.centre() - half, glm::normalize(out - along), 2.0f * far);
            std::ranges::reverse(ring);
            std::ranges::copy(wandering_shore(mouth.centre() + half, glm::normalize(out + along), 2.0f * far),
                              std::back_inserter(ring));
            mouths.push_back({std::move(ring)});
        }
    }
    std::ranges::move(mouths, std::back_inserter(sea));
    return geo::shared_by(sea, geo::Polygons{geo::polygon_of(extent)});
}

geo::Box extract_of(const geo::Map& map) {
    if (map.declared) return *map.declared;
    geo::Box box;
    for (const geo::Node& node : map.nodes) box.add(node.at);
    for (const geo::Way& way : map.ways) {
        for (const glm::vec2 point : way.points) box.add(point);
    }
    return box.grown(1.0f);
}

}  // namespace

geo::Polygons sea_of(const geo::Map& map, const geo::Box& extent, const geo::HeightGrid& elevation) {
    std::vector<geo::Line> coastlines = coastlines_of(map);
    if (coastlines.empty()) return {};
    const geo::Box extract = extract_of(map);
    const geo::Box known{glm::max(extent.min, extract.min), glm::min(extent.max, extract.max)};
    if (elevation.heights.empty() || !extent.overlaps(extract))
        return with_open_mouths(sea_within(extent, extract, std::move(coastlines)), extract, extent);
    geo::Polygons sea = sea_within(known, extract, std::move(coastlines));
    const geo::Polygons beyond = geo::without(geo::Polygons{geo::polygon_of(extent)},
                                              geo::Polygons{geo::polygon_of(known.grown(-0.5f))});
    std::ranges::move(
        geo::shared_by(lowland_of(extent, elevation), geo::grown(geo::grown(beyond, -1.0f), 1.0f)),
        std::back_inserter(sea));
    return geo::united(sea);
}

}  // namespace swathe::city::ground
