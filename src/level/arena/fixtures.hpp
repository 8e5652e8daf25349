#pragma once

#include "level/arena/layout.hpp"
#include "level/slab.hpp"

namespace swathe::level {

inline constexpr float panel_height = 6.0f;  // m above its block

// Mirrored, and only along cliffs and the barrier, so that none stands in a walker's way.
void add_fixtures(Layout& layout, std::uint64_t seed);

// About the centre of its block's top, when it is fully out.
[[nodiscard]] Slab slab_of(Fixture fixture);
// The same as a lift, which slides down into the block by the slab's `max.y`.
[[nodiscard]] physics::Lift lift_of(Fixture fixture);

}  // namespace swathe::level
