#include "formats/gltf_writer.hpp"

#include <tiny_gltf.h>

#include <cassert>
#include <sstream>

#include "core/geometry.hpp"

namespace swathe::formats {
namespace {

struct Layout {
    int type;
    int component = TINYGLTF_COMPONENT_TYPE_FLOAT;
    int target = 0;
};

// Copies the values into the file's one buffer, and returns the index of their accessor.
template <class Value>
int add_accessor(tinygltf::Model& file, const std::vector<Value>& values, Layout layout) {
    static_assert(sizeof(Value) % 4 == 0, "glTF aligns every element to four bytes");
    if (file.buffers.empty()) file.buffers.emplace_back();
    std::vector<unsigned char>& buffer = file.buffers.front().data;

    tinygltf::BufferView& view = file.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = buffer.size();
    view.byteLength = values.size() * sizeof(Value);
    view.target = layout.target;
    const auto* bytes = reinterpret_cast<const unsigned char*>(values.data());
    buffer.insert(buffer.end(), bytes, bytes + view.byteLength);

    tinygltf::Accessor& accessor = file.accessors.emplace_back();
    accessor.bufferView = static_cast<int>(file.bufferViews.size()) - 1;
    accessor.type = layout.type;
    accessor.componentType = layout.component;
    accessor.count = values.size();
    return static_cast<int>(file.accessors.size()) - 1;
}

template <class Row, class Read>
auto column(const std::vector<Row>& rows, const Read& read) {
    std::vector<std::invoke_result_t<Read, const Row&>> values(rows.size());
    std::ranges::transform(rows, values.begin(), read);
    return values;
}

template <glm::length_t Count>
std::vector<double> numbers(glm::vec<Count, float> value) {
    std::vector<double> result(Count);
    for (glm::length_t i = 0; i < Count; ++i) result[i] = static_cast<double>(value[i]);
    return result;
}

glm::vec4 xyzw(glm::quat rotation) {
    return glm::normalize(glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w));
}

void add_material(tinygltf::Model& file, const mesh::Material& material) {
    tinygltf::Material& written = file.materials.emplace_back();
    written.name = material.name;
    written.pbrMetallicRoughness.baseColorFactor =
        numbers(glm::vec4(glm::clamp(material.colour, 0.0f, 1.0f), 1.0f));
    written.pbrMetallicRoughness.metallicFactor = static_cast<double>(material.metallic);
    written.pbrMetallicRoughness.roughnessFactor = static_cast<double>(material.roughness);

    // The core format stops at 1, so the excess goes into an extension.
    const float strength = std::max({1.0f, material.emissive.r, material.emissive.g, material.emissive.b});
    written.emissiveFactor = numbers(material.emissive / strength);
    if (strength > 1.0f) {
        const std::string extension = "KHR_materials_emissive_strength";
        written.extensions[extension] = tinygltf::Value(
            tinygltf::Value::Object{{"emissiveStrength", tinygltf::Value(static_cast<double>(strength))}});
        file.extensionsUsed = {extension};
    }
}

std::map<std::string, int> add_attributes(tinygltf::Model& file, const mesh::Model& model) {
    using mesh::Vertex;
    const std::vector<Vertex>& vertices = model.mesh.vertices;
    std::map<std::string, int> attributes;
    const auto add = [&](const char* name, Layout layout, const auto& read) {
        layout.target = TINYGLTF_TARGET_ARRAY_BUFFER;
        attributes[name] = add_accessor(file, column(vertices, read), layout);
    };

    add("POSITION", {TINYGLTF_TYPE_VEC3}, [](const Vertex& v) { return v.position; });
    Bounds bounds;
    for (const Vertex& vertex : vertices) bounds.add(vertex.position);
    file.accessors.back().minValues = numbers(bounds.min);
    file.accessors.back().maxValues = numbers(bounds.max);

    add("NORMAL", {TINYGLTF_TYPE_VEC3}, [](const Vertex& v) { return normalize_or(v.normal, up); });
    add("COLOR_0", {TINYGLTF_TYPE_VEC3}, [](const Vertex& v) { return glm::clamp(v.colour, 0.0f, 1.0f); });
    if (std::ranges::any_of(vertices, [](const Vertex& v) { return v.uv != glm::vec2(0.0f); })) {
        add("TEXCOORD_0", {TINYGLTF_TYPE_VEC2}, [](const Vertex& v) { return v.uv; });
    }
    if (!model.skeleton.empty()) {
        add("JOINTS_0", {TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE}, [](const Vertex& v) {
            // A slot with no weight should name joint 0.
            return v.joints * glm::u8vec4(glm::greaterThan(v.weights, glm::vec4(0.0f)));
        });
        add("WEIGHTS_0", {TINYGLTF_TYPE_VEC4}, [](const Vertex& v) { return v.weights; });
    }
    return attributes;
}

// The primitives share one set of vertices and differ only in their indices.
void add_mesh(tinygltf::Model& file, const mesh::Model& model) {
    std::map<std::uint16_t, std::vector<std::uint32_t>> indices_by_material;
    for (const std::uint32_t index : model.mesh.indices) {
        indices_by_material[model.mesh.vertices[index].material].push_back(index);
    }
    const std::map<std::string, int> attributes = add_attributes(file, model);
    tinygltf::Mesh& written = file.meshes.emplace_back();
    written.name = model.name;
    for (const auto& [material, indices] : indices_by_material) {
        tinygltf::Primitive& primitive = written.primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes = attributes;
        primitive.material = material < model.materials.size() ? material : -1;
        primitive.indices = add_accessor(file, indices,
                                         {TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                          TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER});
    }
}

// Joint i becomes node i. One more node follows them, since a skin's joints need a common root.
void add_skin(tinygltf::Model& file, const std::vector<mesh::Joint>& skeleton) {
    assert(file.nodes.empty());
    file.nodes.resize(skeleton.size() + 1);
    file.nodes.back().name = "skeleton";
    file.scenes.front().nodes.push_back(static_cast<int>(skeleton.size()));

    tinygltf::Skin& skin = file.skins.emplace_back();
    mesh::Pose bound;
    for (const mesh::Joint& joint : skeleton) {
        const int index = static_cast<int>(bound.size());
        bound.push_back(joint.parent < 0 ? joint.rest : bound[joint.parent] * joint.rest);
        skin.joints.push_back(index);
        file.nodes[index].name = joint.name;
        file.nodes[index].translation = numbers(joint.rest.position);
        file.nodes[index].rotation = numbers(xyzw(joint.rest.rotation));
        (joint.parent < 0 ? file.nodes.back() : file.nodes[joint.parent]).children.push_back(index);
    }
    const auto inverse_matrix = [](const Transform& transform) {
        const Transform inverse = transform.inverse();
        glm::mat4 matrix = glm::mat4_cast(inverse.rotation);
        matrix[3] = glm::vec4(inverse.position, 1.0f);
        return matrix;
    };
    skin.inverseBindMatrices = add_accessor(file, column(bound, inverse_matrix), {TINYGLTF_TYPE_MAT4});
}

void add_clip(tinygltf::Model& file, const mesh::Clip& clip) {
    assert(clip.frames.size() >= 2);
    std::vector<float> times(clip.frames.size());
    for (std::size_t i = 0; i < times.size(); ++i) {
        times[i] = clip.seconds * static_cast<float>(i) / static_cast<float>(times.size() - 1);
    }
    const int input = add_accessor(file, times, {TINYGLTF_TYPE_SCALAR});
    file.accessors.back().minValues = {0.0};
    file.accessors.back().maxValues = {static_cast<double>(times.back())};

    tinygltf::Animation& animation = file.animations.emplace_back();
    animation.name = clip.name;
    for (std::size_t joint = 0; joint < clip.frames.front().size(); ++joint) {
        const auto add_channel = [&](const char* path, int type, const auto& read) {
            tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
            channel.sampler = static_cast<int>(animation.samplers.size());
            channel.target_node = static_cast<int>(joint);
            channel.target_path = path;
            tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
            sampler.input = input;
            sampler.output = add_accessor(file, column(clip.frames, read), {type});
        };
        add_channel("translation", TINYGLTF_TYPE_VEC3,
                    [joint](const mesh::Pose& pose) { return pose[joint].position; });
        add_channel("rotation", TINYGLTF_TYPE_VEC4,
                    [joint](const mesh::Pose& pose) { return xyzw(pose[joint].rotation); });
    }
}

}  // namespace

std::string encode_glb(const mesh::Model& model) {
    tinygltf::Model file;
    file.asset.generator = "Swathe";
    file.scenes.emplace_back();
    file.defaultScene = 0;
    for (const mesh::Material& material : model.materials) add_material(file, material);
    if (!model.skeleton.empty()) add_skin(file, model.skeleton);
    for (const mesh::Clip& clip : model.clips) add_clip(file, clip);

    file.scenes.front().nodes.push_back(static_cast<int>(file.nodes.size()));
    file.nodes.emplace_back().name = model.name.empty() ? "model" : model.name;
    if (!model.mesh.indices.empty()) {  // glTF forbids an empty mesh
        add_mesh(file, model);
        file.nodes.back().mesh = 0;
        file.nodes.back().skin = model.skeleton.empty() ? -1 : 0;
    }

    std::ostringstream bytes;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&file, bytes, /*prettyPrint=*/false, /*writeBinary=*/true);
    return std::move(bytes).str();
}

}  // namespace swathe::formats
