#include "forge/husk/clips.hpp"

#include "forge/husk/crawl.hpp"
#include "forge/shape/keys.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::husk_parts {
namespace {

using Keys = std::vector<Key<Stance>>;

float wave(float turns) {
    return std::sin(2.0f * pi * turns);
}

Stance idle(float phase) {
    // Each part lags the one that carries it, and all are at rest when the phase is 0.
    const auto breath = [phase](float lag) { return wave(2.0f * phase - lag) + wave(lag); };
    Stance stance;
    stance.hips += glm::vec3(0.025f * wave(phase), -0.012f * breath(0.0f), 0.0f);
    stance.bend += glm::vec3(2.5f * breath(0.08f), 5.0f * wave(phase), 1.5f * wave(phase));
    stance.gaze += glm::vec3(2.0f * breath(0.2f), 16.0f * std::tanh(3.0f * wave(phase)), -6.0f * wave(phase));
    stance.gape += 4.0f * breath(0.25f);
    for (Arm& arm : stance.arms) {
        arm.wrist.y -= 0.02f * breath(0.2f);
        arm.curl += 9.0f * breath(0.35f);
    }
    return stance;
}

// The phase is 0 as the foot lands. While it is down it moves back at exactly the speed of the ground.
Leg running_leg(float phase) {
    constexpr float contact = 7.0f / 30.0f;  // of the loop; a whole number of frames
    constexpr glm::vec3 landing{0.14f, 0.05f, 0.27f};
    constexpr glm::vec3 leaving = landing - glm::vec3(0.0f, 0.0f, stride * contact);
    static const std::vector<Key<float>> heel{{0.0f, -12.0f},
                                              {contact, 58.0f, Ease::linear},
                                              {0.45f, 105.0f, Ease::out},
                                              {0.9f, -22.0f},
                                              {1.0f, -12.0f}};
    static const std::vector<Key<float>> toes{
        {contact, 0.0f}, {0.45f, 115.0f, Ease::out}, {0.92f, -12.0f}, {1.0f, 0.0f}};
    Leg leg{.heel = sample(heel, phase), .toes = sample(toes, phase)};
    if (phase <= contact) {
        leg.ball = glm::mix(landing, leaving, phase / contact);
        return leg;
    }
    // A Bezier curve: the foot kicks up behind, then reaches past its landing place and paws back.
    constexpr glm::vec3 kick{0.2f, 0.85f, -1.45f};
    constexpr glm::vec3 reach{0.22f, 0.35f, 1.05f};
    const float t = (phase - contact) / (1.0f - contact);
    const float s = 1.0f - t;
    leg.ball = s * s * s * leaving + 3.0f * s * t * (s * kick + t * reach) + t * t * t * landing;
    return leg;
}

// Swings against the leg of its own side, and rakes the air at the front.
Arm running_arm(float phase) {
    const float forward = wave(phase - 0.17f);
    const float rising = wave(phase + 0.08f);
    return {
        .wrist = {0.47f - 0.08f * forward, 0.80f + 0.17f * square(forward) + 0.06f * forward - 0.07f * rising,
                  0.24f + 0.5f * forward},
        .elbow = {0.7f, 0.2f, -1.0f},
        .flex = -5.0f + 15.0f * rising,
        .curl = 12.0f - 22.0f * wave(phase - 0.25f)};
}

Stance run(float phase) {
    const float opposite = glm::fract(phase + 0.5f);
    const auto bounce = [phase](float lag) { return wave(2.0f * (phase - lag)); };
    const float twist = wave(phase + 0.33f);
    return {.hips = {0.025f * wave(phase + 0.1f), 0.87f - 0.045f * bounce(-0.01f), -0.2f},
            .lean = {19.0f, -10.0f * twist, 4.0f * wave(phase + 0.1f)},
            .bend = {4.0f * bounce(0.04f), 24.0f * twist, -8.0f * twist},
            .gaze = {-16.0f + 3.0f * bounce(0.1f), 3.0f * twist, 0.0f},
            .gape = 18.0f + 7.0f * bounce(0.14f),
            .arms = {running_arm(phase), running_arm(opposite)},
            .legs = {running_leg(phase), running_leg(opposite)}};
}

// Claws break the floor first, plant, and haul the body out.
Keys spawn() {
    const auto climbing = [](float depth, float bow, const Arm& left, const Arm& right) {
        const Leg dangling{.ball = {0.2f, depth - 0.75f, -0.2f}, .heel = 30.0f, .toes = 40.0f};
        return Stance{.hips = {0.0f, depth, -0.2f},
                      .bend = {bow, 0.0f, 0.0f},
                      .gaze = {-25.0f, 0.0f, 0.0f},
                      .gape = 30.0f,
                      .arms = {left, right},
                      .legs = {dangling, dangling}};
    };
    const auto raised = [](float y) { return Arm{{0.42f, y, 0.25f}, {1.0f, 0.0f, -0.3f}, -15.0f, -25.0f}; };
    const Arm planted{{0.52f, 0.2f, 0.42f}, {1.0f, 0.7f, -0.6f}, -35.0f, 25.0f};
    Stance crouch{.hips = {0.0f, 0.5f, -0.25f},
                  .lean = {18.0f, 0.0f, 0.0f},
                  .bend = {18.0f, 0.0f, 0.0f},
                  .gape = 20.0f,
                  .arms = {planted, planted}};
    for (Arm& arm : crouch.arms) arm.wrist.y = 0.32f;
    return {{0.0f, climbing(-1.75f, -15.0f, raised(-0.55f), raised(-0.7f))},
            {0.16f, climbing(-0.85f, -15.0f, raised(0.5f), raised(0.3f)), Ease::out},
            {0.3f, climbing(-0.55f, 12.0f, planted, planted)},
            {0.55f, crouch},
            {0.8f, {}}};
}

// Rears up with both arms flung wide, which doubles its outline and bares the furnace.
Stance reared() {
    return {.hips = {0.0f, 0.94f, -0.24f},
            .lean = {-8.0f, -8.0f, 0.0f},
            .bend = {-24.0f, -14.0f, 0.0f},
            .gaze = {-12.0f, 0.0f, 6.0f},
            .gape = 42.0f,
            .arms = {{{{0.78f, 1.75f, 0.18f}, {0.6f, -1.0f, -0.6f}, 5.0f, -20.0f},
                      {{0.62f, 2.1f, -0.28f}, {1.0f, -0.5f, -0.4f}, 10.0f, -20.0f}}}};
}

Keys wind_up() {
    Stance gathered{.hips = {0.0f, 0.8f, -0.2f}, .bend = {10.0f, 0.0f, 0.0f}};
    for (Arm& arm : gathered.arms) arm = {{0.62f, 0.8f, 0.28f}, {0.8f, -0.1f, -1.0f}, 15.0f, 35.0f};
    return {{0.0f, {}},
            {0.09f, gathered},
            {0.32f, mix(gathered, reared(), 0.93f)},
            {0.5f, reared(), Ease::linear}};
}

Keys strike() {
    const Stance blow{.hips = {0.0f, 0.82f, 0.05f},
                      .lean = {12.0f, 8.0f, 0.0f},
                      .bend = {4.0f, 16.0f, 0.0f},
                      .gaze = {-8.0f, 0.0f, -5.0f},
                      .gape = 35.0f,
                      .arms = {{{{0.42f, 1.25f, 0.95f}, {1.0f, -0.2f, -0.3f}, 10.0f, 0.0f},
                                {{0.12f, 1.4f, 1.2f}, {1.0f, 0.0f, -0.2f}, 10.0f, 0.0f}}}};
    Stance overhead = mix(reared(), blow, 0.45f);
    overhead.arms[0].wrist = {0.75f, 1.65f, 0.6f};
    overhead.arms[1].wrist = {0.5f, 2.05f, 0.55f};
    const Stance spent{.hips = {0.0f, 0.74f, 0.04f},
                       .lean = {18.0f, 12.0f, 0.0f},
                       .bend = {6.0f, 22.0f, 0.0f},
                       .gaze = {-5.0f, 6.0f, -8.0f},
                       .gape = 10.0f,
                       .arms = {{{{0.55f, 0.65f, 0.5f}, {1.0f, 0.2f, -0.8f}, 20.0f, 40.0f},
                                 {{-0.05f, 0.75f, 0.9f}, {1.0f, 0.3f, -0.3f}, 25.0f, 45.0f}}}};
    return {{0.0f, reared()},
            {0.065f, overhead, Ease::in},
            {blow_seconds, blow, Ease::linear},
            {0.13f, mix(blow, spent, 0.35f), Ease::linear},
            {0.34f, spent, Ease::spring},
            {0.5f, {}}};
}

Keys stagger() {
    const Stance reeling{.hips = {0.03f, 0.86f, -0.32f},
                         .lean = {-8.0f, 8.0f, 0.0f},
                         .bend = {-22.0f, 18.0f, -8.0f},
                         .gaze = {-38.0f, 20.0f, 14.0f},
                         .gape = 35.0f,
                         .arms = {{{{0.72f, 1.05f, 0.1f}, {0.6f, -0.3f, -1.0f}, 20.0f, -20.0f},
                                   {{0.45f, 1.1f, 0.42f}, {0.8f, -0.4f, -1.0f}, 25.0f, -20.0f}}}};
    return {{0.0f, {}}, {0.07f, reeling, Ease::out}, {0.24f, mix(reeling, {}, 1.15f)}, {0.35f, {}}};
}

// One last jolt, and then the knees go.
Keys die() {
    Stance jolt{.hips = {0.0f, 0.92f, -0.18f},
                .bend = {-14.0f, 0.0f, 4.0f},
                .gaze = {-40.0f, 0.0f, 10.0f},
                .gape = 40.0f};
    for (Arm& arm : jolt.arms) arm = {.wrist = {0.58f, 0.95f, 0.36f}, .curl = -25.0f};
    Stance slumped{.hips = {0.03f, 0.5f, -0.24f},
                   .lean = {14.0f, 6.0f, -4.0f},
                   .bend = {34.0f, 8.0f, -8.0f},
                   .gaze = {55.0f, 15.0f, 20.0f},
                   .gape = 25.0f};
    for (Arm& arm : slumped.arms) arm = {{0.55f, 0.27f, 0.62f}, {0.6f, -0.1f, -1.0f}, -40.0f, 20.0f};
    for (Leg& leg : slumped.legs) leg.heel = -20.0f;
    return {{0.0f, {}},
            {0.1f, jolt, Ease::out},
            {0.42f, slumped, Ease::in},
            {0.5f, mix(jolt, slumped, 0.93f), Ease::out},
            {0.6f, slumped}};
}

mesh::Clip looped(const char* name, float seconds, Stance (*stance_at)(float phase)) {
    return record_clip(name, seconds, true, [&](float time) { return pose_of(stance_at(time / seconds)); });
}

mesh::Clip keyed(const char* name, const Keys& keys) {
    return record_clip(name, keys.back().seconds, false,
                       [&](float time) { return pose_of(sample(keys, time)); });
}

}  // namespace

std::vector<mesh::Clip> clips() {
    return {looped("idle", 2.4f, idle),
            looped("run", 0.5f, run),
            keyed("spawn", spawn()),
            keyed("wind_up", wind_up()),
            keyed("strike", strike()),
            keyed("stagger", stagger()),
            keyed("die", die()),
            looped("crawl", 0.6f, crawl),
            keyed("crawl_wind_up", crawl_wind_up()),
            keyed("crawl_strike", crawl_strike())};
}

}  // namespace swathe::forge::husk_parts
