#include "view/effects.hpp"

#include "view/palette.hpp"

namespace swathe::view {

using palette::ember;
using palette::energy;
using palette::white_hot;
using Shape = Particle::Shape;

void Effects::show(std::span<const game::Event> events, glm::vec3 muzzle, float now,
                   std::span<const std::uint32_t> fallen) {
    muzzle_ = muzzle;
    now_ = now;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const auto* killed = std::get_if<game::EnemyKilled>(&events[i]);
        if (killed != nullptr && std::ranges::count(fallen, killed->id) > 0) {
            show_collapse(*killed);
            continue;
        }
        // The blade's hit is told just before its cut, and is not a bullet's.
        const bool by_blade = std::holds_alternative<game::EnemyHit>(events[i]) && i + 1 < events.size() &&
                              std::holds_alternative<game::EnemySliced>(events[i + 1]);
        if (!by_blade) std::visit([this](const auto& fact) { show(fact); }, events[i]);
    }
}

void Effects::add(Particle particle) {
    particle.born = now_;
    particles_.add(particle);
}

void Effects::spray(int count, glm::vec3 position, glm::vec3 velocity, float scatter, glm::vec3 colour) {
    for (int i = 0; i < count; ++i) {
        add({.position = position,
             .velocity = velocity * random_.between(0.3f, 1.0f) + random_.in_ball() * scatter,
             .life = random_.between(0.2f, 0.7f),
             .colour = colour * random_.between(3.0f, 9.0f),
             .size = random_.between(0.005f, 0.012f),
             .gravity = 12.0f,
             .drag = 2.2f,
             .trail = 0.03f});
    }
}

void Effects::puff(glm::vec3 position, glm::vec3 velocity, float size) {
    add({.position = position,
         .velocity = velocity + random_.in_ball() * 0.6f,
         .life = random_.between(0.5f, 0.9f),
         .colour = {0.07f, 0.07f, 0.095f},
         .size = size,
         .gravity = -1.2f,
         .drag = 3.0f,
         .shape = Shape::smoke});
}

void Effects::show(const game::Shot& shot) {
    // Slow enough to be seen for a few frames, however near the target is.
    const float distance = glm::distance(muzzle_, shot.to);
    const float flight = std::clamp(distance / 260.0f, 0.05f, 0.6f);
    add({.position = muzzle_,
         .velocity = (shot.to - muzzle_) / flight,
         .life = flight,
         .colour = energy * 16.0f,
         .size = 0.012f,
         .trail = 0.035f});
}

void Effects::show(const game::SurfaceHit& hit) {
    const glm::vec3 position = hit.position + hit.normal * 0.04f;
    spray(9, position, hit.normal * 6.0f, 5.0f, glm::mix(energy, white_hot, 0.45f));
    add({.position = position + hit.normal * 0.1f,
         .life = 0.09f,
         .colour = energy * 9.0f,
         .size = 0.35f,
         .shape = Shape::glow});
    add({.position = position,
         .velocity = hit.normal,
         .life = 0.25f,
         .colour = energy * 3.0f,
         .size = 0.4f,
         .shape = Shape::ring});
    puff(position + hit.normal * 0.2f, hit.normal * 1.5f, 0.4f);
}

void Effects::show(const game::EnemyHit& hit) {
    spray(hit.head ? 12 : 6, hit.position, hit.direction * -3.0f + up * 2.0f, 6.0f, white_hot);
    add({.position = hit.position - hit.direction * 0.15f,
         .life = 0.07f,
         .colour = energy * 6.0f,
         .size = 0.3f,
         .shape = Shape::glow});
}

// Its core shorts out, and it stays whole.
void Effects::show_collapse(const game::EnemyKilled& killed) {
    const glm::vec3 core = killed.position + up * (1.05f * killed.scale);
    spray(16, core, killed.blow * 7.0f + up * 2.0f, 4.0f, ember);
    puff(core, killed.blow * 2.0f, 0.5f);
    flares_.add({core, now_, 0.15f, ember * 2.5f});
}

void Effects::show_impact(glm::vec3 position, glm::vec3 normal, float speed) {
    spray(std::min(static_cast<int>(speed), 6), position, normal * 2.0f, 2.5f, 0.5f * white_hot);
}

void Effects::show(const game::EnemyKilled& killed) {
    if (killed.sliced) return;
    const glm::vec3 core = killed.position + up * (killed.by_player ? 1.05f : 0.6f) * killed.scale;
    spray(killed.by_player ? 22 : 8, core, killed.blow * 7.0f + up * 4.0f, 8.0f, ember);
    add({.position = core,
         .life = 0.16f,
         .colour = ember * 9.0f,
         .size = 0.85f,
         .trail = random_.unit(),
         .shape = Shape::flash});
    for (int i = 0; i < 2; ++i) puff(core, killed.blow * 2.0f, 0.9f);
    flares_.add({core, now_, 0.25f, ember * 4.0f});
}

void Effects::show(const game::EnemySpawned& spawned) {
    add({.position = spawned.position + up * 0.04f,
         .velocity = up,
         .life = 0.8f,
         .colour = ember * 7.0f,
         .size = 1.0f,
         .shape = Shape::ring});
    // A shaft of light tells the player where a pack is rising, even behind a wall.
    add({.position = spawned.position,
         .velocity = up * random_.between(25.0f, 60.0f),
         .life = 0.9f,
         .colour = ember * 3.0f,
         .size = 0.035f,
         .drag = 2.0f,
         .trail = 0.5f});
    spray(3, spawned.position, up * 6.0f, 2.5f, ember);
}

void Effects::show(const game::Jumped& jumped) {
    if (!jumped.in_air) return;
    add({.position = jumped.position,
         .velocity = up,
         .life = 0.35f,
         .colour = energy * 4.0f,
         .size = 1.6f,
         .shape = Shape::ring});
}

void Effects::show(const game::Landed& landed) {
    if (landed.impact_speed < 13.0f) return;
    add({.position = landed.position + up * 0.04f,
         .velocity = up,
         .life = 0.4f,
         .colour = energy * 1.5f,
         .size = 3.5f,
         .shape = Shape::ring});
}

void Effects::show(const game::Slammed& slam) {
    for (const float share : {1.0f, 0.6f}) {
        add({.position = slam.position + up * 0.06f,
             .velocity = up,
             .life = 0.45f,
             .colour = energy * 7.0f,
             .size = 1.15f * slam.radius * share,
             .shape = Shape::ring});
    }
    for (int spoke = 0; spoke < 24; ++spoke) {
        const glm::vec3 outward = look_direction(15.0f * static_cast<float>(spoke));
        spray(3, slam.position + outward + up * 0.1f, outward * (4.0f * slam.radius) + up * 4.0f, 2.0f,
              energy);
    }
    flares_.add({slam.position + up, now_, 0.4f, energy * (3.0f * slam.radius)});
}

void Effects::show(const game::Launched& launched) {
    add({.position = launched.position,
         .velocity = up,
         .life = 0.5f,
         .colour = energy * 6.0f,
         .size = 3.0f,
         .shape = Shape::ring});
    spray(30, launched.position, up * 30.0f, 4.0f, energy);
}

void Effects::show_speed(glm::vec3 feet, glm::vec3 velocity, bool sliding) {
    constexpr float fast = 16.0f;  // m/s
    const float speed = glm::length(velocity);
    if (sliding)
        spray(1, feet + velocity * 0.12f + horizontal(random_.in_ball()) * 0.6f, 0.9f * velocity + up * 2.0f,
              2.0f, white_hot);
    for (int streak = 0; speed > fast && streak < static_cast<int>(speed / 10.0f); ++streak) {
        const glm::vec3 aside =
            normalize_or(glm::cross(velocity, random_.in_ball()), up) * random_.between(1.2f, 3.0f);
        add({.position = feet + up * 1.4f + velocity * 0.14f + aside,
             .velocity = -0.5f * velocity,
             .life = 0.16f,
             .colour = glm::vec3(0.5f, 0.8f, 1.0f),
             .size = 0.008f,
             .trail = 0.1f});
    }
}

void Effects::show_beacon(glm::vec3 position) {
    add({.position = position + up * 0.05f,
         .velocity = up,
         .life = 1.2f,
         .colour = energy * 3.0f,
         .size = 1.6f,
         .shape = Shape::ring});
    add({.position = position,
         .velocity = up * 24.0f,
         .life = 1.6f,
         .colour = energy * 3.0f,
         .size = 0.08f,
         .drag = 1.0f,
         .trail = 1.0f});
}

}  // namespace swathe::view
