#pragma once

#include <cstdint>
#include <vector>

#include "core/image.hpp"
#include "mesh/mesh.hpp"

namespace swathe::forge {

// What the faces of a town are made of. Each is pale, and takes its colour from its vertices.
// A place on one is given across and then up, in metres unless it says otherwise.
enum class Finish : std::uint8_t {
    // In bays and storeys, with one window in each, of which some are lit.
    plaster_front,
    brick_front,
    stone_front,
    panel_front,
    glass_front,
    works_front,
    // In bays, and one storey high. Each bay is another shop window, or another door with its frame.
    shop_front,
    doors,
    // Blank walls.
    plaster,
    brick,
    masonry,
    concrete,
    // Roofs. Across is along the eaves.
    tiles,
    slates,
    sheet_metal,
    roofing_felt,
    // The ground.
    yard,
    asphalt,
    paving,
    cobbles,
    gravel,
    planks,
    grass,
    sand,
    rock,
    water,
    road_paint,
    // Fittings. A climbing strip is one unit across.
    bark,
    leaves,
    iron,
    lamp_glass,
    climbing_strip,
};
inline constexpr std::size_t finish_count = static_cast<std::size_t>(Finish::climbing_strip) + 1;

// How many of its units lie across its texture, and up it, before the pattern repeats.
[[nodiscard]] glm::vec2 repeat_of(Finish finish);

struct TownLooks {
    std::vector<mesh::Material> materials;  // in the order of Finish
    std::vector<Image> textures;
};
[[nodiscard]] TownLooks town_looks();

}  // namespace swathe::forge
