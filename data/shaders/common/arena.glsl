// What the shaders of the arena's blocks, of the slabs in their style, and of marks on them share.

const float block_size = 4.0;  // m
const vec3 slate = vec3(0.058, 0.108, 0.235);

#ifdef FRAGMENT

// See forge/panels.hpp. The floors' layers come first, then the walls', and then the ramps'.
layout(binding = 3) uniform sampler2DArray panels;
const int floor_panels = 4, wall_panels = 3;

// `pick` is a number of the panel's own, from 0 to 1.
float panel_layer(bool wall, float pick) { return wall ? floor_panels + floor(pick * wall_panels) : floor(pick * pick * floor_panels); }
float panel_tone(float pick) { return 0.85 + 0.3 * fract(pick * 37.0); }
vec2 panel_slope(vec4 texel) { return (texel.xy * 255.0 - 128.0) / 127.0; }

// `ledge` is the strip of light along one, and the glow that it spills.
vec3 panel_glow(vec2 ledge, vec4 texel) { return energy * (4.5 * ledge.x + 2.2 * texel.a + 0.16 * ledge.y * texel.b); }

// It runs down a wall in streaks.
vec4 stain_at(vec3 position, bool wall) { return texture(noise, (wall ? vec2(position.x + position.z, position.y * 0.3) : position.xz) * 0.045); }

#endif
