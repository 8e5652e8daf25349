#include "nav/limits.hpp"

#include "nav/face.hpp"
#include "nav/grain.hpp"

namespace swathe::nav {
namespace {

constexpr float widest_level = 16'000.0f;  // m; the walk field numbers its columns in 16 bits
constexpr float tallest_level = 3000.0f;   // m; voxels are counted upward in 15 bits
constexpr double most_floor = 5e6;         // square metres; with its flow, each takes about 260 bytes

std::string whole(double value) {
    return std::to_string(std::llround(std::clamp(value, -1e18, 1e18)));
}

double floor_area_of(std::span<const Triangle> triangles) {
    double area = 0.0;
    for (const Triangle& triangle : triangles) {
        if (Face(triangle).is_floor())
            area += 0.5 * double{std::abs(glm::cross(triangle.b - triangle.a, triangle.c - triangle.a).y)};
    }
    return area;
}

}  // namespace

void check_corners(std::span<const Triangle> triangles) {
    for (const Triangle& triangle : triangles) {
        const glm::vec3 sum = triangle.a + triangle.b + triangle.c;
        if (!std::isfinite(sum.x + sum.y + sum.z))
            throw Refusal("a vertex is infinite or not a number", "export the level again");
    }
}

void check_extent(const Bounds& level) {
    if (level.min.x > level.max.x) throw Refusal("it has no triangles", "give it a floor");
    const glm::vec3 size = level.max - level.min;
    const auto check = [](float extent, float limit, const std::string& measure) {
        if (extent <= limit) return;
        throw Refusal(
            "it is " + whole(extent) + " m " + measure + ", and navigation allows " + whole(limit) + " m",
            "check that its unit is the metre, and remove any stray object far from the rest");
    };
    check(std::max(size.x, size.z), widest_level, "wide");
    check(size.y, tallest_level, "tall");
}

void check_floor_area(std::span<const Triangle> triangles, std::span<const Triangle> sealed) {
    // A sealed roof takes the place of the floor under it.
    const double roofs = floor_area_of(sealed);
    const double area = std::max(floor_area_of(triangles) - roofs, roofs);
    if (area <= most_floor) return;
    throw Refusal(
        "it has " + whole(area) + " square metres of floor, and navigation allows " + whole(most_floor),
        "make its ground smaller, or check that its unit is the metre");
}

void reject_intricate_tile(const Bounds& tile) {
    const glm::vec3 centre = tile.centre();
    throw Refusal("the 16 m around x = " + whole(centre.x) + ", z = " + whole(centre.z) +
                      " are too intricate for navigation, which allows " + whole(most_storeys) +
                      " storeys and 65,000 corners there",
                  "remove some of the floors or small obstacles");
}

}  // namespace swathe::nav
