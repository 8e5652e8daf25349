// The vertex stage of a pass that covers its whole target.

VARYING vec2 place;  // from 0 to 1

#ifdef VERTEX

void main() {
    vec2 corner = screen_corner(gl_VertexID);
    place = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}

#endif

// A picture may fill only `used` texels of its texture.
vec4 sample_part(sampler2D picture, vec2 used, vec2 texel) { return textureLod(picture, min(texel, used - 0.5) / vec2(textureSize(picture, 0)), 0.0); }
