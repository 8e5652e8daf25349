#pragma once

#include <optional>
#include <span>

#include "audio/blade_cues.hpp"
#include "audio/cue_sheet.hpp"
#include "audio/death_cues.hpp"
#include "audio/enemy_cues.hpp"
#include "audio/move_cues.hpp"
#include "audio/ray_gun_cues.hpp"
#include "audio/scene.hpp"
#include "game/events.hpp"

namespace swathe::audio {

// Says what each event sounds like, and follows those that take time: a move, a reload and moving blocks.
class EventCues {
public:
    void tick(std::span<const game::Event> events, const Scene& scene, CueSheet& sheet);

private:
    // Seconds into something of known length.
    struct Timer {
        float length;
        float elapsed = 0.0f;
    };
    struct Machinery {
        Sound sound;
        float first_pitch, last_pitch;
        Timer timer;
    };
    struct Visitor;

    void continue_reload(CueSheet& sheet);
    void continue_machinery(float time_scale, CueSheet& sheet);

    MoveCues moves_;
    BladeCues blade_;
    RayGunCues ray_gun_;
    EnemyCues enemies_;
    DeathCues deaths_;
    game::WeaponKind in_hand_ = game::WeaponKind::rifle;
    std::optional<Timer> reload_;
    std::optional<Machinery> machinery_;
};

}  // namespace swathe::audio
