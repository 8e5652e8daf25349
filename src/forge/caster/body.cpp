#include "forge/caster/design.hpp"
#include "forge/shape/posing.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::caster_parts {
namespace {

void add_head(Kit& kit) {
    kit.mount(head);
    kit.add(tube({{{0, 2.08f, 0.04f}, {0.04f, 0.04f}},
                  {{0, 2.2f, 0.02f}, {0.08f, 0.09f}},
                  {{0, 2.38f, -0.04f}, {0.04f, 0.05f}}},
                 6, sinew),
            Size::large);
    // The mask runs up into a mitre, and is split by one upright eye.
    kit.mount(head, frame_along({0, 2.08f, 0.08f}, {0, 2.5f, 0.04f}, {0, 0, 1}));
    add_plate(kit,
              {{0.02f, 0.04f, 0.06f, 0.02f, -0.1f},
               {0.15f, 0.11f, 0.085f, -0.03f},
               {0.33f, 0.07f, 0.05f, -0.03f, 0.17f}},
              {.thickness = 0.016f, .slots = 2, .slot = sinew});
    kit.add(spike({0, 0.066f, -0.01f}, {0, 0.08f, 0.15f}, {0, 0.062f, 0.36f}, {0.042f, 0.014f}, sinew),
            Size::medium);
    kit.add(spike({0, 0.076f, 0.03f}, {0, 0.09f, 0.15f}, {0, 0.074f, 0.3f}, {0.024f, 0.018f}, eye),
            Size::large);
    kit.add_pair(
        spike({0.07f, -0.02f, 0.08f}, {0.125f, -0.05f, 0.2f}, {0.17f, -0.1f, 0.42f}, {0.025f, 0.02f}, steel),
        Size::medium);
    kit.mount(head, frame_along({0, 2.14f, -0.03f}, {0, 2.5f, -0.04f}, {0, 0, -1}));
    add_plate(kit,
              {{0.0f, 0.07f, 0.06f, -0.01f, -0.05f},
               {0.1f, 0.095f, 0.075f, -0.04f},
               {0.24f, 0.06f, 0.04f, -0.04f, 0.1f}},
              {.thickness = 0.014f, .size = Size::medium});
    kit.mount(jaw, rig.frame_of(jaw));
    kit.add_pair(spike({0.05f, 0.0f, -0.02f}, {0.055f, -0.03f, 0.02f}, {0.03f, -0.12f, 0.09f},
                       {0.016f, 0.022f}, steel));
}

void add_halo(Kit& kit) {
    const glm::vec3 centre = extra_joints[halo - first_extra].position;
    kit.mount(halo, frame_along(centre, centre + glm::vec3(1, 0, 0), up));
    kit.add(arc(0.39f, {-150.0f, 150.0f}, 14, {0.03f, 0.034f}, ember), Size::large);
    for (const float angle : {-120.0f, -80.0f, -40.0f, 0.0f, 40.0f, 80.0f, 120.0f}) {
        const Transform spoke{.rotation = turned({angle, 0.0f, 0.0f})};
        const float reach = std::fmod(angle, 80.0f) == 0.0f ? 0.62f : 0.56f;
        kit.add(placed(arc(0.445f, {-15.0f, 15.0f}, 2, {0.024f, 0.028f}, steel), spoke), Size::medium);
        kit.add(placed(spike({0, 0.33f, 0}, {0, 0.45f, 0}, {0, reach, 0}, {0.042f, 0.042f}, ivory), spoke),
                Size::medium);
    }
}

void add_orb(Kit& kit) {
    const glm::vec3 centre = extra_joints[orb - first_extra].position;
    kit.mount(orb, {centre});
    kit.add(lathe({{-0.21f, 0.0f},
                   {-0.182f, 0.105f},
                   {-0.105f, 0.182f},
                   {0.0f, 0.21f},
                   {0.105f, 0.182f},
                   {0.182f, 0.105f},
                   {0.21f, 0.0f}},
                  12, eye),
            Size::large);
    for (const float roll : {-55.0f, 55.0f}) {
        kit.mount(orb, {centre, turned({0.0f, 0.0f, roll})});
        kit.add(arc(0.25f, {125.0f, 415.0f}, 12, {0.026f, 0.014f}, steel), Size::small);
    }
}

void add_trunk(Kit& kit) {
    kit.add_skinned(tube({{{0, 1.14f, 0}, {0.05f, 0.05f}, {pelvis}},
                          {{0, 1.3f, 0}, {0.13f, 0.1f}, {pelvis}},
                          {{0, 1.5f, -0.01f}, {0.055f, 0.055f}, {spine, pelvis, 0.4f}},
                          {{0, 1.7f, -0.01f}, {0.12f, 0.09f}, {chest, spine, 0.3f}},
                          {{0, 1.9f, -0.01f}, {0.19f, 0.12f}, {chest}},
                          {{0, 2.0f, 0}, {0.05f, 0.05f}, {neck, chest, 0.5f}},
                          {{0, 2.14f, 0.03f}, {0.035f, 0.035f}, {head, neck, 0.3f}}},
                         8, sinew),
                    Size::large);
    kit.mount(chest, frame_along({0, 2.0f, 0.04f}, {0, 1.6f, 0.03f}, {0, 0, 1}));
    add_plate(kit,
              {{0.0f, 0.15f, 0.05f, 0.0f, 0.06f},
               {0.12f, 0.19f, 0.125f, 0.02f, 0.03f},
               {0.27f, 0.09f, 0.08f, 0.01f, 0.14f}},
              {.slots = 2, .slot = sinew});
    kit.mount(chest, frame_along({0, 2.02f, -0.07f}, {0, 1.6f, -0.06f}, {0, 0, -1}));
    add_plate(kit,
              {{0.0f, 0.14f, 0.05f, 0.0f}, {0.14f, 0.19f, 0.11f, 0.0f}, {0.34f, 0.08f, 0.06f, 0.0f, 0.14f}},
              {.surface = steel, .slots = 3});
    for (const float y : {1.45f, 1.52f, 1.59f}) {
        kit.mount(spine, frame_along({0, y, -0.01f}, {0, 2, -0.01f}, {0, 0, 1}));
        kit.add(lathe({{-0.018f, 0.06f}, {0.0f, 0.088f}, {0.018f, 0.06f}}, 6, y == 1.52f ? ember : steel),
                Size::medium);
    }
}

void add_robe(Kit& kit) {
    kit.mount(tabard, frame_along({0, 1.38f, 0.09f}, {0, 0.5f, 0.27f}, {0, 0, 1}));
    add_plate(kit,
              {{0.0f, 0.1f, 0.04f, -0.01f}, {0.2f, 0.085f, 0.045f, 0.0f}, {0.68f, 0.11f, 0.045f, 0.0f, 0.2f}},
              {.thickness = 0.016f});
    kit.add(spike({0, 0.042f, 0.16f}, {0, 0.046f, 0.56f}, {0, 0.042f, 0.76f}, {0.04f, 0.012f}, sinew),
            Size::medium);
    kit.add(spike({0, 0.052f, 0.3f}, {0, 0.054f, 0.56f}, {0, 0.05f, 0.7f}, {0.022f, 0.012f}, ember),
            Size::medium);
    kit.mount(train, frame_along({0, 1.4f, -0.07f}, {0, 0.4f, -0.34f}, {0, 0, -1}));
    add_plate(
        kit,
        {{0.2f, 0.13f, 0.04f, -0.04f}, {0.55f, 0.21f, 0.07f, -0.05f}, {0.92f, 0.27f, 0.08f, -0.05f, 0.24f}},
        {.surface = steel, .slots = 3});
    add_plate(kit, {{0.0f, 0.12f, 0.05f, -0.03f}, {0.26f, 0.17f, 0.09f, -0.02f, 0.14f}},
              {.size = Size::medium});
}

void add_arm(Kit& kit) {
    add_limb(kit, rig, upper_arm, {0.05f, 0.04f, 0.028f});
    // The mantle sweeps up to a point, over a longer dark layer.
    kit.mount(shoulder, rig.frame_of(shoulder));
    add_plate(
        kit,
        {{0.0f, 0.11f, 0.06f, -0.02f}, {0.16f, 0.15f, 0.075f, -0.05f}, {0.3f, 0.085f, 0.13f, 0.04f, 0.2f}},
        {.slots = 2, .slot = sinew});
    kit.mount(upper_arm, rig.frame_of(upper_arm));
    add_plate(kit, {{0.0f, 0.09f, 0.08f, 0.0f}, {0.22f, 0.08f, 0.09f, 0.0f, 0.14f}},
              {.surface = steel, .thickness = 0.016f, .size = Size::medium});
    kit.mount(forearm, rig.frame_of(forearm));
    add_plate(kit,
              {{0.04f, 0.04f, 0.05f, 0.0f, -0.12f},
               {0.16f, 0.055f, 0.055f, -0.015f},
               {0.38f, 0.1f, 0.08f, -0.02f, 0.06f}},
              {.thickness = 0.014f, .slots = 2});
    kit.add(spike({0, -0.02f, 0.02f}, {0, -0.05f, 0.26f}, {0, -0.035f, 0.42f}, {0.04f, 0.022f}, ivory),
            Size::medium);
    kit.mount(hand, rig.frame_of(hand));
    kit.add(tube({{{0, 0, -0.02f}, {0.025f, 0.022f}}, {{0, 0, 0.1f}, {0.055f, 0.022f}}}, 6, sinew),
            Size::large);
    add_talon(kit, {{0.03f, -0.01f, 0.03f}, look_rotation(55.0f, 10.0f)}, 0.5f, Size::medium);
    kit.mount(claws, rig.frame_of(claws));
    for (const float side : {-1.0f, 0.0f, 1.0f})
        add_talon(kit, {{0.034f * side, 0.0f, 0.0f}, look_rotation(22.0f * side)}, 0.68f, Size::medium);
}

void add_leg(Kit& kit) {
    add_limb(kit, rig, thigh, {0.065f, 0.045f, 0.032f});
    add_hinge(kit, rig, hock, 0.042f, 0.042f);
    // The sides of the robe hang from the thighs, so that they part as it walks.
    kit.mount(thigh, frame_along({0.13f, 1.36f, 0}, {0.33f, 0.5f, 0.04f}, {1, 0, 0}));
    add_plate(
        kit,
        {{0.14f, 0.1f, 0.05f, -0.03f}, {0.42f, 0.16f, 0.06f, -0.05f}, {0.76f, 0.2f, 0.07f, -0.06f, 0.24f}},
        {.surface = steel, .slots = 3});
    add_plate(kit, {{0.0f, 0.1f, 0.05f, -0.02f}, {0.2f, 0.135f, 0.1f, -0.01f, 0.14f}},
              {.size = Size::medium});
    kit.mount(shin, rig.frame_of(shin));
    add_plate(kit, {{0.06f, 0.055f, 0.07f, 0.0f, -0.14f}, {0.42f, 0.04f, 0.05f, 0.0f, 0.05f}},
              {.surface = steel, .thickness = 0.014f, .size = Size::medium});
    add_piston(kit, {0, -0.05f, 0.15f}, {0, -0.035f, 0.52f}, 0.015f);
    kit.mount(hock, rig.frame_of(hock));
    add_plate(kit, {{0.04f, 0.048f, 0.06f, 0.0f, -0.12f}, {0.3f, 0.04f, 0.045f, 0.0f, 0.02f}},
              {.thickness = 0.014f});
    kit.mount(foot, rig.frame_of(foot));
    kit.add(spike({0, 0.02f, -0.05f}, {0, 0.002f, 0.05f}, {0, -0.04f, 0.27f}, {0.045f, 0.04f}, ivory),
            Size::large, 0.004f);
    kit.add(spike({0, 0, 0.03f}, {0, -0.002f, -0.03f}, {0, -0.04f, -0.15f}, {0.035f, 0.036f}, steel),
            Size::medium);
}

std::vector<Spindle> spindles() {
    return {
        {chest, {0, 2.1f, 0}, {0, 1.88f, 0}, {0, 1.3f, 0}, {0.18f, 0.12f}, ivory},
        {pelvis, {0, 1.7f, 0}, {0, 0.72f, -0.06f}, {0, 0.3f, -0.3f}, {0.27f, 0.22f}, steel},
        {head, {0, 1.98f, 0.12f}, {0, 2.23f, 0.07f}, {0, 2.58f, 0.06f}, {0.1f, 0.09f}, ivory},
        {orb, {0, 1.72f, 0.28f}, {0, 1.72f, 0.5f}, {0, 1.72f, 0.72f}, {0.21f, 0.21f}, eye, true},
        {halo, {0.12f, 1.82f, -0.2f}, {0.41f, 2.12f, -0.2f}, {0.38f, 2.5f, -0.2f}, {0.05f, 0.05f}, ember},
        {halo, {0.46f, 2.3f, -0.2f}, {0.22f, 2.58f, -0.2f}, {-0.08f, 2.74f, -0.2f}, {0.05f, 0.05f}, ember},
        {shoulder, {0.05f, 1.96f, 0}, {0.28f, 2.02f, 0}, {0.6f, 2.15f, 0}, {0.06f, 0.11f}, ivory},
        {upper_arm,
         {0.22f, 1.98f, 0},
         {0.33f, 1.78f, -0.03f},
         {0.48f, 1.46f, -0.06f},
         {0.055f, 0.055f},
         sinew},
        {forearm, {0.48f, 1.51f, -0.14f}, {0.39f, 1.55f, 0.3f}, {0.3f, 1.63f, 0.68f}, {0.055f, 0.07f}, ivory},
        {thigh, {0.13f, 1.4f, 0}, {0.29f, 0.7f, 0.04f}, {0.42f, 0.38f, 0.05f}, {0.07f, 0.16f}, steel},
        {shin, {0.14f, 0.85f, 0.15f}, {0.14f, 0.3f, -0.08f}, {0.14f, 0.0f, 0.04f}, {0.05f, 0.05f}, ivory},
    };
}

}  // namespace

Blueprint blueprint() {
    return {.name = "caster",
            .repertoire = repertoire(),
            .parts = assembled({add_head, add_halo, add_orb, add_trunk, add_robe}, {add_arm, add_leg}),
            .spindles = spindles(),
            .trunk = {{head, {{0, 2.16f, 0.05f}, {0, 2.38f, 0.02f}, 0.15f}, true},
                      {chest, {{0, 1.72f, 0}, {0, 1.88f, 0}, 0.21f}},
                      {spine, {{0, 1.1f, 0}, {0, 1.5f, 0}, 0.18f}}},
            .girths = {0.1f, 0.1f, 0.15f, 0.08f},
            .ember_joint = orb,
            .ember = extra_joints[orb - first_extra].position,
            .shares = {.glows = 0.28f, .talons = 0.06f, .arms = 0.16f}};
}

}  // namespace swathe::forge::kin::caster_parts
