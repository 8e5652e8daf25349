#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/geometry.hpp"
#include "formats/rig_reader.hpp"
#include "support/real_data.hpp"

// Other people's characters, against figures measured by other software.
namespace swathe::test {
namespace {

void check_rig_against_facts(const std::filesystem::path& path, const nlohmann::json& facts) {
    INFO(path.string());
    const formats::RigFile file = formats::read_rig_file(path);
    const mesh::Rig& rig = file.rig;
    CHECK(file.warnings.empty());
    CHECK(rig.mesh.triangle_count() == facts.at("triangles_in_scene").get<std::size_t>());
    CHECK(rig.animations.size() == facts.at("animations").get<std::size_t>());
    CHECK(rig.bones.size() == std::max<std::size_t>(facts.at("joints").get<std::size_t>(), 1));

    Bounds bounds;
    for (const mesh::Vertex& vertex : mesh::skinned(rig.mesh, mesh::skinning_matrices(rig)).vertices)
        bounds.add(vertex.position);
    for (int axis = 0; axis < 3; ++axis) {
        CHECK(bounds.min[axis] == doctest::Approx(facts.at("bounds_min")[axis].get<double>()).epsilon(5e-5));
        CHECK(bounds.max[axis] == doctest::Approx(facts.at("bounds_max")[axis].get<double>()).epsilon(5e-5));
    }
    for (std::size_t i = 0; const auto& clip : facts.value("animation_list", nlohmann::json::array())) {
        CHECK(rig.animations[i].name == clip.at("name").get<std::string>());
        CHECK(rig.animations[i++].seconds ==
              doctest::Approx(clip.at("duration_s").get<double>()).epsilon(1e-3));
    }
}

TEST_CASE("real characters and glTF variants read as rigs to their measured bones, clips and bounds" *
          doctest::skip(test::real_data == nullptr)) {
    const std::filesystem::path folder = test::real_data;
    const nlohmann::json facts = nlohmann::json::parse(std::ifstream(folder / "facts.json"));
    for (const char* group : {"gltf-variants", "characters"}) {
        for (const auto& entry : facts.at(group).items()) {
            if (entry.value().value("triangles_in_scene", 0) > 0)
                check_rig_against_facts(folder / entry.key(), entry.value());
        }
    }
}

}  // namespace
}  // namespace swathe::test
