#include "forge/husk.hpp"

#include "forge/husk/body.hpp"
#include "forge/husk/clips.hpp"
#include "forge/husk/rig.hpp"
#include "forge/kin/blueprint.hpp"

namespace swathe::forge {
namespace kin::husk_parts {
namespace {

std::vector<Spindle> spindles() {
    const Transform pauldron = rig.frame_of(shoulder);
    return {
        {chest, {0, 1.30f, -0.33f}, {0, 1.58f, -0.06f}, {0, 1.66f, 0.30f}, {0.24f, 0.11f}, ivory},
        {chest, {0, 1.66f, 0.06f}, {0, 1.40f, 0.0f}, {0, 0.88f, -0.2f}, {0.23f, 0.15f}, sinew},
        {chest, {0, 1.27f, -0.33f}, {0, 1.22f, 0.07f}, {0, 1.19f, 0.21f}, {0.095f, 0.09f}, ember},
        {chest, {0, 1.3f, 0.0f}, {0, 1.28f, -0.22f}, {0, 1.26f, -0.3f}, {0.08f, 0.08f}, ember},
        {pelvis, {0, 1.25f, -0.1f}, {0, 0.93f, -0.17f}, {0, 0.76f, -0.16f}, {0.13f, 0.1f}, sinew},
        {head, {0, 1.55f, 0.16f}, {0, 1.48f, 0.38f}, {0, 1.35f, 0.56f}, {0.11f, 0.08f}, ivory},
        {head, {0, 1.42f, 0.3f}, {0, 1.41f, 0.46f}, {0, 1.37f, 0.54f}, {0.085f, 0.035f}, eye},
        {chest,
         {0.12f, 1.56f, -0.02f},
         {0.17f, 1.68f, -0.13f},
         {0.26f, 1.82f, -0.28f},
         {0.035f, 0.05f},
         ivory},
        {shoulder,
         pauldron.apply({0, 0, -0.05f}),
         pauldron.apply({0, 0.02f, 0.13f}),
         pauldron.apply({0, 0.15f, 0.33f}),
         {0.13f, 0.11f},
         ivory},
        {upper_arm,
         {0.27f, 1.52f, 0.08f},
         {0.35f, 1.33f, 0.02f},
         {0.47f, 0.97f, -0.09f},
         {0.075f, 0.075f},
         sinew},
        {forearm,
         {0.50f, 1.22f, -0.12f},
         {0.49f, 0.9f, 0.04f},
         {0.46f, 0.27f, 0.3f},
         {0.085f, 0.095f},
         ivory},
        {thigh, {0.13f, 1.0f, -0.19f}, {0.16f, 0.82f, -0.07f}, {0.2f, 0.52f, 0.16f}, {0.09f, 0.1f}, ivory},
        {shin, {0.19f, 0.66f, 0.16f}, {0.19f, 0.52f, 0.02f}, {0.2f, 0.25f, -0.27f}, {0.065f, 0.07f}, sinew},
        {hock, {0.2f, 0.42f, -0.25f}, {0.21f, 0.1f, -0.08f}, {0.21f, 0.0f, 0.05f}, {0.055f, 0.055f}, ivory},
    };
}

Blueprint blueprint() {
    return {.name = "husk",
            .repertoire = repertoire(),
            .parts = assembled({add_head, add_trunk}, {add_arm, add_leg}),
            .spindles = spindles(),
            .trunk = {{head, {{0.0f, 1.47f, 0.31f}, {0.0f, 1.40f, 0.45f}, 0.13f}, true},
                      {chest, {{-0.14f, 1.45f, -0.02f}, {0.14f, 1.45f, -0.02f}, 0.24f}},
                      {spine, {rig.at(pelvis), {0.0f, 1.22f, -0.03f}, 0.17f}}},
            .girths = {0.11f, 0.11f, 0.11f, 0.10f},
            .ember = {0.0f, 1.21f, 0.14f}};
}

}  // namespace
}  // namespace kin::husk_parts

const mesh::Character& husk() {
    static const mesh::Character made = kin::make_character(kin::husk_parts::blueprint());
    return made;
}

}  // namespace swathe::forge
