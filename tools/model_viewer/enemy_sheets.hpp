#pragma once

#include <span>
#include <string_view>

#include "core/image.hpp"
#include "mesh/character.hpp"

namespace swathe::viewer {

struct Enemy {
    std::string_view name;
    const mesh::Character& (*body)();
};

// A sheet that can be drawn of any enemy.
struct EnemySheet {
    std::string_view name;
    std::string_view shows;
    Image (*draw)(const mesh::Character&);
};

[[nodiscard]] std::span<const Enemy> enemies();
[[nodiscard]] std::span<const EnemySheet> enemy_sheets();

// These two show the whole horde but for the giant.
[[nodiscard]] Image line_up();
[[nodiscard]] Image outlines();

}  // namespace swathe::viewer
