// The head and its face, six ways of wearing hair, two hats, a beard and glasses.

#include "forge/civilian/tailor.hpp"
#include "forge/shape/keys.hpp"
#include "forge/shape/primitives.hpp"

namespace swathe::forge::folk {
namespace {

constexpr glm::vec2 eye_centre{0.044f, 1.588f};

Form skull() {
    return {{{1.447f, {}, 0.04f, coarse, paint::skin, 0.6f},
             {1.453f, {0.036f, 0.038f}, 0.042f, fine, {}, 0.8f},
             {1.475f, {0.069f, 0.072f}, 0.028f, coarse},
             {1.51f, {0.092f, 0.096f}, 0.015f, plain},
             {1.55f, {0.104f, 0.108f}, 0.007f, coarse},
             {1.595f, {0.107f, 0.114f}, 0.001f},
             {1.64f, {0.106f, 0.116f}, -0.002f, coarse},
             {1.68f, {0.094f, 0.104f}, -0.004f, plain},
             {1.712f, {0.066f, 0.076f}, -0.006f},
             {1.73f, {}, -0.006f, coarse}},
            20,
            2.25f};
}

// The lower lip and the corners follow the jaw, so a smile opens into a cry.
Skin on_mouth(glm::vec3 point) {
    return between(kin::head, kin::jaw,
                   std::max((1.509f - point.y) / 0.006f, (std::abs(point.x) - 0.016f) / 0.014f));
}

// Only their inner ends rise, in fright.
Skin on_brow(glm::vec3 point) {
    return between(brows, kin::head, (point.x - 0.023f) / 0.03f);
}

void add_face(Tailor& tailor) {
    const Form face = skull();
    const auto paint_pair = [&](const Outline& outline, const Patch& patch, Level until) {
        tailor.add_pair(patch_on(face, outline, patch), on_head, until);
    };
    paint_pair(tailor.oval(eye_centre + glm::vec2(0.0008f, 0.003f), {0.0215f, 0.0195f}, 12),
               {paint::ink, 0.002f}, fine);
    paint_pair(tailor.oval(eye_centre, {0.0205f, 0.0185f}, 12), {paint::white, 0.003f}, plain);
    paint_pair(tailor.oval(eye_centre + glm::vec2(-0.002f, 0.002f), {0.0145f, 0.018f}, 12),
               {paint::ink, 0.0045f}, coarse);
    for (const float x : {-eye_centre.x + 0.006f, eye_centre.x + 0.002f})
        tailor.add(patch_on(face, tailor.oval({x, 1.596f}, glm::vec2(0.004f), 6), {paint::white, 0.006f}),
                   on_head, fine);
    tailor.add_pair(patch_on(face,
                             {{0.022f, 1.622f},
                              {0.046f, 1.626f},
                              {0.071f, 1.617f},
                              {0.066f, 1.626f},
                              {0.046f, 1.635f},
                              {0.023f, 1.631f}},
                             {paint::hair, 0.003f, 0.0f, 0.5f}),
                    on_brow, plain);
    tailor.add(patch_on(face,
                        {{-0.032f, 1.518f},
                         {-0.022f, 1.505f},
                         {-0.009f, 1.4995f},
                         {0.009f, 1.4995f},
                         {0.022f, 1.505f},
                         {0.032f, 1.518f},
                         {0.018f, 1.5115f},
                         {0.0f, 1.5095f},
                         {-0.018f, 1.5115f}},
                        {paint::lips, 0.0035f}),
               on_mouth, plain);
    if (tailor.level() > plain) return;
    tailor.add(tailor.loft({{{1.537f, {}, 0.112f, plain, paint::skin, 0.55f},
                             {1.541f, {0.014f, 0.016f}, 0.114f, fine, {}, 0.75f},
                             {1.552f, {0.0175f, 0.023f}, 0.114f, plain},
                             {1.568f, {0.012f, 0.017f}, 0.111f},
                             {1.598f, {0.006f, 0.006f}, 0.108f, plain}},
                            8}),
               on_head, plain);
    tailor.add_pair(placed(tailor.ball({}, {0.011f, 0.028f, 0.02f}, paint::skin, 8),
                           {{0.109f, 1.572f, -0.004f}, look_rotation(-28.0f)}),
                    on_head, plain);
}

// How low hair comes, by turns from the front, of which a half is the back.
using Hairline = std::vector<Key<float>>;

struct Hairdo {
    Hairline line;
    float body = 0.012f;  // m that it stands off the skull
    float crown = 0.02f;  // m, likewise on top
    float sweep = 0.0f;   // m by which a fringe is lower on one side
    float locks = 0.0f;   // m by which every other strand is longer
    float quiff = 0.0f;   // m by which the front is brushed up
    bool hangs = false;   // straight down from the temples
};

// A cap that runs from the hairline to the crown in strands.
Solid hair_of(const Tailor& tailor, const Hairdo& hairdo) {
    const Form head = skull();
    const float top = head.sections.back().y;
    const int strands = std::array{28, 16, 8}[tailor.level()];
    const int rows = std::array{6, 4, 2}[tailor.level()];
    const float body = hairdo.body + 0.003f * static_cast<float>(tailor.level() * tailor.level());
    Solid solid{.crease = 70.0f};
    std::vector<std::uint32_t> last;
    // Row -1 tucks the edge in to the skin.
    for (int row = tailor.level() == coarse ? 0 : -1; row < rows; ++row) {
        std::vector<std::uint32_t> loop(strands);
        for (int i = 0; i < strands; ++i) {
            const float turns = static_cast<float>(i) / static_cast<float>(strands);
            const float aside = std::remainder(turns, 1.0f);
            const float groove = tailor.level() == fine && i % 2 == 1 ? 1.0f : 0.0f;
            const float edge = sample(hairdo.line, std::abs(aside)) + hairdo.locks * groove +
                               hairdo.sweep * 10.0f * aside * saturate(3.0f - 20.0f * std::abs(aside));
            const float rise =
                std::sin(0.5f * pi * static_cast<float>(std::max(row, 0)) / static_cast<float>(rows));
            const float y = glm::mix(edge, top, rise);
            Section section = head.at(hairdo.hangs && row >= 0 ? std::max(y, 1.58f) : y);
            const float lift = glm::smoothstep(1.63f, top, y);
            section.y = y + (row < 0 ? 0.0f : hairdo.crown * lift * (row == 0 ? 0.3f : 1.0f));
            section.radius += row < 0 ? -0.008f : body * (row == 0 ? 0.6f : 1.0f) - 0.003f * groove;
            const float brushed = row < 1 ? 0.0f
                                          : saturate(1.0f - square(square(5.5f * aside - 0.2f))) *
                                                (1.3f - rise) * (1.0f - 0.3f * groove);
            loop[i] = solid.add({.position = head.round(section, turns) +
                                             glm::vec3(0.25f, 1.0f, 0.55f) * (hairdo.quiff * brushed),
                                 .shade = row < 0 ? 0.3f : glm::mix(0.72f, 1.0f, rise) - 0.2f * groove});
        }
        if (!last.empty()) solid.bridge(last, loop, paint::hair);
        last = std::move(loop);
    }
    solid.bridge(last, std::array{solid.add({{0.0f, top + hairdo.crown + 0.004f, -0.006f}})}, paint::hair);
    return solid;
}

void add_curls(Tailor& tailor, const Hairline& line) {
    tailor.add(hair_of(tailor, {.line = line, .body = 0.028f, .crown = 0.04f}), on_head, coarse);
    if (tailor.level() > plain) return;
    // Spread on a Fibonacci spiral, from the crown down to the hairline.
    const int count = tailor.level() == fine ? 40 : 20;
    const float size = tailor.level() == fine ? 0.043f : 0.054f;
    for (int i = 0; i < count; ++i) {
        const float height = 1.0f - 1.45f * (static_cast<float>(i) + 0.5f) / static_cast<float>(count);
        const float turns = std::remainder(0.381966f * static_cast<float>(i), 1.0f);
        const glm::vec3 way = look_direction(180.0f + 360.0f * turns, degrees(std::asin(height)));
        const glm::vec3 centre = glm::vec3(0.0f, 1.635f, -0.008f) + way * glm::vec3(0.112f, 0.115f, 0.12f);
        if (centre.y - 0.02f > sample(line, std::abs(turns)))
            tailor.add(tailor.ball(centre, glm::vec3(size), paint::hair, 7), on_head, plain);
    }
}

void add_hair(Tailor& tailor) {
    const Hairline barbered{{0.0f, 1.672f},   {0.11f, 1.668f}, {0.16f, 1.635f}, {0.2f, 1.572f},
                            {0.245f, 1.605f}, {0.3f, 1.565f},  {0.42f, 1.51f}};
    const Hairline drawn_back{
        {0.0f, 1.682f}, {0.09f, 1.655f}, {0.2f, 1.595f}, {0.27f, 1.595f}, {0.4f, 1.515f}};
    tailor.add(hair_of(tailor, {.line = barbered, .body = 0.01f, .crown = 0.014f, .locks = 0.006f}), on_head,
               coarse);
    tailor.finish(Piece::crop);

    tailor.add(hair_of(tailor, {.line = barbered, .body = 0.015f, .crown = 0.028f, .quiff = 0.042f}), on_head,
               coarse);
    tailor.finish(Piece::quiff);

    tailor.add(hair_of(tailor, {.line = {{0.0f, 1.647f}, {0.11f, 1.64f}, {0.18f, 1.478f}, {0.5f, 1.46f}},
                                .body = 0.021f,
                                .sweep = 0.012f,
                                .locks = 0.01f,
                                .hangs = true}),
               on_head, coarse);
    tailor.finish(Piece::bob);

    tailor.add(hair_of(tailor, {.line = drawn_back, .body = 0.014f, .sweep = 0.012f}), on_head, coarse);
    tailor.add(
        tube({{{0.0f, 1.66f, -0.11f}, glm::vec2(0.02f)},
              {{0.0f, 1.675f, -0.165f}, glm::vec2(0.03f)},
              {{0.0f, 1.62f, -0.205f}, glm::vec2(0.044f)},
              {{0.0f, 1.52f, -0.195f}, glm::vec2(0.034f)},
              {{0.0f, 1.42f, -0.2f}}},
             tailor.sides(8), paint::hair),
        [](glm::vec3 point) { return between(kin::head, tress, (-0.13f - point.z) / 0.04f); }, coarse);
    tailor.add(tailor.ball({0.0f, 1.668f, -0.135f}, {0.034f, 0.034f, 0.016f}, paint::accent, 8), on_head,
               fine);
    tailor.finish(Piece::ponytail);

    tailor.add(hair_of(tailor, {.line = drawn_back, .body = 0.014f}), on_head, coarse);
    tailor.add(tailor.ball({0.0f, 1.755f, -0.075f}, glm::vec3(0.056f), paint::hair), on_head, coarse);
    tailor.finish(Piece::bun);

    add_curls(tailor, barbered);
    tailor.finish(Piece::curls);
}

void add_hats(Tailor& tailor) {
    // Coarse hair is fuller, so a coarse hat must be.
    const float size = std::array{1.0f, 1.04f, 1.12f}[tailor.level()];
    const auto tipped_back = [size](Solid hat, float angle) {
        return placed(scaled(std::move(hat), glm::vec3(size)),
                      {{0.0f, 1.66f, -0.004f}, look_rotation(0.0f, -angle)});
    };
    Solid hat = tailor.loft({{{0.0f, {0.1f, 0.11f}, 0.0f, coarse, paint::trousers, 0.3f},
                              {0.0f, {0.185f, 0.2f}, 0.0f, coarse, {}, 0.7f},
                              {0.009f, {0.187f, 0.202f}},
                              {0.012f, {0.13f, 0.141f}, 0.0f, coarse, paint::accent},
                              {0.045f, {0.126f, 0.137f}, 0.0f, plain, paint::trousers},
                              {0.112f, {0.108f, 0.122f}, 0.0f, coarse},
                              {0.128f, {0.08f, 0.1f}, 0.0f, plain},
                              {0.11f, {}, 0.0f, coarse, {}, 0.6f}},
                             18});
    // The brim curls up at the sides.
    for (Solid::Point& point : hat.points)
        point.position.y += 7.0f * square(std::max(std::abs(point.position.x) - 0.125f, 0.0f));
    tailor.add(tipped_back(std::move(hat), 7.0f), on_head, coarse);
    tailor.finish(Piece::brimmed_hat);

    tailor.add(tipped_back(tailor.loft({{{-0.025f, {0.1f, 0.11f}, 0.0f, plain, paint::accent, 0.3f},
                                         {-0.028f, {0.133f, 0.143f}, 0.0f, coarse, {}, 0.7f},
                                         {0.022f, {0.132f, 0.142f}, 0.0f, plain, {}, 0.8f},
                                         {0.024f, {0.123f, 0.133f}, 0.0f, fine, {}, 0.6f},
                                         {0.06f, {0.112f, 0.122f}, 0.0f, coarse},
                                         {0.1f, {0.072f, 0.08f}, 0.0f, plain},
                                         {0.118f, {}, 0.0f, coarse}},
                                        18,
                                        2.2f}),
                           13.0f),
               on_head, coarse);
    tailor.add(tipped_back(tailor.ball(up * 0.138f, glm::vec3(0.034f), paint::coat, 8), 13.0f), on_head,
               plain);
    tailor.finish(Piece::beanie);
}

// From ear to ear under the mouth, and a moustache.
void add_beard(Tailor& tailor) {
    const Form head = skull();
    const Hairline top{{0.0f, 1.488f},  {0.05f, 1.492f}, {0.1f, 1.527f}, {0.17f, 1.54f},
                       {0.22f, 1.585f}, {0.25f, 1.58f},  {0.3f, 1.5f}};
    const int strands = tailor.sides(24);
    Solid solid{.crease = 80.0f};
    std::vector<std::uint32_t> last{solid.add({{0.0f, 1.425f, 0.06f}})};
    for (const auto& [share, body] :
         {std::pair{0.0f, 0.016f}, {0.45f, 0.015f}, {0.95f, 0.008f}, {1.0f, -0.004f}}) {
        std::vector<std::uint32_t> loop(strands);
        for (int i = 0; i < strands; ++i) {
            const float turns = static_cast<float>(i) / static_cast<float>(strands);
            Section section = head.at(glm::mix(1.457f, sample(top, std::min(turns, 1.0f - turns)), share));
            section.radius += body;
            section.y -= 0.018f * (1.0f - share);
            loop[i] = solid.add({.position = head.round(section, turns), .shade = 0.8f});
        }
        solid.bridge(last, loop, paint::hair);
        last = std::move(loop);
    }
    tailor.add(solid, on_head, plain);
    tailor.add_pair(patch_on(head,
                             {{0.0f, 1.521f},
                              {0.02f, 1.519f},
                              {0.046f, 1.513f},
                              {0.036f, 1.531f},
                              {0.012f, 1.538f},
                              {0.0f, 1.535f}},
                             {paint::hair, 0.002f, 0.005f, 0.8f}),
                    on_head, plain);
    tailor.finish(Piece::beard);
}

void add_glasses(Tailor& tailor) {
    const Form head = skull();
    const Outline inner = tailor.oval(eye_centre, {0.029f, 0.025f}, 12);
    const Outline outer = tailor.oval(eye_centre, {0.035f, 0.031f}, 12);
    for (std::size_t i = 0; i < inner.size(); ++i) {
        const std::size_t next = (i + 1) % inner.size();
        tailor.add_pair(patch_on(head, {inner[i], outer[i], outer[next], inner[next]}, {paint::ink, 0.012f}),
                        on_head, plain);
    }
    tailor.add(patch_on(head, {{-0.012f, 1.592f}, {0.012f, 1.592f}, {0.012f, 1.598f}, {-0.012f, 1.598f}},
                        {paint::ink, 0.012f}),
               on_head, plain);
    tailor.add_pair(tube({{head.front({0.078f, 1.593f}, 0.012f), glm::vec2(0.003f)},
                          {{0.104f, 1.596f, 0.052f}, glm::vec2(0.003f)},
                          {{0.112f, 1.598f, -0.005f}, glm::vec2(0.003f)}},
                         4, paint::ink),
                    on_head, fine);
    tailor.finish(Piece::glasses);
}

}  // namespace

void add_heads(Tailor& tailor) {
    tailor.add(tailor.loft(skull()), on_head, coarse);
    tailor.add(tailor.loft({{{1.38f, {0.052f, 0.052f}, -0.008f, coarse, paint::skin, 0.8f},
                             {1.44f, {0.043f, 0.045f}, -0.006f, fine, {}, 0.65f},
                             {1.51f, {0.05f, 0.052f}, -0.004f, coarse, {}, 0.45f}},
                            10}),
               on_trunk, coarse);
    add_face(tailor);
    tailor.finish(Piece::head);
    add_hair(tailor);
    add_hats(tailor);
    add_beard(tailor);
    add_glasses(tailor);
}

}  // namespace swathe::forge::folk
