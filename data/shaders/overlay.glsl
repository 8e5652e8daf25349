// The HUD's quads. Fading, popping, filling and pointing happen here, so the list changes only with events.

VARYING vec2 place;
flat VARYING vec4 paint;
flat VARYING vec4 atlas_corners;

#ifdef VERTEX

layout(location = 0) in vec4 origin;  // the anchor, and the corner from it
layout(location = 1) in vec4 edges;   // across and down
layout(location = 2) in vec4 glyph;
layout(location = 3) in vec4 tint;
layout(location = 4) in vec4 animation;  // born, life, pop, fill
layout(location = 5) in vec4 bearing;  // a direction, and how much it fades in view
layout(location = 6) in vec2 pivot;

layout(location = 0) uniform vec2 half_canvas;
layout(location = 1) uniform float opacity;

void main() {
    float age = max(time - animation.x, 0.0);
    float life = animation.y;
    paint = vec4(tint.rgb, tint.a * opacity * (life > 0.0 ? saturate((life - age) / min(0.6 * life, 0.7)) : 1.0));
    atlas_corners = glyph;
    place = quad_corner(gl_VertexID);

    float filled = animation.w > 0.0 ? saturate(age / animation.w) : 1.0;
    vec2 offset = (origin.zw - pivot + edges.xy * place.x * filled + edges.zw * place.y) * (1.0 + animation.z * exp(-age * 16.0));
    if (bearing.xyz != vec3(0.0)) {
        paint.a *= 1.0 - bearing.w * smoothstep(cos(radians(40.0)), cos(radians(28.0)), dot(bearing.xyz, eye_forward));
        vec2 right = unit(vec3(eye_right.xz, 0.0)).xy;
        vec2 turn = unit(vec3(dot(bearing.xz, vec2(right.y, -right.x)), dot(bearing.xz, right), 0.0)).xy;
        offset = vec2(offset.x * turn.x - offset.y * turn.y, offset.x * turn.y + offset.y * turn.x);
    }
    gl_Position = paint.a > 0.0 ? vec4((origin.xy + (pivot + offset) / half_canvas) * vec2(1.0, -1.0), 0.0, 1.0) : vec4(2.0, 2.0, 0.0, 1.0);
}

#else

layout(binding = 5) uniform sampler2D font;
layout(location = 0) out vec4 colour;

void main() {
    float field = textureLod(font, mix(atlas_corners.xy, atlas_corners.zw, place), 0.0).r;
    float ink = saturate((field - 0.5) / max(fwidth(field), 1e-3) + 0.5);
    // A dark halo keeps text readable against the sky.
    float halo = 0.45 * smoothstep(0.05, 0.55, field);
    vec2 inside = min(place, 1.0 - place) / max(fwidth(place), 1e-6);
    float solid = saturate(inside.x + 0.5) * saturate(inside.y + 0.5);
    colour = paint.a * (atlas_corners.z > 0.0 ? vec4(paint.rgb * ink, max(ink, halo)) : vec4(paint.rgb, 1.0) * solid);
}

#endif
