#pragma once

#include <span>

#include "game/enemies/horde.hpp"
#include "physics/triangle_tree.hpp"

namespace swathe::game {

// A level's deep water, and the last place where the player stood well clear of it or of any other edge.
class Shore {
public:
    Shore(std::span<const Triangle> deep_water, glm::vec3 start);

    // Call after the player has moved. Returns whether they have gone under.
    [[nodiscard]] bool watch(const crowd::WalkField& field, const Player& player);
    // Enemies never walk off a quay, but a hard knock sends them over.
    void take_the_knocked(const crowd::WalkField& field, const physics::World& world, Horde& horde,
                          glm::vec3 player, Events& events) const;

    [[nodiscard]] glm::vec3 firm_ground() const { return firm_ground_; }

private:
    [[nodiscard]] std::optional<float> distance_to_water(const Ray& ray) const;

    std::optional<physics::TriangleTree> water_;
    glm::vec3 firm_ground_;
};

}  // namespace swathe::game
