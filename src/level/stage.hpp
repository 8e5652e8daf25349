#pragma once

#include <memory>
#include <string_view>

#include "level/slab.hpp"
#include "mesh/scenery.hpp"

namespace swathe::level {

struct Checkpoint {
    glm::vec3 position;  // where the player comes back to
    Bounds gate;
    std::string_view prompt;
};

struct PreparedStage;

// Where prepare() keeps its work. A copy of a stage may be changed, so it starts without.
struct Preparation {
    Preparation() = default;
    Preparation(const Preparation& /*other*/) {}
    Preparation(Preparation&&) = default;
    Preparation& operator=(Preparation other) {
        kept = std::move(other.kept);
        return *this;
    }

    std::shared_ptr<const PreparedStage> kept;
};

// A level that does not move.
struct Stage {
    std::string name;  // for messages
    physics::Solids solids;
    std::optional<mesh::Scenery> scenery;
    std::vector<Slab> slabs;
    std::optional<glm::vec3> spawn;
    std::vector<glm::vec3> destinations;
    // The faces of the parts that bear these marks. The solid ones are among `solids` too.
    std::vector<Triangle> sealed, footways, roadways, deep_water;
    std::vector<glm::vec3> street_lights;
    std::vector<Checkpoint> checkpoints;  // with any, it is a timed run and has no waves
    mutable Preparation prepared{};
};

// A level file's markers are taken out of it. If it has no floor it is given one, with a warning.
[[nodiscard]] Stage stage_from(std::string name, mesh::Scenery scenery, std::vector<std::string>& warnings);

[[nodiscard]] Stage make_course();

}  // namespace swathe::level
