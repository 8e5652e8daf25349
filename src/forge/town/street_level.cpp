#include <array>
#include <string_view>

#include "core/random.hpp"
#include "forge/town/fronts.hpp"

namespace swathe::forge::town {
namespace {

constexpr glm::vec3 brass{0.6f, 0.4f, 0.12f};
constexpr glm::vec3 lamplight{1.0f, 0.64f, 0.28f};
constexpr std::array<glm::vec3, street_bays> joinery{{{0.015f, 0.08f, 0.05f},
                                                      {0.16f, 0.02f, 0.02f},
                                                      {0.015f, 0.035f, 0.11f},
                                                      {0.13f, 0.06f, 0.025f},
                                                      {0.025f, 0.025f, 0.03f},
                                                      {0.02f, 0.11f, 0.13f},
                                                      {0.1f, 0.025f, 0.07f},
                                                      {0.2f, 0.11f, 0.04f}}};

// Strokes between the keys of a number pad. A space lifts the pen.
std::string_view strokes_of(char letter) {
    constexpr std::array<std::string_view, 20> strokes{
        "14863 46", "178546314", "9713",  "178621", "9713 45", "179 45", "", "17 39 46", "82",     "",
        "17 943",   "713",       "17593", "1739",   "17931",   "17964",  "", "17964 53", "974631", "79 82"};
    return strokes[letter - 'A'];
}

void letter(Sheet& sheet, std::string_view word, glm::vec2 centre, const Texel& paint) {
    constexpr float pitch = 0.23f;  // m
    glm::vec2 middle = centre - glm::vec2(0.5f * pitch * static_cast<float>(word.size() - 1), 0.0f);
    for (const char character : word) {
        const std::string_view keys = strokes_of(character);
        const auto key = [&](std::size_t i) {
            const int number = keys[i] - '1';
            return middle + glm::vec2(number % 3 - 1, number / 3 - 1) * glm::vec2(0.065f, 0.085f);
        };
        for (std::size_t i = 1; i < keys.size(); ++i) {
            if (keys[i - 1] != ' ' && keys[i] != ' ') sheet.stroke(key(i - 1), key(i), 0.036f, paint);
        }
        middle.x += pitch;
    }
}

void stock_shelves(Sheet& sheet, Area window, glm::vec3 light, Random& random) {
    const bool round = random.chance(0.5f);
    for (const float shelf : {0.03f, 0.28f, 0.53f}) {
        sheet.box(window.part(0.0f, shelf - 0.025f, 1.0f, shelf), pane(-0.15f, 0.12f * light));
        for (float x = 0.03f; x < 0.9f;) {
            const float width = random.between(0.025f, round ? 0.08f : 0.05f);
            const glm::vec3 colour{random.between(0.1f, 0.8f), random.between(0.1f, 0.55f),
                                   random.between(0.05f, 0.6f)};
            sheet.arch(window.part(x, shelf, x + width, shelf + random.between(0.08f, 0.17f)),
                       round ? width : 0.0f,
                       pane(-0.15f, light * glm::mix(colour, glm::vec3(colour.g), 0.35f) * 0.6f));
            x += width + random.between(0.004f, round ? 0.06f : 0.02f);
        }
    }
}

void set_tables(Sheet& sheet, Area window, glm::vec3 light) {
    const Texel shape = pane(-0.15f, 0.07f * light);
    sheet.box(window.part(0.0f, 0.0f, 1.0f, 0.33f), pane(-0.15f, glm::vec3(0.3f, 0.2f, 0.15f) * light));
    for (const float x : {0.27f, 0.73f}) {
        sheet.stroke(window.at(x - 0.09f, 0.24f), window.at(x + 0.09f, 0.24f), 0.045f, shape);
        sheet.stroke(window.at(x, 0.02f), window.at(x, 0.24f), 0.05f, shape);
        for (const float side : {-1.0f, 1.0f}) {
            sheet.stroke(window.at(x + 0.17f * side, 0.36f), window.at(x + 0.15f * side, 0.02f), 0.04f,
                         shape);
            sheet.stroke(window.at(x + 0.15f * side, 0.11f), window.at(x + 0.07f * side, 0.11f), 0.04f,
                         shape);
        }
        sheet.stroke(window.at(x, 0.7f), window.at(x, 0.99f), 0.02f, shape);
        sheet.oval(window.at(x, 0.68f), {0.09f, 0.075f}, pane(-0.15f, {1.0f, 0.9f, 0.7f}));
    }
}

void paint_shop(Sheet& sheet, int number) {
    constexpr std::array<std::string_view, street_bays> signs{"CAFE",  "BOOKS", "MARKET", "BISTRO",
                                                              "PHOTO", "FLORA", "MODA",   "DELI"};
    constexpr std::array<glm::vec3, street_bays> lights{{{0.8f, 0.45f, 0.17f},
                                                         {0.8f, 0.55f, 0.26f},
                                                         {0.6f, 0.62f, 0.52f},
                                                         {0.7f, 0.34f, 0.12f},
                                                         {0.03f, 0.04f, 0.06f},
                                                         {0.7f, 0.6f, 0.34f},
                                                         {0.2f, 0.13f, 0.1f},
                                                         {0.85f, 0.55f, 0.24f}}};
    Random random(number, "shop");
    const glm::vec3 paint = joinery[number];
    const glm::vec3 light = lights[number];
    const Area window{{0.34f, 0.5f}, {2.66f, 2.24f}};
    sheet.box({{-0.1f, 0.0f}, {3.1f, 0.2f}}, moulding(0.45f, 0.03f));
    sheet.box({{0.22f, 0.0f}, {2.78f, 2.36f}}, {paint, -0.06f});
    for (const float x : {0.36f, 1.54f}) sheet.box({{x, 0.12f}, {x + 1.1f, 0.4f}}, {paint * 1.5f, -0.085f});
    sheet.box(window, pane(-0.15f, 0.6f * light));
    if (number == 0 || number == 3) {
        set_tables(sheet, window, light);
    } else {
        stock_shelves(sheet, window, light, random);
    }
    sheet.each(window, [&](Texel& texel, glm::vec2 place) { texel.glow *= 0.45f + 0.3f * place.y; });
    sheet.bars(window, {2 + number % 2, 1}, 0.05f, {paint, -0.12f});
    sheet.box(window.part(0.0f, 0.8f, 1.0f, 0.825f), {paint, -0.12f});
    sheet.box({{0.16f, 2.34f}, {2.84f, 2.74f}}, {.colour = paint, .height = 0.06f, .glow = 0.15f * paint});
    sheet.box({{0.1f, 2.74f}, {2.9f, 2.8f}}, {paint * 1.6f, 0.12f});
    const glm::vec3 sign = number % 3 == 2 ? glm::vec3(0.6f, 0.8f, 0.8f) : glm::vec3(0.9f, 0.66f, 0.3f);
    letter(sheet, signs[number], {1.5f, 2.53f},
           {.colour = 0.6f * sign, .height = 0.07f, .glow = sign * light.r});
}

void add_lantern(Sheet& sheet, glm::vec2 centre) {
    const Texel iron{glm::vec3(0.015f), 0.06f};
    sheet.each({centre - 0.5f, centre + 0.5f}, [&](Texel& texel, glm::vec2 place) {
        texel.glow +=
            0.4f * lamplight * texel.colour * square(saturate(1.0f - 2.0f * glm::distance(place, centre)));
    });
    const Area body{centre - glm::vec2(0.075f, 0.11f), centre + glm::vec2(0.075f, 0.11f)};
    sheet.arch({body.low - 0.02f, body.high + glm::vec2(0.02f, 0.09f)}, 0.09f, iron);
    sheet.box(body, {.colour = glm::vec3(0.8f), .height = 0.06f, .glow = {1.0f, 0.8f, 0.48f}});
    sheet.bars(body, {2, 1}, 0.014f, iron);
    sheet.stroke(body.at(0.5f, -0.1f), body.at(0.5f, -0.45f), 0.03f, iron);
}

void paint_door(Sheet& sheet, int number) {
    const glm::vec3 paint = joinery[number] * 1.3f;
    const bool double_door = number % 2 == 0;
    const float half = double_door ? 0.68f : 0.5f;
    const float radius = number % 4 < 2 ? half : 0.0f;
    const Area opening{{1.5f - half, 0.08f}, {1.5f + half, 2.6f}};
    const Area leaves{opening.low, {opening.high.x, 1.95f}};
    const Texel stone{{0.55f, 0.52f, 0.46f}, 0.05f, 0.4f};
    sheet.box({{-0.1f, 0.0f}, {3.1f, 0.2f}}, moulding(0.45f, 0.03f));
    sheet.arch({{opening.low.x - 0.18f, 0.0f}, opening.high + 0.18f}, radius > 0.0f ? radius + 0.18f : 0.0f,
               stone);
    if (radius == 0.0f)
        sheet.box({{1.22f - half, 2.76f}, {1.78f + half, 2.86f}}, {stone.colour, 0.13f, 0.4f});
    sheet.arch(opening, radius, {paint, -0.16f});
    sheet.arch({{opening.low.x + 0.07f, 2.03f}, opening.high - 0.07f}, std::max(radius - 0.07f, 0.0f),
               pane(-0.18f, 0.55f * lamplight));
    for (const float angle : {0.8f, 1.57f, 2.34f}) {
        const glm::vec2 way{std::cos(angle) * (half - 0.05f), std::sin(angle) * 0.52f};
        const glm::vec2 foot{radius > 0.0f ? 1.5f : 1.5f + 0.7f * way.x, 2.03f};
        sheet.stroke(foot, foot + (radius > 0.0f ? way : glm::vec2(0.0f, 0.52f)), 0.03f, {paint, -0.16f});
    }
    for (const float left : {0.09f, 0.57f}) {
        const Area lower = leaves.part(left, 0.08f, left + 0.34f, 0.4f);
        const Area upper = leaves.part(left, 0.5f, left + 0.34f, 0.93f);
        for (const Area& panel : {lower, upper}) {
            sheet.box(panel, {paint * 0.55f, -0.185f});
            sheet.box(panel.grown(-0.04f), {paint * 1.25f, -0.165f});
        }
        if (number % 3 == 0) sheet.box(upper.grown(-0.02f), pane(-0.18f, 0.3f * lamplight));
    }
    if (double_door) sheet.bars(leaves, {2, 1}, 0.02f, {paint * 0.2f, -0.19f});
    sheet.oval(leaves.at(double_door ? 0.55f : 0.9f, 0.45f), glm::vec2(0.03f), {brass, -0.12f});
    sheet.box(leaves.part(0.03f, 0.0f, 0.97f, 0.05f), {brass * 0.6f, -0.16f});
    add_lantern(sheet, {1.5f + half + 0.33f, 2.05f});
    if (double_door) add_lantern(sheet, {1.5f - half - 0.33f, 2.05f});
}

Maps make_row(void (&paint)(Sheet&, int)) {
    constexpr int width = street_bays * bay_texels;
    Maps maps{Image(width, bay_texels), Image(width, bay_texels), Image(width / 2, bay_texels / 2)};
    const Sheet wall = paint_surface(Finish::plaster);
    Sheet sheet = wall;
    for (int number = 0; number < street_bays; ++number) {
        sheet = wall;
        paint(sheet, number);
        sheet.shade_relief(0.1f);
        stamp(sheet.colour_map(), number, maps.colour);
        stamp(sheet.emissive_map(1), number, maps.emissive);
        stamp(sheet.normal_map(2), number, maps.normal);
    }
    return maps;
}

}  // namespace

Maps make_shop_fronts() {
    return make_row(paint_shop);
}

Maps make_doors() {
    return make_row(paint_door);
}

}  // namespace swathe::forge::town
