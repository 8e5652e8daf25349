#pragma once

#include "geo/map.hpp"

// What the reader must know of OpenStreetMap's tags. What they look like is the city's business.
namespace swathe::geo::osm {

// False for names, addresses, sources and the like, which fill much of a file and change nothing in a town.
[[nodiscard]] bool is_worth_keeping(std::string_view key);

// Of a relation: whether its ways join into rings.
[[nodiscard]] bool is_an_outline(const Tags& tags);
// A building or a part of one.
[[nodiscard]] bool is_structure(const Tags& tags);
// Water, a park, a wood, a square and so on.
[[nodiscard]] bool is_ground_cover(const Tags& tags);
[[nodiscard]] bool is_open_water(const Tags& tags);
// A road, a wall, a stream, a shore and so on, even if it comes back to where it began.
[[nodiscard]] bool is_linear(const Tags& tags);
// Whether a closed way with these tags may stand for what is inside it.
[[nodiscard]] bool may_enclose(const Tags& tags);
// False for tags that only add detail, such as a layer or a colour.
[[nodiscard]] bool says_what_it_is(const Tags& tags);
// Whether a town would miss it.
[[nodiscard]] bool is_built(const Tags& tags);

}  // namespace swathe::geo::osm
