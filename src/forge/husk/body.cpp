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
        {.name = "ivory", .colour = {0.62f, 0.58f, 0.5f}, .roughness = 0.42f},
        {.name = "sinew", .colour = {0.030f, 0.032f, 0.042f}, .metallic = 0.2f, .roughness = 0.5f},
        {.name = "steel", .colour = {0.16f, 0.16f, 0.19f}, .metallic = 0.8f, .roughness = 0.38f},
        {.name = "ember",
         .colour = {0.10f, 0.02f, 0.0f},
         .emissive = {5.0f, 0.48f, 0.03f},
         .roughness = 0.8f},
        {.name = "eye", .colour = {0.10f, 0.02f, 0.0f}, .emissive = {9.0f, 1.2f, 0.09f}, .roughness = 0.8f},
        {.name = "molten",
         .colour = {0.05f, 0.03f, 0.03f},
         .emissive = {4.0f, 0.7f, 0.06f},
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

std::vector<Part> stand_in(int sides) {
    // The polygon gets the area of a circle of the given radius, so that fewer sides do not look thinner.
    const float turn = 2.0f * pi / static_cast<float>(sides);
    const float swell = std::sqrt(turn / std::sin(turn));
    const auto spindle = [&](glm::vec3 from, glm::vec3 widest, glm::vec3 to, glm::vec2 radius,
                             Surface surface) {
        return tube({{from}, {widest, radius * swell}, {to}}, sides, surface);
    };
    const auto add = [](Kit& kit, Bone bone, const Solid& solid) {
        kit.mount(bone);
        kit.add(solid, Size::large);
    };
    Kit middle;
    add(middle, chest,
        spindle({0, 1.30f, -0.33f}, {0, 1.58f, -0.06f}, {0, 1.66f, 0.30f}, {0.24f, 0.11f}, ivory));
    add(middle, chest,
        spindle({0, 1.66f, 0.06f}, {0, 1.40f, 0.0f}, {0, 0.88f, -0.2f}, {0.23f, 0.15f}, sinew));
    add(middle, chest,
        spindle({0, 1.27f, -0.33f}, {0, 1.22f, 0.07f}, {0, 1.19f, 0.21f}, {0.095f, 0.09f}, ember));
    add(middle, chest,
        spindle({0, 1.3f, 0.0f}, {0, 1.28f, -0.22f}, {0, 1.26f, -0.3f}, {0.08f, 0.08f}, ember));
    add(middle, pelvis,
        spindle({0, 1.25f, -0.1f}, {0, 0.93f, -0.17f}, {0, 0.76f, -0.16f}, {0.13f, 0.1f}, sinew));
    add(middle, head,
        spindle({0, 1.55f, 0.16f}, {0, 1.48f, 0.38f}, {0, 1.35f, 0.56f}, {0.11f, 0.08f}, ivory));
    add(middle, head, spindle({0, 1.42f, 0.3f}, {0, 1.41f, 0.46f}, {0, 1.37f, 0.54f}, {0.085f, 0.035f}, eye));
    Kit left;
    add(left, chest,
        spindle({0.12f, 1.56f, -0.02f}, {0.17f, 1.68f, -0.13f}, {0.26f, 1.82f, -0.28f}, {0.035f, 0.05f},
                ivory));
    add(left, shoulder,
        placed(spindle({0, 0, -0.05f}, {0, 0.02f, 0.13f}, {0, 0.15f, 0.33f}, {0.13f, 0.11f}, ivory),
               frame_of(shoulder)));
    add(left, upper_arm,
        spindle({0.27f, 1.52f, 0.08f}, {0.35f, 1.33f, 0.02f}, {0.47f, 0.97f, -0.09f}, {0.075f, 0.075f},
                sinew));
    add(left, forearm,
        spindle({0.50f, 1.22f, -0.12f}, {0.49f, 0.9f, 0.04f}, {0.46f, 0.27f, 0.3f}, {0.085f, 0.095f}, ivory));
    add(left, thigh,
        spindle({0.13f, 1.0f, -0.19f}, {0.16f, 0.82f, -0.07f}, {0.2f, 0.52f, 0.16f}, {0.09f, 0.1f}, ivory));
    add(left, shin,
        spindle({0.19f, 0.66f, 0.16f}, {0.19f, 0.52f, 0.02f}, {0.2f, 0.25f, -0.27f}, {0.065f, 0.07f}, sinew));
    add(left, hock,
        spindle({0.2f, 0.42f, -0.25f}, {0.21f, 0.1f, -0.08f}, {0.21f, 0.0f, 0.05f}, {0.055f, 0.055f}, ivory));
    return with_both_sides(middle, left);
}

}  // namespace swathe::forge::husk_parts
