#pragma once

namespace swathe::level {

struct BlockTuning {
    float sink_seconds = 1.3f;
    float rise_seconds = 2.5f;
    float swell = 0.9f;  // m by which the ripple lifts even the blocks that end at step 0

    bool operator==(const BlockTuning&) const = default;
};

}  // namespace swathe::level
