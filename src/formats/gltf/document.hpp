#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x4.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "mesh/mesh.hpp"

namespace swathe::formats::gltf {

template <class Row, class Read>
[[nodiscard]] auto column_of(const std::vector<Row>& rows, const Read& read) {
    std::vector<std::decay_t<std::invoke_result_t<Read, const Row&>>> values(rows.size());
    std::ranges::transform(rows, values.begin(), read);
    return values;
}

// A .glb file being written. It is plain JSON, so that parts of another file can be copied in untouched.
class Document {
public:
    enum class Use : std::uint16_t { other = 0, vertices = 34962, indices = 34963 };

    nlohmann::json json = {{"asset", {{"version", "2.0"}, {"generator", "Swathe"}}}, {"scene", 0}};

    // Each returns the index of what it added.
    std::size_t add(const char* list, nlohmann::json entry);
    std::size_t add_view(std::string_view bytes, Use use = Use::other);
    // Of floats, vectors of them, matrices, indices or joints.
    template <class Value>
    std::size_t add_accessor(const std::vector<Value>& values, Use use = Use::other) {
        constexpr bool joints = std::is_same_v<Value, glm::u8vec4>;
        constexpr int component_type = joints ? 5121 : std::is_integral_v<Value> ? 5125 : 5126;
        const std::string_view bytes(reinterpret_cast<const char*>(values.data()),
                                     values.size() * sizeof(Value));
        return add_accessor(add_view(bytes, use), component_type, joints ? 4 : sizeof(Value) / 4,
                            values.size());
    }
    // One member of each vertex, or what `read` makes of it.
    template <class Read>
    std::size_t add_attribute(const mesh::Mesh& mesh, const Read& read) {
        return add_accessor(column_of(mesh.vertices, read), Use::vertices);
    }
    // These two come with the bounds that glTF asks of them. Times must rise.
    std::size_t add_positions(const std::vector<glm::vec3>& positions);
    std::size_t add_times(const std::vector<float>& seconds);

    [[nodiscard]] std::string glb();

private:
    std::size_t add_accessor(std::size_t view, int component_type, std::size_t components, std::size_t count);

    std::string binary_;
};

// A slot with no weight should name joint 0.
[[nodiscard]] inline glm::u8vec4 joints_in_use(const mesh::Vertex& vertex) {
    return vertex.joints * glm::u8vec4(glm::greaterThan(vertex.weights, glm::vec4(0.0f)));
}

template <glm::length_t Count>
[[nodiscard]] nlohmann::json json_list(glm::vec<Count, float> value) {
    nlohmann::json list;
    for (glm::length_t i = 0; i < Count; ++i) list.push_back(value[i]);
    return list;
}

}  // namespace swathe::formats::gltf
