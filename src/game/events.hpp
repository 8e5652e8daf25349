#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "game/enemies/stance.hpp"
#include "game/upgrades/upgrade.hpp"
#include "game/weapons/kind.hpp"
#include "game/weapons/sweep.hpp"
#include "movement/mode.hpp"

// What happened in a tick. Each event is self-contained, since its subject may be gone by now.
// Presentation reads them and never writes back. Positions are in metres; directions have unit length.
namespace swathe::game {

enum class Supply : std::uint8_t { ammunition, health };

enum class Pace : std::uint8_t { rest, build_up, peak };
[[nodiscard]] constexpr std::string_view name_of(Pace pace) {
    return std::array<std::string_view, 3>{"rest", "build_up", "peak"}[static_cast<std::size_t>(pace)];
}

struct Jumped {
    glm::vec3 position;
    bool in_air;
    bool off_a_wall = false;
};
struct Landed {
    glm::vec3 position;
    float impact_speed;  // m/s
};
struct Footstep {
    glm::vec3 position;
    bool left_foot;
    movement::Mode mode = movement::Mode::ground;  // also on walls, and a hand's grip while climbing
};
struct MoveChanged {
    glm::vec3 position;
    movement::Mode from, to;
};
struct DashChargesChanged {
    int charges;
    bool gained;
    float next_in;  // s until more return; 0 when all are there
};
struct Slammed {
    glm::vec3 position;
    float radius;  // m, of the shock wave
};
struct Launched {  // by a jump pad
    glm::vec3 position;
};
struct Respawned {  // after falling off the world
    glm::vec3 position;
};
struct CheckpointReached {
    int checkpoint, checkpoints;  // the first is 0, and leaving it starts the clock; the last stops it
    float seconds;                // on that clock
    std::string_view prompt;      // what to do next
};
struct Shot {
    glm::vec3 from, to;  // `to` is where the bullet stopped
    int ammo;            // rounds left
};
struct ReloadStarted {
    float seconds;
};
struct ReloadFinished {
    int ammo;
};
struct Restocked {  // by a pickup, or a kill with the blade
    int ammo;
};
struct WeaponDrawn {
    WeaponKind kind;
    float seconds;  // until it can be used
};
struct BladeSwung {
    float angle;  // degrees, as in Swing
    float seconds;
};
struct BladeSwept {  // on every tick of a swing
    Sweep sweep;
};
struct Parried {  // a blow, by a blade in a tracked hand
    glm::vec3 position;
    EnemyKind kind;
};
struct BladeScraped {  // on every tick that a blade in a tracked hand moves in a surface
    glm::vec3 position, normal;
    glm::vec3 velocity;  // m/s of the blade there
    bool struck;         // it went in on this tick
};
struct HoldChanged {  // a tracked hand took hold of something climbable, or let go
    glm::vec3 position;
    bool blade_hand, holding;
};
struct FocusChanged {
    bool focused;  // and so time is slow
};
struct SightsChanged {
    bool raised;
};
struct BeamChanged {
    bool on;
};
struct Scorched {
    glm::vec3 position, normal;
    std::optional<glm::vec3> previous;  // the last mark, if the beam has been on a surface ever since
};
struct ChargeStarted {
    float seconds;  // until it is full
};
struct ChargeFilled {};
struct ChargeFizzled {};
struct Blasted {
    glm::vec3 from, centre;
    float radius;    // m
    float recovery;  // s for which the gun is locked
};
struct RanDry {};  // a trigger was pulled with too little ammunition
struct PickupDropped {
    glm::vec3 position;
    Supply supply;
};
struct PickupTaken {
    Supply supply;
};
struct SurfaceHit {
    glm::vec3 position, normal;
};
struct EnemyHit {
    glm::vec3 position, direction;
    bool head, fatal;
    EnemyKind kind = EnemyKind::husk;
};
struct ArmourRang {  // a hit that did little or nothing, in place of EnemyHit
    glm::vec3 position, direction;
};
struct SpawnWarned {  // enemies are about to rise in plain sight
    glm::vec3 position;
    float radius;   // m
    float seconds;  // until they do
};
struct EnemySpawned {
    glm::vec3 position;
    EnemyKind kind = EnemyKind::husk;
};
struct EnemyWoundUp {
    glm::vec3 position;
    EnemyKind kind = EnemyKind::husk;
    float seconds = 0.5f;  // until it lets go
    float radius = 0.0f;   // m round `position` that a pound or a bomb will cover; 0 for other attacks
    std::uint32_t id = 0;
};
struct EnemyStruck {
    glm::vec3 position;
    bool landed;
    EnemyKind kind = EnemyKind::husk;
};
struct EnemyLeapt {  // EnemyStruck follows where it comes down
    glm::vec3 from, to;
    float seconds;
    std::uint32_t id = 0;
};
struct BoltFired {
    glm::vec3 position, velocity;
};
struct BoltEnded {
    enum class Fate : std::uint8_t { spent, met_a_wall, met_the_player, cut };
    glm::vec3 position, velocity;
    Fate fate;
};
struct GroundPounded {  // by a brute or the giant
    glm::vec3 position;
    float radius;  // m
    EnemyKind kind;
};
struct FuseLit {  // by a death; Exploded follows
    glm::vec3 position;
    float radius;  // m
    float seconds;
};
struct Exploded {
    glm::vec3 centre;
    float radius;  // m
    int link;      // 0 for a bomber, 1 for one that its blast lit, and so on
};
struct GiantStepped {
    glm::vec3 position;
};
struct GiantWounded {
    glm::vec3 position;
    bool severed;  // a limb came off
    float left;    // share of all that must be cut to fell it
};
struct EnemySliced {  // a fatal one is followed by EnemyKilled
    std::uint32_t id;
    Stance stance;
    glm::vec3 velocity;  // m/s, of the victim
    Plane plane;         // its point is where the blade went in
    float radius;        // m from that point within which cross-sections are cut
    glm::vec3 blow;      // the way that the edge travelled
    bool fatal;
    WeaponKind weapon = WeaponKind::blade;  // a crescent cuts as the ray gun does
};
struct EnemyKilled {
    glm::vec3 position, heading, velocity;
    glm::vec3 blow;  // the way that the killing blow travelled; zero for a straggler that burned out
    float scale;
    float frame;  // of the baked poses
    bool by_player;
    std::uint32_t id = 0;
    bool sliced = false;  // EnemySliced has told what became of the body
    float thrown = 0.0f;  // m/s that a blast gave it, along `blow`
    EnemyKind kind = EnemyKind::husk;
    Cause cause = Cause::rifle;
    bool head = false;
};
struct PlayerHurt {
    glm::vec3 from;
    float damage, health;
};
struct PlayerHealed {
    float health;
};
struct PlayerDied {};
struct ScoreChanged {
    std::int64_t score;
};
struct StyleShown {             // something fresh has raised the multiplier
    std::string_view flourish;  // such as "wall run" or "chain"
    float multiplier;
};
struct PaceChanged {
    Pace pace;
};
struct WaveStarted {
    int wave, enemies;
};
struct WaveCleared {
    int wave;
};
struct UpgradesOffered {};  // the next command chooses among Game::offer()
struct UpgradeTaken {
    std::string_view name;
};
struct Detonated {  // a burst of the player's, which never hurts them
    glm::vec3 centre;
    float radius;  // m
    Upgrade source;
};
struct Arced {  // an arc or a ricochet; or a side beam of the prism, on every tick
    glm::vec3 from, to;
    Upgrade source;
};
struct CrescentFlew {  // on every tick of its flight
    glm::vec3 position, direction;
    glm::vec3 wing;  // m from its middle to its right tip
    bool thrown;     // in this tick
};
struct WellOpened {  // Detonated follows
    glm::vec3 centre;
    float reach;  // m
    float seconds;
};
struct FlameLit {  // along a stretch of the player's path
    glm::vec3 from, to;
    float radius;  // m
    float seconds;
};
struct Revived {  // in place of PlayerDied
    glm::vec3 position;
};
struct BlocksSinking {
    float seconds;
};
struct BlocksRising {
    float seconds;
};
struct BlocksSettled {};

using Event =
    std::variant<Jumped, Landed, Footstep, MoveChanged, DashChargesChanged, Slammed, Launched, Respawned,
                 CheckpointReached, Shot, ReloadStarted, ReloadFinished, Restocked, WeaponDrawn, BladeSwung,
                 BladeSwept, FocusChanged, SightsChanged, BeamChanged, Scorched, ChargeStarted, ChargeFilled,
                 ChargeFizzled, Blasted, RanDry, PickupDropped, PickupTaken, SurfaceHit, EnemyHit, ArmourRang,
                 SpawnWarned, EnemySpawned, EnemyWoundUp, EnemyStruck, EnemyLeapt, BoltFired, BoltEnded,
                 GroundPounded, FuseLit, Exploded, GiantStepped, GiantWounded, EnemySliced, EnemyKilled,
                 PlayerHurt, PlayerHealed, PlayerDied, ScoreChanged, StyleShown, PaceChanged, WaveStarted,
                 WaveCleared, UpgradesOffered, UpgradeTaken, Detonated, Arced, CrescentFlew, WellOpened,
                 FlameLit, Revived, BlocksSinking, BlocksRising, BlocksSettled, Parried, BladeScraped,
                 HoldChanged>;
using Events = std::vector<Event>;

}  // namespace swathe::game
