#pragma once

#include "game/enemies/species.hpp"
#include "render/coat.hpp"

namespace swathe::render {

// The materials of every kind in one list, so that pieces of them all can share a draw.
struct Wardrobe {
    // `coat` is the husk's. The other kinds are built in, and have no textures.
    Wardrobe(const game::Roster& roster, const Coat& coat) : maps(coat.maps().begin(), coat.maps().end()) {
        for (const game::EnemyKind kind : roster.kinds()) {
            const std::vector<mesh::Material>& own = roster[kind].body.model.materials;
            first_of[index_of(kind)] = static_cast<std::uint16_t>(materials.size());
            materials.insert(materials.end(), own.begin(), own.end());
        }
        maps.resize(materials.size(), glm::vec3(0.0f));
    }

    // Adds a mesh of that kind's to one that wears these materials.
    void join(mesh::Mesh& all, const mesh::Mesh& part, game::EnemyKind kind) const {
        const auto first_vertex = static_cast<std::uint32_t>(all.vertices.size());
        for (const std::uint32_t index : part.indices) all.indices.push_back(first_vertex + index);
        for (const mesh::Vertex& vertex : part.vertices)
            all.vertices.emplace_back(vertex).material += first_of[index_of(kind)];
    }

    std::vector<mesh::Material> materials;
    std::vector<glm::vec3> maps;  // as in Coat
    std::array<std::uint16_t, game::enemy_kinds.size()> first_of{};
};

}  // namespace swathe::render
