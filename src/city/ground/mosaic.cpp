#include "city/ground/mosaic.hpp"

#include "city/ground/lines.hpp"
#include "mesh/triangulator.hpp"

namespace swathe::city::ground {
namespace {

using mesh::Delaunay;

bool is_circled(const Layer& layer, glm::vec2 point) {
    int turns = 0;
    for (const geo::Line& ring : layer.rings) {
        for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
            const bool southward = ring[i].y > point.y;
            if ((ring[before].y > point.y) != southward &&
                (rightward(ring[before], ring[i], point) > 0.0f) == southward)
                turns += southward ? 1 : -1;
        }
    }
    return turns != 0;
}

// A tile, cut into triangles along lines. It lasts until the next one on its thread.
class Cutting {
public:
    explicit Cutting(const geo::Box& tile) : tile_(tile) {
        const geo::Line rim = geo::polygon_of(tile).outer;
        points_ = rim;
        for (std::uint32_t i = 0; i < 4; ++i) add_edge(i, (i + 1) % 4);
    }

    void add_line(std::span<const glm::vec2> line, bool closed) {
        const auto first = static_cast<std::uint32_t>(points_.size());
        const auto count = static_cast<std::uint32_t>(line.size());
        for (const glm::vec2 point : line) points_.push_back(glm::clamp(point, tile_.min, tile_.max));
        for (std::uint32_t i = closed ? 0 : 1; i < count; ++i)
            add_edge(first + (i + count - 1) % count, first + i);
    }

    // Gives each triangle of the tile a coat. False for a hopeless tangle.
    bool cut(const Mosaic& mosaic) {
        thread_local mesh::Triangulator triangulator;
        mesh = triangulator.divide(points_, edges_);
        if (mesh == nullptr) return false;
        metres_ = tile_.size().x / static_cast<float>(triangulator.on_grid(2).x);
        coats.assign(mesh->edges().size() / 3, std::nullopt);
        for (int first = 0; first < static_cast<int>(mesh->edges().size()); first += 3) {
            if (!coats[first / 3] &&
                std::min({mesh->start(first), mesh->end(first), mesh->apex(first)}) >= Delaunay::frame_points)
                flood(first / 3, mosaic);
        }
        return true;
    }

    [[nodiscard]] glm::vec2 place(int point) const {
        return tile_.min + glm::vec2(mesh->points()[point]) * metres_;
    }

    const Delaunay* mesh = nullptr;
    std::vector<std::optional<Coat>> coats;  // none outside the tile

private:
    // Edges that run against each other would cancel, so all run the same way.
    void add_edge(std::uint32_t from, std::uint32_t to) {
        if (glm::dot(points_[to] - points_[from], glm::vec2(0.93f, 0.37f)) < 0.0f) std::swap(from, to);
        edges_.push_back({from, to});
    }

    // The middle of a piece's largest triangle is the surest place to ask what it is.
    void flood(int seed, const Mosaic& mosaic) {
        piece_.assign(1, seed);
        coats[seed] = Coat{};
        std::int64_t largest = -1;
        glm::vec2 middle{0.0f};
        for (std::size_t i = 0; i < piece_.size(); ++i) {
            const int first = 3 * piece_[i];
            const std::array corners{mesh->start(first), mesh->end(first), mesh->apex(first)};
            const std::vector<glm::ivec2>& grid = mesh->points();
            if (const std::int64_t size =
                    mesh::orientation(grid[corners[0]], grid[corners[1]], grid[corners[2]]);
                size > largest) {
                largest = size;
                middle = (place(corners[0]) + place(corners[1]) + place(corners[2])) / 3.0f;
            }
            for (int edge = first; edge < first + 3; ++edge) {
                const Delaunay::HalfEdge& side = mesh->edges()[edge];
                if (side.weight != 0 || side.twin == Delaunay::no_edge || coats[side.twin / 3] ||
                    mesh->apex(side.twin) < Delaunay::frame_points)
                    continue;
                coats[side.twin / 3] = Coat{};
                piece_.push_back(side.twin / 3);
            }
        }
        const Coat coat = mosaic.coat_at(middle);
        for (const int triangle : piece_) coats[triangle] = coat;
    }

    geo::Box tile_;
    geo::Line points_;
    std::vector<mesh::OutlineEdge> edges_;
    std::vector<int> piece_;
    float metres_ = 0.0f;  // to a step of the mesh's grid
};

// Strings the edges between unlike coats into lines, which end where three coats meet or the tile does.
std::vector<Border> trace_borders(const Cutting& cutting, float tolerance) {
    const Delaunay& mesh = *cutting.mesh;
    struct Stop {
        int arms = 0;
        std::array<int, 2> leaving{};
    };
    std::vector<Stop> stops(mesh.points().size());
    std::vector<int> open;
    for (int edge = 0; edge < static_cast<int>(mesh.edges().size()); ++edge) {
        if (mesh.edges()[edge].weight == 0 || !cutting.coats[edge / 3]) continue;
        const std::optional<Coat>& beyond = cutting.coats[mesh.edges()[edge].twin / 3];
        Stop& stop = stops[mesh.start(edge)];
        if (!beyond) {
            stop.arms += 3;
        } else if (beyond != cutting.coats[edge / 3]) {
            stop.leaving[stop.arms++ % 2] = edge;
            open.push_back(edge);
        }
    }
    // What is left once every line has been followed from its end is loops.
    std::ranges::stable_partition(open, [&](int edge) { return stops[mesh.start(edge)].arms != 2; });
    std::vector<bool> traced(mesh.edges().size());
    std::vector<Border> borders;
    for (int edge : open) {
        if (traced[edge]) continue;
        // The mesh's y runs south, so from above an edge has its own triangle on the right.
        Border border{{cutting.place(mesh.start(edge))},
                      *cutting.coats[mesh.edges()[edge].twin / 3],
                      *cutting.coats[edge / 3]};
        while (!traced[edge]) {
            const int back = mesh.edges()[edge].twin;
            traced[edge] = traced[back] = true;
            border.line.push_back(cutting.place(mesh.end(edge)));
            const Stop& stop = stops[mesh.end(edge)];
            if (stop.arms == 2) edge = stop.leaving[stop.leaving[0] == back ? 1 : 0];
        }
        const bool shore = border.left.use == Use::water || border.right.use == Use::water;
        border.line = simplified(border.line, shore ? 0.002f : tolerance);
        if (border.line.size() > 2 || border.line.front() != border.line.back())
            borders.push_back(std::move(border));
    }
    return borders;
}

}  // namespace

Layer layer_of(std::vector<geo::Line> rings, const Coat& coat) {
    std::erase_if(rings, [](const geo::Line& ring) { return ring.size() < 3; });
    Layer layer{std::move(rings), coat};
    for (const geo::Line& ring : layer.rings) {
        for (const glm::vec2 point : ring) layer.box.add(point);
    }
    return layer;
}

Layer layer_of(std::span<const geo::Polygon> polygons, const Coat& coat) {
    std::vector<geo::Line> rings;
    for (const geo::Polygon& polygon : polygons) {
        rings.push_back(polygon.outer);
        rings.insert(rings.end(), polygon.holes.begin(), polygon.holes.end());
    }
    return layer_of(std::move(rings), coat);
}

std::optional<Layer> layer_in(const geo::Box& box, const Layer& layer) {
    if (!box.overlaps(layer.box)) return std::nullopt;
    std::vector<geo::Line> rings;
    for (const geo::Line& ring : layer.rings) {
        if (box.overlaps(geo::box_of(ring))) rings.push_back(ring_in(box, ring));
    }
    Layer cut = layer_of(std::move(rings), layer.coat);
    return cut.rings.empty() ? std::nullopt : std::optional(std::move(cut));
}

Mosaic::Mosaic(const geo::Box& tile, std::vector<Layer> layers, float tolerance)
    : tile_(tile), layers_(std::move(layers)) {
    Cutting cutting(tile);
    for (const Layer& layer : layers_) {
        for (const geo::Line& ring : layer.rings) cutting.add_line(ring, true);
    }
    if (cutting.cut(*this)) borders_ = trace_borders(cutting, tolerance);
}

Coat Mosaic::coat_at(glm::vec2 point) const {
    const auto top = std::find_if(layers_.rbegin(), layers_.rend(), [&](const Layer& layer) {
        return layer.box.contains(point) && is_circled(layer, point);
    });
    return top == layers_.rend() ? Coat{.planting = Planting::sparse} : top->coat;
}

Tesserae Mosaic::laid_on(const Relief& relief) const {
    const auto folds = [&] {
        Cutting cutting(tile_);
        relief.for_each_facet(tile_.grown(-0.5f), [&](const Facet& facet) {
            cutting.add_line(std::array{geo::flat(facet[0]), geo::flat(facet[1]), geo::flat(facet[2])}, true);
        });
        return cutting;
    };
    Cutting cutting = folds();
    for (const Border& border : borders_) cutting.add_line(border.line, false);
    if (!cutting.cut(*this)) {
        cutting = folds();  // which cross nothing
        cutting.cut(*this);
    }
    Tesserae laid;
    const Delaunay& mesh = *cutting.mesh;
    laid.points.resize(mesh.points().size());
    for (int first = 0; first < static_cast<int>(mesh.edges().size()); first += 3) {
        if (!cutting.coats[first / 3]) continue;
        const Tessera& made = laid.triangles.emplace_back(Tessera{
            {static_cast<std::uint32_t>(mesh.start(first)), static_cast<std::uint32_t>(mesh.apex(first)),
             static_cast<std::uint32_t>(mesh.end(first))},
            *cutting.coats[first / 3]});
        for (const std::uint32_t point : made.corners)
            laid.points[point] = cutting.place(static_cast<int>(point));
    }
    return laid;
}

}  // namespace swathe::city::ground
