#include "forge/husk/body.hpp"
#include "forge/husk/rig.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::husk_parts {
namespace {

constexpr float edge = 0.007f;  // m of bevel

void add_core(Kit& kit) {
    kit.add_skinned(tube({{{0, 0.79f, -0.16f}, {0.04f, 0.05f}, {pelvis}},
                          {{0, 0.90f, -0.17f}, {0.13f, 0.10f}, {pelvis}},
                          {{0, 0.98f, -0.165f}, {0.10f, 0.08f}, {pelvis, spine, 0.2f}},
                          {{0, 1.06f, -0.15f}, {0.065f, 0.06f}, {spine, pelvis, 0.4f}},
                          {{0, 1.16f, -0.11f}, {0.10f, 0.085f}, {spine, chest, 0.4f}},
                          {{0, 1.29f, -0.045f}, {0.19f, 0.14f}, {chest}},
                          {{0, 1.44f, 0.03f}, {0.25f, 0.17f}, {chest}},
                          {{0, 1.57f, 0.08f}, {0.15f, 0.11f}, {chest}}},
                         8, sinew),
                    Size::large);
}

// The furnace runs right through the chest, so that it shows from behind as well.
void add_furnace(Kit& kit) {
    kit.mount(chest, frame_along({0.0f, 1.235f, 0.04f}, {0.0f, 1.15f, 0.4f}, up));
    kit.add(lathe({{0.0f, 0.115f}, {0.095f, 0.105f}, {0.10f, 0.085f}, {0.075f, 0.078f}}, 8, steel),
            Size::medium);
    kit.add(lathe({{0.06f, 0.08f}, {0.11f, 0.055f, eye}, {0.13f, 0.0f}}, 8, ember), Size::large);
    kit.mount(chest, frame_along({0.0f, 1.27f, -0.13f}, {0.0f, 1.26f, -0.4f}, up));
    kit.add(lathe({{0.0f, 0.10f}, {0.10f, 0.085f}, {0.08f, 0.066f}}, 6, steel), Size::medium);
    kit.add(lathe({{0.07f, 0.068f}, {0.12f, 0.0f}}, 6, ember), Size::large);
}

void add_ribs(Kit& kit) {
    kit.mount(chest, frame_along({0.10f, 1.40f, 0.15f}, {0.3f, 1.47f, 0.06f}, {0.3f, -0.3f, 1.0f}));
    kit.mount(chest);
    const Solid breast = plate({{{0, 0.035f, -0.10f}, {0.035f, 0.02f, -0.07f}},
                                {{0, 0.055f, 0.04f}, {0.075f, 0.03f, 0.04f}},
                                {{0, 0.0f, 0.16f}, {0.06f, -0.015f, 0.13f}}},
                               {ivory, sinew, 0.022f, 1.0f, 0.75f});
    kit.add_pair(
        placed(breast, frame_along({0.13f, 1.34f, 0.135f}, {0.3f, 1.40f, 0.05f}, {0.3f, -0.3f, 1.0f})),
        Size::medium, edge);
    for (const float rib : {0.0f, 1.0f}) {
        const glm::vec3 shift = glm::vec3(-0.035f, -0.075f, -0.035f) * rib;
        kit.add_pair(tube({{glm::vec3(0.15f, 1.33f, -0.14f) + shift, {0.012f, 0.02f}},
                           {glm::vec3(0.205f, 1.28f, -0.03f) + shift, {0.02f, 0.032f}},
                           {glm::vec3(0.165f, 1.22f, 0.09f) + shift, {0.02f, 0.028f}},
                           {glm::vec3(0.085f, 1.175f, 0.165f) + shift, {}}},
                          4, ivory),
                     Size::medium);
    }
}

// Scales that flare at the rear, like raised hackles. Heat shows under each.
void add_carapace(Kit& kit) {
    kit.mount(chest);
    kit.add(plate({{{0, 1.70f, -0.10f}, {0.10f, 1.665f, -0.03f}, {0.19f, 1.56f, -0.03f}},
                   {{0, 1.70f, 0.10f}, {0.115f, 1.66f, 0.10f}, {0.195f, 1.55f, 0.10f}},
                   {{0, 1.635f, 0.27f}, {0.11f, 1.60f, 0.22f}, {0.175f, 1.49f, 0.22f}}},
                  {ivory, sinew, 0.025f, 1.0f, 0.9f}),
            Size::large, edge);
    kit.add(plate({{{0, 1.56f, -0.27f}, {0.115f, 1.55f, -0.195f}, {0.225f, 1.45f, -0.14f}},
                   {{0, 1.635f, -0.13f}, {0.12f, 1.60f, -0.09f}, {0.215f, 1.50f, -0.06f}},
                   {{0, 1.64f, 0.0f}, {0.09f, 1.61f, 0.01f}, {0.17f, 1.53f, 0.01f}}},
                  {ivory, ember, 0.025f, 1.0f, 0.6f}),
            Size::large, edge);
    kit.add(plate({{{0, 1.36f, -0.30f}, {0.11f, 1.385f, -0.24f}, {0.21f, 1.33f, -0.13f}},
                   {{0, 1.47f, -0.225f}, {0.11f, 1.465f, -0.185f}, {0.21f, 1.41f, -0.10f}},
                   {{0, 1.55f, -0.13f}, {0.09f, 1.53f, -0.11f}, {0.18f, 1.47f, -0.06f}}},
                  {ivory, sinew, 0.025f, 1.0f, 0.6f}),
            Size::large, edge);
    const Solid fin =
        slab({{0.09f, -0.02f}, {0.02f, 0.06f}, {-0.14f, 0.13f}, {-0.07f, 0.03f}, {-0.08f, -0.02f}}, 0.016f,
             steel, {0.016f, 0.014f});
    kit.add(placed(fin, {{0.0f, 1.69f, 0.08f}}), Size::medium);
    kit.add(placed(fin, {{0.0f, 1.62f, -0.15f}, look_rotation(0.0f, -28.0f)}), Size::medium);
}

void add_waist(Kit& kit) {
    const Solid vertebra =
        plate({{{0, 0.045f, -0.06f}, {0.04f, 0.012f, -0.025f}}, {{0, 0.0f, 0.05f}, {0.05f, -0.015f, 0.04f}}},
              {ivory, sinew, 0.018f, 1.0f, 0.6f});
    kit.mount(spine, frame_along({0.0f, 1.13f, -0.20f}, {0.0f, 1.3f, -0.16f}, {0, 0, -1}));
    kit.add(vertebra);
    kit.mount(spine, frame_along({0.0f, 1.05f, -0.215f}, {0.0f, 1.3f, -0.20f}, {0, 0, -1}));
    kit.add(vertebra);
    const Solid cable = tube({{{0.08f, 0.94f, -0.12f}, {0.02f, 0.02f}, {pelvis}},
                              {{0.062f, 1.05f, -0.085f}, {0.018f, 0.018f}, {spine, pelvis, 0.4f}},
                              {{0.09f, 1.20f, -0.01f}, {0.022f, 0.022f}, {spine, chest, 0.5f}}},
                             5, steel);
    kit.add_skinned(cable, Size::small);
    kit.add_skinned(mirrored(cable), Size::small);

    kit.mount(pelvis);
    kit.add(plate({{{0, 0.99f, -0.07f}, {0.09f, 1.01f, -0.10f}},
                   {{0, 0.90f, -0.035f}, {0.07f, 0.91f, -0.07f}},
                   {{0, 0.76f, -0.08f}, {0.025f, 0.80f, -0.095f}}},
                  {ivory, sinew, 0.02f, 0.9f, 0.75f}),
            Size::medium, edge);
    kit.add(plate({{{0, 0.80f, -0.33f}, {0.045f, 0.86f, -0.29f}},
                   {{0, 0.93f, -0.30f}, {0.10f, 0.94f, -0.25f}},
                   {{0, 0.99f, -0.255f}, {0.11f, 1.01f, -0.21f}}},
                  {ivory, sinew, 0.02f, 1.0f, 0.75f}),
            Size::medium, edge);
}

}  // namespace

void add_trunk(Kit& kit) {
    add_core(kit);
    add_furnace(kit);
    add_ribs(kit);
    add_carapace(kit);
    add_waist(kit);
}

}  // namespace swathe::forge::husk_parts
