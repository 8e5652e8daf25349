#pragma once

#include "game/civilians/danger.hpp"
#include "game/civilians/destinations.hpp"
#include "game/civilians/person.hpp"
#include "nav/stroller.hpp"

namespace swathe::game::townsfolk {

[[nodiscard]] bool leads_into_the_pack(const Danger::Outlook& outlook);
// The metres of clearance that a way wins in the end, less those that it gives up to get there.
[[nodiscard]] float gain_of(const Danger::Outlook& outlook, const CivilianTuning& tuning);

// Chooses destinations and finds the ways to them. Each thread has one, and any of them gives the same
// answer.
class Planner {
public:
    Planner(const CivilianTuning& tuning, const Destinations& destinations, const Danger& danger);

    // Gives a person who asked a new way, or else a time to ask again. It makes at most one search.
    void answer(const Person& person, const Walkway& walkway);
    // The corners of a trip from a place to a random destination, until the next call. It may find none.
    [[nodiscard]] std::span<const glm::vec3> trip_from(const nav::Footing& from,
                                                       const nav::Navigation& navigation, Random& random,
                                                       int failures = 0);

private:
    void list_choices(const nav::Footing& from, const nav::Navigation& navigation, Random& random,
                      float radius, bool anywhere);
    [[nodiscard]] bool find_escape(const Person& person, const Walkway& walkway);
    [[nodiscard]] bool find_dash(const Person& person, glm::vec3 to, const Walkway& walkway);

    const CivilianTuning& tuning_;
    const Destinations& destinations_;
    const Danger& danger_;
    nav::Stroller stroller_;
    std::vector<glm::vec3> choices_, corners_;
};

}  // namespace swathe::game::townsfolk
