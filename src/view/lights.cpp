#include "view/lights.hpp"

#include "core/geometry.hpp"

namespace swathe::view {
namespace {

float worth_of(const Light& light) {
    return light.priority * (light.colour.r + light.colour.g + light.colour.b);
}

// Roughly how much of the picture it changes. One that is behind still lights a little of what is ahead.
float worth_to(const Transform& eye, const Light& light) {
    constexpr float near = 6.0f;  // m within which all are as good
    const glm::vec3 offset =
        closest_on_segment(eye.position, light.position, light.position + light.span) - eye.position;
    const bool behind = glm::dot(offset, eye.forward()) < -light.radius;
    return worth_of(light) * (behind ? 0.2f : 1.0f) / (length_squared(offset) + square(near));
}

}  // namespace

Light Flares::Flare::at(float time) const {
    Light faded = light;
    faded.colour *= square(saturate(1.0f - (time - born) / life));
    return faded;
}

void Flares::add(const Light& light, float born, float life) {
    *std::ranges::min_element(
        flares_, {}, [born](const Flare& flare) { return worth_of(flare.at(born)); }) = {light, born, life};
}

void Flares::choose(std::span<const Light> steady, const Transform& eye, float time,
                    std::span<Light> chosen) const {
    std::ranges::fill(chosen, Light{});
    const auto offer = [&](const Light& light) {
        const float worth = worth_to(eye, light);
        const auto place =
            std::ranges::find_if(chosen, [&](const Light& rival) { return worth > worth_to(eye, rival); });
        if (place == chosen.end()) return;
        std::shift_right(place, chosen.end(), 1);
        *place = light;
    };
    for (const Light& light : steady) offer(light);
    for (const Flare& flare : flares_) offer(flare.at(time));
}

}  // namespace swathe::view
