#pragma once

#include <memory>

#include "level/arena/blocks.hpp"
#include "level/prepared_stage.hpp"

namespace swathe::level {

// What changed in a step.
enum class Change : std::uint8_t { none, started_rising, settled };

// A place to play in: what is solid, and where one can walk. It is either the arena's blocks or a stage.
class Level {
public:
    Level(Blocks blocks, crowd::Workers& workers);
    // Prepares the stage, unless that has been done.
    Level(std::shared_ptr<const Stage> stage, crowd::Workers& workers);

    // Starts the blocks toward a new layout of that size, unless they are moving already.
    void reshape(int size, Lie lie = Lie::terraces);
    Change step(float seconds, crowd::Workers& workers);

    [[nodiscard]] const physics::World& world() const {
        return prepared_ != nullptr ? prepared_->world : world_;
    }
    [[nodiscard]] const std::optional<Blocks>& blocks() const { return blocks_; }
    [[nodiscard]] const std::shared_ptr<const Stage>& stage() const { return stage_; }
    // Null while the blocks move.
    [[nodiscard]] const nav::Navigation* navigation() const;
    [[nodiscard]] int navigation_builds() const { return navigation_builds_; }
    // Round everything that can be stood on.
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] glm::vec3 start() const {
        return prepared_ != nullptr ? prepared_->start : glm::vec3(0.0f);
    }
    // In a stage, a point under the ground or inside a building comes back on the floor above it.
    [[nodiscard]] glm::vec3 unburied(glm::vec3 point) const;
    // The square metres of the largest floor.
    [[nodiscard]] float area() const;

private:
    std::optional<Blocks> blocks_;
    std::shared_ptr<const Stage> stage_;
    const PreparedStage* prepared_ = nullptr;  // the stage keeps it
    // Those of the blocks.
    physics::World world_{physics::Solids()};
    std::optional<nav::Navigation> navigation_;
    std::optional<nav::NavigationBuild> rebuild_;
    int navigation_builds_ = 1;
    bool lifts_at_rest_ = true;
};

}  // namespace swathe::level
