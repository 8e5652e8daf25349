#include "city/buildings/use.hpp"

#include <array>

#include "city/tag_values.hpp"
#include "core/words.hpp"

namespace swathe::city::buildings {
namespace {

struct UseWords {
    Use use;
    std::string_view words;
};
constexpr std::array<UseWords, 10> uses_by_word{
    {{Use::canopy, "roof canopy carport shelter bandstand"},
     {Use::tower, "tower bell_tower water_tower minaret campanile lighthouse chimney silo storage_tank"},
     {Use::church, "church cathedral chapel basilica mosque temple synagogue place_of_worship"},
     {Use::house, "house detached semidetached_house terrace bungalow villa farm cabin"},
     {Use::flats, "apartments dormitory hotel block"},
     {Use::offices, "office commercial"},
     {Use::shops, "retail supermarket kiosk mall pavilion marketplace"},
     {Use::civic,
      "public civic government school university college kindergarten hospital museum train_station townhall "
      "library theatre courthouse casino public_building castle palace"},
     {Use::works,
      "industrial warehouse factory works hangar barn sports_hall stadium parking manufacture ship"},
     {Use::shed, "shed garage garages hut service utility toilets greenhouse container transformer_tower"}}};

}  // namespace

std::optional<Use> stated_use(const geo::Tags& tags) {
    for (const std::string_view key : {"building:part", "building", "man_made", "amenity"}) {
        const std::string_view value = tags[key];
        if (value.empty() || value == "yes") continue;
        for (const UseWords& each : uses_by_word) {
            if (is_among(value, each.words)) return each.use;
        }
    }
    // The French land register marks verandas and lean-tos so.
    if (tags["wall"] == "no") return Use::shed;
    return std::nullopt;
}

Use likely_use(const Plot& plot) {
    if (plot.area < 28.0f || plot.breadth < 2.0f) return Use::shed;
    if (plot.area < glm::mix(260.0f, 50.0f, plot.crowding)) return Use::house;
    if (plot.breadth > 20.0f) return plot.crowding < 0.6f ? Use::works : Use::offices;
    return Use::flats;
}

bool is_underground(const geo::Tags& tags) {
    if (tags["location"] == "underground" || tags["building"] == "underground") return true;
    const std::optional<float> levels = parse_levels(tags["building:levels"]);
    if (levels > 0.0f || parse_length(tags["height"]) > 0.0f) return false;
    return parse_levels(tags["layer"]).value_or(0.0f) < 0.0f || tags["parking"] == "underground" ||
           (levels == 0.0f && tags.has("building:levels:underground"));
}

bool is_shop(const geo::Tags& tags) {
    return tags.has("shop") ||
           is_among(tags["amenity"],
                    "restaurant cafe bar pub fast_food bank pharmacy ice_cream post_office cinema nightclub");
}

}  // namespace swathe::city::buildings
