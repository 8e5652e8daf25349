#include <array>

#include "core/random.hpp"
#include "forge/town/fronts.hpp"
#include "forge/town/grain.hpp"

namespace swathe::forge::town {
namespace {

constexpr int dressings = 4;
constexpr glm::vec3 white_paint{0.62f, 0.6f, 0.55f};
constexpr Texel ironwork{.colour = glm::vec3(0.02f), .height = 0.02f};

constexpr Texel dressed_stone(float height) {
    return {.colour = {0.6f, 0.57f, 0.5f}, .height = height, .tinted = 0.35f};
}

Area band(float bottom, float top) {
    return {{-0.1f, bottom}, {bay + 0.1f, top}};
}

Area centred(float half_width, float bottom, float top) {
    return {{0.5f * bay - half_width, bottom}, {0.5f * bay + half_width, top}};
}

// What hangs behind the glass dims the room's light, and shows faintly when there is none.
void hang(Sheet& sheet, Area window, int dressing, bool office) {
    sheet.each(window, [&](Texel& texel, glm::vec2 place) {
        const glm::vec2 share = (place - window.low) / (window.high - window.low);
        glm::vec3 cloth{0.0f};
        if (dressing == 1 && share.y > 0.55f) {
            cloth = glm::vec3(0.8f, 0.74f, 0.6f) * (glm::fract(place.y * 10.67f) < 0.35f ? 0.4f : 0.85f);
        } else if (dressing == 2 && office) {
            if (share.y > 0.78f) cloth = glm::vec3(0.55f);
        } else if (dressing >= 2 && !office) {
            const float drawn = dressing == 2 ? 0.1f + 0.24f * square(std::max(share.y, 0.3f)) : 0.24f;
            const float edge = std::min(share.x, 1.0f - share.x) / drawn;
            const float fold = 0.72f + 0.28f * std::sin(edge * 17.0f);
            if (edge < 1.0f)
                cloth = fold * (dressing == 2 ? glm::vec3(0.6f, 0.26f, 0.14f) : glm::vec3(0.75f, 0.7f, 0.6f));
        }
        if (cloth.r == 0.0f) return;
        texel.colour += 0.13f * cloth * texel.glass;
        texel.glow *= cloth;
    });
}

void add_streaks(Sheet& sheet, Area under) {
    sheet.each(under, [&](Texel& texel, glm::vec2 place) {
        const float near = (place.y - under.low.y) / (under.high.y - under.low.y);
        texel.colour *= 1.0f - 0.16f * near * saturate(0.6f + blotches({place.x * 0.7f, place.y * 0.02f}));
    });
}

void add_sill(Sheet& sheet, Area window) {
    add_streaks(sheet, {{window.low.x - 0.12f, 0.15f}, {window.high.x + 0.12f, window.low.y}});
    sheet.box({window.low - glm::vec2(0.16f, 0.09f), {window.high.x + 0.16f, window.low.y}},
              dressed_stone(0.09f));
}

void add_railing(Sheet& sheet, Area railing) {
    sheet.bars(railing, {14, 1}, 0.022f, ironwork);
    for (const float share : {0.0f, 0.78f, 1.0f})
        sheet.stroke(railing.at(0.0f, share), railing.at(1.0f, share), 0.035f, ironwork);
}

void add_window_box(Sheet& sheet, Area box) {
    Random random(1, "flowers");
    sheet.box(box, {{0.2f, 0.08f, 0.04f}, 0.1f});
    for (int i = 0; i < 90; ++i) {
        const bool flower = i > 60;
        const glm::vec3 colour = flower ? glm::vec3(0.6f, 0.05f, 0.12f) : glm::vec3(0.04f, 0.12f, 0.03f);
        const float light = random.between(0.6f, 1.3f);
        const float height = random.between(0.7f, 2.0f);
        sheet.oval(box.at(random.unit(), height), glm::vec2(flower ? 0.025f : 0.045f),
                   {colour * light, 0.1f});
    }
}

void plaster_bay(Sheet& sheet, int dressing) {
    const Area window = centred(0.55f, 0.8f, 2.45f);
    sheet.box(band(0.0f, 0.1f), moulding(0.9f, 0.04f));
    sheet.box(window.grown(0.14f), dressed_stone(0.025f));
    sheet.box(centred(0.78f, 2.62f, 2.7f), dressed_stone(0.09f));
    add_sill(sheet, window);
    sheet.box(window, {white_paint, -0.13f});
    sheet.box(window.grown(-0.075f), pane(-0.16f));
    hang(sheet, window, dressing, false);
    sheet.bars(window.part(0.0f, 0.0f, 1.0f, 0.7f), {2, 1}, 0.075f, {white_paint, -0.14f});
    sheet.box(window.part(0.0f, 0.68f, 1.0f, 0.725f), {white_paint, -0.13f});
    if (dressing == 2) add_window_box(sheet, centred(0.5f, 0.8f, 0.95f));
}

void brick_bay(Sheet& sheet, int dressing) {
    const Area window = centred(0.56f, 0.84f, 2.44f);
    const Area lintel = centred(0.7f, 2.44f, 2.72f);
    sheet.box(lintel, moulding(0.62f, 0.01f));
    sheet.bars(lintel, {15, 1}, 0.016f, {{0.3f, 0.28f, 0.25f}, 0.0f, 0.45f});
    sheet.box(centred(0.09f, 2.42f, 2.76f), dressed_stone(0.04f));
    add_sill(sheet, window);
    sheet.box(window, {white_paint, -0.14f});
    sheet.box(window.grown(-0.08f), pane(-0.17f));
    hang(sheet, window, dressing, false);
    sheet.bars(window.grown(-0.06f), {3, 4}, 0.03f, {white_paint, -0.16f});
    sheet.bars(window, {1, 2}, 0.07f, {white_paint, -0.14f});
}

void stone_bay(Sheet& sheet, int dressing) {
    constexpr glm::vec3 oak{0.09f, 0.045f, 0.025f};
    const Area window = centred(0.58f, 0.5f, 2.55f);
    sheet.box({{-0.24f, -0.1f}, {0.24f, 3.1f}}, moulding(0.86f, 0.05f));
    sheet.bars({{-0.24f, 0.3f}, {0.24f, 2.72f}}, {5, 1}, 0.03f, moulding(0.62f, 0.035f));
    sheet.box({{-0.3f, 2.78f}, {0.3f, 2.9f}}, moulding(0.9f, 0.08f));
    sheet.box(band(0.0f, 0.08f), moulding(0.8f, 0.07f));
    sheet.box(band(0.08f, 0.17f), moulding(0.92f, 0.12f));
    sheet.arch({window.low - glm::vec2(0.17f, 0.0f), window.high + 0.17f}, 0.75f, moulding(0.93f, 0.04f));
    add_sill(sheet, window);
    sheet.arch(window, 0.58f, {oak, -0.17f});
    sheet.arch(window.grown(-0.07f), 0.51f, pane(-0.2f));
    hang(sheet, window, dressing, false);
    sheet.bars(window, {2, 1}, 0.07f, {oak, -0.18f});
    sheet.box(centred(0.58f, 1.92f, 1.99f), {oak, -0.17f});
    sheet.box(centred(0.09f, 2.53f, 2.8f), moulding(0.95f, 0.08f));
    if (dressing % 2 == 0) add_railing(sheet, centred(0.62f, 0.54f, 1.2f));
}

void panel_bay(Sheet& sheet, int dressing) {
    constexpr glm::vec3 aluminium{0.42f, 0.43f, 0.44f};
    const Area window = centred(1.05f, 1.0f, 2.45f);
    const Area spandrel = centred(1.05f, 0.2f, 0.94f);
    sheet.box({{-0.015f, -0.1f}, {0.015f, 3.1f}}, moulding(0.35f, -0.02f));
    sheet.box(band(-0.015f, 0.015f), moulding(0.35f, -0.02f));
    sheet.box(spandrel, moulding(0.5f, -0.02f));
    sheet.bars(spandrel, {16, 1}, 0.03f, moulding(0.38f, -0.035f));
    sheet.box(centred(1.1f, 0.95f, 1.0f), {aluminium, 0.05f});
    sheet.box(window, {aluminium, -0.09f});
    sheet.box(window.grown(-0.055f), pane(-0.11f));
    hang(sheet, window, dressing, false);
    sheet.box(window.part(0.66f, 0.0f, 0.7f, 1.0f), {aluminium, -0.09f});
    sheet.box(window.part(0.68f, 0.7f, 1.0f, 0.735f), {aluminium, -0.09f});
}

void glass_bay(Sheet& sheet, int dressing) {
    const Texel mullion = moulding(0.45f, 0.0f);
    sheet.box(band(-0.1f, 0.7f), {glm::vec3(0.2f), -0.05f, 1.0f, 0.6f});
    sheet.box(band(0.7f, 2.96f), pane(-0.05f));
    hang(sheet, {{0.0f, 0.7f}, {2.99f, 2.96f}}, dressing, true);
    for (const float y : {0.0f, 0.7f}) sheet.box(band(y - 0.035f, y + 0.035f), mullion);
    sheet.box({{-0.06f, -0.1f}, {0.06f, 3.1f}}, moulding(0.7f, 0.03f));
    sheet.box(centred(0.025f, -0.1f, 3.1f), mullion);
}

void works_bay(Sheet& sheet, int dressing) {
    constexpr glm::vec3 steel{0.05f, 0.065f, 0.07f};
    const Area window = centred(1.0f, 1.35f, 2.5f);
    for (int rib = 0; rib < 16; ++rib) {
        const float x = bay * static_cast<float>(rib) / 16.0f;
        sheet.box({{x - 0.03f, -0.1f}, {x + 0.03f, 3.1f}}, moulding(0.66f, -0.025f));
    }
    sheet.box(band(0.0f, 0.09f), moulding(0.55f, 0.03f));
    add_streaks(sheet, centred(1.05f, 0.3f, 1.35f));
    sheet.box(window.grown(0.06f), moulding(0.5f, 0.03f));
    sheet.box(window, pane(-0.07f));
    sheet.each(window, [&](Texel& texel, glm::vec2 place) {
        const glm::ivec2 number((place - window.low) / (window.high - window.low) * glm::vec2(6.0f, 3.0f));
        const float grime = square(chance_at(number.x, number.y, dressing));
        texel.colour += 0.05f * grime * texel.glass;
        texel.glow *= 1.0f - 0.6f * grime;
    });
    sheet.bars(window, {6, 3}, 0.04f, {steel, -0.05f});
}

// The light in a room, as seen from the street: a lamp, and the shapes of what stands there.
Image paint_room(glm::vec3 light, bool office, Random& random) {
    Sheet room(bay_texels / 2, bay, {.glow = glm::vec3(0.8f)});
    const auto shape = [](float lightness) {
        return Texel{.glow = lightness * glm::vec3(1.0f, 0.85f, 0.7f)};
    };
    glm::vec2 lamp{random.between(1.2f, 1.8f), 2.1f};
    if (office) {
        for (const float x : {0.3f, 1.75f}) {
            const float desk = x + random.between(0.0f, 0.4f);
            room.box({{x, 0.0f}, {x + 1.1f, 1.0f}}, shape(0.25f));
            room.box({{desk, 1.06f}, {desk + 0.45f, 1.34f}}, shape(0.12f));
        }
    } else {
        const float x = random.between(0.6f, 1.6f);
        room.arch({{x, 0.0f}, {x + 0.8f, random.between(1.05f, 1.3f)}}, 0.12f, shape(0.25f));
        const glm::vec2 pot{x > 1.1f ? 1.2f : 1.8f, 1.0f};
        for (int leaf = 0; leaf < 30; ++leaf)
            room.oval(pot + glm::vec2(0.0f, 0.22f) + 0.2f * glm::vec2(random.in_ball()), {0.045f, 0.03f},
                      shape(0.14f));
        room.box({pot - glm::vec2(0.08f, 0.3f), pot + glm::vec2(0.08f, 0.05f)}, shape(0.1f));
        room.stroke(lamp, {lamp.x, 2.9f}, 0.025f, shape(0.2f));
        room.arch({lamp - glm::vec2(0.15f, 0.07f), lamp + glm::vec2(0.15f, 0.1f)}, 0.14f,
                  {.glow = glm::vec3(1.6f)});
    }
    room.each([&](Texel& texel, glm::vec2 place) {
        const glm::vec2 away = (place - lamp) * glm::vec2(office ? 0.0f : 1.0f, 1.0f);
        texel.glow *= light * (0.35f + 0.65f / (1.0f + 2.0f * glm::dot(away, away)));
        texel.glass = 1.0f;
    });
    return room.emissive_map(1);
}

// Black where nobody is in.
glm::vec3 light_in(int window, bool office) {
    constexpr std::array lit{1, 4, 6, 11, 13, 15};
    constexpr std::array<glm::vec3, 6> homes{{{1.0f, 0.56f, 0.2f},
                                              {1.0f, 0.7f, 0.36f},
                                              {0.7f, 0.33f, 0.1f},
                                              {0.9f, 0.58f, 0.27f},
                                              {0.3f, 0.42f, 0.6f},
                                              {1.0f, 0.5f, 0.16f}}};
    constexpr std::array<glm::vec3, 6> offices{{{0.7f, 0.58f, 0.36f},
                                                {0.5f, 0.6f, 0.62f},
                                                {0.75f, 0.52f, 0.26f},
                                                {0.4f, 0.3f, 0.17f},
                                                {0.3f, 0.42f, 0.5f},
                                                {0.45f, 0.33f, 0.17f}}};
    const auto* found = std::ranges::find(lit, window);
    return found == lit.end() ? glm::vec3(0.0f) : (office ? offices : homes)[found - lit.begin()];
}

}  // namespace

Maps make_storeys(Finish finish) {
    constexpr std::array designs{plaster_bay, brick_bay, stone_bay, panel_bay, glass_bay, works_bay};
    constexpr std::array walls{Finish::plaster, Finish::brick,   Finish::masonry,
                               Finish::plaster, Finish::plaster, Finish::plaster};
    constexpr int side = windows_across * bay_texels;
    const auto style = static_cast<std::size_t>(finish);
    const bool office = finish == Finish::glass_front || finish == Finish::works_front;
    const Sheet wall = paint_surface(walls[style]);
    Sheet sheet = wall;
    Random random(style, "rooms");
    Maps maps{Image(side, side), Image(side / 2, side / 2), Image(side / 2, side / 2)};
    // A few bays are painted, and each is used for several windows, with another room behind it.
    for (int dressing = 0; dressing < dressings; ++dressing) {
        sheet = wall;
        designs[style](sheet, dressing);
        sheet.shade_relief(0.1f);
        const Maps painted{sheet.colour_map(), sheet.emissive_map(2), sheet.normal_map(2)};
        for (int window = 0; window < windows_across * windows_across; ++window) {
            if ((window + window / windows_across * 3) % dressings != dressing) continue;
            const glm::vec3 light = light_in(window, office);
            Image glow =
                light.r > 0.0f ? paint_room(light, office, random) : Image(bay_texels / 2, bay_texels / 2);
            for (std::size_t i = 0; i < glow.pixels.size(); ++i)
                glow.pixels[i] = glm::ivec4(glow.pixels[i]) * glm::ivec4(painted.emissive.pixels[i]) / 255;
            stamp(painted.colour, window, maps.colour);
            stamp(glow, window, maps.emissive);
            stamp(painted.normal, window, maps.normal);
        }
    }
    return maps;
}

}  // namespace swathe::forge::town
