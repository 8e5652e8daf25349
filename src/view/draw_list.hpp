#pragma once

#include <atomic>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <vector>

namespace swathe::view {

// Flat drawing is laid out for a screen this many units high, with y downward.
inline constexpr float canvas_height = 720.0f;

// How a shape changes by itself, so that the list need not.
struct Animation {
    float born = 0.0f;  // s on the game's clock
    float life = 0.0f;  // s until it has faded out; 0 for ever
    float pop = 0.0f;   // share by which it starts out larger, about its anchor
    float fill = 0.0f;  // s that it takes to fill from the left
};

// A parallelogram: either solid, or a glyph from the font's distance field.
struct Quad {
    glm::vec2 anchor{0.0f};  // on the screen, from -1, -1 at the top left to 1, 1
    glm::vec2 corner{0.0f};  // from the anchor
    glm::vec2 across{0.0f}, down{0.0f};
    glm::vec4 glyph{0.0f};   // its corners in the atlas; all zero for solid
    glm::vec4 colour{1.0f};  // sRGB
    Animation animation;
    glm::vec2 bearing{
        0.0f};  // a direction on the map, for a shape that swings round the anchor to point at it
};

struct DrawList {
    DrawList() { quads.reserve(2048); }

    std::vector<Quad> quads;
    std::uint64_t revision = 0;  // changes whenever the quads do, and is never another list's

    void revise() {
        static std::atomic<std::uint64_t> revisions = 0;
        revision = ++revisions;
    }
};

}  // namespace swathe::view
