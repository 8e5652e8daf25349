#include "forge/held/move_clips.hpp"

#include "forge/shape/keys.hpp"

// Each move is a function of its phase, from 0 to 1.
namespace swathe::forge::held_parts {
namespace {

// Turning about the muzzle leaves it where the shots come from. Positive roll leans the sights to the right.
Transform about_muzzle(glm::vec3 offset, glm::vec3 angles) {
    return Transform{muzzle + offset, turned(angles)} * Transform{-muzzle};
}

// Out of the way of a climb, where it need not aim.
Transform lowered_weapon() {
    return {{-0.07f, -0.07f, 0.04f}, turned({9.0f, -6.0f, 22.0f})};
}

// On a wall ahead. With more `lean` the fingers point further into it.
Transform hand_ahead(glm::vec3 wrist, float lean) {
    return hand_at(wrist, {0.2f, 1.0f, -lean}, {-0.15f, lean, 1.0f});
}

float wave(float phase, float cycles = 1.0f) {
    return std::sin(2.0f * pi * cycles * phase);
}

Handling breathing(float phase) {
    const float swell = 0.5f - 0.5f * std::cos(2.0f * pi * phase);
    return {.weapon = {{0.0f, 0.0015f * wave(phase), 0.0f}, turned({0.3f * swell, 0.0f, 0.0f})},
            .open_hand = 0.12f * swell,
            .flaps_open = 0.2f * swell};
}

// The weapon lags behind the leap and then floats, while the left arm swings out for balance.
Handling jumping(float phase) {
    const auto lag =
        sample<float>({{0.0f, 0.0f}, {0.22f, 1.0f, Ease::out}, {0.65f, -0.45f}, {1.0f, 0.0f}}, phase);
    const auto swing = sample<float>({{0.0f, 0.0f}, {0.45f, 1.0f}, {1.0f, 0.0f}}, phase);
    return {.weapon = about_muzzle({0.0f, -0.025f * lag, 0.005f * swing}, {-1.5f * lag, 0.0f, 7.0f * swing}),
            .free_hand = hand_at({-0.16f, -0.22f, -0.76f}, {-0.1f, 0.9f, -1.0f}, {-0.3f, 1.0f, 0.6f}),
            .let_go = swing,
            .flat_hand = 0.85f * swing,
            .flaps_open = 0.5f * swing};
}

// Braced: the left forearm comes up across the body, as if to barge through a door.
Handling dashing(float phase) {
    const auto brace =
        sample<float>({{0.0f, 0.0f}, {0.28f, 1.0f, Ease::out}, {0.55f, 0.95f}, {1.0f, 0.0f}}, phase);
    return {.weapon =
                about_muzzle(brace * glm::vec3(-0.015f, -0.02f, 0.0f), brace * glm::vec3(-1.0f, 1.0f, 18.0f)),
            .free_hand = hand_at({-0.16f, -0.13f, -0.6f}, {0.9f, 0.45f, -0.6f}, {-0.2f, 1.0f, 0.5f}),
            .shoulder = {0.4f, 0.1f, 0.1f},
            .let_go = brace,
            .flat_hand = -brace,
            .flaps_open = brace};
}

Handling sliding(float phase) {
    const float judder = wave(phase, 7.0f) + 0.6f * wave(phase, 11.0f);
    const glm::vec3 wrist{-0.31f + 0.012f * wave(phase), -0.2f + 0.002f * judder, -0.74f};
    return {.weapon = about_muzzle({0.015f, -0.01f + 0.0008f * judder, 0.015f},
                                   {0.0f, 0.0f, -32.0f + 1.5f * wave(phase)}),
            .free_hand = hand_at(wrist, {-1.0f, 0.4f + 0.03f * judder, -0.8f}, {0.3f, 1.0f, 0.6f}),
            .shoulder = {-0.25f, 0.0f, 0.04f},
            .let_go = 1.0f,
            .flat_hand = 0.9f,
            .flaps_open = 0.5f};
}

// A loop is two strides, each of which bobs the weapon.
Handling running_left_wall(float phase) {
    const float bob = wave(phase, 2.0f);
    const glm::vec3 wrist{-0.4f, -0.08f + 0.012f * bob, -0.76f + 0.025f * wave(phase)};
    return {.weapon = about_muzzle({-0.01f, 0.005f * bob, 0.005f}, {0.0f, 0.0f, 16.0f + 2.0f * wave(phase)}),
            .free_hand = hand_at(wrist, {-0.35f, 0.8f + 0.08f * bob, -1.0f}, {1.0f, 0.2f, 0.2f}),
            .shoulder = {-0.17f, 0.0f, 0.02f},
            .let_go = 1.0f,
            .flat_hand = 0.9f + 0.06f * wave(phase, 5.0f)};
}

Handling running_right_wall(float phase) {
    const float bob = wave(phase, 2.0f);
    return {.weapon = about_muzzle({0.012f, -0.005f + 0.006f * bob, 0.015f},
                                   {-1.0f, -2.0f, -24.0f + 2.5f * wave(phase)})};
}

// The palm lands high, is carried down with the wall, and comes off to swing up again.
Handling running_up_wall(float phase) {
    static const std::vector<Key<Transform>> hand{
        {0.0f, hand_ahead({-0.24f, 0.04f, -0.78f}, 0.15f)},
        {0.45f, hand_ahead({-0.26f, -0.26f, -0.78f}, 0.15f), Ease::linear},
        {0.8f, hand_ahead({-0.27f, 0.02f, -0.66f}, -0.1f)},
        {1.0f, hand_ahead({-0.24f, 0.04f, -0.78f}, 0.15f), Ease::in},
    };
    return {.weapon = about_muzzle({-0.012f, -0.01f + 0.01f * wave(phase), 0.005f},
                                   {-1.0f, 0.0f, 12.0f + 3.0f * wave(phase)}),
            .free_hand = sample(hand, phase),
            .let_go = 1.0f,
            .flat_hand = sample<float>({{0.4f, 1.0f}, {0.6f, 0.45f}, {0.9f, 1.0f}}, phase)};
}

// The hand closes on a hold, hauls it down to the chest, and reaches for the next.
Handling climbing(float phase) {
    static const std::vector<Key<Transform>> hand{
        {0.0f, hand_ahead({-0.17f, 0.06f, -0.72f}, 0.35f)},
        {0.55f, hand_ahead({-0.19f, -0.25f, -0.7f}, 0.45f), Ease::linear},
        {0.88f, hand_ahead({-0.2f, 0.07f, -0.66f}, 0.1f)},
        {1.0f, hand_ahead({-0.17f, 0.06f, -0.72f}, 0.35f)},
    };
    const Transform heave{{0.0f, 0.012f * wave(phase), 0.0f}, turned({0.0f, 0.0f, 3.0f * wave(phase)})};
    return {
        .weapon = lowered_weapon() * heave,
        .free_hand = sample(hand, phase),
        .let_go = 1.0f,
        .flat_hand = sample<float>(
            {{0.0f, 0.2f}, {0.1f, 0.0f}, {0.52f, 0.0f}, {0.7f, 0.9f}, {0.88f, 1.0f}, {1.0f, 0.2f}}, phase)};
}

Handling mantling(float phase) {
    static const std::vector<Key<Transform>> hand{
        {0.2f, hand_at({-0.22f, -0.04f, -0.7f}, {0.1f, 1.2f, -1.0f}, {0.0f, 1.0f, 0.5f})},
        {0.32f, hand_at({-0.22f, -0.12f, -0.72f}, {0.1f, 0.6f, -1.0f}, {0.0f, 1.0f, 0.2f}), Ease::in},
        {0.75f, hand_at({-0.22f, -0.28f, -0.66f}, {0.2f, 0.4f, -1.0f}, {0.0f, 1.0f, 0.2f})},
    };
    const auto away =
        sample<float>({{0.0f, 0.0f}, {0.22f, 1.0f, Ease::out}, {0.72f, 1.0f}, {1.0f, 0.0f}}, phase);
    const auto dip = sample<float>({{0.0f, 0.0f}, {0.45f, 0.8f}, {1.0f, 0.0f}}, phase);
    return {.weapon = mix(Transform{}, lowered_weapon(), dip),
            .free_hand = sample(hand, phase),
            .let_go = away,
            .flat_hand = away};
}

// The fist goes out before it goes up, to keep off the crosshair.
Handling slamming(float phase) {
    const float raised = eased(Ease::out, phase);
    return {.weapon = about_muzzle(raised * glm::vec3(-0.02f, 0.012f, 0.005f), {0.0f, 0.0f, 14.0f * raised}),
            .free_hand = hand_at({-0.28f, glm::mix(-0.25f, 0.01f, raised), -0.62f}, {0.3f, 1.0f, -0.3f},
                                 {-1.0f, 0.2f, -0.5f}),
            .shoulder = {0.08f, 0.0f, 0.0f},
            .let_go = raised,
            .flat_hand = -raised,
            .flaps_open = raised};
}

}  // namespace

std::vector<mesh::Clip> move_clips(mesh::Pose (*pose_of)(const Handling&)) {
    const auto record_move = [pose_of](const char* name, float seconds, bool loops, Handling (*move)(float)) {
        return record_clip(name, seconds, loops, [&](float time) { return pose_of(move(time / seconds)); });
    };
    constexpr bool once = false;
    constexpr bool loop = true;
    return {record_move("idle", 3.0f, loop, breathing),
            record_move("jump", 0.4f, once, jumping),
            record_move("dash", 0.3f, once, dashing),
            record_move("slide", 1.0f, loop, sliding),
            record_move("wall_run_left", 0.6f, loop, running_left_wall),
            record_move("wall_run_right", 0.6f, loop, running_right_wall),
            record_move("wall_run_up", 0.4f, loop, running_up_wall),
            record_move("climb", 0.5f, loop, climbing),
            record_move("mantle", 0.35f, once, mantling),
            record_move("slam", 0.25f, once, slamming)};
}

}  // namespace swathe::forge::held_parts
