#include "nav/merging.hpp"

#include "core/disjoint_sets.hpp"

namespace swathe::nav {
namespace {

using Polygon = TilePolygons::Polygon;

struct Seam {
    int length_squared;
    std::uint16_t first, second;  // triangles
    std::uint16_t from, to;       // vertices, in the order of the first
};

glm::ivec2 on_map(const TilePolygons& tile, std::uint16_t vertex) {
    return {tile.vertices[vertex][0], tile.vertices[vertex][2]};
}

std::vector<Seam> seams_of(const TilePolygons& tile, std::span<const unsigned char> areas) {
    std::vector<Seam> seams;
    for (std::size_t index = 0; index < tile.polygons.size(); ++index) {
        const Polygon& triangle = tile.polygons[index];
        for (int side = 0; side < 3; ++side) {
            const std::uint16_t other = triangle.neighbours[side];
            if (other >= index || areas[other] != areas[index]) continue;
            const std::uint16_t from = triangle.vertices[side];
            const std::uint16_t to = triangle.vertices[(side + 1) % 3];
            const glm::ivec2 edge = on_map(tile, to) - on_map(tile, from);
            seams.push_back(
                {edge.x * edge.x + edge.y * edge.y, static_cast<std::uint16_t>(index), other, from, to});
        }
    }
    std::ranges::stable_sort(seams, std::greater(), &Seam::length_squared);
    return seams;
}

// The two as one, if that is convex and has few enough sides.
std::optional<Polygon> joined(const TilePolygons& tile, const Polygon& first, const Polygon& second,
                              Seam seam) {
    if (first.sides() + second.sides() - 2 > TilePolygons::most_sides) return std::nullopt;
    Polygon whole = Polygon::empty();
    int sides = 0;
    const auto append_from = [&](const Polygon& part, std::uint16_t vertex) {
        const auto start = std::ranges::find(part.vertices, vertex) - part.vertices.begin();
        for (int step = 0, own = part.sides(); step + 1 < own; ++step, ++sides) {
            whole.vertices[sides] = part.vertices[(start + step) % own];
            whole.neighbours[sides] = part.neighbours[(start + step) % own];
        }
    };
    const auto is_convex_at = [&](int index) {
        const glm::ivec2 before = on_map(tile, whole.vertices[(index + sides - 1) % sides]);
        const glm::ivec2 in = on_map(tile, whole.vertices[index]) - before;
        const glm::ivec2 out = on_map(tile, whole.vertices[(index + 1) % sides]) - before;
        return in.x * out.y < in.y * out.x;
    };
    append_from(first, seam.to);
    const int halfway = sides;
    append_from(second, seam.from);
    return is_convex_at(0) && is_convex_at(halfway) ? std::optional(whole) : std::nullopt;
}

}  // namespace

void merge_triangles(TilePolygons& tile, std::span<const unsigned char> areas) {
    std::vector<Polygon>& polygons = tile.polygons;
    DisjointSets wholes;
    wholes.reset(polygons.size());
    for (const Seam& seam : seams_of(tile, areas)) {
        const std::uint32_t first = wholes.find(seam.first);
        const std::uint32_t second = wholes.find(seam.second);
        if (first == second) continue;
        if (const std::optional<Polygon> whole = joined(tile, polygons[first], polygons[second], seam))
            polygons[wholes.join(first, second)] = *whole;
    }

    std::vector<std::uint16_t> numbers(polygons.size());
    std::uint16_t kept = 0;
    for (std::uint32_t index = 0; index < polygons.size(); ++index) {
        const std::uint32_t whole = wholes.find(index);
        numbers[index] = whole == index ? kept++ : numbers[whole];
        if (whole != index) continue;
        polygons[numbers[index]] = polygons[index];
        tile.pavings[numbers[index]] = tile.pavings[index];
    }
    polygons.resize(kept);
    tile.pavings.resize(kept);
    for (Polygon& polygon : polygons) {
        for (std::uint16_t& neighbour : polygon.neighbours) {
            if (neighbour < TilePolygons::on_border) neighbour = numbers[neighbour];
        }
    }
}

}  // namespace swathe::nav
