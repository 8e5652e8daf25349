#include "forge/giant.hpp"

#include "forge/giant/acts.hpp"
#include "forge/giant/body.hpp"
#include "forge/kin/blueprint.hpp"

namespace swathe::forge {
namespace kin::giant_parts {
namespace {

std::vector<Part> colossus_parts() {
    Kit middle;
    Kit left;
    for (const Hull& hull : hulls()) {
        if (hull.limb == mesh::Limb::trunk && hull.joint != head) add_plating(middle, hull);
        if (hull.limb == mesh::Limb::left_arm || hull.limb == mesh::Limb::left_leg) add_plating(left, hull);
    }
    add_visage(middle);
    add_trunk_works(middle);
    add_limb_works(left);
    for (const Rotor& rotor : rotors()) add_rotor(middle, rotor);
    return with_both_sides(middle, left);
}

std::vector<Spindle> colossus_spindles() {
    return {
        {chest, {0, 7.0f, 0.0f}, {0, 10.8f, 0.7f}, {0, 12.4f, 0.9f}, {2.8f, 1.9f}, ivory},
        {chest, {0, 9.4f, 0.8f}, {0, 8.9f, 1.9f}, {0, 8.6f, 2.5f}, {0.9f, 0.9f}, ember},
        {pelvis, {0, 4.6f, 0.0f}, {0, 7.0f, -0.5f}, {0, 8.2f, -0.3f}, {1.5f, 1.9f}, sinew},
        {head, {0, 11.2f, 2.2f}, {0, 11.2f, 4.0f}, {0, 10.2f, 6.0f}, {1.2f, 1.1f}, ivory},
        {chest, {2.0f, 10.5f, -0.5f}, {2.3f, 11.8f, -1.3f}, {2.9f, 14.4f, -2.9f}, {0.35f, 0.5f}, ivory},
        {shoulder, {3.1f, 9.5f, 0.8f}, {3.1f, 11.1f, 0.8f}, {3.1f, 12.8f, 0.8f}, {0.35f, 1.5f}, ember},
        {upper_arm, {4.5f, 12.4f, 0.8f}, {4.9f, 10.7f, 0.8f}, {5.3f, 6.2f, -0.2f}, {1.5f, 1.6f}, ivory},
        {forearm, {5.3f, 8.2f, -0.3f}, {5.55f, 4.5f, 0.9f}, {5.5f, 0.9f, 1.8f}, {1.3f, 1.4f}, ivory},
        {thigh, {2.9f, 8.2f, -0.2f}, {3.0f, 6.4f, 0.1f}, {2.9f, 3.0f, 0.9f}, {1.0f, 1.3f}, ivory},
        {shin, {2.9f, 5.0f, 0.9f}, {2.9f, 0.9f, 0.2f}, {2.9f, -0.1f, 0.2f}, {1.3f, 1.5f}, ivory},
    };
}

mesh::Character make_colossus() {
    Repertoire rig_only;
    rig_only.figure.rig = skeleton_plan();
    Blueprint blueprint{.name = "giant",
                        .repertoire = rig_only,
                        .parts = colossus_parts(),
                        .spindles = colossus_spindles(),
                        .trunk = {{head, {{0.0f, 11.1f, 3.7f}, {0.0f, 10.7f, 4.9f}, 1.15f}, true},
                                  {chest, {{-1.0f, 10.2f, 0.6f}, {1.0f, 10.2f, 0.6f}, 1.7f}},
                                  {pelvis, {{0.0f, 6.5f, -0.4f}, {0.0f, 8.3f, 0.2f}, 1.3f}}},
                        .girths = {1.0f, 1.15f, 1.0f, 1.1f},
                        .ember = {0.0f, 8.8f, 2.1f},
                        .detail = 2.0f};
    blueprint.palette.push_back({.name = "grip",
                                 .colour = {0.72f, 0.44f, 0.02f},
                                 .emissive = {0.05f, 0.03f, 0.0f},
                                 .roughness = 0.5f});
    blueprint.palette.push_back({.name = "coil",
                                 .colour = {0.08f, 0.02f, 0.0f},
                                 .emissive = {1.5f, 0.16f, 0.01f},
                                 .roughness = 0.8f});
    mesh::Character made = make_character(blueprint, record_acts());
    made.stride = walk_stride;
    made.crawl_stride = kneel_stride;
    made.strike_seconds = impact_seconds;
    // A limb is cut across its first capsule, so that is the axle.
    for (const Rotor& rotor : rotors().subspan(1)) {
        const auto first = std::ranges::find(made.capsules, rotor.limb, &mesh::BoneCapsule::limb);
        const auto& [point, along] = rotor.parting;
        made.capsules.insert(first, {.joint = rotor.root,
                                     .shape = {point - 0.6f * along, point + 0.4f * along, rotor.section},
                                     .limb = rotor.limb});
    }
    return made;
}

}  // namespace
}  // namespace kin::giant_parts

const mesh::Character& giant() {
    static const mesh::Character made = kin::giant_parts::make_colossus();
    return made;
}

}  // namespace swathe::forge
