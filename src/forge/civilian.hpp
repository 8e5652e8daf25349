#pragma once

#include <array>

#include "forge/civilian/looks.hpp"
#include "mesh/character.hpp"

namespace swathe::forge {

// All that any civilian is made of. As in glTF they face +Z, with their feet on y = 0.
struct Townsfolk {
    static constexpr float height = 1.75f;  // m, at a scale of 1
    static constexpr std::size_t lod_count = 5;
    static constexpr std::size_t cut_out = lod_count - 1;  // this LOD is flat, and must face the eye

    mesh::Model model;  // with no mesh. Its first materials are white, for the dyes of folk::Looks
    // At the coarser LODs the smaller pieces are empty, and in the last two the outfit is the whole person.
    std::array<std::array<mesh::Mesh, folk::piece_count>, lod_count> pieces;
    std::array<float, folk::act_count> strides{};  // m that a loop of each clip covers with no foot sliding
    std::vector<mesh::BoneCapsule> capsules;       // for shadows

    // One person's pieces as one mesh, and the materials in their colours.
    [[nodiscard]] mesh::Mesh mesh_of(const folk::Looks& looks, std::size_t lod = 0) const;
    [[nodiscard]] std::vector<mesh::Material> materials_of(const folk::Looks& looks) const;
    [[nodiscard]] std::size_t triangles_of(const folk::Looks& looks, std::size_t lod) const;
};

// Made on first use.
[[nodiscard]] const Townsfolk& townsfolk();

// One of them, in a long coat, a hat and a scarf, with every clip.
[[nodiscard]] const mesh::Model& civilian();

}  // namespace swathe::forge
