#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <webp/encode.h>

#include <array>

#include "formats/png_writer.hpp"
#include "scenery_draft.hpp"

namespace swathe::test {
namespace {

TEST_CASE_FIXTURE(GltfDraft,
                  "a triangle with no indices, normals or material reads alike from .gltf and .glb") {
    for (const ReadLevel& level : {ReadLevel(gltf()), ReadLevel(glb())}) {
        CHECK(level.area() == 2.0);
        CHECK(is_at(level.corner(0).normal, {0, 0, 1}));
        CHECK(level.material().metallic == 0.0f);
        CHECK(level.scenery.parts.at(0).index_count == 3);
    }
}

TEST_CASE_FIXTURE(GltfDraft, "a buffer may have an escaped or non-ASCII name, or be a data URI") {
    CHECK(ReadLevel(gltf("šňůra 1+1.bin", "%C5%A1ňůra%201+1.bin")).area() == 2.0);
    CHECK(ReadLevel(gltf("100%.bin", "100%.bin")).area() == 2.0);
    const auto* data = "data:application/gltf-buffer;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAA";
    CHECK(ReadLevel(gltf("unused", data)).area() == 2.0);
}

TEST_CASE_FIXTURE(GltfDraft, "strips and fans become triangles that all face one way") {
    attribute("POSITION") = add<float>("VEC3", {0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2, 0});
    SUBCASE("strip") {
        primitive()["mode"] = 5;
    }
    SUBCASE("fan") {
        primitive()["mode"] = 6;
        primitive()["indices"] = add<std::uint8_t>("SCALAR", {0, 1, 3, 2});
    }
    const ReadLevel level(glb());
    REQUIRE(level.triangles() == 2);
    CHECK((is_at(level.face(0), {0, 0, 2}) && is_at(level.face(1), {0, 0, 2})));
}

TEST_CASE_FIXTURE(GltfDraft, "positions may be quantised, interleaved and sparse") {
    attribute("POSITION") = add<std::uint16_t>("VEC3", {0, 0, 0, 9, 65535, 0, 0, 9, 0, 0, 0, 9}, true);
    json["bufferViews"][1]["byteStride"] = 8;
    json["accessors"][1]["count"] = 3;
    const std::size_t rows = add<std::uint8_t>("SCALAR", {2});
    const std::size_t values = add<std::uint16_t>("VEC3", {0, 65535, 0});
    json["accessors"][1]["sparse"] = {{"count", 1},
                                      {"indices", {{"bufferView", rows}, {"componentType", 5121}}},
                                      {"values", {{"bufferView", values}}}};
    CHECK(ReadLevel(glb()).area() == 0.5);
}

TEST_CASE_FIXTURE(GltfDraft, "meshopt data reads with no fallback buffer, and is refused if broken") {
    std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), binary.data(), 3, 12));
    binary.assign(packed.begin(), packed.end());
    json["buffers"][1] = {{"byteLength", 36}};
    json["bufferViews"][0]["buffer"] = 1;
    Json& meshopt = json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"];
    meshopt = {{"buffer", 0},
               {"byteLength", packed.size()},
               {"byteStride", 12},
               {"count", 3},
               {"mode", "ATTRIBUTES"}};
    CHECK(ReadLevel(gltf()).area() == 2.0);
    meshopt["byteStride"] = 13;
    check_refused(gltf(), "bufferViews[0] has broken meshopt data");
}

TEST_CASE_FIXTURE(GltfDraft, "Draco data reads, and is refused if cut short") {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), binary.data(), &binary[12], &binary[24]);
    draco::EncoderBuffer packed;
    REQUIRE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
    primitive()["indices"] = add<std::uint8_t>("SCALAR", {0, 0, 0});
    for (Json& accessor : json["accessors"]) accessor.erase("bufferView");
    primitive()["extensions"]["KHR_draco_mesh_compression"] = {
        {"bufferView", add_view({packed.data(), packed.size()})}, {"attributes", {{"POSITION", id}}}};
    CHECK(ReadLevel(glb()).area() == 2.0);
    json["bufferViews"][2]["byteLength"] = 20;
    check_refused(glb(), "bufferViews[2] has broken Draco data");
}

TEST_CASE_FIXTURE(GltfDraft,
                  "each node of the scene places its mesh, and a mirrored one still faces outward") {
    attribute("NORMAL") = add<float>("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1});
    set("nodes", R"([{"mesh": 0, "translation": [0, 5, 0], "children": [1]}, {"mesh": 0, "scale": [-2, 1, 1]},
                     {"mesh": 0, "name": "not in the scene"}])");
    const ReadLevel level(glb());
    REQUIRE(level.triangles() == 2);
    CHECK(is_at(level.bounds().min, {-4, 5, 0}));
    CHECK(is_at(level.face(1), {0, 0, 4}));
    CHECK(is_at(level.corner(3).normal, {0, 0, 1}));
}

TEST_CASE_FIXTURE(GltfDraft, "GPU instances are each placed") {
    json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
        add<float>("VEC3", {0, 0, 0, 0, 0, 7});
    const ReadLevel level(glb());
    CHECK(level.triangles() == 2);
    CHECK(is_at(level.bounds().max, {2, 2, 7}));
}

TEST_CASE_FIXTURE(GltfDraft, "a skinned mesh stands where its joints are, and not where its node is") {
    set("nodes", R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"translation": [0, 3, 0]}])");
    set("skins", R"([{"joints": [1]}])");
    json["skins"][0]["inverseBindMatrices"] =
        add<float>("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
    attribute("WEIGHTS_0") = add("VEC4", std::vector(12, 0.1f));
    attribute("JOINTS_0") = add("VEC4", std::vector<std::uint8_t>(12, 0));
    CHECK(is_at(ReadLevel(glb()).bounds().min, {0, 2, 0}));
    attribute("JOINTS_0") = add("VEC4", std::vector<std::uint8_t>(12, 1));
    check_refused(glb(), "uses joint 1");
}

TEST_CASE_FIXTURE(GltfDraft, "names and custom properties mark nodes, and only climbable is inherited") {
    set("scenes", R"([{"nodes": [0, 2, 3, 4]}])");
    set("nodes", R"([{"name": "Spawn.CLIMBABLE", "children": [1], "translation": [1, 2, 3]}, {"mesh": 0},
                     {"extras": {"Destination": 1}}, {"name": "lamp"},
                     {"extras": {"spawn": false, "climbable": 0, "destination": "False"}}])");
    const std::vector<mesh::SceneryPart> parts = ReadLevel(glb()).scenery.parts;
    REQUIRE(parts.size() == 3);
    CHECK((parts[0].marks.spawn && is_at(parts[0].origin, {1, 2, 3})));
    CHECK((parts[1].marks.climbable && !parts[1].marks.spawn));
    CHECK(parts[2].marks.destination);
    json["meshes"][0]["extras"] = {{"spawn", true}};
    CHECK(ReadLevel(glb()).scenery.parts.at(1).marks.spawn);
}

TEST_CASE_FIXTURE(GltfDraft,
                  "a material keeps its glow, cutoff, vertex colours and transformed coordinates") {
    json["images"][0]["bufferView"] = add_view(formats::encode_png(Image(2, 1, {0, 255, 0, 255})));
    set("textures", R"([{"source": 0}])");
    set("materials", R"([{"alphaMode": "MASK", "alphaCutoff": 0.25, "emissiveFactor": [1, 0.5, 0],
        "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
        "pbrMetallicRoughness": {"metallicRoughnessTexture": {"index": 0},
            "baseColorTexture": {"index": 0, "texCoord": 1, "extensions": {
                "KHR_texture_transform": {"offset": [0.5, 0], "scale": [2, 3], "rotation": 1.5707963}}}}}])");
    primitive()["material"] = 0;
    attribute("TEXCOORD_1") = add("VEC2", std::vector(6, 1.0f));
    attribute("COLOR_0") = add("VEC4", std::vector<std::uint8_t>(12, 51), true);
    const ReadLevel level(glb());
    CHECK(level.scenery.textures.size() == 1);
    CHECK(level.material().colour_texture == 0);
    CHECK(level.material().alpha_cutoff == 0.25f);
    CHECK(level.material().metallic == 0.0f);
    CHECK(is_at(level.material().emissive, {4, 2, 0}));
    CHECK(is_at(level.corner(0).colour, glm::vec3(0.2f)));
    CHECK(is_at({level.corner(0).uv, 0}, {3.5f, -2, 0}));
}

TEST_CASE_FIXTURE(GltfDraft,
                  "a WebP texture reads, and one that is missing, broken or huge is only a warning") {
    set("images", R"([{"uri": "a.webp"}])");
    set("textures", R"([{"extensions": {"EXT_texture_webp": {"source": 0}}}])");
    set("materials", R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])");
    CHECK(ReadLevel(glb()).warns_of("'a.webp' is missing"));
    std::ignore = scratch.write("a.webp", "RIFF");
    CHECK(ReadLevel(glb()).warns_of("is damaged"));
    std::ignore = scratch.write("a.webp", formats::encode_png(Image(8193, 1)));
    CHECK(ReadLevel(glb()).warns_of("8193x1"));

    const std::array<std::uint8_t, 4> pixel{10, 20, 30, 255};
    std::uint8_t* webp = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(pixel.data(), 1, 1, 4, &webp);
    std::ignore = scratch.write("a.webp", {reinterpret_cast<const char*>(webp), size});
    WebPFree(webp);
    CHECK(ReadLevel(glb()).scenery.textures.at(0).at(0, 0) == glm::u8vec4(10, 20, 30, 255));
}

TEST_CASE("a broken glTF is refused with the place and the cause") {
    const auto check = [](const char* pointer, std::string_view value, std::string_view words) {
        GltfDraft draft;
        draft.add<std::uint8_t>("SCALAR", {0, 1, 3});
        draft.add<float>("VEC3", {0, std::numeric_limits<float>::quiet_NaN(), 0});
        draft.json[GltfDraft::Json::json_pointer(pointer)] = GltfDraft::Json::parse(value);
        check_refused(draft.glb(), words);
    };
    check("/meshes/0/primitives/0/indices", "1", "accessors[1] has the index 3");
    check("/meshes/0/primitives/0/attributes/POSITION", "2", "accessors[2] has NaN");
    check("/meshes/0/primitives/0/attributes/POSITION", "9", "accessors[9] is used, but is not in the file");
    check("/meshes/0/primitives/0/material", "0", "materials[0]");
    check("/meshes/0/primitives/0/mode", "1", "no triangles");
    check("/accessors/0/count", "4", "accessors[0] runs past the end");
    check("/accessors/0/count", "2", "not whole triangles");
    check("/accessors/0/count", "4611686018427387904", "4,000,000 triangles");
    check("/accessors/0/byteOffset", "18446744073709551612", "accessors[0] runs past the end");
    check("/accessors/0/type", R"("VEC2")", "2 components");
    check("/bufferViews/0/byteLength", "999", "bufferViews[0] runs past the end");
    check("/nodes/0/children", "[0]", "cycle");
    check("/nodes/0/children", "[7]", "nodes[7]");
    check("/nodes/0/scale", "[1e30, 1, 1]", "100 km");
    check("/nodes/0/matrix", "[1]", "nodes[0] has a transform");
    check("/nodes/0/extras", std::string(200, '[') + std::string(200, ']'), "nests");
    check("/asset/version", R"("1.0")", "glTF 2.0");
    check("/accessors", "3", "not valid glTF");
    check("/extensionsRequired", R"(["EXT_new"])", "'EXT_new'");
}

TEST_CASE_FIXTURE(GltfDraft, "a buffer that is missing, short or outside the folder is an error") {
    check_refused(gltf("a.bin", "b.bin"), "'b.bin' is missing");
    check_refused(gltf("a.bin", "..%2Fa.bin"), "'../a.bin' was refused");
    const std::filesystem::path path = gltf();
    std::ignore = scratch.write("a.bin", "abc");
    check_refused(path, "'a.bin' has 3 of 36 bytes");
}

TEST_CASE_FIXTURE(GltfDraft,
                  "a .glb cut at any byte is refused, and one with any byte changed reads or is refused") {
    const std::string whole = glb_bytes();
    for (std::size_t at = 0; at < whole.size(); ++at) {
        check_refused(scratch.write("cut.glb", whole.substr(0, at)), "truncated");
        for (const char wrong : {'9', '\xff'}) {
            std::string changed = whole;
            changed[at] = wrong;
            try {
                CHECK(std::isfinite(ReadLevel(scratch.write("changed.glb", changed)).area()));
            } catch (const InputError& error) {
                CHECK(std::string_view(error.what()).find("changed.glb") != std::string_view::npos);
            }
        }
    }
}

}  // namespace
}  // namespace swathe::test
