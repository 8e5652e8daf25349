#include "forge/rifle/parts.hpp"
#include "forge/rifle/rig.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::rifle_parts {
namespace {

constexpr float edge = 0.0016f;  // m of bevel
constexpr glm::vec3 left{1.0f, 0.0f, 0.0f};

// A plate that lies on the left side, with its outer face at `x`.
Solid side_plate(std::vector<glm::vec2> outline, float x, MaterialId material, float thickness = 0.008f) {
    return placed(slab(std::move(outline), thickness / 2, material), {left * (x - thickness / 2)});
}

void add_receiver(Kit& kit) {
    kit.mount(receiver);
    kit.add(slab({{-0.10f, -0.005f},
                  {-0.10f, 0.05f},
                  {-0.06f, 0.098f},
                  {0.04f, 0.098f},
                  {0.055f, 0.03f},
                  {0.19f, 0.03f},
                  {0.205f, 0.098f},
                  {0.26f, 0.098f},
                  {0.26f, -0.005f},
                  {0.22f, -0.035f},
                  {0.10f, -0.035f},
                  {0.08f, -0.005f}},
                 0.032f, gunmetal),
            Size::large, edge);
    kit.add(slab({{-0.045f, 0.085f},
                  {-0.02f, 0.122f},
                  {0.09f, 0.122f},
                  {0.11f, 0.112f},
                  {0.27f, 0.112f},
                  {0.27f, 0.085f}},
                 0.036f, ceramic, {0.014f, 0.009f}),
            Size::large, edge);
    kit.add(slab({{-0.30f, -0.05f}, {-0.30f, 0.04f}, {-0.09f, 0.045f}, {-0.09f, 0.0f}, {-0.2f, -0.01f}},
                 0.022f, rubber, {0.008f, 0.008f}),
            Size::large, edge);
    kit.add_pair(side_plate({{-0.085f, 0.005f},
                             {-0.085f, 0.045f},
                             {-0.055f, 0.08f},
                             {0.03f, 0.08f},
                             {0.043f, 0.022f},
                             {0.025f, 0.005f}},
                            0.04f, ceramic),
                 Size::large, edge);
    kit.mount(receiver, {{0.0f, bore_height + 0.003f, 0.0f}});
    kit.add(lathe({{0.04f, 0.024f}, {0.21f, 0.024f}}, 10, cell));
    for (const float z : {0.075f, 0.11f, 0.145f, 0.18f})
        kit.add(lathe({{z - 0.008f, 0.033f}, {z + 0.008f, 0.033f}}, 10, steel));
}

void add_front(Kit& kit) {
    kit.mount(receiver);
    kit.add(slab({{0.265f, 0.072f}, {0.265f, 0.118f}, {0.44f, 0.118f}, {0.54f, 0.088f}, {0.54f, 0.072f}},
                 0.034f, gunmetal, {0.012f, 0.006f}),
            Size::large, edge);
    kit.add(slab({{0.265f, 0.04f}, {0.50f, 0.04f}, {0.50f, 0.02f}, {0.45f, -0.008f}, {0.265f, -0.008f}},
                 0.036f, ceramic, {0.012f, 0.008f}),
            Size::large, edge);
    kit.mount(barrel, {{0.0f, bore_height, 0.0f}});
    kit.add(
        lathe({{0.25f, 0.018f}, {0.48f, 0.018f, steel}, {0.55f, 0.016f}, {0.555f, 0.026f}, {0.62f, 0.024f}},
              10, cyan),
        Size::large, edge);
}

void add_grips(Kit& kit) {
    for (const Transform& grip : {pistol_grip(), fore_grip()}) {
        kit.mount(receiver, grip);
        kit.add(slab({{-0.02f, 0.065f}, {0.02f, 0.065f}, {0.02f, -0.06f}, {-0.025f, -0.06f}}, 0.016f, rubber,
                     {0.006f, 0.006f}));
    }
    kit.mount(magazine);
    const Solid body =
        slab({{0.11f, -0.02f}, {0.19f, -0.02f}, {0.225f, -0.18f}, {0.145f, -0.195f}}, 0.02f, gunmetal);
    kit.add(recessed(body, left, 0.028f, 0.003f, cell), Size::large, edge);
    kit.mount(bolt);
    kit.add(box(at(bolt), {0.02f, 0.006f, 0.01f}, paint), Size::large, edge);
}

}  // namespace

void add_gun(Kit& kit) {
    add_receiver(kit);
    add_front(kit);
    add_grips(kit);
}

}  // namespace swathe::forge::rifle_parts
