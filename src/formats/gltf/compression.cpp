#include "formats/gltf/compression.hpp"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <meshoptimizer.h>

#include <optional>
#include <type_traits>
#include <utility>

#include "formats/folder.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats::gltf {
namespace {

std::string_view text_of(const tinygltf::Value& value) {
    return value.IsString() ? std::string_view(value.Get<std::string>()) : "";
}

// meshoptimizer asserts on a stride that its mode or filter does not take, so each is checked first.
bool unpack(unsigned char* out, std::size_t count, std::size_t stride, std::string_view mode, Bytes in) {
    const bool index_sized = stride == 2 || stride == 4;
    if (mode == "ATTRIBUTES" && stride % 4 == 0 && stride <= 256)
        return meshopt_decodeVertexBuffer(out, count, stride, in.data(), in.size()) == 0;
    if (mode == "TRIANGLES" && index_sized && count % 3 == 0)
        return meshopt_decodeIndexBuffer(out, count, stride, in.data(), in.size()) == 0;
    if (mode == "INDICES" && index_sized)
        return meshopt_decodeIndexSequence(out, count, stride, in.data(), in.size()) == 0;
    return false;
}

bool unfilter(unsigned char* data, std::size_t count, std::size_t stride, std::string_view filter) {
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(data, count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(data, count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(data, count, stride);
    } else {
        return filter.empty() || filter == "NONE";
    }
    return true;
}

// Puts the values behind a new accessor, and returns its index.
template <class Number>
int store(tinygltf::Model& model, const std::vector<Number>& values, int components) {
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = static_cast<int>(model.buffers.size());
    view.byteLength = values.size() * sizeof(Number);
    const auto* bytes = reinterpret_cast<const unsigned char*>(values.data());
    model.buffers.emplace_back().data.assign(bytes, bytes + view.byteLength);

    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView = static_cast<int>(model.bufferViews.size()) - 1;
    accessor.componentType = std::is_floating_point_v<Number> ? TINYGLTF_COMPONENT_TYPE_FLOAT
                                                              : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.type = components == 1 ? TINYGLTF_TYPE_SCALAR : components;  // VEC2 is 2, and so on
    accessor.count = values.size() / components;
    return static_cast<int>(model.accessors.size()) - 1;
}

// What the header claims, since the decoder makes room for all of it before it reads on. A mesh has at most
// three points to a triangle. glTF allows only version 2.2 of the format, and so nothing earlier is read.
std::optional<std::size_t> draco_triangles(Bytes packed) {
    draco::DecoderBuffer input;
    input.Init(reinterpret_cast<const char*>(packed.data()), packed.size());
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&input, &header).ok() ||
        std::pair<int, int>(header.version_major, header.version_minor) < std::pair(2, 2))
        return std::nullopt;
    draco::GeometryMetadata ignored;
    if ((header.flags & METADATA_FLAG_MASK) != 0 &&
        !draco::MetadataDecoder().DecodeGeometryMetadata(&input, &ignored))
        return std::nullopt;
    std::uint8_t traversal = 0;
    std::uint32_t points = 0;
    std::uint32_t faces = 0;
    const bool read = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING
                          ? input.Decode(&traversal) && draco::DecodeVarint(&points, &input) &&
                                draco::DecodeVarint(&faces, &input)
                          : draco::DecodeVarint(&faces, &input) && draco::DecodeVarint(&points, &input);
    return read ? std::optional<std::size_t>(std::max(faces, points / 3)) : std::nullopt;
}

void decode_draco_primitive(File& file, tinygltf::Primitive& primitive, const tinygltf::Value& draco) {
    const int view = whole_number(member(draco, "bufferView"));
    const std::string place = File::place_of("bufferViews", view);
    const Bytes packed = file.view(view);
    draco::DecoderBuffer input;
    input.Init(reinterpret_cast<const char*>(packed.data()), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&input);
    if (!decoded.ok())
        file.fail(place, "has broken Draco data (" + decoded.status().error_msg_string() + ")");
    const draco::Mesh& mesh = *decoded.value();

    std::vector<std::uint32_t> indices;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) indices.push_back(corner.value());
    }
    primitive.indices = store(file.model, indices, 1);
    primitive.mode = TINYGLTF_MODE_TRIANGLES;

    for (auto& [name, accessor] : primitive.attributes) {
        const int id = whole_number(member(member(draco, "attributes"), name));
        if (id < 0) continue;
        draco::PointAttribute* attribute = nullptr;
        for (int i = 0; i < mesh.num_attributes(); ++i) {
            if (std::cmp_equal(mesh.attribute(i)->unique_id(), id)) attribute = decoded.value()->attribute(i);
        }
        if (attribute == nullptr || attribute->num_components() < 1 || attribute->num_components() > 4)
            file.fail(place, "has Draco data that lacks an attribute");
        // Encoders do not all record this, and the accessor has the last word.
        attribute->set_normalized(file.at(file.model.accessors, accessor, "accessors").normalized);
        const auto components = static_cast<std::int8_t>(attribute->num_components());
        std::vector<float> values(std::size_t{mesh.num_points()} * components);
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
            const draco::AttributeValueIndex entry = attribute->mapped_index(point);
            if (entry.value() >= attribute->size() ||
                !attribute->ConvertValue(entry, components, &values[std::size_t{point.value()} * components]))
                file.fail(place, "has Draco data with too few values");
        }
        accessor = store(file.model, values, components);
    }
}

}  // namespace

void decode_meshopt(File& file) {
    std::size_t room = largest_binary_file;
    for (int index = 0; index < std::ssize(file.model.bufferViews); ++index) {
        tinygltf::BufferView& view = file.model.bufferViews[index];
        const tinygltf::Value& meshopt = extension(view.extensions, "EXT_meshopt_compression");
        if (!meshopt.IsObject()) continue;
        const auto size = [&](const char* key) {
            return static_cast<std::size_t>(std::max(whole_number(member(meshopt, key)), 0));
        };
        const std::string place = File::place_of("bufferViews", index);
        const Bytes packed = file.range(whole_number(member(meshopt, "buffer")), size("byteOffset"),
                                        size("byteLength"), place);
        const std::size_t count = size("count");
        const std::size_t stride = size("byteStride");
        if (count * stride > room) file.fail(place, "takes the decoded data past 1 GiB", "export less");
        room -= count * stride;

        std::vector<unsigned char> data(count * stride);
        if (data.empty() || !unpack(data.data(), count, stride, text_of(member(meshopt, "mode")), packed) ||
            !unfilter(data.data(), count, stride, text_of(member(meshopt, "filter"))))
            file.fail(place, "has broken meshopt data");
        view.buffer = static_cast<int>(file.model.buffers.size());
        view.byteOffset = 0;
        view.byteLength = data.size();
        file.model.buffers.emplace_back().data = std::move(data);
    }
}

void decode_draco(File& file) {
    std::vector<std::pair<tinygltf::Primitive*, const tinygltf::Value*>> packed;
    std::size_t triangles = 0;
    for (tinygltf::Mesh& mesh : file.model.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            const tinygltf::Value& draco = extension(primitive.extensions, "KHR_draco_mesh_compression");
            if (!draco.IsObject()) continue;
            const int view = whole_number(member(draco, "bufferView"));
            const std::string place = File::place_of("bufferViews", view);
            const std::optional<std::size_t> claimed = draco_triangles(file.view(view));
            if (!claimed) file.fail(place, "has broken Draco data, or data older than glTF allows");
            triangles += *claimed;
            if (triangles > most_triangles) file.fail(place, too_many_triangles, too_many_triangles_fix);
            packed.emplace_back(&primitive, &draco);
        }
    }
    for (const auto& [primitive, draco] : packed) decode_draco_primitive(file, *primitive, *draco);
}

}  // namespace swathe::formats::gltf
