#include "view/hands.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/game.hpp"

namespace swathe::view {
namespace {

using forge::HandMotion;
using game::WeaponKind;

constexpr float hands_fade_seconds = 0.15f;

bool is_gunplay(HandMotion motion) {
    return motion == HandMotion::fire || motion == HandMotion::reload;
}

HandMotion motion_for(const game::Player& player) {
    using movement::Mode;
    switch (player.motion().mode) {
        case Mode::dash: return HandMotion::dash;
        case Mode::slide: return HandMotion::slide;
        case Mode::wall_run:
            return glm::dot(player.motion().wall.normal, player.eye().right()) > 0.0f
                       ? HandMotion::wall_run_left
                       : HandMotion::wall_run_right;
        case Mode::wall_run_up: return HandMotion::wall_run_up;
        case Mode::climb: return HandMotion::climb;
        case Mode::mantle: return HandMotion::mantle;
        case Mode::slam: return HandMotion::slam;
        case Mode::ground:
        case Mode::air: break;
    }
    return HandMotion::idle;
}

// At the eye, what is left of recoil and sway turns the rifle about its sight and drives it along the line of
// sight, so the dot never leaves the aim point.
void bring_to_the_eye(HeldJoints& joints, float share, glm::vec3 turn, glm::vec3 shift) {
    constexpr float eye_relief = 0.36f;  // m
    if (share == 0.0f) return;
    const glm::vec3 calm = 0.2f * turn + 25.0f * glm::vec3(shift.x, -shift.y, shift.x);
    const Transform sight = joints.front() * forge::rifle_sight();
    const Transform aimed{{0.0f, 0.0f, 0.4f * shift.z - eye_relief}, look_rotation(calm.x, calm.y, calm.z)};
    const Transform move = mix(sight, aimed, share) * sight.inverse();
    for (Transform& joint : joints) joint = move * joint;
}

}  // namespace

void Hands::follow(const game::Game& game, const Lens& lens) {
    for (Spring* spring : {&recoil_shift_, &recoil_turn_, &sway_shift_, &sway_turn_, &heave_})
        spring->advance(tick_seconds);
    playing_.seconds += rate_ * tick_seconds;
    fade_ = std::max(fade_ - tick_seconds / hands_fade_seconds, 0.0f);
    gunplay_.advance(shown_ == WeaponKind::blade ? 3.0f : Gunplay::gun_cooling);
    for (const game::Event& event : game.events()) {
        react(event);
        gunplay_.react(event, random_);
    }
    const bool changed = change_weapon(game);
    sway(game);
    sights_.follow(shown_ == WeaponKind::rifle && game.arsenal().rifle().sighted());
    ray_gun_.follow(game.arsenal().ray_gun());
    if (shown_ == WeaponKind::raygun) gunplay_.flash_turn = random_.unit();
    animate(game);
    keep_time(game);
    if (shown_ != WeaponKind::blade) return;
    const Transform resting = joints(0.0f).front() * forge::blade_hilt();
    if (changed) sword_arm_.reset(resting);
    sword_arm_.follow(game.arsenal().blade(), resting, lens);
}

void Hands::react(const game::Event& event) {
    if (std::holds_alternative<game::Shot>(event)) {
        recoil_shift_.kick(glm::vec3(0.002f, 0.002f, 0.024f) + random_.in_ball() * 0.003f);
        recoil_turn_.kick(glm::vec3(0.0f, 0.8f, 0.0f) + random_.in_ball() * glm::vec3(0.5f, 0.3f, 1.4f));
    } else if (std::holds_alternative<game::Blasted>(event)) {
        recoil_shift_.kick({0.012f, 0.0f, 0.1f});
        recoil_turn_.kick({-1.5f, 8.0f, -5.0f});
    } else if (const auto* beam = std::get_if<game::BeamChanged>(&event)) {
        recoil_shift_.pull_to({0.0f, 0.0f, beam->on ? 0.022f : 0.0f});
    } else if (std::holds_alternative<game::ChargeFilled>(event) ||
               std::holds_alternative<game::RanDry>(event)) {
        recoil_turn_.kick({0.0f, -0.5f, 2.5f});
    } else if (std::holds_alternative<game::ChargeFizzled>(event)) {
        heave_.kick({0.0f, -6.0f, 5.0f});
    } else if (const auto* cut = std::get_if<game::EnemySliced>(&event)) {
        if (cut->weapon == WeaponKind::blade) gunplay_.heat = 1.0f;
    } else if (const auto* landed = std::get_if<game::Landed>(&event)) {
        sway_shift_.kick(-up * std::min(0.002f * landed->impact_speed, 0.04f) * comfort_.bob);
    } else if (std::holds_alternative<game::Jumped>(event)) {
        sway_turn_.kick({0.0f, -1.8f * comfort_.bob, 0.0f});
        if (playing_.motion != HandMotion::reload && sights_.raised(0.0f) == 0.0f && comfort_.bob > 0.0f)
            play(HandMotion::jump);
    }
}

// The old weapon drops out of sight before the new one can be used, which then swings up past its place.
bool Hands::change_weapon(const game::Game& game) {
    constexpr float raise_seconds = 0.17f;
    const float lower_seconds = std::max(0.45f * game.tuning().player.draw_seconds, tick_seconds);
    const WeaponKind wanted = game.arsenal().in_hand();
    const bool changes = shown_ != wanted && lowered_ == 1.0f;
    if (changes) {
        shown_ = wanted;
        if (is_gunplay(playing_.motion)) playing_ = {};
        leaving_ = playing_;
        gunplay_.since_shot = Gunplay::long_ago;
        gunplay_.heat = wanted == WeaponKind::blade ? 1.0f : 0.0f;
        sway_turn_.kick({0.0f, 4.0f, 7.0f});
    }
    last_lowered_ = lowered_;
    lowered_ = saturate(lowered_ + tick_seconds / (shown_ == wanted ? -raise_seconds : lower_seconds));
    return changes;
}

void Hands::play(HandMotion motion) {
    if (static_cast<std::size_t>(motion) >= model_of(shown_).model.clips.size()) return;
    // The bolt's clip differs from the idle one only in its moving parts, which a fade would smear.
    const bool cuts = motion == HandMotion::fire &&
                      (playing_.motion == HandMotion::fire || playing_.motion == HandMotion::idle);
    if (!cuts) {
        leaving_ = playing_;
        fade_ = 1.0f;
    }
    playing_ = {motion};
}

// A reload or a recovery goes before a move, and a move before the bolt. Aiming takes both hands.
void Hands::animate(const game::Game& game) {
    const auto clip = [this]() -> const mesh::Clip& { return model_of(shown_).clip(playing_.motion); };
    const HandMotion move = game.arsenal().rifle().sighted() ? HandMotion::idle : motion_for(game.player());
    const bool recovering =
        shown_ == WeaponKind::raygun && game.arsenal().ray_gun().state() == game::RayGun::State::recovering;
    const HandMotion motion = playing_.motion;
    const bool finishing = !clip().loops && playing_.seconds < clip().seconds && motion != HandMotion::slam &&
                           motion != HandMotion::reload;
    if (recovering || (shown_ == WeaponKind::rifle && gunplay_.reload_left > 0.0f)) {
        if (motion != HandMotion::reload) play(HandMotion::reload);
    } else if (move != HandMotion::idle) {
        if (motion != move) play(move);
    } else if (gunplay_.since_shot == 0.0f) {
        play(HandMotion::fire);
    } else if (motion != HandMotion::idle && !finishing &&
               (gunplay_.since_shot > 0.2f || motion == HandMotion::reload)) {
        play(HandMotion::idle);
    }
}

void Hands::keep_time(const game::Game& game) {
    const mesh::Clip& clip = model_of(shown_).clip(playing_.motion);
    const game::Player& player = game.player();
    rate_ = game.last_step() / tick_seconds;
    if (playing_.motion == HandMotion::reload && shown_ == WeaponKind::raygun) {
        // It goes by the lock's own clock, which stands still while the gun is put away.
        rate_ = clip.seconds / std::max(game.tuning().raygun.recovery_seconds, tick_seconds);
        playing_.seconds = rate_ * game.arsenal().ray_gun().seconds_in_state();
    } else if (playing_.motion == HandMotion::reload) {
        rate_ = clip.seconds / gunplay_.reload_seconds;
    }
    if (playing_.motion == HandMotion::climb)
        rate_ *= glm::length(player.motion().velocity) * clip.seconds / forge::climb_loop_height;
    last_crouch_ = std::exchange(crouch_, player.crouch());
}

void Hands::sway(const game::Game& game) {
    const game::Player& player = game.player();
    const movement::MoveTuning& tuning = game.tuning().movement;
    const glm::vec2 look{player.yaw(), player.pitch()};
    const glm::vec2 turn =
        glm::clamp(glm::vec2(wrap_degrees(look.x - last_look_.x), look.y - last_look_.y), -4.0f, 4.0f);
    last_look_ = look;

    const glm::vec3 velocity =
        glm::conjugate(look_rotation(look.x)) * player.motion().velocity / tuning.run_speed;
    const bool grounded =
        player.motion().mode == movement::Mode::ground || player.motion().mode == movement::Mode::wall_run;
    const float pace = grounded ? std::min(glm::length(horizontal(velocity)), 1.4f) : 0.0f;
    gait_ = std::fmod(gait_ + pace * tuning.run_speed * game.last_step() / tuning.stride, 2.0f);
    const glm::vec3 bob =
        glm::vec3(0.016f * std::sin(pi * gait_), -0.016f * std::cos(2.0f * pi * gait_), 0.0f) * pace;
    const glm::vec3 drag = glm::clamp(velocity, -1.5f, 1.5f) * glm::vec3(-0.012f, -0.01f, -0.016f);
    sway_shift_.pull_to(player.alive() ? (bob + drag) * comfort_.bob : glm::vec3(0.0f, -0.7f, 0.0f));
    sway_turn_.pull_to(comfort_.bob * glm::vec3{-0.9f * turn.x, -0.7f * turn.y,
                                                0.6f * turn.x - 3.0f * std::clamp(velocity.x, -1.5f, 1.5f)});
}

HeldJoints Hands::joints(float lag) const {
    const forge::HeldWeapon& weapon = model_of(shown_);
    const float since = (1.0f - lag) * tick_seconds;
    const float lowered = std::pow(glm::mix(lowered_, last_lowered_, lag), 3.0f);
    const glm::vec3 tremble =
        shown_ == WeaponKind::raygun ? ray_gun_.tremble(since) * comfort_.shake : glm::vec3(0.0f);
    const glm::vec3 turn = recoil_turn_.after(since) + sway_turn_.after(since) + heave_.after(since) +
                           glm::vec3(0.2f, 0.25f, 0.7f) * tremble +
                           glm::vec3(12.0f, -48.0f, -20.0f) * lowered;
    const glm::quat rotation = look_rotation(turn.x, turn.y, turn.z);
    const glm::vec3 shift = recoil_shift_.after(since) + sway_shift_.after(since) +
                            glm::vec3(-0.012f, -0.022f, 0.01f) * glm::mix(crouch_, last_crouch_, lag) +
                            glm::vec3(0.0008f, 0.0008f, 0.003f) * tremble +
                            glm::vec3(0.04f, -0.38f, 0.0f) * lowered;
    HeldJoints joints = skin(weapon, {playing_.motion, playing_.seconds + rate_ * since}, leaving_,
                             glm::smoothstep(0.0f, 1.0f, fade_ - since / hands_fade_seconds),
                             {weapon.grip - rotation * weapon.grip + shift, rotation});
    if (shown_ == WeaponKind::raygun) forge::work_ray_gun(joints, ray_gun_.works(since));
    if (shown_ == WeaponKind::rifle) bring_to_the_eye(joints, sights_.raised(lag), turn, shift);
    return joints;
}

HandsPose Hands::pose(float lag) const {
    const float since = (1.0f - lag) * tick_seconds;
    HandsPose pose{.weapon = shown_,
                   .joints = joints(lag),
                   .playing = {playing_.motion, playing_.seconds + rate_ * since},
                   .sighted = sights_.raised(lag)};
    gunplay_.light(pose, since, comfort_.flashes);
    if (shown_ == WeaponKind::raygun) pose.show_power(ray_gun_.power(since));
    if (shown_ == WeaponKind::blade) {
        pose.energy = 0.1f + 0.25f * sword_arm_.effort(lag) + 0.25f * gunplay_.heat;
        forge::wield_blade(pose.joints, sword_arm_.hilt(lag), sword_arm_.effort(lag));
    }
    return pose;
}

glm::vec3 Hands::muzzle(float field_of_view, float lag) const {
    return pose(lag).joints.front().apply(model_of(shown_).muzzle) * apparent_stretch(field_of_view);
}

glm::vec3 Hands::ejection_port(float field_of_view) const {
    return joints(0.0f).front().apply(forge::rifle_ejection_port()) * apparent_stretch(field_of_view);
}

}  // namespace swathe::view
