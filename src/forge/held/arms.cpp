#include "forge/held/arms.hpp"

#include <array>

#include "forge/held/assembly.hpp"
#include "forge/held/rig.hpp"
#include "forge/shape/primitives.hpp"

// Hands are modelled as left ones. In a hand's frame the thumb is toward -X and the fingers curl toward -Y.
namespace swathe::forge::held_parts {
namespace {

// The joints that carry a hand's parts.
struct Carriers {
    JointId wrist, knuckles, fingertips, nails;
};

struct Phalanx {
    float curl;  // degrees
    float length;
    JointId joint;
};

// Hands are modelled at human size.
Solid enlarged(Solid solid) {
    return scaled(std::move(solid), glm::vec3(hand_size));
}

void add_finger(Kit& kit, Transform frame, float half_width, const std::array<Phalanx, 3>& phalanges) {
    for (const Phalanx& phalanx : phalanges) {
        const float length = phalanx.length;
        frame = frame * Transform{.rotation = look_rotation(0.0f, phalanx.curl)};
        kit.mount(phalanx.joint, frame);
        const Solid bone =
            lathe({{-0.007f, 0.9f * half_width}, {length + 0.002f, 0.85f * half_width}}, 6, rubber);
        kit.add(enlarged(bone));
        const Solid shell =
            slab({{0.001f, -0.002f}, {0.003f, 0.012f}, {length - 0.004f, 0.010f}, {length - 0.001f, -0.002f}},
                 half_width, ceramic, {0.003f, 0.003f});
        kit.add(enlarged(shell));
        frame.position = frame.apply({0.0f, 0.0f, length * hand_size});
        half_width *= 0.94f;
    }
}

void add_hand(Kit& kit, const Transform& frame, const Carriers& joints) {
    kit.mount(joints.wrist, frame);
    const Solid palm = tube({{{0, 0, -0.015f}, {0.022f, 0.02f}},
                             {{0, -0.003f, 0.03f}, {0.042f, 0.02f}},
                             {{0, 0, palm_length}, {0.047f, 0.014f}}},
                            6, rubber);
    kit.add(enlarged(palm));
    const Solid back = plate({{{0, 0.023f, 0.008f}, {0.016f, 0.021f, 0.008f}, {0.028f, 0.008f, 0.014f}},
                              {{0, 0.025f, 0.066f}, {0.028f, 0.021f, 0.058f}, {0.044f, 0.006f, 0.05f}}},
                             {paint, rubber, 0.006f});
    kit.add_vented(enlarged(back), Size::large, edge,
                   {.facet = {0.013f, 0.027f, 0.04f},
                    .from = {0.55f, 0.05f},
                    .to = {0.7f, 0.8f},
                    .rake = -0.1f,
                    .material = cyan});
    for (const float x : {-0.033f, -0.011f, 0.011f, 0.033f}) {
        kit.mount(joints.wrist, frame);
        const Solid tendon =
            tube({{{0.7f * x, 0.012f, 0.05f}, glm::vec2(0.004f)}, {{x, 0.011f, 0.083f}, glm::vec2(0.009f)}},
                 4, steel);
        kit.add(enlarged(tendon));
        const float size = x > 0.03f ? 0.85f : 1.0f;
        add_finger(kit, frame * Transform{hand_size * glm::vec3(x, 0.0f, palm_length)}, 0.0098f,
                   {{{24.0f + 200.0f * x, 0.042f * size, joints.knuckles},
                     {78.0f, 0.03f * size, joints.fingertips},
                     {60.0f, 0.025f * size, joints.nails}}});
    }
}

void add_thumb(Kit& kit, const Transform& frame, JointId joint, float curl) {
    add_finger(kit, frame, 0.0125f,
               {{{0.0f, 0.042f, joint}, {curl, 0.034f, joint}, {0.7f * curl, 0.028f, joint}}});
}

}  // namespace

void add_forearm(Kit& kit, const Transform& frame, JointId joint) {
    kit.mount(joint, frame);
    const Solid sleeve = lathe({{-0.005f, 0.024f},
                                {0.016f, 0.026f, steel},
                                {0.016f, 0.036f},
                                {0.03f, 0.039f, cyan},
                                {0.035f, 0.039f, rubber},
                                {0.2f, 0.052f},
                                {0.5f, 0.055f}},
                               10, rubber);
    kit.add(sleeve);
    const Solid cuff = plate({{{0, 0.049f, 0.04f}, {0.026f, 0.042f, 0.045f}, {0.047f, 0.008f, 0.06f}},
                              {{0, 0.064f, 0.125f}, {0.034f, 0.056f, 0.14f}, {0.06f, 0.008f, 0.16f}}},
                             {ceramic, rubber, 0.007f});
    const Vents cuff_vents{.facet = {0.042f, 0.028f, 0.1f},
                           .from = {0.2f, 0.2f},
                           .to = {0.8f, 0.7f},
                           .count = 4,
                           .material = rubber};
    kit.add_vented(cuff, Size::large, edge, cuff_vents);
    const Solid vambrace = plate({{{0, 0.07f, 0.132f}, {0.038f, 0.062f, 0.147f}, {0.066f, 0.008f, 0.168f}},
                                  {{0, 0.078f, 0.42f}, {0.042f, 0.068f, 0.42f}, {0.07f, 0.008f, 0.42f}}},
                                 {gunmetal, rubber, 0.008f});
    const Vents vambrace_vents{
        .facet = {0.02f, 0.07f, 0.28f}, .from = {0.06f, 0.6f}, .to = {0.5f, 0.72f}, .material = cyan};
    kit.add_vented(vambrace, Size::large, edge, vambrace_vents);
}

void add_left_arm(Kit& kit) {
    const Transform hand = hand_on(fore_grip());
    add_hand(kit, hand, {left_wrist, left_knuckles, left_fingertips, left_nails});
    add_thumb(kit, hand * frame_along(thumb_root, {-0.06f, -0.034f, 0.04f}, {-1.0f, 0.3f, -0.6f}), left_thumb,
              35.0f);
    add_forearm(kit, frame_along(hand.position, at(left_elbow), {0.6f, 1.0f, 0.0f}), left_elbow);
}

void add_right_hand(Kit& kit, const Transform& grip) {
    Kit reflection;
    add_hand(reflection, hand_on({}), {weapon, weapon, weapon, weapon});
    // The thumb comes round to the player's side.
    add_thumb(reflection,
              frame_along({0.008f, 0.001f, -0.076f}, {-0.035f, 0.015f, -0.056f}, {-0.5f, -0.08f, -1.0f}),
              weapon, 44.0f);
    kit.mount(weapon, grip);
    for (const Part& part : reflection.parts()) kit.add(mirrored(part.solid), part.size, part.bevel);
}

Transform right_forearm_to(const Transform& grip, glm::vec3 elbow) {
    const glm::vec3 wrist = hand_on({}).position * glm::vec3(-1.0f, 1.0f, 1.0f);
    return frame_along(grip.apply(wrist), elbow, {-0.6f, 1.0f, 0.0f});
}

void add_gunner(Kit& kit) {
    add_left_arm(kit);
    // The right arm never lets go, so it is part of the gun.
    add_right_hand(kit, pistol_grip());
    add_forearm(kit, right_forearm_to(pistol_grip(), {-0.14f, -0.29f, -0.28f}), weapon);
}

}  // namespace swathe::forge::held_parts
