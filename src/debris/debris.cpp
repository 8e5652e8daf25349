#include "debris/debris.hpp"

#include "game/enemies/enemy.hpp"
#include "level/level.hpp"

namespace swathe::debris {
namespace {

constexpr float gravity = 19.6f;       // m/s^2
constexpr float bounce = 0.35f;        // share of speed kept away from a surface
constexpr float grip = 0.4f;           // share of speed lost along it
constexpr float resting_speed = 0.9f;  // m/s

void fly(Piece& piece, float radius, const physics::World& world, float seconds) {
    piece.velocity.y -= gravity * seconds;
    piece.pose.rotation =
        glm::normalize(glm::quat(1.0f, piece.spin * (0.5f * seconds)) * piece.pose.rotation);
    // The point that collides is the one that it will lie on.
    const glm::vec3 foot = piece.pose.position - up * radius;
    const std::optional<physics::RayHit> hit = world.cast(ray_between(foot, foot + piece.velocity * seconds));
    if (!hit) {
        piece.pose.position += piece.velocity * seconds;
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

void Debris::burst(const game::EnemyKilled& killed) {
    const game::Species& species = species_;
    const game::Stance stance{killed.position, killed.heading, killed.scale};
    const glm::quat facing = look_rotation(yaw_of(-killed.heading));
    const glm::vec3 core = killed.position + up * (0.55f * species.body.height);
    const float force = killed.by_player ? 1.0f : 0.25f;
    for (std::size_t index = 0; index < species.body.fragments.size(); ++index) {
        const mesh::Fragment& fragment = species.body.fragments[index];
        const Transform& joint = species.poses.pose(killed.frame)[fragment.joint];
        Transform pose{stance.place(joint.apply(fragment.centre)), facing * joint.rotation};
        pose.position.y =
            std::max(pose.position.y, killed.position.y + fragment.radius * killed.scale + 0.02f);
        const glm::vec3 thrown = normalize_or(pose.position - core, up) * random_.between(2.0f, 5.0f) +
                                 killed.blow * random_.between(2.0f, 8.0f) + up * random_.between(0.0f, 3.5f);
        pieces_.add({.pose = pose,
                     .last_pose = pose,
                     .velocity = 0.35f * killed.velocity + thrown * force,
                     .spin = random_.in_ball() * (18.0f * force),
                     .scale = killed.scale,
                     .life = random_.between(4.0f, 6.0f),
                     .fragment = static_cast<std::uint8_t>(index)});
    }
}

void Debris::step(std::span<const game::Event> events, const level::Level& level, float seconds) {
    for (const game::Event& event : events) {
        if (const auto* killed = std::get_if<game::EnemyKilled>(&event)) burst(*killed);
    }
    clock_ += static_cast<double>(seconds);
    const bool blocks_move = level.navigation() == nullptr;
    const std::vector<mesh::Fragment>& fragments = species_.body.fragments;
    for (Piece& piece : pieces_.items()) {
        if (piece.gone()) continue;
        const float radius = fragments[piece.fragment].radius * piece.size();
        piece.last_pose = piece.pose;
        if (blocks_move) keep_above_floor(piece, radius, level);
        if (!piece.resting) fly(piece, radius, level.world(), seconds);
        piece.age += seconds;
    }
}

}  // namespace swathe::debris
