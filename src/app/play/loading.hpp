#pragma once

#include "app/levels.hpp"
#include "app/play/seat.hpp"

namespace swathe::app {

struct GaveUpLoading {
    bool closed_the_window;
};

// Loads on another thread, while the player sees how far it has come. Throws InputError or GaveUpLoading.
[[nodiscard]] std::shared_ptr<const level::Stage> load_in_sight(const LevelChoice& choice,
                                                                crowd::Workers& workers, Seat& seat);

}  // namespace swathe::app
