#include "formats/gltf_writer.hpp"

#include <doctest/doctest.h>
#include <tiny_gltf.h>

#include <cstring>

namespace swathe::formats {
namespace {

tinygltf::Model read_back(const mesh::Model& model) {
    const std::string bytes = encode_glb(model);
    tinygltf::Model file;
    std::string error;
    std::string warning;
    const bool loaded = tinygltf::TinyGLTF().LoadBinaryFromMemory(
        &file, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
        static_cast<unsigned>(bytes.size()));
    REQUIRE_MESSAGE(loaded, error);
    CHECK(warning.empty());
    return file;
}

template <class Value>
std::vector<Value> values(const tinygltf::Model& file, int accessor) {
    const tinygltf::BufferView& view = file.bufferViews.at(file.accessors.at(accessor).bufferView);
    std::vector<Value> result(file.accessors[accessor].count);
    REQUIRE(view.byteLength == result.size() * sizeof(Value));
    std::memcpy(result.data(), &file.buffers.at(0).data.at(view.byteOffset), view.byteLength);
    return result;
}

// Triangles side by side along X, of the first and last material by turns.
mesh::Model bunting(std::uint32_t triangles) {
    mesh::Model model{
        .name = "bunting",
        .materials = {{.name = "cloth"}, {.name = "unused"}, {.name = "lamp", .emissive = {8, 2, 0}}}};
    for (std::uint32_t i = 0; i < triangles; ++i) {
        for (const glm::vec3 corner : {glm::vec3(0, 0, 0), glm::vec3(1, 0, 0), glm::vec3(0, 2, -3)}) {
            model.mesh.indices.push_back(static_cast<std::uint32_t>(model.mesh.vertices.size()));
            model.mesh.vertices.push_back({.position = corner + glm::vec3(i, 0, 0),
                                           .colour = {0.25f, 0.5f, 1.5f},
                                           .material = static_cast<std::uint16_t>(i % 2 * 2)});
        }
    }
    return model;
}

}  // namespace

TEST_CASE("scenery is written as one primitive for each material in use, with its bounds and colours") {
    const tinygltf::Model file = read_back(bunting(3));
    const std::vector<tinygltf::Primitive>& primitives = file.meshes.at(0).primitives;
    REQUIRE(primitives.size() == 2);
    CHECK(file.materials.at(primitives[1].material).name == "lamp");
    CHECK(values<std::uint32_t>(file, primitives[0].indices) == std::vector<std::uint32_t>{0, 1, 2, 6, 7, 8});
    CHECK(values<std::uint32_t>(file, primitives[1].indices) == std::vector<std::uint32_t>{3, 4, 5});

    const std::map<std::string, int>& attributes = primitives[0].attributes;
    CHECK(file.accessors.at(attributes.at("POSITION")).minValues == std::vector<double>{0, 0, -3});
    CHECK(file.accessors.at(attributes.at("POSITION")).maxValues == std::vector<double>{3, 2, 0});
    CHECK(values<glm::vec3>(file, attributes.at("COLOR_0")).front() == glm::vec3(0.25f, 0.5f, 1.0f));
    CHECK_FALSE(attributes.contains("JOINTS_0"));
    CHECK(file.skins.empty());
}

TEST_CASE("a glow brighter than 1 keeps its strength") {
    const tinygltf::Model file = read_back(bunting(2));
    const std::string extension = "KHR_materials_emissive_strength";
    CHECK(file.extensionsUsed == std::vector{extension});
    CHECK(file.materials.at(2).emissiveFactor == std::vector<double>{1.0, 0.25, 0.0});
    CHECK(file.materials[2].extensions.at(extension).Get("emissiveStrength").GetNumberAsDouble() == 8.0);
    CHECK(file.materials[0].extensions.empty());
}

TEST_CASE("a skinned model keeps its joints, bind pose and clips") {
    mesh::Model model = bunting(1);
    model.skeleton = {{"hip", -1, {{0, 1, 0}, look_rotation(90.0f)}}, {"knee", 0, {{0, 0, -2}}}};
    const mesh::Pose rest{model.skeleton[0].rest, model.skeleton[1].rest};
    model.clips = {{"kick", 0.5f, false, {rest, {rest[0], {{0, 5, 0}}}, rest}}};
    const tinygltf::Model file = read_back(model);

    const tinygltf::Skin& skin = file.skins.at(0);
    CHECK(file.nodes.back().skin == 0);
    CHECK(file.nodes.at(skin.joints.at(0)).children == std::vector{skin.joints.at(1)});
    const glm::vec4 knee{-2, 1, 0, 1};
    CHECK(glm::length(glm::vec3(values<glm::mat4>(file, skin.inverseBindMatrices).at(1) * knee)) < 1e-5f);

    const tinygltf::Animation& kick = file.animations.at(0);
    const tinygltf::AnimationChannel& channel = kick.channels.at(2);
    CHECK(kick.name == "kick");
    CHECK(file.nodes.at(channel.target_node).name == "knee");
    CHECK(channel.target_path == "translation");
    CHECK(values<float>(file, kick.samplers.at(channel.sampler).input) == std::vector{0.0f, 0.25f, 0.5f});
    CHECK(values<glm::vec3>(file, kick.samplers.at(channel.sampler).output).at(1) == glm::vec3(0, 5, 0));
}

TEST_CASE("a million triangles all arrive") {
    const tinygltf::Model file = read_back(bunting(1'000'000));
    const std::vector<std::uint32_t> indices =
        values<std::uint32_t>(file, file.meshes.at(0).primitives.at(1).indices);
    CHECK(indices.size() == 1'500'000);
    CHECK(indices.back() == 2'999'999);
}

TEST_CASE("a model with no triangles still makes a file that loads") {
    CHECK(read_back({}).meshes.empty());
}

}  // namespace swathe::formats
