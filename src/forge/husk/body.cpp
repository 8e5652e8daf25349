#include "forge/husk/body.hpp"

#include "forge/husk/rig.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::husk_parts {
namespace {

std::vector<Part> with_both_sides(const Kit& middle, const Kit& left) {
    std::vector<Part> parts = middle.parts();
    for (Part part : left.parts()) {
        parts.push_back(part);
        part.solid = mirrored(part.solid);
        for (Solid::Point& point : part.solid.points) {
            point.skin.joint = on_side(Side::right, point.skin.joint);
            point.skin.other = on_side(Side::right, point.skin.other);
        }
        parts.push_back(part);
    }
    return parts;
}

}  // namespace

std::vector<mesh::Material> materials() {
    return {
        {.name = "ivory", .colour = {0.86f, 0.81f, 0.70f}, .roughness = 0.42f},
        {.name = "sinew", .colour = {0.030f, 0.032f, 0.042f}, .metallic = 0.2f, .roughness = 0.5f},
        {.name = "steel", .colour = {0.16f, 0.16f, 0.19f}, .metallic = 0.8f, .roughness = 0.38f},
        {.name = "ember", .colour = {0.10f, 0.02f, 0.0f}, .emissive = {6.0f, 1.1f, 0.08f}, .roughness = 0.8f},
        {.name = "eye", .colour = {0.10f, 0.02f, 0.0f}, .emissive = {12.0f, 3.0f, 0.3f}, .roughness = 0.8f},
        {.name = "molten",
         .colour = {0.05f, 0.03f, 0.03f},
         .emissive = {4.0f, 0.9f, 0.1f},
         .roughness = 0.8f},
    };
}

std::vector<Part> body() {
    Kit middle;
    add_head(middle);
    add_trunk(middle);
    Kit left;
    add_arm(left);
    add_leg(left);
    return with_both_sides(middle, left);
}

std::vector<Part> stand_in() {
    Kit middle;
    const auto add = [](Kit& kit, const std::vector<Ring>& rings, int sides, MaterialId material) {
        kit.add_skinned(tube(rings, sides, material), Size::large);
    };
    add(middle,
        {{{0, 1.28f, -0.27f}, {}, {chest}},
         {{0, 1.58f, 0.0f}, {0.3f, 0.17f}, {chest}},
         {{0, 1.6f, 0.28f}, {}, {chest}}},
        4, ivory);
    add(middle, {{{0, 0.76f, -0.2f}, {}, {pelvis}}, {{0, 1.42f, 0.03f}, {0.28f, 0.17f}, {chest}}}, 4, sinew);
    add(middle,
        {{{0, 1.12f, 0.17f}, {}, {chest}},
         {{0, 1.28f, 0.0f}, {0.17f, 0.17f}, {chest}},
         {{0, 1.33f, -0.36f}, {}, {chest}}},
        3, ember);
    add(middle, {{{0, 1.48f, 0.28f}, {0.14f, 0.13f}, {head}}, {{0, 1.33f, 0.58f}, {}, {head}}}, 3, ivory);
    Kit left;
    add(left, {{{0.3f, 1.5f, 0.06f}, {0.09f, 0.09f}, {upper_arm}}, {{0.47f, 0.95f, -0.1f}, {}, {upper_arm}}},
        3, sinew);
    add(left, {{{0.2f, 1.5f, 0.05f}, {0.16f, 0.17f}, {shoulder}}, {{0.55f, 1.58f, 0.0f}, {}, {shoulder}}}, 3,
        ivory);
    add(left,
        {{{0.44f, 1.2f, -0.14f}, {}, {forearm}},
         {{0.47f, 0.86f, 0.06f}, {0.11f, 0.12f}, {forearm}},
         {{0.47f, 0.3f, 0.28f}, {}, {hand}}},
        3, ivory);
    add(left, {{{0.14f, 0.88f, -0.14f}, {0.12f, 0.13f}, {thigh}}, {{0.2f, 0.5f, 0.17f}, {}, {thigh}}}, 3,
        ivory);
    add(left, {{at(shin), {}, {shin}}, {at(hock), {0.07f, 0.08f}, {hock}}, {{0.21f, 0.0f, 0.0f}, {}, {foot}}},
        3, sinew);
    return with_both_sides(middle, left);
}

}  // namespace swathe::forge::husk_parts
