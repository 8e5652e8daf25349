#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/math.hpp"

// The values of tags, as mappers write them.
namespace swathe::city {

// Metres, from any spelling that mappers use. A range gives its middle, and a list its greatest.
[[nodiscard]] std::optional<float> parse_length(std::string_view text);
// A list or a range, such as "1,2", "3;4" or "3-4", gives its greatest. "2,5" is two and a half.
[[nodiscard]] std::optional<float> parse_levels(std::string_view text);
// The number that a value starts with.
[[nodiscard]] int whole_number(std::string_view value, int otherwise);
// A length in metres, if the tag has one within those limits.
[[nodiscard]] float metres_within(std::string_view value, float least, float most, float otherwise);
// Linear, from "#rgb", "#rrggbb" or a common name.
[[nodiscard]] std::optional<glm::vec3> parse_colour(std::string_view text);
[[nodiscard]] glm::vec3 colour_of(std::uint32_t srgb);

}  // namespace swathe::city
