#include "forge/husk/body.hpp"
#include "forge/husk/rig.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::husk_parts {
namespace {

void add_skull(Kit& kit) {
    kit.mount(head, rig.frame_of(head));
    const Solid skull = tube({{{0, 0.0f, -0.05f}, {0.05f, 0.05f}},
                              {{0, 0.005f, 0.04f}, {0.095f, 0.075f}},
                              {{0, -0.015f, 0.13f}, {0.075f, 0.055f}},
                              {{0, -0.04f, 0.19f}, {0.03f, 0.03f}}},
                             6, sinew);
    kit.add(skull, Size::large);
    // The brow dips to a point between the eyes, which is what makes it scowl.
    Solid brow = plate({{{0, 0.115f, -0.07f}, {0.06f, 0.095f, -0.03f}, {0.125f, 0.07f, -0.09f}},
                        {{0, 0.125f, 0.06f}, {0.07f, 0.10f, 0.045f}, {0.115f, 0.035f, 0.02f}},
                        {{0, 0.075f, 0.17f}, {0.055f, 0.07f, 0.135f}, {0.108f, 0.04f, 0.085f}},
                        {{0, -0.03f, 0.255f}, {0.022f, 0.005f, 0.215f}, {0.088f, 0.04f, 0.135f}}},
                       {ivory, sinew, 0.018f, 0.75f});
    brow.crease = 19.0f;
    const Vents brow_vents{
        .facet = {0.03f, 0.093f, 0.10f}, .from = {0.0f, 0.42f}, .to = {0.9f, 0.56f}, .material = sinew};
    kit.add_vented(brow, Size::large, 0.005f, brow_vents);
    const Solid eyeball = tube({{{0.018f, -0.03f, 0.205f}, {}},
                                {{0.06f, 0.0f, 0.155f}, {0.022f, 0.026f}},
                                {{0.10f, 0.018f, 0.07f}, {}}},
                               4, eye);
    kit.add_pair(eyeball, Size::large);
    const Solid cheek = slab(
        {{-0.06f, 0.03f}, {0.02f, 0.02f}, {0.13f, -0.01f}, {0.2f, -0.085f}, {0.1f, -0.05f}, {0.0f, -0.045f}},
        0.014f, ivory, {0.014f, 0.010f});
    kit.add_pair(
        placed(cheek, frame_along({0.105f, -0.03f, 0.04f}, {0.045f, -0.03f, 0.2f}, {0.25f, 1.0f, 0.0f})),
        Size::medium);
}

void add_jaw(Kit& kit) {
    kit.mount(jaw, rig.frame_of(jaw));
    const Solid mandible =
        slab({{-0.02f, 0.0f}, {0.17f, 0.0f}, {0.19f, -0.03f}, {0.15f, -0.06f}, {0.02f, -0.045f}}, 0.04f,
             steel, {0.025f, 0.012f});
    kit.add(mandible, Size::medium);
    kit.add(box({0.0f, 0.0f, 0.07f}, {0.022f, 0.008f, 0.07f}, ember));
    for (const float z : {0.12f, 0.165f}) {
        const Solid fang =
            tube({{{0.026f, -0.01f, z}, {0.011f, 0.016f}}, {{0.028f, 0.045f, z + 0.01f}, {}}}, 3, ivory);
        kit.add_pair(fang);
    }
}

}  // namespace

void add_head(Kit& kit) {
    const Solid throat = tube({{{0, 1.45f, 0.10f}, {0.10f, 0.09f}, {neck, chest, 0.5f}},
                               {{0, 1.455f, 0.21f}, {0.065f, 0.065f}, {neck}},
                               {{0, 1.45f, 0.31f}, {0.055f, 0.055f}, {head, neck, 0.3f}}},
                              6, steel);
    kit.add_skinned(throat, Size::medium);
    const Solid hose = tube({{{0.12f, 1.50f, 0.14f}, glm::vec2(0.018f), {chest}},
                             {{0.10f, 1.42f, 0.24f}, glm::vec2(0.016f), {neck, head, 0.4f}},
                             {{0.06f, 1.43f, 0.33f}, glm::vec2(0.015f), {head}}},
                            5, steel);
    kit.add_skinned(hose, Size::small);
    kit.add_skinned(mirrored(hose), Size::small);
    add_skull(kit);
    add_jaw(kit);
}

}  // namespace swathe::forge::kin::husk_parts
