#include "city/ground/coat.hpp"

#include "city/tag_values.hpp"
#include "core/words.hpp"

namespace swathe::city::ground {
namespace {

std::optional<Coat> green_coat_of(const geo::Tags& tags) {
    const std::string_view landuse = tags["landuse"];
    const std::string_view natural = tags["natural"];
    const std::string_view leisure = tags["leisure"];
    if (natural == "wood" || landuse == "forest") return Coat{Surface::wood, Use::none, Planting::wood};
    if (is_among(leisure, "park garden common golf_course") ||
        is_among(landuse, "cemetery orchard village_green recreation_ground allotments"))
        return Coat{Surface::lawn, Use::none, Planting::park};
    if (is_among(natural, "scrub shrubbery heath wetland") || is_among(landuse, "flowerbed vineyard"))
        return Coat{Surface::scrub, Use::none, Planting::shrubs};
    if (landuse == "grass") return Coat{Surface::lawn};
    if (natural == "grassland" || is_among(landuse, "meadow greenfield"))
        return Coat{Surface::meadow, Use::none, Planting::sparse};
    if (landuse == "farmland") return Coat{Surface::field};
    if (is_among(leisure, "pitch track")) {
        const Surface surface =
            surface_of(tags, leisure == "track" || tags["sport"] == "tennis" ? Surface::clay : Surface::turf);
        return Coat{surface == Surface::lawn ? Surface::turf : surface};
    }
    return std::nullopt;
}

}  // namespace

Paint paint_of(Surface surface) {
    switch (surface) {
        case Surface::meadow: return {Finish::grass, {0.21f, 0.28f, 0.10f}};
        case Surface::lawn: return {Finish::grass, {0.17f, 0.31f, 0.09f}};
        case Surface::wood: return {Finish::grass, {0.11f, 0.17f, 0.06f}};
        case Surface::scrub: return {Finish::grass, {0.18f, 0.22f, 0.09f}};
        case Surface::field: return {Finish::grass, {0.42f, 0.35f, 0.14f}};
        case Surface::yard: return {Finish::yard, {0.30f, 0.275f, 0.24f}};
        case Surface::sand: return {Finish::sand, {0.72f, 0.60f, 0.40f}};
        case Surface::rock: return {Finish::rock, {0.42f, 0.38f, 0.33f}};
        case Surface::asphalt: return {Finish::asphalt, {0.095f, 0.10f, 0.115f}};
        case Surface::parking: return {Finish::asphalt, {0.15f, 0.15f, 0.16f}};
        case Surface::cycle_track: return {Finish::asphalt, {0.24f, 0.14f, 0.12f}};
        case Surface::pavement: return {Finish::paving, {0.43f, 0.41f, 0.39f}};
        case Surface::flags: return {Finish::paving, {0.54f, 0.47f, 0.39f}};
        case Surface::cobbles: return {Finish::cobbles, {0.27f, 0.25f, 0.245f}};
        case Surface::setts: return {Finish::cobbles, {0.48f, 0.42f, 0.36f}};
        case Surface::concrete: return {Finish::concrete, {0.42f, 0.41f, 0.39f}};
        case Surface::gravel: return {Finish::gravel, {0.52f, 0.44f, 0.33f}};
        case Surface::dirt: return {Finish::gravel, {0.29f, 0.24f, 0.18f}};
        case Surface::planks: return {Finish::planks, {0.38f, 0.27f, 0.17f}};
        case Surface::ballast: return {Finish::gravel, {0.21f, 0.18f, 0.16f}};
        case Surface::clay: return {Finish::sand, {0.52f, 0.20f, 0.10f}};
        case Surface::turf: return {Finish::grass, {0.12f, 0.34f, 0.12f}};
        case Surface::pond: return {Finish::water, {0.07f, 0.15f, 0.17f}};
        case Surface::pool: return {Finish::water, {0.03f, 0.36f, 0.36f}};
        case Surface::deep_water: return {Finish::water, {0.04f, 0.11f, 0.17f}};
    }
    return {};
}

Surface surface_of(const geo::Tags& tags, Surface otherwise) {
    const std::string_view value = tags["surface"].substr(0, tags["surface"].find_first_of(":;"));
    if (is_among(value, "cobblestone sett unhewn_cobblestone")) return Surface::cobbles;
    if (is_among(value, "gravel fine_gravel compacted pebblestone unpaved")) return Surface::gravel;
    if (is_among(value, "dirt earth ground mud woodchips")) return Surface::dirt;
    if (is_among(value, "clay tartan")) return Surface::clay;
    if (value == "concrete") return Surface::concrete;
    if (value == "wood") return Surface::planks;
    if (value == "sand") return Surface::sand;
    if (value == "grass") return Surface::lawn;
    // A paved path keeps its pale flags, so that it can be told from the road beside it.
    const bool soft =
        otherwise == Surface::gravel || otherwise == Surface::dirt || otherwise == Surface::turf;
    if (is_among(value, "asphalt paved") && soft) return Surface::parking;
    if (value == "paving_stones" && otherwise == Surface::asphalt) return Surface::cobbles;
    return value == "paving_stones" && soft ? Surface::pavement : otherwise;
}

std::optional<Coat> coat_of(const geo::Area& area) {
    const geo::Tags& tags = area.tags;
    if (tags.has("building") || is_out_of_sight(tags) || tags.has("bridge")) return std::nullopt;
    const bool filled = tags["area"] == "yes" || area.id.type == geo::ObjectId::Type::relation;
    const std::string_view highway = filled ? tags["highway"] : "";
    if (highway == "pedestrian" || tags["place"] == "square" || tags["amenity"] == "marketplace") {
        const Surface surface = surface_of(tags, Surface::flags);
        return Coat{surface == Surface::cobbles ? Surface::setts : surface, Use::footway};
    }
    if (is_among(highway, "footway platform path") || tags["railway"] == "platform" ||
        is_among(tags["area:highway"], "footway pedestrian"))
        return Coat{surface_of(tags, Surface::pavement), Use::footway};
    if ((tags["amenity"] == "parking" && !is_among(tags["parking"], "underground rooftop")) ||
        !highway.empty())
        return Coat{surface_of(tags, Surface::parking)};
    if (is_among(tags["natural"], "beach sand") || tags["leisure"] == "playground")
        return Coat{Surface::sand};
    if (is_among(tags["natural"], "bare_rock scree shingle") || tags["landuse"] == "quarry")
        return Coat{Surface::rock};
    if (is_among(tags["landuse"], "construction brownfield")) return Coat{Surface::dirt};
    if (tags["landuse"] == "railway") return Coat{Surface::ballast};
    if (is_among(tags["landuse"], "commercial retail industrial garages port")) return Coat{Surface::yard};
    return green_coat_of(tags);
}

bool is_out_of_sight(const geo::Tags& tags) {
    if (is_among(tags["tunnel"], "building_passage passage covered")) return false;
    return tags.has("tunnel") || tags.has("indoor") ||
           is_among(tags["location"], "underground indoor roof") ||
           (!tags.has("bridge") &&
            (whole_number(tags["level"], 0) < 0 || whole_number(tags["layer"], 0) < -1));
}

}  // namespace swathe::city::ground
