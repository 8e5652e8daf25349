#pragma once

#include "city/ground/coat.hpp"

namespace swathe::city::ground {

// In the order in which they are laid over one another.
enum class Traffic : std::uint8_t { train, tram, foot, steps, service, street };

// How a way is built across.
struct Profile {
    Traffic traffic = Traffic::foot;
    Surface surface = Surface::pavement;
    float width = 0.0f;     // m, between the kerbs
    float pavement = 0.0f;  // m, on each side
    int marked_lanes = 0;
    int layer = 0;
    bool bridge = false;

    [[nodiscard]] bool is_rail() const { return traffic <= Traffic::tram; }
    [[nodiscard]] bool is_carriageway() const { return traffic >= Traffic::service; }
    [[nodiscard]] bool is_path() const { return !is_rail() && !is_carriageway(); }
    // From its middle to the back of its pavement.
    [[nodiscard]] float reach() const { return 0.5f * width + pavement; }
};

// Nothing for a way that is no road, path or track, or cannot be seen.
[[nodiscard]] std::optional<Profile> profile_of(const geo::Tags& tags, bool in_town);

}  // namespace swathe::city::ground
