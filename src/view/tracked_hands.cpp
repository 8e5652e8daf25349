#include "view/tracked_hands.hpp"

#include <utility>

#include "core/time.hpp"
#include "forge/tracked.hpp"
#include "game/game.hpp"

namespace swathe::view {
namespace {

const forge::TrackedGun& tracked_gun(game::WeaponKind kind) {
    return forge::tracked_models().guns.at(static_cast<std::size_t>(kind));
}

}  // namespace

bool is_cutting(const game::Game& game) {
    return std::ranges::any_of(game.events(), [](const game::Event& event) {
        return std::holds_alternative<game::BladeSwept>(event);
    });
}

TrackedHands::TrackedHands() {
    contacts_.reserve(256);
}

TrackedHands::~TrackedHands() = default;

void TrackedHands::Share::move(bool rising, float seconds_up, float seconds_down) {
    last = std::exchange(now, saturate(now + tick_seconds / (rising ? seconds_up : -seconds_down)));
}

void TrackedHands::follow(const game::Game& game) {
    recoil_.advance(tick_seconds);
    gunplay_.advance(Gunplay::gun_cooling);
    for (const game::Event& event : game.events()) {
        react(event);
        gunplay_.react(event, random_);
    }
    change_gun(game);
    ray_gun_.follow(game.arsenal().ray_gun());
    if (shown_ == game::WeaponKind::raygun) gunplay_.flash_turn = random_.unit();
    blade_armed_.move(!game.player().holds_on(true), 0.15f, 0.08f);
    gun_armed_.move(!game.player().holds_on(false), 0.15f, 0.08f);
    keenness_.move(is_cutting(game), tick_seconds, 0.15f);
}

// The gun slides back in its yoke and never turns, so the barrel stays on the aim.
void TrackedHands::react(const game::Event& event) {
    if (std::holds_alternative<game::Shot>(event)) {
        recoil_.kick({0.0f, 0.0f, 0.009f});
    } else if (std::holds_alternative<game::Blasted>(event)) {
        recoil_.kick({0.0f, 0.0f, 0.024f});
    } else if (const auto* beam = std::get_if<game::BeamChanged>(&event)) {
        recoil_.pull_to({0.0f, 0.0f, beam->on ? 0.008f : 0.0f});
    }
}

void TrackedHands::change_gun(const game::Game& game) {
    const float half_a_draw = std::max(0.5f * game.tuning().player.draw_seconds, tick_seconds);
    if (shown_ != game.arsenal().gun() && gun_out_.now == 0.0f) {
        shown_ = game.arsenal().gun();
        gunplay_.since_shot = Gunplay::long_ago;
        gunplay_.heat = 0.0f;
    }
    gun_out_.move(shown_ == game.arsenal().gun(), 0.14f, half_a_draw);
}

Playhead TrackedHands::playhead(const game::Game& game, float since) const {
    using forge::HandMotion;
    const auto reloading = [this](float seconds, float whole) {
        return Playhead{HandMotion::reload, model_of(shown_).clip(HandMotion::reload).seconds * seconds /
                                                std::max(whole, tick_seconds)};
    };
    if (shown_ == game::WeaponKind::rifle) {
        return gunplay_.reload_left > 0.0f ? reloading(gunplay_.reload_seconds - gunplay_.reload_left + since,
                                                       gunplay_.reload_seconds)
                                           : Playhead{HandMotion::fire, gunplay_.since_shot + since};
    }
    const game::RayGun& gun = game.arsenal().ray_gun();
    if (gun.state() != game::RayGun::State::recovering) return {};
    return reloading(gun.seconds_in_state() + since, game.tuning().raygun.recovery_seconds);
}

// The screen's clips also wave the whole gun about, which here is the hand's to do.
HeldJoints TrackedHands::joints(Playhead playing, float lag) const {
    const float since = (1.0f - lag) * tick_seconds;
    HeldJoints joints = skin(model_of(shown_), playing, playing, 0.0f, {});
    Transform recoil{muzzle(lag) + glm::vec3(0.0f, 0.0f, forge::TrackedGun::length)};
    if (shown_ == game::WeaponKind::raygun) {
        forge::work_ray_gun(joints, ray_gun_.works(since));
        recoil.rotation = look_rotation(0.0f, 0.0f, 0.8f * ray_gun_.tremble(since).z * comfort_.shake);
    }
    const Transform steadied = joints.front().inverse();
    for (Transform& joint : joints) joint = recoil * tracked_gun(shown_).motion(steadied * joint);
    return joints;
}

void TrackedHands::point_laser(const game::Game& game, TrackedPose& pose) {
    constexpr float range = 80.0f;  // m
    const float barrel = glm::distance(pose.gun.pose.position, pose.muzzle.position);
    Ray ray{pose.gun.pose.position, pose.gun.pose.forward(), range};
    if (const std::optional<physics::RayHit> wall = game.level().world().cast(ray))
        ray.length = wall->distance;
    game.horde().trace(ray, 0.0f, 1, contacts_);
    if (!contacts_.empty()) ray.length = contacts_.front().distance;
    pose.laser = std::max(ray.length - barrel, 0.0f);
    pose.laser_lands = ray.length < range;
}

HandsPose TrackedHands::pose(const game::Game& game, const game::Tracking& wearer, float lag) {
    const float since = (1.0f - lag) * tick_seconds;
    const Playhead playing = playhead(game, since);
    HandsPose pose{.weapon = shown_, .joints = joints(playing, lag), .playing = playing};
    gunplay_.light(pose, since, comfort_.flashes);
    if (shown_ == game::WeaponKind::raygun) pose.show_power(ray_gun_.power(since));
    TrackedPose& tracked = pose.tracked.emplace(TrackedPose{
        .blade = {wearer.blade.pose, wearer.left_handed, !wearer.blade.tracked, blade_armed_.at(lag)},
        .gun = {wearer.gun.pose, !wearer.left_handed, !wearer.gun.tracked, gun_armed_.at(lag)},
        .gun_out = gun_out_.at(lag),
        .blade_length = game.tuning().vr.blade_length,
        .keenness = keenness_.at(lag),
        .muzzle = wearer.gun.pose * Transform{muzzle(lag)}});
    if (game.setup().vr && !game.over() && wearer.gun.tracked && tracked.gun_out * tracked.gun.armed == 1.0f)
        point_laser(game, tracked);
    return pose;
}

glm::vec3 TrackedHands::muzzle(float lag) const {
    return {0.0f, 0.0f, recoil_.after((1.0f - lag) * tick_seconds).z - forge::TrackedGun::length};
}

glm::vec3 TrackedHands::ejection_port(const game::Game& game) {
    glm::vec3 port = tracked_gun(game::WeaponKind::rifle).place({forge::rifle_ejection_port()}).position;
    port.x = std::copysign(port.x, game.player().tracking()->left_handed ? 1.0f : -1.0f);
    return port;
}

}  // namespace swathe::view
