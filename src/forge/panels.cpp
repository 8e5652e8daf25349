#include "forge/panels.hpp"

#include <array>
#include <glm/vec4.hpp>

#include "core/math.hpp"

namespace swathe::forge {
namespace {

constexpr float side = 4.0f;  // m
// As data/shaders/blocks.glsl counts them.
constexpr int floor_panels = 4, wall_panels = 3;

struct Coat {
    float height = 0.0f;  // m
    float tone = 0.5f;
    float glow = 0.0f;
};
constexpr Coat seam{-0.035f, 0.06f};
constexpr Coat recess{-0.02f, 0.24f};
constexpr Coat lamp{-0.012f, 0.5f, 1.0f};

// A square face, carved in metres from its top left corner.
class Relief {
public:
    explicit Relief(int size) : size_(size), texels_(static_cast<std::size_t>(size) * size, seam) {}

    // A rectangle with its corners cut off and its edges bevelled.
    void plate(glm::vec2 low, glm::vec2 high, Coat coat, float chamfer = 0.03f, float bevel = 0.022f) {
        paint(low, high, coat, bevel, [&](glm::vec2 point) {
            const glm::vec2 inside = glm::min(point - low, high - point);
            return std::min({inside.x, inside.y, (inside.x + inside.y - chamfer) * 0.7071f});
        });
    }
    // The same, set into whatever is there, with a seam round it.
    void inlay(glm::vec2 low, glm::vec2 high, Coat coat, float chamfer = 0.03f) {
        plate(low - 0.03f, high + 0.03f, seam, chamfer + 0.02f, 0.015f);
        plate(low, high, coat, chamfer, 0.015f);
    }
    void bolt(glm::vec2 centre) {
        const auto disc = [&](float radius, Coat coat) {
            paint(centre - radius, centre + radius, coat, 0.012f,
                  [&](glm::vec2 point) { return radius - glm::distance(point, centre); });
        };
        disc(0.055f, {-0.012f, 0.15f});
        disc(0.036f, {0.002f, 0.8f});
    }
    void bolts(glm::vec2 low, glm::vec2 high) {
        for (const glm::vec2 corner : {low, high, glm::vec2(low.x, high.y), glm::vec2(high.x, low.y)})
            bolt(corner);
    }
    void vent(glm::vec2 low, glm::vec2 high, int slats) {
        plate(low, high, seam, 0.05f, 0.015f);
        const float pitch = (high.y - low.y - 0.05f) / static_cast<float>(slats);
        for (int slat = 0; slat < slats; ++slat) {
            const float top = low.y + 0.025f + pitch * (static_cast<float>(slat) + 0.2f);
            plate({low.x + 0.03f, top}, {high.x - 0.03f, top + 0.62f * pitch}, {-0.008f, 0.42f}, 0.0f,
                  0.014f);
        }
    }

    [[nodiscard]] Image finish() const {
        Image image(size_, size_);
        const float per_metre = static_cast<float>(size_) / side;
        for (int y = 0; y < size_; ++y) {
            for (int x = 0; x < size_; ++x) {
                const glm::vec2 rise{at(x + 1, y).height - at(x - 1, y).height,
                                     at(x, y + 1).height - at(x, y - 1).height};
                const glm::vec2 slope = glm::clamp(rise * (0.5f * per_metre), -1.0f, 1.0f);
                image.at(x, y) =
                    glm::vec4(slope * 127.0f + 128.0f, at(x, y).tone * 255.0f, at(x, y).glow * 255.0f);
            }
        }
        return image;
    }

private:
    [[nodiscard]] const Coat& at(int x, int y) const {
        return texels_[std::clamp(y, 0, size_ - 1) * size_ + std::clamp(x, 0, size_ - 1)];
    }

    // `depth` gives how far inside the shape a point is.
    template <class Depth>
    void paint(glm::vec2 low, glm::vec2 high, Coat coat, float bevel, Depth depth) {
        const float per_metre = static_cast<float>(size_) / side;
        const glm::ivec2 first = glm::max(glm::ivec2(low * per_metre), 0);
        const glm::ivec2 last = glm::min(glm::ivec2(high * per_metre), size_ - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const float share = saturate(depth((glm::vec2(x, y) + 0.5f) / per_metre) / bevel);
                Coat& texel = texels_[y * size_ + x];
                texel = {glm::mix(texel.height, coat.height, share), glm::mix(texel.tone, coat.tone, share),
                         glm::mix(texel.glow, coat.glow, share)};
            }
        }
    }

    int size_;
    std::vector<Coat> texels_;
};

void quartered_floor(Relief& face) {
    for (const glm::vec2 corner : {glm::vec2(0.0f), {2.0f, 0.0f}, {0.0f, 2.0f}, {2.0f, 2.0f}}) {
        face.plate(corner + 0.012f, corner + 1.988f, {0.0f, corner.x == corner.y ? 0.54f : 0.47f}, 0.1f);
        face.bolts(corner + 0.22f, corner + 1.78f);
    }
}

void framed_floor(Relief& face) {
    face.plate(glm::vec2(0.015f), glm::vec2(3.985f), {0.0f, 0.44f}, 0.1f);
    face.inlay(glm::vec2(0.5f), glm::vec2(3.5f), {0.0f, 0.58f}, 0.55f);
    face.plate({0.5f, 1.985f}, {3.5f, 2.015f}, seam, 0.0f, 0.012f);
    face.bolts(glm::vec2(0.4f), glm::vec2(3.6f));
    for (const float y : {0.22f, 3.72f}) face.inlay({1.7f, y}, {2.3f, y + 0.055f}, lamp);
}

void vented_floor(Relief& face) {
    face.plate(glm::vec2(0.015f), {2.79f, 3.985f}, {0.0f, 0.52f}, 0.1f);
    face.plate({2.81f, 0.015f}, glm::vec2(3.985f), {0.0f, 0.41f}, 0.1f);
    face.vent({3.05f, 0.4f}, {3.75f, 1.9f}, 12);
    face.vent({3.05f, 2.1f}, {3.75f, 3.6f}, 12);
    face.plate({0.0f, 1.32f}, {2.8f, 1.35f}, seam, 0.0f, 0.012f);
    face.bolts(glm::vec2(0.22f), {2.58f, 3.78f});
}

void planked_floor(Relief& face) {
    constexpr std::array<float, 3> tones{0.5f, 0.57f, 0.45f};
    for (std::size_t plank = 0; plank < tones.size(); ++plank) {
        const float top = static_cast<float>(plank) * side / 3.0f;
        face.plate({0.015f, top + 0.012f}, {3.985f, top + 1.321f}, {0.0f, tones[plank]}, 0.1f);
        for (const float x : {0.25f, 3.63f})
            face.plate({x, top + 0.4f}, {x + 0.12f, top + 0.93f}, recess, 0.05f);
    }
}

// Every wall has the same coping, skirting and corner posts, so that any two sit well together.
void wall_frame(Relief& face) {
    face.plate({0.012f, -0.1f}, {3.988f, 0.42f}, {0.01f, 0.62f});
    face.plate({0.012f, 3.55f}, {3.988f, 3.99f}, {0.01f, 0.36f});
    for (const float x : {0.012f, 3.7f}) face.plate({x, 0.44f}, {x + 0.288f, 3.53f}, {0.005f, 0.42f});
    face.bolts({0.156f, 0.62f}, {3.844f, 3.35f});
    for (const float x : {0.5f, 1.6f, 2.7f}) face.plate({x, 3.7f}, {x + 0.8f, 3.82f}, seam, 0.04f);
}

void slab_wall(Relief& face) {
    wall_frame(face);
    face.plate({0.33f, 0.45f}, {3.67f, 3.52f}, {-0.005f, 0.5f}, 0.35f, 0.04f);
    face.inlay({0.75f, 0.9f}, {3.25f, 2.6f}, {0.0f, 0.58f}, 0.3f);
    face.vent({1.3f, 2.85f}, {2.7f, 3.27f}, 4);
}

void lit_wall(Relief& face) {
    wall_frame(face);
    face.plate({0.33f, 0.45f}, {1.84f, 3.52f}, {0.0f, 0.54f}, 0.22f, 0.04f);
    face.plate({2.16f, 0.45f}, {3.67f, 3.52f}, {0.0f, 0.54f}, 0.22f, 0.04f);
    face.plate({1.87f, 0.45f}, {2.13f, 3.52f}, recess);
    face.plate({1.965f, 0.9f}, {2.035f, 2.5f}, lamp, 0.03f, 0.012f);
    face.plate({1.965f, 2.62f}, {2.035f, 2.8f}, lamp, 0.03f, 0.012f);
    face.bolts({0.62f, 0.75f}, {3.38f, 3.22f});
}

void louvred_wall(Relief& face) {
    wall_frame(face);
    face.plate({0.33f, 0.45f}, {3.67f, 1.9f}, {0.0f, 0.47f}, 0.12f, 0.04f);
    face.plate({0.33f, 1.92f}, {3.67f, 3.52f}, {0.0f, 0.55f}, 0.12f, 0.04f);
    face.vent({0.6f, 0.7f}, {1.9f, 1.65f}, 6);
    face.vent({2.1f, 0.7f}, {3.4f, 1.65f}, 6);
    for (const float x : {0.62f, 0.82f, 1.02f}) face.inlay({x, 2.18f}, {x + 0.1f, 2.24f}, lamp, 0.0f);
}

void ramp_tread(Relief& face) {
    constexpr int treads = 10;
    for (const float x : {0.012f, 3.55f}) face.plate({x, 0.012f}, {x + 0.438f, 3.988f}, {0.01f, 0.6f});
    for (int tread = 0; tread < treads; ++tread) {
        const float top = static_cast<float>(tread) * side / treads;
        face.plate({0.47f, top + 0.012f}, {3.53f, top + 0.388f}, {0.0f, tread % 2 == 0 ? 0.52f : 0.46f},
                   0.05f);
        face.plate({1.2f, top + 0.17f}, {2.8f, top + 0.23f}, recess, 0.02f, 0.012f);
        for (const float x : {0.62f, 3.1f})
            face.plate({x, top + 0.18f}, {x + 0.28f, top + 0.22f}, lamp, 0.0f, 0.01f);
    }
}

}  // namespace

std::vector<Image> make_panels(int size) {
    constexpr std::array designs{quartered_floor, framed_floor, vented_floor, planked_floor,
                                 slab_wall,       lit_wall,     louvred_wall, ramp_tread};
    static_assert(designs.size() == floor_panels + wall_panels + 1);
    std::vector<Image> images;
    for (const auto design : designs) {
        Relief face(size);
        design(face);
        images.push_back(face.finish());
    }
    return images;
}

}  // namespace swathe::forge
