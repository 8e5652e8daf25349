#include "forge/giant/acts.hpp"

#include <cassert>

#include "forge/giant/bearing.hpp"
#include "forge/giant/frame.hpp"
#include "forge/kin/figure.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::kin::giant_parts {
namespace {

using Bearings = std::vector<Key<Bearing>>;

constexpr float drawing_back = 1.0f;  // s; the rules stretch every wind-up to its tuned length

struct Take {
    std::string_view name;
    Posture posture;
    Act act;
    bool winding_up = false;
};

constexpr auto takes = [] {
    using enum Posture;
    using enum Act;
    return std::to_array<Take>({{"idle", standing, idle},
                                {"run", standing, walk},
                                {"spawn", standing, enter},
                                {"wind_up", standing, smash, true},
                                {"strike", standing, smash},
                                {"stagger", standing, daze},
                                {"die", spent, enter},
                                {"crawl", kneeling, walk},
                                {"crawl_wind_up", kneeling, smash, true},
                                {"crawl_strike", kneeling, smash},
                                {"climb", standing, walk},  // it never does
                                {"reel", standing, reel},
                                {"left_stomp_wind_up", standing, left_stomp, true},
                                {"left_stomp", standing, left_stomp},
                                {"right_stomp_wind_up", standing, right_stomp, true},
                                {"right_stomp", standing, right_stomp},
                                {"left_swat_wind_up", standing, left_swat, true},
                                {"left_swat", standing, left_swat},
                                {"right_swat_wind_up", standing, right_swat, true},
                                {"right_swat", standing, right_swat},
                                {"shake_wind_up", standing, shake, true},
                                {"shake", standing, shake},
                                {"roar_wind_up", standing, roar, true},
                                {"roar", standing, roar},
                                {"fall", kneeling, enter},
                                {"kneel", kneeling, idle},
                                {"kneeling_stagger", kneeling, daze},
                                {"kneeling_reel", kneeling, reel},
                                {"kneeling_left_swat_wind_up", kneeling, left_swat, true},
                                {"kneeling_left_swat", kneeling, left_swat},
                                {"kneeling_right_swat_wind_up", kneeling, right_swat, true},
                                {"kneeling_right_swat", kneeling, right_swat},
                                {"kneeling_shake_wind_up", kneeling, shake, true},
                                {"kneeling_shake", kneeling, shake},
                                {"kneeling_roar_wind_up", kneeling, roar, true},
                                {"kneeling_roar", kneeling, roar},
                                {"spent", spent, idle},
                                {"spent_shake_wind_up", spent, shake, true},
                                {"spent_shake", spent, shake},
                                {"spent_roar_wind_up", spent, roar, true},
                                {"spent_roar", spent, roar}});
}();

Bearing with_hands(Bearing bearing, glm::vec3 wrist, float shrug, float clench, float reaching = 0.0f) {
    for (Flank& flank : bearing.flanks) {
        flank.wrist = wrist;
        flank.shrug = shrug;
        flank.clench = clench;
        flank.reaching = reaching;
    }
    return bearing;
}

Bearing bowed(Bearing bearing, float drop, float pitch, float gaze, float gape = 0.0f) {
    bearing.hips.y -= drop;
    bearing.tilt.x += 0.3f * pitch;
    bearing.twist.x += 0.7f * pitch;
    bearing.gaze.x += gaze;
    bearing.gape = gape;
    return bearing;
}

Bearing at_rest(Posture posture) {
    Bearing bearing = bowed({}, 0.0f, 3.0f, 8.0f);
    if (posture == Posture::standing) return bearing;
    bearing = with_hands(bowed(bearing, 2.9f, 7.0f, -10.0f), {5.4f, 1.9f, 3.8f}, 8.0f, 70.0f);
    bearing.hips_shut = 1.0f;
    for (Flank& flank : bearing.flanks) {
        flank.ankle = {2.9f, 1.3f, -2.5f};
        flank.sole = 140.0f;
    }
    if (posture == Posture::kneeling) return bearing;
    bearing.neck_bared = 1.0f;
    return bowed(bearing, 0.0f, 2.0f, 38.0f, 14.0f);
}

Bearing breathing(Posture posture, float phase) {
    Bearing bearing = bowed(at_rest(posture), 0.05f * wave(phase), 1.2f * wave(phase - 0.15f),
                            2.5f * wave(phase - 0.3f), 8.0f + 5.0f * wave(phase));
    bearing.gaze.y = 5.0f * wave(phase + 0.25f);
    return bearing;
}

// Where a foot or a planted fist is, as a share of the stride ahead and of its lift.
glm::vec2 tread(float phase) {
    constexpr float planted = 0.6f;  // share of the loop
    phase = glm::fract(phase);
    if (phase < planted) return {0.5f * planted - phase, 0.0f};
    const float swing = (phase - planted) / (1.0f - planted);
    // It is slow to leave the ground, and drops.
    return {planted * (eased(Ease::smooth, swing) - 0.5f), std::sin(pi * swing * (0.6f + 0.4f * swing))};
}

Bearing walking(Posture posture, float phase) {
    const bool upright = posture == Posture::standing;
    const float jolt = wave(2.0f * phase + 0.1f);
    Bearing bearing = bowed(at_rest(posture), upright ? 0.24f + 0.12f * jolt : 0.0f, 3.0f + 1.2f * jolt,
                            2.5f * wave(2.0f * phase - 0.05f) - 3.0f, 6.0f);
    bearing.hips.x = 0.3f * wave(phase - 0.05f);
    bearing.twist += glm::vec3(0.0f, 5.0f * wave(phase + 0.2f), -2.0f * wave(phase - 0.1f));
    bearing.gaze.y = -bearing.twist.y;
    for (std::size_t side = 0; side < bearing.flanks.size(); ++side) {
        Flank& flank = bearing.flanks[side];
        const float own = phase + 0.5f * static_cast<float>(side);
        const glm::vec2 step = tread(own);
        if (upright) {
            flank.ankle += glm::vec3(0.0f, 0.85f * step.y, walk_stride * step.x);
            flank.sole = 12.0f * step.y * (0.3f - 4.0f * step.x);
            flank.wrist += glm::vec3(0.0f, 0.1f, -1.3f * wave(own + 0.17f));
        } else {
            const glm::vec2 pull = tread(own + 0.5f);
            flank.ankle += glm::vec3(0.0f, 0.3f * step.y, kneel_stride * step.x);
            flank.wrist += glm::vec3(0.0f, 0.9f * pull.y, kneel_stride * pull.x);
        }
    }
    return bearing;
}

// The last key of the wind-up is the first of the blow.
struct Attack {
    Bearings wind_up, blow;
};

Attack smashing(Posture posture) {
    const Bearing rest = at_rest(posture);
    const bool upright = posture == Posture::standing;
    const Bearing lifting =
        with_hands(bowed(rest, 0.0f, -4.0f, 0.0f), {4.0f, 10.5f, 7.0f}, 35.0f, 80.0f, 1.0f);
    const Bearing high =
        with_hands(bowed(rest, 0.0f, -16.0f, 18.0f, 25.0f), {2.2f, 16.6f, 2.4f}, 75.0f, 90.0f, 1.0f);
    const Bearing falling = with_hands(bowed(rest, upright ? 0.8f : 0.0f, 12.0f, 0.0f, 25.0f),
                                       {2.0f, 12.0f, 7.2f}, 55.0f, 90.0f, 1.0f);
    const Bearing down =
        with_hands(bowed(rest, upright ? 2.0f : 0.1f, upright ? 42.0f : 24.0f, -30.0f, 15.0f),
                   {2.2f, 1.7f, 7.0f}, 40.0f, 90.0f);
    return {{{0.0f, rest}, {0.4f, lifting, Ease::in}, {drawing_back, high, Ease::out}},
            {{0.0f, high},
             {0.6f * impact_seconds, falling, Ease::in},
             {impact_seconds, down, Ease::linear},
             {0.5f, bowed(down, 0.2f, 3.0f, 8.0f), Ease::out},
             {1.7f, down},
             {2.8f, rest}}};
}

Attack stomping() {
    const Bearing rest = at_rest(Posture::standing);
    Bearing high = with_hands(bowed(rest, 0.0f, -10.0f, 25.0f, 18.0f), {7.6f, 5.2f, 0.5f}, 0.0f, 0.0f);
    high.hips.x = -1.0f;
    high.twist.z = 7.0f;
    high.flanks[0].ankle = {3.0f, 4.3f, 1.9f};
    high.flanks[0].sole = -12.0f;
    Bearing down = bowed(rest, 0.7f, 10.0f, 5.0f, 10.0f);
    down.hips.x = 0.4f;
    down.twist.z = -4.0f;
    return {{{0.0f, rest}, {0.85f, high}, {drawing_back, high}},
            {{0.0f, high},
             {impact_seconds, down, Ease::in},
             {0.6f, bowed(down, 0.2f, 3.0f, 5.0f), Ease::out},
             {1.4f, rest}}};
}

Attack swatting(Posture posture) {
    const Bearing rest = at_rest(posture);
    const auto reaching = [&](glm::vec3 wrist, glm::vec3 elbow, float shrug) {
        Bearing bearing = rest;
        Flank& flank = bearing.flanks[0];
        flank = {wrist, elbow, 1.0f, shrug, -15.0f, flank.ankle, flank.sole};
        bearing.gaze.y = -35.0f;
        return bearing;
    };
    const Bearing out = reaching({6.0f, 10.0f, 7.0f}, {0.6f, 0.0f, 0.0f}, 15.0f);
    const Bearing high = reaching({2.6f, 16.4f, 3.2f}, {2.0f, 0.5f, 1.0f}, 30.0f);
    const Bearing down = reaching({-0.3f, 13.3f, 1.9f}, {1.0f, 3.0f, 2.0f}, 25.0f);
    return {{{0.0f, rest}, {0.4f, out, Ease::in}, {0.85f, high, Ease::out}, {drawing_back, high}},
            {{0.0f, high},
             {impact_seconds, down, Ease::in},
             {0.6f, down},
             {1.2f, out, Ease::in},
             {1.8f, rest, Ease::out}}};
}

Attack shaking(Posture posture) {
    const Bearing rest = at_rest(posture);
    const auto wrenched = [&](float way) {
        Bearing bearing = bowed(rest, 0.3f, 5.0f, -12.0f, 28.0f);
        bearing.hips.x = -0.25f * way;
        bearing.twist += glm::vec3(0.0f, 9.0f, 6.0f) * way;
        bearing.gaze += glm::vec3(0.0f, 25.0f, 12.0f) * way;
        return bearing;
    };
    return {{{0.0f, rest}, {drawing_back, wrenched(1.4f)}},
            {{0.0f, wrenched(1.4f)},
             {impact_seconds, wrenched(-1.0f)},
             {0.55f, wrenched(0.9f)},
             {0.8f, wrenched(-0.7f)},
             {1.05f, wrenched(0.4f)},
             {1.5f, rest}}};
}

Bearing howling(Posture posture) {
    return with_hands(bowed(at_rest(posture), 0.0f, -15.0f, -40.0f, 38.0f), {9.6f, 7.5f, 2.2f}, 12.0f, -15.0f,
                      1.0f);
}

Attack roaring(Posture posture) {
    const Bearing rest = at_rest(posture);
    const Bearing lunge = bowed(rest, posture == Posture::standing ? 0.7f : 0.1f, 14.0f, -22.0f, 42.0f);
    return {{{0.0f, rest}, {drawing_back, howling(posture), Ease::out}},
            {{0.0f, howling(posture)}, {impact_seconds, lunge, Ease::in}, {0.7f, lunge}, {1.4f, rest}}};
}

Bearings entering(Posture posture) {
    const Bearing rest = at_rest(posture);
    if (posture == Posture::spent)
        return {{0.0f, at_rest(Posture::kneeling)},
                {0.6f, howling(Posture::kneeling)},
                {1.8f, rest, Ease::spring}};
    if (posture == Posture::kneeling) {
        Bearing landed = bowed(rest, 0.15f, 16.0f, 20.0f, 30.0f);
        landed.hips_shut = 0.0f;
        return {{0.0f, at_rest(Posture::standing)},
                {0.5f, howling(Posture::standing), Ease::out},
                {1.4f, landed, Ease::in},
                {2.8f, rest}};
    }
    const auto buried = [](Bearing bearing, float depth) {
        bearing.burial = depth;
        return bearing;
    };
    const Bearing clawing = with_hands(rest, {5.0f, 16.8f, 3.0f}, 70.0f, -10.0f);
    const auto pushing = [&](float depth) {
        return buried(with_hands(bowed(rest, 0.0f, 18.0f, -10.0f), {6.6f, depth + 1.8f, 5.5f}, 25.0f, 60.0f),
                      depth);
    };
    return {{0.0f, buried(clawing, 20.5f)},
            {0.9f, buried(clawing, 11.5f), Ease::out},
            {1.5f, pushing(9.0f), Ease::in},
            {2.8f, pushing(3.5f)},
            {3.9f, howling(posture)},
            {4.6f, howling(posture)},
            {5.4f, rest}};
}

// Its fists come down to the floor, and its arms make two ramps.
Bearings dazed(Posture posture) {
    const Bearing rest = at_rest(posture);
    const Bearing down =
        with_hands(bowed(rest, posture == Posture::standing ? 1.9f : 0.1f, 18.0f, 25.0f, 20.0f),
                   {5.8f, 1.7f, 4.0f}, 15.0f, 70.0f);
    return {{0.0f, rest},           {0.25f, bowed(rest, 0.0f, -7.0f, -25.0f, 30.0f), Ease::out},
            {0.9f, down, Ease::in}, {1.2f, bowed(down, 0.15f, 2.0f, 6.0f, 20.0f), Ease::out},
            {4.2f, down},           {5.2f, rest}};
}

Attack attack_for(Posture posture, Act act) {
    if (act == Act::smash) return smashing(posture);
    if (act == Act::shake) return shaking(posture);
    if (act == Act::roar) return roaring(posture);
    return act == Act::left_stomp || act == Act::right_stomp ? stomping() : swatting(posture);
}

Bearings keys_for(const Take& take) {
    if (take.act == Act::enter) return entering(take.posture);
    if (take.act == Act::daze) return dazed(take.posture);
    if (take.act == Act::reel) {
        const Bearing rest = at_rest(take.posture);
        return {{0.0f, rest},
                {0.5f, bowed(rest, 0.2f, 8.0f, 15.0f)},
                {0.9f, howling(take.posture), Ease::in},
                {1.7f, howling(take.posture)},
                {2.6f, rest}};
    }
    const Attack attack = attack_for(take.posture, take.act);
    Bearings keys = take.winding_up ? attack.wind_up : attack.blow;
    if (take.act == Act::right_stomp || take.act == Act::right_swat) {
        for (Key<Bearing>& key : keys) key.value = reflected(key.value);
    }
    return keys;
}

mesh::Clip record_take(const Take& take, std::span<const mesh::Joint> skeleton) {
    constexpr float loop_seconds = 2.4f;
    if (take.act == Act::idle || take.act == Act::walk) {
        return record_clip(std::string(take.name), loop_seconds, true, [&](float seconds) {
            return pose_for(
                (take.act == Act::idle ? breathing : walking)(take.posture, seconds / loop_seconds),
                skeleton);
        });
    }
    const Bearings keys = keys_for(take);
    return record_clip(std::string(take.name), keys.back().seconds, false,
                       [&](float seconds) { return pose_for(sample(keys, seconds), skeleton); });
}

}  // namespace

std::size_t clip_for(Posture posture, Act act, bool winding_up) {
    const auto* found = std::ranges::find_if(takes, [&](const Take& take) {
        return take.posture == posture && take.act == act && take.winding_up == winding_up;
    });
    assert(found != takes.end());
    return static_cast<std::size_t>(found - takes.begin());
}

std::vector<mesh::Clip> record_acts() {
    const std::vector<mesh::Joint> skeleton = skeleton_plan().skeleton();
    std::vector<mesh::Clip> clips;
    clips.reserve(takes.size());
    for (const Take& take : takes) clips.push_back(record_take(take, skeleton));
    return clips;
}

}  // namespace swathe::forge::kin::giant_parts
