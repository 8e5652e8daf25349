#pragma once

#include <glm/vec2.hpp>

#include "core/image.hpp"
#include "game/upgrades/upgrade.hpp"

namespace swathe::ui {

// Drawings that share the font's atlas. First comes one for each game::Upgrade, and then one for each
// view::Mode.
enum class Emblem : std::uint8_t {
    rifle = index_of(game::Upgrade::overclock),  // these three stand for their weapons too
    raygun = index_of(game::Upgrade::capacitor),
    blade = index_of(game::Upgrade::long_edge),
    arena = game::upgrade_count,
    siege,
    course,
    swarm,
    folder,
    map,
    elevation,
    model,
    play,
    pause,
    reset,
    cross,
    chevron,
    parent,
    star,
    disc,
    logo_above,
    logo_below  // the cut
};
inline constexpr std::size_t emblem_count = static_cast<std::size_t>(Emblem::logo_below) + 1;

// In the logo's own units, before it is slanted.
inline constexpr glm::vec2 logo_size{650.0f, 100.0f};
inline constexpr float logo_texels = 1.5f;  // to a unit
[[nodiscard]] constexpr float logo_cut_at(float x) {
    return 79.0f - 0.078f * x;
}

// A distance field.
[[nodiscard]] Image draw_emblem(Emblem emblem);

}  // namespace swathe::ui
