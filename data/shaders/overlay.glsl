// The quads of the HUD and the menus. Fading, popping, filling and pointing happen here, so the list changes only with events.

VARYING vec2 place;
flat VARYING vec4 near_paint;  // both premultiplied
flat VARYING vec4 far_paint;
VARYING float far_share;
flat VARYING vec3 edge;  // the softness as shares of across and down, and the thinning
flat VARYING vec4 atlas_corners;

#ifdef VERTEX

layout(location = 0) in vec4 origin;  // the anchor, and the corner from it
layout(location = 1) in vec4 edges;   // across and down
layout(location = 2) in vec4 glyph;
layout(location = 3) in vec4 tint;
layout(location = 4) in vec4 animation;  // born, life, pop, fill
layout(location = 5) in vec4 bearing;  // a direction, and how much it fades in view
layout(location = 6) in vec2 pivot;
layout(location = 7) in vec4 far_tint;
layout(location = 8) in vec4 ramp;  // and the softness
layout(location = 9) in float thinning;

layout(location = 0) uniform vec2 half_canvas;
layout(location = 1) uniform float opacity;

void main() {
    float age = max(time - animation.x, 0.0);
    float life = animation.y;
    float shown = opacity * (life > 0.0 ? saturate((life - age) / min(0.6 * life, 0.7)) : 1.0);
    atlas_corners = glyph;
    place = quad_corner(gl_VertexID);
    far_share = dot(ramp.xyz, vec3(place, 1.0));
    edge = vec3(ramp.w / max(vec2(length(edges.xy), length(edges.zw)), 1e-3), thinning);

    float filled = animation.w > 0.0 ? saturate(age / animation.w) : 1.0;
    vec2 offset = (origin.zw - pivot + edges.xy * place.x * filled + edges.zw * place.y) * (1.0 + animation.z * exp(-age * 16.0));
    if (bearing.xyz != vec3(0.0)) {
        shown *= 1.0 - bearing.w * smoothstep(cos(radians(40.0)), cos(radians(28.0)), dot(bearing.xyz, eye_forward));
        vec2 right = unit(vec3(eye_right.xz, 0.0)).xy;
        vec2 turn = unit(vec3(dot(bearing.xz, vec2(right.y, -right.x)), dot(bearing.xz, right), 0.0)).xy;
        offset = vec2(offset.x * turn.x - offset.y * turn.y, offset.x * turn.y + offset.y * turn.x);
    }
    near_paint = vec4(tint.rgb, 1.0) * tint.a * shown;
    far_paint = vec4(far_tint.rgb, 1.0) * far_tint.a * shown;
    gl_Position = near_paint.a + far_paint.a > 0.0 ? vec4((origin.xy + (pivot + offset) / half_canvas) * vec2(1.0, -1.0), 0.0, 1.0) : vec4(2.0, 2.0, 0.0, 1.0);
}

#else

layout(binding = 5) uniform sampler2D font;
layout(location = 0) out vec4 colour;

void main() {
    vec4 paint = mix(near_paint, far_paint, saturate(far_share));
    vec2 pixel = max(fwidth(place), 1e-6);
    vec2 inside = min(place, 1.0 - place);
    float field = textureLod(font, mix(atlas_corners.xy, atlas_corners.zw, place), 0.0).r;
    if (atlas_corners.z == 0.0) {
        vec2 cover = edge.x > 0.0 ? smoothstep(vec2(0.0), edge.xy, inside) : min(inside / pixel + 0.5, 1.0);
        colour = paint * cover.x * cover.y;
    } else if (edge.x > 0.0) {
        colour = paint * min(4.0 * field * field, 1.0);
    } else {
        // The field spans 16 texels. Its own derivative would lose strokes that are thinner than a pixel.
        float slope = pixel.y * (atlas_corners.w - atlas_corners.y) * float(textureSize(font, 0).y) / 16.0;
        float ink = saturate((field - 0.5 - edge.z) / min(slope, 0.9) + 0.5);
        // A dark halo keeps bright text readable against the sky.
        float halo = 0.45 * smoothstep(0.05, 0.55, field) * min(2.0 * max(paint.r, paint.b), paint.a);
        colour = vec4(paint.rgb * ink, max(paint.a * ink, halo));
    }
}

#endif
