#include "forge/tracked/gauntlet.hpp"

#include <array>

#include "forge/held/assembly.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::tracked_parts {
namespace {

using namespace held_parts;

constexpr float fine_edge = 0.0007f;  // m of bevel, for what is seen from a hand's length
constexpr glm::vec3 wrist{0.012f, 0.0f, 0.078f};

// Y runs up the handle.
Transform handle_frame() {
    return {.rotation = look_rotation(0.0f, -rake)};
}

// A pin along X, with a hub of another material at each end.
Solid hinge(float half_length, float radius, MaterialId hub) {
    const Solid pin = lathe({{-half_length - 0.0006f, 0.0f},
                             {-half_length - 0.0006f, 0.4f * radius, steel},
                             {-half_length, 0.78f * radius, gunmetal},
                             {0.0015f - half_length, radius},
                             {half_length - 0.0015f, radius},
                             {half_length, 0.78f * radius, steel},
                             {half_length + 0.0006f, 0.4f * radius, hub},
                             {half_length + 0.0006f, 0.0f}},
                            10, hub);
    return placed(pin, {.rotation = look_rotation(90.0f)});
}

// Three armoured bones through four points, which are in the handle's frame. Their backs face away from it.
void add_digit(Kit& kit, const std::array<glm::vec3, 4>& points, float radius) {
    for (std::size_t bone = 0; bone < 3; ++bone) {
        const float length = glm::distance(points[bone], points[bone + 1]);
        kit.mount(weapon, handle_frame() * frame_along(points[bone], points[bone + 1],
                                                       horizontal(points[bone] + points[bone + 1])));
        kit.add(hinge(radius, 0.86f * radius, bone == 0 ? cyan : rubber));
        kit.add(lathe({{0.0f, 0.72f * radius},
                       {0.3f * length, 0.92f * radius},
                       {0.8f * length, 0.88f * radius},
                       {length, 0.66f * radius},
                       {length + 0.4f * radius, 0.0f}},
                      8, rubber));
        const float end = bone == 2 ? length + 0.002f : length - 0.003f;
        kit.add(slab({{0.007f, -0.1f * radius},
                      {0.002f, 0.85f * radius},
                      {0.007f, 1.2f * radius},
                      {end - 0.005f, 1.08f * radius},
                      {end, 0.62f * radius},
                      {end - 0.004f, -0.1f * radius}},
                     radius, bone == 1 ? paint : ceramic, {0.0028f, 0.002f}),
                Size::large, fine_edge);
        radius *= 0.95f;
    }
}

void add_digits(Kit& kit) {
    for (const auto& [height, size] :
         {std::pair(0.031f, 0.98f), {0.0105f, 1.03f}, {-0.01f, 1.0f}, {-0.0295f, 0.92f}}) {
        const auto round_the_handle = [y = height, share = size](float x, float z) {
            return glm::vec3(x * share, y, z * share);
        };
        add_digit(kit,
                  {round_the_handle(0.036f, -0.006f), round_the_handle(0.01f, -0.036f),
                   round_the_handle(-0.019f, -0.027f), round_the_handle(-0.026f, -0.006f)},
                  0.0094f * std::min(size, 1.0f));
    }
    add_digit(kit,
              {{{0.004f, 0.014f, 0.054f},
                {-0.022f, 0.034f, 0.028f},
                {-0.039f, 0.036f, 0.002f},
                {-0.042f, 0.026f, -0.021f}}},
              0.0112f);
    // The ball of the thumb and the heel of the hand, which close the fist behind the handle.
    kit.mount(weapon, handle_frame());
    kit.add(tube({{{0.012f, -0.024f, 0.07f}, glm::vec2(0.014f)},
                  {{0.004f, 0.004f, 0.044f}, glm::vec2(0.021f)},
                  {{0.003f, 0.028f, 0.028f}, {0.025f, 0.013f}},
                  {{0.016f, 0.038f, 0.012f}, {0.016f, 0.006f}}},
                 10, rubber));
    kit.add(tube({{{0.014f, -0.036f, 0.066f}, glm::vec2(0.013f)},
                  {{0.008f, -0.03f, 0.038f}, glm::vec2(0.018f)},
                  {{0.014f, -0.028f, 0.012f}, glm::vec2(0.011f)}},
                 10, rubber));
}

// Z runs from the wrist to the knuckles, Y out of the back of the hand, and X toward the thumb.
void add_palm(Kit& kit) {
    constexpr glm::vec3 knuckles{0.034f, 0.0f, -0.006f};
    const float length = glm::distance(wrist, knuckles);
    // The row of knuckles follows the handle.
    const auto raked = [length](Solid solid) {
        for (Solid::Point& point : solid.points)
            point.position.z *= 1.0f + std::tan(radians(rake)) * point.position.x / length;
        return solid;
    };
    kit.mount(weapon, frame_along(wrist, knuckles, {1.0f, 0.0f, 0.0f}));
    kit.add(raked(tube({{{0.0f, 0.0f, 0.0f}, {0.021f, 0.017f}},
                        {{0.0f, -0.001f, 0.028f}, {0.034f, 0.017f}},
                        {{0.0f, -0.001f, 0.064f}, {0.04f, 0.014f}},
                        {{0.0f, -0.002f, length}, {0.037f, 0.009f}}},
                       12, rubber)));
    const Solid back = plate({{{0.0f, 0.021f, 0.01f}, {0.015f, 0.019f, 0.01f}, {0.027f, 0.007f, 0.016f}},
                              {{0.0f, 0.021f, 0.06f}, {0.026f, 0.018f, 0.056f}, {0.041f, 0.004f, 0.052f}}},
                             {paint, rubber, 0.005f});
    kit.add(raked(back), Size::large, fine_edge);
    const Vents lamps{.facet = {0.012f, 0.022f, 0.035f},
                      .from = {0.2f, 0.3f},
                      .to = {0.85f, 0.42f},
                      .material = cyan,
                      .surround = rubber};
    for (const Solid& slot : vents_on(back, lamps)) {
        kit.add(raked(slot));
        kit.add(raked(mirrored(slot)));
    }
    for (const float x : {-0.027f, -0.009f, 0.0096f, 0.028f}) {
        const Solid guard =
            slab({{0.06f, 0.006f}, {0.064f, 0.0175f}, {0.083f, 0.0165f}, {0.09f, 0.011f}, {0.079f, 0.006f}},
                 0.0078f, gunmetal, {0.002f, 0.0018f});
        kit.add(raked(placed(guard, {{x, -3.0f * square(x), 0.0f}})), Size::large, fine_edge);
    }
}

// It is closed at the back by a lamp, as a thing that is worn and not an arm that has been cut off.
void add_cuff(Kit& kit) {
    kit.mount(weapon, {wrist});
    kit.add(lathe({{-0.02f, 0.0f},
                   {-0.016f, 0.014f},
                   {-0.006f, 0.0225f},
                   {0.005f, 0.0235f, rubber},
                   {0.008f, 0.021f},
                   {0.012f, 0.0255f},
                   {0.016f, 0.0225f, steel},
                   {0.017f, 0.028f},
                   {0.021f, 0.0305f},
                   {0.026f, 0.0305f, cyan},
                   {0.027f, 0.0295f},
                   {0.03f, 0.0295f, rubber},
                   {0.031f, 0.031f},
                   {0.112f, 0.0355f, gunmetal},
                   {0.113f, 0.038f},
                   {0.124f, 0.038f, steel},
                   {0.132f, 0.031f, rubber},
                   {0.128f, 0.027f},
                   {0.128f, 0.021f, cell},
                   {0.128f, 0.017f, gunmetal},
                   {0.134f, 0.015f},
                   {0.136f, 0.006f, steel},
                   {0.134f, 0.0f}},
                  24, gunmetal));
    // Four plates, of which those at the sides are vented and the others have lamps.
    for (const float roll : {0.0f, 90.0f, 180.0f, 270.0f}) {
        const bool beside = roll == 90.0f || roll == 270.0f;
        const Solid shell =
            plate({{{0.0f, 0.0345f, 0.033f}, {0.012f, 0.0335f, 0.033f}, {0.021f, 0.027f, 0.04f}},
                   {{0.0f, 0.0405f, 0.118f}, {0.012f, 0.0395f, 0.118f}, {0.0265f, 0.031f, 0.108f}}},
                  {beside ? ceramic : paint, rubber, 0.004f});
        constexpr glm::vec3 facet{0.006f, 0.037f, 0.075f};
        kit.mount(weapon, {wrist, look_rotation(0.0f, 0.0f, roll)});
        kit.add_vented(shell, Size::large, fine_edge,
                       beside ? Vents{facet, {0.5f, 0.15f}, {0.88f, 0.85f}, 5, 0.04f, rubber}
                              : Vents{facet, {0.15f, 0.55f}, {0.85f, 0.68f}, 1, 0.0f, cyan});
    }
}

}  // namespace

void add_gauntlet(Kit& kit) {
    add_digits(kit);
    add_palm(kit);
    add_cuff(kit);
}

void add_yoke(Kit& kit) {
    kit.mount(weapon, handle_frame());
    kit.add(slab({{-0.018f, 0.056f}, {0.016f, 0.056f}, {0.018f, -0.062f}, {-0.018f, -0.062f}}, 0.014f, rubber,
                 {0.006f, 0.006f}));
    kit.mount(weapon);
    kit.add(slab({{0.016f, 0.062f},
                  {0.008f, 0.068f},
                  {-0.07f, 0.064f},
                  {-0.145f, 0.046f},
                  {-0.145f, 0.026f},
                  {-0.1f, 0.026f},
                  {-0.068f, 0.044f},
                  {-0.04f, 0.04f},
                  {-0.008f, 0.053f}},
                 0.0135f, gunmetal, {0.004f, 0.003f}),
            Size::large, fine_edge);
    kit.add(slab({{-0.016f, 0.057f},
                  {-0.01f, 0.063f},
                  {-0.068f, 0.06f},
                  {-0.1f, 0.051f},
                  {-0.092f, 0.042f},
                  {-0.069f, 0.051f}},
                 0.015f, paint, {0.002f, 0.0012f}),
            Size::large, fine_edge);
    kit.add(
        slab({{-0.004f, 0.066f}, {-0.004f, 0.068f}, {-0.062f, 0.065f}, {-0.062f, 0.063f}}, 0.0012f, cyan));
    kit.add(slab({{0.046f, -0.048f},
                  {0.05f, -0.058f},
                  {-0.018f, -0.082f},
                  {-0.062f, -0.078f},
                  {-0.18f, -0.053f},
                  {-0.18f, -0.036f},
                  {-0.1f, -0.036f},
                  {-0.058f, -0.064f},
                  {-0.016f, -0.066f}},
                 0.0125f, gunmetal, {0.004f, 0.003f}),
            Size::large, fine_edge);
    kit.add(slab({{-0.066f, -0.072f}, {-0.14f, -0.057f}, {-0.134f, -0.049f}, {-0.092f, -0.049f}}, 0.014f,
                 ceramic, {0.002f, 0.0012f}),
            Size::large, fine_edge);
    kit.add(placed(hinge(0.0135f, 0.006f, cyan), {{0.0f, -0.0725f, -0.038f}}));
}

}  // namespace swathe::forge::tracked_parts
