#include "forge/ray_gun/gun.hpp"

#include "forge/ray_gun/rig.hpp"
#include "forge/shape/primitives.hpp"

// Where the rifle is a box, this is turned on a lathe: a bulb, a wheel, a waist and a claw. The player sees
// it from behind, so each stage shows its rear face, and that is where the lamps are.
namespace swathe::forge::ray_gun_parts {
namespace {

constexpr int round_sides = 16;

// Copies of a part that is modelled on top of the bore, evenly spaced round it.
void add_all_round(Kit& kit, const Solid& solid, int count, float first_roll = 0.0f, float bevel = 0.0f) {
    for (int i = 0; i < count; ++i) {
        const float roll = first_roll + 360.0f * static_cast<float>(i) / static_cast<float>(count);
        kit.add(placed(solid, {.rotation = look_rotation(0.0f, 0.0f, roll)}), Size::large, bevel);
    }
}

// The reactor, with a dial on its end and a fin on its back.
void add_bulb(Kit& kit) {
    kit.mount(weapon, round_the_bore());
    kit.add(lathe({{-0.112f, 0.0f, cyan},
                   {-0.110f, 0.008f, cell},
                   {-0.104f, 0.019f, steel},
                   {-0.112f, 0.021f},
                   {-0.110f, 0.027f, rubber},
                   {-0.098f, 0.029f, paint},
                   {-0.096f, 0.037f},
                   {-0.080f, 0.049f},
                   {-0.058f, 0.058f, rubber},
                   {-0.057f, 0.053f, cell},
                   {0.052f, 0.057f, gunmetal},
                   {0.053f, 0.066f},
                   {0.068f, 0.063f},
                   {0.082f, 0.045f}},
                  24, cyan));
    add_all_round(
        kit,
        slab({{-0.104f, 0.03f}, {-0.099f, 0.038f}, {-0.082f, 0.051f}, {-0.06f, 0.062f}, {-0.06f, 0.04f}},
             0.003f, gunmetal),
        8, 22.5f);
    // Cooling ribs, which show when the shells over them lift.
    for (const float z : {-0.036f, -0.014f, 0.008f, 0.03f})
        kit.add(lathe({{z - 0.004f, 0.0585f}, {z + 0.004f, 0.0585f}}, round_sides, rubber));

    const Solid fin = slab({{-0.088f, 0.04f},
                            {-0.1f, 0.094f},
                            {-0.07f, 0.096f},
                            {0.02f, 0.074f},
                            {0.066f, 0.068f},
                            {0.066f, 0.04f}},
                           0.008f, gunmetal, {0.004f, 0.005f});
    kit.add(fin, Size::large, edge);
    kit.add(slab({{-0.085f, 0.083f}, {-0.086f, 0.087f}, {-0.07f, 0.088f}, {0.0f, 0.071f}}, 0.0086f, cyan));
}

// Gull wings over the bulb, hinged beside the fin.
void add_vents(Kit& kit) {
    const auto arch = [](float z, float radius) {
        const auto point = [&](float angle) {
            return glm::vec3(radius * std::sin(radians(angle)), radius * std::cos(radians(angle)), z);
        };
        return std::vector{point(0.0f), point(24.0f), point(48.0f)};
    };
    const Solid shell =
        plate({arch(-0.054f, 0.065f), arch(-0.03f, 0.071f), arch(0.05f, 0.071f)}, {ceramic, rubber, 0.005f});
    for (const auto& [bone, roll] : {std::pair(left_vent, -58.0f), std::pair(right_vent, 58.0f)}) {
        kit.mount(bone, round_the_bore(roll));
        kit.add_vented(shell, Size::large, edge,
                       {.facet = {0.014f, 0.068f, 0.01f},
                        .from = {0.16f, 0.25f},
                        .to = {0.76f, 0.8f},
                        .count = 4,
                        .rake = 0.06f,
                        .material = cell,
                        .surround = rubber});
    }
}

// A wheel of six wound poles, on a glowing shaft.
void add_coil(Kit& kit) {
    constexpr int poles = 6;
    constexpr float rim = 0.086f;  // m from the bore
    kit.mount(coil, round_the_bore());
    kit.add(lathe({{0.07f, 0.036f},
                   {0.15f, 0.036f, steel},
                   {0.152f, 0.05f},
                   {0.175f, 0.05f, cell},
                   {0.177f, 0.036f},
                   {0.26f, 0.034f}},
                  12, cyan));
    add_all_round(kit, slab({{0.1f, 0.03f}, {0.145f, rim}, {0.185f, rim}, {0.22f, 0.03f}}, 0.0035f, steel),
                  poles, 30.0f);
    const Solid pole = lathe({{0.112f, 0.0f, plasma},
                              {0.116f, 0.009f, gunmetal},
                              {0.116f, 0.014f},
                              {0.128f, 0.019f, cell},
                              {0.129f, 0.016f},
                              {0.195f, 0.016f, gunmetal},
                              {0.196f, 0.019f},
                              {0.215f, 0.012f}},
                             8, plasma);
    add_all_round(kit, placed(pole, {up * (rim - 0.012f)}), poles);
    const Solid shoe =
        plate({{{0.0f, rim + 0.012f, 0.138f}, {0.02f, rim + 0.009f, 0.138f}, {0.044f, rim - 0.003f, 0.15f}},
               {{0.0f, rim + 0.012f, 0.19f}, {0.02f, rim + 0.009f, 0.19f}, {0.044f, rim - 0.003f, 0.178f}}},
              {ceramic, rubber, 0.006f});
    add_all_round(kit, shoe, poles, 0.0f, edge);
}

// A stack of discs between the wheel and the collar that carries the prongs.
void add_waist(Kit& kit) {
    kit.mount(weapon, round_the_bore());
    kit.add(lathe({{0.228f, 0.04f},
                   {0.236f, 0.062f},
                   {0.25f, 0.062f, paint},
                   {0.275f, 0.036f, cell},
                   {0.276f, 0.026f},
                   {0.42f, 0.026f}},
                  round_sides, gunmetal));
    for (const float z : {0.305f, 0.34f, 0.375f}) {
        kit.add(lathe(
            {{z - 0.005f, 0.033f, steel}, {z - 0.002f, 0.046f}, {z + 0.002f, 0.046f}, {z + 0.006f, 0.025f}},
            round_sides, cyan));
    }
    kit.add(lathe({{0.405f, 0.03f},
                   {0.42f, 0.054f, cyan},
                   {0.424f, 0.057f, gunmetal},
                   {0.43f, 0.06f},
                   {0.462f, 0.06f},
                   {0.485f, 0.034f}},
                  round_sides, paint));
}

void add_prongs(Kit& kit) {
    constexpr float crest = 0.135f;  // m from the bore
    const Solid claw = slab({{0.425f, 0.045f},
                             {0.43f, 0.07f},
                             {0.5f, crest},
                             {0.6f, crest - 0.006f},
                             {0.74f, 0.04f},
                             {0.6f, crest - 0.036f},
                             {0.515f, crest - 0.032f},
                             {0.465f, 0.045f}},
                            0.011f, gunmetal, {0.004f, 0.002f});
    const Solid armour = slab({{0.45f, 0.07f},
                               {0.444f, 0.09f},
                               {0.498f, crest + 0.008f},
                               {0.602f, crest + 0.002f},
                               {0.665f, 0.088f},
                               {0.598f, crest - 0.017f},
                               {0.505f, crest - 0.014f}},
                              0.019f, ceramic, {0.008f, 0.004f});
    const Solid electrode = slab({{0.52f, crest - 0.028f},
                                  {0.6f, crest - 0.03f},
                                  {0.72f, 0.045f},
                                  {0.745f, 0.033f},
                                  {0.6f, crest - 0.045f},
                                  {0.53f, crest - 0.04f}},
                                 0.005f, plasma);
    const Solid lamp =
        slab({{0.45f, 0.094f}, {0.448f, 0.0965f}, {0.491f, crest + 0.0025f}, {0.493f, crest}}, 0.004f, cyan);
    const Solid pin =
        lathe({{-0.022f, 0.007f}, {-0.018f, 0.012f}, {0.018f, 0.012f}, {0.022f, 0.007f}}, 8, steel);
    const glm::vec3 knuckle = Prong::hinge + glm::vec3(0.0f, 0.012f, 0.004f);
    for (const Prong& prong : prongs) {
        kit.mount(prong.bone, prong.frame());
        kit.add(claw);
        kit.add(armour, Size::large, edge);
        kit.add(electrode);
        kit.add(lamp);
        kit.add(placed(pin, {knuckle, look_rotation(90.0f)}));
    }
}

void add_emitter(Kit& kit) {
    kit.mount(emitter, round_the_bore());
    kit.add(lathe({{0.47f, 0.018f},
                   {0.54f, 0.015f, cell},
                   {0.545f, 0.032f, steel},
                   {0.552f, 0.032f},
                   {0.56f, 0.013f},
                   {0.59f, 0.011f, cell},
                   {0.594f, 0.024f, steel},
                   {0.6f, 0.024f},
                   {0.607f, 0.009f},
                   {0.655f, 0.006f, plasma},
                   {0.662f, 0.014f},
                   {0.675f, 0.018f},
                   {0.69f, 0.013f},
                   {muzzle.z, 0.0f}},
                  10, steel));
}

// A keel passes under the wheel, from the pistol grip to the rail that the pump slides on.
void add_keel(Kit& kit, Mounting mounting) {
    kit.mount(weapon);
    const Solid keel = slab({{-0.06f, 0.02f},
                             {0.075f, 0.02f},
                             {0.105f, -0.046f},
                             {0.222f, -0.046f},
                             {0.238f, 0.02f},
                             {0.262f, 0.02f},
                             {0.262f, -0.03f},
                             {0.235f, -0.068f},
                             {0.09f, -0.068f},
                             {0.06f, -0.024f},
                             {-0.045f, -0.02f}},
                            0.02f, gunmetal, {0.005f, 0.004f});
    kit.add(keel, Size::large, edge);
    kit.add_pair(box({0.02f, -0.057f, 0.163f}, {0.001f, 0.002f, 0.05f}, cyan));
    kit.add(placed(lathe({{0.25f, 0.008f}, {0.45f, 0.008f}}, 8, steel), {{0.02f, 0.005f, 0.0f}}));
    if (mounting == Mounting::handles) {
        add_handle(kit, weapon, pistol_grip());
        add_handle(kit, pump, fore_grip());
    }
    kit.mount(pump, {{0.024f, 0.008f, 0.0f}});
    kit.add(lathe({{0.325f, 0.012f}, {0.335f, 0.021f}, {0.385f, 0.021f}, {0.395f, 0.012f}}, 8, paint));
}

}  // namespace

void add_gun(Kit& kit, Mounting mounting) {
    add_bulb(kit);
    add_vents(kit);
    add_coil(kit);
    add_waist(kit);
    add_prongs(kit);
    add_emitter(kit);
    add_keel(kit, mounting);
}

}  // namespace swathe::forge::ray_gun_parts
