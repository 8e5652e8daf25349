#include "app/caveats.hpp"

#include <fmt/core.h>

#include "app/run.hpp"
#include "app/warnings.hpp"

namespace swathe::app {
namespace {

void warn_of_the_ghost(const game::Replay& ghost, const game::Source& level) {
    warn_about(ghost, game::truncation_remark(ghost));
    const game::Source& its_own = ghost.head.sources.level;
    if (its_own.is_a_file() ? its_own.hash != level.hash : its_own.name != level.name)
        warn_about(ghost, "This ghost ran in another level, so it may go through walls.");
}

void warn_of_the_start(const game::Game& game) {
    const game::Setup& setup = game.setup();
    if (setup.stage && setup.stage->spawn &&
        glm::length(horizontal(*setup.stage->spawn - game.level().start())) > 0.01f) {
        warn(setup.stage->name +
             ": its spawn marker has no floor under it, so the player starts elsewhere; move it over one");
    }
    const glm::vec3 feet = game.player().position();
    if (setup.start && feet.y > setup.start->y + 0.5f) {
        tell(fmt::format("--start is inside {}, so the player stands on it, at y = {:.1f}",
                         setup.stage ? "the ground or a building" : "a block", feet.y));
    } else if (setup.start && setup.stage && !game.level().world().cast({feet + up, -up, 1e4f})) {
        tell("--start has no floor under it, so the player will fall; choose a place in play");
    }
    if (!game.level().blocks()) return;
    const int size = game.level().blocks()->layout().size();
    if (setup.arena_size && *setup.arena_size != size) {
        tell(fmt::format("--arena-size {} cannot hold {} husks, so it is {}", *setup.arena_size,
                         setup.horde.value_or(0), size));
    }
}

}  // namespace

void warn_about(const game::Replay& replay, const std::string& remark) {
    if (!remark.empty()) warn(replay.path + ": " + remark);
}

void warn_of_changes(const Run& run) {
    if (run.plan().ghost) warn_of_the_ghost(*run.plan().ghost, run.plan().sources.level);
    if (const game::Playback* playback = run.playback()) {
        warn_about(playback->replay(), playback->remark());
    } else {
        warn_of_the_start(run.game());
    }
}

}  // namespace swathe::app
