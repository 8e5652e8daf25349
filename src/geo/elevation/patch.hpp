#pragma once

#include "geo/elevation/source.hpp"
#include "geo/projection.hpp"

namespace swathe::geo::elevation {

// The part of a file that lies under a region, mended and ready to sample.
class Patch {
public:
    // Nothing if the file has no heights there.
    [[nodiscard]] static std::optional<Patch> cut(const Source& source, const Projection& projection,
                                                  const Box& region);

    [[nodiscard]] float cell_size() const { return cell_size_; }  // m
    // False outside the file, and deep in a void.
    [[nodiscard]] bool covers(glm::vec2 point) const { return is_surveyed(cell_at(point)); }
    // Gives a height to each void that it covers, of samples that lie `spacing` metres apart.
    void paint(Raster& samples, glm::vec2 corner, float spacing) const;

private:
    // PROJ is too slow to ask about every sample, and is all but linear between these.
    static constexpr int lattice_side = 65;

    Patch() = default;
    [[nodiscard]] glm::vec2 cell_at(glm::vec2 point) const;
    [[nodiscard]] bool is_surveyed(glm::vec2 cell) const;

    Box region_;
    std::vector<glm::vec2> lattice_;  // the raster's cell under each of some points spread over the region
    float cell_size_ = 0.0f;
    Box cover_;  // in the raster's cells
    Raster raster_{{0, 0}};
    std::vector<bool> surveyed_;  // whether each cell had a height in the file, or is close to one that had
};

}  // namespace swathe::geo::elevation
