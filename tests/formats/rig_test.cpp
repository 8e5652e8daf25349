#include <cstring>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "formats/png_writer.hpp"
#include "formats/rig_writer.hpp"
#include "scenery_draft.hpp"

namespace swathe::test {
namespace {

using mesh::Rig;

// The draft's triangle on two joints: `hip`, and `knee` 1 m above it, which carries the top corner.
struct RigDraft : GltfDraft {
    RigDraft() {
        set("scenes", R"([{"nodes": [0, 1]}])");
        set("nodes", R"([{"mesh": 0, "skin": 0}, {"name": "hip", "children": [2]},
                         {"name": "knee", "translation": [0, 1, 0]}])");
        add_skin({glm::mat4(1.0f), glm::translate(glm::mat4(1.0f), -up)});
        attribute("JOINTS_0") = add<std::uint8_t>("VEC4", {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0});
        attribute("WEIGHTS_0") = add<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    }

    void add_skin(const std::vector<glm::mat4>& inverse_binds) {
        const float* numbers = glm::value_ptr(inverse_binds.front());
        const std::size_t matrices = add<float>("MAT4", {numbers, numbers + 16 * inverse_binds.size()});
        json["skins"].push_back({{"joints", {1, 2}}, {"inverseBindMatrices", matrices}});
    }
    // A clip of 2 s.
    void animate(int node, const std::string& path, const char* interpolation,
                 const std::vector<float>& values) {
        const std::size_t times = add<float>("SCALAR", {0, 2});
        const std::size_t output = add(path == "weights"    ? "SCALAR"
                                       : path == "rotation" ? "VEC4"
                                                            : "VEC3",
                                       values);
        json["animations"].push_back(
            {{"name", path},
             {"samplers", {{{"input", times}, {"output", output}, {"interpolation", interpolation}}}},
             {"channels", {{{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}}}}});
    }
    Rig read() { return formats::read_rig(glb()); }
};

glm::vec3 corner_of(const Rig& rig, std::size_t corner, const std::vector<glm::mat4x3>& pose) {
    return mesh::skinned(rig.mesh, pose).vertices[rig.mesh.indices.at(corner)].position;
}
glm::vec3 corner_of(const Rig& rig, std::size_t corner, std::size_t clip, float seconds) {
    return corner_of(rig, corner, mesh::skinning_matrices(rig, clip, seconds));
}

std::string refusal_of(const std::filesystem::path& path) {
    return refusal_by([&] { return formats::read_rig(path); });
}
bool refuses(RigDraft& draft, std::string_view words) {
    return refusal_of(draft.glb()).find(words) != std::string::npos;
}

struct Rewritten {
    formats::RigFile file;
    nlohmann::json json;
};
Rewritten rewritten(const formats::RigFile& source, const mesh::Mesh& piece) {
    const std::string bytes = formats::RigWriter(source).encode(piece, "piece");
    std::uint32_t length = 0;
    std::memcpy(&length, &bytes[12], sizeof length);
    return {formats::decode_rig_file("piece", bytes), nlohmann::json::parse(bytes.substr(20, length))};
}
Rewritten rewritten(RigDraft& draft) {
    const formats::RigFile source = formats::read_rig_file(draft.gltf());
    return rewritten(source, source.rig.mesh);
}

TEST_CASE("a rig's clips step, blend and follow splines, and hold their ends") {
    RigDraft draft;
    draft.animate(2, "translation", "STEP", {0, 1, 0, 0, 5, 0});
    draft.animate(2, "rotation", "LINEAR", {0, 0, 0, 1, 0, 0, 0.70710678f, 0.70710678f});
    draft.animate(2, "scale", "CUBICSPLINE", {0, 0, 0, 1, 1, 1, 0, 4, 0, 0, 0, 0, 1, 3, 1, 0, 0, 0});
    const Rig rig = draft.read();
    CHECK(rig.animations[1].name == "rotation");
    CHECK(rig.animations[1].seconds == 2.0f);
    CHECK(is_at(corner_of(rig, 2, 0, 1.9f), {0, 2, 0}));
    CHECK(is_at(corner_of(rig, 2, 0, 9.0f), {0, 6, 0}));
    CHECK(is_at(corner_of(rig, 2, 1, 2.0f / 3.0f), {-0.5f, 1.866025f, 0}));
    CHECK(is_at(corner_of(rig, 2, 2, 1.0f), {0, 4, 0}));  // half way from 1 to 3, and 1 for the tangent
}

TEST_CASE("a vertex keeps its four heaviest bones, merged and normalised, from any number of sets") {
    RigDraft draft;
    draft.attribute("JOINTS_1") = draft.add<std::uint8_t>("VEC4", {1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    draft.attribute("WEIGHTS_1") = draft.add<float>("VEC4", {2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    const mesh::Vertex vertex = draft.read().mesh.vertices.front();
    CHECK(vertex.joints == glm::u8vec4(1, 0, 0, 0));
    CHECK(vertex.weights == glm::vec4(0.75f, 0.25f, 0.0f, 0.0f));
    CHECK(is_at(vertex.normal, {0, 0, 1}));
}

TEST_CASE("a mirrored prop under a joint follows it, and still faces outward") {
    RigDraft draft;
    draft.json["nodes"][2]["children"] = {3};
    draft.json["nodes"].push_back({{"mesh", 0}, {"translation", {5, 0, 0}}, {"scale", {-1, 1, 1}}});
    draft.animate(2, "translation", "LINEAR", {0, 1, 0, 0, 1, 8});
    const Rig rig = draft.read();
    CHECK(rig.bones.size() == 2);
    CHECK(is_at(corner_of(rig, 3, 0, 1.0f), {5, 1, 4}));
    CHECK(is_at(rig.mesh.vertices.back().normal, {0, 0, 1}));
}

TEST_CASE("skins that are stored at different scales share bones and one bind space") {
    RigDraft draft;
    const glm::mat4 doubled = glm::scale(glm::mat4(1.0f), glm::vec3(2.0f));
    draft.add_skin({doubled, glm::translate(glm::mat4(1.0f), -up) * doubled});
    draft.json["nodes"].push_back({{"mesh", 0}, {"skin", 1}});
    draft.json["scenes"][0]["nodes"].push_back(3);
    const Rig rig = draft.read();
    CHECK(rig.bones.size() == 2);
    CHECK(is_at(rig.mesh.vertices.back().position, {0, 4, 0}));
}

TEST_CASE("skins that bind one joint differently both pose exactly, also when written out") {
    RigDraft draft;
    draft.add_skin({glm::mat4(1.0f), glm::mat4(1.0f)});
    draft.json["nodes"].push_back({{"mesh", 0}, {"skin", 1}});
    draft.json["scenes"][0]["nodes"].push_back(3);
    draft.animate(2, "translation", "LINEAR", {0, 1, 0, 0, 1, 8});
    for (const Rig& rig : {draft.read(), rewritten(draft).file.rig}) {
        CHECK(rig.bones.size() == 3);
        CHECK(is_at(corner_of(rig, 2, 0, 1.0f), {0, 2, 4}));
        CHECK(is_at(corner_of(rig, 5, 0, 1.0f), {0, 3, 4}));
    }
}

TEST_CASE("default morph weights are applied, and a clip of nothing but morphs keeps its length") {
    RigDraft draft;
    draft.primitive()["targets"] = {{{"POSITION", draft.add<float>("VEC3", {0, 0, 4, 0, 0, 0, 0, 0, 0})}}};
    draft.json["meshes"][0]["weights"] = {0.5};
    draft.animate(0, "weights", "LINEAR", {0, 1});
    const Rig rig = rewritten(draft).file.rig;
    CHECK(is_at(rig.mesh.vertices.front().position, {0, 0, 2}));
    CHECK(rig.animations.at(0).seconds == 2.0f);
}

TEST_CASE("a model with no skin is one bone, however many nodes it has") {
    GltfDraft draft;
    for (int i = 1; i <= 300; ++i) {
        draft.json["nodes"].push_back({{"mesh", 0}, {"translation", {0, 0, i}}});
        draft.json["scenes"][0]["nodes"].push_back(i);
    }
    const Rig rig = formats::read_rig(draft.scratch.write("a.VRM", draft.glb_bytes()));
    CHECK(rig.bones.size() == 1);
    CHECK(is_at(corner_of(rig, 900, mesh::skinning_matrices(rig)), {0, 0, 300}));
}

TEST_CASE("a broken character is refused with the place and the cause") {
    RigDraft draft;
    SUBCASE("too many bones") {
        for (int i = 3; i < 260; ++i) {
            draft.json["nodes"].push_back({{"mesh", 0}});
            draft.json["scenes"][0]["nodes"].push_back(i);
            draft.animate(i, "translation", "STEP", {0, 0, 0, 0, 0, 0});
        }
        CHECK(refuses(draft, "more than 256 bones"));
    }
    SUBCASE("a joint that the skin lacks") {
        draft.attribute("JOINTS_0") = draft.add<std::uint8_t>("VEC4", std::vector<std::uint8_t>(12, 7));
        CHECK(refuses(draft, "uses joint 7 of a skin that has 2"));
    }
    SUBCASE("a spline with no tangents") {
        draft.animate(2, "scale", "CUBICSPLINE", {1, 1, 1, 1, 1, 1});
        CHECK(refuses(draft, "animations[0] has 2 values for 2 keys"));
    }
    SUBCASE("a channel of a missing node") {
        draft.animate(9, "scale", "STEP", {1, 1, 1, 1, 1, 1});
        CHECK(refuses(draft, "nodes[9]"));
    }
    SUBCASE("only points") {
        draft.primitive()["mode"] = 0;
        CHECK(refuses(draft, "no triangles"));
    }
    SUBCASE("another format") {
        CHECK(refusal_of("knight.fbx").ends_with("give a .glb, .gltf or .vrm file"));
    }
}

TEST_CASE("a piece keeps materials with their extensions, and does without a missing texture") {
    RigDraft draft;
    std::ignore = draft.scratch.write("paint.png", formats::encode_png(Image(2, 2)));
    draft.set("images", R"([{"uri": "lost.png"}, {"uri": "paint.png"}])");
    draft.set("textures", R"([{"source": 0}, {"source": 1}])");
    draft.set("materials",
              R"([{"name": "skin", "normalTexture": {"index": 0}, "extensions": {"KHR_materials_unlit": {}},
        "pbrMetallicRoughness": {"baseColorTexture":
            {"index": 1, "extensions": {"KHR_texture_transform": {"scale": [3, 3]}}}}}])");
    draft.primitive()["material"] = 0;
    draft.attribute("TEXCOORD_0") = draft.add<float>("VEC2", {0, 0, 1, 0, 0, 0.5f});
    const auto [file, json] = rewritten(draft);
    CHECK(file.warnings.empty());
    CHECK(file.rig.textures.at(file.rig.materials[0].colour_texture).width == 2);
    CHECK(file.rig.uv_mappings[0].transform[0].x == 3.0f);
    CHECK(file.rig.mesh.vertices.back().uv.y == 0.5f);
    CHECK_FALSE(json["materials"][0].contains("normalTexture"));
    CHECK(json["extensionsUsed"].dump() == R"(["KHR_materials_unlit","KHR_texture_transform"])");
}

TEST_CASE("a piece has the attributes of its source, and its caps always have coordinates") {
    for (int sets = 0; sets <= 2; ++sets) {
        RigDraft draft;
        if (sets > 0) draft.attribute("TEXCOORD_0") = draft.add("VEC2", std::vector(6, 0.25f));
        if (sets > 1) draft.attribute("TEXCOORD_1") = draft.add("VEC2", std::vector(6, 0.75f));
        const formats::RigFile source = formats::read_rig_file(draft.glb());
        mesh::Mesh piece = source.rig.mesh;
        // A cap with no area, as a cut along an edge may leave.
        piece.vertices.push_back({.material = formats::RigWriter(source).cut_material()});
        piece.indices.insert(piece.indices.end(), {3, 3, 3});

        const auto [file, json] = rewritten(source, piece);
        const nlohmann::json& primitives = json["meshes"][0]["primitives"];
        CHECK(std::ssize(primitives[0]["attributes"]) == 4 + sets);
        CHECK(primitives[1]["attributes"].contains("TEXCOORD_0"));
        CHECK(file.rig.mesh.vertices.front().second_uv.x == (sets > 1 ? 0.75f : 0.0f));
        CHECK(file.rig.mesh.triangle_count() == 2);
        CHECK(file.rig.materials[file.rig.mesh.vertices.back().material].name == "cut");

        const Rewritten again = rewritten(file, file.rig.mesh);
        CHECK(again.json["materials"].size() == 1);
        CHECK(again.json["nodes"].size() == json["nodes"].size());
    }
}

}  // namespace
}  // namespace swathe::test
