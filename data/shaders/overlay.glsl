// The quads of the HUD and the menus. Fading, popping, filling and pointing happen here, so the list changes only with events.
// As a PANEL the list hangs in the world, where it may be seen small and aslant.
// variants: PANEL MULTISAMPLED
// uses: common/panel.glsl

VARYING vec2 place;
flat VARYING vec4 near_paint;  // both premultiplied
flat VARYING vec4 far_paint;
VARYING float far_share;
flat VARYING vec3 edge;  // the softness as shares of across and down, and the thinning
flat VARYING vec4 atlas_corners;
#ifdef PANEL
VARYING vec2 on_panel;
#endif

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

void main() {
    float age = max(time - animation.x, 0.0);
    float life = animation.y;
    float shown = life > 0.0 ? saturate((life - age) / min(0.6 * life, 0.7)) : 1.0;
    float filled = animation.w > 0.0 ? saturate(age / animation.w) : 1.0;
    atlas_corners = glyph;
    place = quad_corner(gl_VertexID);
#ifdef PANEL
    // A solid grows by a pixel all round, so that one thinner than a pixel is faint instead of broken.
    float area = abs(edges.x * edges.w - edges.y * edges.z) * filled;
    shown *= area > 1e-3 ? panel_opacity() : 0.0;
    float margin = units_in_a_pixel(clamp(origin.xy * half_canvas + origin.zw + edges.xy * place.x + edges.zw * place.y, -half_canvas, half_canvas));
    if (glyph.z == 0.0) place += (2.0 * place - 1.0) * margin * vec2(length(edges.zw), length(edges.xy) * filled) / max(area, 1e-3);
#else
    shown *= opacity;
#endif
    far_share = dot(ramp.xyz, vec3(place, 1.0));
    edge = vec3(ramp.w / max(vec2(length(edges.xy), length(edges.zw)), 1e-3), thinning);

    vec2 offset = (origin.zw - pivot + edges.xy * place.x * filled + edges.zw * place.y) * (1.0 + animation.z * exp(-age * 16.0));
    if (bearing.xyz != vec3(0.0)) {
#ifdef PANEL
        // The panel's own axes, since two eyes may be canted apart.
        vec3 ahead = unit(cross(panel_across, panel_down)), aside = panel_across;
#else
        vec3 ahead = eye_forward, aside = eye_right;
#endif
        shown *= 1.0 - bearing.w * smoothstep(cos(radians(40.0)), cos(radians(28.0)), dot(bearing.xyz, ahead));
        vec2 right = unit(vec3(aside.xz, 0.0)).xy;
        vec2 turn = unit(vec3(dot(bearing.xz, vec2(right.y, -right.x)), dot(bearing.xz, right), 0.0)).xy;
        offset = vec2(offset.x * turn.x - offset.y * turn.y, offset.x * turn.y + offset.y * turn.x);
    }
    near_paint = vec4(tint.rgb, 1.0) * tint.a * shown;
    far_paint = vec4(far_tint.rgb, 1.0) * far_tint.a * shown;
#ifdef PANEL
    on_panel = origin.xy * half_canvas + pivot + offset;
    gl_Position = view_projection * vec4(in_the_world(on_panel), 1.0);
    // This only saves work: the smooth edge is the fragment stage's.
    vec2 reach = half_canvas + corner_cut();
    gl_ClipDistance[0] = reach.x - on_panel.x;
    gl_ClipDistance[1] = reach.x + on_panel.x;
    gl_ClipDistance[2] = reach.y - on_panel.y;
    gl_ClipDistance[3] = reach.y + on_panel.y;
#else
    gl_Position = vec4((origin.xy + (pivot + offset) / half_canvas) * vec2(1.0, -1.0), 0.0, 1.0);
#endif
    if (near_paint.a + far_paint.a <= 0.0) gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
}

#else

layout(binding = 5) uniform sampler2D font;
layout(location = 0) out vec4 colour;

float field_at(vec2 at) { return textureLod(font, mix(atlas_corners.xy, atlas_corners.zw, at), 0.0).r; }

// The field spans 16 texels. Its own derivative would lose strokes that are thinner than a pixel.
float ink_of(float field, float texels_in_a_pixel) { return saturate((field - 0.5 - edge.z) / min(texels_in_a_pixel / 16.0, 0.9) + 0.5); }

#ifdef PANEL

// Four samples on a turned grid follow the pixel's footprint, however it is stretched.
float ink_over(vec2 right, vec2 above) {
    vec2 texels = (atlas_corners.zw - atlas_corners.xy) * vec2(textureSize(font, 0));
    float each = max(0.3 * (length(right * texels) + length(above * texels)), 1e-3);
    vec2 one = 0.125 * right + 0.375 * above, other = 0.375 * right - 0.125 * above;
    return 0.25 * (ink_of(field_at(clamp(place + one, 0.0, 1.0)), each) + ink_of(field_at(clamp(place - one, 0.0, 1.0)), each) +
                   ink_of(field_at(clamp(place + other, 0.0, 1.0)), each) + ink_of(field_at(clamp(place - other, 0.0, 1.0)), each));
}

#endif

void main() {
    vec4 paint = mix(near_paint, far_paint, saturate(far_share));
    vec2 pixel = max(fwidth(place), 1e-6);
    vec2 inside = min(place, 1.0 - place);
    float field = field_at(place);
#ifdef PANEL
    vec2 right = dFdx(place), above = dFdy(place);
    vec2 sharp = clamp(place / pixel + 0.5, 0.0, 1.0) - clamp((place - 1.0) / pixel + 0.5, 0.0, 1.0);
    float beyond = beyond_the_edge(on_panel);
    paint *= saturate(0.5 - beyond / max(fwidth(beyond), 1e-4)) * unhidden();
#else
    vec2 sharp = min(inside / pixel + 0.5, 1.0);
#endif
    if (atlas_corners.z == 0.0) {
        vec2 cover = edge.x > 0.0 ? smoothstep(vec2(0.0), edge.xy, inside) : sharp;
        colour = paint * cover.x * cover.y;
    } else if (edge.x > 0.0) {
        colour = paint * min(4.0 * field * field, 1.0);
    } else {
#ifdef PANEL
        float ink = ink_over(right, above);
#else
        float ink = ink_of(field, pixel.y * (atlas_corners.w - atlas_corners.y) * float(textureSize(font, 0).y));
#endif
        // A dark halo keeps bright text readable against the sky.
        float halo = 0.45 * smoothstep(0.05, 0.55, field) * min(2.0 * max(paint.r, paint.b), paint.a);
        colour = vec4(paint.rgb * ink, max(paint.a * ink, halo));
    }
}

#endif
