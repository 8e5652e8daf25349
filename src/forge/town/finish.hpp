#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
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
    // Fittings. A climbing strip is one unit across. A parapet has balusters in its lowest metre, and
    // glass in the next.
    bark,
    leaves,
    iron,
    lamp_glass,
    parapet,
    climbing_strip,
};
inline constexpr std::size_t finish_count = static_cast<std::size_t>(Finish::climbing_strip) + 1;

// The texture of a front holds this many bays and storeys, and that of shops or doors this many bays.
inline constexpr int windows_across = 4;
inline constexpr int street_bays = 8;
inline constexpr float deepest_relief = 0.2f;  // m behind a front's face

[[nodiscard]] constexpr bool has_storeys(Finish finish) {
    return finish <= Finish::works_front;
}
[[nodiscard]] constexpr bool is_front(Finish finish) {
    return finish <= Finish::doors;
}
// By its material's name, to which Blender may have added a number, as in "town_brick.001".
[[nodiscard]] std::optional<Finish> finish_named(std::string_view material);

// How many of its units lie across its texture, and up it, before the pattern repeats.
[[nodiscard]] glm::vec2 repeat_of(Finish finish);

struct TownLooks {
    std::vector<mesh::Material> materials;  // in the order of Finish
    std::vector<Image> textures;
};
[[nodiscard]] TownLooks town_looks();

}  // namespace swathe::forge
