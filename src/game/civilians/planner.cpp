#include "game/civilians/planner.hpp"

#include <utility>

namespace swathe::game::townsfolk {
namespace {

nav::Footing footing_of(const Person& person, const Walkway& walkway) {
    return {person.shown.position, walkway.island_of(person.legs.tread)};
}

// m of clearance beyond which more is worth nothing.
float safe_clearance(const CivilianTuning& tuning) {
    return 2.0f * tuning.fear_radius + 10.0f;
}

}  // namespace

bool leads_into_the_pack(const Danger::Outlook& outlook) {
    constexpr float within_reach = 4.0f;  // m
    constexpr float map_error = 1.5f;     // m
    return outlook.least < std::min(within_reach, outlook.first - map_error);
}

float gain_of(const Danger::Outlook& outlook, const CivilianTuning& tuning) {
    return std::min(outlook.last, safe_clearance(tuning)) - outlook.first -
           0.7f * (outlook.first - outlook.least);
}

Planner::Planner(const CivilianTuning& tuning, const Destinations& destinations, const Danger& danger)
    : tuning_(tuning), destinations_(destinations), danger_(danger) {
    choices_.reserve(destinations.size() + 8);
    corners_.reserve(1024);
}

// Markers, unless there are too few to go between or any place will do.
void Planner::list_choices(const nav::Footing& from, const nav::Navigation& navigation, Random& random,
                           float radius, bool anywhere) {
    constexpr float least_stroll = 6.0f;  // m
    choices_.clear();
    if (!anywhere) destinations_.near(from, radius, choices_);
    if (!choices_.empty() && destinations_.on(from.island).size() > 1) return;
    for (int i = 0; i < 3; ++i) {
        const float reach = i == 0 ? least_stroll : std::max(radius, least_stroll);
        const std::optional<glm::vec3> place = navigation.random_destination(from.point, reach, random);
        if (place && glm::distance(*place, from.point) > 1.0f) choices_.push_back(*place);
    }
}

std::span<const glm::vec3> Planner::trip_from(const nav::Footing& from, const nav::Navigation& navigation,
                                              Random& random, int failures) {
    const auto is_safe = [&](std::span<const glm::vec3> corners) {
        const Danger::Outlook outlook = danger_.along(from.point, corners);
        return outlook.least >= std::min(outlook.first, tuning_.fear_radius + 3.0f);
    };
    list_choices(from, navigation, random, tuning_.destination_radius, failures % 4 == 3);
    for (int draw = 0; draw < 6 && !choices_.empty(); ++draw) {
        const glm::vec3 to = choices_[random.below(choices_.size())];
        if (!is_safe({&to, 1})) continue;
        if (stroller_.find(navigation, from.point, to, corners_) && is_safe(corners_)) return corners_;
        break;
    }
    return {};
}

// Straight across the road if nothing is in the way, which also spares a search.
bool Planner::find_dash(const Person& person, glm::vec3 to, const Walkway& walkway) {
    const glm::vec3 from = person.shown.position;
    Tread tread = person.legs.tread;
    if (walkway.advance(tread, horizontal(to - from)) < 1.0f ||
        std::abs(walkway.flagstone_at(tread, to).height_at(to) - to.y) > 0.5f)
        return stroller_.find(walkway.navigation(), from, to, corners_);
    corners_ = {from, to};
    return true;
}

// The best of a few places as the crow flies, if the streets that lead there are good too. At first only a
// way straight out of danger will do. One who has found none looks further, and may start toward the danger,
// as the way out of a corner does.
bool Planner::find_escape(const Person& person, const Walkway& walkway) {
    constexpr float worth_running_for = 1.5f;  // m
    Mind& mind = person.mind;
    const nav::Footing from = footing_of(person, walkway);
    const bool desperate = mind.way.empty() && mind.failures >= 2;
    const auto worth_of = [&](std::span<const glm::vec3> corners) {
        const Danger::Outlook outlook = danger_.along(from.point, corners);
        if (leads_into_the_pack(outlook)) return 0.0f;
        const float detour =
            2.0f * (outlook.first - outlook.least) + 0.25f * glm::distance(from.point, corners.back());
        return gain_of(outlook, tuning_) - (desperate ? 0.0f : detour);
    };
    const bool few_markers = destinations_.on(from.island).size() < 8;
    const float radius = safe_clearance(tuning_) * (desperate && mind.failures % 2 == 0 ? 2.0f : 1.0f);
    list_choices(from, walkway.navigation(), mind.random, radius,
                 mind.failures % 4 == 3 || (few_markers && mind.failures % 4 != 1));
    if (choices_.empty()) return false;

    const float to_beat =
        worth_running_for + (mind.way.empty() ? 0.0f : std::max(worth_of(mind.way.ahead()), 0.0f));
    float most = to_beat;
    std::optional<glm::vec3> best;
    for (int draw = 0; draw < (desperate ? 5 : 10); ++draw) {
        const glm::vec3 to = choices_[mind.random.below(choices_.size())];
        const float worth = worth_of({&to, 1});
        if (worth <= most) continue;
        most = worth;
        best = to;
    }
    return best && find_dash(person, *best, walkway) && worth_of(corners_) > to_beat;
}

void Planner::answer(const Person& person, const Walkway& walkway) {
    constexpr float longest_pause = 1.5f;  // s
    Mind& mind = person.mind;
    const nav::Navigation& navigation = walkway.navigation();
    const nav::Footing from = footing_of(person, walkway);
    person.asking = Asking::no;
    bool found = false;
    if (person.shown.state == Civilian::State::flee) {
        found = find_escape(person, walkway);
    } else if (std::exchange(mind.resumes, false)) {
        found = stroller_.find(navigation, from.point, mind.destination, corners_);
    } else {
        found = !trip_from(from, navigation, mind.random, mind.failures).empty();
    }
    if (found) {
        mind.take(corners_);
        return;
    }
    mind.failures = static_cast<std::uint8_t>(mind.failures < 63 ? mind.failures + 1 : 60);
    mind.until_asking =
        std::max(mind.until_asking, std::min(0.08f * static_cast<float>(mind.failures - 1), longest_pause));
}

}  // namespace swathe::game::townsfolk
