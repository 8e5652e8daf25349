#pragma once

#include "audio/cue_sheet.hpp"
#include "audio/scene.hpp"
#include "game/events.hpp"

namespace swathe::audio {

// Makes one cut of a whole swing, however many it goes through: a bite for the first body, one shear that
// lasts while more follow, and a boom once they are many.
class BladeCues {
public:
    void swing(const game::BladeSwung& event, const Scene& scene, CueSheet& sheet);
    void sweep(const game::Sweep& sweep, const physics::World* world, CueSheet& sheet);
    // `fatal` is false for a limb, and for what was dead already.
    void cut(glm::vec3 position, bool fatal, CueSheet& sheet);
    void focus(bool focused, CueSheet& sheet);
    static void scrape(const game::BladeScraped& event, CueSheet& sheet);
    void tick(const Scene& scene, CueSheet& sheet);

private:
    int cuts_ = 0;         // in this swing
    int shear_ticks_ = 0;  // left
    std::size_t swings_ = 0;
    bool in_a_lane_ = false, met_a_wall_ = false, focused_ = false;
};

}  // namespace swathe::audio
