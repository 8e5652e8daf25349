#pragma once

#include "audio/cue_sheet.hpp"
#include "audio/scene.hpp"
#include "game/events.hpp"

namespace swathe::audio {

// Gives each kind of enemy its own voice, and keeps up the bolts in flight and the fuses that are burning.
class EnemyCues {
public:
    static void warn(const game::SpawnWarned& event, CueSheet& sheet);
    static void spawn(const game::EnemySpawned& event, CueSheet& sheet);
    static void wind_up(const game::EnemyWoundUp& event, CueSheet& sheet);
    static void strike(const game::EnemyStruck& event, CueSheet& sheet);
    static void end_bolt(const game::BoltEnded& event, CueSheet& sheet);
    static void pound(const game::GroundPounded& event, CueSheet& sheet);
    static void explode(const game::Exploded& event, CueSheet& sheet);
    // The kind's last cry. What becomes of the body is for DeathCues.
    static void die(const game::EnemyKilled& event, CueSheet& sheet);
    void light(const game::FuseLit& event, glm::vec3 ear);

    void tick(const Scene& scene, CueSheet& sheet);

private:
    struct Fuse {
        glm::vec3 position{0.0f};
        float seconds = 0.0f;  // left
    };

    std::array<Fuse, 2> fuses_;
};

}  // namespace swathe::audio
