// The input is a kind of coordinate, and then loops: a count and that many points. Coarse ones often coincide
// or line up, and raw floats are of any size.

#include "mesh/triangulator.hpp"

#include <cmath>

#include "fuzz/border.hpp"
#include "fuzz/harness.hpp"

namespace swathe::fuzz {
namespace {

float take_coordinate(std::string_view& input, int kind) {
    if (kind == 0) return static_cast<float>(take<std::uint8_t>(input) % 8);
    if (kind == 1) return static_cast<float>(take<std::int16_t>(input)) / 7.0f;
    const auto raw = take<float>(input);
    return std::isfinite(raw) ? raw : 0.0f;
}

}  // namespace

std::vector<std::string> seeds() {
    return {std::string("\0\4\0\0\7\0\7\7\0\7\3\2\2\3\5\5\2", 17), '\0' + noise(60, 1), '\1' + noise(200, 2),
            '\2' + noise(100, 3)};
}

void exercise(std::string_view input) {
    const int kind = take<std::uint8_t>(input) % 3;
    std::vector<glm::vec2> points;
    std::vector<mesh::OutlineEdge> edges;
    while (!input.empty() && points.size() < 100) {
        const auto first = static_cast<std::uint32_t>(points.size());
        const std::uint32_t count = take<std::uint8_t>(input) % 24U;
        for (std::uint32_t i = 0; i < count; ++i) {
            const float x = take_coordinate(input, kind);
            points.emplace_back(x, take_coordinate(input, kind));
            edges.push_back({first + i, first + (i + 1) % count});
        }
    }
    mesh::Triangulator triangulator;
    const mesh::Triangulation& result = triangulator.fill(points, edges);

    std::size_t known = points.size();
    for (const mesh::Crossing& crossing : result.crossings) {
        require(std::max(crossing.from, crossing.to) < known++, "a crossing lies between earlier points");
        require(crossing.along >= 0.0f && crossing.along <= 1.0f, "a crossing lies on its edge");
    }
    Border border;
    border.add_triangles(result.triangles);
    border.add_triangles(result.stitches);
    for (const mesh::OutlineEdge& edge : edges) border.add_edge(edge.to, edge.from);
    require(border.empty(), "the border is exactly the outline");
    for (const std::uint32_t corner : result.triangles) require(corner < known, "each corner is a point");
}

}  // namespace swathe::fuzz
