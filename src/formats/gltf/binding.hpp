#pragma once

#include <map>
#include <optional>

#include "formats/gltf/nodes.hpp"
#include "mesh/rig.hpp"

namespace swathe::formats::gltf {

// Merges a file's skins and rigid meshes into one list of bones, with one bind space. A mesh is only ever
// moved as a whole, and its bones' matrices undo that, so every pose is exactly the file's.
// Everything here throws InputError.
class Binding {
public:
    // Where a mesh that follows one node goes.
    struct Mount {
        int bone;
        glm::mat4 to_bind;
    };

    Binding(const File& file, const Hierarchy& hierarchy);

    // Bones are counted here in the order of their first use, as vertices may name them.
    [[nodiscard]] Mount mount(int node);
    [[nodiscard]] int bone_of(int skin, std::size_t joint);
    [[nodiscard]] glm::mat4 to_bind(int skin) const { return skins_.at(skin).to_bind; }
    // The bones in the file's order, with the unused joints too if there is room. Renumbers the mesh.
    [[nodiscard]] std::vector<mesh::Rig::Bone> finish(mesh::Mesh& mesh) const;

    // The file's nodes, less those that only held a mesh.
    [[nodiscard]] const std::vector<mesh::Rig::Node>& nodes() const { return nodes_; }
    [[nodiscard]] int place_of(int node) const { return places_[node]; }

private:
    struct Candidate {
        int node;  // in nodes_
        glm::dmat4 inverse_bind;
        bool listed;  // a skin's joint, to keep even if nothing follows it
        int use = -1;
    };
    struct Skin {
        glm::dmat4 to_bind;
        std::vector<std::size_t> candidates;  // for each joint
    };

    void keep_nodes();
    void add_skin(int index);
    [[nodiscard]] glm::dmat4 bound(int node) const;
    [[nodiscard]] std::size_t candidate_for(int place, const glm::dmat4& inverse_bind, bool listed);
    [[nodiscard]] int use(std::size_t candidate);

    const File& file_;
    const Hierarchy& hierarchy_;
    std::vector<bool> moves_;  // for each of the file's nodes: a joint, or animated
    std::vector<int> places_;  // likewise: its index in nodes_, or -1
    std::vector<mesh::Rig::Node> nodes_;
    std::map<int, glm::dmat4> bound_;  // the file's joints, from their own space to bind space
    std::map<int, Skin> skins_;
    std::vector<Candidate> candidates_;
    std::multimap<int, std::size_t> candidates_of_node_;
    std::optional<int> still_node_;  // carries the meshes that nothing moves
    int used_ = 0;
};

}  // namespace swathe::formats::gltf
