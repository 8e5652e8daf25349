#include "forge/blade/sword.hpp"

#include "forge/held/assembly.hpp"
#include "forge/shape/primitives.hpp"

// Outlines are side views, as (z, y). A swing shows either side, so every detail is on both.
namespace swathe::forge::blade_parts {
namespace {

using namespace held_parts;

// Raked bars that pass right through the sword. `first` is the lower rear corner of the rearmost.
void add_slots(Kit& kit, glm::vec2 first, glm::vec2 size, float half_width, int count, MaterialId material) {
    for (int i = 0; i < count; ++i) {
        const glm::vec2 foot = first + glm::vec2(2.0f * size.x * static_cast<float>(i), 0.0f);
        const glm::vec2 top = foot + glm::vec2(-0.6f, 1.0f) * size.y;
        const glm::vec2 width{size.x, 0.0f};
        kit.add(slab({foot, foot + width, top + width, top}, half_width, material));
    }
}

void add_pin(Kit& kit, glm::vec2 place, float half_width, float radius, MaterialId centre) {
    const Solid head = lathe({{0.0f, radius},
                              {half_width, radius},
                              {half_width + 0.001f, 0.8f * radius},
                              {half_width + 0.001f, 0.55f * radius, centre},
                              {half_width - 0.0005f, 0.5f * radius}},
                             10, steel);
    kit.add_pair(placed(head, {{0.0f, place.y, place.x}, look_rotation(90.0f)}));
}

void add_handle(Kit& kit) {
    kit.add(slab({{-0.15f, -0.017f}, {-0.15f, 0.017f}, {0.08f, 0.019f}, {0.08f, -0.019f}}, 0.015f, rubber,
                 {0.007f, 0.007f}));
    for (const float z : {-0.075f, -0.095f, -0.115f})
        kit.add(
            scaled(lathe({{z - 0.004f, 0.021f}, {z + 0.004f, 0.021f}}, 8, gunmetal), {0.85f, 1.0f, 1.0f}));
    kit.add(scaled(lathe({{-0.136f, 0.0205f}, {-0.131f, 0.0205f}}, 8, cyan), {0.85f, 1.0f, 1.0f}));
    kit.add(slab({{-0.138f, 0.022f},
                  {-0.162f, 0.022f},
                  {-0.185f, -0.012f},
                  {-0.178f, -0.034f},
                  {-0.138f, -0.024f}},
                 0.019f, ceramic, {0.007f, 0.006f}),
            Size::large, edge);
    add_pin(kit, {-0.158f, -0.004f}, 0.019f, 0.007f, rubber);
}

// The guard sweeps forward under the edge, as a jaw that the plasma leaves.
void add_guard(Kit& kit) {
    kit.add(slab({{0.068f, 0.034f},
                  {0.082f, 0.05f},
                  {0.1f, 0.046f},
                  {0.1f, -0.04f},
                  {0.15f, -0.062f},
                  {0.142f, -0.072f},
                  {0.085f, -0.066f},
                  {0.068f, -0.04f}},
                 0.026f, gunmetal, {0.01f, 0.004f}),
            Size::large, edge);
    kit.add(box({0.0f, -0.002f, 0.084f}, {0.0268f, 0.028f, 0.0016f}, cyan));
}

// The power cell shows through a window, between two cheek plates.
void add_emitter(Kit& kit) {
    kit.add(slab({{0.1f, -0.036f},
                  {0.1f, 0.032f},
                  {0.27f, 0.032f},
                  {0.315f, 0.012f},
                  {0.27f, -0.016f},
                  {0.2f, -0.036f}},
                 0.015f, gunmetal, {0.005f, 0.004f}),
            Size::large, edge);
    kit.add(slab({{0.104f, 0.009f},
                  {0.104f, 0.029f},
                  {0.262f, 0.029f},
                  {0.296f, 0.013f},
                  {0.205f, 0.013f},
                  {0.198f, 0.009f}},
                 0.0195f, ceramic, {0.003f, 0.003f}),
            Size::large, edge);
    kit.add(slab({{0.104f, -0.033f},
                  {0.104f, -0.017f},
                  {0.2f, -0.017f},
                  {0.218f, -0.004f},
                  {0.275f, -0.004f},
                  {0.266f, -0.013f},
                  {0.198f, -0.033f}},
                 0.0185f, paint, {0.003f, 0.002f}),
            Size::large, edge);
    const Transform in_window{{0.009f, -0.004f, 0.0f}};
    kit.add_pair(placed(lathe({{0.135f, 0.0105f}, {0.2f, 0.0105f}}, 8, cell), in_window));
    for (const float z : {0.15f, 0.167f, 0.184f})
        kit.add_pair(placed(lathe({{z - 0.002f, 0.012f}, {z + 0.002f, 0.012f}}, 8, steel), in_window));
    add_pin(kit, {0.12f, -0.004f}, 0.021f, 0.014f, cyan);
    add_slots(kit, {0.22f, 0.017f}, {0.006f, 0.008f}, 0.0199f, 4, rubber);
}

// Three layers, each thinner than the last: a dark spine, ground steel, and the plasma along it.
void add_edge(Kit& kit) {
    const glm::vec2 tip{point.z, point.y};
    kit.add(slab({{0.14f, 0.0f},
                  {0.14f, -0.044f},
                  {0.666f, -0.042f},
                  {1.008f, -0.034f},
                  {1.123f, -0.016f},
                  tip,
                  {1.032f, 0.0f}},
                 0.0022f, plasma));
    kit.add(slab({{0.15f, 0.02f},
                  {0.15f, -0.036f},
                  {0.666f, -0.034f},
                  {1.005f, -0.026f},
                  {1.115f, -0.009f},
                  {1.197f, 0.028f},
                  {0.983f, 0.024f}},
                 0.0052f, steel, {0.0028f, 0.008f}));
    kit.add(slab({{0.25f, -0.012f},
                  {0.25f, 0.03f},
                  {0.544f, 0.03f},
                  {0.568f, 0.024f},
                  {0.861f, 0.026f},
                  {0.892f, 0.034f},
                  {1.142f, 0.033f},
                  {1.069f, 0.004f},
                  {0.983f, -0.004f},
                  {0.495f, -0.005f},
                  {0.471f, -0.012f}},
                 0.0078f, gunmetal, {0.0026f, 0.003f}),
            Size::large, 0.5f * edge);
    kit.add(slab({{0.29f, 0.02f}, {0.275f, 0.033f}, {0.507f, 0.033f}, {0.538f, 0.02f}}, 0.0098f, ceramic,
                 {0.003f, 0.003f}),
            Size::large, 0.5f * edge);
    kit.add(slab({{0.483f, 0.008f}, {0.478f, 0.0115f}, {0.947f, 0.0135f}, {0.959f, 0.01f}}, 0.0082f, cyan));
    add_slots(kit, {0.335f, -0.004f}, {0.011f, 0.017f}, 0.0082f, 5, cell);
    add_slots(kit, {0.989f, 0.011f}, {0.008f, 0.014f}, 0.0082f, 3, ceramic);
    for (int i = 0; i < 8; ++i) {
        const float z = 0.59f + 0.033f * static_cast<float>(i);
        kit.add(slab({{z, 0.022f}, {z, 0.031f}, {z + 0.008f, 0.031f}, {z + 0.018f, 0.022f}}, 0.004f, steel));
    }
}

}  // namespace

void add_sword(Kit& kit, const Transform& frame) {
    kit.mount(weapon, frame);
    add_handle(kit);
    add_guard(kit);
    add_emitter(kit);
    add_edge(kit);
    kit.add(box({0.0f, 0.032f, 0.19f}, {0.007f, 0.001f, 0.055f}, cyan));

    kit.mount(heat_sink, frame * Transform{heat_sink_hinge});
    kit.add(slab({{-0.012f, 0.002f}, {-0.006f, 0.014f}, {0.11f, 0.011f}, {0.14f, 0.003f}}, 0.012f, paint,
                 {0.004f, 0.002f}),
            Size::large, edge);
    add_slots(kit, {0.02f, 0.006f}, {0.007f, 0.008f}, 0.0124f, 5, gunmetal);
}

}  // namespace swathe::forge::blade_parts
