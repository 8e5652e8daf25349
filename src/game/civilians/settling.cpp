#include "game/civilians/settling.hpp"

#include <utility>

#include "core/reserve.hpp"

namespace swathe::game::townsfolk {
namespace {

constexpr float room_round_the_player = 4.0f;  // m, in which nobody begins

// Where trips may begin.
struct Origins {
    nav::Footing home;
    std::vector<nav::Footing> all, near_player;
};

// The level's own start comes first, since the player may have been put on a roof.
std::optional<nav::Footing> home_of(const level::Level& level, glm::vec3 player) {
    const nav::Navigation& navigation = *level.navigation();
    if (const auto footing = navigation.footing_near(level.stage() ? level.start() : player)) return footing;
    const crowd::WalkField& field = navigation.field;
    const crowd::CellId cell = field.nearest(player, 30.0f);
    return cell == crowd::no_cell ? std::nullopt : navigation.footing_near(field.centre(field[cell]));
}

Origins find_origins(const nav::Footing& home, glm::vec3 player, const Destinations& destinations,
                     const CivilianTuning& tuning) {
    Origins origins{home, destinations.in_the_streets(home.island, tuning.fewest_destinations), {}};
    origins.near_player = origins.all;
    std::erase_if(origins.near_player, [&](const nav::Footing& one) {
        return glm::length(horizontal(one.point - player)) > tuning.start_radius;
    });
    return origins;
}

std::size_t count_for(const Setup& setup, std::size_t destinations) {
    const CivilianTuning& tuning = setup.tuning.civilians;
    if (setup.civilians) return std::max(*setup.civilians, 0);
    if (setup.is_a_race() || std::cmp_less(destinations, tuning.fewest_destinations)) return 0;
    return static_cast<std::size_t>(
        std::min(tuning.per_destination * static_cast<float>(destinations), static_cast<float>(tuning.most)));
}

People make_people(std::size_t count, const Setup& setup) {
    const CivilianTuning& tuning = setup.tuning.civilians;
    Random random(setup.seed, "civilians");
    const auto middling = [&random] {
        const float first = random.unit();
        return 0.5f * (first + random.unit());
    };
    People people;
    reserve_each(count, people.shown, people.legs, people.glides, people.odometers, people.minds,
                 people.asking);
    while (people.size() < count) {
        const float briskness = middling();
        const Civilian shown{.travelled = random.between(0.0f, 10.0f),
                             .looks = static_cast<std::uint32_t>(random.next())};
        people.add(shown, {.random = Random(random.next(), "civilian"),
                           .pace = std::lerp(tuning.slowest, tuning.fastest, briskness),
                           .run = std::lerp(tuning.slowest_run, tuning.fastest_run, briskness),
                           .lane = random.between(0.0f, 1.3f)});
    }
    return people;
}

// Drops what comes before a random point of a trip, in a random one of its two directions. Returns the
// corner before that point.
glm::vec3 cut_short(std::vector<glm::vec3>& corners, Random& random) {
    if (random.chance(0.5f)) std::ranges::reverse(corners);
    float length = 0.0f;
    for (std::size_t i = 1; i < corners.size(); ++i) length += glm::distance(corners[i - 1], corners[i]);
    float passed = length * random.between(0.05f, 0.9f);
    std::size_t next = 1;
    for (; next + 1 < corners.size() && glm::distance(corners[next - 1], corners[next]) < passed; ++next)
        passed -= glm::distance(corners[next - 1], corners[next]);
    const glm::vec3 last_bend = corners[next - 1];
    corners[next - 1] = move_toward(last_bend, corners[next], passed);
    corners.erase(corners.begin(), corners.begin() + static_cast<std::ptrdiff_t>(next - 1));
    return last_bend;
}

void stand(const Person& person, Tread tread, float height, const Walkway& walkway) {
    const glm::vec3 point = walkway.point_of(tread, height);
    person.legs = {
        .tread = tread, .floor = walkway.flagstone_at(tread, point), .course = person.shown.heading};
    person.shown.position = {point.x, person.legs.floor.height_at(point), point.z};
}

void set_off(const Person& person, std::vector<glm::vec3> corners, const Walkway& walkway) {
    Mind& mind = person.mind;
    const std::uint32_t island = walkway.island_of(person.legs.tread);
    const glm::vec3 last_bend = cut_short(corners, mind.random);
    // A leg is straight, and may pass far over or under a floor that is not.
    if (!put_down(person, corners.front() + up, walkway) || walkway.island_of(person.legs.tread) != island)
        put_down(person, corners.front() = last_bend, walkway);
    const glm::vec3 heading = normalize_or(horizontal(corners[1] - corners[0]), person.shown.heading);
    const float aside = std::min(mind.lane, 0.7f * walkway.room(person.legs.tread, right_of(heading), 2.0f));
    walkway.advance(person.legs.tread, right_of(heading) * aside);
    stand(person, person.legs.tread, person.shown.position.y, walkway);
    mind.take(corners);
    person.shown.state = Civilian::State::walk;
    person.shown.heading = person.legs.course = heading;
    person.shown.velocity = heading * mind.pace;
    person.legs.speed = person.legs.wanted_speed = mind.pace;
}

// Out of the player's face, unless the whole trip is in it.
void begin_trip(const Person& person, glm::vec3 origin, std::span<const glm::vec3> trip, glm::vec3 player,
                const Walkway& walkway) {
    for (int tries = 0; tries < 16; ++tries) {
        put_down(person, origin, walkway);
        if (trip.empty()) return;
        set_off(person, {trip.begin(), trip.end()}, walkway);
        if (glm::distance(person.shown.position, player) > room_round_the_player) return;
    }
}

// A level with hardly any markers has people all over the floor that the player starts on.
nav::Footing pick_origin(const Origins& origins, bool near_player, const level::Level& level,
                         Random& random) {
    const std::vector<nav::Footing>& markers = near_player ? origins.near_player : origins.all;
    if (origins.all.size() > 1) return markers[random.below(markers.size())];
    const float radius = 0.5f * glm::length(horizontal(level.bounds().max - level.bounds().min));
    const auto place = level.navigation()->random_destination(origins.home.point, radius, random);
    return {place.value_or(origins.home.point), origins.home.island};
}

}  // namespace

bool put_down(const Person& person, glm::vec3 point, const Walkway& walkway) {
    const std::optional<Tread> tread = walkway.tread_near(point);
    if (tread) stand(person, *tread, walkway.navigation().ground_for(point).y, walkway);
    return tread.has_value();
}

People settle(const Setup& setup, const level::Level& level, glm::vec3 player,
              const Destinations& destinations, std::span<Planner> planners, crowd::Workers& workers) {
    constexpr std::size_t trips = 1500;  // more people than this share them, to spare the searches
    constexpr std::size_t most_at_a_door = 6;
    const CivilianTuning& tuning = setup.tuning.civilians;
    const std::optional<nav::Footing> home = home_of(level, player);
    if (!home) return {};
    const Origins origins = find_origins(*home, player, destinations, tuning);
    People people = make_people(count_for(setup, origins.all.size()), setup);
    const auto near_player =
        std::min(static_cast<std::size_t>(tuning.start_share * static_cast<float>(people.size())),
                 origins.near_player.size() * most_at_a_door);
    const std::size_t party = std::min(1 + people.size() / trips, std::size_t{12});
    const Walkway walkway(*level.navigation());

    workers.for_each_range(planners.size(), 1, [&](std::size_t job, std::size_t) {
        for (std::size_t first = job * party; first < people.size(); first += planners.size() * party) {
            Random& random = people.minds[first].random;
            nav::Footing origin = *home;
            std::span<const glm::vec3> trip;
            for (int failures = 0; failures < 4 && trip.empty(); ++failures) {
                origin = pick_origin(origins, first < near_player, level, random);
                trip = planners[job].trip_from(origin, walkway.navigation(), random, failures);
                const auto is_close = [&](glm::vec3 at) {
                    return glm::distance(at, player) < 1.5f * room_round_the_player;
                };
                if (failures < 3 && std::ranges::all_of(trip, is_close)) trip = {};
            }
            for (std::size_t index = first; index < std::min(first + party, people.size()); ++index) {
                begin_trip(people[index], origin.point, trip, player, walkway);
            }
        }
    });
    return people;
}

}  // namespace swathe::game::townsfolk
