#include "view/aim_assist.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/enemies/horde.hpp"
#include "game/giant/giant.hpp"
#include "game/player.hpp"
#include "physics/world.hpp"

namespace swathe::view {
namespace {

constexpr float nearest_mark = 1.5f, furthest_mark = 45.0f;  // m
constexpr float widest_mark_zone = 4.0f;                     // m

// A part of an enemy that is worth hitting.
struct Suspect {
    game::EnemyId id = 0;
    glm::vec3 middle{0.0f};
    glm::vec3 moved{0.0f};  // m in the last tick
    float radius = 0.0f;    // m
    float weight = 0.0f;
    float zone = 0.0f;  // m
    float claim = 0.0f;
};

// The few with the best claims, best first, since only they are worth a ray.
class Suspects {
public:
    Suspects(const Transform& eye, const std::optional<AimMark>& last)
        : sight_{eye.position, eye.forward(), furthest_mark}, last_(last ? last->id : crowd::no_agent) {}

    [[nodiscard]] const Ray& sight() const { return sight_; }
    [[nodiscard]] std::span<const Suspect> best() const { return best_; }

    void consider(Suspect suspect) {
        constexpr float margin = 0.035f, widest = 0.2f;  // m for each m of distance: 2 and 11 degrees
        constexpr float loyalty = 1.5f;
        const float along = glm::dot(suspect.middle - sight_.origin, sight_.direction);
        if (along < nearest_mark || along > furthest_mark) return;
        suspect.zone = std::min({1.5f * suspect.radius + margin * along, widest * along, widest_mark_zone});
        const float off = glm::distance(suspect.middle, sight_.at(along));
        suspect.claim = suspect.weight * (1.0f - off / suspect.zone) * (1.0f - 0.5f * along / furthest_mark) *
                        (suspect.id == last_ ? loyalty : 1.0f);
        for (Suspect& rival : best_) {
            if (suspect.claim > rival.claim) std::swap(suspect, rival);
        }
    }

private:
    Ray sight_;
    game::EnemyId last_;
    std::array<Suspect, 4> best_{};
};

// Husks are mown, not picked off, and a view that clung to each would never cross a horde.
float weight_as_a_mark(const game::Enemy& enemy) {
    if (enemy.state == game::EnemyState::die) return 0.0f;
    return enemy.kind != game::EnemyKind::husk || enemy.state == game::EnemyState::wind_up ? 1.0f : 0.4f;
}

void consider_crowd(const game::Horde& horde, Suspects& suspects) {
    const crowd::Agents& agents = horde.crowd().agents();
    const Ray& sight = suspects.sight();
    horde.crowd().for_each_near(sight.origin, sight.at(sight.length), widest_mark_zone, [&](std::size_t row) {
        const game::Enemy& enemy = horde[agents.id[row]];
        if (enemy.kind == game::EnemyKind::giant) return;
        const glm::vec3 middle = horde.species(enemy.kind).middle() * enemy.scale;
        suspects.consider({.id = agents.id[row],
                           .middle = agents.position(row) + middle,
                           .moved = agents.position(row) - agents.last_position(row),
                           .radius = middle.y,
                           .weight = weight_as_a_mark(enemy)});
    });
}

// Nobody needs help to hit the rest of it.
void consider_joints(const game::Giant& giant, Suspects& suspects) {
    using enum mesh::Limb;
    const glm::vec3 moved = giant.stance().position - giant.stance(1.0f).position;
    for (const mesh::Limb limb : {trunk, left_arm, right_arm, left_leg, right_leg}) {
        if (const std::optional<glm::vec3> joint = giant.joint(limb))
            suspects.consider(
                {.id = giant.id(), .middle = *joint, .moved = moved, .radius = 0.8f, .weight = 1.0f});
    }
}

AimMark mark_for(const Suspect& suspect, const game::Player& player) {
    const glm::vec3 now = suspect.middle - player.eye().position;
    const glm::vec3 before = now - suspect.moved + (player.position() - player.last_position());
    const glm::vec2 turned{wrap_degrees(yaw_of(before) - yaw_of(now)), pitch_of(now) - pitch_of(before)};
    return {.id = suspect.id,
            .direction = glm::normalize(now),
            .zone = degrees(std::atan2(suspect.zone, glm::length(now))),
            .drift = turned / tick_seconds,
            .weight = suspect.weight};
}

}  // namespace

std::optional<AimMark> choose_mark(const game::Horde& horde, const game::Player& player,
                                   const physics::World& world, const std::optional<AimMark>& last) {
    Suspects suspects(player.eye(), last);
    consider_crowd(horde, suspects);
    if (const game::Giant* giant = horde.giant()) consider_joints(*giant, suspects);
    for (const Suspect& suspect : suspects.best()) {
        if (suspect.claim > 0.0f && world.is_clear(suspects.sight().origin, suspect.middle))
            return mark_for(suspect, player);
    }
    return std::nullopt;
}

glm::vec2 assisted_turn(const Steering& steering, const AimMark& mark, float strength) {
    constexpr float most_slowing = 0.75f, most_following = 0.8f;  // shares
    constexpr float fastest_drift = 60.0f;                        // degrees a second
    const glm::vec3 sight = look_direction(steering.look.x, steering.look.y);
    const float off =
        degrees(std::atan2(glm::length(glm::cross(sight, mark.direction)), glm::dot(sight, mark.direction)));
    // A stick that is hard over means to leave.
    const float grip = strength * mark.weight * (1.0f - glm::smoothstep(0.5f * mark.zone, mark.zone, off)) *
                       (1.0f - glm::smoothstep(0.85f, 1.0f, steering.tilt));
    const float effort = saturate(5.0f * std::max(steering.tilt, steering.strafing));
    const glm::vec2 drift = mark.drift * (fastest_drift / std::max(glm::length(mark.drift), fastest_drift));
    const glm::vec2 slowed = steering.turn * (1.0f - most_slowing * grip);
    const glm::vec2 followed = drift * (most_following * grip * effort * steering.seconds);
    // Against the thumb it may brake, but never win.
    const float against = -glm::dot(followed, slowed), allowed = 0.5f * glm::dot(slowed, slowed);
    return slowed + followed * (against > allowed ? allowed / against : 1.0f);
}

}  // namespace swathe::view
