#include "forge/bomber/design.hpp"
#include "forge/shape/posing.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::bomber_parts {
namespace {

constexpr glm::vec3 heart{0.0f, 1.12f, 0.0f};

// At the reactor's middle, with Z up.
Transform upright() {
    return frame_along(heart, heart + up, {0, 0, 1});
}

void add_head(Kit& kit) {
    kit.add_skinned(tube({{{0, 1.55f, 0.06f}, {0.06f, 0.05f}, {neck, chest, 0.5f}},
                          {{0, 1.6f, 0.27f}, {0.04f, 0.04f}, {head, neck, 0.3f}}},
                         6, steel),
                    Size::medium);
    kit.mount(head, rig.frame_of(head));
    kit.add(lathe({{-0.04f, 0.05f}, {0.03f, 0.085f}, {0.15f, 0.075f}, {0.15f, 0.055f}}, 6, sinew),
            Size::large);
    kit.add(lathe({{0.14f, 0.056f}, {0.18f, 0.0f}}, 6, eye), Size::large);
    add_plate(kit,
              {{-0.05f, 0.08f, 0.085f, 0.02f, -0.04f},
               {0.06f, 0.11f, 0.12f, 0.0f},
               {0.16f, 0.09f, 0.085f, 0.01f, 0.07f}},
              {.thickness = 0.016f, .slots = 2, .slot = sinew});
    kit.mount(jaw, rig.frame_of(jaw));
    kit.add_pair(
        spike({0.05f, 0.0f, 0.0f}, {0.06f, -0.03f, 0.08f}, {0.02f, -0.04f, 0.2f}, {0.018f, 0.024f}, steel));
}

void add_reactor(Kit& kit) {
    kit.mount(chest, upright());
    kit.add(lathe({{-0.43f, 0.12f},
                   {-0.35f, 0.28f},
                   {-0.21f, 0.39f},
                   {0.0f, 0.43f},
                   {0.21f, 0.39f},
                   {0.35f, 0.28f},
                   {0.43f, 0.12f}},
                  12, ember),
            Size::large);
    kit.add(lathe({{0.33f, 0.315f}, {0.37f, 0.32f}, {0.45f, 0.2f}, {0.48f, 0.1f}}, 8, steel), Size::large,
            edge);
    kit.add(lathe({{-0.47f, 0.1f}, {-0.42f, 0.22f}, {-0.35f, 0.305f}, {-0.32f, 0.3f}}, 8, steel), Size::large,
            edge);
    // A hotter belt between two hoops.
    kit.add(lathe({{-0.07f, 0.44f}, {0.07f, 0.44f}}, 12, eye), Size::medium);
    for (const float z : {-0.085f, 0.085f})
        kit.add(lathe({{z - 0.022f, 0.42f}, {z, 0.462f}, {z + 0.022f, 0.42f}}, 12, sinew), Size::medium);
    // Control rods, already half drawn.
    kit.mount(chest);
    const Solid rod = lathe({{0.0f, 0.055f},
                             {0.1f, 0.05f},
                             {0.1f, 0.032f, ember},
                             {0.22f, 0.032f, steel},
                             {0.22f, 0.048f},
                             {0.26f, 0.04f}},
                            6, steel);
    kit.add(placed(rod, frame_along({0, 1.55f, -0.08f}, {0, 1.9f, -0.16f}, {0, 0, 1})), Size::medium);
    kit.add_pair(placed(rod, frame_along({0.1f, 1.5f, -0.06f}, {0.3f, 1.85f, -0.12f}, {0, 0, 1})),
                 Size::medium);
    kit.add_skinned(tube({{{0, 0.56f, -0.03f}, {0.06f, 0.06f}, {pelvis}},
                          {{0, 0.65f, -0.03f}, {0.19f, 0.12f}, {pelvis}},
                          {{0, 0.8f, -0.02f}, {0.12f, 0.1f}, {spine, pelvis, 0.4f}}},
                         8, sinew),
                    Size::large);
    kit.mount(pelvis, frame_along({0, 0.7f, 0.08f}, {0, 0.45f, 0.06f}, {0, 0, 1}));
    add_plate(kit, {{0.0f, 0.1f, 0.05f, 0.0f}, {0.1f, 0.06f, 0.04f, 0.0f, 0.08f}}, {.size = Size::medium});
}

// A white plate at the top, and dark ribs that grip the ball down to its underside.
void add_cage(Kit& kit) {
    for (JointId petal = front_left_petal; petal <= front_right_petal; ++petal) {
        const glm::vec3 hinge = extra_joints[petal - first_extra].position;
        const Transform frame = frame_along(heart, heart + horizontal(hinge), up);
        kit.mount(petal, frame);
        kit.add(arc(0.49f, {30.0f, 128.0f}, 6, {0.062f, 0.036f}, steel), Size::large);
        kit.add(spike({0, -0.13f, 0.5f}, {0, -0.29f, 0.42f}, {0, -0.45f, 0.22f}, {0.1f, 0.04f}, ivory),
                Size::medium, 0.005f);
        for (const float yaw : {-24.0f, 24.0f})
            kit.add(placed(tube({{{0, 0.32f, 0.35f}, {0.024f, 0.02f}},
                                 {{0, 0.14f, 0.46f}, {0.024f, 0.022f}},
                                 {{0, -0.06f, 0.48f}, {0.02f, 0.02f}},
                                 {{0, -0.27f, 0.38f}}},
                                4, sinew),
                           {.rotation = turned({0.0f, yaw, 0.0f})}));
        kit.add(spike({0, 0.0f, 0.46f}, {0, 0.0f, 0.52f}, {0, 0.01f, 0.64f}, {0.04f, 0.05f}, ivory),
                Size::medium);
        kit.mount(petal, frame * frame_along({0, 0.44f, 0.2f}, {0, 0.16f, 0.48f}, {0, 1, 1}));
        add_plate(
            kit,
            {{0.0f, 0.09f, 0.04f, 0.0f}, {0.17f, 0.17f, 0.095f, 0.02f}, {0.3f, 0.15f, 0.075f, 0.0f, 0.12f}},
            {.slots = 2, .slot = sinew});
    }
}

void add_arm(Kit& kit) {
    add_limb(kit, rig, upper_arm, {0.042f, 0.036f, 0.026f});
    kit.mount(shoulder, rig.frame_of(shoulder));
    kit.add(lathe({{-0.06f, 0.06f}, {0.1f, 0.05f}, {0.12f, 0.068f}, {0.2f, 0.06f}}, 6, steel), Size::large);
    add_plate(kit, {{0.07f, 0.08f, 0.085f, 0.02f}, {0.2f, 0.075f, 0.085f, 0.01f, 0.09f}},
              {.thickness = 0.016f, .size = Size::medium});
    kit.mount(upper_arm, rig.frame_of(upper_arm));
    add_piston(kit, {0, 0.045f, 0.08f}, {0, 0.035f, 0.38f}, 0.016f);
    kit.mount(forearm, rig.frame_of(forearm));
    add_plate(kit,
              {{0.04f, 0.04f, 0.055f, 0.0f, -0.12f},
               {0.13f, 0.068f, 0.07f, -0.015f},
               {0.3f, 0.048f, 0.05f, -0.01f, 0.05f}},
              {.thickness = 0.014f, .slots = 2});
    kit.mount(hand, rig.frame_of(hand));
    kit.add(tube({{{0, 0, -0.02f}, {0.024f, 0.022f}}, {{0, 0, 0.08f}, {0.045f, 0.024f}}}, 6, sinew),
            Size::large);
    kit.mount(claws, rig.frame_of(claws));
    for (const float side : {-1.0f, 1.0f})
        add_talon(kit, {{0.024f * side, 0.0f, 0.0f}, look_rotation(16.0f * side)}, 0.6f, Size::large);
}

void add_leg(Kit& kit) {
    add_limb(kit, rig, thigh, {0.058f, 0.04f, 0.032f});
    add_hinge(kit, rig, hock, 0.04f, 0.042f);
    kit.mount(thigh, rig.frame_of(thigh));
    add_plate(kit, {{0.08f, 0.07f, 0.08f, 0.0f}, {0.26f, 0.055f, 0.07f, 0.0f, 0.12f}}, {.thickness = 0.016f});
    kit.mount(shin, rig.frame_of(shin));
    add_piston(kit, {0, -0.05f, 0.05f}, {0, -0.035f, 0.34f}, 0.016f);
    add_plate(kit, {{0.08f, 0.055f, 0.065f, 0.0f}, {0.28f, 0.042f, 0.05f, 0.0f, 0.04f}},
              {.surface = steel, .thickness = 0.014f, .size = Size::medium});
    kit.mount(hock, rig.frame_of(hock));
    add_plate(kit, {{0.04f, 0.045f, 0.055f, 0.0f, -0.05f}, {0.18f, 0.052f, 0.055f, 0.0f}},
              {.thickness = 0.014f, .size = Size::medium});
    kit.mount(foot, rig.frame_of(foot));
    kit.add_pair(
        spike({0.0f, 0.01f, -0.04f}, {0.04f, 0.0f, 0.07f}, {0.12f, -0.04f, 0.23f}, {0.036f, 0.038f}, ivory),
        Size::large, 0.004f);
    kit.add(spike({0, 0, 0.03f}, {0, -0.002f, -0.03f}, {0, -0.04f, -0.16f}, {0.04f, 0.036f}, steel),
            Size::medium);
}

std::vector<Spindle> spindles() {
    return {
        {chest, heart + up * 0.46f, heart, heart - up * 0.46f, {0.45f, 0.45f}, ember, true},
        {chest, {0, 1.82f, -0.12f}, {0, 1.5f, 0}, {0, 1.35f, 0}, {0.3f, 0.3f}, ivory},
        {pelvis, {0, 0.9f, 0}, {0, 0.72f, -0.02f}, {0, 0.54f, -0.03f}, {0.24f, 0.22f}, sinew},
        {head, {0, 1.62f, 0.1f}, {0, 1.62f, 0.33f}, {0, 1.56f, 0.5f}, {0.09f, 0.08f}, ivory},
        {front_left_petal,
         {0.2f, 1.55f, 0.2f},
         {0.35f, 1.15f, 0.35f},
         {0.22f, 0.7f, 0.22f},
         {0.05f, 0.05f},
         sinew},
        {back_left_petal,
         {0.2f, 1.55f, -0.2f},
         {0.35f, 1.15f, -0.35f},
         {0.22f, 0.7f, -0.22f},
         {0.05f, 0.05f},
         sinew},
        {upper_arm,
         {0.3f, 1.56f, 0.02f},
         {0.5f, 1.4f, -0.02f},
         {0.71f, 1.12f, -0.13f},
         {0.05f, 0.05f},
         sinew},
        {forearm,
         {0.68f, 1.24f, -0.17f},
         {0.71f, 0.95f, 0.04f},
         {0.66f, 0.63f, 0.22f},
         {0.05f, 0.05f},
         ivory},
        {thigh, {0.14f, 0.72f, -0.08f}, {0.23f, 0.55f, 0.08f}, {0.29f, 0.38f, 0.24f}, {0.06f, 0.06f}, ivory},
        {shin, {0.27f, 0.48f, 0.2f}, {0.28f, 0.2f, -0.08f}, {0.29f, 0.0f, 0.08f}, {0.045f, 0.05f}, sinew},
    };
}

}  // namespace

Blueprint blueprint() {
    return {.name = "bomber",
            .repertoire = repertoire(),
            .parts = assembled({add_head, add_reactor, add_cage}, {add_arm, add_leg}),
            .spindles = spindles(),
            .trunk = {{head, {{0, 1.62f, 0.27f}, {0, 1.59f, 0.38f}, 0.12f}, true},
                      {chest, {heart - up * 0.02f, heart + up * 0.04f, 0.48f}},
                      {spine, {{-0.08f, 0.68f, -0.03f}, {0.08f, 0.68f, -0.03f}, 0.14f}}},
            .girths = {0.08f, 0.08f, 0.08f, 0.08f},
            .ember = heart,
            .shares = {.glows = 0.25f, .talons = 0.04f, .arms = 0.2f, .legs = 0.22f}};
}

}  // namespace swathe::forge::kin::bomber_parts
