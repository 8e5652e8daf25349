// How the giant chooses a blow, and what each does.

#include "forge/giant/frame.hpp"
#include "game/giant/giant.hpp"
#include "game/player.hpp"

namespace swathe::game {
namespace {

using Act = Giant::Act;
using forge::kin::giant_parts::deck_middle;
using forge::kin::giant_parts::impact_seconds;
using forge::kin::giant_parts::left_fist_falls;
using forge::kin::giant_parts::left_sole;

constexpr float ground_wave_height = 1.0f;  // m
constexpr float shaking_seconds = 0.6f;     // from the impact, for which a shake throws
constexpr float bucking_age = 0.9f;         // s into the loss of a limb, from which it throws anyone off
constexpr float bucking_force = 1.4f;

bool is_swat(Act act) {
    return act == Act::left_swat || act == Act::right_swat;
}

}  // namespace

BlowTuning Giant::blow_of(Act act) const {
    const GiantTuning& giant = tuning_.giant;
    if (act == Act::shake) return {giant.shake_wind_up_seconds, 0.0f, giant.shake_damage};
    if (act == Act::roar) return giant.roar;
    if (act != Act::smash) return is_swat(act) ? giant.swat : giant.stomp;
    const float share = has(mesh::Limb::left_arm) && has(mesh::Limb::right_arm) ? 1.0f : 0.7f;
    return {giant.smash.wind_up_seconds, giant.smash.radius * share, giant.smash.damage * share};
}

glm::vec3 Giant::target_of(Act act, const Player& player) const {
    const Stance body = stance();
    const float left = act == Act::left_stomp || act == Act::left_swat ? 1.0f : -1.0f;
    if (act == Act::roar || act == Act::shake) return player.position();
    if (is_swat(act))
        return hulls_.place(forge::kin::chest, deck_middle - glm::vec3(1.7f * left, 0.0f, 0.0f));
    if (act != Act::smash) return body.place(left_sole * glm::vec3(left, 1.0f, 1.0f));
    const float lopsided =
        (has(mesh::Limb::left_arm) ? 1.0f : 0.0f) - (has(mesh::Limb::right_arm) ? 1.0f : 0.0f);
    return body.place(left_fist_falls * glm::vec3(lopsided, 1.0f, 1.0f));
}

std::optional<Act> Giant::choose_attack(const Player& player) const {
    using enum mesh::Limb;
    if (!player.alive()) return std::nullopt;
    const auto covers = [&](Act act, float height) {
        const glm::vec3 offset = player.position() - target_of(act, player);
        return glm::length(horizontal(offset)) < 0.85f * blow_of(act).radius && std::abs(offset.y) < height;
    };
    if (rider_.aboard()) {
        if (temper_.irritation < tuning_.giant.tolerance) return std::nullopt;
        if (!temper_.swatted_last && has(left_arm) && covers(Act::left_swat, 2.0f)) return Act::left_swat;
        if (!temper_.swatted_last && has(right_arm) && covers(Act::right_swat, 2.0f)) return Act::right_swat;
        return Act::shake;
    }
    if (temper_.rest > 0.0f) return std::nullopt;
    if (temper_.thwarted > tuning_.giant.patience) return Act::roar;
    constexpr float jumping = 3.0f;  // m
    if ((has(left_arm) || has(right_arm)) && covers(Act::smash, jumping)) return Act::smash;
    const bool on_its_left =
        glm::dot(player.position() - now_.position, stance().turn({1.0f, 0.0f, 0.0f})) > 0.0f;
    const Act stomp = on_its_left ? Act::left_stomp : Act::right_stomp;
    return now_.posture == Posture::standing && covers(stomp, jumping) ? std::optional(stomp) : std::nullopt;
}

void Giant::wind_up(Act act, const Surroundings& around) {
    target_ = target_of(act, around.player);
    if (act == Act::roar) {
        if (const auto floor = around.room.world.cast({target_ + up, -up, 4.0f})) target_ = floor->point;
    }
    if (act == Act::shake || is_swat(act)) temper_.swatted_last = is_swat(act);
    begin(act, true);
    const BlowTuning blow = blow_of(act);
    around.events.emplace_back(
        EnemyWoundUp{target_, EnemyKind::giant, blow.wind_up_seconds + impact_seconds, blow.radius, id_});
}

std::optional<Giant::Threat> Giant::threat() const {
    const float lasts = now_.act == Act::shake ? shaking_seconds : 0.0f;
    if (now_.act < Act::smash || (!now_.winding_up && now_.age > impact_seconds + lasts)) return std::nullopt;
    const BlowTuning blow = blow_of(now_.act);
    const float seconds = (now_.winding_up ? blow.wind_up_seconds : 0.0f) + impact_seconds - now_.age;
    return Threat{now_.act, target_, blow.radius, std::max(seconds, 0.0f)};
}

void Giant::press(const Surroundings& around) {
    if (now_.winding_up) return;
    const auto reaches = [&](float age) { return before_.age < age && now_.age >= age; };
    if (now_.act == Act::reel || now_.act == Act::enter) {
        const bool bucks = lost_limbs_ != 0 && now_.age >= bucking_age;
        if (bucks && (rider_.touching() || (rider_.aboard() && reaches(bucking_age))))
            throw_off(around, now_.position, bucking_force);
        // As it breaks the floor, and as its knee meets it.
        if (now_.act == Act::enter && now_.posture != Posture::spent && reaches(1.4f))
            around.events.emplace_back(
                GroundPounded{now_.position, tuning_.giant.stomp.radius, EnemyKind::giant});
    } else if (now_.act == Act::shake) {
        if (temper_.blow_spent || now_.age < impact_seconds) return;
        const movement::MoveState& rider = around.player.motion();
        const bool landed = rider_.touching() && rider.mode != movement::Mode::climb &&
                            rider.mode != movement::Mode::mantle && !rider.crouched;
        if (!landed && now_.age < impact_seconds + shaking_seconds) return;
        temper_.blow_spent = true;
        temper_.irritation = 0.0f;
        around.events.emplace_back(EnemyStruck{around.player.position(), landed, EnemyKind::giant});
        if (!landed) return;
        around.player.hurt(tuning_.giant.shake_damage, now_.position, around.events);
        throw_off(around, now_.position);
    } else if (now_.act >= Act::smash && reaches(impact_seconds)) {
        land_blow(around);
    }
}

void Giant::land_blow(const Surroundings& around) {
    const BlowTuning blow = blow_of(now_.act);
    const bool swat = is_swat(now_.act);
    const bool wave = !swat && now_.act != Act::roar;
    if (swat) {
        target_ = target_of(now_.act, around.player);
        temper_.irritation = 0.0f;
    }
    const glm::vec3 offset = around.player.position() - target_;
    const float reach_up = wave ? ground_wave_height : blow.radius;
    const bool sheltered = !swat && (rider_.touching() || !around.room.world.is_clear(
                                                              target_ + up, around.player.position() + up));
    const bool landed = glm::length(horizontal(offset)) <= blow.radius && offset.y <= reach_up &&
                        offset.y >= -ground_wave_height && !sheltered && around.player.alive();
    if (!swat) around.events.emplace_back(GroundPounded{target_, blow.radius, EnemyKind::giant});
    around.events.emplace_back(EnemyStruck{target_, landed, EnemyKind::giant});
    if (!landed) return;
    temper_.thwarted = 0.0f;
    around.player.hurt(blow.damage, target_, around.events);
    throw_off(around, swat ? now_.position : target_);
}

void Giant::throw_off(const Surroundings& around, glm::vec3 from, float force) {
    const movement::MoveState& player = around.player.motion();
    const glm::vec3 away = player.mode == movement::Mode::climb ? player.wall.normal : player.position - from;
    const glm::vec3 way = normalize_or(horizontal(away), -look_direction(now_.yaw));
    around.player.toss(glm::normalize(way + 0.6f * up) * (force * tuning_.giant.throw_speed), around.events,
                       force * tuning_.giant.helpless_seconds);
    rider_.let_go();
}

}  // namespace swathe::game
