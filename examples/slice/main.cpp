// Bends a skinned arm at the elbow, cuts through the forearm in that pose, and weighs the pieces.
#include <glm/ext/matrix_transform.hpp>
#include <iostream>
#include <swathe/slice/slicer.hpp>

using namespace swathe;

namespace {

// A closed bar 0.2 m square, from y = -1 to 1. Bone 1 takes over from bone 0 at the elbow, y = 0.
mesh::Mesh make_arm() {
    constexpr std::array<glm::vec2, 4> square{{{0.1f, 0.1f}, {0.1f, -0.1f}, {-0.1f, -0.1f}, {-0.1f, 0.1f}}};
    mesh::Mesh arm;
    for (const float y : {-1.0f, -0.2f, 0.0f, 0.2f, 1.0f}) {
        const float share = saturate(0.5f + y / 0.4f);
        for (const glm::vec2 corner : square) {
            arm.vertices.push_back({.position = {corner.x, y, corner.y},
                                    .normal = glm::normalize(glm::vec3(corner.x, 0.0f, corner.y)),
                                    .joints = {0, 1, 0, 0},
                                    .weights = {1.0f - share, share, 0.0f, 0.0f}});
        }
    }
    arm.indices = {0, 2, 1, 0, 3, 2, 16, 17, 18, 16, 18, 19};  // the two ends
    for (std::uint32_t here = 0; here < 16; ++here) {
        const std::uint32_t next = here / 4 * 4 + (here + 1) % 4;
        arm.indices.insert(arm.indices.end(), {here, next, next + 4, here, next + 4, here + 4});
    }
    return arm;
}

// In the bind pose. The sum is right only for a surface with no holes.
float litres(const mesh::Mesh& mesh) {
    float sum = 0.0f;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]].position; };
        sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6.0f;
    }
    return 1000.0f * sum;
}

}  // namespace

int main() {
    const slice::Body arm = slice::prepare(make_arm());  // once for each model

    // The forearm now points along +x, so a plane at x = 0.75 takes off its last 0.25 m.
    const glm::mat4 bent = glm::rotate(glm::mat4(1.0f), radians(-90.0f), {0.0f, 0.0f, 1.0f});
    const std::array pose{glm::mat4x3(1.0f), glm::mat4x3(bent)};
    const slice::Cut cut{.plane = {.point = {0.75f, 0, 0}, .normal = {1, 0, 0}}, .cap_material = 1};
    const std::vector<slice::Body> pieces = slice::cut_apart(arm, pose, cut);

    // Each has the arm's bones and bind pose, so it can be animated, or cut again.
    for (const slice::Body& piece : pieces)
        std::cout << piece.mesh.triangle_count() << " triangles hold " << litres(piece.mesh) << " litres\n";
    const bool right = pieces.size() == 2 && std::abs(litres(pieces[0].mesh) - 70.0f) < 0.01f &&
                       std::abs(litres(pieces[1].mesh) - 10.0f) < 0.01f;
    return right ? 0 : 1;
}
