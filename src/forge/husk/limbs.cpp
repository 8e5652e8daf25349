#include "forge/husk/body.hpp"
#include "forge/husk/rig.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::husk_parts {
namespace {

void add_pauldron(Kit& kit) {
    kit.mount(shoulder, rig.frame_of(shoulder));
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
    kit.mount(upper_arm, rig.frame_of(upper_arm));
    const Solid sleeve = plate({{{0, 0.10f, -0.04f}, {0.065f, 0.075f, -0.04f}, {0.10f, 0.0f, -0.02f}},
                                {{0, 0.125f, 0.06f}, {0.07f, 0.085f, 0.05f}, {0.10f, 0.01f, 0.04f}},
                                {{0, 0.10f, 0.23f}, {0.05f, 0.07f, 0.15f}, {0.08f, 0.015f, 0.11f}}},
                               {ivory, sinew, 0.02f, 0.5f});
    kit.add(sleeve, Size::medium, edge);
    add_piston(kit, {-0.07f, -0.01f, 0.08f}, {-0.04f, 0.0f, 0.38f});
}

void add_gauntlet(Kit& kit) {
    kit.mount(forearm, rig.frame_of(forearm));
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

void add_hand(Kit& kit) {
    kit.mount(hand, rig.frame_of(hand));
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
    kit.mount(claws, rig.frame_of(claws));
    add_talon(kit, {}, 1.1f, Size::large);
    for (const float side : {-1.0f, 1.0f}) {
        add_talon(kit, {{0.047f * side, -0.004f, 0.0f}, look_rotation(13.0f * side, 3.0f)}, 1.0f,
                  Size::large);
    }
}

void add_leg_plates(Kit& kit) {
    kit.mount(thigh, rig.frame_of(thigh));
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
    kit.mount(shin, rig.frame_of(shin));
    const Solid greave = plate({{{0, 0.095f, 0.06f}, {0.06f, 0.06f, 0.08f}, {0.078f, -0.02f, 0.11f}},
                                {{0, 0.06f, 0.34f}, {0.04f, 0.04f, 0.3f}, {0.055f, -0.01f, 0.25f}}},
                               {ivory, sinew, 0.016f, 1.0f, 0.8f});
    kit.add(greave, Size::large, edge);
    add_piston(kit, {0.0f, -0.07f, 0.1f}, {0.0f, -0.05f, 0.42f});
    kit.mount(hock, rig.frame_of(hock));
    const Solid instep =
        plate({{{0, 0.07f, 0.02f}, {0.055f, 0.01f, 0.07f}}, {{0, 0.065f, 0.27f}, {0.06f, 0.0f, 0.24f}}},
              {ivory, sinew, 0.018f, 0.9f, 0.6f});
    kit.add(instep, Size::large, edge);
    kit.add(tube({{{0, -0.01f, 0.04f}, {0.028f, 0.04f}}, {{0, -0.04f, -0.14f}}}, 4, steel));
}

void add_foot(Kit& kit) {
    kit.mount(foot, rig.frame_of(foot));
    const Solid toe = tube(
        {{{0, 0.0f, -0.02f}, {0.032f, 0.035f}}, {{0, -0.002f, 0.09f}, {0.04f, 0.047f}}, {{0, -0.05f, 0.23f}}},
        4, ivory);
    kit.add_pair(placed(toe, {{0.028f, 0.0f, 0.0f}, look_rotation(15.0f)}), Size::medium, 0.004f);
    kit.add(tube({{{0, 0.0f, 0.02f}, {0.06f, 0.048f}}, {{0, -0.05f, -0.14f}}}, 4, steel), Size::medium);
}

}  // namespace

void add_arm(Kit& kit) {
    const Solid core = tube({{rig.along(upper_arm, -0.2f), {0.05f, 0.05f}, {upper_arm, shoulder, 0.4f}},
                             {rig.along(upper_arm, 0.1f), {0.085f, 0.085f}, {upper_arm}},
                             {rig.along(upper_arm, 0.55f), {0.06f, 0.064f}, {upper_arm}},
                             {rig.along(upper_arm, 0.75f), {0.036f, 0.038f}, {upper_arm}},
                             {rig.at(forearm), {0.04f, 0.042f}, {forearm, upper_arm, 0.5f}},
                             {rig.along(forearm, 0.35f), {0.065f, 0.068f}, {forearm}},
                             {rig.at(hand), {0.032f, 0.032f}, {forearm, hand, 0.4f}}},
                            6, sinew);
    kit.add_skinned(core, Size::large);
    add_hinge(kit, rig, forearm, 0.056f, 0.056f);
    add_pauldron(kit);
    add_gauntlet(kit);
    add_hand(kit);
}

void add_leg(Kit& kit) {
    const Solid core = tube({{rig.along(thigh, -0.15f), {0.05f, 0.06f}, {thigh, pelvis, 0.4f}},
                             {rig.along(thigh, 0.25f), {0.08f, 0.10f}, {thigh}},
                             {rig.along(thigh, 0.8f), {0.048f, 0.058f}, {thigh}},
                             {rig.at(shin), {0.045f, 0.05f}, {shin, thigh, 0.5f}},
                             {rig.along(shin, 0.35f), {0.058f, 0.068f}, {shin}},
                             {rig.along(shin, 0.85f), {0.034f, 0.036f}, {shin}},
                             {rig.at(hock), {0.036f, 0.04f}, {hock, shin, 0.5f}},
                             {rig.at(foot), {0.038f, 0.036f}, {hock}}},
                            6, sinew);
    kit.add_skinned(core, Size::large);
    add_hinge(kit, rig, shin, 0.058f, 0.068f);
    add_hinge(kit, rig, hock, 0.05f, 0.054f);
    add_leg_plates(kit);
    add_foot(kit);
}

}  // namespace swathe::forge::kin::husk_parts
