#pragma once

namespace swathe::game {

struct GiantTuning {
    int points;
};

}  // namespace swathe::game
