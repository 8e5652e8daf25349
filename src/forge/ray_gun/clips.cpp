#include "forge/ray_gun/clips.hpp"

#include "forge/held/move_clips.hpp"
#include "forge/ray_gun/rig.hpp"
#include "forge/shape/keys.hpp"

namespace swathe::forge::ray_gun_parts {
namespace {

constexpr float pump_travel = 0.085f;  // m

// The left hand rides the pump. Both shares run from 0 to 1.
mesh::Pose ray_gun_pose(Handling handling, float pump_back = 0.0f, float spread = 0.0f) {
    const Transform racked{{0.0f, 0.0f, -pump_travel * pump_back}};
    handling.left_grip = racked * handling.left_grip;
    Poser poser(skeleton());
    pose_shared_bones(poser, handling);
    poser.place(pump, handling.weapon * racked * Transform{at(pump)});
    poser.bend(left_vent, {0.0f, 0.0f, 55.0f * square(handling.flaps_open)});
    poser.bend(right_vent, {0.0f, 0.0f, -55.0f * square(handling.flaps_open)});
    for (const Prong& prong : prongs) poser.aim(prong.bone, handling.weapon.rotation * prong.opened(spread));
    return poser.pose();
}

// It rears up and hangs open while it vents. Then the pump is racked, which snaps everything shut.
mesh::Pose recover(float seconds) {
    const auto held = [](glm::vec3 offset, glm::vec3 angles) { return Transform{offset, turned(angles)}; };
    static const std::vector<Key<Transform>> gun{
        {0.0f, {}},
        {0.12f, held({-0.015f, -0.015f, 0.02f}, {-13.0f, -2.0f, 10.0f}), Ease::out},
        {0.48f, held({0.0f, -0.015f, 0.07f}, {-8.0f, -1.0f, 20.0f})},
        {0.63f, held({0.0f, -0.02f, 0.045f}, {-11.0f, -1.0f, 24.0f})},
        {0.76f, held({0.0f, 0.0f, 0.015f}, {1.2f, 0.0f, 2.0f}), Ease::in},
        {0.8f, {}},
    };
    static const std::vector<Key<float>> vents{
        {0.0f, 0.0f}, {0.25f, 1.0f, Ease::spring}, {0.66f, 1.0f}, {0.76f, 0.0f, Ease::in}};
    static const std::vector<Key<float>> pump_back{
        {0.48f, 0.0f}, {0.61f, 1.0f, Ease::out}, {0.66f, 1.0f}, {0.76f, 0.0f, Ease::in}};
    static const std::vector<Key<float>> spread{
        {0.0f, 0.0f}, {0.12f, 1.0f, Ease::out}, {0.66f, 0.7f}, {0.76f, -0.2f, Ease::in}, {0.8f, 0.0f}};
    return ray_gun_pose({.weapon = sample(gun, seconds), .flaps_open = sample(vents, seconds)},
                        sample(pump_back, seconds), sample(spread, seconds));
}

}  // namespace

std::vector<mesh::Clip> clips() {
    std::vector<mesh::Clip> all = move_clips([](const Handling& handling) { return ray_gun_pose(handling); });
    all.push_back(record_clip("recover", 0.8f, false, [](float time) { return recover(time); }));
    return all;
}

}  // namespace swathe::forge::ray_gun_parts
