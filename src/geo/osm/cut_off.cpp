#include "geo/osm/cut_off.hpp"

#include <map>
#include <utility>

#include "geo/clipping.hpp"

namespace swathe::geo::osm {
namespace {

// Joins runs end to end for as long as they meet. One that closes ends on its first corner.
std::vector<Run> chains_of(std::vector<Run> runs) {
    std::multimap<Spot, std::size_t> ends;
    for (std::size_t i = 0; i < runs.size(); ++i)
        ends.insert({{runs[i].front().spot, i}, {runs[i].back().spot, i}});
    const auto extend = [&](Run& chain) {
        while (chain.front().spot != chain.back().spot) {
            const auto [first, last] = ends.equal_range(chain.back().spot);
            const auto found =
                std::find_if(first, last, [&](const auto& end) { return !runs[end.second].empty(); });
            if (found == last) return;
            Run next = std::exchange(runs[found->second], {});
            if (next.front().spot != chain.back().spot) std::ranges::reverse(next);
            chain.insert(chain.end(), next.begin() + 1, next.end());
        }
    };
    std::vector<Run> chains;
    for (Run& run : runs) {
        if (run.empty()) continue;
        Run& chain = chains.emplace_back(std::exchange(run, {}));
        extend(chain);
        std::ranges::reverse(chain);
        extend(chain);
    }
    return chains;
}

// How far inside the west, south, east and north sides a point is. That is the order of a box's ring.
std::array<float, 4> depths_in(const Box& box, glm::vec2 point) {
    return {point.x - box.min.x, box.max.y - point.y, box.max.x - point.x, point.y - box.min.y};
}

// Leads both ends straight out of the extract, and joins them round the outside.
std::optional<Polygon> closed_outside(const Run& chain, const Box& edge) {
    constexpr float longest_gap = 250.0f;  // m from the last node to the edge
    Polygon polygon;
    polygon.outer.resize(chain.size());
    std::ranges::transform(chain, polygon.outer.begin(), &Corner::at);
    Box frame = box_of(polygon.outer);
    frame.add(edge.min);
    frame.add(edge.max);
    const Line corners = polygon_of(frame.grown(10.0f)).outer;
    std::array<std::size_t, 2> sides{};
    std::array<glm::vec2, 2> exits{chain.back().at, chain.front().at};
    for (const int end : {0, 1}) {
        const std::array<float, 4> depths = depths_in(edge, exits[end]);
        sides[end] = std::ranges::min_element(depths) - depths.begin();
        if (depths[sides[end]] > longest_gap) return std::nullopt;
        exits[end] = closest_on_edge(exits[end], corners[sides[end]], corners[(sides[end] + 1) % 4]);
    }
    polygon.outer.push_back(exits[0]);
    for (std::size_t side = sides[0]; side != sides[1]; side = (side + 1) % 4)
        polygon.outer.push_back(corners[(side + 1) % 4]);
    polygon.outer.push_back(exits[1]);
    wind(polygon);
    return polygon;
}

Polygons both_of(Polygons one, const Polygons& other) {
    one.insert(one.end(), other.begin(), other.end());
    return united(one);
}

std::ptrdiff_t count_within(const Polygons& polygons, std::span<const glm::vec2> points) {
    const Box box = box_of(polygons);
    return std::ranges::count_if(
        points, [&](glm::vec2 point) { return box.contains(point) && contains(polygons, point); });
}

// The whole rings, and the side of the others that has fewer of the points `to_avoid`.
std::optional<Polygons> enclosed_by(const std::vector<Run>& runs, const Box& edge,
                                    std::span<const glm::vec2> to_avoid) {
    const Polygons all{polygon_of(edge)};
    std::vector<Run> rings;
    Polygons side;
    for (Run& chain : chains_of(runs)) {
        if (chain.front().spot == chain.back().spot) {
            rings.push_back(std::move(chain));
            continue;
        }
        const std::optional<Polygon> closed = closed_outside(chain, edge);
        if (!closed) return std::nullopt;
        const Polygons crossed = shared_by({&*closed, 1}, all);
        side = both_of(without(side, crossed), without(crossed, side));
    }
    const Polygons other = without(all, side);
    const auto cost = [&](const Polygons& polygons) {
        return std::pair(count_within(polygons, to_avoid), area_of(polygons));
    };
    return both_of(assemble(rings).polygons, cost(side) <= cost(other) ? side : other);
}

}  // namespace

Polygons close_along_edge(const CutOff& area, const Box& edge, std::span<const glm::vec2> buildings) {
    if (edge.empty()) return {};
    const std::span<const glm::vec2> to_avoid = area.is_water ? buildings : buildings.first(0);
    const std::optional<Polygons> outer = enclosed_by(area.outer, edge, to_avoid);
    if (!outer) return {};
    Polygons polygons = without(*outer, enclosed_by(area.inner, edge, {}).value_or(Polygons{}));
    if (count_within(polygons, to_avoid) * 5 > std::ssize(to_avoid)) return {};
    return polygons;
}

}  // namespace swathe::geo::osm
