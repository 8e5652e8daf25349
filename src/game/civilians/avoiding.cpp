#include <ranges>

#include "game/civilians/street.hpp"

namespace swathe::game::townsfolk {
namespace {

// The few with the least rank, in order of it.
template <std::size_t Most>
class Nearest {
public:
    struct Entry {
        float rank;
        std::uint32_t index;
    };

    void offer(float rank, std::uint32_t index) {
        if (count_ == Most && rank >= entries_.back().rank) return;
        std::size_t at = std::min(count_, Most - 1);
        for (; at > 0 && entries_[at - 1].rank > rank; --at) entries_[at] = entries_[at - 1];
        entries_[at] = {rank, index};
        count_ = std::min(count_ + 1, Most);
    }
    [[nodiscard]] std::span<const Entry> all() const { return {entries_.data(), count_}; }

private:
    std::array<Entry, Most> entries_{};
    std::size_t count_ = 0;
};

struct Encounter {
    glm::vec3 offset;    // to the other
    glm::vec3 velocity;  // the other's
    float touching;      // m between centres
    float share;         // of the dodge that falls to this one
};

// The sidestep that makes a near miss of a collision to come. Both parties see the same miss, so they agree
// on the side; when it is nearly head on, they keep to the right.
glm::vec3 sidestep(const Encounter& other, glm::vec3 wanted, glm::vec3 present,
                   const CivilianTuning& tuning) {
    constexpr float keep_right = 0.2f;  // m
    constexpr float soonest = 0.4f;     // s
    const glm::vec3 closing = wanted - other.velocity;
    const float speed = glm::length(closing);
    if (speed < 0.05f) return glm::vec3(0.0f);
    const float until = glm::dot(other.offset, closing) / square(speed);
    const glm::vec3 right = right_of(closing / speed);
    const float miss = glm::dot(other.offset, right);
    const float berth = other.touching + tuning.personal_space;
    if (until <= 0.0f || until > tuning.foresight || std::abs(miss) >= berth) return glm::vec3(0.0f);

    // Going by how the two are really moving holds them to a side once they have begun on it.
    const glm::vec3 now = present - other.velocity;
    const float seen = glm::dot(now, closing) > 0.25f * square(speed)
                           ? glm::dot(other.offset, right_of(glm::normalize(now)))
                           : miss;
    const float side = seen > keep_right ? -1.0f : 1.0f;
    const float dawning = saturate(3.0f * (1.0f - until / tuning.foresight));
    return right * (side * other.share * dawning * (berth + side * miss) / std::max(until, soonest));
}

// Slows the approach to one who is close, so that people queue and do not shove.
glm::vec3 hold_back(const Encounter& other, glm::vec3 velocity) {
    constexpr float headway = 0.45f;  // s
    const float distance = glm::length(other.offset);
    if (distance < 1e-3f) return velocity;
    const glm::vec3 toward = other.offset / distance;
    const float allowed = std::max(glm::dot(other.velocity, toward), 0.0f) +
                          std::max(distance - other.touching, 0.0f) / headway;
    return velocity - toward * std::max(glm::dot(velocity, toward) - allowed, 0.0f);
}

// Those behind count as further off.
float rank_of(glm::vec3 offset, glm::vec3 heading) {
    return length_squared(offset - heading * std::clamp(glm::dot(offset, heading), 0.0f, 0.5f));
}

void look_at_people(const Person& person, const Street& street, Nearest<7>& seen) {
    constexpr float reach = 2.6f;  // m
    const glm::vec3 position = person.shown.position;
    const glm::vec3 focus = position + person.shown.heading * 1.4f;
    street.throng.for_each_near(focus, reach, [&](const Throng::Entry& other) {
        const glm::vec3 offset = other.position - position;
        if (std::abs(offset.y) < other_storey && length_squared(offset) < square(3.0f * reach) &&
            other.person != person.index)
            seen.offer(rank_of(horizontal(offset), person.shown.heading), other.person);
    });
    constexpr float within_touch = 1.5f;  // m
    auto& beside = person.legs.beside;
    beside.fill(nobody);
    std::size_t count = 0;
    for (const auto& [rank, other] : seen.all()) {
        if (count < beside.size() &&
            length_squared(street.throng[other].position - position) < square(within_touch))
            beside[count++] = other;
    }
}

Body enemy_at(std::size_t row, const Street& street) {
    const crowd::Agents& agents = street.enemies.agents();
    return {agents.position(row),
            horizontal(agents.position(row) - agents.last_position(row)) / street.seconds,
            street.enemy_radius};
}

void look_at_enemies(const Person& person, const Street& street, Nearest<3>& seen) {
    constexpr float reach = 5.0f;  // m
    const glm::vec3 position = person.shown.position;
    street.enemies.for_each_near(position, reach, [&](std::size_t row) {
        const Body enemy = enemy_at(row, street);
        // By where it will be in a moment, since the one that is coming matters more than the one that has
        // passed.
        if (std::abs(enemy.position.y - position.y) < other_storey)
            seen.offer(length_squared(enemy.position + enemy.velocity * 0.1f - position),
                       static_cast<std::uint32_t>(row));
    });
    if (!seen.all().empty()) person.legs.enemy = enemy_at(seen.all().front().index, street);
}

}  // namespace

glm::vec3 avoid(const Person& person, glm::vec3 wanted, bool enemies_near, const Street& street) {
    const Civilian& shown = person.shown;
    const float own_radius = person.legs.radius();
    const float pace = glm::length(wanted);
    Nearest<7> people;
    Nearest<3> enemies;
    person.legs.enemy.radius = 0.0f;
    look_at_people(person, street, people);
    if (enemies_near) look_at_enemies(person, street, enemies);

    glm::vec3 velocity = wanted;
    const auto meet = [&](const Body& other, float share) {
        return Encounter{horizontal(other.position - shown.position), horizontal(other.velocity),
                         own_radius + other.radius, share};
    };
    const auto dodge = [&](const Encounter& other) {
        velocity += sidestep(other, velocity, horizontal(shown.velocity), street.tuning);
    };
    // The nearest comes last, and so has the last word. One who stands leaves the dodging to those who walk.
    const bool heeds_people = pace > 0.0f && own_radius > 0.5f * Civilian::radius;
    for (const auto& [rank, index] : std::views::reverse(people.all())) {
        const Body& other = street.throng[index];
        const Encounter encounter = meet(other, length_squared(other.velocity) > 0.1f ? 0.7f : 1.0f);
        if (heeds_people && glm::dot(encounter.offset, wanted) > 0.0f) dodge(encounter);
    }
    const bool player_near = std::abs(street.player.position.y - shown.position.y) < other_storey &&
                             length_squared(street.player.position - shown.position) < square(12.0f);
    if (player_near) dodge(meet(street.player, 1.0f));
    for (const auto& [rank, row] : std::views::reverse(enemies.all()))
        dodge(meet(enemy_at(row, street), saturate(2.0f - person.legs.squeeze)));

    if (pace > 0.0f) velocity -= wanted * (std::min(glm::dot(velocity, wanted), 0.0f) / square(pace));
    const float fastest = shown.state == Civilian::State::flee ? person.mind.run : 1.1f * person.mind.pace;
    velocity = move_toward(glm::vec3(0.0f), velocity, fastest);
    for (const auto& [rank, other] : std::views::reverse(people.all())) {
        if (heeds_people) velocity = hold_back(meet(street.throng[other], 1.0f), velocity);
    }
    return player_near ? hold_back(meet(street.player, 1.0f), velocity) : velocity;
}

}  // namespace swathe::game::townsfolk
