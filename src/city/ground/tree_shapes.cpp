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

// On the one bough that Finish::leaves shows, from -1 to 1 each way.
glm::vec2 on_bough(glm::vec2 place) {
    return (0.5f + 0.5f * place) * forge::repeat_of(Finish::leaves);
}

struct Crown {
    glm::vec3 centre;
    float spread, depth;  // m from its centre, outward and upward
    bool conical = false;
    float turn = 0.0f;  // degrees

    // In metres, at a level from -1 to 1.
    [[nodiscard]] float radius(float level) const {
        return spread * (conical ? std::min(0.56f * (1.0f - level), 8.0f * (1.0f + level))
                                 : std::sqrt(1.0f - square(level)));
    }
    // On its surface, which swells into lobes.
    [[nodiscard]] glm::vec3 at(float yaw, float level) const {
        const float lobe = conical ? 1.0f : 1.0f + 0.2f * std::sin(radians(3.0f * yaw) + 3.0f * level);
        return centre + look_direction(yaw + turn) * (radius(level) * lobe) + up * (depth * level);
    }
    // All its leaves are lit as one round mass, which is darker toward its heart and its underside.
    [[nodiscard]] Corner corner(glm::vec3 position, glm::vec2 place, float light) const {
        const glm::vec3 out = (position - centre) / glm::vec3(spread, depth, spread);
        const glm::vec3 normal = conical ? normalize_or(horizontal(out), up) + 0.5f * up : out + 0.35f * up;
        return {position, on_bough(place),
                glm::vec3(light * saturate(0.42f + 0.24f * out.y + 0.4f * glm::length(out))),
                normalize_or(normal, up)};
    }
};

// Two rings between two poles, painted from the thick middle of the bough.
void add_heart(const Paint& paint, const Crown& crown, float scale, std::uint32_t sides, Draft& draft) {
    const auto corner = [&](float yaw, float level) {
        const glm::vec3 out = look_direction(yaw) * std::sqrt(1.0f - square(level));
        return crown.corner(glm::mix(crown.centre, crown.at(yaw, level), scale),
                            0.35f * glm::vec2(out.x + 0.5f * out.z, level + 0.5f * out.z), 0.85f);
    };
    std::vector<Corner> corners{corner(0.0f, -1.0f), corner(0.0f, 1.0f)};
    std::vector<std::uint32_t> indices;
    for (std::uint32_t side = 0; side < sides; ++side) {
        const float yaw = 360.0f * static_cast<float>(side) / static_cast<float>(sides);
        corners.push_back(corner(yaw, crown.conical ? -0.85f : -0.5f));
        corners.push_back(corner(yaw + 180.0f / static_cast<float>(sides), crown.conical ? 0.1f : 0.55f));
        const std::uint32_t low = 2 + 2 * side;
        const std::uint32_t next = 2 + 2 * ((side + 1) % sides);
        indices.insert(indices.end(),
                       {0, next, low, low, next, low + 1, low + 1, next, next + 1, low + 1, next + 1, 1});
    }
    draft.add_mesh(paint, corners, indices);
}

// Cards in a spiral over the crown, each askew, so that some face the eye all round its outline.
void add_boughs(const Paint& paint, const Crown& crown, int count, Random& random, Draft& draft) {
    for (int bough = 0; bough < count; ++bough) {
        const float share = (static_cast<float>(bough) + 0.5f) / static_cast<float>(count);
        const float level = crown.conical ? 0.95f - 1.8f * std::pow(share, 0.75f) : 1.0f - 1.9f * share;
        const glm::vec3 middle =
            glm::mix(crown.centre + up * (crown.conical ? level * crown.depth : 0.0f),
                     crown.at(137.5f * static_cast<float>(bough), level), random.between(0.68f, 0.86f));
        const glm::vec3 out = crown.corner(middle, {}, 1.0f).normal;
        const glm::vec3 facing = normalize_or(out + (crown.conical ? 0.5f : 1.1f) * random.in_ball(), out);
        const glm::vec3 across = normalize_or(glm::cross(facing, random.in_ball()), up);
        const float usual = crown.conical ? 0.4f + 0.55f * crown.radius(level)
                                          : 0.55f * std::sqrt(crown.spread * crown.depth);
        const float half = std::min(usual, crown.spread) * random.between(0.8f, 1.15f);
        const float light = random.between(0.72f, 1.0f);
        const auto corner = [&](float x, float y) {
            return crown.corner(middle + half * (across * x + glm::cross(facing, across) * y), {x, y}, light);
        };
        draft.add_quad(paint, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
    }
}

Crown crown_of(const Tree& tree, Random& random) {
    const auto shaped = [&](float spread, float depth, float lean) {
        const glm::vec3 centre = up * (1.0f - depth) + horizontal(random.in_ball()) * lean;
        return Crown{tree.foot + centre * tree.height, spread * tree.height * random.between(0.88f, 1.12f),
                     depth * tree.height, tree.species == Species::conifer, random.between(0.0f, 360.0f)};
    };
    switch (tree.species) {
        case Species::poplar: return shaped(0.17f, 0.42f, 0.02f);
        case Species::conifer: return shaped(0.22f, 0.43f, 0.0f);
        case Species::shrub: return shaped(0.8f, 0.62f, 0.0f);
        default: return shaped(0.38f, 0.34f, 0.06f);
    }
}

void add_trunk(const Tree& tree, const Crown& crown, Draft& draft) {
    const float girth = 0.06f + 0.017f * tree.height;
    const Hoop root{tree.foot - up * 0.4f, 1.3f * girth};
    if (tree.distant || tree.species != Species::broadleaf) {
        add_tube(draft, tree_bark, {root, {crown.centre, 0.4f * girth, 0.5f}}, tree.distant ? 3 : 5);
        return;
    }
    const glm::vec3 fork = glm::mix(tree.foot, crown.centre, 0.42f);
    add_tube(draft, tree_bark, {root, {fork, 0.8f * girth, 0.8f}, {crown.centre, 0.0f, 0.4f}}, 5);
    for (const float yaw : {0.0f, 130.0f, 235.0f}) {
        add_tube(draft, tree_bark,
                 {{fork - up * 0.3f, 0.6f * girth, 0.8f},
                  {glm::mix(crown.centre, crown.at(yaw, -0.1f), 0.7f), 0.0f, 0.4f}},
                 3);
    }
}

void add_palm(const Tree& tree, const Paint& leaves, Random& random, Draft& draft) {
    constexpr int fronds = 18;
    const glm::vec3 lean = horizontal(random.in_ball()) * (0.12f * tree.height);
    const glm::vec3 head = tree.foot + lean + up * (0.85f * tree.height);
    add_tube(draft, {Finish::bark, {0.36f, 0.28f, 0.19f}},
             {{tree.foot - up * 0.4f, 0.3f},
              {glm::mix(tree.foot, head, 0.5f) - 0.2f * lean, 0.19f},
              {head, 0.2f, 0.6f}},
             5);
    for (int frond = 0; frond < fronds; ++frond) {
        const float yaw = 137.5f * static_cast<float>(frond);
        const float pitch = 68.0f - 4.8f * static_cast<float>(frond);
        const glm::vec3 bend = head + look_direction(yaw, pitch) * 1.9f;
        const glm::vec3 tip = bend + look_direction(yaw, pitch - 55.0f) * random.between(1.6f, 2.2f);
        const glm::vec3 side = look_direction(yaw - 90.0f) * 0.62f;
        const glm::vec3 facing = normalize_or(up + 0.5f * look_direction(yaw), up);
        const std::array<Corner, 4> corners{
            {{head, on_bough({0.0f, -0.5f}), glm::vec3(0.5f), facing},
             {bend + side, on_bough({1.0f, 0.0f}), glm::vec3(0.8f), facing},
             {tip, on_bough({0.0f, 0.7f}), glm::vec3(0.9f), facing},
             {bend - side, on_bough({-1.0f, 0.0f}), glm::vec3(0.8f), facing}}};
        draft.add_mesh(leaves, corners, std::array<std::uint32_t, 6>{0, 1, 3, 1, 2, 3});
    }
}

}  // namespace

void add_tree(const Tree& tree, Random& random, Draft& draft) {
    const Paint leaves = foliage_of(tree.species, random);
    if (tree.species == Species::palm) {
        add_palm(tree, leaves, random, draft);
        return;
    }
    const Crown crown = crown_of(tree, random);
    const bool shrub = tree.species == Species::shrub;
    if (!shrub) add_trunk(tree, crown, draft);
    if (!tree.distant) add_boughs(leaves, crown, shrub ? 10 : 32, random, draft);
    add_heart(leaves, crown, tree.distant ? 1.12f : (crown.conical ? 0.85f : 0.68f), tree.distant ? 5 : 4,
              draft);
}

}  // namespace swathe::city::ground
