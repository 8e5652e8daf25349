#pragma once

#include <memory>

#include "core/random.hpp"
#include "game/events.hpp"
#include "view/lights.hpp"
#include "view/particles.hpp"
#include "view/threats.hpp"

namespace swathe::physics {
class World;
}
namespace swathe::game {
class Game;
}

namespace swathe::view {

// Asks for the sparks, tracers, smoke and flashes of light that events leave behind.
class Effects {
public:
    // More events of one kind in a tick are stood for by this many, picked evenly.
    static constexpr int most_of_a_kind = 48;

    // A tick, as effects see it.
    struct Moment {
        float now = 0.0f;      // s on the world's clock, as it began
        float seconds = 0.0f;  // of the world's time that it took
        Transform eye;
        glm::vec3 muzzle{0.0f};                 // where in the eye's space the barrel's end appears to be
        const physics::World* world = nullptr;  // with none, sparks find no floor
        std::optional<Transform> hand;          // in VR the gun's, which `muzzle` is in the space of
    };

    // Call after every tick, before the rest. `fallen` has the ids of the dead who did not burst.
    void follow(const game::Game& game, const Transform& eye, glm::vec3 muzzle,
                std::span<const std::uint32_t> fallen = {});
    // The part of follow() that events alone decide.
    void show(std::span<const game::Event> events, const Moment& moment,
              std::span<const std::uint32_t> fallen = {});

    // Streaks of air for a fast player to pass, and sparks under a slide.
    void show_speed(glm::vec3 feet, glm::vec3 velocity, bool sliding);
    // Keeps a shaft of light standing at a place, if it is called twice a second.
    void show_beacon(glm::vec3 position);
    // A fan of sparks from a cut whose faces have that radius. show() does this for the living.
    void show_cut(const Plane& plane, glm::vec3 blow, float radius);
    // Molten metal leaving a cut face, whose warmth is from 0 to 1.
    void show_drip(glm::vec3 position, glm::vec3 velocity, float warmth);
    // The glowing line and the sparks that the blade leaves where it meets a wall or a floor.
    void show_scoring(const game::Sweep& sweep, const physics::World& world);
    // A dead body striking the level.
    void show_impact(glm::vec3 position, glm::vec3 normal, float speed);

    // Dust and grit from something huge that meets the ground. The size is in m.
    void show_thud(glm::vec3 position, float size);

    [[nodiscard]] const Threats& threats() const { return threats_; }
    // Shared, so that a reader can tell this run's from the next one's.
    [[nodiscard]] std::shared_ptr<const BurstQueue> bursts() const { return bursts_; }
    // The origin and axes of what is held, for a frame in which the player's aim is there.
    [[nodiscard]] Transform muzzle(const Transform& aim) const {
        return {aim.apply(moment_.muzzle), aim.rotation};
    }
    // `flash` is the light that the hands throw, from about 0 to 1. Unused places in `chosen` are left black.
    // Tracked hands have a `gun` that does not go with the eye, and a `blade` that shines.
    void choose_lights(const Transform& eye, float flash, float time, std::span<Light> chosen,
                       const std::optional<Transform>& gun = {}, const Light& blade = {}) const;

private:
    void show(const game::Shot& shot);
    void show(const game::SurfaceHit& hit);
    void show(const game::EnemyHit& hit);
    void show(const game::BladeSwung&) { cuts_ = 0; }
    void show(const game::EnemySliced& sliced);
    void show(const game::EnemyKilled& killed);
    void show(const game::EnemySpawned& spawned);
    void show(const game::Jumped& jumped);
    void show(const game::Landed& landed);
    void show(const game::Slammed& slam);
    void show(const game::Launched& launched);
    void show(const game::PickupDropped& dropped);
    void show(const game::PickupTaken& taken);
    void show(const game::BeamChanged& beam) { beaming_ = beam.on; }
    void show(const game::ChargeFilled& filled);
    void show(const game::ChargeFizzled& fizzled);
    void show(const game::Blasted& blast);
    void show(const game::BladeSwept& swept) { blade_normal_ = swept.sweep.plane.normal; }
    void show(const game::Parried& parried);
    void show(const game::BladeScraped& scraped);
    void show(const game::ArmourRang& rang);
    void show(const game::SpawnWarned& warning);
    void show(const game::EnemyLeapt& leap);
    void show(const game::EnemyStruck& struck);
    void show(const game::BoltFired& fired);
    void show(const game::BoltEnded& ended);
    void show(const game::GroundPounded& pound);
    void show(const game::FuseLit& fuse);
    void show(const game::Exploded& blast);
    void show(const game::GiantStepped& step);
    void show(const game::GiantWounded& wound);
    void show(const game::Detonated& burst);
    void show(const game::Arced& arc);
    void show(const game::CrescentFlew& crescent);
    void show(const game::WellOpened& well);
    void show(const game::FlameLit& flame);
    void show(const game::Revived& revived);
    template <class Unseen>
    void show(const Unseen&) {}

    void show_collapse(const game::EnemyKilled& killed);
    void show_fan(const Plane& plane, glm::vec3 blow, float radius, float share);
    void score_to(const Plane& surface, float width);
    void show_beam(const Ray& beam);
    void show_burning(glm::vec3 position, glm::vec3 away, float seconds);
    void show_charge();
    void show_orbs();
    void show_leaps(const game::Horde& horde);
    void show_parry(glm::vec3 position, glm::vec3 way, float floor);
    void show_eruption(glm::vec3 position);
    void show_blast_clouds(const game::Blasted& blast, float floor);

    // Its time of birth counts from the start of the tick.
    void emit(Burst burst);
    void add(const Particle& particle) { emit({.like = particle}); }
    void flare(const Light& light, float life) { flares_.add(light, moment_.now, life); }
    // Of its usual fire and sparks that a blast gets now. Dozens would add up to one white glare.
    [[nodiscard]] float blaze_share() const { return 1.0f / std::max(0.25f * blaze_, 1.0f); }
    [[nodiscard]] Transform last_muzzle() const { return muzzle(moment_.hand.value_or(moment_.eye)); }
    // Of what is held. The screen's guns are larger than life, and keep their distance from the eye.
    [[nodiscard]] float held_scale() const { return moment_.hand ? 0.35f : 1.0f; }
    [[nodiscard]] float floor_under(glm::vec3 position) const;

    std::shared_ptr<BurstQueue> bursts_ = std::make_shared<BurstQueue>();
    Flares flares_;
    Threats threats_;
    Random random_{0, "effects"};
    Moment moment_;
    float share_ = 1.0f;  // of its usual sparks and light that this event gets, among others of its kind
    float blaze_ = 0.0f;  // about how many fireballs are burning
    int cuts_ = 0;        // in this swing
    glm::vec3 blade_normal_ = up;
    std::uint16_t scoring_swing_ = 0;
    glm::vec3 edge_{0.0f};         // the way that the blade last pointed
    std::optional<Plane> scored_;  // and the surface that it met there
    bool beaming_ = false, blasted_ = false;
    glm::vec3 beam_end_{0.0f};
    std::optional<Plane> burnt_;  // where the beam lands
    float charge_ = 0.0f;
};

}  // namespace swathe::view
