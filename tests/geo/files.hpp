#pragma once

#include <doctest/doctest.h>

#include <cstdlib>

#include "core/error.hpp"
#include "geo/elevation_reader.hpp"
#include "geo/map_reader.hpp"
#include "support/near.hpp"
#include "support/real_data.hpp"
#include "support/scratch.hpp"

namespace swathe::geo {

using test::Near;
using test::real_data;
using test::Scratch;

// The message of the InputError that `step` throws, or else "accepted".
template <typename Step>
std::string complaint_of(Step step) {
    try {
        (void)step();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

inline void check_says(const std::string& message, std::string_view words) {
    CHECK_MESSAGE(message.find(words) != std::string::npos, message, " should say ", std::string(words));
}

inline const Area* area_named(const Map& map, std::string_view id) {
    const auto found =
        std::ranges::find_if(map.areas, [id](const Area& area) { return area.id.text() == id; });
    return found == map.areas.end() ? nullptr : &*found;
}

// In square metres, and 0 for one that is not there.
inline float size_of(const Map& map, std::string_view id) {
    const Area* area = area_named(map, id);
    return area == nullptr ? 0.0f : static_cast<float>(area_of(area->polygons));
}

}  // namespace swathe::geo
