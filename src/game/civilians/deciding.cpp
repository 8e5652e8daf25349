#include "game/civilians/planner.hpp"
#include "game/civilians/street.hpp"

namespace swathe::game::townsfolk {
namespace {

using State = Civilian::State;

void ask_for_a_way(const Person& person) {
    if (person.mind.until_asking <= 0.0f && person.asking == Asking::no) person.asking = Asking::newly;
}

void feel(const Person& person, float clearance, const CivilianTuning& tuning, float seconds) {
    Mind& mind = person.mind;
    const bool afraid = clearance < tuning.fear_radius;
    const bool fleeing = person.shown.state == State::flee;
    if (afraid) {
        if (!fleeing) mind.start_afresh();
        person.shown.state = State::flee;
        mind.fear_left = tuning.calm_seconds;
    } else if (fleeing) {
        mind.fear_left -= seconds;
        if (mind.fear_left > 0.0f) return;
        mind.start_afresh();
        person.shown.state = State::walk;
    }
}

void arrive(const Person& person, const CivilianTuning& tuning) {
    Mind& mind = person.mind;
    mind.way.clear();
    if (person.shown.state == State::flee) return;
    mind.resumes = !mind.way.is_whole();
    if (mind.resumes) return;
    ++mind.arrivals;
    if (!mind.random.chance(tuning.wait_chance)) return;
    ++mind.waits;
    mind.wait_left = mind.random.between(tuning.shortest_wait, tuning.longest_wait);
    person.shown.state = State::wait;
}

// Ends the way of one who has got there, or who is getting nowhere.
void watch_headway(const Person& person, const CivilianTuning& tuning, float seconds) {
    constexpr float headway = 0.5f;       // m
    constexpr float crowded_door = 4.0f;  // m from which one that is held up has as good as arrived
    constexpr float held_up = 0.3f;       // share of its pace
    Mind& mind = person.mind;
    const float left = mind.way.metres_left(person.shown.position);
    const bool crowded = person.legs.beside.front() != nobody || person.legs.enemy.radius > 0.0f;
    const bool blocked = crowded && mind.last_left - left < held_up * mind.pace * seconds;
    if (blocked) person.legs.squeeze = std::min(person.legs.squeeze + 3.0f * seconds, 3.5f);
    mind.last_left = left;
    mind.stalled += seconds;
    if (left < mind.least_left - headway) {
        mind.least_left = left;
        mind.stalled = 0.0f;
    }
    if (left < mind.near_enough || (left < crowded_door && blocked && mind.stalled > 1.5f)) {
        arrive(person, tuning);
    } else if (mind.stalled > tuning.stuck_seconds) {
        ++mind.setbacks;
        mind.way.clear();
    }
}

glm::vec3 follow_way(const Person& person, float speed, const Walkway& walkway) {
    const float lead = 1.2f + 0.6f * speed;  // m
    Mind& mind = person.mind;
    const glm::vec3 position = horizontal(person.shown.position);
    if (mind.aim_holds <= 0.0f) {
        mind.aim = mind.way.aim_from(walkway, person.legs.tread, position, lead, mind.lane);
        mind.aim_holds = (0.4f * glm::distance(position, mind.aim) - 0.2f) / speed;
    }
    return speed * normalize_or(mind.aim - position, glm::vec3(0.0f));
}

glm::vec3 stroll(const Person& person, const Street& street, float seconds) {
    Mind& mind = person.mind;
    if (!mind.way.empty()) {
        person.shown.state = State::walk;
        return follow_way(person, mind.pace, street.walkway);
    }
    if (mind.wait_left > 0.0f) {
        mind.wait_left -= seconds;
        return glm::vec3(0.0f);
    }
    ask_for_a_way(person);
    if (mind.failures > 2) person.shown.state = State::wait;
    // The answer takes a tick or two, which is no reason to stop.
    return person.shown.heading * (person.shown.state == State::walk ? 0.7f * person.legs.speed : 0.0f);
}

glm::vec3 flee(const Person& person, const Danger::Threat& threat, const Street& street) {
    constexpr float last_stretch = 8.0f;  // m
    Mind& mind = person.mind;
    const glm::vec3 position = person.shown.position;
    const bool afraid = threat.clearance < street.tuning.fear_radius;
    if (!mind.way.empty() && mind.until_asking <= 0.0f) {
        const Danger::Outlook outlook = street.danger.along(position, mind.way.ahead());
        if (leads_into_the_pack(outlook)) mind.way.clear();
        if (afraid && (gain_of(outlook, street.tuning) <= 0.0f || mind.last_left < last_stretch))
            ask_for_a_way(person);
        mind.until_asking = mind.way.empty() ? 0.0f : 0.5f;
    }
    if (!mind.way.empty()) return follow_way(person, mind.run, street.walkway);
    if (mind.fear_left < street.tuning.calm_seconds - 1.0f) return glm::vec3(0.0f);
    if (afraid) ask_for_a_way(person);
    // Until it has thought of a way it runs blindly. If there is none, it stands and watches.
    const glm::vec3 away = normalize_or(horizontal(position - threat.position), person.shown.heading);
    if (threat.clearance == Danger::far_off) return glm::vec3(0.0f);
    if (mind.failures < 2) return away * mind.run;
    if (threat.clearance > 6.0f) person.legs.course = -away;
    return glm::vec3(0.0f);
}

// What is left of a velocity after the walls, so that it turns along one before it gets there. It tries to
// either side too, since a wall may have a notch that would catch one who only slid.
glm::vec3 along_walls(const Person& person, glm::vec3 velocity, const Walkway& walkway) {
    constexpr int strides = 3;
    const float speed = glm::length(velocity);
    const float ahead = 0.25f + 0.15f * speed;  // m
    if (speed == 0.0f || ahead < person.legs.tread.leeway) return velocity;
    const glm::vec3 forward = velocity / speed;
    if (Tread tread = person.legs.tread; walkway.advance(tread, forward * ahead) == 1.0f) return velocity;

    const glm::vec3 aside =
        right_of(forward) * std::copysign(1.0f, glm::dot(person.shown.heading, right_of(forward)));
    glm::vec3 best{0.0f};
    for (const float veer : {0.0f, 0.6f, -0.6f, 1.5f, -1.5f}) {
        Tread tread = person.legs.tread;
        for (int stride = 0; stride < strides; ++stride)
            walkway.slide(tread, glm::normalize(forward + aside * veer) * (ahead / strides));
        const glm::vec3 gone = horizontal(walkway.point_of(tread, 0.0f) - person.shown.position) / ahead;
        if (glm::dot(gone, forward) > 1.2f * glm::dot(best, forward)) best = gone;
        if (glm::dot(best, forward) > 0.7f) break;
    }
    return best * speed;
}

// Two who wait side by side fall into conversation.
void face_company(const Person& person, const Throng& throng) {
    if (person.legs.beside.front() == nobody) return;
    const Body& other = throng[person.legs.beside.front()];
    if (length_squared(other.velocity) < 0.01f)
        person.legs.course =
            normalize_or(horizontal(other.position - person.shown.position), person.legs.course);
}

}  // namespace

void decide(const Person& person, float seconds, const Street& street) {
    constexpr float close_quarters = 12.0f;  // m; allows for the map's coarseness and age
    constexpr float standing = 0.12f;        // m/s
    Legs& legs = person.legs;
    const Danger::Threat threat = street.danger.nearest(person.shown.position);
    person.mind.until_asking = std::max(person.mind.until_asking - seconds, 0.0f);
    person.mind.aim_holds -= seconds;
    legs.squeeze = std::max(legs.squeeze - seconds, 0.0f);
    feel(person, threat.clearance, street.tuning, seconds);
    if (!person.mind.way.empty()) watch_headway(person, street.tuning, seconds);

    const glm::vec3 wanted =
        person.shown.state == State::flee ? flee(person, threat, street) : stroll(person, street, seconds);
    const glm::vec3 velocity =
        along_walls(person, avoid(person, wanted, threat.clearance < close_quarters, street), street.walkway);
    legs.wanted_speed = glm::length(velocity);
    if (legs.wanted_speed > standing) {
        legs.course = velocity / legs.wanted_speed;
        return;
    }
    legs.wanted_speed = 0.0f;
    if (person.shown.state == State::wait) face_company(person, street.throng);
}

}  // namespace swathe::game::townsfolk
