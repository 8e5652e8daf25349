#include "forge/leaper/design.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::leaper_parts {
namespace {

void add_head(Kit& kit) {
    kit.mount(head, rig.frame_of(head));
    kit.add(tube({{{0, 0, -0.05f}, {0.05f, 0.05f}},
                  {{0, 0, 0.06f}, {0.08f, 0.06f}},
                  {{0, -0.015f, 0.3f}, {0.02f, 0.02f}}},
                 6, sinew),
            Size::large);
    add_plate(kit,
              {{-0.06f, 0.075f, 0.1f, 0.05f, -0.1f},
               {0.08f, 0.105f, 0.105f, 0.03f},
               {0.27f, 0.04f, 0.03f, -0.005f, 0.13f}},
              {.thickness = 0.016f, .slots = 2, .slot = sinew});
    kit.add_pair(
        spike({0.025f, -0.02f, 0.27f}, {0.07f, 0.0f, 0.15f}, {0.09f, 0.015f, 0.0f}, {0.024f, 0.024f}, eye),
        Size::large);
    // Swept back and apart, so that they make a V from the front.
    kit.add_pair(
        spike({0.04f, 0.06f, 0.1f}, {0.13f, 0.13f, -0.08f}, {0.4f, 0.2f, -0.46f}, {0.04f, 0.055f}, ivory),
        Size::large, 0.004f);
    kit.add_pair(spike({0.08f, -0.02f, 0.04f}, {0.12f, -0.02f, -0.06f}, {0.22f, -0.02f, -0.24f},
                       {0.014f, 0.032f}, ivory),
                 Size::medium);
    kit.mount(jaw, rig.frame_of(jaw));
    kit.add(spike({0, 0, -0.04f}, {0, -0.015f, 0.07f}, {0, 0.0f, 0.33f}, {0.055f, 0.035f}, steel),
            Size::medium);
    kit.add(box({0.0f, 0.015f, 0.1f}, {0.02f, 0.008f, 0.07f}, ember));
    for (const float z : {0.14f, 0.2f})
        kit.add_pair(spike({0.024f, -0.01f, z}, {0.027f, 0.01f, z}, {0.028f, 0.06f, z + 0.01f},
                           {0.008f, 0.012f}, ivory));
}

// A scale that points backward, with a hot fin standing through it.
void add_scale(Kit& kit, JointId joint, glm::vec3 front, glm::vec3 back, float width, Surface surface) {
    const float length = glm::distance(front, back);
    kit.mount(joint, frame_along(front, back, up));
    add_plate(kit,
              {{0.0f, 0.8f * width, 0.3f * width, -0.5f * width},
               {0.75f * length, width, 0.55f * width, -0.45f * width, 0.4f * length}},
              {.surface = surface, .thickness = 0.016f});
    kit.add(spike({0, 0.2f * width, 0}, {0, 0.7f * width, 0.55f * length},
                  {0, 0.4f * width + 0.1f, 1.4f * length}, {0.022f, 0.045f}, ember),
            Size::large);
}

void add_trunk(Kit& kit) {
    kit.add_skinned(tube({{{0, 1.09f, -0.44f}, {0.07f, 0.07f}, {pelvis}},
                          {{0, 1.08f, -0.28f}, {0.15f, 0.13f}, {pelvis}},
                          {{0, 1.13f, -0.1f}, {0.075f, 0.08f}, {spine, pelvis, 0.4f}},
                          {{0, 1.13f, 0.05f}, {0.125f, 0.15f}, {chest, spine, 0.4f}},
                          {{0, 1.13f, 0.22f}, {0.17f, 0.19f}, {chest}},
                          {{0, 1.17f, 0.38f}, {0.075f, 0.085f}, {neck, chest, 0.5f}},
                          {{0, 1.14f, 0.56f}, {0.05f, 0.05f}, {head, neck, 0.3f}}},
                         8, sinew),
                    Size::large);
    add_scale(kit, chest, {0, 1.26f, 0.38f}, {0, 1.3f, 0.08f}, 0.16f, ivory);
    add_scale(kit, chest, {0, 1.24f, 0.12f}, {0, 1.25f, -0.12f}, 0.13f, steel);
    add_scale(kit, pelvis, {0, 1.18f, -0.16f}, {0, 1.19f, -0.44f}, 0.14f, steel);

    kit.mount(chest, frame_along({0, 1.05f, 0.27f}, {0, 0.93f, 0.5f}, up));
    kit.add(lathe({{0.0f, 0.105f}, {0.09f, 0.095f}, {0.1f, 0.078f}, {0.075f, 0.07f}}, 8, steel),
            Size::medium);
    kit.add(lathe({{0.07f, 0.075f}, {0.105f, 0.045f, eye}, {0.125f, 0.0f}}, 8, ember), Size::large);
    for (const float rib : {0.0f, 1.0f, 2.0f}) {
        const float radius = 0.19f - 0.032f * rib;
        kit.mount(chest, frame_along({0, 1.12f, 0.2f - 0.085f * rib}, {1, 1.12f, 0.2f - 0.085f * rib}, up));
        kit.add(arc(radius, {70.0f, 290.0f}, 6, {0.022f, 0.018f}, rib == 1.0f ? ember : steel), Size::medium);
    }
}

void add_tail(Kit& kit) {
    kit.add_skinned(tube({{{0, 1.1f, -0.42f}, {0.07f, 0.07f}, {tail_root, pelvis, 0.5f}},
                          {{0, 1.14f, -0.78f}, {0.045f, 0.048f}, {tail_middle, tail_root, 0.5f}},
                          {{0, 1.2f, -1.1f}, {0.028f, 0.03f}, {tail_tip, tail_middle, 0.5f}},
                          {{0, 1.24f, -1.3f}, {0.02f, 0.02f}, {tail_tip}}},
                         6, sinew),
                    Size::large);
    add_scale(kit, tail_root, {0, 1.145f, -0.48f}, {0, 1.175f, -0.76f}, 0.085f, steel);
    add_scale(kit, tail_middle, {0, 1.165f, -0.8f}, {0, 1.215f, -1.06f}, 0.06f, steel);
    kit.mount(tail_tip);
    kit.add(spike({0, 1.2f, -1.12f}, {0, 1.26f, -1.32f}, {0, 1.36f, -1.66f}, {0.035f, 0.06f}, ember),
            Size::large);
    kit.add_pair(
        spike({0.01f, 1.2f, -1.1f}, {0.07f, 1.24f, -1.26f}, {0.2f, 1.3f, -1.52f}, {0.045f, 0.016f}, ivory),
        Size::medium);
}

void add_arm(Kit& kit) {
    add_limb(kit, rig, upper_arm, {0.058f, 0.045f, 0.03f});
    kit.mount(shoulder, rig.frame_of(shoulder));
    add_plate(kit, {{0.03f, 0.1f, 0.08f, 0.0f}, {0.15f, 0.085f, 0.08f, -0.01f, 0.12f}},
              {.surface = steel, .size = Size::medium});
    kit.mount(forearm, rig.frame_of(forearm));
    add_plate(kit,
              {{0.02f, 0.04f, 0.07f, 0.0f, -0.2f},
               {0.16f, 0.065f, 0.07f, -0.02f},
               {0.36f, 0.045f, 0.05f, -0.015f, 0.05f}},
              {.surface = steel, .thickness = 0.014f, .slots = 2});
    add_piston(kit, {0, -0.05f, 0.06f}, {0, -0.03f, 0.38f}, 0.015f);
    add_hinge(kit, rig, hand, 0.048f, 0.042f);
    // The scythe is white, and its inner edge is hot.
    kit.mount(claws, rig.frame_of(claws));
    kit.add(tube({{{0, 0.06f, -0.2f}},
                  {{0, 0.02f, 0.0f}, {0.034f, 0.07f}},
                  {{0, 0.0f, 0.2f}, {0.028f, 0.085f}},
                  {{0, -0.12f, 0.42f}, {0.018f, 0.055f}},
                  {{0, -0.36f, 0.58f}}},
                 4, ivory),
            Size::large, 0.004f);
    kit.add(tube({{{0, -0.03f, 0.0f}},
                  {{0, -0.065f, 0.17f}, {0.014f, 0.04f}},
                  {{0, -0.16f, 0.38f}, {0.011f, 0.032f}},
                  {{0, -0.36f, 0.56f}}},
                 4, ember),
            Size::large);
}

// A glowing ram inside a coil, from the knee back to the hock.
void add_spring(Kit& kit) {
    kit.mount(shin, rig.frame_of(shin));
    kit.add(lathe({{0.14f, 0.058f}, {0.52f, 0.052f}}, 6, ember), Size::large);
    for (const float z : {0.14f, 0.235f, 0.33f, 0.425f, 0.52f})
        kit.add(lathe({{z - 0.024f, 0.062f}, {z, 0.088f}, {z + 0.024f, 0.062f}}, 6, steel), Size::medium);
    kit.add(spike({0, 0, 0.56f}, {0, -0.01f, 0.68f}, {0, -0.08f, 0.95f}, {0.03f, 0.05f}, ivory), Size::large);
}

void add_leg(Kit& kit) {
    add_limb(kit, rig, thigh, {0.13f, 0.04f, 0.042f});
    add_hinge(kit, rig, hock, 0.06f, 0.06f);
    kit.mount(thigh, rig.frame_of(thigh));
    add_plate(kit,
              {{-0.08f, 0.1f, 0.09f, 0.02f, -0.08f},
               {0.12f, 0.185f, 0.17f, 0.01f},
               {0.42f, 0.09f, 0.09f, -0.01f, 0.06f}},
              {.surface = steel, .slots = 3});
    kit.add(spike({0, 0.15f, -0.2f}, {0, 0.165f, 0.1f}, {0, 0.09f, 0.5f}, {0.05f, 0.028f}, ivory),
            Size::medium, 0.004f);
    add_plate(kit, {{0.42f, 0.07f, 0.075f, 0.0f}, {0.56f, 0.06f, 0.08f, 0.0f, 0.17f}},
              {.thickness = 0.016f, .size = Size::medium});
    add_piston(kit, {0.12f, -0.02f, 0.05f}, {0.07f, -0.04f, 0.48f}, 0.022f);
    add_spring(kit);
    kit.mount(hock, rig.frame_of(hock));
    add_plate(kit, {{0.26f, 0.055f, 0.055f, 0.0f}, {0.48f, 0.05f, 0.055f, 0.0f, 0.05f}},
              {.surface = steel, .thickness = 0.016f, .size = Size::medium});
    add_plate(kit,
              {{0.04f, 0.05f, 0.07f, 0.0f, -0.06f},
               {0.14f, 0.085f, 0.1f, -0.02f},
               {0.3f, 0.055f, 0.075f, -0.01f, 0.1f}},
              {.surface = steel, .thickness = 0.016f, .slots = 2});
    kit.add(spike({0, -0.02f, 0.46f}, {0, -0.07f, 0.3f}, {0, -0.2f, 0.16f}, {0.016f, 0.04f}, ivory),
            Size::medium);
    add_piston(kit, {0, -0.05f, 0.04f}, {0, -0.04f, 0.48f});
    kit.mount(foot, rig.frame_of(foot));
    kit.add_pair(
        spike({0.01f, 0.01f, -0.05f}, {0.045f, 0.0f, 0.08f}, {0.1f, -0.05f, 0.29f}, {0.034f, 0.048f}, ivory),
        Size::large, 0.004f);
    kit.add(spike({0, 0, 0.04f}, {0, -0.005f, -0.03f}, {0, -0.05f, -0.16f}, {0.05f, 0.044f}, steel),
            Size::medium);
}

std::vector<Spindle> spindles() {
    return {
        {chest, {0, 1.12f, -0.2f}, {0, 1.14f, 0.2f}, {0, 1.16f, 0.58f}, {0.17f, 0.18f}, sinew},
        {chest, {0, 1.33f, -0.2f}, {0, 1.34f, 0.15f}, {0, 1.27f, 0.42f}, {0.1f, 0.06f}, ivory},
        {chest, {0, 1.1f, 0.1f}, {0, 1.0f, 0.33f}, {0, 0.96f, 0.45f}, {0.08f, 0.08f}, ember},
        {pelvis, {0, 1.2f, -1.35f}, {0, 1.11f, -0.3f}, {0, 1.13f, 0.05f}, {0.13f, 0.12f}, sinew},
        {pelvis, {0, 1.3f, -0.8f}, {0, 1.3f, -0.3f}, {0, 1.38f, 0.1f}, {0.03f, 0.045f}, ember},
        {tail_tip, {0, 1.18f, -0.9f}, {0, 1.26f, -1.32f}, {0, 1.36f, -1.66f}, {0.05f, 0.05f}, ember},
        {head, {0, 1.2f, 0.44f}, {0, 1.17f, 0.65f}, {0, 1.05f, 0.95f}, {0.09f, 0.07f}, ivory},
        {head, {0.04f, 1.18f, 0.66f}, {0.11f, 1.31f, 0.5f}, {0.4f, 1.45f, 0.16f}, {0.025f, 0.04f}, ivory},
        {upper_arm,
         {0.14f, 1.22f, 0.28f},
         {0.28f, 1.03f, 0.22f},
         {0.43f, 0.8f, 0.14f},
         {0.055f, 0.055f},
         sinew},
        {forearm, {0.4f, 0.87f, 0.02f}, {0.41f, 0.87f, 0.34f}, {0.42f, 0.88f, 0.66f}, {0.05f, 0.05f}, steel},
        {claws, {0.43f, 0.94f, 0.44f}, {0.42f, 0.84f, 0.86f}, {0.29f, 0.46f, 1.15f}, {0.04f, 0.08f}, ivory},
        {thigh, {0.2f, 1.2f, -0.42f}, {0.25f, 1.0f, -0.19f}, {0.31f, 0.63f, 0.22f}, {0.12f, 0.16f}, steel},
        {shin, {0.28f, 0.74f, 0.14f}, {0.27f, 0.6f, -0.24f}, {0.26f, 0.46f, -0.76f}, {0.045f, 0.045f}, ember},
        {hock, {0.26f, 0.56f, -0.56f}, {0.26f, 0.14f, -0.27f}, {0.28f, 0.0f, 0.03f}, {0.05f, 0.05f}, steel},
    };
}

}  // namespace

Blueprint blueprint() {
    return {.name = "leaper",
            .repertoire = repertoire(),
            .parts = assembled({add_head, add_trunk, add_tail}, {add_arm, add_leg}),
            .spindles = spindles(),
            .trunk = {{head, {{0, 1.17f, 0.55f}, {0, 1.1f, 0.78f}, 0.12f}, true},
                      {chest, {{0, 1.19f, 0.02f}, {0, 1.19f, 0.26f}, 0.23f}},
                      {spine, {{0, 1.14f, -0.55f}, {0, 1.15f, -0.15f}, 0.18f}}},
            .girths = {0.08f, 0.12f, 0.17f, 0.11f},
            .ember = {0.0f, 1.0f, 0.37f},
            .shares = {.glows = 0.18f, .talons = 0.06f, .legs = 0.3f}};
}

}  // namespace swathe::forge::kin::leaper_parts
