#include "city/buildings/heights.hpp"

#include <fmt/core.h>

#include "city/tag_values.hpp"

namespace swathe::city::buildings {
namespace {

constexpr float tallest_building = 1000.0f;  // m
constexpr float tallest_house = 60.0f;       // m
constexpr float most_levels = 200.0f;

float storey_of(Use use) {
    switch (use) {
        case Use::house:
        case Use::shed: return 3.0f;
        case Use::offices:
        case Use::shops: return 3.5f;
        case Use::civic:
        case Use::tower: return 4.0f;
        case Use::works:
        case Use::canopy: return 4.5f;
        case Use::church: return 5.5f;
        case Use::flats: break;
    }
    return 3.2f;
}

float levels_of_block(const Plot& plot, float size, Random& random) {
    if (plot.levels_nearby)
        return *plot.levels_nearby * glm::mix(0.6f, 1.0f, size) * random.between(0.82f, 1.1f);
    const float usual = 2.2f + size * glm::mix(2.2f, 4.6f, plot.crowding) + plot.crowding * 0.6f;
    const bool high_rise = plot.area > 300.0f && plot.area < 1400.0f && random.chance(0.12f * plot.crowding);
    return usual * random.between(0.72f, 1.2f) * (high_rise ? 1.9f : 1.0f);
}

float likely_levels(Use use, const Plot& plot, Random& random) {
    const float size = saturate(std::sqrt(plot.area) / 25.0f);
    switch (use) {
        case Use::house: return random.between(1.2f, 2.2f) + size * 0.8f + plot.crowding * 1.2f;
        case Use::flats:
        case Use::offices: return std::min(levels_of_block(plot, size, random), 1.2f * plot.breadth + 1.0f);
        case Use::shops: return 1.0f + size * plot.crowding * random.between(1.0f, 3.0f);
        case Use::civic: return 1.0f + size * random.between(1.2f, 2.6f);
        case Use::church: return 1.0f + size * random.between(1.0f, 1.6f);
        case Use::tower: return random.between(4.0f, 7.0f);
        case Use::works: return random.between(1.0f, 2.4f);
        case Use::shed:
        case Use::canopy: break;
    }
    return 1.0f;
}

// Reads an object's numbers, and warns of those that cannot be right.
struct NumberReader {
    const geo::Area& area;
    std::vector<std::string>& warnings;

    void reject(std::string_view key) const {
        constexpr std::size_t longest_quote = 40;
        warnings.push_back(fmt::format("{} has {}={}, which cannot be right and is ignored", area.id.text(),
                                       key, area.tags[key].substr(0, longest_quote)));
    }
    [[nodiscard]] std::optional<float> read(std::string_view key, float least, float most) const {
        const std::string_view text = area.tags[key];
        if (text.empty()) return std::nullopt;
        const std::optional<float> value = key.ends_with("height") ? parse_length(text) : parse_levels(text);
        if (value >= least && value <= most) return value;
        reject(key);
        return std::nullopt;
    }
};

}  // namespace

Heights likely_heights(Use use, const Plot& plot, Random& random) {
    const float levels = std::max(std::round(likely_levels(use, plot, random)), 1.0f);
    return {.crown = levels * storey_of(use) * random.between(0.96f, 1.06f), .storey = storey_of(use)};
}

Heights heights_of(const geo::Area& area, Use use, const Heights& otherwise,
                   std::vector<std::string>& warnings) {
    const NumberReader tags{area, warnings};
    const float tallest = use == Use::house || use == Use::shed ? tallest_house : tallest_building;
    const float most = std::min(most_levels, tallest / otherwise.storey);
    const float lowest = area.tags.has("building") ? 1.0f : 0.1f;
    std::optional<float> height = tags.read("height", lowest, tallest);
    if (!height) height = tags.read("building:height", lowest, tallest);
    std::optional<float> levels = tags.read("building:levels", 0.0f, most);
    if (levels == 0.0f) levels = use == Use::canopy ? std::nullopt : std::optional(1.0f);

    Heights heights{otherwise.from, 0.0f, otherwise.crown, otherwise.storey,
                    tags.read("roof:height", 0.0f, tallest)};
    if (const auto attics = tags.read("roof:levels", 0.0f, 10.0f); attics && !heights.roof)
        heights.roof = *attics * 2.8f;
    if (height && levels)
        heights.storey = std::clamp((*height - heights.roof.value_or(0.0f)) / *levels, 2.6f, 6.0f);
    if (height || levels) {
        heights.from = height ? Heights::From::height : Heights::From::levels;
        heights.crown = height ? *height : std::max(*levels * heights.storey, lowest);
    }

    const std::optional<float> min_height = tags.read("min_height", 0.0f, tallest);
    const std::optional<float> min_level = tags.read("building:min_level", -most, most);
    heights.base = min_height.value_or(std::max(min_level.value_or(0.0f), 0.0f) * heights.storey);
    if (heights.base < heights.crown) return heights;
    if (height) {
        tags.reject(min_height ? "min_height" : "building:min_level");
        heights.base = 0.0f;
    } else {
        // The levels were counted from its underside.
        heights.crown = heights.base + levels.value_or(1.0f) * heights.storey;
    }
    return heights;
}

}  // namespace swathe::city::buildings
