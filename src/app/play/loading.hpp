#pragma once

#include "app/levels.hpp"

#include "platform/window.hpp"

namespace swathe::app {

// Loads on another thread, while the window shows how far it has come. Throws InputError, or
// Progress::Cancelled if the window is closed meanwhile.
[[nodiscard]] std::shared_ptr<const level::Stage> load_in_window(const LevelChoice& choice,
                                                                 crowd::Workers& workers,
                                                                 platform::Window& window);

}  // namespace swathe::app
