#include "forge/kin/repertoire.hpp"

#include "forge/kin/crawl.hpp"
#include "forge/kin/gait.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::kin {
namespace {

// Claws break the floor first, plant, and haul the body out.
Keys husk_spawn() {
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

Keys husk_stagger() {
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
Keys husk_death() {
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

Keys fitted(Keys keys, const Figure& figure) {
    for (Key<Stance>& key : keys) key.value = transposed(key.value, {}, figure.rest, figure.scale);
    return keys;
}

// A long arm stops at the floor.
Keys dying(const Figure& figure) {
    Keys keys = fitted(husk_death(), figure);
    for (Key<Stance>& key : keys) {
        for (Arm& arm : key.value.arms) arm.wrist.y = std::max(arm.wrist.y, figure.sprawl.wrist.y);
    }
    return keys;
}

// However its parts are scaled, the figure starts at its own depth and keeps its shape on the way up.
Keys spawning(const Figure& figure) {
    Keys keys = husk_spawn();
    for (Key<Stance>& key : keys) {
        const auto raise = [&key](float height) {
            key.value.hips.y += height;
            for (Arm& arm : key.value.arms) arm.wrist.y += height;
            for (Leg& leg : key.value.legs) leg.ball.y += height;
        };
        const float depth = key.value.hips.y < 0.0f ? Stance{}.hips.y - key.value.hips.y : 0.0f;
        raise(depth);
        key.value = transposed(key.value, {}, figure.rest, figure.scale);
        raise(-depth * figure.burial / Figure{}.burial);
    }
    return keys;
}

}  // namespace

Stance breathing(const Figure& figure, float phase) {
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
    return transposed(stance, {}, figure.rest, figure.scale);
}

std::vector<mesh::Clip> record(const Repertoire& repertoire) {
    const Figure& figure = repertoire.figure;
    const std::vector<mesh::Joint> skeleton = figure.rig.skeleton();
    const auto looped = [&](const char* name, const Cycle& cycle) {
        return record_clip(name, cycle.seconds, true, [&](float time) {
            return pose_of(figure.rig, skeleton, cycle.stance_at(time / cycle.seconds));
        });
    };
    const auto keyed = [&](const char* name, const Keys& keys) {
        return record_clip(name, keys.back().seconds, false,
                           [&](float time) { return pose_of(figure.rig, skeleton, sample(keys, time)); });
    };
    return {looped("idle", repertoire.idle),
            looped("run", repertoire.run),
            keyed("spawn", spawning(figure)),
            keyed("wind_up", repertoire.wind_up),
            keyed("strike", repertoire.strike),
            keyed("stagger", fitted(husk_stagger(), figure)),
            keyed("die", dying(figure)),
            looped("crawl", crawling(figure)),
            keyed("crawl_wind_up", crawl_wind_up(figure)),
            keyed("crawl_strike", crawl_strike(figure, repertoire.blow_seconds)),
            looped("climb", scrambling(figure))};
}

}  // namespace swathe::forge::kin
