#include "app/stage_times.hpp"

namespace swathe::app {

void StageTimes::file_tick() {
    const Laps::Milliseconds spent = watch_.take();
    for (std::size_t stage = 0; stage < tick_laps; ++stage) file(stage, spent);
    ticks_.add(std::accumulate(spent.begin(), spent.end(), 0.0f));
}

void StageTimes::file(std::size_t stage, const Laps::Milliseconds& spent) {
    stages_[stage].add(spent[stage]);
    frame_[stage] += spent[stage];
}

}  // namespace swathe::app
