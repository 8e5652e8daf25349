#include "city/ground/layers.hpp"

#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

// Where each goes in the pile. Within a rank, the smaller lies on the larger.
enum class Rank : std::uint8_t {
    town,
    large_area,
    pier,
    pavement,
    small_area,
    shallows,
    train,
    tram,
    path,
    service,
    street,
    crossing,
    water,
};

struct Ranked {
    Rank rank;
    float size;
    Layer layer;
};

void add_areas(const Survey& survey, std::vector<Ranked>& pile) {
    // One so small was mapped with more care than a pavement is guessed with.
    constexpr float largest_verge = 1500.0f;  // m^2
    for (const geo::Area& area : survey.map.areas) {
        const std::optional<Coat> coat = coat_of(area);
        if (!coat || !survey.relief.extent().overlaps(geo::box_of(area.polygons))) continue;
        const auto size = static_cast<float>(geo::area_of(area.polygons));
        const bool over_pavement = size < largest_verge && coat->surface != Surface::yard;
        pile.push_back(
            {over_pavement ? Rank::small_area : Rank::large_area, size, layer_of(area.polygons, *coat)});
    }
}

std::pair<Rank, Coat> rank_and_coat(const Profile& profile) {
    switch (profile.traffic) {
        case Traffic::train: return {Rank::train, {profile.surface, Use::roadway}};
        case Traffic::tram: return {Rank::tram, {profile.surface, Use::roadway}};
        case Traffic::service: return {Rank::service, {profile.surface, Use::roadway}};
        case Traffic::street:
            return {Rank::street, {.surface = profile.surface, .use = Use::roadway, .kerbed = true}};
        default: return {Rank::path, {profile.surface, Use::footway}};
    }
}

void add_street(const Survey& survey, const Street& street, std::vector<Ranked>& pile) {
    const Profile& profile = street.profile;
    // A round end fills the wedge at a bend. Before a narrower way or a bridge it would only bulge.
    const auto rounds = [&](std::uint32_t link, std::uint32_t knot) {
        return std::ranges::any_of(survey.streets.knots[knot].links, [&](std::uint32_t other) {
            const Profile& next = survey.streets.profile(other);
            return other != link && !next.bridge && next.width > 0.6f * profile.width;
        });
    };
    const bool start = rounds(street.first_link, survey.streets.links[street.first_link].from);
    const bool end = rounds(street.end_link - 1, survey.streets.links[street.end_link - 1].to);
    const geo::Line line = simplified(street.points, 0.03f);
    if (geo::length_of(line) < 0.01f) return;
    const auto [rank, coat] = rank_and_coat(profile);
    pile.push_back({rank, profile.is_path() ? profile.width : -profile.width,
                    layer_of({stroke(line, profile.width, start, end)}, coat)});
    if (profile.pavement > 0.0f &&
        survey.away(geo::closest_on_edge({}, line.front(), line.back())) < 400.0f) {
        pile.push_back({Rank::pavement, 0.0f,
                        layer_of({stroke(line, 2.0f * profile.reach(), start, end)},
                                 {Surface::pavement, Use::footway})});
    }
}

}  // namespace

std::optional<Crossing> crossing_at(const Survey& survey, std::uint32_t knot) {
    const Streets& streets = survey.streets;
    if (!streets.knots[knot].crossing || !survey.is_near(streets.knots[knot].at)) return std::nullopt;
    for (const std::uint32_t link : streets.knots[knot].links) {
        const Profile& road = streets.profile(link);
        if (road.traffic == Traffic::street && !survey.decks.is_raised(link))
            return Crossing{streets.knots[knot].at, heading(streets.start(link), streets.end(link)),
                            road.width, &road};
    }
    return std::nullopt;
}

std::vector<Layer> layers_of(const Survey& survey) {
    std::vector<Ranked> pile;
    pile.push_back({Rank::town, 0.0f,
                    layer_of(survey.built_up.paved_outline(), {Surface::yard, Use::none, Planting::yard})});
    add_areas(survey, pile);
    for (const Street& street : survey.streets.all) {
        if (!street.profile.bridge) add_street(survey, street, pile);
    }
    for (std::uint32_t knot = 0; knot < survey.streets.knots.size(); ++knot) {
        if (const std::optional<Crossing> crossing = crossing_at(survey, knot)) {
            pile.push_back({Rank::crossing, 0.0f,
                            layer_of({geo::rectangle(crossing->at, crossing->along,
                                                     {crossing_width, crossing->span + 0.01f})
                                          .outer},
                                     {crossing->road->surface, Use::crossing})});
        }
    }
    for (const Patch& patch : survey.waters.piers)
        pile.push_back({Rank::pier, 0.0f, layer_of(patch.shape, patch.coat)});
    for (const Patch& patch : survey.waters.shallows)
        pile.push_back({Rank::shallows, 0.0f, layer_of(patch.shape, patch.coat)});
    for (std::uint32_t body = 0; body < survey.waters.bodies.size(); ++body) {
        pile.push_back({Rank::water, 0.0f,
                        layer_of({&survey.waters.bodies[body].shape, 1},
                                 {.surface = Surface::deep_water, .use = Use::water, .body = body})});
    }
    std::ranges::stable_sort(pile, {}, [](const Ranked& each) { return std::pair(each.rank, -each.size); });
    std::vector<Layer> layers;
    layers.reserve(pile.size());
    for (Ranked& each : pile) layers.push_back(std::move(each.layer));
    return layers;
}

}  // namespace swathe::city::ground
