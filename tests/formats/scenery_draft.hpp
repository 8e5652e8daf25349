#pragma once

#include <nlohmann/json.hpp>

#include "scenery_checks.hpp"
#include "support/scratch.hpp"

namespace swathe::test {

// A glTF file for a test to change. It starts as one node with one triangle, of area 2, that faces +Z.
struct GltfDraft {
    using Json = nlohmann::json;

    Scratch scratch;
    std::string binary;
    Json json =
        Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                                "meshes": [{"primitives": [{}]}]})");

    GltfDraft() { attribute("POSITION") = add<float>("VEC3", {0, 0, 0, 2, 0, 0, 0, 2, 0}); }

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    Json& attribute(const char* name) { return primitive()["attributes"][name]; }
    void set(const char* key, std::string_view text) { json[key] = Json::parse(text); }

    std::size_t add_view(std::string_view bytes) {
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
        binary.append(bytes).append((4 - bytes.size() % 4) % 4, '\0');
        return json["bufferViews"].size() - 1;
    }
    // Floats, or unsigned bytes or shorts. Returns the accessor.
    template <class Number>
    std::size_t add(const std::string& type, const std::vector<Number>& values, bool normalised = false) {
        const std::size_t view =
            add_view({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Number)});
        const int components = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
        json["accessors"].push_back(
            {{"bufferView", view},
             {"type", type},
             {"componentType", sizeof(Number) == 4 ? 5126 : 5119 + 2 * sizeof(Number)},
             {"count", values.size() / components},
             {"normalized", normalised}});
        return json["accessors"].size() - 1;
    }

    std::filesystem::path gltf(std::string_view file = "a.bin", std::string_view uri = "a.bin") {
        std::ignore = scratch.write(file, binary);
        json["buffers"][0] = {{"uri", uri}, {"byteLength", binary.size()}};
        return scratch.write("a.gltf", json.dump());
    }
    std::string glb_bytes() {
        const auto word = [](std::size_t value) {
            return std::string(reinterpret_cast<const char*>(&value), 4);
        };
        json["buffers"][0] = {{"byteLength", binary.size()}};
        std::string text = json.dump();
        text.append((4 - text.size() % 4) % 4, ' ');
        return "glTF" + word(2) + word(28 + text.size() + binary.size()) + word(text.size()) + "JSON" + text +
               word(binary.size()) + std::string("BIN\0", 4) + binary;
    }
    std::filesystem::path glb() { return scratch.write("a.GLB", glb_bytes()); }
};

}  // namespace swathe::test
