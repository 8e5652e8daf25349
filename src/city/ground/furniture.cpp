#include "city/ground/furniture.hpp"

#include "city/ground/forms.hpp"
#include "city/ground/lines.hpp"
#include "city/ground/spacing.hpp"

namespace swathe::city::ground {
namespace {

constexpr Paint cast_iron{Finish::iron, {0.06f, 0.07f, 0.075f}};
constexpr Paint lit_glass{Finish::lamp_glass};

// Each returns where its light is.
glm::vec3 add_lantern(glm::vec3 foot, glm::vec3 facing, Draft& draft) {
    const auto at = [&](float height) { return foot + up * height; };
    add_tube(draft, cast_iron, {{at(-0.3f), 0.13f}, {at(1.0f), 0.06f}, {at(3.75f), 0.04f}}, 4, facing);
    add_tube(draft, lit_glass, {{at(3.66f), 0.0f}, {at(3.76f), 0.14f}, {at(4.25f), 0.25f}}, 4, facing);
    add_tube(draft, cast_iron, {{at(4.22f), 0.0f}, {at(4.25f), 0.33f}, {at(4.55f), 0.0f}}, 4, facing);
    return at(4.0f);
}

glm::vec3 add_swan_neck(glm::vec3 foot, glm::vec3 facing, Draft& draft) {
    const auto at = [&](float height, float out) { return foot + up * height + facing * out; };
    const glm::vec3 side = glm::cross(up, facing);
    add_tube(draft, cast_iron,
             {{at(-0.3f, 0.0f), 0.12f},
              {at(5.7f, 0.0f), 0.06f},
              {at(6.55f, 0.2f), 0.05f},
              {at(7.0f, 0.8f), 0.045f},
              {at(6.95f, 1.6f), 0.04f}},
             4, side);
    add_tube(draft, cast_iron, {{at(6.7f, 1.55f), 0.36f}, {at(7.02f, 1.55f), 0.0f}}, 6, side);
    add_tube(draft, lit_glass, {{at(6.46f, 1.55f), 0.0f}, {at(6.7f, 1.55f), 0.34f}}, 6, side);
    return at(6.4f, 1.55f);
}

// It leans over the nearest street, or is a lantern if there is none.
void add_lamp(const Survey& survey, glm::vec3 foot, std::optional<std::size_t> link, Plots& plots) {
    const glm::vec2 point = geo::flat(foot);
    const Streets& streets = survey.streets;
    const glm::vec2 toward =
        link ? geo::closest_on_edge(point, streets.start(*link), streets.end(*link)) : point;
    const glm::vec3 facing = geo::raised(heading(point, toward), 0.0f);
    Draft& draft = plots.at(box_round(point), {"lamps", {.nocollide = true}});
    const bool tall = link && streets.profile(*link).traffic == Traffic::street;
    draft.add_marker("lamp", tall ? add_swan_neck(foot, facing, draft) : add_lantern(foot, facing, draft),
                     {.lightspot = true});
}

bool is_lit(const Survey& survey, const Street& street, glm::vec2 point) {
    const Profile& profile = street.profile;
    if (!street.way->tags["lit"].empty()) return street.way->tags.has("lit");
    if (profile.is_rail() || profile.surface == Surface::dirt) return false;
    return profile.pavement > 0.0f || survey.built_up.contains(point) ||
           street.way->tags["highway"] == "footway";
}

void light_street(const Survey& survey, const Street& street, Spacing& lamps, Plots& plots) {
    const Profile& profile = street.profile;
    const float gap = profile.traffic == Traffic::street ? 21.0f : 24.0f;  // m
    float side = 1.0f;
    for (const Station& station : stations_along(survey.streets.line_of_knots(street), 8.0f)) {
        if (!survey.is_near(station.at) || !is_lit(survey, street, station.at)) continue;
        const std::size_t link = street.first_link + station.edge;
        const bool raised = survey.decks.is_raised(link);
        const float out =
            raised ? profile.reach() - 0.15f : 0.5f * profile.width + (profile.is_path() ? 0.1f : 0.55f);
        for (const float tried : {side, -side}) {
            const glm::vec2 point = station.at + geo::to_the_right(station.along) * (tried * out);
            if (!lamps.is_free(point, gap)) break;
            const auto another = [&](std::size_t other) {
                return survey.streets.links[other].street != survey.streets.links[link].street;
            };
            if (raised ? survey.way_within(0.3f, point, another) : !survey.has_room(0.3f, point)) continue;
            add_lamp(survey, geo::raised(point, survey.decks.height(link, point)), link, plots);
            lamps.take(point);
            side = -tried;
            break;
        }
    }
}

void add_bench(glm::vec3 foot, glm::vec2 facing, Draft& draft) {
    constexpr Paint slats{Finish::planks, {0.36f, 0.22f, 0.12f}};
    const glm::vec3 front = geo::raised(facing, 0.0f);
    const glm::vec3 right = geo::raised(geo::to_the_right(facing), 0.0f);
    add_block(draft, slats, foot + up * 0.4f, facing, {1.8f, 0.06f, 0.48f});
    add_block(draft, slats, foot + up * 0.56f - front * 0.26f, facing, {1.8f, 0.32f, 0.05f});
    for (const float end : {-0.75f, 0.75f}) {
        const glm::vec3 leg = foot + right * end;
        add_tube(draft, cast_iron,
                 {{leg - front * 0.24f - up * 0.2f, 0.04f}, {leg - front * 0.31f + up * 0.86f, 0.03f}}, 3);
        add_tube(draft, cast_iron,
                 {{leg + front * 0.22f - up * 0.2f, 0.04f}, {leg + front * 0.17f + up * 0.41f, 0.04f}}, 3);
    }
}

// Two bowls on a turned stem, under a lit globe. Its lower bowl is `size` metres in radius.
void add_fountain(glm::vec3 foot, float size, Draft& draft) {
    constexpr Paint marble{Finish::plaster, {0.72f, 0.68f, 0.6f}};
    const Paint brim = paint_of(Surface::pool);
    constexpr int sides = 12;
    const auto hoop = [&](float height, float radius, float shade = 1.0f) {
        return Hoop{foot + up * (height * size), radius * size, shade};
    };
    const auto add_bowl = [&](float lip, float radius) {
        add_tube(draft, marble,
                 {hoop(lip - 0.34f * radius, 0.1f, 0.5f), hoop(lip - 0.26f * radius, 0.62f * radius, 0.7f),
                  hoop(lip - 0.07f, 0.95f * radius), hoop(lip, radius)},
                 sides);
        add_tube(draft, marble, {hoop(lip, radius), hoop(lip + 0.02f, 0.88f * radius)}, sides);
        add_tube(draft, brim, {hoop(lip + 0.01f, 0.9f * radius), hoop(lip + 0.02f, 0.0f)}, sides);
    };
    add_tube(draft, marble,
             {hoop(-0.4f, 0.55f, 0.6f), hoop(0.18f, 0.5f), hoop(0.3f, 0.24f, 0.7f), hoop(0.55f, 0.3f),
              hoop(0.9f, 0.14f, 0.6f), hoop(1.2f, 0.11f), hoop(1.45f, 0.18f), hoop(1.8f, 0.08f, 0.6f),
              hoop(2.15f, 0.1f), hoop(2.4f, 0.04f)},
             8);
    add_bowl(1.15f, 1.0f);
    add_bowl(1.95f, 0.55f);
    add_tube(draft, lit_glass, {hoop(2.36f, 0.0f), hoop(2.42f, 0.11f), hoop(2.54f, 0.11f), hoop(2.6f, 0.0f)},
             6);
    draft.add_marker("lamp", hoop(2.48f, 0.0f).centre, {.lightspot = true});
}

}  // namespace

geo::Line build_lamps(const Survey& survey, Plots& plots) {
    Spacing lamps(24.0f);
    for (const geo::Node& node : survey.map.nodes) {
        if (node.tags["highway"] != "street_lamp" || !survey.is_near(node.at)) continue;
        const std::optional<glm::vec2> room = survey.room_near(0.3f, node.at);
        if (!room || !lamps.is_free(*room, 3.0f)) continue;
        std::optional<std::size_t> street;
        const auto is_street = [&](std::size_t link) {
            if (survey.streets.profile(link).traffic == Traffic::street) street = link;
            return street.has_value();
        };
        const bool by_street = survey.way_within(2.5f, *room, is_street);
        add_lamp(survey, survey.relief.on_ground(*room), by_street ? street : std::nullopt, plots);
        lamps.take(*room);
    }
    for (const bool streets_first : {true, false}) {
        for (const Street& street : survey.streets.all) {
            if ((street.profile.traffic == Traffic::street) == streets_first &&
                survey.site.is_in_play(geo::box_of(street.points).grown(near_margin)))
                light_street(survey, street, lamps, plots);
        }
    }
    return lamps.all();
}

void build_fountains(const Survey& survey, Plots& plots) {
    for (const geo::Area& area : survey.map.areas) {
        if (area.tags["amenity"] != "fountain" || area.tags.has("building") || is_out_of_sight(area.tags))
            continue;
        for (const geo::Polygon& basin : area.polygons) {
            const geo::Box box = geo::box_of(basin.outer);
            const float size = std::min(0.22f * std::min(box.size().x, box.size().y), 2.0f);
            if (size > 0.5f && survey.in_play(box.centre()) && geo::contains(basin, box.centre()))
                add_fountain(survey.relief.on_ground(box.centre()), size,
                             plots.at(box, {"fountain", {.nocollide = true}}));
        }
    }
}

void build_benches_and_bollards(const Survey& survey, Plots& plots) {
    constexpr PartKind kind{"furniture", {.nocollide = true}};
    for (const geo::Node& node : survey.map.nodes) {
        const bool bench = node.tags["amenity"] == "bench";
        if ((!bench && node.tags["barrier"] != "bollard") || !survey.in_play(node.at)) continue;
        const std::optional<glm::vec2> room = survey.room_near(bench ? 0.5f : 0.1f, node.at);
        if (!room) continue;
        const glm::vec3 foot = survey.relief.on_ground(*room);
        Draft& draft = plots.at(box_round(*room), kind);
        if (bench) {
            const std::optional<std::size_t> link = survey.nearest_link(*room, 15.0f);
            const glm::vec2 view =
                link ? geo::closest_on_edge(*room, survey.streets.start(*link), survey.streets.end(*link))
                     : *room;
            add_bench(foot, heading(*room, view), draft);
        } else {
            add_tube(draft, cast_iron,
                     {{foot - up * 0.2f, 0.09f}, {foot + up * 0.8f, 0.07f}, {foot + up * 0.88f, 0.0f}}, 5);
        }
    }
}

}  // namespace swathe::city::ground
