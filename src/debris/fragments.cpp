#include "debris/fragments.hpp"

#include "debris/blast.hpp"
#include "debris/flight.hpp"
#include "level/level.hpp"

namespace swathe::debris {
namespace {

constexpr float fragment_gravity = 19.6f;  // m/s^2
constexpr float bounce = 0.35f;            // share of speed kept away from a surface
constexpr float grip = 0.4f;               // share of speed lost along it
constexpr float resting_speed = 0.9f;      // m/s

glm::vec3 arc_of(const Piece& piece, float seconds) {
    return (piece.velocity - up * (0.5f * fragment_gravity * seconds)) * seconds;
}

// For how many seconds it is sure to meet nothing. An arc bulges above its chord, so one ray along the chord
// answers for several ticks.
float look_ahead(const Piece& piece, glm::vec3 foot, const physics::World& world) {
    constexpr float furthest = 0.2f;  // s
    const float to_the_top = piece.velocity.y / fragment_gravity;
    const float seconds = to_the_top > 0.02f ? std::min(1.9f * to_the_top, furthest) : furthest;
    const Ray chord = ray_between(foot, foot + arc_of(piece, seconds));
    const std::optional<physics::RayHit> hit = world.cast(chord);
    return hit ? seconds * hit->distance / chord.length : seconds;
}

void fly(Piece& piece, float radius, const physics::World& world, bool blocks_move, float seconds) {
    piece.pose.rotation = spun(piece.pose.rotation, piece.spin, seconds);
    // The point that collides is the one that it will lie on.
    const glm::vec3 foot = piece.pose.position - up * radius;
    if (piece.clear < seconds || blocks_move)
        piece.clear = blocks_move ? 0.0f : look_ahead(piece, foot, world);
    const glm::vec3 step = arc_of(piece, seconds);
    const std::optional<physics::RayHit> hit =
        piece.clear > seconds ? std::nullopt : world.cast(ray_between(foot, foot + step));
    piece.clear -= seconds;
    piece.velocity.y -= fragment_gravity * seconds;
    if (!hit) {
        piece.pose.position += step;
        return;
    }
    piece.pose.position = hit->point + hit->normal * 0.005f + up * radius;
    const glm::vec3 inward = hit->normal * glm::dot(piece.velocity, hit->normal);
    piece.velocity = (piece.velocity - inward) * (1.0f - grip) - inward * bounce;
    piece.spin *= 1.0f - grip;
    piece.resting = hit->normal.y > 0.5f && length_squared(piece.velocity) < square(resting_speed);
}

void keep_above_floor(Piece& piece, float radius, const level::Level& level) {
    glm::vec3& position = piece.pose.position;
    if (std::max(std::abs(position.x), std::abs(position.z)) > level.bounds().max.x) return;
    const float lowest = level.blocks()->floor_under(position) + radius + 0.005f;
    if (piece.resting || position.y < lowest) position.y = lowest;
}

}  // namespace

Fragments::Fragments(const game::Roster& roster, std::uint64_t seed)
    : roster_(roster), pieces_(capacity), random_(seed, "debris") {}

void Fragments::add(game::EnemyKind kind, std::size_t fragment, const Transform& joint, const Burst& burst) {
    if (burst.share < 1.0f && !random_.chance(burst.share)) return;
    const mesh::Fragment& shape = roster_[kind].body.fragments[fragment];
    Transform pose{joint.apply(shape.centre * burst.scale), joint.rotation};
    pose.position.y = std::max(pose.position.y, burst.floor + shape.radius * burst.scale + 0.02f);
    const glm::vec3 thrown = normalize_or(pose.position - burst.core, up) * random_.between(2.0f, 5.0f) +
                             burst.blow * random_.between(2.0f, 8.0f) + up * random_.between(0.0f, 3.5f);
    pieces_.add({.pose = pose,
                 .last_pose = pose,
                 .velocity = burst.velocity + thrown * burst.force,
                 .spin = random_.in_ball() * (18.0f * burst.force),
                 .scale = burst.scale,
                 .life = random_.between(4.0f, 6.0f),
                 .radius = shape.radius,
                 .kind = kind,
                 .fragment = static_cast<std::uint8_t>(fragment)});
}

void Fragments::scatter(const Shock& shock, const physics::World& world) {
    for (Piece& piece : pieces_.items()) {
        if (piece.gone()) continue;
        const std::optional<glm::vec3> push = push_of(shock, piece.pose.position, world, random_);
        if (!push) continue;
        piece.velocity = *push;
        piece.spin = random_.in_ball() * 18.0f;
        piece.resting = false;
        piece.clear = 0.0f;
    }
}

void Fragments::step(const level::Level& level, float seconds, std::size_t share, std::size_t shares) {
    constexpr std::size_t run = 32;  // short, since those that still fly are all together in the ring
    const bool blocks_move = has_moving_blocks(level);
    const std::span<Piece> pieces = pieces_.items();
    for (std::size_t first = share * run; first < pieces.size(); first += shares * run) {
        for (Piece& piece : pieces.subspan(first, std::min(run, pieces.size() - first))) {
            if (piece.gone()) continue;
            const float radius = piece.radius * piece.size();
            piece.last_pose = piece.pose;
            if (blocks_move) keep_above_floor(piece, radius, level);
            if (!piece.resting) fly(piece, radius, level.world(), blocks_move, seconds);
            piece.age += seconds;
        }
    }
}

}  // namespace swathe::debris
