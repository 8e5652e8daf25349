#include "geo/osm/densest.hpp"

#include <glm/trigonometric.hpp>
#include <map>

#include "geo/osm/tagging.hpp"

namespace swathe::geo::osm {
namespace {

constexpr double earth_radius = 6'371'000.0;  // m
constexpr double kernel_reach = 600.0;        // m

// Points on a globe have no trouble at the poles or the antimeridian.
glm::dvec3 on_globe(Spot spot) {
    const double lat = glm::radians(spot.degrees().lat);
    const double lon = glm::radians(spot.degrees().lon);
    return earth_radius *
           glm::dvec3(std::cos(lat) * std::cos(lon), std::cos(lat) * std::sin(lon), std::sin(lat));
}

struct Mass {
    glm::dvec3 moment{0.0};
    double weight = 0.0;

    void add(glm::dvec3 point, double more) {
        moment += more * point;
        weight += more;
    }
    [[nodiscard]] glm::dvec3 centre() const { return moment / weight; }
};

// Gathers weights into small lumps, which it files by the kernel's reach.
class Density {
public:
    void add(glm::dvec3 point, double weight) {
        constexpr double lump_size = 150.0;  // m
        lumps_[cell_of(point, kernel_reach)][cell_of(point, lump_size)].add(point, weight);
    }

    [[nodiscard]] bool empty() const { return lumps_.empty(); }

    // Climbs from the middle of each cell, by mean shift.
    [[nodiscard]] glm::dvec3 peak() const {
        std::vector<Mass> starts;
        starts.reserve(lumps_.size());
        for (const auto& [cell, lumps] : lumps_) {
            const auto heaviest =
                std::ranges::max_element(lumps, {}, [](const auto& lump) { return lump.second.weight; });
            starts.push_back(around(heaviest->second.centre()));
        }
        std::ranges::stable_sort(starts, std::greater{}, &Mass::weight);
        starts.resize(std::min<std::size_t>(starts.size(), 16));
        for (Mass& mass : starts) {
            for (int step = 0; step < 24; ++step) mass = around(mass.centre());
        }
        return std::ranges::max(starts, {}, &Mass::weight).centre();
    }

private:
    using Cell = std::array<int, 3>;

    static Cell cell_of(glm::dvec3 point, double size) {
        const glm::ivec3 cell(glm::floor(point / size));
        return {cell.x, cell.y, cell.z};
    }

    [[nodiscard]] Mass around(glm::dvec3 point) const {
        const auto [x, y, z] = cell_of(point, kernel_reach);
        Mass mass;
        for (int i = 0; i < 27; ++i) {
            const auto found = lumps_.find({x + i % 3 - 1, y + i / 3 % 3 - 1, z + i / 9 - 1});
            if (found == lumps_.end()) continue;
            for (const auto& [cell, lump] : found->second) {
                const glm::dvec3 offset = (lump.centre() - point) / kernel_reach;
                mass.add(lump.centre(), lump.weight * std::max(1.0 - glm::dot(offset, offset), 0.0));
            }
        }
        return mass;
    }

    std::map<Cell, std::map<Cell, Mass>> lumps_;
};

// A building counts by the ground that it covers, so that a street of tenements outweighs a field of sheds.
void add_outline(const Extract& extract, const WayObject& way, Density& density) {
    constexpr double greatest_area = 2000.0;  // m2; more would let a factory outweigh the town
    Mass corners;
    glm::dvec3 first{0.0};
    glm::dvec3 last{0.0};
    glm::dvec3 twice_area{0.0};
    for (const std::int64_t id : way.nodes) {
        const NodeObject* node = extract.node(id);
        if (node == nullptr) continue;
        const glm::dvec3 point = on_globe(node->spot);
        if (corners.weight == 0.0) first = point;
        twice_area += glm::cross(last - first, point - first);
        corners.add(point, 1.0);
        last = point;
    }
    if (corners.weight == 0.0) return;
    // One stray node would drag its middle far from any wall.
    const bool compact = glm::distance(corners.centre(), first) < 0.25 * kernel_reach;
    density.add(compact ? corners.centre() : first,
                std::clamp(0.5 * glm::length(twice_area), 1.0, greatest_area));
}

void add_buildings(const Extract& extract, Density& density) {
    for (const WayObject& way : extract.ways()) {
        if (way.tags.has("building")) add_outline(extract, way, density);
    }
    for (const RelationObject& relation : extract.relations()) {
        if (!relation.tags.has("building")) continue;
        for (const RelationObject::Member member : relation.members) {
            const WayObject* way = extract.way(member.way);
            if (way != nullptr && !member.inner) add_outline(extract, *way, density);
        }
    }
}

void add_road_nodes(const Extract& extract, Density& density) {
    for (const WayObject& way : extract.ways()) {
        if (!way.tags.has("highway") && !is_structure(way.tags)) continue;
        for (const std::int64_t id : way.nodes) {
            if (const NodeObject* node = extract.node(id)) density.add(on_globe(node->spot), 1.0);
        }
    }
}

double to_seven_decimals(double radians) {
    return std::round(glm::degrees(radians) * Spot::per_degree) / Spot::per_degree;
}

}  // namespace

LatLon densest_place(const Extract& extract) {
    Density density;
    add_buildings(extract, density);
    if (density.empty()) add_road_nodes(extract, density);
    if (density.empty()) {
        for (const NodeObject& node : extract.nodes()) density.add(on_globe(node.spot), 1.0);
    }
    const glm::dvec3 peak = density.peak();
    return {to_seven_decimals(std::atan2(peak.z, std::hypot(peak.x, peak.y))),
            to_seven_decimals(std::atan2(peak.y, peak.x))};
}

}  // namespace swathe::geo::osm
