#pragma once

#include "city/buildings/neighbours.hpp"
#include "city/buildings/streets.hpp"

namespace swathe::city::buildings {

// One window's width of a wall.
struct Bay {
    enum class Opening : std::uint8_t { none, door, shop };

    Lie ground;
    float hidden = 0.0f;  // up to this height, earth, a neighbour or a gateway leaves no room for a window
    bool open = false;    // one can stand on the ground before it
    Opening opening = Opening::none;
    bool visited = false;  // civilians come to it
};

// Where a passage comes out.
struct Gateway {
    float from = 0.0f, to = 0.0f;  // m along the wall
    float top = 0.0f;
};

struct Wall {
    Edge edge;
    std::vector<Bay> bays;  // at least one
    std::vector<Gateway> gateways;
    std::vector<float> strips;  // m along it to the middle of each
    float to_street = 0.0f;     // m

    [[nodiscard]] float bay_width() const { return edge.length / static_cast<float>(bays.size()); }
    [[nodiscard]] float along(float bay) const {
        return bay >= static_cast<float>(bays.size()) ? edge.length : bay * bay_width();
    }
    [[nodiscard]] float start_of(std::size_t bay) const { return along(static_cast<float>(bay)); }
    [[nodiscard]] float middle_of(std::size_t bay) const { return along(static_cast<float>(bay) + 0.5f); }
};

// A mass in play, with what lies before each of its walls.
struct Frontage {
    const Mass& mass;
    Neighbours neighbours;
    std::vector<Wall> walls;  // in the order of its edges
};

inline constexpr float narrowest_bay = 1.9f;   // m; a narrower wall is blank
inline constexpr float sill = 0.5f;            // m over and under each floor that has no glass
inline constexpr float doorstep = 1.0f;        // m from a wall at which one stands before it
inline constexpr float on_the_street = 14.0f;  // m from a wall to the middle of its street
inline constexpr float street_reach = 30.0f;   // m; no street is looked for farther off

[[nodiscard]] int bays_in(const Edge& edge, const Style& style);
[[nodiscard]] Frontage frontage_of(const Mass& mass, const MassIndex& index, const Streets& streets,
                                   const Terrain& terrain);

}  // namespace swathe::city::buildings
