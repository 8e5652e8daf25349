#include "audio/horde_survey.hpp"

#include <cassert>

namespace swathe::audio {
namespace {

constexpr float half_weight_distance = 4.0f;  // m
constexpr float neighbour_range = 18.0f;      // m

}  // namespace

void HordeSurvey::tick(const Scene& scene) {
    const std::size_t count = scene.enemy_x.size();
    assert(scene.enemy_y.size() == count && scene.enemy_z.size() == count &&
           scene.enemy_speed.size() == count);

    const glm::vec3 ear = scene.listener.position;
    const std::size_t end = std::min(next_enemy_ + enemies_a_tick, count);
    for (std::size_t i = next_enemy_; i < end; ++i) {
        const Neighbour enemy{{scene.enemy_x[i], scene.enemy_y[i], scene.enemy_z[i]}, scene.enemy_speed[i]};
        const glm::vec3 offset = enemy.position - ear;
        const float distance_squared = length_squared(offset);
        const float weight = square(half_weight_distance) / (square(half_weight_distance) + distance_squared);

        // The quarters are fixed to the world, so turning the head moves no enemy from one to another.
        Mass& mass = under_way_.masses[(offset.x < 0.0f ? 1 : 0) + (offset.z < 0.0f ? 2 : 0)];
        mass.count += 1;
        mass.weight += weight;
        mass.weighted_speed += weight * enemy.speed;
        mass.weighted_offset += weight * offset;
        if (distance_squared < square(neighbour_range)) under_way_.neighbours.offer(weight, enemy);
    }

    next_enemy_ = end;
    if (end == count) {
        finished_ = under_way_;
        under_way_ = {};
        next_enemy_ = 0;
    }
}

}  // namespace swathe::audio
