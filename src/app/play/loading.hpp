#pragma once

#include "app/levels.hpp"
#include "platform/input.hpp"
#include "platform/window.hpp"

namespace swathe::app {

struct GaveUpLoading {
    bool closed_the_window;
};

// Loads on another thread, while the window shows how far it has come. Throws InputError or GaveUpLoading.
[[nodiscard]] std::shared_ptr<const level::Stage> load_in_window(const LevelChoice& choice,
                                                                 crowd::Workers& workers,
                                                                 platform::Window& window,
                                                                 platform::Input& input);

}  // namespace swathe::app
