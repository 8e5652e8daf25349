#include "forge/husk/body.hpp"
#include "forge/husk/rig.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::husk_parts {
namespace {

constexpr float edge = 0.007f;  // m of bevel

glm::vec3 along(Bone bone, float share) {
    return glm::mix(at(bone), at(static_cast<Bone>(bone + 1)), share);
}

// A drum through the joint at the root of `bone`, on the axis that it bends about.
void add_hinge(Kit& kit, Bone bone, float radius, float half_width) {
    const glm::vec3 before = at(bone) - at(static_cast<Bone>(bone - 1));
    const glm::vec3 axis = glm::cross(before, along(bone, 1.0f) - at(bone));
    kit.mount(bone, frame_along(at(bone), at(bone) + axis, before));
    kit.add(lathe({{-half_width, radius}, {half_width, radius}}, 8, steel));
}

void add_pauldron(Kit& kit) {
    kit.mount(shoulder, frame_of(shoulder));
    kit.add(plate({{{0, 0.10f, 0.0f}, {0.08f, 0.075f, 0.015f}, {0.13f, -0.01f, 0.03f}},
                   {{0, 0.135f, 0.13f}, {0.095f, 0.095f, 0.12f}, {0.15f, -0.02f, 0.10f}},
                   {{0, 0.15f, 0.31f}, {0.07f, 0.075f, 0.22f}, {0.125f, -0.015f, 0.17f}}},
                  {ivory, sinew, 0.024f, 0.7f}),
            Size::large, edge);
    kit.mount(upper_arm, frame_of(upper_arm));
    kit.add(plate({{{0, 0.10f, -0.04f}, {0.065f, 0.075f, -0.04f}, {0.10f, 0.0f, -0.02f}},
                   {{0, 0.125f, 0.06f}, {0.07f, 0.085f, 0.05f}, {0.10f, 0.01f, 0.04f}},
                   {{0, 0.10f, 0.23f}, {0.05f, 0.07f, 0.15f}, {0.08f, 0.015f, 0.11f}}},
                  {ivory, sinew, 0.02f, 0.6f}),
            Size::medium, edge);
}

void add_gauntlet(Kit& kit) {
    kit.mount(forearm, frame_of(forearm));
    kit.add(plate({{{0, 0.115f, -0.16f}, {0.035f, 0.06f, 0.0f}, {0.06f, 0.0f, 0.07f}},
                   {{0, 0.11f, 0.13f}, {0.07f, 0.07f, 0.15f}, {0.092f, -0.025f, 0.18f}},
                   {{0, 0.085f, 0.29f}, {0.058f, 0.055f, 0.26f}, {0.078f, -0.025f, 0.26f}}},
                  {ivory, ember, 0.02f}),
            Size::large, edge);
    kit.add(plate({{{0, 0.062f, 0.26f}, {0.045f, 0.04f, 0.26f}, {0.06f, -0.02f, 0.27f}},
                   {{0, 0.07f, 0.49f}, {0.042f, 0.042f, 0.44f}, {0.056f, -0.02f, 0.41f}}},
                  {ivory, sinew, 0.016f, 0.6f}),
            Size::large, edge);
}

void add_hand(Kit& kit) {
    kit.mount(hand, frame_of(hand));
    kit.add(tube({{{0, 0, -0.01f}, {0.035f, 0.03f}},
                  {{0, 0, 0.07f}, {0.075f, 0.038f}},
                  {{0, 0, 0.125f}, {0.07f, 0.028f}}},
                 6, sinew),
            Size::medium);
    const Solid talon = tube({{{0, 0.0f, -0.02f}, {0.016f, 0.018f}},
                              {{0, 0.012f, 0.07f}, {0.022f, 0.03f}},
                              {{0, -0.012f, 0.19f}, {0.015f, 0.026f}},
                              {{0, -0.09f, 0.32f}, {}}},
                             4, ivory);
    kit.add(placed(scaled(talon, glm::vec3(0.6f)),
                   {{0.035f, -0.02f, 0.05f}, look_rotation(35.0f, 35.0f, 110.0f)}),
            Size::small);
    kit.mount(claws, frame_of(claws));
    kit.add(scaled(talon, glm::vec3(1.1f)), Size::large);
    kit.add_pair(placed(talon, {{0.047f, -0.004f, 0.0f}, look_rotation(13.0f, 3.0f)}), Size::medium);
}

void add_foot(Kit& kit) {
    kit.mount(foot, frame_of(foot));
    const Solid toe = tube({{{0, 0.0f, -0.02f}, {0.028f, 0.035f}},
                            {{0, -0.005f, 0.09f}, {0.034f, 0.043f}},
                            {{0, -0.05f, 0.23f}, {}}},
                           4, ivory);
    kit.add_pair(placed(toe, {{0.025f, 0.0f, 0.0f}, look_rotation(15.0f)}), Size::medium);
    kit.add(tube({{{0, 0.0f, 0.02f}, {0.05f, 0.045f}}, {{0, -0.05f, -0.13f}, {}}}, 4, steel), Size::medium);
}

}  // namespace

void add_arm(Kit& kit) {
    kit.add_skinned(tube({{along(upper_arm, -0.2f), {0.05f, 0.05f}, {upper_arm, shoulder, 0.4f}},
                          {along(upper_arm, 0.1f), {0.085f, 0.085f}, {upper_arm}},
                          {along(upper_arm, 0.5f), {0.052f, 0.062f}, {upper_arm}},
                          {along(upper_arm, 0.85f), {0.032f, 0.036f}, {upper_arm}},
                          {at(forearm), {0.036f, 0.04f}, {forearm, upper_arm, 0.5f}},
                          {along(forearm, 0.35f), {0.065f, 0.068f}, {forearm}},
                          {at(hand), {0.032f, 0.032f}, {forearm, hand, 0.4f}}},
                         6, sinew),
                    Size::large);
    add_hinge(kit, forearm, 0.052f, 0.048f);
    add_pauldron(kit);
    add_gauntlet(kit);
    add_hand(kit);
}

void add_leg(Kit& kit) {
    kit.add_skinned(tube({{along(thigh, -0.15f), {0.05f, 0.06f}, {thigh, pelvis, 0.4f}},
                          {along(thigh, 0.25f), {0.08f, 0.10f}, {thigh}},
                          {along(thigh, 0.8f), {0.045f, 0.055f}, {thigh}},
                          {at(shin), {0.042f, 0.05f}, {shin, thigh, 0.5f}},
                          {along(shin, 0.35f), {0.052f, 0.068f}, {shin}},
                          {along(shin, 0.85f), {0.028f, 0.032f}, {shin}},
                          {at(hock), {0.03f, 0.036f}, {hock, shin, 0.5f}},
                          {at(foot), {0.03f, 0.03f}, {hock}}},
                         6, sinew),
                    Size::large);
    add_hinge(kit, shin, 0.056f, 0.055f);
    add_hinge(kit, hock, 0.044f, 0.042f);
    kit.mount(thigh, frame_of(thigh));
    kit.add(plate({{{0, 0.09f, -0.07f}, {0.055f, 0.065f, -0.03f}, {0.085f, 0.0f, 0.0f}},
                   {{0, 0.13f, 0.12f}, {0.07f, 0.09f, 0.11f}, {0.10f, 0.0f, 0.11f}},
                   {{0, 0.085f, 0.35f}, {0.045f, 0.06f, 0.30f}, {0.068f, 0.0f, 0.26f}}},
                  {ivory, sinew, 0.02f, 1.0f, 0.8f}),
            Size::large, edge);
    kit.mount(shin, frame_of(shin));
    kit.add(plate({{{0, 0.09f, -0.13f}, {0.03f, 0.05f, -0.04f}},
                   {{0, 0.10f, 0.04f}, {0.06f, 0.045f, 0.06f}},
                   {{0, 0.055f, 0.30f}, {0.04f, 0.025f, 0.25f}}},
                  {ivory, sinew, 0.02f, 1.0f, 0.7f}),
            Size::medium, edge);
    kit.mount(hock, frame_of(hock));
    kit.add(plate({{{0, 0.06f, 0.03f}, {0.045f, 0.015f, 0.07f}}, {{0, 0.055f, 0.27f}, {0.05f, 0.01f, 0.24f}}},
                  {ivory, sinew, 0.018f, 0.9f, 0.7f}),
            Size::medium, edge);
    kit.add(tube({{{0, -0.01f, 0.04f}, {0.025f, 0.035f}}, {{0, -0.04f, -0.14f}, {}}}, 4, steel));
    add_foot(kit);
}

}  // namespace swathe::forge::husk_parts
