#pragma once

#include "forge/kin/figure.hpp"

namespace swathe::forge::kin {

// The clips that are a kind's own. The rest are shared, and fitted to its figure.
struct Repertoire {
    Figure figure;
    Cycle idle;
    Cycle run;
    float stride = 0.0f;  // m in one loop of the run
    Keys wind_up;
    Keys strike;
    float blow_seconds = 0.0f;  // into the strike
};

// Breathes and looks about. The phase 0 is the figure at rest.
[[nodiscard]] Stance breathing(const Figure& figure, float phase);

// Every clip, in the order of mesh::Motion.
[[nodiscard]] std::vector<mesh::Clip> record(const Repertoire& repertoire);

}  // namespace swathe::forge::kin
