#include "city/ground/tree_shapes.hpp"

#include "city/ground/forms.hpp"

namespace swathe::city::ground {
namespace {

constexpr Paint tree_bark{Finish::bark, {0.22f, 0.17f, 0.12f}};

Paint foliage_of(Species species, Random& random) {
    const float hue = random.unit();
    glm::vec3 colour = glm::mix(glm::vec3(0.11f, 0.27f, 0.07f), glm::vec3(0.30f, 0.40f, 0.08f), hue);
    if (species == Species::conifer)
        colour = glm::mix(glm::vec3(0.06f, 0.17f, 0.09f), glm::vec3(0.11f, 0.22f, 0.08f), hue);
    if (species == Species::broadleaf && random.chance(0.08f))
        colour = glm::mix(glm::vec3(0.55f, 0.40f, 0.07f), glm::vec3(0.46f, 0.20f, 0.06f), hue);
    return {Finish::leaves, colour * random.between(0.85f, 1.2f)};
}

struct Ellipsoid {
    glm::vec3 centre, radii;
};

// A dented ball of two rings between two poles. It is lit as part of the whole crown, and darker toward that
// crown's heart and underside.
void add_clump(const Paint& paint, const Ellipsoid& clump, const Ellipsoid& crown, int sides, Random& random,
               Draft& draft) {
    const float turn = random.between(0.0f, 360.0f);
    const auto corner = [&](float yaw, float pitch) {
        const glm::vec3 out = look_direction(turn + yaw, pitch);
        const glm::vec3 position = clump.centre + out * clump.radii * random.between(0.88f, 1.2f);
        const glm::vec3 in_crown = (position - crown.centre) / crown.radii;
        const float light = saturate(0.38f + 0.3f * in_crown.y + 0.36f * glm::length(in_crown));
        // Sheared, so that the pattern is drawn out in no direction that a face is likely to lie in.
        const glm::vec3 at = position - clump.centre;
        return Corner{position,
                      {at.x + 0.7f * at.z, at.y + 0.7f * at.z},
                      glm::vec3(light),
                      normalize_or(0.6f * out + in_crown + 0.3f * up, up)};
    };
    std::vector<Corner> corners{corner(0.0f, -90.0f), corner(0.0f, 90.0f)};
    std::vector<std::uint32_t> indices;
    const auto count = static_cast<std::uint32_t>(sides);
    for (std::uint32_t side = 0; side < count; ++side) {
        const float yaw = 360.0f * static_cast<float>(side) / static_cast<float>(sides);
        corners.push_back(corner(yaw, -26.0f));
        corners.push_back(corner(yaw + 180.0f / static_cast<float>(sides), 30.0f));
        const std::uint32_t low = 2 + 2 * side;
        const std::uint32_t next = 2 + 2 * ((side + 1) % count);
        indices.insert(indices.end(),
                       {0, next, low, low, next, low + 1, low + 1, next, next + 1, low + 1, next + 1, 1});
    }
    draft.add_mesh(paint, corners, indices);
}

void add_broadleaf(const Tree& tree, const Paint& leaves, Random& random, Draft& draft) {
    const float spread =
        tree.height * (tree.species == Species::poplar ? 0.17f : random.between(0.32f, 0.42f));
    const float depth = tree.height * (tree.species == Species::poplar ? 0.42f : 0.35f);
    const glm::vec3 lean = horizontal(random.in_ball()) * (0.06f * tree.height);
    const Ellipsoid crown{tree.foot + lean + up * (tree.height - depth), {spread, depth, spread}};
    const float girth = 0.06f + 0.018f * tree.height;
    add_tube(draft, tree_bark, {{tree.foot - up * 0.4f, 1.25f * girth}, {crown.centre, 0.55f * girth, 0.5f}},
             tree.distant ? 3 : 5);
    if (tree.distant) {
        add_clump(leaves, {crown.centre - up * (0.2f * depth), 1.15f * crown.radii}, crown, 4, random, draft);
        return;
    }
    add_clump(leaves, {crown.centre + up * (0.3f * depth), 0.72f * crown.radii}, crown, 5, random, draft);
    const float turn = random.between(0.0f, 360.0f);
    for (const float yaw : {0.0f, 120.0f, 240.0f}) {
        const glm::vec3 out =
            look_direction(turn + yaw + random.between(-20.0f, 20.0f), random.between(-48.0f, -12.0f));
        add_clump(leaves,
                  {crown.centre + 0.56f * out * crown.radii, crown.radii * random.between(0.5f, 0.64f)},
                  crown, 5, random, draft);
    }
}

void add_conifer(const Tree& tree, const Paint& needles, Random& random, Draft& draft) {
    const float spread = tree.height * random.between(0.19f, 0.26f);
    const auto at = [&](float share) { return tree.foot + up * (tree.height * share); };
    add_tube(draft, tree_bark, {{at(-0.04f), 0.025f * tree.height}, {at(0.6f), 0.0f, 0.4f}},
             tree.distant ? 3 : 5);
    const int tiers = tree.distant ? 2 : 4;
    for (int tier = 0; tier < tiers; ++tier) {
        const float share = static_cast<float>(tier) / static_cast<float>(tiers);
        const float skirt = 0.18f + 0.72f * share;
        const float tip = tier + 1 == tiers ? 1.0f : skirt + 1.4f / static_cast<float>(tiers) * 0.9f;
        const Hoop rim{at(skirt), spread * (1.0f - 0.8f * share)};
        const glm::vec3 across = look_direction(random.between(0.0f, 360.0f));
        add_tube(draft, needles, {rim, {at(std::min(tip, 1.0f)), 0.0f, 0.6f}}, tree.distant ? 5 : 7, across);
        if (!tree.distant)
            add_tube(draft, needles, {{at(skirt - 0.02f), 0.0f, 0.3f}, {rim.centre, rim.radius, 0.6f}}, 7,
                     across);
    }
}

void add_palm(const Tree& tree, const Paint& leaves, Random& random, Draft& draft) {
    constexpr int fronds = 11;
    const glm::vec3 lean = horizontal(random.in_ball()) * (0.12f * tree.height);
    const glm::vec3 head = tree.foot + lean + up * (0.85f * tree.height);
    add_tube(draft, {Finish::bark, {0.36f, 0.28f, 0.19f}},
             {{tree.foot - up * 0.4f, 0.3f},
              {glm::mix(tree.foot, head, 0.5f) - 0.2f * lean, 0.19f},
              {head, 0.2f, 0.6f}},
             5);
    for (int frond = 0; frond < fronds; ++frond) {
        const float yaw = 137.5f * static_cast<float>(frond);
        const float pitch = 62.0f - 7.0f * static_cast<float>(frond);
        const glm::vec3 bend = head + look_direction(yaw, pitch) * 1.9f;
        const glm::vec3 tip = bend + look_direction(yaw, pitch - 55.0f) * random.between(1.6f, 2.2f);
        const glm::vec3 side = look_direction(yaw - 90.0f) * 0.5f;
        const glm::vec3 facing = normalize_or(up + 0.5f * look_direction(yaw), up);
        const std::array<Corner, 4> corners{{{head, {0.0f, 0.0f}, glm::vec3(0.5f), facing},
                                             {bend + side, {0.5f, 1.9f}, glm::vec3(1.0f), facing},
                                             {tip, {0.0f, 3.8f}, glm::vec3(1.0f), facing},
                                             {bend - side, {-0.5f, 1.9f}, glm::vec3(1.0f), facing}}};
        draft.add_mesh({Finish::grass, 0.7f * leaves.colour}, corners,
                       std::array<std::uint32_t, 12>{0, 1, 3, 1, 2, 3, 0, 3, 1, 1, 3, 2});
    }
}

}  // namespace

void add_tree(const Tree& tree, Random& random, Draft& draft) {
    const Paint leaves = foliage_of(tree.species, random);
    if (tree.species == Species::conifer) {
        add_conifer(tree, leaves, random, draft);
    } else if (tree.species == Species::palm) {
        add_palm(tree, leaves, random, draft);
    } else if (tree.species == Species::shrub) {
        const Ellipsoid bush{tree.foot + up * (0.35f * tree.height),
                             glm::vec3(0.85f, 0.65f, 0.85f) * tree.height};
        add_clump(leaves, bush, bush, 6, random, draft);
    } else {
        add_broadleaf(tree, leaves, random, draft);
    }
}

}  // namespace swathe::city::ground
