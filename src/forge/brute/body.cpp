#include "forge/brute/design.hpp"
#include "forge/shape/posing.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::brute_parts {
namespace {

constexpr Plating white_slab{.thickness = 0.07f};
constexpr Plating dark_slab{.surface = steel, .thickness = 0.06f};

void add_stud(Kit& kit, glm::vec3 place, glm::vec3 outward) {
    kit.add_pair(placed(lathe({{-0.03f, 0.048f}, {0.03f, 0.03f}}, 5, steel),
                        frame_along(place, place + outward, {0, 0, 1})));
}

void add_head(Kit& kit) {
    kit.mount(head, rig.frame_of(head));
    kit.add(tube({{{0, 0, -0.25f}, {0.13f, 0.12f}},
                  {{0, 0, 0.06f}, {0.125f, 0.11f}},
                  {{0, -0.01f, 0.17f}, {0.09f, 0.08f}}},
                 6, sinew),
            Size::large);
    add_plate(
        kit,
        {{-0.1f, 0.14f, 0.15f, 0.04f}, {0.08f, 0.15f, 0.16f, 0.04f}, {0.18f, 0.115f, 0.075f, 0.04f, 0.07f}},
        {.thickness = 0.03f});
    kit.add_pair(
        spike({0.005f, -0.02f, 0.2f}, {0.07f, 0.0f, 0.165f}, {0.135f, 0.015f, 0.06f}, {0.035f, 0.028f}, eye),
        Size::large);
    kit.mount(jaw, rig.frame_of(jaw));
    kit.add(slab({{-0.05f, 0.03f},
                  {0.2f, 0.02f},
                  {0.24f, 0.05f},
                  {0.25f, -0.06f},
                  {0.16f, -0.13f},
                  {-0.02f, -0.09f}},
                 0.13f, steel, {0.05f, 0.025f}),
            Size::medium);
    kit.add_pair(
        spike({0.1f, -0.06f, 0.14f}, {0.15f, -0.01f, 0.2f}, {0.17f, 0.14f, 0.27f}, {0.03f, 0.035f}, ivory),
        Size::medium);
}

void add_front(Kit& kit) {
    // White slabs are bolted over a dark bow, and the furnace glares through a grate below them.
    kit.mount(chest, frame_along({0, 2.2f, 0.3f}, {0, 1.6f, 0.25f}, {0, 0, 1}));
    add_plate(kit,
              {{-0.06f, 0.46f, 0.12f, -0.06f, 0.14f},
               {0.16f, 0.54f, 0.28f, -0.06f, 0.06f},
               {0.4f, 0.42f, 0.22f, -0.06f, -0.03f}},
              dark_slab);
    const std::vector<Arch> breastplate{
        {0.0f, 0.17f, 0.07f, 0.03f}, {0.24f, 0.17f, 0.1f, 0.05f}, {0.5f, 0.17f, 0.06f, 0.0f, 0.04f}};
    const std::vector<Arch> collar{{0.0f, 0.2f, 0.09f, 0.0f, -0.04f}, {0.26f, 0.22f, 0.1f, -0.01f, 0.04f}};
    for (const float side : {-1.0f, 1.0f}) {
        kit.mount(chest, frame_along({0.02f * side, 1.99f, 0.56f}, {0.5f * side, 2.13f, 0.36f},
                                     {0.4f * side, 0.0f, 1.0f}));
        add_plate(kit, breastplate, {.thickness = 0.07f, .slots = 2, .slot = sinew});
        kit.mount(chest, frame_along({0.36f * side, 2.5f, 0.22f}, {0.38f * side, 2.26f, 0.36f},
                                     {0.35f * side, 0.4f, 1.0f}));
        add_plate(kit, collar, {.surface = steel, .thickness = 0.05f, .size = Size::medium});
    }
    kit.mount(chest, frame_along({0, 1.7f, 0.2f}, {0, 1.64f, 0.6f}, up));
    kit.add(lathe({{0.0f, 0.25f}, {0.22f, 0.22f}, {0.23f, 0.18f}, {0.18f, 0.17f}}, 6, steel), Size::medium);
    kit.add(lathe({{0.17f, 0.18f}, {0.215f, 0.09f, eye}, {0.225f, 0.0f}}, 6, ember), Size::large);
    for (const float x : {-0.085f, 0.0f, 0.085f})
        kit.add(box({x, 0.0f, 0.235f}, {0.018f, 0.16f, 0.02f}, steel));
    kit.mount(spine, frame_along({0, 1.54f, 0.06f}, {0, 1.2f, 0.0f}, {0, 0, 1}));
    add_plate(kit, {{0.0f, 0.33f, 0.13f, -0.06f}, {0.16f, 0.29f, 0.16f, -0.05f, 0.06f}}, dark_slab);
    kit.mount(pelvis, frame_along({0, 1.32f, 0.04f}, {0, 0.8f, 0.1f}, {0, 0, 1}));
    add_plate(kit, {{0.0f, 0.24f, 0.09f, -0.02f}, {0.32f, 0.15f, 0.1f, 0.0f, 0.16f}}, {.thickness = 0.05f});
}

void add_back(Kit& kit) {
    kit.mount(chest, frame_along({0, 2.5f, 0.42f}, {0, 2.56f, -0.3f}, up));
    add_plate(
        kit,
        {{0.0f, 0.3f, 0.1f, -0.1f, -0.12f}, {0.3f, 0.42f, 0.26f, -0.04f}, {0.66f, 0.4f, 0.2f, -0.08f, 0.12f}},
        {.surface = steel, .thickness = 0.07f, .slots = 3});
    kit.add(slab({{-0.16f, 0.06f}, {0.26f, 0.36f}, {0.7f, 0.32f}, {0.76f, 0.14f}, {0.3f, 0.2f}}, 0.07f, ivory,
                 {0.04f, 0.03f}),
            Size::medium);
    kit.mount(chest, frame_along({0, 2.45f, -0.36f}, {0, 1.6f, -0.36f}, {0, 0, -1}));
    add_plate(
        kit,
        {{0.0f, 0.46f, 0.14f, -0.08f}, {0.3f, 0.52f, 0.24f, -0.06f}, {0.62f, 0.4f, 0.16f, -0.08f, 0.16f}},
        {.thickness = 0.07f, .slots = 3});
    kit.mount(pelvis, frame_along({0, 1.5f, -0.36f}, {0, 0.9f, -0.46f}, {0, 0, -1}));
    add_plate(kit, {{0.0f, 0.28f, 0.08f, -0.06f}, {0.36f, 0.32f, 0.12f, -0.05f, 0.14f}}, dark_slab);
    kit.mount(chest);
    const Solid stack =
        lathe({{0.0f, 0.12f}, {0.34f, 0.1f}, {0.36f, 0.125f}, {0.46f, 0.125f}, {0.44f, 0.09f}}, 6, steel);
    const Transform flue = frame_along({0.26f, 2.4f, -0.4f}, {0.36f, 2.9f, -0.6f}, {0, 0, 1});
    kit.add_pair(placed(stack, flue), Size::large);
    kit.add_pair(placed(lathe({{0.43f, 0.085f}, {0.49f, 0.095f}, {0.6f, 0.0f}}, 5, ember), flue),
                 Size::large);
    for (const float y : {1.48f, 1.6f, 1.72f}) {
        const float girth = 0.31f + 0.55f * (y - 1.48f);
        kit.mount(y < 1.65f ? spine : chest,
                  {{0.0f, y, -0.15f + 0.2f * (y - 1.48f)}, turned({0.0f, 0.0f, 90.0f})});
        kit.add(scaled(arc(girth, {-190.0f, 10.0f}, 6, {0.035f, 0.04f}, y == 1.6f ? ember : steel),
                       {1.0f, 1.05f, 0.85f}),
                Size::medium);
    }
}

void add_trunk(Kit& kit) {
    kit.add_skinned(tube({{{0, 0.95f, -0.18f}, {0.14f, 0.14f}, {pelvis}},
                          {{0, 1.2f, -0.18f}, {0.34f, 0.26f}, {pelvis}},
                          {{0, 1.48f, -0.15f}, {0.28f, 0.24f}, {spine, pelvis, 0.4f}},
                          {{0, 1.8f, -0.08f}, {0.46f, 0.36f}, {chest, spine, 0.3f}},
                          {{0, 2.25f, 0.0f}, {0.62f, 0.44f}, {chest}},
                          {{0, 2.56f, 0.03f}, {0.36f, 0.3f}, {chest}}},
                         8, sinew),
                    Size::large);
    add_front(kit);
    add_back(kit);
}

void add_fist(Kit& kit) {
    kit.mount(hand, rig.frame_of(hand));
    kit.add(slab({{-0.02f, 0.12f},
                  {0.12f, 0.19f},
                  {0.34f, 0.17f},
                  {0.36f, -0.1f},
                  {0.1f, -0.14f},
                  {-0.02f, -0.1f}},
                 0.22f, steel, {0.06f, 0.04f}),
            Size::large);
    add_plate(kit, {{0.04f, 0.23f, 0.25f, 0.12f}, {0.27f, 0.27f, 0.29f, 0.14f, 0.04f}}, {.thickness = 0.05f});
    kit.add(placed(slab({{0.0f, 0.05f}, {0.2f, 0.06f}, {0.26f, -0.04f}, {0.02f, -0.07f}}, 0.06f, steel,
                        {0.025f, 0.02f}),
                   {{0.2f, -0.14f, 0.1f}, look_rotation(-20.0f, 25.0f)}),
            Size::medium);
    kit.mount(claws, rig.frame_of(claws));
    kit.add(box({0.0f, 0.02f, 0.08f}, {0.19f, 0.14f, 0.05f}, ember), Size::medium);
    const Solid finger =
        slab({{0.0f, 0.2f}, {0.15f, 0.21f}, {0.22f, 0.12f}, {0.2f, -0.15f}, {0.08f, -0.21f}, {0.0f, -0.12f}},
             0.066f, ivory, {0.022f, 0.02f});
    for (const float x : {-0.155f, 0.0f, 0.155f}) kit.add(placed(finger, {{x, 0.0f, 0.0f}}), Size::large);
}

void add_arm(Kit& kit) {
    add_limb(kit, rig, upper_arm, {0.23f, 0.21f, 0.115f});
    kit.mount(shoulder, rig.frame_of(shoulder));
    add_plate(
        kit, {{0.0f, 0.3f, 0.22f, -0.02f}, {0.24f, 0.42f, 0.36f, -0.06f}, {0.5f, 0.35f, 0.3f, -0.04f, 0.14f}},
        {.thickness = 0.08f, .slots = 3});
    for (const float z : {0.14f, 0.3f, 0.45f})
        add_stud(kit, {0.2f, z < 0.2f ? 0.22f : 0.255f, z}, {0.4f, 1.0f, 0.0f});
    kit.mount(upper_arm, rig.frame_of(upper_arm));
    add_plate(kit, {{0.16f, 0.23f, 0.26f, 0.02f}, {0.44f, 0.2f, 0.23f, 0.02f, 0.08f}}, dark_slab);
    add_plate(kit, {{-0.04f, 0.3f, 0.33f, 0.04f}, {0.2f, 0.3f, 0.36f, 0.04f, 0.12f}},
              {.thickness = 0.06f, .size = Size::medium});
    add_piston(kit, {-0.17f, 0.0f, 0.2f}, {-0.13f, 0.0f, 0.62f}, 0.045f);
    // The forearm is a tower shield.
    kit.mount(forearm, rig.frame_of(forearm));
    add_plate(kit,
              {{0.04f, 0.15f, 0.2f, 0.02f, -0.22f},
               {0.26f, 0.28f, 0.28f, -0.04f},
               {0.62f, 0.3f, 0.27f, -0.05f, 0.06f}},
              {.surface = steel, .thickness = 0.06f, .slots = 3});
    kit.add(slab({{-0.26f, 0.2f}, {0.24f, 0.36f}, {0.68f, 0.34f}, {0.7f, 0.24f}, {0.2f, 0.22f}}, 0.085f,
                 ivory, {0.045f, 0.03f}),
            Size::large, 0.012f);
    kit.add(lathe({{0.56f, 0.17f}, {0.6f, 0.23f}, {0.68f, 0.23f}, {0.73f, 0.15f}}, 8, steel), Size::medium);
    // Its underside shows when the fists go up.
    kit.add(recessed(slab({{0.14f, -0.1f}, {0.16f, -0.24f}, {0.5f, -0.23f}, {0.56f, -0.1f}}, 0.13f, steel,
                          {0.05f, 0.03f}),
                     -up, 0.03f, 0.012f, ember),
            Size::medium);
    add_fist(kit);
}

void add_leg(Kit& kit) {
    add_limb(kit, rig, thigh, {0.22f, 0.16f, 0.115f});
    kit.mount(thigh, rig.frame_of(thigh));
    add_plate(kit,
              {{-0.06f, 0.2f, 0.2f, 0.0f, -0.05f},
               {0.14f, 0.26f, 0.28f, -0.02f},
               {0.38f, 0.2f, 0.21f, -0.02f, 0.05f}},
              {.surface = steel, .thickness = 0.05f, .slots = 2});
    kit.mount(shin, frame_along({0.4f, 0.8f, 0.14f}, {0.43f, 0.25f, -0.02f}, {0.15f, 0.0f, 1.0f}));
    add_plate(kit, {{0.16f, 0.22f, 0.19f, -0.04f}, {0.46f, 0.22f, 0.16f, -0.1f, 0.05f}}, white_slab);
    add_plate(kit,
              {{-0.06f, 0.17f, 0.21f, 0.09f, -0.12f},
               {0.06f, 0.24f, 0.28f, 0.06f},
               {0.2f, 0.21f, 0.25f, 0.05f, 0.08f}},
              {.thickness = 0.06f, .size = Size::medium});
    kit.mount(shin, rig.frame_of(shin));
    for (const float x : {-0.1f, 0.1f}) add_piston(kit, {x, -0.16f, 0.12f}, {x, -0.11f, 0.54f}, 0.04f);
    add_hinge(kit, rig, hock, 0.14f, 0.19f);
    kit.mount(foot, rig.frame_of(foot));
    kit.add(slab({{-0.28f, -0.1f}, {0.28f, -0.1f}, {0.14f, 0.08f}, {-0.04f, 0.16f}, {-0.22f, 0.06f}}, 0.19f,
                 steel, {0.05f, 0.025f}),
            Size::large);
    const Solid toe = slab({{0.08f, -0.1f}, {0.38f, -0.1f}, {0.34f, 0.0f}, {0.2f, 0.09f}, {0.08f, 0.11f}},
                           0.095f, ivory, {0.035f, 0.022f});
    kit.add_pair(placed(toe, {{0.1f, 0.0f, 0.0f}, look_rotation(7.0f)}), Size::medium);
}

std::vector<Spindle> spindles() {
    return {
        {chest, {0, 2.95f, -0.1f}, {0, 2.25f, 0.0f}, {0, 1.1f, -0.15f}, {0.6f, 0.5f}, steel},
        {chest, {0, 2.7f, -0.35f}, {0, 2.15f, -0.42f}, {0, 1.6f, -0.5f}, {0.42f, 0.18f}, ivory},
        {chest, {0, 1.72f, -0.1f}, {0, 1.68f, 0.4f}, {0, 1.66f, 0.52f}, {0.16f, 0.16f}, ember},
        {pelvis, {0, 1.9f, -0.1f}, {0, 1.25f, -0.17f}, {0, 0.8f, -0.1f}, {0.34f, 0.28f}, sinew},
        {head, {0, 2.36f, 0.2f}, {0, 2.32f, 0.58f}, {0, 2.2f, 0.78f}, {0.14f, 0.13f}, ivory},
        {chest,
         {0.28f, 2.55f, -0.45f},
         {0.35f, 2.82f, -0.57f},
         {0.38f, 2.98f, -0.63f},
         {0.08f, 0.08f},
         ember},
        {shoulder, {0.3f, 2.66f, 0.0f}, {0.72f, 2.52f, 0.02f}, {1.14f, 2.42f, 0.04f}, {0.24f, 0.4f}, ivory},
        {upper_arm,
         {0.68f, 2.45f, 0.05f},
         {0.79f, 2.05f, -0.04f},
         {0.88f, 1.45f, -0.22f},
         {0.24f, 0.24f},
         sinew},
        {forearm, {0.92f, 1.95f, -0.25f}, {0.9f, 1.3f, 0.1f}, {0.86f, 0.85f, 0.3f}, {0.27f, 0.27f}, steel},
        {hand, {0.86f, 1.2f, 0.14f}, {0.87f, 0.76f, 0.35f}, {0.85f, 0.5f, 0.46f}, {0.26f, 0.26f}, ivory},
        {thigh, {0.27f, 1.4f, -0.25f}, {0.35f, 1.03f, -0.03f}, {0.42f, 0.55f, 0.2f}, {0.23f, 0.23f}, steel},
        {shin, {0.4f, 0.98f, 0.25f}, {0.42f, 0.5f, 0.06f}, {0.43f, 0.05f, -0.12f}, {0.19f, 0.19f}, ivory},
        {foot, {0.44f, 0.02f, -0.34f}, {0.44f, 0.1f, 0.05f}, {0.44f, 0.0f, 0.4f}, {0.2f, 0.09f}, ivory},
    };
}

}  // namespace

Blueprint blueprint() {
    return {.name = "brute",
            .repertoire = repertoire(),
            .parts = assembled({add_head, add_trunk}, {add_arm, add_leg}),
            .spindles = spindles(),
            .trunk = {{head, {{0, 2.3f, 0.5f}, {0, 2.25f, 0.62f}, 0.18f}, true},
                      {chest, {{-0.24f, 2.2f, -0.03f}, {0.24f, 2.2f, -0.03f}, 0.56f}},
                      {spine, {{0, 1.25f, -0.16f}, {0, 1.65f, -0.06f}, 0.4f}}},
            .girths = {0.32f, 0.32f, 0.26f, 0.23f},
            .ember = {0.0f, 1.67f, 0.43f},
            .shares = {.glows = 0.14f, .talons = 0.08f, .legs = 0.22f},
            .detail = 1.5f};
}

}  // namespace swathe::forge::kin::brute_parts
