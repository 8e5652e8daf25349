#pragma once

#include "level/stage.hpp"
#include "nav/navigation.hpp"

namespace swathe::level {

// All that play needs of a stage and that takes time to work out. Every game on the stage shares it.
struct PreparedStage {
    physics::World world;
    nav::Navigation navigation;
    Bounds bounds{};    // round everything that can be stood on
    float area = 0.0f;  // m^2 of the largest floor
    glm::vec3 start{0.0f};
};

// Does the work the first time, and keeps it in the stage, which must not change afterwards.
// Throws InputError, with the stage's name, if it is too big or has nowhere to stand.
const PreparedStage& prepare(const Stage& stage, crowd::Workers& workers, const Watcher& watcher = unwatched);

}  // namespace swathe::level
