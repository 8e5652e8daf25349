#include <array>

#include "forge/rifle/parts.hpp"
#include "forge/rifle/rig.hpp"
#include "forge/shape/primitives.hpp"

// Everything here is a left arm. In a hand's frame the thumb is toward -X and the fingers curl toward -Y.
namespace swathe::forge::rifle_parts {
namespace {

constexpr float edge = 0.002f;  // m of bevel

// The joints that carry an arm's parts.
struct Carriers {
    JointId elbow, wrist, knuckles, fingertips;
};

struct Phalanx {
    float curl;  // degrees
    float length;
    JointId joint;
};

void add_finger(Kit& kit, Transform frame, float half_width, const std::array<Phalanx, 3>& phalanges) {
    for (const Phalanx& phalanx : phalanges) {
        const float length = phalanx.length;
        frame = frame * Transform{.rotation = look_rotation(0.0f, phalanx.curl)};
        kit.mount(phalanx.joint, frame);
        kit.add(tube({{{0, 0, -0.006f}, glm::vec2(half_width * 0.85f)},
                      {{0, 0, length + 0.002f}, glm::vec2(half_width * 0.8f)}},
                     6, rubber));
        kit.add(
            slab({{0.001f, -0.002f}, {0.003f, 0.011f}, {length - 0.004f, 0.009f}, {length - 0.001f, -0.002f}},
                 half_width, ceramic, {0.003f, 0.003f}));
        frame.position = frame.apply({0.0f, 0.0f, length});
        half_width *= 0.94f;
    }
}

void add_hand(Kit& kit, const Transform& frame, const Carriers& joints) {
    kit.mount(joints.wrist, frame);
    kit.add(tube({{{0, 0, -0.015f}, {0.022f, 0.02f}},
                  {{0, -0.003f, 0.03f}, {0.042f, 0.02f}},
                  {{0, 0, 0.085f}, {0.047f, 0.014f}}},
                 8, rubber));
    kit.add(plate({{{0, 0.024f, 0.008f}, {0.016f, 0.023f, 0.008f}, {0.028f, 0.010f, 0.014f}},
                   {{0, 0.025f, 0.05f}, {0.028f, 0.023f, 0.05f}, {0.045f, 0.008f, 0.045f}},
                   {{0, 0.019f, 0.078f}, {0.03f, 0.017f, 0.074f}, {0.046f, 0.005f, 0.07f}}},
                  {ceramic, rubber, 0.006f}),
            Size::large, edge);
    kit.add(box({0.0f, 0.024f, 0.04f}, {0.004f, 0.002f, 0.016f}, cyan));
    for (const float x : {-0.033f, -0.011f, 0.011f, 0.033f}) {
        const float size = x > 0.03f ? 0.85f : 1.0f;
        add_finger(kit, frame * Transform{{x, 0.0f, 0.085f}}, 0.0098f,
                   {{{45.0f, 0.042f * size, joints.knuckles},
                     {62.0f, 0.03f * size, joints.fingertips},
                     {50.0f, 0.025f * size, joints.fingertips}}});
    }
    const Transform thumb =
        frame * frame_along({-0.024f, -0.008f, 0.012f}, {-0.062f, -0.014f, 0.04f}, {-0.6f, 1.0f, -0.6f});
    add_finger(kit, thumb, 0.0125f,
               {{{0.0f, 0.04f, joints.wrist}, {25.0f, 0.034f, joints.wrist}, {25.0f, 0.028f, joints.wrist}}});
}

// The frame's Z runs from the wrist back to the elbow.
void add_forearm(Kit& kit, const Transform& frame, JointId joint) {
    kit.mount(joint, frame);
    kit.add(lathe({{-0.005f, 0.02f},
                   {0.02f, 0.022f, steel},
                   {0.02f, 0.031f},
                   {0.034f, 0.033f, cyan},
                   {0.039f, 0.033f, gunmetal},
                   {0.2f, 0.046f},
                   {0.42f, 0.05f}},
                  10, rubber));
    kit.add(plate({{{0, 0.041f, 0.045f}, {0.022f, 0.036f, 0.045f}, {0.039f, 0.01f, 0.06f}},
                   {{0, 0.056f, 0.15f}, {0.03f, 0.05f, 0.15f}, {0.052f, 0.012f, 0.17f}}},
                  {ceramic, rubber, 0.007f}),
            Size::large, edge);
    kit.add(plate({{{0, 0.064f, 0.155f}, {0.034f, 0.057f, 0.155f}, {0.058f, 0.012f, 0.18f}},
                   {{0, 0.068f, 0.36f}, {0.036f, 0.06f, 0.36f}, {0.06f, 0.012f, 0.36f}}},
                  {paint, rubber, 0.008f}),
            Size::large, edge);
}

void add_arm(Kit& kit, const Transform& hand, glm::vec3 elbow, const Carriers& joints) {
    add_hand(kit, hand, joints);
    add_forearm(kit, frame_along(hand.position, elbow, {0.6f, 1.0f, 0.0f}), joints.elbow);
}

}  // namespace

void add_arms(Kit& kit) {
    add_arm(kit, hand_on(fore_grip()), at(left_elbow),
            {left_elbow, left_wrist, left_knuckles, left_fingertips});

    // The right arm never lets go, so it is part of the gun.
    Kit reflection;
    add_arm(reflection, hand_on(pistol_grip()), {0.14f, -0.24f, -0.32f},
            {receiver, receiver, receiver, receiver});
    kit.mount(receiver);
    for (const Part& part : reflection.parts()) kit.add(mirrored(part.solid), part.size, part.bevel);
}

}  // namespace swathe::forge::rifle_parts
