#pragma once

#include "city/draft.hpp"
#include "geo/map.hpp"

namespace swathe::city::ground {

enum class Surface : std::uint8_t {
    // Bare ground, which turns the colour of stone where it is steep.
    meadow,
    lawn,
    wood,
    scrub,
    field,
    yard,
    sand,
    rock,
    asphalt,
    parking,
    cycle_track,
    pavement,
    flags,
    cobbles,
    setts,
    concrete,
    gravel,
    dirt,
    planks,
    ballast,
    clay,
    turf,
    pond,
    pool,
    deep_water,
};
[[nodiscard]] Paint paint_of(Surface surface);
// What the `surface` tag says, if it says anything that can be drawn.
[[nodiscard]] Surface surface_of(const geo::Tags& tags, Surface otherwise);

enum class Use : std::uint8_t { none, footway, roadway, crossing, water };
enum class Planting : std::uint8_t { none, sparse, yard, park, shrubs, wood };

// What a piece of ground is.
struct Coat {
    Surface surface = Surface::meadow;
    Use use = Use::none;
    Planting planting = Planting::none;
    bool kerbed = false;
    std::uint32_t body = 0;  // of water

    bool operator==(const Coat&) const = default;
};
// Nothing for an area that is not a kind of ground.
[[nodiscard]] std::optional<Coat> coat_of(const geo::Area& area);

// In a tunnel, under the ground or indoors. A passage through a building is none of these.
[[nodiscard]] bool is_out_of_sight(const geo::Tags& tags);

}  // namespace swathe::city::ground
