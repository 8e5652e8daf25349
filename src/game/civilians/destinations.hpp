#pragma once

#include <span>
#include <vector>

#include "crowd/workers.hpp"
#include "nav/navigation.hpp"

namespace swathe::game::townsfolk {

// A level's destination markers, each moved to the nearest place to stand, and sorted by who can reach it.
class Destinations {
public:
    Destinations(std::span<const glm::vec3> markers, const nav::Navigation& navigation,
                 crowd::Workers& workers);

    // Those that a walk can reach from anywhere on an island, from west to east.
    [[nodiscard]] std::span<const nav::Footing> on(std::uint32_t island) const;
    // Those of the streets: the home island, and any other that is too well served to be a roof or a yard.
    [[nodiscard]] std::vector<nav::Footing> in_the_streets(std::uint32_t home, int fewest) const;
    // Fills `choices` with those within the radius, or else with the nearest few. One that `from` stands at
    // is no choice.
    void near(const nav::Footing& from, float radius, std::vector<glm::vec3>& choices) const;
    [[nodiscard]] std::size_t size() const { return all_.size(); }

private:
    std::vector<nav::Footing> all_;
};

}  // namespace swathe::game::townsfolk
