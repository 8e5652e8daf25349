#pragma once

#include <vector>

#include "core/image.hpp"
#include "core/math.hpp"

// How the textures of a town are painted.
namespace swathe::forge::town {

struct Texel {
    glm::vec3 colour{0.8f};  // linear
    float height = 0.0f;     // m out from the face
    float tinted = 0.0f;     // how far it takes the colour of its vertices
    float glass = 0.0f;
    glm::vec3 glow{0.0f};
};

// The colour's alpha is Texel::tinted, the emissive's is Texel::glass, and the normal's is the height: 1 at
// the face, and 0 at `deepest_relief` behind it.
struct Maps {
    Image colour, emissive, normal;
};

struct Area {
    glm::vec2 low, high;

    [[nodiscard]] Area grown(float by) const { return {low - by, high + by}; }
    [[nodiscard]] glm::vec2 at(float across, float upward) const {
        return glm::mix(low, high, glm::vec2(across, upward));
    }
    // Between those shares of its width and of its height.
    [[nodiscard]] Area part(float left, float bottom, float right, float top) const {
        return {at(left, bottom), at(right, top)};
    }
};

// A square that tiles, painted in metres from its lower left.
class Sheet {
public:
    // `texels` is a power of two.
    Sheet(int texels, float side, const Texel& ground = {});

    void box(Area area, const Texel& coat);
    // A box whose two upper corners are rounded.
    void arch(Area area, float radius, const Texel& coat);
    void oval(glm::vec2 centre, glm::vec2 radii, const Texel& coat);
    void stroke(glm::vec2 from, glm::vec2 to, float width, const Texel& coat);
    // Divides an opening into panes.
    void bars(Area opening, glm::ivec2 panes, float width, const Texel& coat);
    // Darkens what lies under a ledge or beside a step, and lightens upper edges, so that the relief shows
    // with no sun on it. `depth` is the step that throws a full shade.
    void shade_relief(float depth);

    // Calls `change` with each texel of the area, and its place.
    template <class Change>
    void each(Area area, Change change) {
        const glm::ivec2 first(glm::floor(area.low * per_metre_));
        const glm::ivec2 end(glm::ceil(area.high * per_metre_));
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) change(at(x, y), (glm::vec2(x, y) + 0.5f) * texel_);
        }
    }
    template <class Change>
    void each(Change change) {
        each({glm::vec2(0.0f), glm::vec2(side() - 0.5f * texel_)}, change);
    }

    [[nodiscard]] float side() const { return texel_ * static_cast<float>(size_); }
    [[nodiscard]] float texel() const { return texel_; }
    [[nodiscard]] Image colour_map() const;
    // These take one texel for each square of `step` by `step`.
    [[nodiscard]] Image emissive_map(int step) const;
    [[nodiscard]] Image normal_map(int step) const;

private:
    [[nodiscard]] std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y & (size_ - 1)) * size_ + (x & (size_ - 1));
    }
    [[nodiscard]] Texel& at(int x, int y) { return texels_[index_of(x, y)]; }
    [[nodiscard]] const Texel& at(int x, int y) const { return texels_[index_of(x, y)]; }
    // `depth` gives how far inside the shape a place is.
    template <class Depth>
    void fill(Area area, const Texel& coat, Depth depth);

    int size_;
    float texel_, per_metre_;
    std::vector<Texel> texels_;
};

// Copies a square into a picture made of such squares, which are numbered in rows from its top left.
void stamp(const Image& square, int number, Image& picture);

}  // namespace swathe::forge::town
