#pragma once

#include <algorithm>
#include <array>

#include "view/view.hpp"

namespace swathe::render {

// What a quality costs. The shaders make their own savings, by the macro QUALITY.
struct Preset {
    view::Quality quality;
    int samples;                                                 // with one, edges are smoothed afterwards
    int terrain_shadow_size, body_shadow_size, ground_map_size;  // texels; 0 for no map
    int panel_size;
    float anisotropy;
    int bloom_divisor, bloom_levels;  // the first level is the picture's size over the divisor
    // The least height in pixels at which each LOD is used. Below the last, an enemy is only an ember.
    std::array<float, 4> lod_pixels;
    float impostor_pixels;          // below which the last LOD of a whole enemy is an impostor
    int impostor_size;              // texels across one of its pictures
    float lod_band;                 // twelfths of an octave of size, over which a LOD dissolves into the next
    std::uint32_t horde_triangles;  // past this many, every LOD starts nearer
    // Likewise for remnants, and again for fragments; past it some are left out.
    std::uint32_t debris_triangles;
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
        {.quality = view::Quality::low,
         .samples = 1,
         .terrain_shadow_size = 1024,
         .body_shadow_size = 0,
         .ground_map_size = 0,
         .panel_size = 256,
         .anisotropy = 1.0f,
         .bloom_divisor = 4,
         .bloom_levels = 3,
         .lod_pixels = {280.0f, 100.0f, 42.0f, 4.5f},
         .impostor_pixels = 27.0f,
         .impostor_size = 48,
         .lod_band = 2.0f,
         .horde_triangles = 16'000,
         .debris_triangles = 7'000,
         .most_particles = 8192,
         .extra_particles = 0.03f,
         .lights = 3},
        {.quality = view::Quality::medium,
         .samples = 1,
         .terrain_shadow_size = 2048,
         .body_shadow_size = 1024,
         .ground_map_size = 512,
         .panel_size = 512,
         .anisotropy = 4.0f,
         .bloom_divisor = 2,
         .bloom_levels = 5,
         .lod_pixels = {200.0f, 70.0f, 32.0f, 3.5f},
         .impostor_pixels = 21.0f,
         .impostor_size = 32,
         .lod_band = 3.0f,
         .horde_triangles = 800'000,
         .debris_triangles = 400'000,
         .most_particles = 32768,
         .extra_particles = 0.3f,
         .lights = 5},
        {.quality = view::Quality::high,
         .samples = 4,
         .terrain_shadow_size = 4096,
         .body_shadow_size = 2048,
         .ground_map_size = 1024,
         .panel_size = 1024,
         .anisotropy = 8.0f,
         .bloom_divisor = 2,
         .bloom_levels = 6,
         .lod_pixels = {150.0f, 52.0f, 26.0f, 2.5f},
         .impostor_pixels = 18.0f,
         .impostor_size = 32,
         .lod_band = 4.0f,
         .horde_triangles = 3'000'000,
         .debris_triangles = 1'500'000,
         .most_particles = 131072,
         .extra_particles = 1.0f,
         .lights = 8},
    }};
    return presets[static_cast<std::size_t>(quality)];
}

}  // namespace swathe::render
