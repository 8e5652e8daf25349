#include "city/ground/markings.hpp"

#include "city/ground/forms.hpp"
#include "city/ground/layers.hpp"
#include "city/ground/lines.hpp"

namespace swathe::city::ground {
namespace {

constexpr PartKind marking_kind{"markings", {.nocollide = true}};
constexpr Paint white_line{Finish::road_paint, {0.8f, 0.8f, 0.76f}};
constexpr float paint_lift = 0.015f;     // m
constexpr float over_deck = 0.06f;       // m
constexpr float furthest_rail = 150.0f;  // m from play

void add_patch(const Paint& paint, const geo::Line& shape, FunctionRef<float(glm::vec2)> height,
               Draft& draft) {
    std::vector<Corner> corners;
    corners.reserve(shape.size());
    for (const glm::vec2 point : shape)
        corners.push_back({geo::raised(point, height(point)), {point.x, -point.y}});
    if (corners.size() >= 3) draft.add_face(paint, corners);
}

// A convex shape lies on the ground whole if that is flat enough, and is otherwise cut along the folds.
void drape(const Relief& relief, const Paint& paint, const geo::Line& shape, float lift, Draft& draft) {
    std::vector<std::pair<Facet, geo::Line>> pieces;
    relief.for_each_facet(geo::box_of(shape), [&](const Facet& facet) {
        geo::Line piece = shape;
        for (std::size_t side = 0; side < 3; ++side)
            keep_left_of(geo::flat(facet[side]), geo::flat(facet[(side + 1) % 3]), piece);
        if (piece.size() >= 3) pieces.emplace_back(facet, std::move(piece));
    });
    if (pieces.empty()) return;
    const Facet& first = pieces.front().first;
    const bool flat = std::ranges::all_of(pieces, [&](const auto& piece) {
        return std::ranges::all_of(piece.second, [&](glm::vec2 point) {
            return std::abs(height_on(piece.first, point) - height_on(first, point)) < 0.4f * lift;
        });
    });
    if (flat) {
        pieces.resize(1);
        pieces.front().second = shape;
    }
    for (const auto& piece : pieces)
        add_patch(
            paint, piece.second, [&](glm::vec2 point) { return height_on(piece.first, point) + lift; },
            draft);
}

void lay_on_link(const Survey& survey, std::size_t link, const Paint& paint, const geo::Line& shape,
                 float lift, Plots& plots) {
    Draft& draft = plots.at(geo::box_of(shape), marking_kind);
    if (survey.decks.is_raised(link)) {
        add_patch(
            paint, shape, [&](glm::vec2 at) { return survey.decks.height(link, at) + over_deck + lift; },
            draft);
    } else {
        drape(survey.relief, paint, shape, lift, draft);
    }
}

// Lines stop short of junctions and crossings, and wherever another street lies over theirs.
bool is_interrupted(const Survey& survey, std::size_t own, glm::vec2 point) {
    constexpr float short_of = 2.5f;  // m
    const Streets& streets = survey.streets;
    bool found = false;
    streets.for_each_link(box_round(point, 2.0f * short_of), [&](std::size_t link) {
        const Profile& profile = streets.profile(link);
        if (profile.traffic != Traffic::street || profile.layer != streets.profile(own).layer) return;
        for (const std::uint32_t number : {streets.links[link].from, streets.links[link].to}) {
            const Knot& knot = streets.knots[number];
            const float ahead =
                std::abs(glm::dot(knot.at - point, heading(streets.start(own), streets.end(own))));
            const float clear =
                knot.street_arms > 2 ? 0.5f * profile.width : (knot.crossing ? 1.0f : -short_of);
            found = found || ahead < clear + short_of;
        }
        const bool overlaid = streets.links[link].street != streets.links[own].street &&
                              streets.distance(link, point) < 0.5f * profile.width &&
                              std::abs(rightward(streets.start(link), streets.end(link),
                                                 streets.start(own))) > 1.5f * streets.length(link);
        found = found || overlaid;
    });
    return found;
}

void add_lane_lines(const Survey& survey, const Street& street, Plots& plots) {
    const Profile& profile = street.profile;
    for (const Station& station : stations_along(survey.streets.line_of_knots(street), 6.0f)) {
        const std::size_t link = street.first_link + station.edge;
        for (int line = 1; line < profile.marked_lanes && survey.is_near(station.at); ++line) {
            const float across =
                profile.width * (static_cast<float>(line) / static_cast<float>(profile.marked_lanes) - 0.5f);
            const glm::vec2 middle = station.at + geo::to_the_right(station.along) * across;
            if (!is_interrupted(survey, link, middle))
                lay_on_link(survey, link, white_line,
                            geo::rectangle(middle, station.along, {2.6f, 0.15f}).outer, paint_lift, plots);
        }
    }
}

void add_zebra(const Survey& survey, const Crossing& crossing, Plots& plots) {
    const glm::vec2 half = geo::to_the_right(crossing.along) * (0.5f * crossing.span - 0.15f);
    for (const Station& stripe : stations_along(std::array{crossing.at - half, crossing.at + half}, 1.05f)) {
        drape(survey.relief, white_line,
              geo::rectangle(stripe.at, crossing.along, {crossing_width - 0.4f, 0.52f}).outer, paint_lift,
              plots.at(box_round(crossing.at), marking_kind));
    }
}

void add_rails(const Survey& survey, const Street& street, Plots& plots) {
    constexpr Paint steel{Finish::iron, {0.42f, 0.41f, 0.40f}};
    constexpr float half_gauge = 0.72f;  // m
    const geo::Line line = survey.streets.line_of_knots(street);
    const geo::Line mitres = mitres_of(line);
    for (std::size_t from = 0, to = 1; to < line.size(); from = to++) {
        const auto plain = [&](std::size_t edge) {
            return !survey.decks.is_raised(street.first_link + edge);
        };
        while (to + 1 < line.size() && to - from < 8 && plain(from) && plain(to) &&
               distance_to_edge(line[to], line[from], line[to + 1]) < 0.01f)
            ++to;
        if (survey.away(line[from]) > furthest_rail) continue;
        for (const float rail : {-half_gauge, half_gauge}) {
            const auto at = [&](std::size_t i, float side) {
                return line[i] + mitres[i] * (rail + 0.05f * side);
            };
            lay_on_link(survey, street.first_link + from, steel,
                        {at(from, 1.0f), at(to, 1.0f), at(to, -1.0f), at(from, -1.0f)}, 2.0f * paint_lift,
                        plots);
        }
    }
}

// The solid ground under steps is a plain slope, which the treads stand on.
void add_flight(const Survey& survey, std::size_t link, Plots& plots) {
    constexpr float usual_rise = 0.19f;  // m
    const Profile& profile = survey.streets.profile(link);
    const auto height = [&](glm::vec2 point) { return survey.decks.height(link, point); };
    glm::vec2 low = survey.streets.start(link);
    glm::vec2 high = survey.streets.end(link);
    if (height(low) > height(high)) std::swap(low, high);
    const float length = glm::distance(low, high);
    const float steps =
        std::ceil(std::clamp((height(high) - height(low)) / usual_rise, length / 1.2f, length / 0.34f));
    const glm::vec2 right = geo::to_the_right(heading(low, high)) * (0.5f * profile.width);
    Draft& draft = plots.at(box_between(low, high), {"steps", {.nocollide = true}});
    const Paint paint = paint_of(Surface::concrete);
    for (int step = 0; step < static_cast<int>(steps); ++step) {
        const auto across = [&](int number) {
            const glm::vec2 middle = glm::mix(low, high, static_cast<float>(number) / steps);
            return Edge{geo::raised(middle - right, height(middle - right)),
                        geo::raised(middle + right, height(middle + right))};
        };
        const Edge foot = across(step);
        const Edge back = across(step + 1).lifted(survey.decks.is_raised(link) ? over_deck : paint_lift);
        const auto nose = [](glm::vec3 under, glm::vec3 behind) {
            return glm::vec3(under.x, std::max(behind.y, under.y + 0.06f), under.z);
        };
        const Edge front{nose(foot.from, back.from), nose(foot.to, back.to)};
        add_band(draft, paint, foot, front, 0.4f);
        add_band(draft, paint, back.reversed(), front.reversed(), 0.7f);
        draft.add_face(paint, std::array<Corner, 3>{{{foot.from}, {front.from}, {back.from}}});
        draft.add_face(paint, std::array<Corner, 3>{{{foot.to}, {back.to}, {front.to}}});
    }
}

void add_steps(const Survey& survey, const Street& street, Plots& plots) {
    for (std::size_t link = street.first_link; link < street.end_link; ++link) {
        const glm::vec2 middle = 0.5f * (survey.streets.start(link) + survey.streets.end(link));
        const auto driven = [&](std::size_t other) { return survey.streets.profile(other).is_carriageway(); };
        if (survey.in_play(middle) && !survey.way_within(0.5f, middle, driven))
            add_flight(survey, link, plots);
    }
}

}  // namespace

void build_markings(const Survey& survey, Plots& plots) {
    for (const Street& street : survey.streets.all) {
        if (!survey.site.is_in_play(geo::box_of(street.points).grown(furthest_rail))) continue;
        if (street.profile.marked_lanes > 1) add_lane_lines(survey, street, plots);
        if (street.profile.is_rail()) add_rails(survey, street, plots);
        if (street.profile.traffic == Traffic::steps) add_steps(survey, street, plots);
    }
    for (std::uint32_t knot = 0; knot < survey.streets.knots.size(); ++knot) {
        const std::optional<Crossing> crossing = crossing_at(survey, knot);
        if (crossing && survey.streets.knots[knot].zebra) add_zebra(survey, *crossing, plots);
    }
}

}  // namespace swathe::city::ground
