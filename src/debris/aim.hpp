#pragma once

#include "debris/pool.hpp"
#include "game/events.hpp"

// Where the blade's events put a cut on a remnant.
namespace swathe::debris {

// It is fixed to a joint, so that it stays in place on a body that moves while it waits.
struct Mark {
    std::size_t joint = 0;
    Plane plane;          // within the joint's pose
    float radius = 0.0f;  // m, as in slice::Cut
    Plane further_out;    // where to cut a limb that is sunk in the trunk at `plane`
};

// A cut right through a loose remnant.
[[nodiscard]] Mark mark_through(const Slot& slot, const Plane& plane, float radius);

// The cut that takes off the limb which the rules say is lost, as near to the blade's plane as will do that.
[[nodiscard]] Mark mark_limb(const Slot& slot, const game::EnemySliced& sliced);

// Where a blade has gone into a loose remnant, if it has, and deep enough to leave something on both sides.
[[nodiscard]] std::optional<glm::vec3> entry_into(const Slot& slot, const game::Sweep& sweep);

}  // namespace swathe::debris
