#include "mesh/fit/figure.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <map>
#include <numeric>
#include <tuple>

#include "core/error.hpp"
#include "core/geometry.hpp"

namespace swathe::mesh::fit {
namespace {

// The bones that carry vertices, by their node.
std::map<int, std::size_t> carriers_of(const Rig& rig, const Mesh& mesh) {
    std::map<int, std::size_t> carriers;
    for (const Vertex& vertex : mesh.vertices) {
        for (int i = 0; i < 4 && vertex.weights[i] > 0.0f; ++i)
            carriers.emplace(rig.bones[vertex.joints[i]].node, vertex.joints[i]);
    }
    return carriers;
}

// Without the triangles that have shrunk to nothing, such as those of a hidden prop.
Mesh resting_mesh(const Rig& rig) {
    const Mesh posed = skinned(rig.mesh, skinning_matrices(rig));
    Mesh mesh;
    std::vector<std::uint32_t> copies(posed.vertices.size(), ~0U);
    for (std::size_t first = 0; first < posed.indices.size(); first += 3) {
        const auto at = [&](std::size_t i) { return posed.vertices[posed.indices[first + i]].position; };
        if (at(0) == at(1) || at(1) == at(2) || at(2) == at(0)) continue;
        for (const std::uint32_t index : std::span(posed.indices).subspan(first, 3)) {
            if (copies[index] == ~0U) {
                copies[index] = static_cast<std::uint32_t>(mesh.vertices.size());
                Vertex& vertex = mesh.vertices.emplace_back(posed.vertices[index]);
                const Rig::UvMapping& mapping = rig.uv_mappings[vertex.material];
                vertex.uv =
                    mapping.transform * glm::vec3(mapping.set == 1 ? vertex.second_uv : vertex.uv, 1.0f);
                vertex.normal = normalize_or(vertex.normal, up);
            }
            mesh.indices.push_back(copies[index]);
        }
    }
    return mesh;
}

// `numbers` leads from a vertex's present joints to the figure's. Two may lead to the same.
void renumber(Mesh& mesh, const std::vector<int>& numbers) {
    for (Vertex& vertex : mesh.vertices) {
        for (int i = 0; i < 4; ++i)
            vertex.joints[i] =
                static_cast<std::uint8_t>(vertex.weights[i] > 0.0f ? numbers[vertex.joints[i]] : 0);
    }
}

// One joint for each node that carries vertices, under the nearest such node above it. There may be many
// roots.
void add_joints(Figure& figure, const Rig& rig) {
    const std::vector<glm::mat4x3> resting = skinning_matrices(rig);
    std::map<int, int> joint_of_node;
    for (const auto& [node, bone] : carriers_of(rig, figure.mesh)) {
        int above = rig.nodes[node].parent;
        while (above >= 0 && !joint_of_node.contains(above)) above = rig.nodes[above].parent;
        joint_of_node[node] = static_cast<int>(figure.joints.size());
        figure.joints.push_back({rig.nodes[node].name, above < 0 ? -1 : joint_of_node[above], bone});
        const glm::vec3 pivot =
            resting[bone] * glm::vec4(glm::inverse(glm::dmat4(rig.bones[bone].inverse_bind))[3]);
        figure.pivots.push_back(std::isfinite(length_squared(pivot)) ? pivot : glm::vec3(0.0f));
    }
    std::vector<int> numbers;
    numbers.reserve(rig.bones.size());
    for (const Rig::Bone& bone : rig.bones) numbers.push_back(joint_of_node[bone.node]);
    renumber(figure.mesh, numbers);
}

// Of the joints that have a number, the one whose part is nearest to a point. The main tree is favoured,
// or one leg might be hung from the other.
int nearest_joint(const Figure& figure, const std::vector<int>& numbers, int main_count, glm::vec3 point) {
    std::map<int, Bounds> parts;
    for (const Vertex& vertex : figure.mesh.vertices) {
        if (const int number = numbers[vertex.joints[0]]; number >= 0) parts[number].add(vertex.position);
    }
    const auto distance = [&](const auto& part) {
        const Bounds& bounds = part.second;
        const float gap = glm::distance(point, glm::clamp(point, bounds.min, bounds.max));
        return (gap + 0.1f * glm::distance(point, bounds.centre())) * (part.first < main_count ? 1.0f : 3.0f);
    };
    return parts.empty() ? 0 : std::ranges::min_element(parts, {}, distance)->first;
}

// Rigs made for inverse kinematics hang feet from the root, and hips may carry nothing. The lesser trees are
// hung on the largest, from the middle outward. Clips are converted joint by joint in the figure's space, so
// they do not change.
void join_trees(Figure& figure) {
    const std::size_t count = figure.joints.size();
    std::vector<int> roots(count);
    for (int i = 0; i < std::ssize(roots); ++i)
        roots[i] = figure.joints[i].parent < 0 ? i : roots[figure.joints[i].parent];
    std::vector<float> areas(count);
    for (std::size_t first = 0; first < figure.mesh.indices.size(); first += 3)
        areas[roots[Figure::owner_of(figure.mesh, first)]] += area_of(figure.mesh, first);
    const auto main = static_cast<int>(std::ranges::max_element(areas) - areas.begin());
    const auto main_count = static_cast<int>(std::ranges::count(roots, main));

    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int i) {
        return std::tuple(roots[i] != main, glm::distance(figure.pivots[roots[i]], figure.pivots[main]),
                          roots[i], i);
    });
    std::vector<int> numbers(count, -1);
    Figure joined;
    for (const int old : order) {
        Figure::Link link = figure.joints[old];
        if (link.parent >= 0) {
            link.parent = numbers[link.parent];
        } else if (old != main) {
            link.parent = nearest_joint(figure, numbers, main_count, figure.pivots[old]);
        }
        numbers[old] = static_cast<int>(joined.joints.size());
        joined.joints.push_back(link);
        joined.pivots.push_back(figure.pivots[old]);
    }
    renumber(figure.mesh, numbers);
    figure.joints = std::move(joined.joints);
    figure.pivots = std::move(joined.pivots);
}

// The rotation nearest to a matrix, by averaging it with its inverse transpose.
glm::quat rotation_in(glm::dmat3 axes) {
    const double size = std::cbrt(glm::determinant(axes));
    if (!std::isnormal(size)) return {1.0f, 0.0f, 0.0f, 0.0f};
    axes /= size;
    for (int step = 0; step < 6; ++step) axes = (axes + glm::transpose(glm::inverse(axes))) * 0.5;
    return glm::normalize(glm::quat_cast(axes));
}

}  // namespace

float area_of(const Mesh& mesh, std::size_t first_index) {
    const auto at = [&](std::size_t i) { return mesh.vertices[mesh.indices[first_index + i]].position; };
    return Triangle{at(0), at(1), at(2)}.area();
}

float surface_of(const Mesh& mesh) {
    float area = 0.0f;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) area += area_of(mesh, first);
    return area;
}

int Figure::owner_of(const Mesh& mesh, std::size_t first_index) {
    const auto corner = [&](std::size_t i) -> const Vertex& {
        return mesh.vertices[mesh.indices[first_index + i]];
    };
    return corner(corner(1).joints[0] == corner(2).joints[0] ? 1 : 0).joints[0];
}

void Figure::move(float scale, const Transform& placement) {
    glm::mat4 matrix = glm::scale(glm::mat4_cast(placement.rotation), glm::vec3(scale));
    matrix[3] = glm::vec4(placement.position, 1.0f);
    for (Vertex& vertex : mesh.vertices) transform(vertex, glm::mat4x3(matrix));
    for (glm::vec3& pivot : pivots) pivot = matrix * glm::vec4(pivot, 1.0f);
    from_scene = matrix * from_scene;
}

std::vector<Joint> Figure::skeleton() const {
    std::vector<Joint> result;
    for (const Link& link : joints) {
        const glm::vec3 origin = link.parent < 0 ? glm::vec3(0.0f) : pivots[link.parent];
        result.push_back({link.name, link.parent, {pivots[result.size()] - origin}});
    }
    return result;
}

Pose Figure::pose_at(const Rig& rig, std::size_t animation, float seconds) const {
    const std::vector<glm::mat4x3> resting = skinning_matrices(rig);
    const std::vector<glm::mat4x3> posed = skinning_matrices(rig, animation, seconds);
    const auto in_figure = [this](const glm::mat4x3& matrix) {
        return glm::dmat4(from_scene) * glm::dmat4(glm::mat4(matrix));
    };
    Pose placed;
    Pose local;
    for (const Link& link : joints) {
        const glm::dmat4 change = in_figure(posed[link.bone]) * glm::inverse(in_figure(resting[link.bone]));
        const glm::vec3 pivot = pivots[placed.size()];
        const glm::vec3 moved = change * glm::dvec4(pivot, 1.0);
        constexpr float furthest = 1000.0f;  // m; only a broken clip goes so far
        placed.push_back(glm::length(moved) < furthest ? Transform{moved, rotation_in(change)}
                                                       : Transform{pivot});
        local.push_back(link.parent < 0 ? placed.back() : placed[link.parent].inverse() * placed.back());
    }
    return local;
}

Figure figure_of(const Rig& rig, const std::string& name) {
    Figure figure{.mesh = resting_mesh(rig)};
    Bounds bounds;
    for (const Vertex& vertex : figure.mesh.vertices) bounds.add(vertex.position);
    if (!std::isnormal(surface_of(figure.mesh)))
        throw InputError(name, "has no surface that can be measured in its rest pose",
                         "check its nodes' scales, and export it again");
    add_joints(figure, rig);
    // A rigid mesh's origin may be anywhere, and it is to rock about its own middle.
    if (figure.joints.size() == 1) figure.pivots.front() = bounds.centre();
    const float scale = 1.0f / glm::distance(bounds.min, bounds.max);
    figure.move(scale, {-scale * bounds.centre()});
    join_trees(figure);
    return figure;
}

}  // namespace swathe::mesh::fit
