#include "city/ground/places.hpp"

#include "city/ground/lines.hpp"
#include "city/ground/spacing.hpp"
#include "core/disjoint_sets.hpp"

namespace swathe::city::ground {
namespace {

bool can_stand_at(const Survey& survey, glm::vec2 point, float room) {
    const auto raised = [&](std::size_t link) { return survey.decks.is_raised(link); };
    return geo::contains(survey.site.play, point) && !survey.building_within(room, point) &&
           !survey.waters.is_within(room, point) && !survey.way_within(room, point, raised);
}

// For each link, whether it is part of the longest network that can be walked in play.
std::vector<bool> main_network(const Survey& survey) {
    const Streets& streets = survey.streets;
    std::vector<bool> walked(streets.links.size());
    DisjointSets networks;
    networks.reset(streets.knots.size());
    for (std::size_t link = 0; link < walked.size(); ++link) {
        walked[link] = !streets.profile(link).is_rail() && survey.in_play(streets.start(link));
        if (walked[link]) networks.join(streets.links[link].from, streets.links[link].to);
    }
    std::vector<float> lengths(streets.knots.size());
    for (std::size_t link = 0; link < walked.size(); ++link) {
        if (walked[link]) lengths[networks.find(streets.links[link].from)] += streets.length(link);
    }
    const auto longest = static_cast<std::uint32_t>(std::ranges::max_element(lengths) - lengths.begin());
    for (std::size_t link = 0; link < walked.size(); ++link)
        walked[link] = walked[link] && networks.find(streets.links[link].from) == longest;
    return walked;
}

// In metres, up to `furthest`.
float view_from(const Survey& survey, glm::vec2 point, glm::vec2 direction, float furthest) {
    constexpr float step = 3.0f;  // m
    const float eye = survey.relief.height(point) + 1.7f;
    float seen = 0.0f;
    while (seen < furthest) {
        const glm::vec2 at = point + direction * (seen + step);
        if (survey.building_within(1.0f, at) || survey.relief.height(at) > eye + 0.25f * seen) break;
        seen += step;
    }
    return seen;
}

// In metres nearer the origin that it is worth.
float worth_as_spawn(const Survey& survey, glm::vec2 point) {
    float worth = 0.9f * view_from(survey, point, {0.0f, -1.0f}, 75.0f);
    for (const float yaw : {-25.0f, 25.0f})
        worth += 0.5f * view_from(survey, point, geo::flat(look_direction(yaw)), 30.0f);
    for (const float room : {3.0f, 6.0f}) worth += can_stand_at(survey, point, room) ? 30.0f : 0.0f;
    for (const float yaw : {-90.0f, -45.0f, 45.0f, 90.0f})
        worth += view_from(survey, point, geo::flat(look_direction(yaw)), 45.0f) < 45.0f ? 15.0f : 0.0f;
    return worth;
}

// Things of one kind, which spoil a view from within `reach`.
class Eyesores {
public:
    Eyesores(std::span<const glm::vec2> points, float reach)
        : points_(points), index_(index_of(points)), reach_(reach) {}

    // From 0 to 1, for the worst of them: the nearer and the more nearly due north, the worse.
    [[nodiscard]] float harm_at(glm::vec2 eye) const {
        float worst = 0.0f;
        index_.for_each_touching(box_round(eye, reach_), [&](std::size_t number) {
            const glm::vec2 offset = points_[number] - eye;
            const float stretch = glm::mix(4.0f, 1.0f, saturate(-heading(eye, points_[number]).y));
            worst = std::max(worst, 1.0f - stretch * glm::length(offset) / reach_);
        });
        return worst;
    }

private:
    std::span<const glm::vec2> points_;
    geo::BoxIndex index_;
    float reach_;  // m
};

}  // namespace

std::vector<glm::vec3> find_meeting_places(const Survey& survey, std::span<const glm::vec2> open) {
    constexpr float gap = 11.5f;  // m
    const Streets& streets = survey.streets;
    std::vector<glm::vec3> places;
    Spacing taken(gap);
    const auto offer = [&](glm::vec2 point, bool in_the_road) {
        const auto driven = [&](std::size_t link) {
            return streets.profile(link).traffic == Traffic::street || streets.profile(link).is_rail();
        };
        if (!taken.is_free(point, gap) || !can_stand_at(survey, point, 0.8f)) return;
        if (!in_the_road && survey.way_within(0.3f, point, driven)) return;
        taken.take(point);
        places.push_back(survey.relief.on_ground(point));
    };
    const auto offer_beside = [&](std::size_t link, glm::vec2 point) {
        const Profile& profile = streets.profile(link);
        if (profile.is_rail() || !survey.in_play(point)) return;
        const float aside = profile.traffic == Traffic::street
                                ? 0.5f * profile.width + std::max(0.5f * profile.pavement, 0.6f)
                                : 0.0f;
        const glm::vec2 right = geo::to_the_right(heading(streets.start(link), streets.end(link))) * aside;
        offer(point + (link % 2 == 0 ? right : -right), false);
        offer(point + (link % 2 == 0 ? -right : right), false);
    };
    for (const Knot& knot : streets.knots) {
        if (knot.links.size() > 2) offer_beside(knot.links.front(), knot.at);
    }
    for (const glm::vec2 point : open) offer(point, false);
    for (std::size_t link = 0; link < streets.links.size(); ++link) offer_beside(link, streets.end(link));
    // A lane between walls has no side to stand at.
    for (std::size_t link = 0; link < streets.links.size(); ++link) {
        if (!streets.profile(link).is_rail() && survey.in_play(streets.end(link)))
            offer(streets.end(link), true);
    }
    return places;
}

std::optional<glm::vec3> find_spawn(const Survey& survey, std::span<const glm::vec2> open,
                                    const Clutter& clutter) {
    constexpr float most_worth = 220.0f;  // m
    const Eyesores trees(clutter.trees, 40.0f);
    const Eyesores lamps(clutter.lamps, 12.0f);
    const Eyesores barriers(clutter.barriers, 20.0f);
    const Streets& streets = survey.streets;
    const std::vector<bool> main = main_network(survey);
    geo::Line candidates;
    for (std::size_t link = 0; link < main.size(); ++link) {
        if (main[link] && streets.profile(link).traffic != Traffic::steps)
            candidates.push_back(streets.end(link));
    }
    for (const glm::vec2 point : open) {
        if (survey.way_within(4.0f, point, [&](std::size_t link) { return main[link]; }))
            candidates.push_back(point);
    }
    std::ranges::stable_sort(candidates, {}, [](glm::vec2 point) { return glm::length(point); });
    std::optional<glm::vec3> best;
    float least = std::numeric_limits<float>::max();
    for (const glm::vec2 point : candidates) {
        if (glm::length(point) - most_worth > least) break;
        if (!can_stand_at(survey, point, 1.0f)) continue;
        const float cost = glm::length(point) + 200.0f * trees.harm_at(point) +
                           100.0f * (lamps.harm_at(point) + barriers.harm_at(point)) -
                           worth_as_spawn(survey, point);
        if (cost < least) {
            least = cost;
            best = survey.relief.on_ground(point);
        }
    }
    return best;
}

}  // namespace swathe::city::ground
