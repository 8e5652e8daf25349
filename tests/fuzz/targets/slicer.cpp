// The input is a pose of four bones, two cuts, and a mesh of tetrahedra, octahedra and loose triangles. All
// is on a coarse grid, so planes often pass through vertices and along faces.

#include "slice/slicer.hpp"

#include <glm/gtc/quaternion.hpp>

#include "fuzz/border.hpp"
#include "fuzz/meshes.hpp"

namespace swathe::fuzz {
namespace {

constexpr int bone_count = 4;

glm::vec3 take_point(std::string_view& input) {
    glm::vec3 point{0.0f};
    for (int axis = 0; axis < 3; ++axis) point[axis] = static_cast<float>(take<std::int8_t>(input)) / 32.0f;
    return point;
}

// A bone may be at rest, turned, or scaled and sheared, even to nothing.
glm::mat4x3 take_bone(std::string_view& input) {
    const int kind = take<std::uint8_t>(input) % 3;
    if (kind == 0) return glm::mat4x3(1.0f);
    glm::mat4x3 bone(glm::mat3_cast(glm::quat(take_point(input))));
    for (int column = kind == 1 ? 3 : 0; column < 4; ++column) bone[column] = take_point(input);
    return bone;
}

slice::Cut take_cut(std::string_view& input) {
    slice::Cut cut{.plane = {take_point(input), normalize_or(take_point(input), up)}, .cap_material = 1};
    if (const auto radius = take<std::int8_t>(input); radius > 0)
        cut.radius = static_cast<float>(radius) / 32.0f;
    return cut;
}

void add_shape(std::string_view& input, mesh::Mesh& mesh) {
    // The corners of each triangle, as digits.
    constexpr std::array<std::string_view, 4> shapes{"021013032123", "024214134304205125315035",
                                                     "021013032123", "012"};
    const std::string_view corners = shapes[take<std::uint8_t>(input) % shapes.size()];
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (char corner = '0'; corner <= std::ranges::max(corners); ++corner) {
        mesh::Vertex& vertex = mesh.vertices.emplace_back(mesh::Vertex{.position = take_point(input)});
        const auto skin = take<std::uint8_t>(input);
        const float share = static_cast<float>(skin >> 4U) / 30.0f;
        vertex.joints = {skin % bone_count, skin / bone_count % bone_count, 0, 0};
        vertex.weights = {1.0f - share, share, 0.0f, 0.0f};
    }
    for (const char corner : corners)
        mesh.indices.push_back(first + static_cast<std::uint32_t>(corner - '0'));
}

bool is_closed(const slice::Body& body) {
    std::vector<std::uint32_t> corners = body.mesh.indices;
    for (std::uint32_t& corner : corners) corner = body.points[corner];
    Border border;
    border.add_triangles(corners);
    return border.empty();
}

std::vector<slice::Body> cut_and_check(const slice::Body& body, slice::Pose pose, const slice::Cut& cut) {
    std::vector<slice::Body> pieces = slice::cut_apart(body, pose, cut);
    require(body.mesh.indices.empty() || !pieces.empty(), "a cut leaves something");
    const bool closed = is_closed(body);
    for (const slice::Body& piece : pieces) {
        require_drawable(piece.mesh, 2);
        require(!closed || is_closed(piece), "the pieces of a closed body are closed");
        for (const mesh::Vertex& vertex : piece.mesh.vertices)
            require(std::abs(glm::dot(vertex.weights, glm::vec4(1.0f)) - 1.0f) < 0.01f, "weights sum to 1");
    }
    return pieces;
}

}  // namespace

std::vector<std::string> seeds() {
    const std::string level_cuts_at_rest(bone_count + 2 * 7, '\0');
    return {level_cuts_at_rest + noise(17, 1), level_cuts_at_rest + noise(100, 2), noise(150, 3),
            noise(300, 4)};
}

void exercise(std::string_view input) {
    std::array<glm::mat4x3, bone_count> pose{};
    for (glm::mat4x3& bone : pose) bone = take_bone(input);
    const slice::Cut first = take_cut(input), second = take_cut(input);
    mesh::Mesh mesh;
    while (!input.empty() && mesh.triangle_count() < 64) add_shape(input, mesh);
    for (const slice::Body& piece : cut_and_check(slice::prepare(mesh), pose, first))
        static_cast<void>(cut_and_check(piece, pose, second));
}

}  // namespace swathe::fuzz
