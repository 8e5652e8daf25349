// A level that is a mesh, as the sun sees it. CUT_OUT leaves holes by the colour map's alpha.
// variants: CUT_OUT

VARYING vec2 uv;

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 2) in vec2 vertex_uv;
layout(location = 1) uniform mat4 sun_view;

void main() {
    uv = vertex_uv;
    gl_Position = sun_view * vec4(vertex_position, 1.0);
}

#else

layout(binding = 8) uniform sampler2D colour_map;
layout(location = 0) uniform float alpha_cutoff;

void main() {
#ifdef CUT_OUT
    if (texture(colour_map, uv).a < alpha_cutoff) discard;
#endif
}

#endif
