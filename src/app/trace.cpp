#include "app/trace.hpp"

#include <fmt/core.h>

#include "app/run.hpp"
#include "core/time.hpp"

namespace swathe::app {
namespace {

using namespace game;

std::string json(glm::vec3 v) {
    return fmt::format("[{},{},{}]", v.x + 0.0f, v.y + 0.0f, v.z + 0.0f);  // adding zero turns -0 into 0
}

std::string fields(const Jumped& e) {
    return fmt::format(R"("jump","in_air":{},"off_a_wall":{})", e.in_air, e.off_a_wall);
}
std::string fields(const Landed& e) {
    return fmt::format(R"("land","speed":{})", e.impact_speed);
}
std::string fields(const Footstep&) {
    return R"("footstep")";
}
std::string fields(const MoveChanged& e) {
    return fmt::format(R"("move","from":"{}","to":"{}")", name_of(e.from), name_of(e.to));
}
std::string fields(const DashChargesChanged& e) {
    return fmt::format(R"("{}","charges":{})", e.gained ? "recharge" : "dash", e.charges);
}
std::string fields(const Slammed& e) {
    return fmt::format(R"("slam","pos":{},"radius":{})", json(e.position), e.radius);
}
std::string fields(const Launched&) {
    return R"("launch")";
}
std::string fields(const Respawned& e) {
    return fmt::format(R"("respawn","pos":{})", json(e.position));
}
std::string fields(const CheckpointReached& e) {
    return fmt::format(R"("{}","checkpoint":{},"seconds":{})",
                       e.checkpoint + 1 == e.checkpoints ? "finish" : "checkpoint", e.checkpoint, e.seconds);
}
std::string fields(const game::Shot& e) {
    return fmt::format(R"("shot","from":{},"to":{})", json(e.from), json(e.to));
}
std::string fields(const ReloadStarted&) {
    return R"("reload")";
}
std::string fields(const ReloadFinished&) {
    return R"("reloaded")";
}
std::string fields(const Restocked& e) {
    return fmt::format(R"("restock","ammo":{})", e.ammo);
}
std::string fields(const WeaponDrawn& e) {
    return fmt::format(R"("draw","weapon":"{}")", name_of(control_of(e.kind)));
}
std::string fields(const BladeSwung& e) {
    return fmt::format(R"("swing","angle":{})", e.angle);
}
std::string fields(const BladeSwept& e) {
    return fmt::format(R"("sweep","normal":{},"lane":{})", json(e.sweep.plane.normal),
                       e.sweep.lane_start.has_value());
}
std::string fields(const FocusChanged& e) {
    return fmt::format(R"("focus","on":{})", e.focused);
}
std::string fields(const EnemySliced& e) {
    return fmt::format(R"("slice","pos":{},"normal":{},"fatal":{})", json(e.plane.point),
                       json(e.plane.normal), e.fatal);
}
std::string fields(const SightsChanged& e) {
    return fmt::format(R"("sights","on":{})", e.raised);
}
std::string fields(const BeamChanged& e) {
    return fmt::format(R"("beam","on":{})", e.on);
}
std::string fields(const Scorched& e) {
    return fmt::format(R"("scorch","pos":{})", json(e.position));
}
std::string fields(const ChargeStarted&) {
    return R"("charge")";
}
std::string fields(const ChargeFilled&) {
    return R"("charged")";
}
std::string fields(const ChargeFizzled&) {
    return R"("fizzle")";
}
std::string fields(const Blasted& e) {
    return fmt::format(R"("blast","pos":{},"radius":{})", json(e.centre), e.radius);
}
std::string fields(const RanDry&) {
    return R"("dry")";
}
std::string fields(const PickupDropped& e) {
    return fmt::format(R"("drop","pos":{},"supply":"{}")", json(e.position),
                       e.supply == Supply::health ? "health" : "ammo");
}
std::string fields(const PickupTaken& e) {
    return fmt::format(R"("pickup","supply":"{}")", e.supply == Supply::health ? "health" : "ammo");
}
std::string fields(const SurfaceHit& e) {
    return fmt::format(R"("impact","pos":{})", json(e.position));
}
std::string fields(const EnemyHit& e) {
    return fmt::format(R"("hit","pos":{},"head":{})", json(e.position), e.head);
}
std::string fields(const ArmourRang& e) {
    return fmt::format(R"("armour","pos":{})", json(e.position));
}
std::string fields(const Parried& e) {
    return fmt::format(R"("parry","pos":{},"kind":"{}")", json(e.position), name_of(e.kind));
}
std::string fields(const BladeScraped& e) {
    return fmt::format(R"("scrape","pos":{},"struck":{})", json(e.position), e.struck);
}
std::string fields(const HoldChanged& e) {
    return fmt::format(R"("{}","pos":{})", e.holding ? "hold" : "let_go", json(e.position));
}
std::string fields(const SpawnWarned& e) {
    return fmt::format(R"("spawn_warning","pos":{},"radius":{})", json(e.position), e.radius);
}
std::string fields(const EnemySpawned& e) {
    return fmt::format(R"("spawn","pos":{},"kind":"{}")", json(e.position), name_of(e.kind));
}
std::string fields(const EnemyWoundUp& e) {
    return fmt::format(R"("wind_up","pos":{},"kind":"{}")", json(e.position), name_of(e.kind));
}
std::string fields(const EnemyStruck& e) {
    return fmt::format(R"("strike","pos":{},"kind":"{}","landed":{})", json(e.position), name_of(e.kind),
                       e.landed);
}
std::string fields(const EnemyLeapt& e) {
    return fmt::format(R"("leap","from":{},"to":{})", json(e.from), json(e.to));
}
std::string fields(const BoltFired& e) {
    return fmt::format(R"("bolt","pos":{},"vel":{})", json(e.position), json(e.velocity));
}
std::string fields(const BoltEnded& e) {
    return fmt::format(R"("bolt_end","pos":{},"fate":"{}")", json(e.position),
                       std::array{"spent", "wall", "player", "cut"}[static_cast<std::size_t>(e.fate)]);
}
std::string fields(const GroundPounded& e) {
    return fmt::format(R"("pound","pos":{},"radius":{})", json(e.position), e.radius);
}
std::string fields(const FuseLit& e) {
    return fmt::format(R"("fuse","pos":{})", json(e.position));
}
std::string fields(const Exploded& e) {
    return fmt::format(R"("explosion","pos":{},"radius":{},"link":{})", json(e.centre), e.radius, e.link);
}
std::string fields(const GiantStepped& e) {
    return fmt::format(R"("giant_step","pos":{})", json(e.position));
}
std::string fields(const GiantWounded& e) {
    return fmt::format(R"("giant_wound","pos":{},"severed":{},"left":{})", json(e.position), e.severed,
                       e.left);
}
std::string fields(const EnemyKilled& e) {
    return fmt::format(R"("{}","pos":{},"kind":"{}")", e.by_player ? "kill" : "burn_out", json(e.position),
                       name_of(e.kind));
}
std::string fields(const StyleShown& e) {
    return fmt::format(R"("style","flourish":"{}","multiplier":{})", e.flourish, e.multiplier);
}
std::string fields(const PaceChanged& e) {
    return fmt::format(R"("pace","pace":"{}")", name_of(e.pace));
}
std::string fields(const PlayerHurt& e) {
    return fmt::format(R"("hurt","damage":{},"health":{})", e.damage, e.health);
}
std::string fields(const PlayerHealed& e) {
    return fmt::format(R"("heal","health":{})", e.health);
}
std::string fields(const PlayerDied&) {
    return R"("death")";
}
std::string fields(const ScoreChanged& e) {
    return fmt::format(R"("score","score":{})", e.score);
}
std::string fields(const WaveStarted& e) {
    return fmt::format(R"("wave","wave":{},"enemies":{})", e.wave, e.enemies);
}
std::string fields(const WaveCleared& e) {
    return fmt::format(R"("cleared","wave":{})", e.wave);
}
std::string fields(const BlocksSinking&) {
    return R"("sink")";
}
std::string fields(const BlocksRising&) {
    return R"("rise")";
}
std::string fields(const UpgradesOffered&) {
    return R"("offer")";
}
std::string fields(const UpgradeTaken& e) {
    return fmt::format(R"("upgrade","name":"{}")", e.name);
}
std::string fields(const Detonated& e) {
    return fmt::format(R"("detonation","pos":{},"radius":{},"upgrade":"{}")", json(e.centre), e.radius,
                       name_of(e.source));
}
std::string fields(const Arced& e) {
    return fmt::format(R"("arc","from":{},"to":{},"upgrade":"{}")", json(e.from), json(e.to),
                       name_of(e.source));
}
std::string fields(const CrescentFlew& e) {
    return fmt::format(R"("crescent","pos":{})", json(e.position));
}
std::string fields(const WellOpened& e) {
    return fmt::format(R"("well","pos":{})", json(e.centre));
}
std::string fields(const FlameLit& e) {
    return fmt::format(R"("flame","pos":{})", json(e.to));
}
std::string fields(const Revived&) {
    return R"("revival")";
}
std::string fields(const BlocksSettled&) {
    return R"("settle")";
}

std::string pose_fields(const Transform& pose) {
    return fmt::format(R"("pos":{},"forward":{})", json(pose.position), json(pose.forward()));
}

// Nothing on a screen.
std::string wearer_fields(const Player& player) {
    if (!player.tracking()) return {};
    const Tracking wearer = player.tracking()->placed_in(player.room());
    return fmt::format(
        R"("room_yaw":{},"head":{{{}}},"blade":{{{},"tracked":{}}},"gun":{{{},"tracked":{}}},)",
        yaw_of(player.room().forward()) + 0.0f, pose_fields(wearer.head), pose_fields(wearer.blade.pose),
        wearer.blade.tracked, pose_fields(wearer.gun.pose), wearer.gun.tracked);
}

}  // namespace

std::string trace_line(const Run& run) {
    const Game& game = run.game();
    std::string events;
    for (const Event& event : game.events()) {
        events += fmt::format(R"({}{{"type":{}}})", events.empty() ? "" : ",",
                              std::visit([](const auto& fact) { return fields(fact); }, event));
    }
    for (const debris::Bounce& bounce : run.debris().casings().bounces()) {
        events += fmt::format(R"({}{{"type":"casing_bounce","pos":{}}})", events.empty() ? "" : ",",
                              json(bounce.position));
    }
    const Player& player = game.player();
    const movement::Mode mode = player.motion().mode;
    const view::Lens lens = run.lens();
    return fmt::format(
        R"({{"t":{:.6f},"pos":{},"vel":{},"state":"{}","yaw":{},"pitch":{},"eye":{},"roll":{},"fov":{},)"
        R"("dash_charges":{},"ammo":{},"health":{},{}"events":[{}]}})"
        "\n",
        static_cast<double>(game.ticks()) / ticks_per_second, json(player.position()),
        json(player.motion().velocity),
        movement::name_of(mode == movement::Mode::slam ? movement::Mode::air : mode), player.yaw() + 0.0f,
        player.pitch() + 0.0f, lens.height, lens.roll + 0.0f, lens.field_of_view, player.dash_charges(),
        game.arsenal().ammunition().loaded, player.health(), wearer_fields(player), events);
}

}  // namespace swathe::app
