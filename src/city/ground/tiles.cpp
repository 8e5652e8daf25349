#include "city/ground/tiles.hpp"

#include "city/ground/edgings.hpp"
#include "city/ground/lines.hpp"
#include "city/ground/sheets.hpp"
#include "core/random.hpp"

namespace swathe::city::ground {
namespace {

constexpr float floor_margin = 2.0f;  // m past play that are solid

std::vector<Layer> layers_in(const geo::Box& box, std::span<const Layer> layers) {
    std::vector<Layer> cut;
    for (const Layer& layer : layers) {
        if (std::optional<Layer> inside = layer_in(box, layer)) cut.push_back(std::move(*inside));
    }
    return cut;
}

// The relief's own triangles, less the water and what is well outside play.
void add_floor(const Survey& survey, const geo::Box& tile, std::span<const Layer> water, Plots& plots) {
    const Coat floor{Surface::yard};
    geo::Line rim = survey.site.play.outer;
    rim.push_back(rim.front());
    const geo::Line mitres = mitres_of(rim);
    for (std::size_t i = 0; i < rim.size(); ++i) rim[i] += mitres[i] * floor_margin;
    std::vector<Layer> layers = layers_in(tile, std::array{layer_of({rim}, floor)});
    layers.insert(layers.end(), water.begin(), water.end());
    Tesserae laid = Mosaic(tile, std::move(layers), 0.002f).laid_on(survey.relief);
    std::erase_if(laid.triangles, [&](const Tessera& each) { return each.coat != floor; });
    add_solid_sheet(survey.relief, laid, plots.at(tile.grown(floor_margin), {"floor", {.collider = true}}));
}

// On a shaken grid, so that they are neither in rows nor in heaps.
void for_each_spot(const geo::Box& tile, int across, Random& random, FunctionRef<void(glm::vec2)> visit) {
    const float spacing = tile_size / static_cast<float>(across);
    for (int i = 0; i < across * across; ++i) {
        const glm::vec2 shake{random.between(0.12f, 0.88f), random.between(0.12f, 0.88f)};
        visit(tile.min + (glm::vec2(i % across, i / across) + shake) * spacing);
    }
}

void find_spots(const Survey& survey, const geo::Box& tile, const Mosaic& mosaic, Spots& spots) {
    const float away = survey.away(tile.centre());
    if (away > furthest_tree) return;
    Hasher place;
    place.add(tile.min.x, tile.min.y);
    Random random(place.value(), "spots");
    for_each_spot(tile, away < 500.0f ? 16 : 8, random, [&](glm::vec2 point) {
        if (const Coat coat = mosaic.coat_at(point); coat.planting != Planting::none)
            spots.planted.push_back({point, coat});
    });
    if (!survey.site.is_in_play(tile)) return;
    for_each_spot(tile, 6, random, [&](glm::vec2 point) {
        const Coat coat = mosaic.coat_at(point);
        if (coat.use == Use::footway || coat.planting == Planting::park) spots.open.push_back(point);
    });
}

}  // namespace

Spots build_tiles(const Survey& survey, const geo::Box& block, std::span<const Layer> layers, Plots& plots) {
    const std::vector<Layer> in_block = layers_in(block, layers);
    const glm::ivec2 tiles = glm::round(block.size() / tile_size);
    Spots spots;
    for (int i = 0; i < tiles.x * tiles.y; ++i) {
        const glm::vec2 corner = block.min + glm::vec2(i % tiles.x, i / tiles.x) * tile_size;
        const geo::Box tile{corner, corner + tile_size};
        std::vector<Layer> own = layers_in(tile, in_block);
        const std::vector<Layer> water(
            std::ranges::find(own, Use::water, [](const Layer& layer) { return layer.coat.use; }), own.end());
        const float away = std::max(survey.away(tile.centre()) - tile_size, 0.0f);
        const Mosaic mosaic(tile, std::move(own), std::min(0.025f + 0.0006f * away, 0.7f));
        add_sheets(survey, tile, mosaic.laid_on(survey.relief), plots);
        if (!water.empty()) add_banks(survey, Mosaic(tile, water, 0.0f).borders(), mosaic, plots);
        if (away == 0.0f) add_kerbs(survey, mosaic.borders(), plots);
        if (survey.site.is_in_play(tile.grown(floor_margin))) add_floor(survey, tile, water, plots);
        find_spots(survey, tile, mosaic, spots);
    }
    return spots;
}

}  // namespace swathe::city::ground
