#include <fstream>
#include <nlohmann/json.hpp>

#include "scenery_checks.hpp"
#include "support/real_data.hpp"

// Other people's files, which are not in the repository. SWATHE_TEST_DATA names a folder that holds them
// and a facts.json of figures measured by other software.
namespace swathe::test {
namespace {

void check_against_facts(const std::filesystem::path& path, const nlohmann::json& facts) {
    INFO(path.string());
    const auto triangles = facts.value("triangles_in_scene", facts.at("triangles").get<std::size_t>());
    if (triangles == 0) return check_refused(path, "no triangles");
    const ReadLevel level(path);
    CHECK(level.triangles() == triangles);
    const Bounds bounds = level.bounds();
    for (int axis = 0; axis < 3; ++axis) {
        CHECK(bounds.min[axis] == doctest::Approx(facts.at("bounds_min")[axis].get<double>()).epsilon(2e-5));
        CHECK(bounds.max[axis] == doctest::Approx(facts.at("bounds_max")[axis].get<double>()).epsilon(2e-5));
    }
    if (facts.contains("surface_area"))
        CHECK(level.area() == doctest::Approx(facts.at("surface_area").get<double>()).epsilon(2e-5));
    if (path.extension() != ".obj") CHECK(level.warnings.empty());
}

TEST_CASE("real levels, characters and glTF variants read to their measured triangles, bounds and area" *
          doctest::skip(test::real_data == nullptr)) {
    const std::filesystem::path folder = test::real_data;
    const nlohmann::json facts = nlohmann::json::parse(std::ifstream(folder / "facts.json"));
    for (const char* group : {"levels", "gltf-variants", "characters"}) {
        for (const auto& entry : facts.at(group).items()) {
            if (entry.key().ends_with(".vrm")) continue;
            if (entry.value().contains("triangles")) check_against_facts(folder / entry.key(), entry.value());
        }
    }
}

TEST_CASE("the truck town's WebP textures are found behind their escaped paths" *
          doctest::skip(test::real_data == nullptr)) {
    const ReadLevel level(std::filesystem::path(test::real_data) / "levels/truck_town/town_model.gltf");
    CHECK(level.scenery.textures.size() == 2);
}

}  // namespace
}  // namespace swathe::test
