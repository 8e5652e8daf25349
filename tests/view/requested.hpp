#pragma once

#include "view/effects.hpp"

namespace swathe::test {

inline std::vector<view::Burst> bursts_of(const view::Effects& effects) {
    std::vector<view::Burst> bursts;
    const auto queue = effects.bursts();
    for (std::uint64_t number = queue->oldest(); number < queue->next(); ++number)
        bursts.push_back((*queue)[number]);
    return bursts;
}

// On the high preset.
inline float count_of(const view::Effects& effects, view::Particle::Shape shape) {
    float count = 0.0f;
    for (const view::Burst& burst : bursts_of(effects))
        count += burst.like.shape == shape ? burst.count + burst.extra : 0.0f;
    return count;
}

// Those that are not black.
inline std::vector<view::Light> lights_of(const view::Effects& effects, const Transform& eye, float time,
                                          std::size_t slots = 8) {
    std::vector<view::Light> lights(slots);
    effects.choose_lights(eye, 0.0f, time, lights);
    std::erase_if(lights, [](const view::Light& light) { return light.colour == glm::vec3(0.0f); });
    return lights;
}

}  // namespace swathe::test
