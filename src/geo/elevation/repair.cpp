#include "geo/elevation/repair.hpp"

#include <array>

namespace swathe::geo::elevation {
namespace {

// It is judged against the second highest and second lowest of its neighbours, so that a pair is found too.
bool is_spike(const Raster& raster, glm::ivec2 cell, float least_leap) {
    const float height = raster.at(cell.x, cell.y);
    std::array<float, 8> around{};
    around.fill(std::numeric_limits<float>::max());
    std::size_t count = 0;
    int alike = 0;
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 other = cell + glm::ivec2(i % 3 - 1, i / 3 - 1);
        if (other == cell || other != glm::clamp(other, glm::ivec2(0), raster.size - 1)) continue;
        const float neighbour = raster.at(other.x, other.y);
        if (std::abs(neighbour - height) < least_leap && ++alike == 2) return false;
        if (!std::isnan(neighbour)) around[count++] = neighbour;
    }
    if (count < 3) return false;
    std::ranges::sort(around);
    const std::size_t spared = count == around.size() ? 1 : 0;
    const float low = around[spared];
    const float high = around[count - 1 - spared];
    return std::max(height - high, low - height) > std::max(least_leap, high - low);
}

Raster halved(const Raster& fine) {
    Raster coarse((fine.size + 1) / 2);
    for (int y = 0; y < coarse.size.y; ++y) {
        for (int x = 0; x < coarse.size.x; ++x) {
            float sum = 0.0f;
            float count = 0.0f;
            for (int i = 0; i < 4; ++i) {
                const float height = fine.nearest(2 * x + i % 2, 2 * y + i / 2);
                if (std::isnan(height)) continue;
                sum += height;
                count += 1.0f;
            }
            if (count > 0.0f) coarse.at(x, y) = sum / count;
        }
    }
    return coarse;
}

float between_cells(const Raster& raster, glm::vec2 place) {
    const glm::ivec2 cell(glm::floor(place));
    const glm::vec2 share = place - glm::vec2(cell);
    const auto along = [&](int y) {
        return glm::mix(raster.nearest(cell.x, y), raster.nearest(cell.x + 1, y), share.x);
    };
    return glm::mix(along(cell.y), along(cell.y + 1), share.y);
}

}  // namespace

void remove_spikes(Raster& raster, float cell_size) {
    constexpr float lowest_land = -11'000.0f;  // m, counting the sea bed
    constexpr float highest_land = 8'900.0f;
    for (float& height : raster.heights) {
        if (height <= lowest_land || height >= highest_land || height == -9999.0f) height = no_height;
    }
    const float least_leap = std::clamp(1.2f * cell_size, 20.0f, 300.0f);  // m
    std::vector<glm::ivec2> spikes;
    for (int y = 0; y < raster.size.y; ++y) {
        for (int x = 0; x < raster.size.x; ++x) {
            if (!std::isnan(raster.at(x, y)) && is_spike(raster, {x, y}, least_leap))
                spikes.emplace_back(x, y);
        }
    }
    for (const glm::ivec2 spike : spikes) raster.at(spike.x, spike.y) = no_height;
}

// Multigrid: a copy at half the size gives the broad shape, and a few rounds of averaging fit it to the rim.
void fill_voids(Raster& raster) {
    std::vector<glm::ivec2> voids;
    for (int y = 0; y < raster.size.y; ++y) {
        for (int x = 0; x < raster.size.x; ++x) {
            if (std::isnan(raster.at(x, y))) voids.emplace_back(x, y);
        }
    }
    if (voids.empty() || voids.size() == raster.heights.size()) return;
    Raster coarse = halved(raster);
    fill_voids(coarse);
    for (const glm::ivec2 cell : voids)
        raster.at(cell.x, cell.y) = between_cells(coarse, 0.5f * glm::vec2(cell) - 0.25f);
    constexpr int rounds = 8;
    for (int round = 0; round < rounds; ++round) {
        for (const glm::ivec2 cell : voids) {
            raster.at(cell.x, cell.y) =
                0.25f * (raster.nearest(cell.x + 1, cell.y) + raster.nearest(cell.x, cell.y - 1) +
                         raster.nearest(cell.x, cell.y + 1) + raster.nearest(cell.x - 1, cell.y));
        }
    }
}

}  // namespace swathe::geo::elevation
