#pragma once

#include "city/ground/coat.hpp"
#include "city/ground/relief.hpp"

namespace swathe::city::ground {

// A coat over the ground that its rings circle. They may cross themselves and each other.
struct Layer {
    std::vector<geo::Line> rings;
    Coat coat;
    geo::Box box;
};
[[nodiscard]] Layer layer_of(std::vector<geo::Line> rings, const Coat& coat);
[[nodiscard]] Layer layer_of(std::span<const geo::Polygon> polygons, const Coat& coat);
// Nothing if none of it is in the box.
[[nodiscard]] std::optional<Layer> layer_in(const geo::Box& box, const Layer& layer);

struct Border {
    geo::Line line;
    Coat left, right;
};

struct Tessera {
    std::array<std::uint32_t, 3> corners;  // anticlockwise from above
    Coat coat;
};

struct Tesserae {
    geo::Line points;
    std::vector<Tessera> triangles;
};

// Layers lying one over another on a tile, flattened into pieces that lie side by side. So nothing is drawn
// twice, and no two faces fight for a pixel.
class Mosaic {
public:
    // The layers are cut to the tile, and the first is lowest. Borders on land may stray by `tolerance`.
    Mosaic(const geo::Box& tile, std::vector<Layer> layers, float tolerance);

    [[nodiscard]] Coat coat_at(glm::vec2 point) const;
    // Those that can be seen.
    [[nodiscard]] std::span<const Border> borders() const { return borders_; }
    // Each lies in one facet, and has one coat.
    [[nodiscard]] Tesserae laid_on(const Relief& relief) const;

private:
    geo::Box tile_;
    std::vector<Layer> layers_;
    std::vector<Border> borders_;
};

}  // namespace swathe::city::ground
