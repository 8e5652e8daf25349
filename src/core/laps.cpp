#include "core/laps.hpp"

namespace swathe {

void end_lap(Laps* laps, Lap lap) {
    if (laps != nullptr) laps->end(lap);
}

}  // namespace swathe
