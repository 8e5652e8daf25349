#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "game/difficulty.hpp"
#include "game/enemies/kind.hpp"
#include "game/input/habit.hpp"
#include "game/upgrades/upgrade.hpp"
#include "geo/map.hpp"
#include "ui/layers.hpp"
#include "view/view.hpp"

// Readers for the values of options.
namespace swathe::app {

inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

// Says what is wrong with a value and what would be right. The caller adds the option's name.
class BadValue : public std::runtime_error {
public:
    BadValue(std::string_view text, std::string_view wanted);
};

[[nodiscard]] std::uint64_t read_seed(std::string_view text);
[[nodiscard]] int read_count(std::string_view text, int least, int most);
[[nodiscard]] double read_seconds(std::string_view text);
[[nodiscard]] glm::vec3 read_point(std::string_view text);
// Comes back with unit length.
[[nodiscard]] glm::vec3 read_direction(std::string_view text);
[[nodiscard]] float read_distance(std::string_view text);
[[nodiscard]] float read_radius(std::string_view text);
[[nodiscard]] geo::LatLon read_lat_lon(std::string_view text);
[[nodiscard]] std::string read_model(std::string_view text);
// In any letter case.
[[nodiscard]] std::optional<game::EnemyKind> kind_named(std::string_view name);
[[nodiscard]] std::vector<game::EnemyKind> read_kinds(std::string_view text);
[[nodiscard]] std::vector<game::Upgrade> read_upgrades(std::string_view text);
[[nodiscard]] ui::Layers read_layers(std::string_view text);
[[nodiscard]] game::Habit read_habit(std::string_view text);
[[nodiscard]] game::Difficulty read_difficulty(std::string_view text);
[[nodiscard]] Transform read_camera(std::string_view text);
[[nodiscard]] glm::ivec2 read_picture_size(std::string_view text);
[[nodiscard]] view::Quality read_quality(std::string_view text);
// With an extension, such as ".png", a path that has a different one is refused.
[[nodiscard]] std::string read_path(std::string_view text, std::string_view extension = {});
// Of a PNG picture or a WebP animation.
[[nodiscard]] std::string read_picture_path(std::string_view text);
[[nodiscard]] bool names_an_animation(std::string_view path);

}  // namespace swathe::app
