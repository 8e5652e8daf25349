#include "geo/elevation/patch.hpp"

#include "geo/elevation/repair.hpp"
#include "geo/elevation/smooth_surface.hpp"

namespace swathe::geo::elevation {
namespace {

// The cells round `wanted`, thinned out if they are too many. It is empty if the file has none of them.
Window window_over(const Box& wanted, glm::ivec2 size) {
    constexpr float most_cells = 4e6f;
    constexpr float margin = 12.0f;  // cells, to fill voids from
    if (!wanted.overlaps({glm::vec2(-0.5f), glm::vec2(size) - 0.5f})) return {};
    const glm::ivec2 first(glm::max(wanted.min - margin, 0.0f));
    const glm::ivec2 span =
        glm::min(glm::ivec2(glm::min(wanted.max + margin, glm::vec2(size))), size - 1) - first;
    const float cells = static_cast<float>(span.x) * static_cast<float>(span.y);
    const int stride = 1 + static_cast<int>(std::sqrt(cells / most_cells));
    return {first, span / stride + 1, stride};
}

// Radar leaves small voids on any steep slope. They are a part of the survey, and a wide blank is not.
std::vector<bool> surveyed_cells(const Raster& raster) {
    constexpr int reach = 4;  // cells
    std::vector<bool> surveyed(raster.heights.size());
    for (int y = 0; y < raster.size.y; ++y) {
        for (int x = 0; x < raster.size.x; ++x) {
            const auto finds_height = [&](int east, int south) {
                for (int step = 0; step <= reach; ++step) {
                    if (!std::isnan(raster.nearest(x + step * east, y + step * south))) return true;
                }
                return false;
            };
            surveyed[y * raster.size.x + x] =
                finds_height(1, 0) || finds_height(-1, 0) || finds_height(0, 1) || finds_height(0, -1);
        }
    }
    return surveyed;
}

}  // namespace

std::optional<Patch> Patch::cut(const Source& source, const Projection& projection, const Box& region) {
    const Placement& placement = source.placement;
    const double middle = (placement.first + placement.steps * (0.5 * glm::dvec2(source.size))).x;
    const double meridian =
        middle + std::remainder(projection.to_degrees(region.centre()).lon - middle, 360.0);
    const glm::vec2 step = region.size() / static_cast<float>(lattice_side - 1);
    std::vector<glm::dvec2> cells;
    cells.reserve(std::size_t{lattice_side} * lattice_side);
    Box wanted;
    for (int i = 0; i < lattice_side * lattice_side; ++i) {
        const glm::vec2 point = region.min + step * glm::vec2(glm::ivec2(i % lattice_side, i / lattice_side));
        cells.push_back(placement.cell_at(projection.to_degrees(point), meridian));
        if (glm::length(cells.back()) < 1e12) wanted.add(cells.back());
    }
    const Window window = window_over(wanted, source.size);
    if (window.size.x == 0) return std::nullopt;

    Patch patch;
    patch.region_ = region;
    const auto in_window = [&](glm::dvec2 cell) {
        return glm::vec2((cell - glm::dvec2(window.first)) / static_cast<double>(window.stride));
    };
    patch.lattice_.resize(cells.size());
    std::ranges::transform(cells, patch.lattice_.begin(), in_window);
    patch.cover_ = {in_window(glm::dvec2(-0.5)), in_window(glm::dvec2(source.size) - 0.5)};
    const glm::dvec2 centre = glm::dvec2(window.first) + 0.5 * window.stride * glm::dvec2(window.size - 1);
    const auto metres_at = [&](glm::dvec2 offset) {
        return projection.to_metres(placement.place_of(centre + offset));
    };
    patch.cell_size_ = static_cast<float>(window.stride) *
                       std::max(glm::distance(metres_at({-0.5, 0.0}), metres_at({0.5, 0.0})),
                                glm::distance(metres_at({0.0, -0.5}), metres_at({0.0, 0.5})));
    patch.raster_ = source.read(window);
    remove_spikes(patch.raster_, patch.cell_size_);
    if (std::ranges::all_of(patch.raster_.heights, [](float height) { return std::isnan(height); }))
        return std::nullopt;
    patch.surveyed_ = surveyed_cells(patch.raster_);
    fill_voids(patch.raster_);
    return patch;
}

void Patch::paint(Raster& samples, glm::vec2 corner, float spacing) const {
    SmoothSurface surface(raster_);
    for (int y = 0; y < samples.size.y; ++y) {
        for (int x = 0; x < samples.size.x; ++x) {
            if (!std::isnan(samples.at(x, y))) continue;
            const glm::vec2 cell = cell_at(corner + spacing * glm::vec2(x, y));
            if (is_surveyed(cell)) samples.at(x, y) = surface.at(cell);
        }
    }
}

bool Patch::is_surveyed(glm::vec2 cell) const {
    if (!cover_.contains(cell)) return false;
    const glm::ivec2 nearest = glm::clamp(glm::ivec2(cell + 0.5f), glm::ivec2(0), raster_.size - 1);
    return surveyed_[nearest.y * raster_.size.x + nearest.x];
}

glm::vec2 Patch::cell_at(glm::vec2 point) const {
    const glm::vec2 place = (point - region_.min) / region_.size() * static_cast<float>(lattice_side - 1);
    const glm::ivec2 low = glm::clamp(glm::ivec2(place), 0, lattice_side - 2);
    const glm::vec2 share = place - glm::vec2(low);
    const auto along = [&](int row) {
        return glm::mix(lattice_[row * lattice_side + low.x], lattice_[row * lattice_side + low.x + 1],
                        share.x);
    };
    return glm::mix(along(low.y), along(low.y + 1), share.y);
}

}  // namespace swathe::geo::elevation
