#include "formats/scenery_writer.hpp"

#include "scenery_checks.hpp"
#include "support/scratch.hpp"

namespace swathe::test {
namespace {

constexpr std::array every_mark{&mesh::Marks::climbable, &mesh::Marks::spawn,    &mesh::Marks::destination,
                                &mesh::Marks::nocollide, &mesh::Marks::collider, &mesh::Marks::playlimit,
                                &mesh::Marks::sealed,    &mesh::Marks::footway,  &mesh::Marks::roadway,
                                &mesh::Marks::deepwater, &mesh::Marks::lightspot};

// A triangle for each mark, and then a marker.
mesh::Scenery marked_scenery() {
    mesh::Scenery scenery{.materials{{.name = "lit", .emissive{4.0f, 2.0f, 1.0f}, .colour_texture = 0}},
                          .textures{Image(2, 2, {10, 20, 30, 255})},
                          .credit = "© Somebody"};
    for (const auto mark : every_mark) {
        const auto first = static_cast<std::uint32_t>(scenery.mesh.indices.size());
        const glm::vec3 origin{100.5f + static_cast<float>(first), 7.25f, -30.0f};
        for (const glm::vec3 corner : {glm::vec3(0, 0, 0), glm::vec3(0, 0, 2), glm::vec3(2, 0, 0)}) {
            scenery.mesh.indices.push_back(static_cast<std::uint32_t>(scenery.mesh.vertices.size()));
            scenery.mesh.vertices.push_back(
                {.position = origin + corner, .uv{corner.x, corner.z}, .colour{0.5f, 0.25f, 1.0f}});
        }
        scenery.parts.push_back({"thing", origin, first, 3});
        scenery.parts.back().marks.*mark = true;
    }
    scenery.parts.push_back({.name = "door", .origin{1.5f, 2.25f, 3.75f}, .marks{.destination = true}});
    return scenery;
}

TEST_CASE("a written level reads back with its faces, marks, looks and credit") {
    const Scratch scratch;
    const mesh::Scenery written = marked_scenery();
    const mesh::Scenery read = ReadLevel(scratch.write("level.glb", formats::encode_level(written))).scenery;
    CHECK(read.credit == written.credit);
    REQUIRE(read.parts.size() == written.parts.size());
    for (std::size_t i = 0; i < read.parts.size(); ++i) CHECK(read.parts[i].marks == written.parts[i].marks);
    CHECK(read.parts.back().origin == written.parts.back().origin);
    REQUIRE(read.mesh.indices.size() == written.mesh.indices.size());
    for (std::size_t i = 0; i < read.mesh.indices.size(); ++i) {
        const mesh::Vertex& vertex = read.mesh.vertices[read.mesh.indices[i]];
        CHECK(vertex.position == written.mesh.vertices[i].position);
        CHECK(vertex.uv == written.mesh.vertices[i].uv);
        CHECK(vertex.colour == written.mesh.vertices[i].colour);
    }
    const mesh::Material& material = read.materials[read.mesh.vertices.front().material];
    CHECK(material.name == "lit");
    CHECK(material.emissive == written.materials.front().emissive);
    REQUIRE(material.colour_texture >= 0);
    CHECK(read.textures[material.colour_texture].pixels == written.textures.front().pixels);
}

}  // namespace
}  // namespace swathe::test
