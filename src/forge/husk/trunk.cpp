#include "forge/husk/body.hpp"
#include "forge/husk/rig.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::husk_parts {
namespace {

void add_core(Kit& kit) {
    const Solid core = tube({{{0, 0.79f, -0.16f}, {0.04f, 0.05f}, {pelvis}},
                             {{0, 0.90f, -0.17f}, {0.13f, 0.10f}, {pelvis}},
                             {{0, 0.98f, -0.165f}, {0.10f, 0.08f}, {pelvis, spine, 0.2f}},
                             {{0, 1.06f, -0.15f}, {0.065f, 0.06f}, {spine, pelvis, 0.4f}},
                             {{0, 1.16f, -0.11f}, {0.10f, 0.085f}, {spine, chest, 0.4f}},
                             {{0, 1.29f, -0.045f}, {0.19f, 0.14f}, {chest}},
                             {{0, 1.44f, 0.03f}, {0.25f, 0.17f}, {chest}},
                             {{0, 1.57f, 0.08f}, {0.15f, 0.11f}, {chest}}},
                            8, sinew);
    kit.add_skinned(core, Size::large);
}

// The furnace runs right through the chest, so that it shows from behind as well.
void add_furnace(Kit& kit) {
    const Solid vane = tube({{{0, 0.098f, 0.098f}, {0.018f, 0.016f}}, {{0, 0.035f, 0.13f}, {}}}, 3, steel);
    kit.mount(chest, frame_along({0.0f, 1.225f, 0.04f}, {0.0f, 1.17f, 0.4f}, up));
    const Solid housing =
        lathe({{-0.02f, 0.125f}, {0.095f, 0.112f}, {0.105f, 0.092f}, {0.075f, 0.082f}}, 8, steel);
    kit.add(housing, Size::medium);
    kit.add(lathe({{0.07f, 0.088f}, {0.108f, 0.05f, eye}, {0.13f, 0.0f}}, 8, ember), Size::large);
    for (const float roll : {60.0f, 180.0f, 300.0f}) {
        kit.add(placed(vane, {.rotation = look_rotation(0, 0, roll)}));
    }

    kit.mount(chest, frame_along({0.0f, 1.265f, -0.13f}, {0.0f, 1.25f, -0.4f}, up));
    kit.add(lathe({{-0.02f, 0.115f}, {0.10f, 0.098f}, {0.08f, 0.078f}}, 6, steel), Size::medium);
    kit.add(lathe({{0.075f, 0.082f}, {0.115f, 0.0f}}, 6, ember), Size::large);
    for (const float y : {-0.026f, 0.026f}) kit.add(box({0.0f, y, 0.10f}, {0.08f, 0.006f, 0.011f}, steel));
}

void add_ribs(Kit& kit) {
    kit.mount(chest);
    const Solid breast = plate({{{0, 0.035f, -0.07f}, {0.025f, 0.02f, -0.045f}},
                                {{0, 0.05f, 0.05f}, {0.06f, 0.028f, 0.05f}},
                                {{0, 0.0f, 0.15f}, {0.05f, -0.015f, 0.125f}}},
                               {ivory, sinew, 0.022f, 0.9f, 0.65f});
    kit.add_pair(
        placed(breast, frame_along({0.155f, 1.32f, 0.12f}, {0.3f, 1.38f, 0.03f}, {0.3f, -0.3f, 1.0f})),
        Size::medium, edge);
    for (const float rib : {0.0f, 1.0f}) {
        const glm::vec3 shift = glm::vec3(-0.04f, -0.07f, -0.035f) * rib;
        const Solid bar = tube({{glm::vec3(0.14f, 1.30f, -0.14f) + shift, {0.014f, 0.02f}},
                                {glm::vec3(0.195f, 1.255f, -0.04f) + shift, {0.024f, 0.034f}},
                                {glm::vec3(0.17f, 1.20f, 0.07f) + shift, {0.024f, 0.03f}},
                                {glm::vec3(0.085f, 1.155f, 0.15f) + shift, {}}},
                               4, ivory);
        kit.add_pair(bar, Size::medium);
    }
}

// Scales that flare at the rear, like raised hackles.
void add_carapace(Kit& kit) {
    kit.mount(chest);
    const Solid hood = plate({{{0, 1.715f, -0.11f}, {0.10f, 1.67f, -0.04f}, {0.19f, 1.56f, -0.04f}},
                              {{0, 1.715f, 0.07f}, {0.115f, 1.675f, 0.07f}, {0.20f, 1.56f, 0.07f}},
                              {{0, 1.675f, 0.27f}, {0.115f, 1.64f, 0.21f}, {0.19f, 1.52f, 0.20f}}},
                             {ivory, sinew, 0.025f, 0.85f});
    const Vents hood_vents{.facet = {0.16f, 1.6f, 0.14f},
                           .from = {0.1f, 0.2f},
                           .to = {0.75f, 0.75f},
                           .count = 3,
                           .rake = -0.1f,
                           .material = sinew};
    kit.add_vented(hood, Size::large, edge, hood_vents);
    const Solid mantle = plate({{{0, 1.57f, -0.28f}, {0.115f, 1.555f, -0.20f}, {0.225f, 1.45f, -0.145f}},
                                {{0, 1.635f, -0.13f}, {0.12f, 1.60f, -0.09f}, {0.215f, 1.50f, -0.06f}},
                                {{0, 1.64f, 0.0f}, {0.09f, 1.61f, 0.01f}, {0.17f, 1.53f, 0.01f}}},
                               {ivory, sinew, 0.025f, 1.0f, 0.5f});
    kit.add(mantle, Size::large, edge);
    const Solid skirt = plate({{{0, 1.36f, -0.31f}, {0.11f, 1.385f, -0.24f}, {0.21f, 1.33f, -0.13f}},
                               {{0, 1.53f, -0.19f}, {0.10f, 1.52f, -0.15f}, {0.19f, 1.46f, -0.06f}}},
                              {ivory, sinew, 0.025f, 1.0f, 0.6f});
    const Vents skirt_vents{.facet = {0.05f, 1.45f, -0.22f},
                            .from = {0.18f, 0.22f},
                            .to = {0.62f, 0.8f},
                            .count = 3,
                            .material = ember,
                            .surround = sinew};
    kit.add_vented(skirt, Size::large, edge, skirt_vents);
    const Solid ridge = slab({{0.22f, 1.675f}, {0.1f, 1.735f}, {-0.1f, 1.76f}, {-0.06f, 1.69f}}, 0.018f,
                             steel, {0.018f, 0.012f});
    kit.add(ridge, Size::medium);
}

// Heat sinks. They break the outline, and their collars glow above the heads of a packed crowd.
void add_quills(Kit& kit) {
    const auto add_pair = [&kit](glm::vec3 root, glm::vec3 tip, Size size) {
        const Transform frame = frame_along(root, tip, up);
        const float length = glm::distance(root, tip);
        kit.add_pair(placed(lathe({{-0.03f, 0.056f}, {0.05f, 0.048f}}, 6, steel), frame), Size::medium);
        kit.add_pair(placed(lathe({{0.05f, 0.045f}, {0.19f, 0.0f}}, 4, ember), frame), size);
        const Solid quill =
            tube({{{0, 0, 0.05f}}, {{0, 0.012f, 0.125f}, {0.04f, 0.062f}}, {{0, -0.02f, length}}}, 4, ivory);
        kit.add_pair(placed(quill, frame), size);
    };
    kit.mount(chest);
    add_pair({0.13f, 1.60f, -0.05f}, {0.26f, 1.82f, -0.28f}, Size::large);
    add_pair({0.16f, 1.50f, -0.14f}, {0.29f, 1.62f, -0.41f}, Size::medium);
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

    const Solid scute =
        plate({{{0, 0.0f, -0.03f}, {0.065f, -0.025f, -0.03f}}, {{0, 0.025f, 0.04f}, {0.05f, -0.005f, 0.02f}}},
              {steel, sinew, 0.014f});
    for (const glm::vec3 place : {glm::vec3(0.0f, 1.10f, -0.045f), glm::vec3(0.0f, 1.045f, -0.075f)}) {
        kit.mount(spine, frame_along(place, place + glm::vec3(0.0f, -1.0f, -0.4f), {0, 0, 1}));
        kit.add(scute);
    }

    kit.mount(pelvis);
    const Solid apron = plate({{{0, 0.99f, -0.07f}, {0.09f, 1.01f, -0.10f}},
                               {{0, 0.90f, -0.035f}, {0.07f, 0.91f, -0.07f}},
                               {{0, 0.76f, -0.08f}, {0.025f, 0.80f, -0.095f}}},
                              {ivory, sinew, 0.02f, 0.9f, 0.75f});
    kit.add(apron, Size::medium, edge);
    const Solid tail = plate({{{0, 0.80f, -0.33f}, {0.045f, 0.86f, -0.29f}},
                              {{0, 0.93f, -0.30f}, {0.10f, 0.94f, -0.25f}},
                              {{0, 0.99f, -0.255f}, {0.11f, 1.01f, -0.21f}}},
                             {ivory, sinew, 0.02f, 1.0f, 0.75f});
    kit.add(tail, Size::medium, edge);
}

}  // namespace

void add_trunk(Kit& kit) {
    add_core(kit);
    add_furnace(kit);
    add_ribs(kit);
    add_carapace(kit);
    add_quills(kit);
    add_waist(kit);
}

}  // namespace swathe::forge::kin::husk_parts
