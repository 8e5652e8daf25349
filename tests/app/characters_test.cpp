#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

#include "formats/rig_reader.hpp"
#include "formats/scenery_draft.hpp"
#include "mesh/topology.hpp"
#include "program.hpp"
#include "support/near.hpp"
#include "support/real_data.hpp"

namespace swathe::test {
namespace {

TEST_CASE("slice writes closed, skinned pieces whose caps lie on the plane in the pose of the cut") {
    const Program program;
    const nlohmann::json report =
        program.json("slice husk --at 0,1.2,0 --normal 0,5,0 --clip Run --time 0.2 -o a/b");
    CHECK(report["microseconds"].get<double>() > 0.0);
    REQUIRE(report["pieces"].size() >= 2);
    CHECK(report["pieces"][0]["file"].get<std::string>() == "a/b/piece_0.glb");
    for (const nlohmann::json& piece : report["pieces"]) {
        const mesh::Rig rig = formats::read_rig(program.path(piece["file"].get<std::string>()));
        CHECK(rig.mesh.triangle_count() == piece["triangles"].get<std::size_t>());
        CHECK(mesh::is_closed_manifold(rig.mesh));
        REQUIRE(rig.animations.at(1).name == "run");
        const mesh::Mesh posed = mesh::skinned(rig.mesh, mesh::skinning_matrices(rig, 1, 0.2f));
        std::size_t cap_corners = 0;
        for (const std::uint32_t index : posed.indices) {
            if (rig.materials[posed.vertices[index].material].name != "cut") continue;
            CHECK(posed.vertices[index].position.y == Near{1.2f, 1e-4f});
            ++cap_corners;
        }
        CHECK(cap_corners > 0);
        CHECK(cap_corners == 3 * piece["cap_triangles"].get<std::size_t>());
    }
}

TEST_CASE("a piece can be sliced again, with no more materials, but not over itself") {
    const Program program;
    std::ignore = program.json("slice husk --at 0,1.2,0 --normal 0,1,0 -o a");
    CHECK(program.json("slice a/piece_0.glb --at 0.01,0,0 --normal 1,0,0 -o b")["pieces"].size() >= 2);
    CHECK(formats::read_rig(program.path("b/piece_0.glb")).materials.size() ==
          formats::read_rig(program.path("a/piece_0.glb")).materials.size());
    const Outcome over = program.run("slice a/piece_0.glb --at 0,0,0 --normal 1,0,0 -o a/");
    CHECK(over.status == 1);
    CHECK(over.says("another folder"));
}

TEST_CASE("a radius keeps the cut local, and a miss leaves one piece and none from before") {
    const Program program;
    const std::string arm = "slice husk --at 0.46,0.9,0.05 --normal 0,1,0 -o a";
    CHECK(program.json(arm)["pieces"].size() > 2);
    CHECK(program.json(arm + " --radius 0.1")["pieces"].size() == 2);
    program.put("a/piece_notes.glb", "mine");
    const nlohmann::json missed = program.json("slice husk --at 0,9,0 --normal 0,1,0 -o a")["pieces"];
    REQUIRE(missed.size() == 1);
    CHECK(missed[0]["cap_triangles"].get<int>() == 0);
    CHECK_FALSE(std::filesystem::exists(program.path("a/piece_1.glb")));
    CHECK(program.read("a/piece_notes.glb") == "mine");
}

TEST_CASE("a cut of which one piece cannot be written leaves the earlier cut as it was") {
    const Program program;
    REQUIRE(program.run("slice husk --at 0,9,0 --normal 0,1,0 -o a").status == 0);
    const std::string whole = program.read("a/piece_0.glb");
    std::filesystem::create_symlink("/dev/full", program.path("a/piece_1.glb"));
    CHECK(program.run("slice husk --at 0,1,0 --normal 0,1,0 -o a").says("free some space"));
    CHECK((program.read("a/piece_0.glb") == whole));
    CHECK(std::distance(std::filesystem::directory_iterator(program.path("a")), {}) == 2);
}

TEST_CASE("slice tells a wrong call from input that it cannot use, and writes nothing") {
    const Program program;
    program.put("broken.glb", "glTF");
    const auto check = [&](const std::string& arguments, int status, std::string_view words) {
        const Outcome outcome = program.run("slice --at 0,1,0 " + arguments);
        INFO(arguments, ": ", outcome.err);
        CHECK(outcome.status == status);
        CHECK(outcome.says(words));
        CHECK(outcome.out.empty());
    };
    check("husk -o a --normal 0,0,0", 2, "not zero");
    check("husk -o a", 2, "--normal");
    check("husk -o a --normal 0,1,0 --radius -1", 2, "above 0");
    check("husk -o a --normal 0,1,0 --time 1", 2, "--clip");
    check("husk -o a --normal 0,1,0 --clip dance", 1, "'idle', 'run'");
    check("broken.glb -o a --normal 0,1,0", 1, "truncated");
    check("lost.glb -o a --normal 0,1,0", 1, "lost.glb");
    check("husk -o broken.glb --normal 0,1,0", 1, "folder");
    CHECK_FALSE(std::filesystem::exists(program.path("a")));
}

void check_the_bot_fights(const Program& program, const std::string& model) {
    INFO(model);
    const std::string run = "sim --bot --invulnerable --horde 40 --seconds 6 --enemy '" + model + "'";
    const nlohmann::json summary = program.json(run + " --threads 1");
    CHECK(summary["kills"].get<int>() > 0);
    CHECK(summary["state_hash"].dump() == program.json(run + " --threads 2")["state_hash"].dump());
}

TEST_CASE("a character file takes the husk's place, and one that is missing is named") {
    const Program program;
    REQUIRE(program.run("model husk -o mine.glb").status == 0);
    check_the_bot_fights(program, "mine.glb");
    const Outcome lost = program.run("sim --enemy lost.glb");
    CHECK(lost.status == 1);
    CHECK(lost.says("lost.glb"));
}

TEST_CASE("a clip that overflows is not cut in, and its character can still be fought") {
    const Program program;
    GltfDraft draft;
    draft.attribute("JOINTS_0") = draft.add<std::uint8_t>("VEC4", std::vector<std::uint8_t>(12, 0));
    draft.attribute("WEIGHTS_0") = draft.add<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    draft.set("scenes", R"([{"nodes": [0, 1]}])");
    draft.set("nodes", R"([{"mesh": 0, "skin": 0}, {"children": [2]}, {}])");
    draft.set("skins", R"([{"joints": [2]}])");
    draft.set("animations",
              R"([{"name": "run", "channels": [{"sampler": 0, "target": {"node": 1, "path": "scale"}},
                                                             {"sampler": 0, "target": {"node": 2, "path": "scale"}}]}])");
    GltfDraft::Json& sampler = draft.json["animations"][0]["samplers"][0];
    sampler["input"] = draft.add<float>("SCALAR", {0, 1});
    sampler["output"] = draft.add<float>("VEC3", std::vector(6, 1e30f));
    program.put("vast.glb", draft.glb_bytes());

    const Outcome cut = program.run("slice vast.glb --clip run --at 0,1,0 --normal 0,1,0 -o a");
    CHECK(cut.status == 1);
    CHECK_MESSAGE(cut.says("vast.glb: has a pose that is too large"), cut.err);
    check_the_bot_fights(program, "vast.glb");
}

TEST_CASE("every real character can be fought and sliced" * doctest::skip(test::real_data == nullptr)) {
    const Program program;
    const std::filesystem::path folder = std::filesystem::absolute(test::real_data);
    const nlohmann::json facts = nlohmann::json::parse(std::ifstream(folder / "facts.json"));
    for (const auto& entry : facts.at("characters").items()) {
        const std::string model = folder / entry.key();
        check_the_bot_fights(program, model);
        std::ostringstream call;
        call << "slice '" << model << "' --normal 0,1,0 -o a --at 0,"
             << 0.4 * entry.value()["bounds_max"][1].get<double>() << ",0";
        const nlohmann::json pieces = program.json(call.str())["pieces"];
        CHECK(pieces.size() >= 2);
        const mesh::Rig piece = formats::read_rig(program.path("a/piece_0.glb"));
        CHECK(piece.bones.size() == entry.value()["joints"].get<std::size_t>());
        CHECK(piece.animations.size() == entry.value()["animations"].get<std::size_t>());
    }
}

}  // namespace
}  // namespace swathe::test
