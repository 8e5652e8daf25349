#include "formats/gltf/file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/nested_text.hpp"
#include "formats/folder.hpp"
#include "formats/gltf/compression.hpp"
#include "formats/gltf/uri.hpp"
#include "formats/scenery_rules.hpp"

namespace swathe::formats::gltf {
namespace {

using Json = nlohmann::json;

struct Chunks {
    std::string_view json, binary;
};

// A .glb is a header and then chunks, each with its length and type. Anything else is taken to be JSON.
Chunks split_chunks(const File& file, std::string_view bytes) {
    if (!bytes.starts_with("glTF")) return {bytes, {}};
    const auto need = [&](std::size_t end) {
        if (end <= bytes.size()) return;
        file.fail(fmt::format("byte {}", bytes.size()),
                  fmt::format("is the end of a truncated file that needs at least {} bytes", end),
                  "copy or export the file again");
    };
    const auto word = [&](std::size_t at) {
        std::uint32_t value = 0;
        need(at + sizeof value);
        std::memcpy(&value, bytes.data() + at, sizeof value);
        return std::size_t{value};
    };
    if (word(4) != 2) file.fail("the header", fmt::format("says version {}", word(4)), "export as glTF 2.0");
    need(word(8));
    Chunks chunks;
    for (std::size_t at = 12; at < word(8); at += 8 + word(at)) {
        need(at + 8 + word(at));
        const std::string_view type = bytes.substr(at + 4, 4);
        if (type == "JSON") chunks.json = bytes.substr(at + 8, word(at));
        if (type.starts_with("BIN")) chunks.binary = bytes.substr(at + 8, word(at));
    }
    return chunks;
}

// Without the library's "[json.exception...]" tag, and without the bytes that it quotes.
std::string reason_for(const Json::exception& error) {
    std::string_view text = error.what();
    text.remove_prefix(text.find("] ") + 2);
    return std::string(text.substr(0, text.find(';')));
}

// tinygltf needs up to a few kilobytes for each entry, even an empty one.
void check_list_lengths(const File& file, const Json& json) {
    constexpr std::size_t most_entries = 2'000'000;
    for (const auto& list : json.items()) {
        if (list.key() == "materials" && list.value().size() > most_materials)
            file.fail("materials", "has more than 65,535 entries", "merge some of them");
        if (list.value().size() > most_entries)
            file.fail(in_quotes(list.key()), "has more than 2,000,000 entries",
                      "join some objects, or export less");
    }
}

Json parse_json(const File& file, std::string_view bytes) {
    const std::string text = valid_utf8(to_utf8(bytes));
    if (text.starts_with("version https://git-lfs"))
        file.fail("the file", "is only a Git LFS pointer", "fetch the real one with 'git lfs pull'");
    check_nesting(file.path, text);
    Json json;
    try {
        json = Json::parse(text);
    } catch (const Json::exception& error) {
        file.fail("the JSON", "is broken or truncated (" + reason_for(error) + ")",
                  "copy the file again, or export it as glTF 2.0");
    }
    if (!json.contains("asset") || !json["asset"].value("version", "").starts_with("2."))
        file.fail("asset.version", "is not 2.0", "export as glTF 2.0");
    return json;
}

// tinygltf would drop such a transform in silence.
void check_number_lists(const File& file, const Json& json) {
    if (!json.contains("nodes") || !json["nodes"].is_array()) return;
    for (int index = 0; const Json& node : json["nodes"]) {
        for (const char* key : {"translation", "rotation", "scale", "matrix"}) {
            if (!node.contains(key) ||
                (node[key].is_array() && std::ranges::all_of(node[key], &Json::is_number)))
                continue;
            file.fail(File::place_of("nodes", index),
                      fmt::format("has a {} that is not a list of numbers", key));
        }
        ++index;
    }
}

void check_required_extensions(const File& file, const Json& json) {
    // Those that only change how things look are safe to do without.
    constexpr std::array<std::string_view, 8> accepted{"KHR_draco_mesh_compression",
                                                       "EXT_meshopt_compression",
                                                       "KHR_mesh_quantization",
                                                       "EXT_mesh_gpu_instancing",
                                                       "KHR_materials_",
                                                       "KHR_texture_",
                                                       "EXT_texture_",
                                                       "KHR_lights_"};
    for (const std::string& name : json.value("extensionsRequired", std::vector<std::string>{})) {
        if (std::ranges::none_of(accepted, [&](std::string_view start) { return name.starts_with(start); }))
            file.fail("extensionsRequired", "has the unsupported " + in_quotes(name), "export without it");
    }
}

std::string looks_in(const Json& json) {
    Json looks = Json::object();
    for (const char* key : {"materials", "textures", "samplers", "extensionsRequired"}) {
        if (json.contains(key) && json[key].is_array()) looks[key] = json[key];
    }
    return looks.dump();
}

Json take_list(Json& json, const char* key) {
    Json list = json.contains(key) ? std::move(json[key]) : Json::array();
    json.erase(key);
    return list;
}

void check_buffer_sizes(const File& file, const Json& buffers, std::string_view binary) {
    std::size_t total = binary.size();
    for (int index = 0; const Json& entry : buffers) {
        if (const std::string uri = entry.value("uri", ""); !uri.empty()) total += uri_size(file.path, uri);
        if (total > largest_binary_file)
            file.fail(File::place_of("buffers", index), "takes the buffers past 1 GiB", "export less");
        ++index;
    }
}

// A buffer with no source stays empty: it stands in for what meshopt will decode.
tinygltf::Buffer load_buffer(const File& file, const Json& entry, int index, std::string_view binary) {
    const std::string uri = entry.value("uri", "");
    const std::string fetched = uri.empty() ? "" : read_uri(file.path, uri);
    const std::string_view bytes = uri.empty() && index == 0 ? binary : fetched;
    const auto length = entry.value("byteLength", std::size_t{0});
    if (!uri.empty() && bytes.size() < length) {
        file.fail(File::place_of("buffers", index),
                  fmt::format("is truncated: {} has {} of {} bytes", in_quotes(uri), bytes.size(), length),
                  "copy or export it again");
    }
    tinygltf::Buffer buffer;
    buffer.data.assign(bytes.begin(), bytes.end());
    return buffer;
}

// tinygltf gives the document its types, but never sees buffers or images: it would read any path, stop at a
// bad image, and refuse meshopt's empty buffer.
void load_model(File& file, Json json, std::string_view binary) {
    const Json buffers = take_list(json, "buffers");
    const Json images = take_list(json, "images");
    json.erase("cameras");
    json.erase("extensions");
    // It also refuses indices with no buffer view, as Draco's are, so they borrow one.
    std::vector<std::size_t> viewless;
    for (std::size_t i = 0; i < json["accessors"].size(); ++i) {
        if (json["accessors"][i].emplace("bufferView", 0).second) viewless.push_back(i);
    }

    const std::string text = json.dump();
    std::string error;
    std::string ignored;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&file.model, &error, &ignored, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        file.fail("the JSON", "is not valid glTF (" + error.substr(0, error.find('\n')) + ")");
    }
    for (const std::size_t i : viewless) file.model.accessors[i].bufferView = -1;
    check_buffer_sizes(file, buffers, binary);
    for (int index = 0; const Json& entry : buffers)
        file.model.buffers.push_back(load_buffer(file, entry, index++, binary));
    for (const Json& entry : images) {
        tinygltf::Image& image = file.model.images.emplace_back();
        image.uri = entry.value("uri", "");
        image.bufferView = entry.value("bufferView", -1);
    }
}

const tinygltf::Value& null_value() {
    static const tinygltf::Value null;
    return null;
}

}  // namespace

void File::fail(std::string_view place, std::string_view problem, std::string_view fix) const {
    throw InputError(path, fmt::format("{} {}", place, problem), fix);
}

std::string File::place_of(std::string_view list, int index) {
    return fmt::format("{}[{}]", list, index);
}

Bytes File::range(int buffer, std::size_t offset, std::size_t length, std::string_view place) const {
    const Bytes bytes = at(model.buffers, buffer, "buffers").data;
    if (offset > bytes.size() || length > bytes.size() - offset)
        fail(place,
             fmt::format("runs past the end of buffers[{}], which has {} bytes", buffer, bytes.size()));
    return bytes.subspan(offset, length);
}

Bytes File::view(int index) const {
    const tinygltf::BufferView& entry = at(model.bufferViews, index, "bufferViews");
    return range(entry.buffer, entry.byteOffset, entry.byteLength, place_of("bufferViews", index));
}

std::string File::image(int index) const {
    const tinygltf::Image& entry = at(model.images, index, "images");
    if (!entry.uri.empty()) return read_uri(path, entry.uri);
    const Bytes bytes = view(entry.bufferView);
    return {bytes.begin(), bytes.end()};
}

std::size_t File::image_size(int index) const {
    const tinygltf::Image& entry = at(model.images, index, "images");
    return entry.uri.empty() ? view(entry.bufferView).size() : uri_size(path, entry.uri);
}

File read_file(const std::string& path) {
    return decode_file(path, read_binary_file(path));
}

File decode_file(const std::string& path, std::string_view bytes) {
    File file{.path = path};
    const Chunks chunks = split_chunks(file, bytes);
    try {
        Json json = parse_json(file, chunks.json);
        check_list_lengths(file, json);
        check_number_lists(file, json);
        check_required_extensions(file, json);
        file.looks = looks_in(json);
        load_model(file, std::move(json), chunks.binary);
    } catch (const Json::exception& error) {
        file.fail("the JSON", "is not valid glTF (" + reason_for(error) + ")");
    }
    decode_meshopt(file);
    decode_draco(file);
    return file;
}

const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? null_value() : found->second;
}

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key) {
    return object.Has(key) ? object.Get(key) : null_value();
}

int whole_number(const tinygltf::Value& value, int fallback) {
    return value.IsInt() ? value.GetNumberAsInt() : fallback;
}

float real_number(const tinygltf::Value& value, float fallback) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

}  // namespace swathe::formats::gltf
