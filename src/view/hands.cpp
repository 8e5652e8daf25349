#include "view/hands.hpp"

#include <utility>

#include "core/time.hpp"

#include "game/game.hpp"

namespace swathe::view {
namespace {

using forge::RifleMotion;

constexpr float hands_fade_seconds = 0.15f;

RifleMotion motion_for(const game::Player& player) {
    using movement::Mode;
    switch (player.motion().mode) {
        case Mode::dash: return RifleMotion::dash;
        case Mode::slide: return RifleMotion::slide;
        case Mode::wall_run:
            return glm::dot(player.motion().wall.normal, player.eye().right()) > 0.0f
                       ? RifleMotion::wall_run_left
                       : RifleMotion::wall_run_right;
        case Mode::wall_run_up: return RifleMotion::wall_run_up;
        case Mode::climb: return RifleMotion::climb;
        case Mode::mantle: return RifleMotion::mantle;
        case Mode::slam: return RifleMotion::slam;
        case Mode::ground:
        case Mode::air: break;
    }
    return RifleMotion::idle;
}

}  // namespace

void Hands::follow(const game::Game& game) {
    for (Spring* spring : {&recoil_shift_, &recoil_turn_, &sway_shift_, &sway_turn_})
        spring->advance(tick_seconds);
    seconds_ += rate_ * tick_seconds;
    fade_ = std::max(fade_ - tick_seconds / hands_fade_seconds, 0.0f);
    since_shot_ += tick_seconds;
    reload_left_ = std::max(reload_left_ - tick_seconds, 0.0f);
    heat_ = std::max(heat_ - 0.5f * tick_seconds, 0.0f);
    for (const game::Event& event : game.events()) {
        if (std::holds_alternative<game::Shot>(event)) {
            recoil_shift_.kick(glm::vec3(0.002f, 0.002f, 0.024f) + random_.in_ball() * 0.003f);
            recoil_turn_.kick(glm::vec3(0.0f, 0.8f, 0.0f) + random_.in_ball() * glm::vec3(0.5f, 0.3f, 1.4f));
            since_shot_ = 0.0f;
            flash_turn_ = random_.unit();
            heat_ = std::min(heat_ + 0.05f, 1.0f);
        } else if (const auto* reload = std::get_if<game::ReloadStarted>(&event)) {
            reload_seconds_ = reload_left_ = reload->seconds;
        } else if (const auto* landed = std::get_if<game::Landed>(&event)) {
            sway_shift_.kick(-up * std::min(0.002f * landed->impact_speed, 0.04f));
        } else if (std::holds_alternative<game::Jumped>(event)) {
            sway_turn_.kick({0.0f, -1.8f, 0.0f});
            if (reload_left_ == 0.0f) play(RifleMotion::jump);
        }
    }
    sway(game);
    animate(game);
}

void Hands::play(RifleMotion motion, float rate) {
    // The bolt's clip differs from the idle one only in its moving parts, which a fade would smear.
    const bool cuts =
        motion == RifleMotion::fire && (motion_ == RifleMotion::fire || motion_ == RifleMotion::idle);
    if (!cuts) {
        left_motion_ = motion_;
        left_seconds_ = seconds_;
        fade_ = 1.0f;
    }
    motion_ = motion;
    seconds_ = 0.0f;
    rate_ = rate;
}

// A reload goes before a move, and a move before the bolt.
void Hands::animate(const game::Game& game) {
    const auto clip = [](RifleMotion motion) -> const mesh::Clip& {
        return forge::rifle().model.clips[static_cast<std::size_t>(motion)];
    };
    const game::Player& player = game.player();
    const RifleMotion move = motion_for(player);
    const bool finishing =
        !clip(motion_).loops && seconds_ < clip(motion_).seconds && motion_ != RifleMotion::slam;
    if (reload_left_ > 0.0f) {
        if (motion_ != RifleMotion::reload)
            play(RifleMotion::reload, clip(RifleMotion::reload).seconds / reload_seconds_);
    } else if (move != RifleMotion::idle) {
        if (motion_ != move) play(move);
    } else if (since_shot_ == 0.0f) {
        play(RifleMotion::fire);
    } else if (motion_ != RifleMotion::idle && !finishing && since_shot_ > 0.2f) {
        play(RifleMotion::idle);
    }

    if (motion_ == RifleMotion::climb)
        rate_ = glm::length(player.motion().velocity) * clip(motion_).seconds / forge::climb_loop_height;
    last_crouch_ = std::exchange(crouch_, player.crouch());
}

void Hands::sway(const game::Game& game) {
    const game::Player& player = game.player();
    const movement::MoveTuning& tuning = game.setup().tuning.movement;
    const glm::vec2 look{player.yaw(), player.pitch()};
    const glm::vec2 turn =
        glm::clamp(glm::vec2(wrap_degrees(look.x - last_look_.x), look.y - last_look_.y), -4.0f, 4.0f);
    last_look_ = look;

    const glm::vec3 velocity =
        glm::conjugate(look_rotation(look.x)) * player.motion().velocity / tuning.run_speed;
    const bool grounded =
        player.motion().mode == movement::Mode::ground || player.motion().mode == movement::Mode::wall_run;
    const float pace = grounded ? std::min(glm::length(horizontal(velocity)), 1.4f) : 0.0f;
    gait_ = std::fmod(gait_ + pace * tuning.run_speed * tick_seconds / tuning.stride, 2.0f);
    const glm::vec3 bob =
        glm::vec3(0.016f * std::sin(pi * gait_), -0.016f * std::cos(2.0f * pi * gait_), 0.0f) * pace;
    const glm::vec3 drag = glm::clamp(velocity, -1.5f, 1.5f) * glm::vec3(-0.012f, -0.01f, -0.016f);
    sway_shift_.pull_to(player.alive() ? bob + drag : glm::vec3(0.0f, -0.7f, 0.0f));
    sway_turn_.pull_to(
        {-0.9f * turn.x, -0.7f * turn.y, 0.6f * turn.x - 3.0f * std::clamp(velocity.x, -1.5f, 1.5f)});
}

HandsPose Hands::pose(float lag) const {
    constexpr float flash_seconds = 0.05f;
    const forge::HeldWeapon& rifle = forge::rifle();
    const float since = (1.0f - lag) * tick_seconds;
    const glm::vec3 turn = recoil_turn_.after(since) + sway_turn_.after(since);
    const glm::quat rotation = look_rotation(turn.x, turn.y, turn.z);
    const glm::vec3 shift = recoil_shift_.after(since) + sway_shift_.after(since) +
                            glm::vec3(-0.012f, -0.022f, 0.01f) * glm::mix(crouch_, last_crouch_, lag);
    HandsPose pose{.offset = {rifle.grip - rotation * rifle.grip + shift, rotation},
                   .clip = static_cast<std::size_t>(motion_),
                   .seconds = seconds_ + rate_ * since,
                   .left_clip = static_cast<std::size_t>(left_motion_),
                   .left_seconds = left_seconds_,
                   .fade = glm::smoothstep(0.0f, 1.0f, fade_ - since / hands_fade_seconds),
                   .flash = saturate(1.0f - (since_shot_ + 0.5f * since) / flash_seconds),
                   .flash_turn = flash_turn_,
                   .heat = heat_};
    return pose;
}

glm::vec3 Hands::muzzle(float field_of_view) const {
    const float wider =
        std::tan(radians(0.5f * field_of_view)) / std::tan(radians(0.5f * forge::rifle().field_of_view));
    return pose(0.0f).offset.apply(forge::rifle().muzzle) * glm::vec3(wider, wider, 1.0f);
}

}  // namespace swathe::view
