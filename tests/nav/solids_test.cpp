#include "nav/solids.hpp"

#include <doctest/doctest.h>

#include "core/random.hpp"

using namespace swathe;

TEST_CASE("every point of a jumble of faces is in a solid, and a column's solids are apart and in order") {
    constexpr nav::Grain grain = nav::fine_grain;
    const Bounds region = grain.region_of({{0, 0, 0}, {16, 30, 16}});
    Random random(1, "jumble");
    nav::Solids solids;
    for (int jumble = 0; jumble < 20; ++jumble) {
        std::vector<nav::Face> faces;
        while (faces.size() < 12) {
            const float rise = random.chance(0.5f) ? 2.0f : 20.0f;
            const float base = random.between(0.0f, 10.0f);
            const auto corner = [&] {
                return glm::vec3{random.between(-6.0f, 22.0f), base + random.between(0.0f, rise),
                                 random.between(-6.0f, 22.0f)};
            };
            faces.emplace_back(Triangle{corner(), corner(), corner()});
        }
        solids.fill(faces, region, grain);

        for (int sample = 0; sample < 2000; ++sample) {
            const nav::Face& face = faces[random.below(faces.size())];
            // Walls are pulled in by a centimetre.
            const Triangle shape =
                solids.in_voxels(face.triangle.moved(face.normal * (face.is_floor() ? 0.0f : -0.01f)));
            const glm::vec3 on_edge = glm::mix(shape.a, shape.b, random.between(0.05f, 0.95f));
            const glm::ivec3 voxel = glm::floor(glm::mix(on_edge, shape.c, random.between(0.05f, 0.95f)));
            if (std::min(voxel.x, voxel.z) < 0 || std::max(voxel.x, voxel.z) >= grain.width()) continue;
            const int column = voxel.z * grain.width() + voxel.x;
            bool filled = false;
            for (int level = 0, below = -1; level < solids.count(column); ++level) {
                const nav::Solid solid = solids.at(column, level);
                REQUIRE(solid.bottom > below);
                below = solid.top;
                // A bare column keeps only the top of its lowest floor.
                filled |= solid.bottom - 2 <= voxel.y && voxel.y < solid.top;
            }
            REQUIRE(filled);
        }
    }
}
