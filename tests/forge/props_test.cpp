#include "forge/props.hpp"

#include "forge/model_checks.hpp"

using namespace swathe;

TEST_CASE(
    "every prop can be drawn, is centred, and has a far mesh of the same size and far fewer triangles") {
    for (const forge::Prop& prop :
         {forge::make_casing(), forge::make_ammunition_cell(), forge::make_repair_kit()}) {
        for (const mesh::Mesh& lod : prop.lods)
            test::check_drawable(lod, {.materials = prop.materials, .skeleton = {{}}});
        const Bounds near = forge::bounds_of(prop.lods[0]);
        CHECK(glm::length(near.centre()) < 0.1f * prop.radius);
        CHECK(glm::distance(forge::bounds_of(prop.lods[1]).max, near.max) < 0.35f * prop.radius);
        CHECK(prop.lods[1].triangle_count() < 350);
        CHECK(2 * prop.lods[1].triangle_count() < prop.lods[0].triangle_count());
    }
}

TEST_CASE("a cell is tall and thin, and a kit is as wide as it is tall from any side") {
    const glm::vec3 cell = forge::bounds_of(forge::make_ammunition_cell().lods[1]).max;
    const glm::vec3 kit = forge::bounds_of(forge::make_repair_kit().lods[1]).max;
    CHECK(cell.y > 2.0f * std::max(cell.x, cell.z));
    CHECK(kit.x == test::Near{kit.y, 0.01f});
    CHECK(kit.z == test::Near{kit.y, 0.01f});
}
