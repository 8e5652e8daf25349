#include "level/signs.hpp"

#include <array>
#include <glm/vec4.hpp>

namespace swathe::level {
namespace {

constexpr float paint_depth = 0.012f;  // m
constexpr float lintel = 7.0f;         // m to its underside

void add_digit(const Signs& signs, std::size_t digit, glm::vec3 foot) {
    constexpr glm::vec2 cell{0.9f, 0.7f};  // m along a stroke, across and up
    constexpr glm::vec3 pen{0.08f, 0.08f, 0.01f};
    // Clockwise from the top, and then the middle.
    constexpr std::array<glm::vec4, 7> strokes{
        {{0, 2, 1, 2}, {1, 1, 1, 2}, {1, 0, 1, 1}, {0, 0, 1, 0}, {0, 0, 0, 1}, {0, 1, 0, 2}, {0, 1, 1, 1}}};
    constexpr std::array<unsigned, 10> lit{0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};
    const float middle = digit == 1 ? 1.0f : 0.5f;
    const auto at = [&](float x, float y) { return foot + glm::vec3(cell * glm::vec2(x - middle, y), 0.0f); };
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        if ((lit[digit] >> i & 1U) == 0) continue;
        signs.box(Slab::Kind::light, at(strokes[i].x, strokes[i].y) - pen,
                  at(strokes[i].z, strokes[i].w) + pen);
    }
}

// A beam on stepped corbels, lit along its inside, over buttressed posts.
void add_portal(const Signs& signs, float half_width) {
    using enum Slab::Kind;
    signs.box(frame, {-half_width - 1.6f, lintel, -0.7f}, {half_width + 1.6f, lintel + 1.2f, 0.7f});
    signs.box(light, {1.2f - half_width, lintel - 0.06f, -0.1f}, {half_width - 1.2f, lintel, 0.1f});
    for (const float side : {-1.0f, 1.0f}) {
        const auto at = [&](float out, float y, float z) {
            return glm::vec3(side * (half_width + out), y, z);
        };
        signs.box(light, at(-0.05f, 0.0f, -0.1f), at(0.0f, lintel - 1.2f, 0.1f));
        signs.box(frame, at(-0.6f, lintel - 1.2f, -0.4f), at(0.0f, lintel, 0.4f));
        signs.box(frame, at(-1.2f, lintel - 0.6f, -0.3f), at(-0.6f, lintel, 0.3f));
        signs.box(frame, at(0.01f, -6.0f, -1.1f), at(1.5f, 1.6f, 1.1f));
        signs.box(frame, at(1.0f, 1.6f, -0.25f), at(1.3f, lintel, 0.25f));
        signs.box(light, at(0.45f, 2.4f, 0.5f), at(0.55f, lintel - 1.2f, 0.52f));
    }
}

}  // namespace

void Signs::box(Slab::Kind kind, glm::vec3 from, glm::vec3 to, float fall) const {
    slabs.push_back({origin + glm::min(from, to), fall, origin + glm::max(from, to), kind});
}

void Signs::paint_floor(Slab::Kind kind, glm::vec2 from, glm::vec2 to, float fall) const {
    box(kind, {from.x, -fall, from.y}, {to.x, paint_depth, to.y}, fall);
}

void Signs::paint_wall(Slab::Kind kind, glm::vec2 from, glm::vec2 to) const {
    box(kind, {from, 0.0f}, {to, paint_depth});
}

void Signs::gate(float half_width, std::size_t number) const {
    add_portal(*this, half_width);
    box(Slab::Kind::frame, {-1.3f, lintel + 0.01f, -0.8f}, {1.3f, lintel + 2.3f, 0.8f});
    add_digit(*this, number, {0.0f, lintel + 0.4f, 0.8f});
    box(Slab::Kind::light, {-half_width, 0.0f, -0.03f}, {half_width, 2.0f * paint_depth, 0.03f});
}

void Signs::finish(float half_width) const {
    constexpr float beacon = 900.0f;  // m, so that it shows from the start
    add_portal(*this, half_width);
    box(Slab::Kind::chequer, {-half_width, lintel + 0.01f, -0.8f}, {half_width, lintel + 3.01f, 0.8f});
    paint_floor(Slab::Kind::chequer, {-half_width, -1.5f}, {half_width, 1.5f});
    for (const float x : {-half_width - 0.8f, half_width + 0.8f})
        box(Slab::Kind::light, {x - 0.1f, lintel + 1.2f, -0.1f}, {x + 0.1f, beacon, 0.1f});
}

void Signs::flight(glm::vec3 from, glm::vec3 to, float rise, float half_width) const {
    constexpr float spacing = 1.1f;  // m
    constexpr glm::vec3 bead{0.05f, 0.05f, 0.12f};
    const int beads = static_cast<int>((glm::distance(from, to) + rise) / spacing);
    for (int i = 1; i <= beads; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(beads);
        const glm::vec3 at = glm::mix(from, to, share) + up * (4.0f * rise * share * (1.0f - share));
        for (const float x : {-half_width, half_width})
            box(Slab::Kind::bead, at + glm::vec3(x, 0.0f, 0.0f) - bead, at + glm::vec3(x, 0.0f, 0.0f) + bead);
    }
}

}  // namespace swathe::level
