#include "forge/giant/frame.hpp"

namespace swathe::forge::kin::giant_parts {
namespace {

using mesh::Limb;

// A level slice through a hull: a rectangle with its corners cut off.
struct Course {
    glm::vec3 centre;
    float half_width, half_depth, chamfer;
};

// The facing of each side, from the front and round by the left: the even ones are the broad ones.
using Facings = std::array<MaterialId, 8>;

Solid loft(const std::vector<Course>& courses, const Facings& facings) {
    Solid solid;
    std::vector<std::vector<std::uint32_t>> loops;
    loops.reserve(courses.size());
    for (const auto& [centre, x, z, cut] : courses) {
        std::vector<std::uint32_t>& loop = loops.emplace_back();
        for (const glm::vec2 corner : std::array<glm::vec2, 8>{{{cut - x, z},
                                                                {x - cut, z},
                                                                {x, z - cut},
                                                                {x, cut - z},
                                                                {x - cut, -z},
                                                                {cut - x, -z},
                                                                {-x, cut - z},
                                                                {-x, z - cut}}})
            loop.push_back(solid.add({centre + glm::vec3(corner.x, 0.0f, corner.y)}));
        if (loops.size() > 1) solid.bridge(loops[loops.size() - 2], loop, sinew);
    }
    for (std::size_t face = 0; face < solid.faces.size(); ++face)
        solid.faces[face].material = facings[face % facings.size()];
    solid.faces.push_back({{loops.front().rbegin(), loops.front().rend()}, sinew});
    solid.faces.push_back({loops.back(), steel});
    return solid;
}

// Nothing on a yellow way up overhangs by more than a climber can hold, and each hull starts inside the one
// below it, so there is no lip to be stopped by.
std::vector<Hull> trunk_hulls() {
    return {
        {pelvis, Limb::trunk,
         loft({{{0, 4.85f, -0.1f}, 0.65f, 0.85f, 0.25f},
               {{0, 6.8f, -0.55f}, 1.4f, 1.95f, 0.45f},
               {{0, 7.6f, -0.55f}, 1.4f, 1.95f, 0.45f}},
              {ivory, ivory, sinew, steel, grip, steel, sinew, ivory})},
        {chest, Limb::trunk,
         loft({{{0, 7.2f, 0.0f}, 1.05f, 0.9f, 0.3f},
               {{0, 10.1f, 0.6f}, 2.65f, 1.9f, 0.85f},
               {{0, 11.7f, 0.85f}, 2.65f, 1.7f, 0.85f}},
              {steel, ivory, sinew, ivory, grip, ivory, sinew, ivory})},
    };
}

std::vector<Hull> left_hulls() {
    constexpr Facings arm{ivory, ivory, grip, ivory, ivory, steel, sinew, steel};
    constexpr Facings bare_arm{steel, sinew, grip, sinew, steel, sinew, sinew, sinew};
    constexpr Facings leg{ivory, ivory, ivory, steel, grip, steel, sinew, ivory};
    return {
        {shoulder, Limb::left_arm,
         loft({{{4.75f, 9.2f, 0.65f}, 0.8f, 0.85f, 0.3f},
               {{4.9f, 10.7f, 0.8f}, 1.5f, 1.7f, 0.6f},
               {{4.6f, 11.9f, 0.8f}, 1.2f, 1.3f, 0.45f}},
              arm)},
        {upper_arm, Limb::left_arm,
         loft({{{5.3f, 6.9f, -0.05f}, 0.72f, 0.75f, 0.22f}, {{4.8f, 10.4f, 0.75f}, 0.85f, 0.9f, 0.25f}},
              bare_arm)},
        {forearm, Limb::left_arm,
         loft({{{5.5f, 3.4f, 1.25f}, 0.85f, 0.9f, 0.3f},
               {{5.55f, 4.7f, 0.85f}, 1.3f, 1.45f, 0.55f},
               {{5.3f, 7.5f, -0.1f}, 0.78f, 0.85f, 0.28f}},
              arm)},
        {hand, Limb::left_arm,
         loft({{{5.5f, 1.9f, 1.6f}, 0.7f, 0.85f, 0.25f},
               {{5.55f, 2.7f, 1.45f}, 0.95f, 1.15f, 0.35f},
               {{5.5f, 3.8f, 1.2f}, 0.8f, 0.8f, 0.28f}},
              {steel, ivory, grip, ivory, steel, sinew, sinew, sinew})},
        {thigh, Limb::left_leg,
         loft({{{2.9f, 3.5f, 0.75f}, 0.68f, 0.75f, 0.22f},
               {{3.0f, 6.3f, 0.1f}, 0.95f, 1.35f, 0.35f},
               {{2.95f, 7.6f, -0.1f}, 0.9f, 1.1f, 0.3f}},
              leg)},
        {shin, Limb::left_leg,
         loft({{{2.9f, 0.8f, 0.0f}, 0.9f, 1.05f, 0.28f},
               {{2.9f, 2.2f, 0.15f}, 1.15f, 1.35f, 0.42f},
               {{2.9f, 4.2f, 0.7f}, 0.75f, 0.82f, 0.24f}},
              leg)},
        {hock, Limb::left_leg,
         loft({{{2.9f, 0.0f, 0.4f}, 1.3f, 1.75f, 0.5f},
               {{2.9f, 0.55f, 0.4f}, 1.3f, 1.75f, 0.5f},
               {{2.9f, 1.35f, 0.0f}, 0.95f, 1.1f, 0.3f}},
              {steel, steel, steel, steel, grip, steel, steel, steel})},
    };
}

std::vector<Hull> all_hulls() {
    std::vector<Hull> all = trunk_hulls();
    // The head has a model of its own, and no plating.
    Facings bare{};
    bare.fill(molten);
    all.push_back({head, Limb::trunk,
                   loft({{{0, 9.9f, 4.4f}, 0.6f, 1.1f, 0.3f},
                         {{0, 11.2f, 4.3f}, 1.15f, 1.6f, 0.6f},
                         {{0, 12.1f, 3.9f}, 0.7f, 1.0f, 0.35f}},
                        bare)});
    for (const Hull& hull : left_hulls()) {
        all.push_back(hull);
        all.push_back({on_side(Side::right, hull.joint),
                       hull.limb == Limb::left_arm ? Limb::right_arm : Limb::right_leg,
                       mirrored(hull.solid)});
    }
    return all;
}

}  // namespace

const Rig& skeleton_plan() {
    static constexpr std::array<ExtraJoint, 3> extras{
        {{"left_hip_rotor", thigh, {1.8f, 7.0f, 0.0f}},
         {"right_hip_rotor", on_side(Side::right, thigh), {-1.8f, 7.0f, 0.0f}},
         {"neck_rotor", neck, {0.0f, 10.4f, 1.4f}}}};
    static const Rig plan{{{{{0.0f, 7.0f, 0.0f}, {0, 0, -1}},
                            {{0.0f, 7.3f, 0.0f}, {0, 0, -1}},
                            {{0.0f, 7.7f, 0.0f}, {0, 0, -1}},
                            {{0.0f, 10.7f, 1.4f}, up},
                            {{0.0f, 11.0f, 3.3f}, up, {0.0f, -0.2f, 1.0f}},
                            {{0.0f, 10.4f, 3.4f}, up, {0.0f, -0.35f, 1.0f}},
                            {{3.1f, 11.1f, 0.8f}, up, {1.0f, 0.0f, 0.0f}},
                            {{4.7f, 10.5f, 0.8f}, {1, 0, 0}},
                            {{5.3f, 7.2f, 0.0f}, {1, 0, 0}},
                            {{5.5f, 3.7f, 1.2f}, {1, 0, 0}},
                            {{5.6f, 2.3f, 1.5f}, {1, 0, 0}, {0.0f, -1.0f, 0.1f}},
                            {{2.9f, 7.0f, 0.0f}, {0, 0, 1}},
                            {{2.9f, 3.9f, 0.7f}, {0, 0, 1}},
                            {{2.9f, 1.1f, 0.0f}, {0, 0, 1}},
                            {{2.9f, 0.35f, 1.6f}, up, {0.0f, 0.0f, 1.0f}}}},
                          extras};
    return plan;
}

std::span<const Hull> hulls() {
    static const std::vector<Hull> made = all_hulls();
    return made;
}

std::span<const Rotor> rotors() {
    constexpr JointId right_shoulder = on_side(Side::right, shoulder);
    static const std::array<Rotor, 5> made{{
        {Limb::trunk,
         neck_rotor,
         {0.0f, 10.4f, 1.4f},
         1.1f,
         neck,
         neck,
         {{0.0f, 10.8f, 2.3f}, {0, 0, 1}},
         1.0f},
        {Limb::left_arm,
         shoulder,
         {3.1f, 11.1f, 0.8f},
         1.6f,
         shoulder,
         chest,
         {{2.8f, 11.1f, 0.8f}, {1, 0, 0}},
         0.6f},
        {Limb::right_arm,
         right_shoulder,
         {-3.1f, 11.1f, 0.8f},
         1.6f,
         right_shoulder,
         chest,
         {{-2.8f, 11.1f, 0.8f}, {-1, 0, 0}},
         0.6f},
        {Limb::left_leg,
         left_hip_rotor,
         {1.8f, 7.2f, -0.35f},
         1.25f,
         thigh,
         pelvis,
         {{1.5f, 7.0f, 0.0f}, {1, 0, 0}},
         0.6f},
        {Limb::right_leg,
         right_hip_rotor,
         {-1.8f, 7.2f, -0.35f},
         1.25f,
         on_side(Side::right, thigh),
         pelvis,
         {{-1.5f, 7.0f, 0.0f}, {-1, 0, 0}},
         0.6f},
    }};
    return made;
}

}  // namespace swathe::forge::kin::giant_parts
