#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

namespace swathe::view {

// Flat drawing is laid out for a screen this many units high, with y downward.
inline constexpr float canvas_height = 720.0f;

// The units that a window of so many pixels spans. In a tall one everything shrinks to fit across.
[[nodiscard]] inline glm::vec2 canvas_of(glm::ivec2 window) {
    constexpr float narrowest = 900.0f;
    const glm::vec2 pixels(std::max(window.x, 1), std::max(window.y, 1));
    return pixels * std::max(canvas_height / pixels.y, narrowest / pixels.x);
}

// The part of a window that the HUD spans, in pixels: no narrower than it is laid out for, and no wider than
// the eye takes in.
[[nodiscard]] inline glm::ivec2 hud_frame(glm::ivec2 window) {
    return {std::min(window.x, window.y * 43 / 18), std::min(window.y, (window.x * 3 + 3) / 4)};
}

// How a shape changes by itself, so that the list need not.
struct Animation {
    float born = 0.0f;      // s on the game's clock
    float life = 0.0f;      // s until it has faded out; 0 for ever
    float pop = 0.0f;       // share by which it starts out larger
    float fill = 0.0f;      // s that it takes to fill from the left
    glm::vec2 pivot{0.0f};  // from the anchor: the point that it pops and swings about
};

// Makes a shape swing round to point at something, as the eye turns.
struct Bearing {
    glm::vec3 direction{0.0f};  // in the world; zero for a shape that stays put
    float fade_in_view = 0.0f;  // the share of it that is lost while the eye looks that way
};

// What a shape has beyond one flat colour.
struct Finish {
    glm::vec4 far_colour{0.0f};
    // The share of that colour is x * across + y * down + z, where across and down run from 0 to 1.
    glm::vec3 ramp{0.0f};
    // Units over which a solid fades in from its edge; any turns a glyph into its glow.
    float softness = 0.0f;
    float thinning = 0.0f;  // share of the distance field that is shaved off a glyph
};

// A parallelogram: either solid, or a glyph from the font's distance field.
struct Quad {
    glm::vec2 anchor{0.0f};  // on the screen, from -1, -1 at the top left to 1, 1
    glm::vec2 corner{0.0f};  // from the anchor
    glm::vec2 across{0.0f}, down{0.0f};
    glm::vec4 glyph{0.0f};   // its corners in the atlas; all zero for solid
    glm::vec4 colour{1.0f};  // sRGB
    Animation animation;
    Bearing bearing;
    Finish finish;
};

struct DrawList {
    DrawList() { quads.reserve(4096); }

    std::vector<Quad> quads;
    std::uint64_t revision = 0;  // how many times it has been laid out

    void start_again() {
        quads.clear();
        ++revision;
    }
};

// A line in the world that is as wide on the screen however far off it is.
struct Wire {
    glm::vec3 from;
    float width;  // units of the canvas
    glm::vec3 to;
    float lift;        // m toward the eye, so that what it outlines does not hide it
    glm::vec4 colour;  // sRGB
};

}  // namespace swathe::view
