#include "render/scenery/street_maps.hpp"

namespace swathe::render {
namespace {

using Plan = std::vector<float>;

// A square box filter, by running sums.
Plan blurred(const Plan& plan, int size, int radius) {
    const float share = 1.0f / static_cast<float>(2 * radius + 1);
    const auto inside = [size](int i) { return std::clamp(i, 0, size - 1); };
    Plan result(plan.size());
    Plan columns(size);
    for (int y = -2 * radius; y < size; ++y) {
        const int entering = inside(y + radius) * size;
        const int leaving = inside(y - radius - 1) * size;
        const float leaves = y > 0 ? 1.0f : 0.0f;
        for (int x = 0; x < size; ++x) columns[x] += plan[entering + x] - leaves * plan[leaving + x];
        if (y < 0) continue;
        float sum = 0.0f;
        for (int x = -radius - 1; x < radius; ++x) sum += columns[inside(x)];
        for (int x = 0; x < size; ++x) {
            sum += columns[inside(x + radius)] - columns[inside(x - radius - 1)];
            result[y * size + x] = sum * share * share;
        }
    }
    return result;
}

// Its corners are in texels across, and metres up.
void raise_to(const Triangle& triangle, int size, Plan& heights) {
    const Bounds box = triangle.bounds();
    const auto side = static_cast<float>(size);
    const glm::ivec3 first(glm::clamp(box.min + 0.5f, 0.0f, side));
    const glm::ivec3 end(glm::clamp(box.max + 0.5f, 0.0f, side));
    const glm::vec3 ab = triangle.b - triangle.a;
    const glm::vec3 ac = triangle.c - triangle.a;
    const float area = ab.x * ac.z - ab.z * ac.x;
    if (area > -1e-3f) return;  // it does not face up
    for (int z = first.z; z < end.z; ++z) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::vec2 point =
                (glm::vec2(x, z) + 0.5f - glm::vec2(triangle.a.x, triangle.a.z)) * (1.0f / area);
            const float b = point.x * ac.z - point.y * ac.x;
            const float c = ab.x * point.y - ab.z * point.x;
            if (std::min({b, c, 1.0f - b - c}) < -1e-4f) continue;
            float& height = heights[z * size + x];
            height = std::max(height, triangle.a.y + b * ab.y + c * ac.y);
        }
    }
}

// `reach` is in metres.
void add_lamp(glm::vec3 lamp, float reach, float brightness, StreetMaps& maps) {
    const float pool = 0.3f * reach;  // to where it is half as bright
    const auto side = static_cast<float>(maps.size);
    const glm::ivec3 first(glm::clamp((lamp - reach) / maps.texel, 0.0f, side));
    const glm::ivec3 end(glm::clamp((lamp + reach) / maps.texel + 1.0f, 0.0f, side));
    for (int z = first.z; z < end.z; ++z) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::vec2 way = glm::vec2(lamp.x, lamp.z) - (glm::vec2(x, z) + 0.5f) * maps.texel;
            const float away = glm::dot(way, way);
            const float strength =
                square(saturate(1.0f - away / square(reach))) / (1.0f + away / square(pool));
            maps.lamps[z * maps.size + x] += brightness * strength * glm::vec4(way.x, lamp.y, way.y, 1.0f);
        }
    }
}

// What a shop window or the lantern at a door throws on the pavement. Each is a quad, whose halves share it.
void add_spill(const Triangle& face, StreetMaps& maps) {
    constexpr float spacing = 3.0f;  // m
    const Bounds box = face.bounds();
    const glm::vec3 out = face.normal();
    const glm::vec3 along = glm::cross(up, out) * glm::length(horizontal(box.max - box.min));
    const int count = std::clamp(static_cast<int>(std::lround(glm::length(along) / spacing)), 1, 64);
    for (int i = 0; i < count; ++i) {
        const float share = (static_cast<float>(i) + 0.5f) / static_cast<float>(count) - 0.5f;
        add_lamp(box.centre() + out * 0.8f + up * 0.6f + along * share, 8.0f, 0.12f, maps);
    }
}

}  // namespace

StreetMaps::StreetMaps(const LevelMesh& mesh, std::span<const glm::vec3> street_lights, const Bounds& play) {
    constexpr float margin = 100.0f;  // m
    constexpr float largest = 1536.0f;
    const float side = std::max(play.max.x - play.min.x, play.max.z - play.min.z) + 2.0f * margin;
    texel = std::max(2.0f, side / largest);
    size = static_cast<int>(side / texel);
    corner = play.centre() - glm::vec3(0.5f * side, 0.0f, 0.5f * side);

    const std::size_t texels = static_cast<std::size_t>(size) * size;
    lamps.resize(texels);
    for (const glm::vec3 lamp : street_lights) add_lamp(lamp - corner, 18.0f, 1.0f, *this);

    Plan heights(texels, play.min.y - corner.y);
    const glm::vec3 scale{1.0f / texel, 1.0f, 1.0f / texel};
    for (std::size_t i = 0; i < mesh.indices.size() / 3; ++i) {
        const Triangle own = mesh.triangle(i).moved(-corner);
        const std::optional<forge::Finish> finish = mesh.traits_at(mesh.indices[3 * i]).finish;
        if (finish == forge::Finish::shop_front || finish == forge::Finish::doors) add_spill(own, *this);
        raise_to({own.a * scale, own.b * scale, own.c * scale}, size, heights);
    }
    Plan strengths(texels);
    for (std::size_t i = 0; i < texels; ++i) strengths[i] = lamps[i].w;
    const Plan close = blurred(heights, size, 1);
    const Plan around = blurred(close, size, 6);
    const Plan glow = blurred(strengths, size, 7);
    shelter.reserve(texels);
    for (std::size_t i = 0; i < texels; ++i) shelter.emplace_back(close[i], around[i], glow[i], 0.0f);
}

}  // namespace swathe::render
