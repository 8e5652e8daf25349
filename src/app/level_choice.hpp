#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "geo/map.hpp"
#include "view/shelf.hpp"

namespace swathe::app {

inline constexpr std::array<std::string_view, 3> level_names{"arena", "course", "town"};

// LEVEL, and the options that go with a map.
struct LevelChoice {
    std::string name = "arena";
    std::vector<std::string> elevation;
    std::optional<geo::LatLon> centre;
    std::optional<float> radius;  // m

    [[nodiscard]] bool operator==(const LevelChoice& other) const;
};

// One of those names, in any letter case.
[[nodiscard]] bool is_built_in(std::string_view level);
// By its extension, in any letter case.
[[nodiscard]] bool is_a_file_of(view::FileKind kind, const std::string& file);

// What to play once files are dropped on the window. Elevation files go with a map among them, or else with
// the one in play. Throws InputError if there is neither.
[[nodiscard]] LevelChoice after_dropping(std::span<const std::string> files, const LevelChoice& playing);

}  // namespace swathe::app
