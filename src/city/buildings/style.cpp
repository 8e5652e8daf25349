#include "city/buildings/style.hpp"

#include "city/tag_values.hpp"
#include "core/words.hpp"

namespace swathe::city::buildings {
namespace {

using Palette = std::span<const std::uint32_t>;

constexpr std::array<std::uint32_t, 10> southern_plaster{0xf4e6c8, 0xf0d2a0, 0xeab98a, 0xe8a888, 0xf0c8b4,
                                                         0xf6efe0, 0xe2c08c, 0xd89474, 0xf2ddb0, 0xece4d8};
constexpr std::array<std::uint32_t, 11> northern_plaster{0xeee2c4, 0xe8cf9c, 0xdcb48c, 0xd8d4c8,
                                                         0xbcc8b4, 0xb8c4cc, 0xdcb0a0, 0xf0ece0,
                                                         0xd4c0a0, 0xc89478, 0xe4d8b4};
constexpr std::array<std::uint32_t, 5> brick_colours{0xc08870, 0xb47c66, 0xcc9c7c, 0xa87868, 0xd8bc94};
constexpr std::array<std::uint32_t, 4> stone_colours{0xeee2c8, 0xe0d4bc, 0xe8d0ac, 0xd4c8b8};
constexpr std::array<std::uint32_t, 5> panel_colours{0xe4e2dc, 0xccccc8, 0xdcd2c0, 0xbcc4c8, 0xe8dcd0};
constexpr std::array<std::uint32_t, 3> glass_colours{0xb0c4d0, 0xa8c0bc, 0xc4c8cc};
constexpr std::array<std::uint32_t, 4> tile_colours{0xc4886a, 0xb47860, 0xd09c7c, 0xa87462};
constexpr std::array<std::uint32_t, 3> slate_colours{0x787e88, 0x686c74, 0x8a8884};
constexpr std::array<std::uint32_t, 6> metal_colours{0x84888e, 0x6c7076, 0xa86c5c,
                                                     0x84ac98, 0xa0a4a8, 0x787a7c};
constexpr std::array<std::uint32_t, 4> felt_colours{0x94928e, 0x808084, 0xa8a094, 0x8c8078};

constexpr std::uint32_t verdigris = 0x80b49c;

constexpr float south = 46.0f;  // degrees of latitude
constexpr float north = 55.0f;

struct Fabric {
    std::string_view materials;
    Finish front, blank;
    float bay;  // m
    Palette colours;
};
constexpr Fabric of_plaster{"plaster stucco render wood timber_framing", Finish::plaster_front,
                            Finish::plaster, 3.0f, northern_plaster};
constexpr Fabric of_brick{"brick bricks", Finish::brick_front, Finish::brick, 3.0f, brick_colours};
constexpr Fabric of_stone{"stone sandstone limestone granite marble masonry", Finish::stone_front,
                          Finish::masonry, 3.3f, stone_colours};
constexpr Fabric of_panels{"concrete reinforced_concrete cement_block panel", Finish::panel_front,
                           Finish::concrete, 3.2f, panel_colours};
constexpr Fabric of_glass{"glass mirror", Finish::glass_front, Finish::concrete, 2.8f, glass_colours};
constexpr Fabric of_sheets{"metal steel metal_plates", Finish::works_front, Finish::concrete, 4.5f,
                           panel_colours};
constexpr std::array fabrics{of_plaster, of_brick, of_stone, of_panels, of_glass, of_sheets};

struct Roofing {
    std::string_view materials;
    Finish finish;
    std::uint32_t colour;
};
constexpr std::array<Roofing, 7> roofings{
    {{"roof_tiles tiles tile", Finish::tiles, tile_colours[0]},
     {"slate stone eternit shingles wood", Finish::slates, slate_colours[0]},
     {"metal tin zinc steel metal_sheet", Finish::sheet_metal, 0x90969c},
     {"copper", Finish::sheet_metal, verdigris},
     {"glass acrylic_glass", Finish::sheet_metal, glass_colours[0]},
     {"tar_paper asphalt gravel bitumen", Finish::roofing_felt, felt_colours[1]},
     {"concrete", Finish::concrete, panel_colours[1]}}};

struct ShapeWords {
    RoofShape shape;
    std::string_view words;
};
constexpr std::array<ShapeWords, 7> shapes_by_word{
    {{RoofShape::flat, "flat"},
     {RoofShape::gabled,
      "gabled pitched gambrel round saltbox double_saltbox skillion lean_to sawtooth cross_gabled"},
     {RoofShape::hipped, "hipped half-hipped half_hipped side_hipped mansard quadruple_saltbox many"},
     {RoofShape::pyramidal, "pyramidal pyramid"},
     {RoofShape::spire, "cone conical spire"},
     {RoofShape::dome, "dome half-dome"},
     {RoofShape::onion, "onion"}}};

glm::vec3 pick_colour(Palette palette, Random& random) {
    const glm::vec3 colour = colour_of(palette[random.below(palette.size())]);
    return colour * random.between(0.86f, 1.0f);
}

const Fabric& likely_fabric(Use use, const Plot& plot, float levels, Random& random) {
    // The odds of each of `fabrics`.
    std::array<float, fabrics.size()> odds{6.0f, plot.latitude < south ? 0.1f : 1.5f, 0.9f, 1.0f, 0.0f, 0.0f};
    if (use == Use::house || use == Use::shed) odds[3] = 0.0f;
    if (use == Use::offices || use == Use::shops) odds = {1.5f, odds[1], 2.0f, 1.5f, 2.0f, 0.0f};
    if (use == Use::civic || use == Use::tower) odds = {2.0f, odds[1], 4.0f, 0.0f, 0.0f, 0.0f};
    if (use == Use::church) odds = {0.0f, 0.0f, 1.0f, 0.0f, 0.0f, 0.0f};
    if (use == Use::works) odds = {0.0f, 0.5f * odds[1], 0.0f, 1.0f, 0.0f, 4.0f};
    if (levels > 8.5f && use != Use::church && use != Use::tower)
        odds = {1.0f, 0.3f * odds[1], 0.0f, 4.0f, 1.0f, 0.0f};
    float total = 0.0f;
    for (const float each : odds) total += each;
    float draw = random.between(0.0f, total);
    for (std::size_t i = 0; i < odds.size(); ++i) {
        draw -= odds[i];
        if (draw < 0.0f) return fabrics[i];
    }
    return fabrics[0];
}

void set_wall_colour(Style& style, glm::vec3 colour) {
    style.front.colour = style.blank.colour = colour;
    style.plinth.colour = glm::mix(colour, glm::vec3(0.42f, 0.4f, 0.37f), 0.7f);
    style.trim = {Finish::plaster, glm::mix(colour, glm::vec3(0.85f, 0.82f, 0.76f), 0.55f)};
}

void set_fabric(Style& style, const Fabric& fabric, glm::vec3 colour) {
    style.front.finish = fabric.front;
    style.blank.finish = fabric.blank;
    style.plinth.finish = fabric.blank == Finish::concrete ? Finish::concrete : Finish::masonry;
    style.bay = fabric.bay;
    set_wall_colour(style, colour);
}

RoofShape likely_roof(Use use, const Plot& plot, const Style& style, Random& random) {
    const bool gabled = random.chance(plot.latitude < south ? 0.3f : 0.65f);
    const RoofShape pitched = gabled ? RoofShape::gabled : RoofShape::hipped;
    const bool modern = style.blank.finish == Finish::concrete;
    switch (use) {
        case Use::house: return random.chance(0.9f) ? pitched : RoofShape::flat;
        case Use::flats:
        case Use::civic: return !modern && random.chance(0.72f) ? pitched : RoofShape::flat;
        case Use::offices:
        case Use::shops: return !modern && random.chance(0.35f) ? pitched : RoofShape::flat;
        case Use::church: return RoofShape::gabled;
        case Use::tower: return plot.area < 120.0f ? RoofShape::pyramidal : RoofShape::flat;
        case Use::works: return plot.area < 2500.0f && gabled ? RoofShape::gabled : RoofShape::flat;
        case Use::shed: return plot.breadth > 2.0f && random.chance(0.3f) ? pitched : RoofShape::flat;
        case Use::canopy: break;
    }
    return RoofShape::flat;
}

Paint likely_slopes(Use use, const Plot& plot, Random& random) {
    const float tiled = plot.latitude < south ? 0.93f : plot.latitude < north ? 0.7f : 0.12f;
    if (use != Use::works && random.chance(tiled)) return {Finish::tiles, pick_colour(tile_colours, random)};
    if (use != Use::works && plot.latitude < north)
        return {Finish::slates, pick_colour(slate_colours, random)};
    return {Finish::sheet_metal, pick_colour(metal_colours, random)};
}

// No paint is as pure or as dark as a screen's colours, which mappers pick from.
glm::vec3 weathered(glm::vec3 colour) {
    return glm::mix(colour, glm::vec3(0.4f), 0.1f);
}

}  // namespace

Style likely_style(Use use, const Plot& plot, const Heights& heights, Random& random) {
    const bool southern = plot.latitude < south;
    const float levels = heights.crown / heights.storey;
    const Fabric& fabric = likely_fabric(use, plot, levels, random);
    Style style;
    const bool sunny =
        southern && (fabric.front == Finish::plaster_front || fabric.front == Finish::panel_front);
    set_fabric(style, fabric, pick_colour(sunny ? southern_plaster : fabric.colours, random));
    style.bay *= random.between(0.92f, 1.12f) * (use == Use::church  ? 1.35f
                                                 : use == Use::civic ? 1.15f
                                                                     : 1.0f);
    style.first_window = {random.below(64), random.below(64)};
    style.windows = use != Use::shed || plot.area > 40.0f;
    style.balconies =
        use == Use::flats && fabric.front != Finish::glass_front && random.chance(southern ? 0.6f : 0.2f);
    style.shops = use == Use::shops || ((use == Use::flats || use == Use::offices) &&
                                        random.chance(0.45f * square(plot.crowding)));
    style.roof = likely_roof(use, plot, style, random);
    style.pitch = use == Use::works ? 12.0f
                  : southern        ? random.between(19.0f, 26.0f)
                                    : random.between(25.0f, 36.0f);
    if (use == Use::church || use == Use::tower) style.pitch = 36.0f;
    style.slopes = likely_slopes(use, plot, random);
    style.deck = {Finish::roofing_felt, pick_colour(felt_colours, random)};
    if (style.roof != RoofShape::flat)
        style.deck.colour = glm::mix(style.deck.colour, style.slopes.colour, 0.5f);
    return style;
}

Paint copper_roofing() {
    return {Finish::sheet_metal, colour_of(verdigris)};
}

Style restyled(Style style, const geo::Tags& tags, const Heights& heights) {
    for (const Fabric& fabric : fabrics) {
        if (fabric.front != style.front.finish && is_among(tags["building:material"], fabric.materials))
            set_fabric(style, fabric, colour_of(fabric.colours[0]));
    }
    for (const std::string_view key : {"colour", "building:color", "building:colour"}) {
        if (const auto colour = parse_colour(tags[key])) set_wall_colour(style, weathered(*colour));
    }
    if (is_among(tags["roof:shape"], "dome onion")) style.slopes = copper_roofing();
    for (const Roofing& roofing : roofings) {
        if (is_among(tags["roof:material"], roofing.materials))
            style.slopes = style.deck = {roofing.finish, colour_of(roofing.colour)};
    }
    for (const std::string_view key : {"roof:color", "roof:colour"}) {
        if (const auto colour = parse_colour(tags[key]))
            style.slopes.colour = style.deck.colour = weathered(*colour);
    }
    if (heights.roof == 0.0f) style.roof = RoofShape::flat;
    if (heights.roof > 0.0f && style.roof == RoofShape::flat) style.roof = RoofShape::hipped;
    for (const ShapeWords& each : shapes_by_word) {
        if (!is_among(tags["roof:shape"], each.words)) continue;
        style.roof = each.shape;
        style.roof_is_stated = true;
    }
    style.ridge_across = tags["roof:orientation"] == "across";
    if (const auto angle = parse_levels(tags["roof:angle"]); angle > 0.0f && angle < 80.0f)
        style.pitch = *angle;
    style.shops = style.shops || is_shop(tags);
    return style;
}

}  // namespace swathe::city::buildings
