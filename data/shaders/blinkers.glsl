// Darkens a headset's view: from the edges while the player is carried along, and all over in a wall.
// uses: common/screen.glsl

#ifdef FRAGMENT

layout(location = 0) uniform vec2 darkness;  // the vignette and the blackout
layout(location = 0) out vec4 colour;

void main() {
    // From the lens's axis, which is not the middle of a lopsided picture.
    float angle = degrees(atan(length(mix(view_edges.xy, view_edges.zw, place))));
    float clear = mix(52.0, 16.0, darkness.x);
    float vignette = smoothstep(clear, clear + 17.0, angle) * saturate(6.0 * darkness.x);
    colour = vec4(0.0, 0.0, 0.0, mix(vignette, 1.0, darkness.y));
}

#endif
