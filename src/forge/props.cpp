#include "forge/props.hpp"

#include "forge/shape/meshing.hpp"
#include "forge/shape/occlusion.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge {
namespace prop_parts {
namespace {

enum Material : MaterialId { frame, shell, bright_metal, brass, soot, core, indicator };

constexpr float edge = 0.005f;  // m, of a bevel

Prop finish(const Kit& kit, glm::vec3 light) {
    Prop prop{.materials = {
                  {.name = "frame", .colour = {0.1f, 0.115f, 0.15f}, .metallic = 0.6f, .roughness = 0.4f},
                  {.name = "shell", .colour = {0.62f, 0.68f, 0.76f}, .metallic = 0.1f, .roughness = 0.4f},
                  {.name = "steel", .colour = {0.55f, 0.57f, 0.6f}, .metallic = 0.9f, .roughness = 0.3f},
                  {.name = "brass", .colour = {0.92f, 0.72f, 0.34f}, .metallic = 1.0f, .roughness = 0.28f},
                  {.name = "soot", .colour = {0.03f, 0.028f, 0.026f}, .roughness = 0.8f},
                  {.name = "core", .colour = 0.04f * light, .emissive = 0.9f * light, .roughness = 0.2f},
                  {.name = "lamp", .colour = 0.04f * light, .emissive = 3.0f * light + 0.25f}}};
    prop.lods = {to_mesh(kit.parts(), {.face_shade = 0.8f}),
                 to_mesh(kit.parts(), {.smallest = Size::large, .bevels = false})};
    bake_occlusion(prop.lods[0], prop.materials);
    for (const mesh::Vertex& vertex : prop.lods[0].vertices)
        prop.radius = std::max(prop.radius, glm::length(vertex.position));
    return prop;
}

// A cap with a contact on it, at the +Z end.
void add_cell_end(Kit& kit) {
    kit.add(lathe({{0.17f, 0.105f}, {0.185f, 0.135f}, {0.25f, 0.135f}, {0.29f, 0.095f}}, 6, shell),
            Size::large, edge);
    kit.add(lathe({{0.205f, 0.139f}, {0.222f, 0.139f}}, 6, frame));
    kit.add(lathe({{0.28f, 0.066f}, {0.315f, 0.06f, indicator}, {0.335f, 0.04f}}, 12, bright_metal),
            Size::large);
}

// One arm, along +Z: a lit prism in a sleeve, with a plate on its end.
void add_kit_arm(Kit& kit) {
    constexpr float half = 0.056f;
    kit.add(box({0.0f, 0.0f, 0.16f}, {half, half, 0.12f}, core), Size::large);
    kit.add(box({0.0f, 0.0f, 0.08f}, {half + 0.012f, half + 0.012f, 0.014f}, frame), Size::small, edge);
    kit.add(recessed(box({0.0f, 0.0f, 0.285f}, {half + 0.012f, half + 0.012f, 0.018f}, shell), {0, 0, 1},
                     0.02f, 0.008f, core),
            Size::large, edge);
    kit.add(box({0.0f, 0.0f, 0.297f}, {0.038f, 0.012f, 0.004f}, indicator));
    kit.add(box({0.0f, 0.0f, 0.298f}, {0.012f, 0.038f, 0.004f}, indicator));
    for (const float side : {-half, half}) {
        kit.add_pair(box({half, side, 0.18f}, {0.006f, 0.006f, 0.09f}, bright_metal));
        kit.add(box({0.0f, side, 0.19f}, {0.014f, 0.003f, 0.06f}, indicator));
        kit.add(box({side, 0.0f, 0.19f}, {0.003f, 0.014f, 0.06f}, indicator));
    }
}

}  // namespace
}  // namespace prop_parts

Prop make_casing() {
    using namespace prop_parts;
    constexpr float wide = casing_radius;
    Kit kit;
    // From the bottom of the bore, out over the neck and the shoulder, and back to the base.
    kit.add(lathe({{-0.024f, 0.5f * wide},
                   {-0.036f, 0.56f * wide, brass},
                   {-0.036f, 0.68f * wide},
                   {-0.024f, 0.68f * wide},
                   {-0.016f, 0.95f * wide},
                   {0.026f, wide}},
                  10, soot),
            Size::large);
    // The band that is still hot, the extractor's groove, the rim and the primer.
    kit.add(lathe({{0.012f, 1.02f * wide}, {0.017f, 1.02f * wide}}, 10, indicator));
    kit.add(lathe({{0.025f, 0.76f * wide, frame},
                   {0.031f, 0.76f * wide, brass},
                   {0.031f, wide},
                   {0.035f, wide},
                   {0.035f, 0.45f * wide, core},
                   {0.036f, 0.3f * wide}},
                  10, frame));
    return finish(kit, energy_light);
}

Prop make_ammunition_cell() {
    using namespace prop_parts;
    const glm::quat upright = look_rotation(0.0f, -90.0f);
    Kit kit;
    kit.mount(0, {.rotation = upright});
    kit.add(lathe({{-0.18f, 0.092f}, {0.18f, 0.092f}}, 12, core), Size::large);
    for (const float z : {-0.11f, -0.037f, 0.037f, 0.11f})
        kit.add(lathe({{z - 0.012f, 0.094f}, {z, 0.102f}, {z + 0.012f, 0.094f}}, 12, indicator));
    add_cell_end(kit);
    kit.mount(0, {.rotation = glm::conjugate(upright)});
    add_cell_end(kit);
    // Three ribs guard the glass.
    for (const float yaw : {0.0f, 120.0f, 240.0f}) {
        kit.mount(0, {.rotation = look_rotation(yaw)});
        kit.add(slab({{0.1f, -0.24f},
                      {0.155f, -0.2f},
                      {0.155f, -0.1f},
                      {0.135f, -0.07f},
                      {0.135f, 0.07f},
                      {0.155f, 0.1f},
                      {0.155f, 0.2f},
                      {0.1f, 0.24f}},
                     0.016f, frame),
                Size::medium, edge);
        for (const float y : {-0.15f, 0.15f})
            kit.add(box({0.0f, y, 0.155f}, {0.005f, 0.032f, 0.003f}, indicator));
    }
    return finish(kit, energy_light);
}

Prop make_repair_kit() {
    using namespace prop_parts;
    Kit kit;
    for (const glm::vec2 look : {glm::vec2(0, 0), {90, 0}, {180, 0}, {270, 0}, {0, 90}, {0, -90}}) {
        kit.mount(0, {.rotation = look_rotation(look.x, look.y)});
        add_kit_arm(kit);
    }
    return finish(kit, repair_light);
}

}  // namespace swathe::forge
