#include "geo/osm/tagging.hpp"

#include "core/words.hpp"

namespace swathe::geo::osm {
namespace {

using Words = std::initializer_list<std::string_view>;

bool has_any_key(const Tags& tags, Words keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return tags.has(key); });
}

bool is_natural_line(const Tags& tags) {
    return is_among(tags["natural"], "coastline tree_row cliff ridge arete");
}

}  // namespace

bool is_worth_keeping(std::string_view key) {
    const std::string_view family = key.substr(0, key.find(':'));
    return !family.ends_with("_name") &&
           !is_among(family,
                     "name addr source note fixme FIXME created_by description wikipedia wikidata "
                     "website url phone email contact opening_hours operator ref tiger is_in "
                     "check_date attribution");
}

bool is_an_outline(const Tags& tags) {
    return is_among(tags["type"], "multipolygon boundary");
}

bool is_structure(const Tags& tags) {
    return has_any_key(tags, {"building", "building:part"});
}

bool is_ground_cover(const Tags& tags) {
    return has_any_key(tags, {"landuse", "leisure", "area:highway"}) ||
           (tags.has("natural") && !is_natural_line(tags)) || is_open_water(tags) ||
           (tags.has("highway") && tags.has("area")) || tags["place"] == "square" ||
           is_among(tags["amenity"], "parking marketplace grave_yard");
}

bool is_open_water(const Tags& tags) {
    return tags.has("water") || is_among(tags["natural"], "water bay") ||
           is_among(tags["waterway"], "riverbank dock") || is_among(tags["landuse"], "reservoir basin");
}

bool is_linear(const Tags& tags) {
    if (tags["area"] == "no" || tags.has("barrier") || is_natural_line(tags)) return true;
    if (tags.has("area") || is_among(tags["waterway"], "riverbank dock")) return false;
    return has_any_key(tags, {"highway", "railway", "waterway"}) ||
           (!is_structure(tags) && !is_ground_cover(tags));
}

bool may_enclose(const Tags& tags) {
    return tags["area"] != "no" &&
           (tags["natural"] != "coastline" || is_ground_cover(tags) || is_structure(tags));
}

bool says_what_it_is(const Tags& tags) {
    return is_built(tags) || tags["type"] == "boundary" ||
           has_any_key(tags, {"aeroway", "amenity", "boundary", "historic", "man_made", "military", "place",
                              "power", "public_transport", "railway", "shop", "tourism"});
}

bool is_built(const Tags& tags) {
    return is_structure(tags) || is_ground_cover(tags) ||
           has_any_key(tags, {"highway", "waterway", "barrier"});
}

}  // namespace swathe::geo::osm
