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

    [[nodiscard]] std::size_t lod_for(float pixels) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(lod_pixels, [pixels](float least) { return pixels < least; }));
    }
};

[[nodiscard]] constexpr Preset preset_for(view::Quality quality) {
    constexpr std::array<Preset, 3> presets{{
        {view::Quality::low, 1, 1024, 512, 0, 256, 1.0f, 4, 3, {190.0f, 64.0f, 22.0f, 4.5f}},
        {view::Quality::medium, 1, 2048, 1024, 512, 512, 4.0f, 2, 5, {200.0f, 70.0f, 24.0f, 4.0f}},
        {view::Quality::high, 4, 4096, 2048, 1024, 1024, 8.0f, 2, 6, {150.0f, 52.0f, 20.0f, 3.0f}},
    }};
    return presets[static_cast<std::size_t>(quality)];
}

}  // namespace swathe::render
