#pragma once

#include <memory>

#include "app/level_choice.hpp"
#include "crowd/workers.hpp"
#include "level/stage.hpp"

namespace swathe::app {

class Progress;

// Null for the arena. Prints its warnings, and throws InputError.
[[nodiscard]] std::shared_ptr<const level::Stage> load_stage(const LevelChoice& choice,
                                                             crowd::Workers& workers, Progress& progress);
[[nodiscard]] std::shared_ptr<const level::Stage> load_stage(const LevelChoice& choice,
                                                             crowd::Workers& workers);

}  // namespace swathe::app
