// What the giant does from one moment to the next, and how it walks.

#include "game/giant/giant.hpp"

#include <utility>

#include "forge/giant/frame.hpp"
#include "game/player.hpp"

namespace swathe::game {

using forge::kin::giant_parts::clip_for;

Giant::Giant(const Tuning& tuning, const Species& species)
    : tuning_(tuning), species_(species), rider_(tuning.movement) {}

void Giant::rise(EnemyId id, glm::vec3 position, glm::vec3 heading) {
    id_ = id;
    now_ = before_ = {.position = position, .yaw = yaw_of(heading)};
    temper_ = {};
    lost_limbs_ = 0;
    cuts_ = {};
    way_.reset();
    carried_ = glm::vec3(0.0f);
    rider_.let_go();
    hulls_.pose(species_, stance(), lost_limbs_);
}

void Giant::step(const Surroundings& around, float seconds) {
    rider_.take_hold(around.player.motion(), hulls_, stance(), seconds);
    for (float* timer : {&temper_.rest, &temper_.daze_rest, &temper_.ring_rest, &temper_.rethink})
        *timer = std::max(*timer - seconds, 0.0f);
    temper_.thwarted = rider_.aboard() ? 0.0f : temper_.thwarted + seconds;
    temper_.irritation = std::max(temper_.irritation + (rider_.aboard() ? seconds : -seconds), 0.0f);

    decide(around);
    before_ = now_;
    now_.age += seconds;
    if (now_.act == Act::walk) walk(around, seconds);
    hulls_.pose(species_, stance(), lost_limbs_);
    press(around);
    carried_ = rider_.follow(around.player.motion(), hulls_, stance(), around.room.world);
}

void Giant::begin(Act act, bool winding_up) {
    constexpr float feet_together = 0.3f;  // loops
    now_.left_frame = std::round(stance().frame);
    now_.fades = !now_.winding_up || act != now_.act;  // a fade would blunt the blow
    now_.act = act;
    now_.winding_up = winding_up;
    now_.age = 0.0f;
    now_.gait = feet_together;
    temper_.blow_spent = false;
}

float Giant::act_seconds() const {
    return now_.winding_up ? blow_of(now_.act).wind_up_seconds
                           : species_.body.model.clips[clip_for(now_.posture, now_.act)].seconds;
}

// Wounds and shots break off whatever it is doing.
bool Giant::give_way() {
    using enum mesh::Limb;
    if (now_.act == Act::enter) return false;
    if (std::exchange(temper_.reeling, false)) {
        const bool falls = now_.posture == Posture::standing && !(has(left_leg) && has(right_leg));
        const bool spent = now_.posture == Posture::kneeling && !has(left_arm) && !has(right_arm);
        begin(falls || spent ? Act::enter : Act::reel);
        if (falls || spent) now_.posture = falls ? Posture::kneeling : Posture::spent;
        return true;
    }
    if (temper_.daze < tuning_.giant.daze_damage || now_.act == Act::reel || now_.posture == Posture::spent)
        return false;
    temper_.daze = 0.0f;
    temper_.daze_rest = tuning_.giant.daze_rest_seconds;
    begin(Act::daze);
    return true;
}

void Giant::decide(const Surroundings& around) {
    // A pose can fade out of only one other, so a change in the middle of a fade would be a jump.
    if ((now_.fades && now_.age < fade_seconds) || give_way()) return;
    if (now_.act != Act::idle && now_.act != Act::walk) {
        if (now_.age < act_seconds()) return;
        if (now_.winding_up) return begin(now_.act);
        temper_.rest = tuning_.giant.rest_seconds;
        // It answers the loss of a limb at once.
        if (now_.act == Act::reel) temper_.thwarted = tuning_.giant.patience;
        if (now_.act == Act::roar || now_.act == Act::enter) temper_.thwarted = 0.0f;
        temper_.reeling = temper_.reeling || (now_.posture == Posture::kneeling &&
                                              !has(mesh::Limb::left_arm) && !has(mesh::Limb::right_arm));
        return begin(Act::idle);
    }
    if (const std::optional<Act> attack = choose_attack(around.player)) return wind_up(*attack, around);
    if (temper_.rethink > 0.0f) return;

    temper_.rethink = 0.3f;
    const glm::vec3 heading = look_direction(now_.yaw);
    const glm::vec3 wanted =
        rider_.aboard() ? heading : around.room.way_to(around.player.position(), now_.position);
    way_ = around.room.open_way(now_.position, wanted, heading);
    // With nowhere to go, it still turns to face the player.
    if (!way_ && glm::dot(wanted, heading) < 0.9f) way_ = wanted;
    const Act gait = way_ && around.player.alive() && now_.posture != Posture::spent ? Act::walk : Act::idle;
    if (gait != now_.act) begin(gait);
}

void Giant::walk(const Surroundings& around, float seconds) {
    const GiantTuning& giant = tuning_.giant;
    const bool upright = now_.posture == Posture::standing;
    const float effort =
        seconds * (rider_.aboard() ? giant.ridden_pace : 1.0f) * saturate(now_.age / fade_seconds);
    const float distance = (upright ? giant.speed : giant.kneeling_speed) * effort;
    const float to_turn = wrap_degrees(yaw_of(way_.value_or(look_direction(now_.yaw))) - now_.yaw);
    now_.yaw += std::clamp(to_turn, -giant.turn_rate * effort, giant.turn_rate * effort);
    if (const auto next = around.room.footing(now_.position + look_direction(now_.yaw) * distance))
        now_.position = horizontal(*next) +
                        up * std::clamp(next->y, now_.position.y - distance, now_.position.y + distance);

    now_.gait += distance / (upright ? species_.body.stride : species_.body.crawl_stride);
    if (std::floor(2.0f * now_.gait) == std::floor(2.0f * before_.gait)) return;
    const auto side = glm::fract(now_.gait) < 0.5f ? forge::kin::Side::left : forge::kin::Side::right;
    const forge::kin::Bone bone = upright ? forge::kin::hock : forge::kin::shin;
    const glm::vec3 foot =
        hulls_.place(on_side(side, bone), on_side(side, forge::kin::giant_parts::skeleton_plan().at(bone)));
    around.events.emplace_back(GiantStepped{horizontal(foot) + up * now_.position.y});
}

Stance Giant::stance_at(const Moment& moment) const {
    const std::size_t clip = clip_for(moment.posture, moment.act, moment.winding_up);
    const float length = species_.body.model.clips[clip].seconds;
    const float seconds = moment.act == Act::walk ? moment.gait * length
                          : moment.winding_up     ? moment.age * length / blow_of(moment.act).wind_up_seconds
                                                  : moment.age;
    return {.position = moment.position,
            .heading = look_direction(moment.yaw),
            .seconds = moment.age,
            .frame = species_.poses.frame_at(clip, seconds),
            .left_frame = moment.left_frame,
            .fade = moment.fades ? 1.0f - glm::smoothstep(0.0f, fade_seconds, moment.age) : 0.0f,
            .kind = EnemyKind::giant};
}

Stance Giant::stance(float lag) const {
    Moment moment = now_;
    moment.position = glm::mix(now_.position, before_.position, lag);
    moment.yaw = glm::mix(now_.yaw, before_.yaw, lag);
    moment.age = glm::mix(now_.age, before_.age, lag);
    moment.gait = glm::mix(now_.gait, before_.gait, lag);
    return stance_at(moment);
}

void Giant::hash(Hasher& hasher) const {
    hasher.add(now_.position, now_.yaw, static_cast<int>(now_.posture), static_cast<int>(now_.act), now_.age,
               now_.gait);
    hasher.add(temper_.rest, temper_.thwarted, temper_.irritation, temper_.daze, temper_.daze_rest, target_);
    for (const int cuts : cuts_) hasher.add(cuts);
    rider_.hash(hasher);
}

}  // namespace swathe::game
