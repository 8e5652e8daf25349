#include "formats/gltf/document.hpp"

#include "core/geometry.hpp"

namespace swathe::formats::gltf {
namespace {

void pad_to_word(std::string& bytes, char filler) {
    bytes.append((4 - bytes.size() % 4) % 4, filler);
}

std::string as_word(std::size_t number) {
    std::string bytes;
    for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
    return bytes;
}

}  // namespace

std::size_t Document::add(const char* list, nlohmann::json entry) {
    json[list].push_back(std::move(entry));
    return json[list].size() - 1;
}

std::size_t Document::add_view(std::string_view bytes, Use use) {
    nlohmann::json view{{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}};
    if (use != Use::other) view["target"] = use;
    pad_to_word(binary_.append(bytes), '\0');
    return add("bufferViews", std::move(view));
}

std::size_t Document::add_accessor(std::size_t view, int component_type, std::size_t components,
                                   std::size_t count) {
    std::string type = "VEC" + std::to_string(components);
    if (components == 1) type = "SCALAR";
    if (components == 16) type = "MAT4";
    return add("accessors",
               {{"bufferView", view}, {"componentType", component_type}, {"type", type}, {"count", count}});
}

std::size_t Document::add_positions(const std::vector<glm::vec3>& positions) {
    Bounds bounds;
    for (const glm::vec3 position : positions) bounds.add(position);
    const std::size_t accessor = add_accessor(positions, Use::vertices);
    json["accessors"][accessor].update({{"min", json_list(bounds.min)}, {"max", json_list(bounds.max)}});
    return accessor;
}

std::size_t Document::add_times(const std::vector<float>& seconds) {
    const std::size_t accessor = add_accessor(seconds);
    json["accessors"][accessor].update({{"min", nlohmann::json::array({seconds.front()})},
                                        {"max", nlohmann::json::array({seconds.back()})}});
    return accessor;
}

std::string Document::glb() {
    if (binary_.empty()) binary_.assign(4, '\0');  // glTF forbids an empty buffer
    json["buffers"][0]["byteLength"] = binary_.size();
    std::string text = json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    pad_to_word(text, ' ');
    constexpr std::size_t headers = 12 + 8 + 8;
    return "glTF" + as_word(2) + as_word(headers + text.size() + binary_.size()) + as_word(text.size()) +
           "JSON" + text + as_word(binary_.size()) + std::string("BIN\0", 4) + binary_;
}

}  // namespace swathe::formats::gltf
