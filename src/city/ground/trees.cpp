#include "city/ground/trees.hpp"

#include "city/ground/lines.hpp"
#include "city/ground/tree_shapes.hpp"
#include "city/tag_values.hpp"
#include "core/words.hpp"

namespace swathe::city::ground {
namespace {

Random random_at(glm::vec2 point) {
    Hasher place;
    place.add(point.x, point.y);
    return {place.value(), "tree"};
}

bool has_palms(const Survey& survey) {
    return std::abs(survey.map.origin.lat) < 44.0 && std::ranges::any_of(survey.waters.bodies, &Body::sea);
}

Species species_of(const Survey& survey, const geo::Tags& tags, Random& random) {
    if (tags["natural"] == "shrub") return Species::shrub;
    if (tags["leaf_type"] == "needleleaved") return Species::conifer;
    if (tags["leaf_type"] == "palm" || (has_palms(survey) && !tags.has("leaf_type") && random.chance(0.5f)))
        return Species::palm;
    return random.chance(0.08f) ? Species::poplar : Species::broadleaf;
}

float usual_height(Species species, Random& random) {
    switch (species) {
        case Species::shrub: return random.between(1.1f, 2.0f);
        case Species::palm: return random.between(7.0f, 11.0f);
        case Species::broadleaf: return random.between(8.0f, 13.0f);
        default: return random.between(11.0f, 17.0f);
    }
}

void plant(const Survey& survey, glm::vec2 point, Species species, float height, Random& random,
           Plots& plots) {
    // One that stands close to a wall is kept small, so that its crown stays out of the rooms.
    if (height > 7.0f && survey.building_within(0.28f * height, point))
        height = std::max(0.62f * height, 6.0f);
    add_tree({survey.relief.on_ground(point), species, height, !survey.is_near(point)}, random,
             plots.at(box_round(point), {"trees", {.nocollide = true}}));
}

// Returns where they stand.
geo::Line plant_mapped(const Survey& survey, Plots& plots) {
    geo::Line trunks;
    const auto add = [&](glm::vec2 point, const geo::Tags& tags, Species species, Random& random) {
        const std::optional<glm::vec2> room =
            survey.away(point) < furthest_tree ? survey.room_near(0.5f, point) : std::nullopt;
        if (!room) return;
        plant(survey, *room, species,
              metres_within(tags["height"], 1.0f, 45.0f, usual_height(species, random)), random, plots);
        trunks.push_back(*room);
    };
    for (const geo::Node& node : survey.map.nodes) {
        if (!is_among(node.tags["natural"], "tree shrub")) continue;
        Random random = random_at(node.at);
        add(node.at, node.tags, species_of(survey, node.tags, random), random);
    }
    for (const geo::Way& way : survey.map.ways) {
        if (way.tags["natural"] != "tree_row" || !std::isnormal(geo::length_of(way.points))) continue;
        Random random = random_at(way.points.front());
        const Species species = species_of(survey, way.tags, random);
        for (const geo::Line& piece : pieces_in(survey.relief.extent(), way.points)) {
            for (const Station& station : stations_along(piece, 9.0f))
                add(station.at, way.tags, species, random);
        }
    }
    return trunks;
}

// The share of its spots that get a plant. In open country they stand in copses.
float density_at(const Survey& survey, const Spot& spot) {
    const float copse = std::sin(spot.at.x / 41.0f + 2.0f * std::sin(spot.at.y / 57.0f)) *
                        std::sin(spot.at.y / 37.0f + 2.0f * std::sin(spot.at.x / 73.0f));
    switch (spot.coat.planting) {
        case Planting::wood: return 0.9f;
        case Planting::shrubs: return 0.6f;
        case Planting::park: return 0.3f + 0.25f * copse;
        case Planting::yard:
            return survey.is_near(spot.at) && !survey.building_within(5.0f, spot.at) ? 0.16f : 0.0f;
        default:
            return survey.built_up.contains(spot.at) ? 0.2f
                                                     : 0.015f + 0.45f * glm::smoothstep(0.4f, 0.8f, copse);
    }
}

Species wild_species(const Survey& survey, const Spot& spot, Random& random) {
    if (spot.coat.planting == Planting::shrubs) return Species::shrub;
    if (spot.coat.planting == Planting::yard) return species_of(survey, {}, random);
    const float pick = random.unit();
    if (pick < (spot.coat.planting == Planting::wood ? 0.35f : 0.1f)) return Species::conifer;
    if (pick > 0.86f && spot.coat.planting != Planting::wood)
        return pick > 0.92f ? Species::shrub : Species::poplar;
    return Species::broadleaf;
}

}  // namespace

geo::Line build_trees(const Survey& survey, std::span<const Spot> spots, Plots& plots) {
    constexpr std::array<float, 2> most_scattered{6000.0f, 1100.0f};  // in the backdrop, and near
    geo::Line trunks = plant_mapped(survey, plots);
    const geo::BoxIndex mapped = index_of(trunks);
    const auto wanted_at = [&](const Spot& spot) {
        return density_at(survey, spot) / (1.0f + std::max(survey.away(spot.at), 0.0f) / 300.0f);
    };
    std::array<float, 2> wanted{};
    for (const Spot& spot : spots) wanted[survey.is_near(spot.at) ? 1 : 0] += wanted_at(spot);
    for (const Spot& spot : spots) {
        const std::size_t zone = survey.is_near(spot.at) ? 1 : 0;
        const float kept = std::min(most_scattered[zone] / wanted[zone], 1.0f);
        Random random = random_at(spot.at);
        if (!random.chance(wanted_at(spot) * kept)) continue;
        bool crowded = false;
        mapped.for_each_touching(box_round(spot.at, 9.0f), [&](std::size_t) { crowded = true; });
        if (crowded || !survey.has_room(1.8f, spot.at)) continue;
        const Species species = wild_species(survey, spot, random);
        // A wood that has been thinned makes up for it with larger trees.
        const float size = spot.coat.planting == Planting::wood
                               ? 1.4f - 0.3f * kept + saturate(survey.away(spot.at) / 800.0f)
                               : 1.0f;
        plant(survey, spot.at, species, size * usual_height(species, random), random, plots);
        trunks.push_back(spot.at);
    }
    return trunks;
}

}  // namespace swathe::city::ground
