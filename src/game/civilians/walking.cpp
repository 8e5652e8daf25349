#include "game/civilians/street.hpp"
#include "game/golden_angle.hpp"

namespace swathe::game::townsfolk {
namespace {

// How far a person is inside another body, and which way is out.
glm::vec3 overlap(const Person& person, float radius, const Body& other) {
    const glm::vec3 away = horizontal(person.shown.position - other.position);
    const float touching = radius + other.radius;
    const float distance_squared = length_squared(away);
    if (distance_squared >= square(touching) ||
        std::abs(person.shown.position.y - other.position.y) > other_storey)
        return glm::vec3(0.0f);
    // Those at one point each leave by a way of their own.
    const float distance = std::sqrt(distance_squared);
    if (distance < 1e-3f)
        return look_direction(golden_angle * static_cast<float>(person.index % 1024)) * touching;
    return away * (touching / distance - 1.0f);
}

glm::vec3 jostle(const Person& person, float seconds, const Street& street) {
    constexpr float firmness = 14.0f;                // share of an overlap that is undone, for each second
    constexpr float shuffle = 2.5f, stumble = 6.0f;  // m/s
    Legs& legs = person.legs;
    glm::vec3 by_people{0.0f};
    if (legs.beside.front() != nobody) {
        const float radius = legs.radius();
        for (const std::uint32_t other : legs.beside) {
            if (other == nobody || radius == 0.0f) break;
            if (street.throng[other].radius > 0.0f)
                by_people += overlap(person, radius, street.throng[other]);
        }
        by_people = move_toward(glm::vec3(0.0f), by_people * std::min(firmness, 0.4f / seconds), shuffle);
    }
    glm::vec3 by_force = overlap(person, Civilian::radius, street.player);
    if (legs.enemy.radius > 0.0f) {
        // One who is caught in a pack, and held up, barges out through it.
        by_force += overlap(person, Civilian::radius, legs.enemy) * saturate(2.0f - legs.squeeze);
        legs.enemy.position += legs.enemy.velocity * seconds;
    }
    return by_people +
           move_toward(glm::vec3(0.0f), by_force * std::min(2.0f * firmness, 1.0f / seconds), stumble);
}

// People go the way that they face, and slow down for a sharp turn.
void steer(const Person& person, float seconds, const Street& street) {
    constexpr float eagerness = 7.0f;  // radians a second, for each radian off course
    Civilian& shown = person.shown;
    Legs& legs = person.legs;
    const bool fleeing = shown.state == Civilian::State::flee;
    const float haste = fleeing ? 2.0f : 1.0f;
    const glm::vec3 right = right_of(shown.heading);
    const float ahead = glm::dot(legs.course, shown.heading);
    const float aside = glm::dot(legs.course, right);
    const float most = radians(street.tuning.turn_rate);
    const float rate =
        std::clamp(eagerness * (ahead > 0.0f ? aside : std::copysign(1.0f, aside)), -most, most);
    shown.heading = glm::normalize(shown.heading + right * (rate * haste * seconds));

    const float change = street.tuning.acceleration * (fleeing ? 3.0f : 1.0f) * seconds;
    legs.speed +=
        std::clamp(legs.wanted_speed * saturate(0.15f + ahead) - legs.speed, -2.0f * change, change);
}

// The feet follow a slope exactly, and ease over a step.
float height_after_step(Legs& legs, glm::vec3 position, float seconds, const Street& street) {
    constexpr float settling = 18.0f;  // share for each second
    position.y = legs.floor.height_at(position);
    if (!legs.floor.holds(position)) {
        legs.floor = street.walkway.flagstone_at(legs.tread, position);
        legs.lift += position.y - legs.floor.height_at(position);
    }
    const float rate = std::min(settling * std::abs(legs.lift) + 0.1f, 1.5f + legs.speed);  // m/s
    legs.lift -= std::clamp(legs.lift, -rate * seconds, rate * seconds);
    return legs.floor.height_at(position) + legs.lift;
}

Glide walk(const Person& person, std::uint32_t ticks, const Street& street) {
    Civilian& shown = person.shown;
    Legs& legs = person.legs;
    const float seconds = street.seconds * static_cast<float>(ticks);
    steer(person, seconds, street);
    street.walkway.slide(legs.tread,
                         (shown.heading * legs.speed + jostle(person, seconds, street)) * seconds);
    glm::vec3 end = street.walkway.point_of(legs.tread, 0.0f);
    end.y = height_after_step(legs, end, seconds, street);
    shown.velocity = (end - shown.position) / seconds;
    return {end, glm::length(horizontal(end - shown.position)) / static_cast<float>(ticks), ticks};
}

}  // namespace

float live(People& people, std::size_t index, const Street& street) {
    constexpr float far_off = 70.0f;                                             // m from the player
    constexpr std::uint32_t near_decision = 6, far_decision = 12, far_step = 3;  // ticks
    const Person person = people[index];
    Civilian& shown = person.shown;
    Glide& glide = people.glides[index];
    float radius = street.throng[person.index].radius;
    if (glide.ticks_left == 0) {
        // Neighbours in memory take their turns together.
        const auto turn = static_cast<std::uint32_t>((index / 4 + street.tick) % far_decision);
        const bool far = length_squared(shown.position - street.player.position) > square(far_off);
        if (turn == 0 || (turn == near_decision && !far))
            decide(person, street.seconds * static_cast<float>(far ? far_decision : near_decision), street);
        glide = walk(person, far ? far_step - turn % far_step : 1, street);
        radius = person.legs.radius();
    }
    shown.position = glm::mix(shown.position, glide.end, 1.0f / static_cast<float>(glide.ticks_left--));
    people.odometers[index] += static_cast<double>(glide.stride);
    shown.travelled = static_cast<float>(people.odometers[index]);
    return radius;
}

}  // namespace swathe::game::townsfolk
