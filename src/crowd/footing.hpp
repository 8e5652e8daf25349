#pragma once

#include "crowd/step.hpp"

namespace swathe::crowd {

// The least of falls, which makes an agent look for its floor in the next step.
inline constexpr float unsettled = 1e-6f;

// Takes each agent's aim toward where it was steered and pushed, across the field's links, so that it slides
// along walls, follows slopes, falls from ledges and gets over what it has climbed.
void keep_footing(const Step& step, Range rows);

}  // namespace swathe::crowd
