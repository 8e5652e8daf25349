#pragma once

#include "crowd/kernels.hpp"

namespace swathe::crowd {

// Takes each agent from its last position toward its new one across the field's links, so that it slides
// along walls, follows slopes and falls from ledges.
void keep_footing(Agents& agents, const WalkField& field, const CrowdTuning& tuning, float seconds,
                  Range rows);

}  // namespace swathe::crowd
