#include "forge/town/finish.hpp"

#include <array>

#include "forge/town/fronts.hpp"

namespace swathe::forge {
namespace {

struct FinishFacts {
    std::string_view name;
    glm::vec2 repeat;
    float roughness;
};

const FinishFacts& facts_of(Finish finish) {
    constexpr glm::vec2 storeys(windows_across);
    constexpr glm::vec2 street(street_bays, 1);
    static constexpr std::array<FinishFacts, finish_count> facts{{
        {"town_plaster_front", storeys, 0.85f},
        {"town_brick_front", storeys, 0.85f},
        {"town_stone_front", storeys, 0.8f},
        {"town_panel_front", storeys, 0.75f},
        {"town_glass_front", storeys, 0.4f},
        {"town_works_front", storeys, 0.6f},
        {"town_shop_front", street, 0.7f},
        {"town_doors", street, 0.7f},
        {"town_plaster", glm::vec2(town::bay), 0.85f},
        {"town_brick", glm::vec2(town::bay), 0.85f},
        {"town_masonry", glm::vec2(town::bay), 0.8f},
        {"town_concrete", glm::vec2(town::bay), 0.8f},
        {"town_tiles", glm::vec2(3.0f), 0.65f},
        {"town_slates", glm::vec2(3.0f), 0.5f},
        {"town_sheet_metal", glm::vec2(3.0f), 0.45f},
        {"town_roofing_felt", glm::vec2(4.0f), 0.85f},
        {"town_yard", glm::vec2(4.0f), 0.9f},
        {"town_asphalt", glm::vec2(3.0f), 0.65f},
        {"town_paving", glm::vec2(3.0f), 0.65f},
        {"town_cobbles", glm::vec2(2.0f), 0.5f},
        {"town_gravel", glm::vec2(2.0f), 0.9f},
        {"town_planks", glm::vec2(3.0f), 0.7f},
        {"town_grass", glm::vec2(3.0f), 0.95f},
        {"town_sand", glm::vec2(4.0f), 0.9f},
        {"town_rock", glm::vec2(12.0f), 0.85f},
        {"town_water", glm::vec2(12.0f), 0.08f},
        {"town_road_paint", glm::vec2(2.0f), 0.7f},
        {"town_bark", glm::vec2(2.0f), 0.9f},
        {"town_leaves", glm::vec2(3.0f), 0.8f},
        {"town_iron", glm::vec2(1.0f), 0.45f},
        {"town_lamp_glass", glm::vec2(1.0f), 0.3f},
        {"town_parapet", glm::vec2(2.0f), 0.7f},
        {"town_climbing_strip", glm::vec2(1.0f), 0.6f},
    }};
    return facts[static_cast<std::size_t>(finish)];
}

town::Maps maps_of(Finish finish) {
    if (has_storeys(finish)) return town::make_storeys(finish);
    if (finish == Finish::shop_front) return town::make_shop_fronts();
    if (finish == Finish::doors) return town::make_doors();
    town::Sheet sheet = town::paint_surface(finish);
    if (finish != Finish::water && finish != Finish::rock) sheet.shade_relief(0.05f);
    return {sheet.colour_map(), finish == Finish::climbing_strip ? sheet.emissive_map(1) : Image(),
            sheet.normal_map(1)};
}

// The ground is kept dark, so that the white horde stands out on it, and green is muted, as it is at dusk.
glm::vec3 colour_of(Finish finish) {
    if (finish == Finish::grass) return {0.7f, 0.6f, 0.8f};
    if (finish == Finish::leaves) return {1.0f, 0.9f, 1.0f};
    return glm::vec3(
        finish >= Finish::roofing_felt && finish <= Finish::rock && finish != Finish::asphalt ? 0.72f : 1.0f);
}

glm::vec3 glow_of(Finish finish) {
    if (is_front(finish)) return glm::vec3(2.0f);
    if (finish == Finish::lamp_glass) return {6.0f, 3.8f, 1.6f};
    return glm::vec3(finish == Finish::climbing_strip ? 0.5f : 0.0f);
}

}  // namespace

glm::vec2 repeat_of(Finish finish) {
    return facts_of(finish).repeat;
}

std::optional<Finish> finish_named(std::string_view material) {
    material = material.substr(0, material.find('.'));
    for (std::size_t number = 0; number < finish_count; ++number) {
        if (facts_of(static_cast<Finish>(number)).name == material) return static_cast<Finish>(number);
    }
    return std::nullopt;
}

TownLooks town_looks() {
    TownLooks looks;
    const auto add = [&looks](Image& image) {
        if (image.pixels.empty()) return -1;
        looks.textures.push_back(std::move(image));
        return static_cast<int>(looks.textures.size()) - 1;
    };
    looks.materials.reserve(finish_count);
    for (std::size_t number = 0; number < finish_count; ++number) {
        const auto finish = static_cast<Finish>(number);
        town::Maps maps = maps_of(finish);
        looks.materials.push_back({.name = std::string(facts_of(finish).name),
                                   .colour = colour_of(finish),
                                   .emissive = glow_of(finish),
                                   .roughness = facts_of(finish).roughness,
                                   .colour_texture = add(maps.colour),
                                   .emissive_texture = add(maps.emissive),
                                   .normal_texture = add(maps.normal),
                                   .alpha_cutoff = finish == Finish::leaves ? 0.5f : 0.0f});
    }
    return looks;
}

}  // namespace swathe::forge
