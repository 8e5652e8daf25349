#pragma once

#include "geo/map.hpp"

namespace swathe::city {

// Which part of a map is built, and which part of that is played in. The rest is a backdrop: plainer, and
// not solid.
struct Site {
    geo::Box ground;     // round all that is built
    float reach = 0.0f;  // m from the origin within which a feature counts
    geo::Polygon play;   // convex
    geo::Box town;       // round the buildings that count, and the roads in play

    [[nodiscard]] bool counts(const geo::Box& feature) const {
        return glm::length(glm::clamp(glm::vec2(0.0f), feature.min, feature.max)) <= reach &&
               ground.overlaps(feature);
    }
    // Whether a feature may touch the part that is played in.
    [[nodiscard]] bool is_in_play(const geo::Box& feature) const;
};

inline constexpr float usual_radius = 600.0f;  // m
inline constexpr float whole_map = std::numeric_limits<float>::infinity();

// Whether a corner of it has been dragged far off, by a slip of a mapper's hand.
[[nodiscard]] bool strays(const geo::Area& building);

// Play is within `radius` of the origin, but does not run on far past the map's last buildings and roads.
// Throws InputError if nothing is there.
[[nodiscard]] Site choose_site(const geo::Map& map, float radius, float reach, geo::Notes& notes);

}  // namespace swathe::city
