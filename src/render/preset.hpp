#pragma once

#include <algorithm>
#include <array>

#include "view/view.hpp"

namespace swathe::render {

// What a quality costs. The shaders make their own savings, by the macro QUALITY.
struct Preset {
    view::Quality quality;
    int samples;
    int terrain_shadow_size, body_shadow_size, ground_map_size;  // texels; 0 for no map
    int panel_size;
    float anisotropy;
    int bloom_divisor, bloom_levels;  // the first level is the picture's size over the divisor
    // The least height in pixels at which each LOD is used. Below the last, an enemy is only an ember.
    std::array<float, 4> lod_pixels;
    std::uint32_t most_particles;  // a multiple of 1,024
    float extra_particles;         // the share that it makes of each burst's extras
    std::size_t lights;            // as in data/shaders/common/frame.glsl

    [[nodiscard]] std::size_t lod_for(float pixels) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(lod_pixels, [pixels](float least) { return pixels < least; }));
    }
};

[[nodiscard]] constexpr Preset preset_for(view::Quality quality) {
    constexpr std::array<Preset, 3> presets{{
        {view::Quality::low, 1, 1024, 512, 0, 256, 1.0f, 4, 3, {190.0f, 64.0f, 22.0f, 4.5f}, 8192, 0.03f, 3},
        {view::Quality::medium,
         1,
         2048,
         1024,
         512,
         512,
         4.0f,
         2,
         5,
         {200.0f, 70.0f, 24.0f, 4.0f},
         32768,
         0.3f,
         5},
        {view::Quality::high,
         4,
         4096,
         2048,
         1024,
         1024,
         8.0f,
         2,
         6,
         {150.0f, 52.0f, 20.0f, 3.0f},
         131072,
         1.0f,
         8},
    }};
    return presets[static_cast<std::size_t>(quality)];
}

}  // namespace swathe::render
