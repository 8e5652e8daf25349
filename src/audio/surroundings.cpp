#include "audio/surroundings.hpp"

#include "physics/world.hpp"

namespace swathe::audio {
namespace {

constexpr float hearing_range = 90.0f;  // m
constexpr float sound_speed = 343.0f;   // m/s
constexpr std::size_t rays_a_tick = 2;
constexpr std::size_t ticks_between_changes = 6;
constexpr float easing = 0.2f;  // share of the way, at each change

// The first rays go round the horizon, the next overhead, and the last down.
constexpr std::size_t wall_rays = 16, cover_rays = 12;

glm::vec3 direction_of_ray(std::size_t ray) {
    const auto index = static_cast<float>(ray);
    if (ray < wall_rays) return look_direction(7.0f + 22.5f * index, 2.0f);
    if (ray < wall_rays + cover_rays)
        return look_direction(137.5f * index, 20.0f + 6.0f * (index - wall_rays));
    return look_direction(90.0f * index, -35.0f);
}

}  // namespace

Surroundings::Shape Surroundings::shape() const {
    const auto share_met = [](std::span<const float> distances) {
        return 1.0f -
               static_cast<float>(std::ranges::count(distances, 0.0f)) / static_cast<float>(distances.size());
    };
    const std::span<const float> all = distances_;
    // A geometric mean, so that one view down a street does not make it a square. With no walls it is 20 m.
    float logs = 0.5f * std::log(20.0f);
    float weight = 0.5f;
    for (const float distance : all.first(wall_rays)) {
        if (distance == 0.0f) continue;
        logs += std::log(std::max(distance, 1.0f));
        weight += 1.0f;
    }
    return {share_met(all.first(wall_rays)), share_met(all.subspan(wall_rays, cover_rays)),
            share_met(all.subspan(wall_rays + cover_rays)), std::exp(logs / weight)};
}

bool Surroundings::tick(const Scene& scene) {
    if (scene.world == nullptr) return false;
    // A run's first tick casts them all, so that it starts with the right sound.
    const bool first = ticks_ == 0;
    for (std::size_t i = 0; i < (first ? rays : rays_a_tick); ++i) {
        const std::size_t ray = (ticks_ * rays_a_tick + i) % rays;
        const auto hit = scene.world->cast({scene.listener.position, direction_of_ray(ray), hearing_range});
        distances_[ray] = hit ? std::max(hit->distance, 0.01f) : 0.0f;
    }
    if (ticks_++ % ticks_between_changes != 0) return false;

    // Sound lingers where it has far to go between walls, and little sky to leave by. Near walls answer soon
    // and loudly.
    const auto [walls, cover, floor, size] = shape();
    const float enclosure = 0.15f * floor + 0.45f * walls + 0.4f * cover;
    const Acoustics before = acoustics_;
    const auto ease = [first](float& value, float wanted) {
        if (first || std::abs(wanted - value) > 0.02f * wanted)
            value = glm::mix(value, wanted, first ? 1.0f : easing);
    };
    ease(acoustics_.decay, 0.36f * std::sqrt(size) * (0.3f + 0.8f * walls + 0.6f * cover));
    ease(acoustics_.treble_decay, 0.45f + 0.35f * cover);
    ease(acoustics_.delay, std::min(1.6f * size / sound_speed, 0.2f));
    ease(acoustics_.echoes, 0.04f + 0.9f * enclosure * 14.0f / (size + 10.0f));
    ease(acoustics_.tail, 0.25f + 1.3f * enclosure);
    ease(acoustics_.diffusion, 0.55f + 0.45f * cover);
    return acoustics_ != before;
}

}  // namespace swathe::audio
