#include "mesh/triangulator.hpp"

#include <doctest/doctest.h>

#include <array>
#include <map>

#include "core/random.hpp"
#include "support/near.hpp"

using namespace swathe;
using test::Near;

namespace {

using Ring = std::vector<glm::vec2>;
using Ends = std::pair<std::uint32_t, std::uint32_t>;
__extension__ using Exact = __int128;

// The 4 x 4 determinant of the points lifted onto a paraboloid, worked out unlike the one under test.
Exact lifted_volume(const std::array<glm::ivec2, 4>& points) {
    Exact sum = 0;
    for (std::size_t row = 0; row < 4; ++row) {
        const auto other = [&](std::size_t i) { return points[i < row ? i : i + 1]; };
        Exact minor = 0;
        for (std::size_t i = 0; i < 3; ++i)
            minor += Exact{other(i).x} * other((i + 1) % 3).y - Exact{other(i).y} * other((i + 1) % 3).x;
        sum += (Exact{points[row].x} * points[row].x + Exact{points[row].y} * points[row].y) *
               (row % 2 == 0 ? minor : -minor);
    }
    return sum;
}

struct Filled {
    std::vector<glm::vec2> points;
    std::vector<mesh::OutlineEdge> edges;
    mesh::Triangulator triangulator;
    mesh::Triangulation result;

    explicit Filled(const std::vector<Ring>& rings) {
        for (const Ring& ring : rings) {
            const auto first = static_cast<std::uint32_t>(points.size());
            const auto count = static_cast<std::uint32_t>(ring.size());
            points.insert(points.end(), ring.begin(), ring.end());
            for (std::uint32_t i = 0; i < count; ++i) edges.push_back({first + i, first + (i + 1) % count});
        }
        result = triangulator.fill(points, edges);
        for (const mesh::Crossing& crossing : result.crossings)
            points.push_back(glm::mix(points[crossing.from], points[crossing.to], crossing.along));
    }

    [[nodiscard]] static std::uint32_t corner(const std::vector<std::uint32_t>& list, std::size_t i,
                                              std::size_t on) {
        return list[i - i % 3 + (i + on) % 3];
    }

    [[nodiscard]] bool has_the_outline_for_its_border() const {
        std::map<Ends, int> balance;
        const auto add = [&](std::uint32_t a, std::uint32_t b) {
            balance[std::minmax(a, b)] += a < b ? 1 : -1;
        };
        for (const mesh::OutlineEdge& edge : edges) add(edge.to, edge.from);
        for (const auto* list : {&result.triangles, &result.stitches}) {
            for (std::size_t i = 0; i < list->size(); ++i) add((*list)[i], corner(*list, i, 1));
        }
        return std::ranges::all_of(balance, [](const auto& entry) { return entry.second == 0; });
    }

    // Of triangles that face either way.
    [[nodiscard]] float area() const {
        float sum = 0.0f;
        for (std::size_t i = 0; i < result.triangles.size(); i += 3) {
            const auto at = [&](std::size_t on) { return glm::vec3(points[result.triangles[i + on]], 0.0f); };
            sum += 0.5f * glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
        }
        return sum;
    }

    // For outlines that do not cross: every triangle faces up, and no inner edge would be better flipped.
    [[nodiscard]] bool is_delaunay() const {
        std::map<Ends, std::uint32_t> apexes;
        for (std::size_t i = 0; i < result.triangles.size(); ++i)
            apexes[{result.triangles[i], corner(result.triangles, i, 1)}] = corner(result.triangles, i, 2);
        return std::ranges::all_of(apexes, [&](const auto& entry) {
            const auto at = [this](std::uint32_t point) { return triangulator.on_grid(point); };
            const auto [a, b] = entry.first;
            const auto twin = apexes.find({b, a});
            return mesh::orientation(at(a), at(b), at(entry.second)) > 0 &&
                   (twin == apexes.end() ||
                    lifted_volume({at(a), at(b), at(entry.second), at(twin->second)}) <= 0);
        });
    }
};

Ring star(Random& random, std::size_t count, glm::vec2 centre, float least, float most) {
    Ring ring;
    for (std::size_t i = 0; i < count; ++i) {
        const float angle =
            2.0f * pi * (static_cast<float>(i) + random.between(0.0f, 0.5f)) / static_cast<float>(count);
        ring.push_back(centre + random.between(least, most) * glm::vec2(std::cos(angle), std::sin(angle)));
    }
    return ring;
}

}  // namespace

TEST_CASE("spiky outlines with holes are filled with constrained Delaunay triangles, by exact arithmetic") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        INFO("seed ", seed);
        Random random(seed, "outline");
        std::vector<Ring> rings{star(random, 12 + random.below(120), {}, 1.0f, seed % 3 == 0 ? 1.0f : 4.0f)};
        for (std::size_t hole = 0; hole < seed % 3; ++hole) {
            rings.push_back(
                star(random, 5 + random.below(12), {hole == 0 ? -0.4f : 0.4f, 0.0f}, 0.1f, 0.35f));
            std::ranges::reverse(rings.back());
        }
        const Filled filled(rings);
        REQUIRE(filled.result.triangles.size() / 3 == filled.points.size() + 2 * rings.size() - 4);
        REQUIRE(filled.result.stitches.empty());
        REQUIRE(filled.has_the_outline_for_its_border());
        REQUIRE(filled.is_delaunay());
    }
}

TEST_CASE("points in line along an outline's sides make no flat triangles") {
    Ring ring;
    for (int i = 0; i < 8; ++i) ring.emplace_back(i, 0);
    for (int i = 0; i < 8; ++i) ring.emplace_back(8, i);
    for (int i = 8; i > 0; --i) ring.emplace_back(i, i);
    const Filled filled({ring});
    CHECK(filled.result.triangles.size() == 3 * 22);
    CHECK(filled.is_delaunay());
    CHECK(filled.area() == Near{32.0f, 1e-4f});
}

TEST_CASE("a bow-tie is filled in its two wings and nowhere else") {
    const Filled filled({{{0, 0}, {4, 2}, {4, 0}, {0, 2}}});
    REQUIRE(filled.result.crossings.size() == 1);
    CHECK(filled.points.back() == glm::vec2(2, 1));
    CHECK(filled.area() == Near{4.0f, 1e-4f});
    CHECK(filled.has_the_outline_for_its_border());
}

TEST_CASE("any scribble is filled so that its border is exactly the scribble") {
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        INFO("seed ", seed);
        Random random(seed, "scribble");
        // On a coarse grid points repeat and edges overlap. Squashed, edges cross at a hair's angle.
        const std::size_t cells = seed % 3 == 0 ? 4 : 1000;
        const float squash = seed % 3 == 1 ? 1e-6f : 1.0f;
        std::vector<Ring> rings(1 + random.below(3));
        for (Ring& ring : rings) {
            ring.resize(3 + random.below(14));
            for (glm::vec2& point : ring)
                point = {random.below(cells), squash * static_cast<float>(random.below(cells))};
        }
        REQUIRE(Filled(rings).has_the_outline_for_its_border());
    }
}

TEST_CASE("an outline wider than the largest float is filled like a small one") {
    const auto filled = [](float size) {
        return Filled({{{-size, 0}, {size, 0}, {size, size}, {0, size / 4}}});
    };
    CHECK(filled(0x1p127f).result.triangles == filled(1.0f).result.triangles);
}
