#include "forge/rifle/clips.hpp"

#include "forge/held/move_clips.hpp"
#include "forge/rifle/rig.hpp"
#include "forge/shape/keys.hpp"
#include "forge/shape/posing.hpp"

namespace swathe::forge::rifle_parts {
namespace {

constexpr float bolt_travel = 0.075f;  // m

// The rifle's own moving parts.
struct Action {
    Transform magazine = magazine_grip();
    float bolt_back = 0.0f;  // from 0 to 1
    float barrel_back = 0.0f;
};

mesh::Pose rifle_pose(const Handling& handling, const Action& action) {
    Poser poser(skeleton());
    pose_shared_bones(poser, handling);
    const Transform& gun = handling.weapon;
    const auto slide_back = [&](Bone bone, float distance) {
        poser.place(bone, gun * Transform{at(bone) - glm::vec3(0.0f, 0.0f, distance)});
    };
    poser.place(magazine, gun * action.magazine * magazine_grip().inverse() * Transform{at(magazine)});
    slide_back(bolt, bolt_travel * action.bolt_back);
    slide_back(barrel, 0.03f * action.barrel_back);
    poser.bend(left_flap, {0.0f, 0.0f, 40.0f * handling.flaps_open});
    poser.bend(right_flap, {0.0f, 0.0f, -40.0f * handling.flaps_open});
    return poser.pose();
}

mesh::Pose fire(float phase) {
    const float kick = sample<float>({{0.0f, 0.0f}, {0.25f, 1.0f, Ease::out}, {1.0f, 0.0f}}, phase);
    return rifle_pose({.flaps_open = 0.6f * kick}, {.bolt_back = kick, .barrel_back = kick});
}

Transform reloading_gun(float seconds) {
    const auto held = [](glm::vec3 offset, glm::vec3 angles) { return Transform{offset, turned(angles)}; };
    static const std::vector<Key<Transform>> keys{
        {0.0f, {}},
        {0.2f, held({0.02f, 0.06f, 0.05f}, {-14.0f, 12.0f, 26.0f})},
        {0.3f, held({0.025f, 0.05f, 0.05f}, {-10.0f, 13.0f, 22.0f}), Ease::out},
        {0.6f, held({0.02f, 0.065f, 0.06f}, {-16.0f, 14.0f, 30.0f})},
        {0.75f, held({0.02f, 0.06f, 0.06f}, {-15.0f, 14.0f, 29.0f})},
        {0.79f, held({0.01f, 0.08f, 0.06f}, {-20.0f, 13.0f, 33.0f}), Ease::out},
        {0.92f, held({0.02f, 0.01f, 0.06f}, {-6.0f, 10.0f, -8.0f})},
        {1.0f, held({0.02f, 0.01f, 0.04f}, {-8.0f, 11.0f, -11.0f})},
        {1.04f, held({0.015f, 0.0f, 0.06f}, {-2.0f, 7.0f, -6.0f}), Ease::out},
        {1.2f, {}},
    };
    return sample(keys, seconds);
}

Transform reloading_hand(float seconds) {
    const auto from_well = [](glm::vec3 offset, glm::vec3 angles) {
        return magazine_grip() * Transform{offset, turned(angles)};
    };
    const auto on_bolt = [](float back) {
        return Transform{at(bolt) + glm::vec3(0.03f, -0.015f, -back), turned({-25.0f, -15.0f, 20.0f})};
    };
    static const std::vector<Key<Transform>> keys{
        {0.0f, fore_grip()},
        {0.09f, from_well({0.06f, 0.02f, 0.08f}, {}), Ease::in},
        {0.18f, magazine_grip(), Ease::out},
        {0.22f, magazine_grip()},
        {0.28f, from_well({0.0f, -0.06f, 0.0f}, {}), Ease::in},
        {0.44f, from_well({0.02f, -0.36f, -0.16f}, {30.0f, 0.0f, 10.0f}), Ease::out},
        {0.48f, from_well({0.02f, -0.36f, -0.16f}, {20.0f, 0.0f, 0.0f})},
        {0.67f, from_well({0.0f, -0.05f, 0.0f}, {})},
        {0.75f, magazine_grip(), Ease::in},
        {0.78f, magazine_grip()},
        {0.84f, from_well({0.09f, 0.1f, 0.0f}, {}), Ease::in},
        {0.9f, on_bolt(0.0f), Ease::out},
        {0.97f, on_bolt(bolt_travel)},
        {1.05f, from_well({0.1f, 0.12f, 0.02f}, {})},
        {1.2f, fore_grip()},
    };
    return sample(keys, seconds);
}

mesh::Pose reload(float seconds) {
    static const std::vector<Key<float>> open_hand{{0.0f, 0.0f},  {0.08f, 1.0f}, {0.19f, 0.3f},
                                                   {0.77f, 0.3f}, {0.83f, 1.0f}, {0.9f, 0.0f},
                                                   {0.97f, 0.0f}, {1.05f, 1.0f}, {1.2f, 0.0f}};
    static const std::vector<Key<float>> bolt_back{{0.9f, 0.0f}, {0.97f, 1.0f}, {1.0f, 0.0f, Ease::in}};
    static const std::vector<Key<float>> flaps{
        {0.22f, 0.0f}, {0.5f, 1.0f, Ease::spring}, {0.97f, 1.0f}, {1.0f, 0.0f, Ease::in}};
    const Transform hand = reloading_hand(seconds);
    const bool holds_magazine = seconds > 0.2f && seconds < 0.76f;
    return rifle_pose(
        {.weapon = reloading_gun(seconds),
         .left_grip = hand,
         .open_hand = sample(open_hand, seconds),
         .flaps_open = sample(flaps, seconds)},
        {.magazine = holds_magazine ? hand : magazine_grip(), .bolt_back = sample(bolt_back, seconds)});
}

}  // namespace

std::vector<mesh::Clip> clips() {
    constexpr float shot_seconds = 1.0f / 15.0f;
    std::vector<mesh::Clip> all =
        move_clips([](const Handling& handling) { return rifle_pose(handling, {}); });
    all.push_back(record_clip("reload", 1.2f, false, [](float time) { return reload(time); }));
    all.push_back(
        record_clip("fire", shot_seconds, false, [](float time) { return fire(time / shot_seconds); }));
    return all;
}

}  // namespace swathe::forge::rifle_parts
