#include "forge/town/sheet.hpp"

#include <array>

#include "forge/town/finish.hpp"

namespace swathe::forge::town {
namespace {

constexpr int srgb_steps = 2048;

const std::array<std::uint8_t, srgb_steps>& srgb_table() {
    static const auto table = [] {
        std::array<std::uint8_t, srgb_steps> bytes{};
        for (int step = 0; step < srgb_steps; ++step) {
            const float linear = static_cast<float>(step) / (srgb_steps - 1);
            const float encoded =
                linear < 0.0031308f ? 12.92f * linear : 1.055f * std::pow(linear, 1.0f / 2.4f) - 0.055f;
            bytes[step] = static_cast<std::uint8_t>(std::lround(255.0f * encoded));
        }
        return bytes;
    }();
    return table;
}

glm::u8vec4 to_srgb(const std::array<std::uint8_t, srgb_steps>& table, glm::vec3 colour, float alpha) {
    const auto byte = [&](float linear) {
        return table[std::clamp(static_cast<int>(linear * srgb_steps), 0, srgb_steps - 1)];
    };
    return {byte(colour.r), byte(colour.g), byte(colour.b), static_cast<int>(255.9f * alpha)};
}

}  // namespace

Sheet::Sheet(int texels, float side, const Texel& ground)
    : size_(texels),
      texel_(side / static_cast<float>(texels)),
      per_metre_(1.0f / texel_),
      texels_(static_cast<std::size_t>(texels) * texels, ground) {}

template <class Depth>
void Sheet::fill(Area area, const Texel& coat, Depth depth) {
    each(area, [&](Texel& texel, glm::vec2 place) {
        const float share = depth(place) * per_metre_ + 0.5f;
        if (share <= 0.0f) return;
        if (share >= 1.0f) {
            texel = coat;
            return;
        }
        texel = {glm::mix(texel.colour, coat.colour, share), glm::mix(texel.height, coat.height, share),
                 glm::mix(texel.tinted, coat.tinted, share), glm::mix(texel.glass, coat.glass, share),
                 glm::mix(texel.glow, coat.glow, share)};
    });
}

void Sheet::box(Area area, const Texel& coat) {
    fill(area, coat, [&](glm::vec2 place) {
        const glm::vec2 inside = glm::min(place - area.low, area.high - place);
        return std::min(inside.x, inside.y);
    });
}

void Sheet::arch(Area area, float radius, const Texel& coat) {
    fill(area, coat, [&](glm::vec2 place) {
        const glm::vec2 out =
            radius - glm::vec2(std::min(place.x - area.low.x, area.high.x - place.x), area.high.y - place.y);
        const float rounded =
            radius - (out.x > 0.0f && out.y > 0.0f ? glm::length(out) : std::max(out.x, out.y));
        return std::min(rounded, place.y - area.low.y);
    });
}

void Sheet::oval(glm::vec2 centre, glm::vec2 radii, const Texel& coat) {
    fill({centre - radii, centre + radii}, coat, [&](glm::vec2 place) {
        return (1.0f - glm::length((place - centre) / radii)) * std::min(radii.x, radii.y);
    });
}

void Sheet::stroke(glm::vec2 from, glm::vec2 to, float width, const Texel& coat) {
    const glm::vec2 span = to - from;
    fill(Area{glm::min(from, to), glm::max(from, to)}.grown(0.5f * width), coat, [&](glm::vec2 place) {
        const float along = saturate(glm::dot(place - from, span) / glm::dot(span, span));
        return 0.5f * width - glm::distance(place, from + span * along);
    });
}

void Sheet::bars(Area opening, glm::ivec2 panes, float width, const Texel& coat) {
    for (int axis = 0; axis < 2; ++axis) {
        for (int i = 1; i < panes[axis]; ++i) {
            const float middle = glm::mix(opening.low[axis], opening.high[axis],
                                          static_cast<float>(i) / static_cast<float>(panes[axis]));
            Area strip = opening;
            strip.low[axis] = middle - 0.5f * width;
            strip.high[axis] = middle + 0.5f * width;
            box(strip, coat);
        }
    }
}

void Sheet::shade_relief(float depth) {
    // Each sweep starts early, so that its shade wraps round.
    const int run_up = size_ / 8;
    const float per_depth = 1.0f / depth;
    std::vector<float> ledges(size_, -1.0f);
    for (int y = size_ + run_up; y >= 0; --y) {
        for (int x = 0; x < size_; ++x) {
            Texel& texel = at(x, y);
            ledges[x] = std::max(ledges[x] - 0.55f * texel_, texel.height);
            if (y >= size_) continue;
            const float lip = saturate((texel.height - at(x, y + 1).height) * 4.0f * per_depth);
            texel.colour *= 1.0f + 0.2f * lip - 0.6f * saturate((ledges[x] - texel.height) * per_depth);
        }
    }
    for (int y = 0; y < size_; ++y) {
        for (const int way : {1, -1}) {
            float step = -1.0f;
            for (int x = -run_up; x < size_; ++x) {
                Texel& texel = at(x * way, y);
                step = std::max(step - 1.3f * texel_, texel.height);
                if (x >= 0) texel.colour *= 1.0f - 0.35f * saturate((step - texel.height) * per_depth);
            }
        }
    }
}

Image Sheet::colour_map() const {
    const auto& table = srgb_table();
    Image image(size_, size_);
    for (int y = 0; y < size_; ++y) {
        for (int x = 0; x < size_; ++x)
            image.at(x, size_ - 1 - y) = to_srgb(table, at(x, y).colour, at(x, y).tinted);
    }
    return image;
}

Image Sheet::emissive_map(int step) const {
    const auto& table = srgb_table();
    Image image(size_ / step, size_ / step);
    const float share = 1.0f / static_cast<float>(step * step);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            glm::vec3 glow{0.0f};
            float glass = 0.0f;
            for (int i = 0; i < step * step; ++i) {
                const Texel& texel = at(x * step + i % step, y * step + i / step);
                glow += texel.glow;
                glass += texel.glass;
            }
            image.at(x, image.height - 1 - y) = to_srgb(table, glow * share, glass * share);
        }
    }
    return image;
}

Image Sheet::normal_map(int step) const {
    Image image(size_ / step, size_ / step);
    const float per_span = per_metre_ / static_cast<float>(step + 1);
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            const int x = column * step;
            const int y = row * step;
            const glm::vec2 fall{at(x - 1, y).height - at(x + step, y).height,
                                 at(x, y - 1).height - at(x, y + step).height};
            const glm::vec3 normal =
                glm::normalize(glm::vec3(glm::clamp(fall * per_span, -1.2f, 1.2f), 1.0f));
            image.at(column, image.height - 1 - row) = glm::vec4(
                normal * 127.0f + 128.0f, 255.0f * saturate(1.0f + at(x, y).height / deepest_relief));
        }
    }
    return image;
}

void stamp(const Image& square, int number, Image& picture) {
    const int columns = picture.width / square.width;
    for (int y = 0; y < square.height; ++y) {
        std::copy_n(square.pixels.begin() + std::ptrdiff_t{y} * square.width, square.width,
                    &picture.at(number % columns * square.width, number / columns * square.height + y));
    }
}

}  // namespace swathe::forge::town
