#include "city/buildings/survey.hpp"

#include <unordered_map>

#include "city/tag_values.hpp"

namespace swathe::city::buildings {
namespace {

// How much of the ground round a place is built on, and how high.
class Census {
public:
    void add(const geo::Area& building, glm::vec2 place) {
        constexpr float smallest_block = 150.0f;  // m^2
        const auto area = static_cast<float>(geo::area_of(building.polygons));
        Cell& cell = cells_[key_of(cell_of(place))];
        cell.built += area;
        const float levels = parse_levels(building.tags["building:levels"]).value_or(0.0f);
        // Sheds and towers say nothing of a street.
        if (area < smallest_block || levels < 2.0f || levels > 16.0f) return;
        cell.levels += levels;
        ++cell.blocks;
    }

    void describe(glm::vec2 place, Plot& plot) const {
        constexpr float suburb = 0.08f;  // shares of the ground
        constexpr float heart = 0.3f;
        Cell sum;
        for (int i = 0; i < 9; ++i) {
            const auto found = cells_.find(key_of(cell_of(place) + glm::ivec2(i % 3 - 1, i / 3 - 1)));
            if (found == cells_.end()) continue;
            sum.built += found->second.built;
            sum.levels += found->second.levels;
            sum.blocks += found->second.blocks;
        }
        plot.crowding = saturate((sum.built / square(3.0f * cell_size) - suburb) / (heart - suburb));
        if (sum.blocks > 0) plot.levels_nearby = sum.levels / static_cast<float>(sum.blocks);
    }

private:
    struct Cell {
        float built = 0.0f;  // m^2
        float levels = 0.0f;
        int blocks = 0;
    };
    static constexpr float cell_size = 70.0f;  // m

    static glm::ivec2 cell_of(glm::vec2 place) { return glm::floor(place / cell_size); }
    static std::int64_t key_of(glm::ivec2 cell) { return std::int64_t{cell.x} * (1 << 24) + cell.y; }

    std::unordered_map<std::int64_t, Cell> cells_;
};

const char* fault_of(const geo::Area& area) {
    if (is_underground(area.tags)) return "it is underground";
    if (strays(area)) return "a corner of it strays too far for a building";
    if (std::ranges::all_of(area.polygons, is_sliver)) return "it is a sliver, too thin to build";
    return nullptr;
}

// Each part goes to the smallest outline that it lies in.
void give_out_parts(std::span<const geo::Area* const> parts, std::vector<Mapped>& buildings) {
    if (parts.empty()) return;
    std::vector<geo::Box> boxes;
    boxes.reserve(buildings.size());
    for (const Mapped& building : buildings) boxes.push_back(geo::box_of(building.outline->polygons));
    const geo::BoxIndex index(boxes);
    for (const geo::Area* part : parts) {
        const glm::vec2 inside = point_inside(*std::ranges::find_if_not(part->polygons, is_sliver));
        Mapped* owner = nullptr;
        index.for_each_touching({inside, inside}, [&](std::size_t i) {
            const geo::Polygons& outline = buildings[i].outline->polygons;
            if (geo::contains(outline, inside) &&
                (!owner || geo::area_of(outline) < geo::area_of(owner->outline->polygons)))
                owner = &buildings[i];
        });
        if (owner) {
            owner->parts.push_back(part);
        } else {
            buildings.push_back({part});
        }
    }
}

}  // namespace

std::vector<Mapped> survey(const Setting& setting, BuildingCount& count, geo::Notes& notes) {
    std::vector<Mapped> buildings;
    std::vector<const geo::Area*> parts;
    Census census;
    for (const geo::Area& area : setting.map.areas) {
        const bool is_building = area.tags.has("building");
        const bool is_part = area.tags.has("building:part");
        if (!is_building && !is_part) continue;
        const geo::Box box = geo::box_of(area.polygons);
        const char* const fault = fault_of(area);
        if (is_building && !fault) census.add(area, box.centre());
        if (!setting.site.counts(box)) continue;
        if (fault) {
            notes.skipped.push_back({area.id, fault});
            continue;
        }
        count.parts += is_part ? 1 : 0;
        if (!is_building) {
            parts.push_back(&area);
            continue;
        }
        buildings.push_back({&area});
        ++count.buildings;
        count.footprint += geo::area_of(area.polygons);
        const auto is_holed = [](const geo::Polygon& polygon) { return !polygon.holes.empty(); };
        count.with_holes += std::ranges::any_of(area.polygons, is_holed) ? 1 : 0;
    }
    give_out_parts(parts, buildings);
    for (Mapped& building : buildings) {
        const geo::Polygon& largest =
            *std::ranges::max_element(building.outline->polygons, {},
                                      [](const geo::Polygon& polygon) { return geo::area_of(polygon); });
        building.plot = {.area = static_cast<float>(geo::area_of(largest)),
                         .breadth = breadth_of(largest),
                         .latitude = static_cast<float>(std::abs(setting.map.origin.lat))};
        census.describe(geo::box_of(largest.outer).centre(), building.plot);
    }
    return buildings;
}

}  // namespace swathe::city::buildings
