#pragma once

#include "level/arena/blocks.hpp"
#include "nav/navigation.hpp"

namespace swathe::level {

// What changed in a step.
enum class Change : std::uint8_t { none, started_rising, settled };

// A place to fight in: what is solid, where one can walk, and the blocks that move both.
class Level {
public:
    Level(Blocks blocks, crowd::Workers& workers);

    // Starts the blocks toward a new layout of that size, unless they are moving already.
    void reshape(int size);
    Change step(float seconds, crowd::Workers& workers);

    [[nodiscard]] const physics::World& world() const { return world_; }
    [[nodiscard]] const Blocks& blocks() const { return blocks_; }
    // Null while the blocks move.
    [[nodiscard]] const nav::Navigation* navigation() const;
    [[nodiscard]] int navigation_builds() const { return navigation_builds_; }
    // Everywhere that someone can be.
    [[nodiscard]] Bounds bounds() const;

private:
    Blocks blocks_;
    physics::World world_;
    nav::Navigation navigation_;
    std::optional<nav::NavigationBuild> rebuild_;
    int navigation_builds_ = 1;
    bool lifts_at_rest_ = true;
};

}  // namespace swathe::level
