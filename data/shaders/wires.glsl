// Lines in the world. Each is a ribbon that faces the eye and widens with distance, so it needs no clipping of its own.

flat VARYING vec4 paint;

#ifdef VERTEX

layout(location = 0) in vec4 from;  // and width
layout(location = 1) in vec4 to;    // and lift
layout(location = 2) in vec4 tint;

layout(location = 0) uniform float canvas_height;

void main() {
    vec2 corner = quad_corner(gl_VertexID);
    vec3 offset = mix(from.xyz, to.xyz, corner.x) - eye;
    // Sliding along the line of sight changes its depth and not its place in the picture.
    offset *= max(1.0 - to.w / max(length(offset), 1e-3), 0.3);
    float width = max(from.w * (view_edges.w - view_edges.y) / canvas_height, pixel_size);
    vec3 side = unit(cross(to.xyz - from.xyz, offset)) * width * abs(dot(offset, eye_forward));
    paint = vec4(1.3 * tint.rgb * tint.rgb, 1.0) * tint.a;
    gl_Position = view_projection * vec4(eye + offset + side * (corner.y - 0.5), 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    colour = paint;
}

#endif
