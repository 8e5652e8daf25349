#include "debris/casings.hpp"

#include "debris/blast.hpp"
#include "debris/flight.hpp"
#include "forge/props.hpp"
#include "game/player.hpp"
#include "level/level.hpp"

namespace swathe::debris {
namespace {

using Phase = Casing::Phase;

constexpr float casing_gravity = 13.0f;  // m/s^2
constexpr float casing_skin = 0.002f;    // m that it is kept off a surface
constexpr float least_floor = 0.6f;      // the upward part of a floor's normal

// The point that collides is the one that it will lie on.
glm::vec3 foot_of(const Casing& casing) {
    return casing.pose.position - up * forge::casing_radius;
}

// The nearest rotation that has it lying along its floor.
glm::quat laid_flat(const Casing& casing) {
    const glm::vec3 axis = casing.pose.forward();
    const glm::vec3 flat =
        normalize_or(axis - casing.floor * glm::dot(axis, casing.floor), casing.pose.right());
    return glm::normalize(glm::quat(axis, flat) * casing.pose.rotation);
}

void lay(Casing& casing, glm::vec3 point, glm::vec3 normal) {
    casing.floor = normal;
    casing.pose = {point + up * (forge::casing_radius / normal.y + casing_skin), laid_flat(casing)};
    casing.velocity = casing.spin = glm::vec3(0.0f);
    casing.phase = Phase::resting;
}

// Rays go through the arena's barrier, and a casing should not.
void keep_inside(Casing& casing, glm::vec3& motion, const Bounds& arena) {
    constexpr float margin = 0.1f;  // m
    for (const int axis : {0, 2}) {
        const float from = casing.pose.position[axis];
        const float to = from + motion[axis];
        const float inside = std::clamp(to, arena.min[axis] + margin, arena.max[axis] - margin);
        if (inside == to) continue;
        motion[axis] = inside - from;
        casing.velocity[axis] = 0.0f;
    }
}

}  // namespace

Shooter shooter_of(const game::Player& player, glm::vec3 port) {
    if (player.tracking()) {
        return {player.eye(), port, player.room().position - player.room(1.0f).position,
                player.motion().velocity, player.aim()};
    }
    const glm::vec3 ducked = up * (player.eye_height() - player.eye_height(1.0f));
    return {player.eye(), port, player.position() - player.last_position() + ducked,
            player.motion().velocity};
}

Casings::Casings(std::uint64_t seed) : pool_(capacity), random_(seed, "casings") {
    bounces_.reserve(capacity);
}

void Casings::step(std::span<const game::Event> events, const Shooter& shooter, const level::Level& level,
                   float seconds) {
    const Bounds bounds = level.bounds();
    bounces_.clear();
    for (const game::Event& event : events) {
        if (std::holds_alternative<game::Shot>(event)) eject(shooter, level);
        if (const std::optional<Shock> shock = shock_of(event)) scatter(*shock, level);
    }
    for (Casing& casing : pool_.items()) {
        if (casing.phase == Phase::lost) continue;
        casing.last_pose = casing.pose;
        casing.age += seconds;
        if (has_moving_blocks(level)) follow_blocks(casing, level);
        if (casing.phase == Phase::resting) continue;
        fly(casing, shooter, level, bounds, seconds);
        if (casing.pose.position.y < bounds.min.y - abyss) casing.phase = Phase::lost;
    }
}

// It starts where the port was as the tick began, and is carried from there.
void Casings::eject(const Shooter& shooter, const level::Level& level) {
    constexpr float at_the_hip = 0.25f;  // m right of the eye, at least
    // In m/s: right, up and a little ahead. Down the sights it goes flatter, to keep clear of the target.
    glm::vec3 throw_velocity = glm::mix(glm::vec3(2.2f, 1.5f, -0.9f), glm::vec3(1.5f, 2.5f, -0.6f),
                                        saturate(shooter.port.x / at_the_hip));
    if (shooter.hand) throw_velocity.x = std::copysign(throw_velocity.x, shooter.port.x);
    const Transform aim = Transform{-shooter.moved} * shooter.hand.value_or(shooter.eye);
    Casing casing{.pose = {aim.apply(shooter.port), aim.rotation},
                  .velocity = aim.rotation * (throw_velocity + random_.in_ball() * 0.45f),
                  .spin = aim.rotation * (glm::vec3(0.0f, -17.0f, 0.0f) + random_.in_ball() * 11.0f),
                  .phase = Phase::carried};
    // The rifle is drawn over any wall that it reaches into, so the port may be behind one.
    if (const auto wall = level.world().cast(ray_between(aim.position, foot_of(casing))))
        casing.pose.position = wall->point + wall->normal * casing_skin + up * forge::casing_radius;
    pool_.add(casing);
}

void Casings::scatter(const Shock& shock, const level::Level& level) {
    for (Casing& casing : pool_.items()) {
        if (casing.phase != Phase::resting) continue;
        const std::optional<glm::vec3> push = push_of(shock, casing.pose.position, level.world(), random_);
        if (!push) continue;
        casing.velocity = *push;
        casing.spin = up * random_.between(-25.0f, 25.0f);
        casing.touches = 0;
        casing.phase = Phase::bounced;
    }
}

void Casings::fly(Casing& casing, const Shooter& shooter, const level::Level& level, const Bounds& bounds,
                  float seconds) {
    constexpr float flattening = 14.0f;  // share of the way to lying flat, each second
    casing.velocity.y -= casing_gravity * seconds;
    casing.pose.rotation = spun(casing.pose.rotation, casing.spin, seconds);
    if (casing.phase == Phase::bounced)
        casing.pose.rotation =
            glm::slerp(casing.pose.rotation, laid_flat(casing), saturate(flattening * seconds));

    const bool carried = casing.phase == Phase::carried;
    glm::vec3 motion = casing.velocity * seconds + (carried ? shooter.moved : glm::vec3(0.0f));
    if (level.blocks()) keep_inside(casing, motion, bounds);
    const auto hit = level.world().cast(ray_between(foot_of(casing), foot_of(casing) + motion));
    if (carried && (hit || casing.age >= carried_seconds)) {
        casing.velocity += shooter.velocity;
        casing.phase = Phase::falling;
    }
    if (hit) return meet(casing, hit->point, hit->normal);
    casing.pose.position += motion;
}

void Casings::meet(Casing& casing, glm::vec3 point, glm::vec3 normal) {
    constexpr float highest_hop = 2.0f;   // m/s
    constexpr float longest_skip = 2.5f;  // m/s
    constexpr int most_touches = 45;      // by which it is wedged between slopes too steep to lie on
    const bool on_a_floor = normal.y >= least_floor;
    if ((on_a_floor && casing.phase == Phase::bounced) ||
        (++casing.touches > most_touches && normal.y > 0.2f))
        return lay(casing, point, normal);

    const float approach = std::max(-glm::dot(casing.velocity, normal), 0.0f);
    const glm::vec3 along = casing.velocity - normal * glm::dot(casing.velocity, normal);
    casing.pose.position = point + normal * casing_skin + up * forge::casing_radius;
    if (!on_a_floor) {
        casing.velocity = along + normal * std::min(0.3f * approach, highest_hop);
        return;
    }
    // It lands on one end or the other, and so may go any way.
    const glm::vec3 astray = glm::cross(normal, random_.in_ball()) * (0.25f * approach);
    casing.velocity = move_toward(glm::vec3(0.0f), 0.4f * along + astray, longest_skip) +
                      normal * (std::min(0.35f * approach, highest_hop) * random_.between(0.7f, 1.0f));
    casing.spin = normal * random_.between(-20.0f, 20.0f);
    casing.floor = normal;
    casing.phase = Phase::bounced;
    bounces_.push_back({point, approach});
}

// A block moves less than this in a tick, so a short ray from above finds the one that it lay on, or one that
// has come up through it.
void Casings::follow_blocks(Casing& casing, const level::Level& level) {
    constexpr float reach = 0.6f;  // m
    const bool resting = casing.phase == Phase::resting;
    const auto floor =
        level.world().cast({foot_of(casing) + up * reach, -up, resting ? 2.0f * reach : reach});
    if (resting && floor && floor->normal.y >= least_floor) {
        lay(casing, floor->point, floor->normal);
    } else if (resting) {
        casing.touches = 0;
        casing.phase = Phase::bounced;
    } else if (floor && floor->velocity.y > 0.0f) {
        meet(casing, floor->point, floor->normal);
    }
}

}  // namespace swathe::debris
