// The input is the JSON of a .glb file, a zero, and its buffer. It is read as a level and as a character.

#include "core/error.hpp"
#include "core/words.hpp"
#include "formats/rig_reader.hpp"
#include "formats/scenery_reader.hpp"
#include "fuzz/meshes.hpp"

namespace swathe::fuzz {
namespace {

std::string as_glb(std::string_view input) {
    std::string json(take_until(input, {"\0", 1})), buffer(input);
    json.append(-json.size() % 4, ' ');
    buffer.append(-buffer.size() % 4, '\0');
    const auto json_size = static_cast<std::uint32_t>(json.size()),
               buffer_size = static_cast<std::uint32_t>(buffer.size());
    std::string file = "glTF";
    append(file, {2U, 28 + json_size + buffer_size, json_size});
    file += "JSON" + json;
    append(file, {buffer_size});
    return file.append("BIN\0", 4) + buffer;
}

// A tetrahedron whose accessors are interleaved, sparse and normalised between them. `scene` has its nodes.
std::string tetrahedron(std::string_view scene) {
    std::string input =
        R"({"asset":{"version":"2.0"},"buffers":[{"byteLength":240}],"bufferViews":[)"
        R"({"buffer":0,"byteLength":80,"byteStride":20},{"buffer":0,"byteOffset":80,"byteLength":12},)"
        R"({"buffer":0,"byteOffset":92,"byteLength":148}],"accessors":[)"
        R"({"bufferView":0,"componentType":5126,"count":4,"type":"VEC3","sparse":{"count":1,)"
        R"("indices":{"bufferView":1,"componentType":5121},"values":{"bufferView":2,"byteOffset":8}}},)"
        R"({"bufferView":0,"byteOffset":12,"componentType":5121,"count":4,"type":"VEC4"},)"
        R"({"bufferView":0,"byteOffset":16,"componentType":5121,"normalized":true,"count":4,"type":"VEC4"},)"
        R"({"bufferView":1,"componentType":5121,"count":12,"type":"SCALAR"},)"
        R"({"bufferView":2,"componentType":5126,"count":2,"type":"SCALAR"},)"
        R"({"bufferView":2,"byteOffset":20,"componentType":5126,"count":2,"type":"MAT4"},)"
        R"({"bufferView":2,"byteOffset":20,"componentType":5126,"count":2,"type":"VEC4"}],)"
        R"("materials":[{"alphaMode":"MASK","pbrMetallicRoughness":{"baseColorFactor":[1,0.5,0,1]}}],)"
        R"("meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2,"COLOR_0":2},)"
        R"("indices":3,"material":0,"mode":4}]}],)";
    input.append(scene).append("}\0", 2);
    for (const glm::vec3 corner : {glm::vec3(0.0f), {1.0f, 0.0f, 0.0f}, up, {0.0f, 0.0f, 1.0f}}) {
        append(input, {corner.x, corner.y, corner.z});
        append<std::uint8_t>(input, {0, 1, 0, 0, 200, 55, 0, 0});
    }
    append<std::uint8_t>(input, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3});
    append(input, {0.0f, 1.0f, -0.1f, -0.1f, -0.1f});
    for (int cell = 0; cell < 32; ++cell) append(input, {cell % 16 % 5 == 0 ? 1.0f : 0.0f});
    return input;
}

void read_as_a_character(const std::string& file) {
    const mesh::Rig rig = formats::read_rig_file(file).rig;
    require_drawable(rig.mesh, rig.materials.size());
    for (const mesh::Vertex& vertex : rig.mesh.vertices) {
        for (int i = 0; i < 4; ++i) require(vertex.joints[i] < rig.bones.size(), "each joint is a bone");
        require(std::abs(glm::dot(vertex.weights, glm::vec4(1.0f)) - 1.0f) < 0.01f, "weights sum to 1");
    }
    // A pose may overflow, which its users check. Only the sanitizers judge these.
    for (std::size_t clip = 0; clip < rig.animations.size(); ++clip)
        static_cast<void>(mesh::skinning_matrices(rig, clip, 0.4f * rig.animations[clip].seconds));
}

}  // namespace

std::vector<std::string> seeds() {
    return {
        tetrahedron(R"("scenes":[{"nodes":[0]}],"nodes":[{"mesh":0,"scale":[2,-1,2],"children":[1]},)"
                    R"({"name":"spawn","translation":[0,3,0],"extras":{"climbable":true}}])"),
        tetrahedron(R"("scene":0,"scenes":[{"nodes":[0,1]}],"nodes":[{"mesh":0,"skin":0},{"children":[2]},)"
                    R"({"rotation":[0,0,0,1]}],"skins":[{"joints":[1,2],"inverseBindMatrices":5}],)"
                    R"("animations":[{"samplers":[{"input":4,"output":6,"interpolation":"LINEAR"}],)"
                    R"("channels":[{"sampler":0,"target":{"node":2,"path":"rotation"}}]}])")};
}

void exercise(std::string_view input) {
    const std::string file = as_file("model.glb", as_glb(input));
    std::vector<std::string> warnings;
    try {
        require_drawable(formats::read_scenery(file, warnings));
    } catch (const InputError&) {
        read_as_a_character(file);  // which may still do
        throw;
    }
    read_as_a_character(file);
}

}  // namespace swathe::fuzz
