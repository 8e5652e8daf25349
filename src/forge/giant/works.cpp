// The head, the rotors, and the horns and machinery that stand out of the plating.

#include "forge/giant/body.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::kin::giant_parts {
namespace {

constexpr float broad_edge = 0.04f;  // m of bevel
constexpr glm::vec3 leftward{1.0f, 0.0f, 0.0f};

Solid horn(glm::vec3 root, glm::vec3 bend, glm::vec3 tip, glm::vec2 radius) {
    return tube({{root, 0.75f * radius}, {bend, radius}, {tip}}, 4, ivory);
}

Solid rolled(const Solid& solid, int index, int count) {
    return placed(solid, {.rotation = look_rotation(
                              0, 0, 360.0f * static_cast<float>(index) / static_cast<float>(count))});
}

void add_drum(Kit& kit, Bone bone, float radius, float half_width) {
    const glm::vec3 centre = skeleton_plan().at(bone);
    kit.mount(bone, frame_along(centre, centre + leftward, up));
    kit.add(lathe({{-half_width, 0.5f * radius, steel},
                   {0.1f - half_width, radius},
                   {half_width - 0.1f, radius},
                   {half_width, 0.5f * radius}},
                  7, sinew),
            Size::medium);
}

void add_skull_and_crown(Kit& kit) {
    kit.mount(head, skeleton_plan().frame_of(head));
    kit.add(tube({{{0, 0.0f, -0.5f}, {0.6f, 0.6f}},
                  {{0, 0.1f, 0.5f}, {1.05f, 0.85f}},
                  {{0, 0.0f, 1.6f}, {0.85f, 0.65f}},
                  {{0, -0.2f, 2.3f}, {0.35f, 0.35f}}},
                 8, sinew),
            Size::large);
    Solid brow = plate({{{0, 1.15f, -0.7f}, {0.6f, 1.0f, -0.45f}, {1.2f, 0.55f, -0.8f}},
                        {{0, 1.3f, 0.6f}, {0.72f, 1.08f, 0.45f}, {1.25f, 0.35f, 0.2f}},
                        {{0, 0.9f, 1.9f}, {0.6f, 0.8f, 1.55f}, {1.15f, 0.42f, 1.05f}},
                        {{0, -0.35f, 2.85f}, {0.25f, 0.1f, 2.45f}, {0.95f, 0.42f, 1.6f}}},
                       {ivory, sinew, 0.2f, 0.75f});
    brow.crease = 15.0f;
    kit.add_vented(brow, Size::large, broad_edge,
                   {.facet = {0.33f, 1.0f, 1.1f},
                    .from = {0.1f, 0.3f},
                    .to = {0.85f, 0.7f},
                    .count = 3,
                    .material = sinew});
    // Three eyes to a side, where a husk has one.
    for (const float row : {0.0f, 1.0f, 2.0f}) {
        const glm::vec3 shift = glm::vec3(0.07f, -0.27f, -0.16f) * row;
        const float girth = 1.0f - 0.25f * row;
        kit.add_pair(tube({{glm::vec3(0.2f, -0.2f, 2.35f) + shift},
                           {glm::vec3(0.62f, 0.08f, 1.85f) + shift, glm::vec2(0.2f, 0.19f) * girth},
                           {glm::vec3(0.98f, 0.25f, 1.15f) + shift}},
                          4, eye),
                     Size::large);
    }
    const Solid cheek =
        slab({{-0.7f, 0.45f}, {0.2f, 0.2f}, {1.0f, -0.3f}, {1.9f, -1.15f}, {0.8f, -0.8f}, {-0.2f, -0.6f}},
             0.15f, ivory, {0.15f, 0.1f});
    kit.add_pair(placed(cheek, frame_along({1.15f, -0.25f, 0.3f}, {0.7f, -0.25f, 2.0f}, {0.25f, 1.0f, 0.0f})),
                 Size::medium);
    kit.add_pair(tube({{{0.8f, 0.6f, 0.2f}, {0.3f, 0.4f}},
                       {{1.75f, 1.1f, 0.6f}, {0.34f, 0.42f}},
                       {{2.2f, 2.0f, 1.3f}, {0.22f, 0.28f}},
                       {{1.8f, 3.1f, 2.3f}}},
                      4, ivory),
                 Size::large, broad_edge);
}

void add_maw(Kit& kit) {
    kit.mount(jaw, skeleton_plan().frame_of(jaw));
    kit.add(slab({{-0.2f, 0.0f}, {1.9f, 0.0f}, {2.1f, -0.35f}, {1.6f, -0.8f}, {0.2f, -0.55f}}, 0.55f, steel,
                 {0.3f, 0.14f}),
            Size::medium);
    kit.add(box({0.0f, 0.0f, 0.8f}, {0.28f, 0.08f, 0.8f}, ember));
    for (const float z : {1.0f, 1.4f, 1.8f})
        kit.add_pair(tube({{{0.38f, -0.1f, z}, {0.11f, 0.16f}}, {{0.4f, 0.25f * z, z + 0.1f}}}, 3, ivory));
    kit.add_pair(horn({0.45f, -0.35f, 0.7f}, {0.9f, -0.6f, 1.8f}, {0.95f, 0.4f, 3.0f}, {0.17f, 0.24f}),
                 Size::medium);
}

void add_hearth(Kit& kit) {
    kit.mount(chest, frame_along({0.0f, 9.0f, 1.6f}, {0.0f, 8.52f, 2.6f}, up));
    kit.add(lathe({{-0.2f, 1.15f}, {0.5f, 1.05f}, {0.56f, 0.85f}, {0.3f, 0.75f}}, 10, steel), Size::medium);
    kit.add(lathe({{0.25f, 0.8f}, {0.48f, 0.42f, eye}, {0.6f, 0.0f}}, 10, ember), Size::large);
    const Solid tooth = tube({{{0, 1.0f, 0.45f}, {0.2f, 0.16f}}, {{0, 0.35f, 0.78f}}}, 3, ivory);
    for (int i = 0; i < 6; ++i) kit.add(rolled(tooth, i, 6));
}

// Heat sinks, as on a husk's back, grown to the size of masts. They lean out, clear of the way up.
void add_stack(Kit& kit, glm::vec3 root, glm::vec3 tip, float girth) {
    const Transform frame = frame_along(root, tip, {0.0f, 0.0f, 1.0f});
    const float length = glm::distance(root, tip);
    kit.add(placed(lathe({{-0.5f, 1.2f * girth}, {0.5f, girth}, {0.55f, 0.8f * girth}}, 6, steel), frame),
            Size::medium);
    kit.add(placed(lathe({{0.45f, 0.7f * girth}, {1.4f, 0.0f}}, 4, ember), frame), Size::medium);
    kit.add(
        placed(tube({{{0, 0, 0.45f}}, {{0, 0.1f, 1.3f}, {0.75f * girth, 1.2f * girth}}, {{0, 0.3f, length}}},
                    4, ivory),
               frame),
        Size::large, broad_edge);
}

}  // namespace

void add_visage(Kit& kit) {
    kit.mount(neck);
    kit.add(tube({{{0, 10.5f, 0.5f}, {0.55f, 0.55f}},
                  {{0, 10.8f, 2.3f}, {0.62f, 0.62f}},
                  {{0, 11.0f, 3.4f}, {0.55f, 0.55f}}},
                 8, steel),
            Size::large);
    add_skull_and_crown(kit);
    add_maw(kit);
}

void add_trunk_works(Kit& kit) {
    add_hearth(kit);

    kit.mount(pelvis);
    kit.add(plate({{{0, 7.3f, 1.6f}, {1.15f, 7.4f, 1.35f}},
                   {{0, 6.2f, 1.8f}, {0.95f, 6.4f, 1.4f}},
                   {{0, 4.0f, 1.15f}, {0.3f, 4.7f, 0.85f}}},
                  {ivory, sinew, 0.25f, 0.9f, 0.7f}),
            Size::large, broad_edge);
    for (const float x : {-1.0f, 1.0f}) {
        kit.add(tube({{{0.9f * x, 7.4f, 0.9f}, {0.17f, 0.17f}},
                      {{1.15f * x, 8.2f, 1.2f}, {0.15f, 0.15f}},
                      {{1.1f * x, 9.1f, 1.0f}, {0.17f, 0.17f}}},
                     5, steel));
    }
}

void add_limb_works(Kit& kit) {
    kit.mount(chest);
    add_stack(kit, {2.0f, 10.7f, -0.55f}, {2.9f, 14.1f, -2.9f}, 0.42f);
    add_stack(kit, {1.75f, 9.5f, -0.7f}, {3.0f, 11.2f, -3.4f}, 0.3f);

    kit.mount(shoulder);
    kit.add(horn({5.3f, 11.0f, -0.2f}, {6.0f, 11.9f, -0.8f}, {7.0f, 13.6f, -1.6f}, {0.36f, 0.5f}),
            Size::large, broad_edge);
    kit.add(horn({5.4f, 10.9f, 1.8f}, {6.1f, 11.4f, 2.3f}, {7.0f, 12.5f, 2.9f}, {0.27f, 0.36f}),
            Size::medium);
    add_drum(kit, forearm, 0.8f, 0.7f);
    kit.mount(forearm);
    kit.add(horn({5.3f, 6.2f, -0.3f}, {5.3f, 7.2f, -1.1f}, {5.3f, 8.9f, -2.2f}, {0.36f, 0.45f}), Size::large,
            broad_edge);
    kit.mount(claws);
    for (const float z : {0.85f, 1.55f, 2.25f})
        add_talon(kit, frame_along({5.75f, 2.35f, z}, {5.8f, 1.0f, 1.1f * z}, leftward), 5.5f, Size::large);
    kit.mount(hand);
    add_talon(kit, frame_along({5.0f, 3.0f, 2.0f}, {4.5f, 2.0f, 2.6f}, {-1.0f, 0.0f, 1.0f}), 4.5f,
              Size::medium);

    add_drum(kit, shin, 0.78f, 0.88f);
    kit.mount(shin);
    kit.add(horn({2.9f, 3.0f, 1.2f}, {2.9f, 4.0f, 1.75f}, {2.9f, 5.6f, 2.25f}, {0.62f, 0.42f}), Size::large,
            broad_edge);
    kit.mount(foot);
    for (const float x : {-0.8f, 0.0f, 0.8f})
        kit.add(horn({2.9f + x, 0.5f, 1.1f}, {2.9f + 1.1f * x, 0.45f, 2.0f}, {2.9f + 1.3f * x, 0.02f, 3.0f},
                     {0.4f, 0.45f}),
                Size::large);
}

// The wheel leaves with its limb, so it is on the limb's side of the parting.
void add_rotor(Kit& kit, const Rotor& rotor) {
    constexpr int spokes = 10;
    constexpr float half = 0.17f;  // m of thickness
    const float radius = rotor.radius;
    const glm::vec3 axis = rotor.parting.normal;
    kit.mount(rotor.joint, frame_along(rotor.centre, rotor.centre + axis, up));
    kit.add(lathe({{-half, 0.5f * radius, coil},
                   {-0.7f * half, 0.8f * radius, sinew},
                   {-0.8f * half, 0.9f * radius, ember},
                   {0.0f, 0.97f * radius},
                   {0.8f * half, 0.9f * radius, sinew},
                   {0.7f * half, 0.8f * radius, coil},
                   {half, 0.5f * radius, steel}},
                  2 * spokes, steel),
            Size::large);
    const Solid spoke =
        box({0.0f, 0.73f * radius, 0.0f}, {0.055f * radius, 0.29f * radius, half + 0.02f}, steel);
    const Solid vane =
        box({0.0f, 0.64f * radius, 0.0f}, {0.02f * radius, 0.18f * radius, half + 0.01f}, sinew);
    const Solid shoe = slab({{-half - 0.06f, 0.84f * radius},
                             {-half - 0.06f, radius},
                             {0.0f, 1.12f * radius},
                             {half + 0.06f, radius},
                             {half + 0.06f, 0.84f * radius}},
                            0.08f * radius, ivory);
    for (int i = 0; i < spokes; ++i) {
        kit.add(rolled(spoke, i, spokes));
        kit.add(rolled(shoe, i, spokes));
        kit.add(rolled(vane, 2 * i + 1, 2 * spokes));
    }
    if (rotor.limb == mesh::Limb::trunk) return;

    // It is the one shell that is on both the trunk and the limb, so cutting it frees all of the limb.
    const Transform frame = frame_along(rotor.parting.point, rotor.parting.point + axis, up);
    Solid axle = lathe({{-0.6f, 0.42f}, {0.2f, 0.42f}, {1.1f, 0.42f}}, 10, steel);
    for (Solid::Point& point : axle.points)
        point.skin = {point.position.z > 1.0f ? rotor.root : rotor.holder};
    kit.add_skinned(placed(std::move(axle), frame), Size::large);
}

}  // namespace swathe::forge::kin::giant_parts
