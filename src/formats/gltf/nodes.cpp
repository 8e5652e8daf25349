#include "formats/gltf/nodes.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tuple>
#include <utility>

#include "formats/gltf/accessors.hpp"

namespace swathe::formats::gltf {
namespace {

constexpr int deepest_node = 1000;
constexpr std::size_t most_joints = 4096;
constexpr glm::vec4 no_rotation{0.0f, 0.0f, 0.0f, 1.0f};

glm::mat4 compose(glm::vec3 translation, glm::vec4 rotation, glm::vec3 scale) {
    const glm::quat turn = glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::mat4(1.0f), translation) * glm::mat4_cast(turn), scale);
}

// Its accessor, or -1.
int instance_column(const File& file, int node, const char* name) {
    const tinygltf::Value& instancing =
        extension(file.model.nodes[node].extensions, "EXT_mesh_gpu_instancing");
    return whole_number(member(member(instancing, "attributes"), name));
}

// Depth first, with a stack of its own, since the depth is not yet checked.
std::vector<int> descendants(const File& file, const std::vector<int>& roots) {
    std::vector<int> order;
    std::vector<bool> seen(file.model.nodes.size());
    for (std::vector<int> stack(roots.rbegin(), roots.rend()); !stack.empty();) {
        const int index = stack.back();
        stack.pop_back();
        const std::vector<int>& children = file.at(file.model.nodes, index, "nodes").children;
        if (seen[index]) continue;
        seen[index] = true;
        order.push_back(index);
        stack.insert(stack.end(), children.rbegin(), children.rend());
    }
    return order;
}

}  // namespace

glm::mat4 to_parent(const File& file, int index) {
    const tinygltf::Node& node = file.model.nodes[index];
    const auto given = [&](const std::vector<double>& numbers, std::size_t count) {
        if (!numbers.empty() && numbers.size() != count)
            file.fail(File::place_of("nodes", index), "has a transform with the wrong count of numbers");
        return !numbers.empty();
    };
    if (given(node.matrix, 16)) return glm::make_mat4(node.matrix.data());
    return compose(given(node.translation, 3) ? glm::make_vec3(node.translation.data()) : glm::dvec3(0.0),
                   given(node.rotation, 4) ? glm::vec4(glm::make_vec4(node.rotation.data())) : no_rotation,
                   given(node.scale, 3) ? glm::make_vec3(node.scale.data()) : glm::dvec3(1.0));
}

Hierarchy read_hierarchy(const File& file) {
    const std::vector<tinygltf::Node>& nodes = file.model.nodes;
    Hierarchy hierarchy{std::vector(nodes.size(), -1), std::vector(nodes.size(), glm::mat4(1.0f)), {}};
    for (int index = 0; index < std::ssize(nodes); ++index) {
        for (const int child : nodes[index].children) {
            std::ignore = file.at(nodes, child, "nodes");
            if (std::exchange(hierarchy.parents[child], index) >= 0)
                file.fail(File::place_of("nodes", child), "has two parents");
        }
    }
    std::vector<int> roots;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (hierarchy.parents[index] < 0) roots.push_back(index);
    }

    std::vector<int> depths(nodes.size());  // 0 until it is reached from a root
    hierarchy.all = descendants(file, roots);
    for (const int index : hierarchy.all) {
        const int parent = hierarchy.parents[index];
        hierarchy.to_world[index] =
            parent < 0 ? to_parent(file, index) : hierarchy.to_world[parent] * to_parent(file, index);
        depths[index] = parent < 0 ? 1 : depths[parent] + 1;
        if (depths[index] > deepest_node)
            file.fail(File::place_of("nodes", index), "is nested more than 1,000 deep",
                      "clear some parents, and export again");
    }
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (depths[index] == 0)
            file.fail(File::place_of("nodes", index), "is in or below a cycle of parents");
    }
    if (!file.model.scenes.empty())
        roots = file.at(file.model.scenes, std::max(file.model.defaultScene, 0), "scenes").nodes;
    hierarchy.scene = descendants(file, roots);
    return hierarchy;
}

std::vector<glm::mat4> inverse_bind_matrices(const File& file, int skin) {
    const tinygltf::Skin& source = file.at(file.model.skins, skin, "skins");
    if (source.joints.size() > most_joints ||
        (source.inverseBindMatrices >= 0 && element_count(file, source.inverseBindMatrices) > most_joints))
        file.fail(File::place_of("skins", skin), "has more than 4,096 joints",
                  "export only the bones that deform");
    std::vector<glm::mat4> pose = source.inverseBindMatrices < 0
                                      ? std::vector(source.joints.size(), glm::mat4(1.0f))
                                      : read_matrices(file, source.inverseBindMatrices);
    if (pose.size() < source.joints.size())
        file.fail(File::place_of("skins", skin), "has fewer inverse bind matrices than joints");
    pose.resize(source.joints.size());
    return pose;
}

std::vector<glm::mat4> rest_pose(const File& file, const Hierarchy& hierarchy, int skin) {
    std::vector<glm::mat4> pose = inverse_bind_matrices(file, skin);
    const tinygltf::Skin& source = file.model.skins[skin];
    for (std::size_t joint = 0; joint < pose.size(); ++joint)
        pose[joint] = file.at(hierarchy.to_world, source.joints[joint], "nodes") * pose[joint];
    return pose;
}

std::size_t instance_count(const File& file, int node) {
    std::size_t count = 1;
    for (const char* name : {"TRANSLATION", "ROTATION", "SCALE"}) {
        if (const int accessor = instance_column(file, node, name); accessor >= 0)
            count = std::max(count, element_count(file, accessor));
    }
    return count;
}

std::vector<glm::mat4> instances_of(const File& file, int node) {
    const auto column = [&](const char* name, int components) {
        const int accessor = instance_column(file, node, name);
        return accessor < 0 ? std::vector<glm::vec4>() : read_vectors(file, accessor, components);
    };
    std::vector<glm::vec4> translations = column("TRANSLATION", 3);
    std::vector<glm::vec4> rotations = column("ROTATION", 4);
    std::vector<glm::vec4> scales = column("SCALE", 3);
    std::vector<glm::mat4> instances(instance_count(file, node));
    translations.resize(instances.size(), glm::vec4(0.0f));
    rotations.resize(instances.size(), no_rotation);
    scales.resize(instances.size(), glm::vec4(1.0f));
    for (std::size_t i = 0; i < instances.size(); ++i)
        instances[i] = compose(translations[i], rotations[i], scales[i]);
    return instances;
}

}  // namespace swathe::formats::gltf
