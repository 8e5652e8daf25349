// What is worn over an outfit, or carried.

#include "forge/civilian/tailor.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::folk {
namespace {

// The fullest of the outfits, for straps to lie on.
Form bulkiest() {
    return with_chest({{0.9f, {0.176f, 0.134f}}, {1.05f, {0.16f, 0.126f}, 0.004f}});
}

// Up the front of the trunk, over the shoulder, and down the back.
std::vector<Ring> strap_over(const Outline& front, const Outline& back) {
    constexpr glm::vec2 size{0.021f, 0.006f};
    const Form trunk = bulkiest();
    std::vector<Ring> rings;
    rings.reserve(front.size() + back.size() + 1);
    for (const glm::vec2 place : front) rings.push_back({trunk.front(place, 0.01f), size});
    rings.push_back({{front.back().x, 1.412f, -0.01f}, size});
    for (const glm::vec2 place : back)
        rings.push_back({{place, 2.0f * trunk.at(place.y).z - trunk.front(place, 0.008f).z}, size});
    return rings;
}

void add_scarf(Tailor& tailor) {
    Solid wrap = tailor.loft({{{1.365f, {0.085f, 0.085f}, 0.0f, coarse, paint::accent, 0.4f},
                               {1.385f, {0.116f, 0.114f}, 0.0f, coarse},
                               {1.412f, {0.112f, 0.11f}},
                               {1.422f, {0.094f, 0.094f}, 0.0f, fine, {}, 0.5f},
                               {1.438f, {0.1f, 0.099f}, -0.002f, plain},
                               {1.463f, {0.088f, 0.088f}, -0.004f, coarse},
                               {1.468f, {0.04f, 0.04f}, -0.004f, plain, {}, 0.4f}},
                              14});
    for (Solid::Point& point : wrap.points) point.position.y -= 0.2f * point.position.z;
    tailor.add(wrap, on_chest, coarse);
    const Form trunk = bulkiest();
    tailor.add(patch_on(trunk,
                        {{0.02f, 1.14f},
                         {0.092f, 1.145f},
                         {0.086f, 1.245f},
                         {0.078f, 1.31f},
                         {0.07f, 1.37f},
                         {0.01f, 1.37f},
                         {0.012f, 1.31f},
                         {0.016f, 1.245f}},
                        {paint::accent, 0.004f, 0.018f}),
               on_trunk, plain);
    tailor.add(patch_on(trunk, {{0.02f, 1.16f}, {0.091f, 1.165f}, {0.09f, 1.183f}, {0.019f, 1.178f}},
                        {paint::linen, 0.025f}),
               on_trunk, fine);
    tailor.finish(Piece::scarf);
}

// Soft, and standing on `bottom`. Its flap is a darker band round the top.
Solid bag_of(const Tailor& tailor, glm::vec3 bottom, glm::vec3 size, MaterialId material) {
    const glm::vec2 half = 0.5f * glm::vec2(size.x, size.z);
    return placed(tailor.loft({{{0.0f, {}, 0.0f, coarse, material, 0.5f},
                                {0.0f, half * 0.82f, 0.0f, coarse, {}, 0.7f},
                                {0.12f * size.y, half, 0.0f, plain},
                                {0.55f * size.y, half * 0.97f, 0.0f, fine, {}, 0.6f},
                                {0.55f * size.y, half * 1.06f, 0.0f, plain},
                                {0.88f * size.y, half * 0.95f, 0.0f, coarse},
                                {size.y, half * 0.65f, 0.0f, plain},
                                {size.y, {}, 0.0f, coarse}},
                               12,
                               3.5f}),
                  {bottom});
}

}  // namespace

void add_belongings(Tailor& tailor) {
    add_scarf(tailor);

    tailor.add(bag_of(tailor, {0.0f, 0.99f, -0.18f}, {0.26f, 0.33f, 0.14f}, paint::accent), on_trunk, coarse);
    tailor.add(bag_of(tailor, {0.0f, 1.01f, -0.255f}, {0.17f, 0.13f, 0.05f}, paint::leather), on_trunk,
               plain);
    const Outline down_the_back{{0.105f, 1.375f}, {0.09f, 1.28f}};
    tailor.add_pair(
        tube(strap_over({{0.155f, 1.1f}, {0.125f, 1.17f}, {0.11f, 1.245f}, {0.105f, 1.32f}, {0.105f, 1.375f}},
                        down_the_back),
             4, paint::leather),
        on_trunk, plain);
    tailor.finish(Piece::backpack);

    // Behind the left hip, clear of the arm's swing.
    const Transform on_hip{{0.115f, 0.83f, -0.135f}, look_rotation(-38.0f)};
    tailor.add(placed(bag_of(tailor, {}, {0.24f, 0.19f, 0.075f}, paint::leather), on_hip), on_trunk, coarse);
    std::vector<Ring> sling =
        strap_over({{0.11f, 1.08f}, {0.045f, 1.15f}, {-0.03f, 1.245f}, {-0.075f, 1.32f}, {-0.1f, 1.375f}},
                   {{-0.1f, 1.375f}, {-0.078f, 1.32f}, {-0.045f, 1.245f}, {0.02f, 1.1f}});
    // At the waist it turns on edge, to pass round the side.
    sling.insert(sling.begin(), {{on_hip.apply({0.09f, 0.16f, 0.0f}), {0.006f, 0.016f}},
                                 {{0.172f, 1.025f, 0.0f}, {0.006f, 0.016f}},
                                 {{0.155f, 1.05f, 0.065f}, {0.01f, 0.016f}}});
    sling.push_back({on_hip.apply({-0.08f, 0.17f, 0.0f}), sling.back().radius});
    tailor.add(tube(sling, 4, paint::leather), on_trunk, plain);
    tailor.finish(Piece::satchel);

    // In the right hand, with its screen to the thumb.
    const glm::vec3 middle{-0.228f, 0.77f, 0.044f};
    tailor.add(box(middle, {0.034f, 0.069f, 0.004f}, paint::ink), on_right_hand, plain);
    tailor.add(box(middle + ahead * 0.004f, {0.035f, 0.066f, 0.004f}, paint::screen), on_right_hand, coarse);
    tailor.finish(Piece::phone);
}

}  // namespace swathe::forge::folk
