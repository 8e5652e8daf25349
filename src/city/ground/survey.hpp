#pragma once

#include "city/ground/decks.hpp"
#include "city/setting.hpp"

namespace swathe::city::ground {

inline constexpr float near_margin = 40.0f;  // m outside play within which small things are built

// What is where, for those who look for room to put something. Any thread may ask.
class Survey {
public:
    Survey(const Setting& setting, std::span<const geo::Polygon> standing);

    [[nodiscard]] bool in_play(glm::vec2 point) const { return site.is_in_play({point, point}); }
    // Metres outside play.
    [[nodiscard]] float away(glm::vec2 point) const { return remoteness(play_, point); }
    [[nodiscard]] bool is_near(glm::vec2 point) const { return away(point) < near_margin; }

    [[nodiscard]] bool building_within(float reach, glm::vec2 point) const;
    // Whether a link that `counts` has its edge, or its kerb, so near.
    [[nodiscard]] bool way_within(float reach, glm::vec2 point, FunctionRef<bool(std::size_t)> counts) const;
    // Out of the water and off every carriageway, track, path and bridge; a pavement will do.
    [[nodiscard]] bool has_room(float radius, glm::vec2 point) const;
    // The point itself if it has room, or else one that is a few steps off the way that it is on.
    [[nodiscard]] std::optional<glm::vec2> room_near(float radius, glm::vec2 point) const;
    [[nodiscard]] std::optional<std::size_t> nearest_link(glm::vec2 point, float reach) const;

    const geo::Map& map;
    const Site& site;
    const BuiltUp& built_up;
    const Streets& streets;
    const Waters& waters;
    const Relief& relief;
    const Decks decks;

private:
    geo::Box play_;
    std::vector<const geo::Polygon*> footprints_;
    geo::BoxIndex footprint_index_;
};

}  // namespace swathe::city::ground
