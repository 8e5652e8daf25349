#include "forge/kin/crawl.hpp"

#include "forge/kin/gait.hpp"

namespace swathe::forge::kin {
namespace {

constexpr float haul = 1.3f;  // m that a husk covers in one loop
constexpr glm::vec3 sprawled_elbow{1.0f, 0.75f, -0.45f};

// The phase is 0 as the claws bite. While they are down they move back at exactly the speed of the ground.
Arm hauling_arm(float phase) {
    constexpr float contact = 0.5f;  // of the loop
    constexpr glm::vec3 biting{0.5f, 0.255f, 0.72f};
    constexpr glm::vec3 leaving = biting - glm::vec3(0.0f, 0.0f, haul * contact);
    Arm arm{.wrist = glm::mix(biting, leaving, phase / contact),
            .elbow = sprawled_elbow,
            .curl = 0.0f,
            .planted = 1.0f};
    if (phase <= contact) return arm;

    // Out to the side, high over the next hold, and down on it.
    constexpr glm::vec3 wide{0.78f, 0.52f, -0.15f};
    constexpr glm::vec3 high{0.52f, 0.78f, 0.95f};
    const float t = (phase - contact) / (1.0f - contact);
    arm.wrist = curve(leaving, wide, high, biting, t);
    arm.curl += sample<float>({{0.0f, 0.0f}, {0.3f, 25.0f}, {0.75f, -38.0f}, {1.0f, 0.0f, Ease::in}}, t);
    return arm;
}

// Dead weight, soles up, at nearly its full length behind the hips.
std::array<Leg, 2> trailing_legs(glm::vec3 hips, float wag) {
    return {{{{0.27f + wag, 0.1f, hips.z - 1.04f}, 100.0f, 165.0f},
             {{0.19f - wag, 0.11f, hips.z - 1.03f}, 97.0f, 155.0f}}};
}

Stance lying(glm::vec3 hips, float lean, float arch, const Arm& left, const Arm& right) {
    return {.hips = hips,
            .lean = {lean, 0.0f, 0.0f},
            .bend = {-arch, 0.0f, 0.0f},
            .gaze = {-28.0f, 0.0f, 0.0f},
            .gape = 38.0f,
            .arms = {left, right},
            .legs = trailing_legs(hips, 0.0f)};
}

// Up on its belly like a cobra.
Stance coiled() {
    return lying({0.0f, 0.27f, -0.5f}, 42.0f, 46.0f,
                 {{0.7f, 1.15f, -0.05f}, {1.0f, -0.5f, -0.6f}, 5.0f, -20.0f},
                 {{0.58f, 1.35f, -0.2f}, {1.0f, -0.3f, -0.5f}, 10.0f, -20.0f});
}

// The body surges while the arms pull, and all but stops while they reach.
Stance crawl(float phase) {
    constexpr float right_lag = 1.0f / 6.0f;  // a whole number of frames
    const auto swell = [phase](float peak) { return std::cos(2.0f * pi * (phase - peak)); };
    const glm::vec3 hips{0.025f * swell(0.2f), 0.25f + 0.012f * swell(0.4f), -0.45f + 0.11f * swell(0.58f)};
    return {.hips = hips,
            .lean = {62.0f - 3.0f * swell(0.35f), 4.0f * swell(0.1f), 0.0f},
            .bend = {-32.0f - 9.0f * swell(0.35f), 12.0f * swell(0.35f), 0.0f},
            .gaze = {-24.0f - 5.0f * swell(0.5f), 0.0f, 5.0f * swell(0.4f)},
            .gape = 22.0f + 12.0f * swell(0.45f),
            .arms = {hauling_arm(phase), hauling_arm(glm::fract(phase - right_lag))},
            .legs = trailing_legs(hips, 0.05f * swell(0.5f))};
}

Stance sprawling(const Sprawl& sprawl) {
    Stance stance{.hips = sprawl.hips, .lean = {sprawl.lean, 0.0f, 0.0f}, .extras = sprawl.extras};
    for (Arm& arm : stance.arms) arm.wrist = sprawl.wrist;
    for (Leg& leg : stance.legs) leg.ball = sprawl.ball;
    return stance;
}

// A husk's stance, as another figure takes it.
Stance laid_out(const Figure& figure, const Stance& stance) {
    Stance own =
        transposed(stance, sprawling({}), sprawling(figure.sprawl), {figure.scale.arms, figure.scale.arms});
    own.bend *= figure.scale.turns;
    return own;
}

Keys laid_out(const Figure& figure, Keys keys) {
    for (Key<Stance>& key : keys) key.value = laid_out(figure, key.value);
    return keys;
}

}  // namespace

float crawl_stride(const Figure& figure) {
    return haul * figure.scale.arms;
}

Cycle crawling(const Figure& figure) {
    return {0.6f, [figure](float phase) { return laid_out(figure, crawl(phase)); }};
}

Keys crawl_wind_up(const Figure& figure) {
    return laid_out(figure, Keys{{0.0f, crawl(0.0f)},
                                 {0.32f, mix(crawl(0.0f), coiled(), 0.92f)},
                                 {0.5f, coiled(), Ease::linear}});
}

// It throws itself at the player's legs, and falls on its claws.
Keys crawl_strike(const Figure& figure, float blow_seconds) {
    const Stance blow =
        lying({0.0f, 0.3f, -0.22f}, 52.0f, 26.0f, {{0.3f, 0.8f, 1.05f}, {1.0f, 0.1f, -0.3f}, 10.0f, 0.0f},
              {{0.2f, 0.9f, 1.03f}, {1.0f, 0.2f, -0.2f}, 10.0f, 0.0f});
    Stance overhead = mix(coiled(), blow, 0.45f);
    overhead.arms[0].wrist = {0.62f, 1.2f, 0.5f};
    overhead.arms[1].wrist = {0.5f, 1.35f, 0.42f};
    const Arm down{.wrist = {0.36f, 0.26f, 0.98f}, .elbow = sprawled_elbow, .curl = 0.0f, .planted = 1.0f};
    return laid_out(figure, Keys{{0.0f, coiled()},
                                 {blow_seconds - 0.04f, overhead, Ease::in},
                                 {blow_seconds, blow, Ease::linear},
                                 {blow_seconds + 0.09f,
                                  lying({0.0f, 0.25f, -0.25f}, 64.0f, 16.0f, down, down), Ease::linear},
                                 {blow_seconds + 0.4f, crawl(0.0f)}});
}

}  // namespace swathe::forge::kin
