#include "forge/husk/body.hpp"
#include "forge/husk/rig.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::husk_parts {
namespace {

glm::vec3 along(Bone bone, float share) {
    return glm::mix(at(bone), at(static_cast<Bone>(bone + 1)), share);
}

// A drum through the joint at the root of `bone`, on the axis that it bends about.
void add_hinge(Kit& kit, Bone bone, float radius, float half_width) {
    const glm::vec3 before = at(bone) - at(static_cast<Bone>(bone - 1));
    const glm::vec3 axis = glm::cross(before, along(bone, 1.0f) - at(bone));
    kit.mount(bone, frame_along(at(bone), at(bone) + axis, before));
    const float hub = 0.55f * radius;
    const Solid drum = lathe({{-half_width + 0.008f, 0.0f},
                              {-half_width, hub, steel},
                              {-half_width + 0.008f, radius},
                              {half_width - 0.008f, radius},
                              {half_width, hub, sinew},
                              {half_width - 0.008f, 0.0f}},
                             7, sinew);
    kit.add(drum);
}

// Takes two points in the frame of whatever is mounted.
void add_piston(Kit& kit, glm::vec3 from, glm::vec3 to) {
    const float length = glm::distance(from, to);
    const Solid piston =
        lathe({{0.0f, 0.02f}, {0.55f * length, 0.02f}, {0.55f * length, 0.01f}, {length, 0.01f}}, 4, steel);
    kit.add(placed(piston, frame_along(from, to, up)));
}

void add_pauldron(Kit& kit) {
    kit.mount(shoulder, frame_of(shoulder));
    const Solid pauldron = plate({{{0, 0.09f, 0.02f}, {0.075f, 0.07f, 0.03f}, {0.125f, -0.01f, 0.04f}},
                                  {{0, 0.135f, 0.13f}, {0.095f, 0.095f, 0.12f}, {0.15f, -0.03f, 0.11f}},
                                  {{0, 0.17f, 0.31f}, {0.07f, 0.085f, 0.23f}, {0.125f, -0.015f, 0.19f}}},
                                 {ivory, sinew, 0.024f, 0.65f});
    const Vents pauldron_vents{.facet = {0.11f, 0.035f, 0.16f},
                               .from = {0.18f, 0.2f},
                               .to = {0.75f, 0.75f},
                               .count = 2,
                               .material = sinew};
    kit.add_vented(pauldron, Size::large, edge, pauldron_vents);
    kit.mount(upper_arm, frame_of(upper_arm));
    const Solid sleeve = plate({{{0, 0.10f, -0.04f}, {0.065f, 0.075f, -0.04f}, {0.10f, 0.0f, -0.02f}},
                                {{0, 0.125f, 0.06f}, {0.07f, 0.085f, 0.05f}, {0.10f, 0.01f, 0.04f}},
                                {{0, 0.10f, 0.23f}, {0.05f, 0.07f, 0.15f}, {0.08f, 0.015f, 0.11f}}},
                               {ivory, sinew, 0.02f, 0.5f});
    kit.add(sleeve, Size::medium, edge);
    add_piston(kit, {-0.07f, -0.01f, 0.08f}, {-0.04f, 0.0f, 0.38f});
}

void add_gauntlet(Kit& kit) {
    kit.mount(forearm, frame_of(forearm));
    const Solid gauntlet = plate({{{0, 0.115f, -0.17f}, {0.035f, 0.065f, 0.0f}, {0.062f, 0.0f, 0.07f}},
                                  {{0, 0.115f, 0.13f}, {0.075f, 0.075f, 0.14f}, {0.10f, -0.03f, 0.16f}},
                                  {{0, 0.10f, 0.33f}, {0.068f, 0.064f, 0.29f}, {0.09f, -0.03f, 0.28f}}},
                                 {ivory, sinew, 0.02f});
    const Vents gauntlet_vents{.facet = {0.083f, 0.02f, 0.22f},
                               .from = {0.18f, 0.24f},
                               .to = {0.7f, 0.7f},
                               .count = 3,
                               .rake = 0.1f,
                               .material = ember,
                               .surround = sinew};
    kit.add_vented(gauntlet, Size::large, edge, gauntlet_vents);
    const Solid cuff = plate({{{0, 0.07f, 0.26f}, {0.048f, 0.044f, 0.26f}, {0.066f, -0.025f, 0.27f}},
                              {{0, 0.075f, 0.50f}, {0.044f, 0.044f, 0.44f}, {0.058f, -0.02f, 0.41f}}},
                             {ivory, sinew, 0.016f, 0.4f});
    kit.add(cuff, Size::large, edge);
}

void add_talon(Kit& kit, const Transform& frame, float scale, Size size) {
    const Solid finger =
        tube({{{0, 0.0f, -0.02f}, {0.018f, 0.02f}}, {{0, 0.016f, 0.08f}, {0.021f, 0.026f}}}, 5, steel);
    const Solid blade = tube({{{0, 0.02f, 0.02f}},
                              {{0, 0.02f, 0.085f}, {0.028f, 0.042f}},
                              {{0, -0.012f, 0.2f}, {0.018f, 0.031f}},
                              {{0, -0.10f, 0.32f}}},
                             4, ivory);
    kit.add(placed(scaled(finger, glm::vec3(scale)), frame));
    kit.add(placed(scaled(blade, glm::vec3(scale)), frame), size);
}

void add_hand(Kit& kit) {
    kit.mount(hand, frame_of(hand));
    const Solid palm = tube({{{0, 0, -0.03f}, {0.04f, 0.035f}},
                             {{0, 0, 0.07f}, {0.075f, 0.038f}},
                             {{0, 0, 0.135f}, {0.075f, 0.028f}}},
                            6, sinew);
    kit.add(palm, Size::large);
    const Solid back =
        plate({{{0, 0.045f, 0.02f}, {0.04f, 0.03f, 0.025f}}, {{0, 0.055f, 0.135f}, {0.07f, 0.028f, 0.105f}}},
              {ivory, sinew, 0.014f, 0.6f});
    kit.add(back, Size::medium, 0.004f);
    add_talon(kit, {{0.035f, -0.02f, 0.05f}, look_rotation(35.0f, 35.0f, 110.0f)}, 0.6f, Size::medium);
    kit.mount(claws, frame_of(claws));
    add_talon(kit, {}, 1.1f, Size::large);
    for (const float side : {-1.0f, 1.0f}) {
        add_talon(kit, {{0.047f * side, -0.004f, 0.0f}, look_rotation(13.0f * side, 3.0f)}, 1.0f,
                  Size::large);
    }
}

void add_leg_plates(Kit& kit) {
    kit.mount(thigh, frame_of(thigh));
    const Solid cuisse = plate({{{0, 0.09f, -0.07f}, {0.055f, 0.065f, -0.03f}, {0.085f, 0.0f, 0.0f}},
                                {{0, 0.135f, 0.10f}, {0.075f, 0.095f, 0.09f}, {0.105f, -0.01f, 0.09f}},
                                {{0, 0.105f, 0.30f}, {0.056f, 0.075f, 0.26f}, {0.08f, -0.005f, 0.24f}}},
                               {ivory, sinew, 0.02f, 0.7f});
    const Vents cuisse_vents{.facet = {0.08f, 0.04f, 0.17f},
                             .from = {0.15f, 0.2f},
                             .to = {0.6f, 0.7f},
                             .count = 2,
                             .rake = 0.1f,
                             .material = sinew};
    kit.add_vented(cuisse, Size::large, edge, cuisse_vents);
    const Solid kneecap = plate({{{0, 0.075f, 0.25f}, {0.055f, 0.04f, 0.25f}},
                                 {{0, 0.09f, 0.38f}, {0.058f, 0.05f, 0.37f}},
                                 {{0, 0.055f, 0.52f}, {0.025f, 0.035f, 0.45f}}},
                                {ivory, sinew, 0.018f, 0.4f});
    kit.add(kneecap, Size::medium, edge);
    kit.mount(shin, frame_of(shin));
    const Solid greave = plate({{{0, 0.095f, 0.06f}, {0.06f, 0.06f, 0.08f}, {0.078f, -0.02f, 0.11f}},
                                {{0, 0.06f, 0.34f}, {0.04f, 0.04f, 0.3f}, {0.055f, -0.01f, 0.25f}}},
                               {ivory, sinew, 0.016f, 1.0f, 0.8f});
    kit.add(greave, Size::large, edge);
    add_piston(kit, {0.0f, -0.07f, 0.1f}, {0.0f, -0.05f, 0.42f});
    kit.mount(hock, frame_of(hock));
    const Solid instep =
        plate({{{0, 0.07f, 0.02f}, {0.055f, 0.01f, 0.07f}}, {{0, 0.065f, 0.27f}, {0.06f, 0.0f, 0.24f}}},
              {ivory, sinew, 0.018f, 0.9f, 0.6f});
    kit.add(instep, Size::large, edge);
    kit.add(tube({{{0, -0.01f, 0.04f}, {0.028f, 0.04f}}, {{0, -0.04f, -0.14f}}}, 4, steel));
}

void add_foot(Kit& kit) {
    kit.mount(foot, frame_of(foot));
    const Solid toe = tube(
        {{{0, 0.0f, -0.02f}, {0.032f, 0.035f}}, {{0, -0.002f, 0.09f}, {0.04f, 0.047f}}, {{0, -0.05f, 0.23f}}},
        4, ivory);
    kit.add_pair(placed(toe, {{0.028f, 0.0f, 0.0f}, look_rotation(15.0f)}), Size::medium, 0.004f);
    kit.add(tube({{{0, 0.0f, 0.02f}, {0.06f, 0.048f}}, {{0, -0.05f, -0.14f}}}, 4, steel), Size::medium);
}

}  // namespace

void add_arm(Kit& kit) {
    const Solid core = tube({{along(upper_arm, -0.2f), {0.05f, 0.05f}, {upper_arm, shoulder, 0.4f}},
                             {along(upper_arm, 0.1f), {0.085f, 0.085f}, {upper_arm}},
                             {along(upper_arm, 0.55f), {0.06f, 0.064f}, {upper_arm}},
                             {along(upper_arm, 0.75f), {0.036f, 0.038f}, {upper_arm}},
                             {at(forearm), {0.04f, 0.042f}, {forearm, upper_arm, 0.5f}},
                             {along(forearm, 0.35f), {0.065f, 0.068f}, {forearm}},
                             {at(hand), {0.032f, 0.032f}, {forearm, hand, 0.4f}}},
                            6, sinew);
    kit.add_skinned(core, Size::large);
    add_hinge(kit, forearm, 0.056f, 0.056f);
    add_pauldron(kit);
    add_gauntlet(kit);
    add_hand(kit);
}

void add_leg(Kit& kit) {
    const Solid core = tube({{along(thigh, -0.15f), {0.05f, 0.06f}, {thigh, pelvis, 0.4f}},
                             {along(thigh, 0.25f), {0.08f, 0.10f}, {thigh}},
                             {along(thigh, 0.8f), {0.048f, 0.058f}, {thigh}},
                             {at(shin), {0.045f, 0.05f}, {shin, thigh, 0.5f}},
                             {along(shin, 0.35f), {0.058f, 0.068f}, {shin}},
                             {along(shin, 0.85f), {0.034f, 0.036f}, {shin}},
                             {at(hock), {0.036f, 0.04f}, {hock, shin, 0.5f}},
                             {at(foot), {0.038f, 0.036f}, {hock}}},
                            6, sinew);
    kit.add_skinned(core, Size::large);
    add_hinge(kit, shin, 0.058f, 0.068f);
    add_hinge(kit, hock, 0.05f, 0.054f);
    add_leg_plates(kit);
    add_foot(kit);
}

}  // namespace swathe::forge::husk_parts
