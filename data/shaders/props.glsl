// Casings and pickups: small rigid models that stretch as they fly, and whose metal glints even in shadow.

VARYING vec3 position;
VARYING vec3 normal;
VARYING vec3 paint;
VARYING vec3 glow;
VARYING vec2 finish;  // metallic, roughness
VARYING vec4 fog;

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_paint;  // and metallic
layout(location = 3) in vec4 vertex_glow;   // and roughness

layout(location = 8) in vec4 placement;  // position and scale
layout(location = 9) in vec4 rotation;
layout(location = 10) in vec3 stretch;  // the way that it is drawn out, times the share by which it is
layout(location = 11) in vec3 heat;     // x is how brightly its lamps burn

void main() {
    vec3 at = rotate(rotation, vertex_position * placement.w);
    vec3 along = unit(stretch) * dot(at, unit(stretch));
    float longer = 1.0 + length(stretch);
    // It thins as it lengthens, and so keeps its volume.
    position = placement.xyz + along * longer + (at - along) * inversesqrt(longer);
    normal = rotate(rotation, vertex_normal);
    paint = vertex_paint.rgb;
    glow = vertex_glow.rgb * heat.x;
    finish = vec2(vertex_paint.a, vertex_glow.a);
    fog = fog_at(position);
    gl_Position = view_projection * vec4(position, 1.0);
}

#else

layout(location = 0) out vec4 colour;

void main() {
    vec3 facing = unit(normal);
    vec3 to_eye = unit(eye - position);
    // A lamp above the eye that lights only these. Its highlight runs along a casing as that tumbles.
    float key = saturate(dot(facing, unit(to_eye + vec3(0.0, 0.55, 0.0))));
    float glint = 0.3 * square(key * key) + 3.5 * square(fifth_power(fifth_power(key)));
    // Glass over a light is brightest where one looks straight into it.
    float depth = 0.45 + 0.75 * square(dot(facing, to_eye));
    vec3 light = shade_body(position, normal, paint, finish) + paint * (finish.x * glint + 0.2 * key) + glow * depth;
    colour = vec4(light * fog.a + fog.rgb, 1.0);
}

#endif
