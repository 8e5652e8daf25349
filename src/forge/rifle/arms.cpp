#include <array>

#include "forge/rifle/parts.hpp"
#include "forge/rifle/rig.hpp"
#include "forge/shape/primitives.hpp"

// Everything here is a left arm. In a hand's frame the thumb is toward -X and the fingers curl toward -Y.
namespace swathe::forge::rifle_parts {
namespace {

// The joints that carry an arm's parts.
struct Carriers {
    JointId elbow, wrist, knuckles, fingertips, nails;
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
                             {{0, 0, 0.085f}, {0.047f, 0.014f}}},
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
        add_finger(kit, frame * Transform{hand_size * glm::vec3(x, 0.0f, 0.085f)}, 0.0098f,
                   {{{24.0f + 200.0f * x, 0.042f * size, joints.knuckles},
                     {78.0f, 0.03f * size, joints.fingertips},
                     {60.0f, 0.025f * size, joints.nails}}});
    }
}

void add_thumb(Kit& kit, const Transform& frame, JointId joint, float curl) {
    add_finger(kit, frame, 0.0125f,
               {{{0.0f, 0.042f, joint}, {curl, 0.034f, joint}, {0.7f * curl, 0.028f, joint}}});
}

// The frame's Z runs from the wrist back to the elbow.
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

void add_arm(Kit& kit, const Transform& hand, glm::vec3 elbow, const Carriers& joints) {
    add_hand(kit, hand, joints);
    add_forearm(kit, frame_along(hand.position, elbow, {0.6f, 1.0f, 0.0f}), joints.elbow);
}

}  // namespace

void add_arms(Kit& kit) {
    const Transform left = hand_on(fore_grip());
    add_arm(kit, left, at(left_elbow), {left_elbow, left_wrist, left_knuckles, left_fingertips, left_nails});
    add_thumb(kit,
              left * frame_along({-0.026f, -0.01f, 0.014f}, {-0.06f, -0.034f, 0.04f}, {-1.0f, 0.3f, -0.6f}),
              left_thumb, 35.0f);

    // The right arm never lets go, so it is part of the gun. Its thumb comes round to the player's side.
    Kit reflection;
    add_arm(reflection, hand_on(pistol_grip()), {0.14f, -0.29f, -0.28f},
            {receiver, receiver, receiver, receiver, receiver});
    add_thumb(reflection,
              frame_along({0.008f, -0.04f, -0.085f}, {-0.035f, -0.032f, -0.062f}, {-0.5f, 0.2f, -1.0f}),
              receiver, 44.0f);
    kit.mount(receiver);
    for (const Part& part : reflection.parts()) kit.add(mirrored(part.solid), part.size, part.bevel);
}

}  // namespace swathe::forge::rifle_parts
