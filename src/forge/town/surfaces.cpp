#include "forge/town/surfaces.hpp"

#include "core/random.hpp"
#include "forge/town/grain.hpp"

namespace swathe::forge::town {
namespace {

constexpr Texel pale{.tinted = 1.0f};

// Rows of blocks.
struct Bond {
    int columns, rows;
    float stagger = 0.5f;  // of a block, from one row to the next
    float joint = 0.008f;  // m from its middle to a block's face
    float sunk = 0.008f;   // m
    float variety = 0.2f;
    Texel mortar{.colour = glm::vec3(0.35f), .tinted = 1.0f};
};

struct Block {
    glm::ivec2 number;
    glm::vec2 within;  // from 0 to 1
};

Block block_at(glm::vec2 share, const Bond& bond) {
    const float row = share.y * static_cast<float>(bond.rows);
    const int whole_row = static_cast<int>(row);
    const float column =
        share.x * static_cast<float>(bond.columns) + bond.stagger * static_cast<float>(whole_row);
    const glm::ivec2 number(static_cast<int>(column), whole_row);
    return {{number.x % bond.columns, whole_row}, glm::vec2(column, row) - glm::vec2(number)};
}

// Lighter or darker, and a little warmer or cooler.
glm::vec3 tone_of(const Block& block, float variety) {
    const float chance = chance_at(block.number.x, block.number.y);
    const float warmth = glm::fract(chance * 64.0f) - 0.5f;
    return 1.0f + variety * (2.0f * chance - 1.0f + warmth * glm::vec3(0.4f, 0.0f, -0.5f));
}

void weather(Sheet& sheet, float stains, float grit, float roughness = 0.0f) {
    const float per_side = 1.0f / sheet.side();
    sheet.each([&](Texel& texel, glm::vec2 place) {
        const float fine = speckle(place * (1.0f / (grain_size * sheet.texel())));
        texel.colour *= 1.0f + stains * blotches(place * per_side) + grit * fine;
        texel.height += roughness * fine;
    });
}

void lay(Sheet& sheet, const Bond& bond) {
    const glm::vec2 size = sheet.side() / glm::vec2(bond.columns, bond.rows);
    const float per_side = 1.0f / sheet.side();
    sheet.each([&](Texel& texel, glm::vec2 place) {
        const Block block = block_at(place * per_side, bond);
        const glm::vec2 inside = glm::min(block.within, 1.0f - block.within) * size;
        const float face = saturate((std::min(inside.x, inside.y) - bond.joint) / sheet.texel() + 0.5f);
        texel.colour = glm::mix(bond.mortar.colour, texel.colour * tone_of(block, bond.variety), face);
        texel.tinted = glm::mix(bond.mortar.tinted, 1.0f, face);
        texel.height = bond.sunk * (face - 1.0f);
    });
}

// Each course lies over the one below. `roll` is how far a tile is curved across, in metres.
void lap(Sheet& sheet, const Bond& bond, float roll) {
    sheet.each([&](Texel& texel, glm::vec2 place) {
        const Block block = block_at(place / sheet.side(), bond);
        const float round = 4.0f * block.within.x * (1.0f - block.within.x);
        const float gap = saturate(round * (roll > 0.0f ? 1.3f : 5.0f));
        texel.height = roll * round + 0.025f * (1.0f - block.within.y);
        texel.colour *= tone_of(block, bond.variety) * (0.5f + 0.55f * gap) * (1.1f - 0.3f * block.within.y);
    });
}

void paint_cobbles(Sheet& sheet) {
    const Bond bond{.columns = 12, .rows = 16};
    sheet.each([&](Texel& texel, glm::vec2 place) {
        const glm::vec2 share = place / sheet.side();
        const glm::vec2 wander{blotches(share), blotches(share + 0.5f)};
        const Block block = block_at(glm::fract(share + 0.005f * wander), bond);
        const glm::vec2 out = glm::abs(2.0f * block.within - 1.0f);
        const float dome = saturate(1.0f - square(square(out.x)) * out.x - square(square(out.y)) * out.y);
        texel.height = 0.014f * dome;
        texel.colour *= tone_of(block, 0.25f) * (0.35f + 0.72f * saturate(1.8f * dome));
    });
}

void strew_stones(Sheet& sheet, int count, float largest) {
    Random random(1, "stones");
    for (int stone = 0; stone < count; ++stone) {
        const glm::vec2 centre{random.between(0.0f, sheet.side()), random.between(0.0f, sheet.side())};
        const glm::vec2 radii{random.between(0.4f, 1.0f), random.between(0.4f, 1.0f)};
        sheet.oval(centre, radii * largest,
                   {glm::vec3(random.between(0.55f, 1.0f)), random.between(0.2f, 0.6f) * largest, 1.0f});
    }
}

void paint_grass(Sheet& sheet) {
    Random random(1, "grass");
    for (int blade = 0; blade < 5000; ++blade) {
        const glm::vec2 root{random.between(0.0f, sheet.side()), random.between(0.0f, sheet.side())};
        const glm::vec2 lean{random.between(-0.06f, 0.06f), random.between(-0.06f, 0.06f)};
        const float light = random.between(0.5f, 1.0f);
        sheet.stroke(root, root + lean, 0.016f, {{light * light, light, 0.8f * light}, 0.005f * light, 1.0f});
    }
}

// The colour's alpha cuts out one bough, round and ragged. Leaves fill the corners too, for when it is
// ignored.
void paint_leaves(Sheet& sheet) {
    constexpr int leaves = 1500;
    Random random(1, "leaves");
    sheet.each([](Texel& texel, glm::vec2) { texel = {glm::vec3(0.35f)}; });
    sheet.oval(glm::vec2(0.5f * sheet.side()), glm::vec2(0.28f * sheet.side()),
               {glm::vec3(0.35f), 0.0f, 1.0f});
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const glm::vec2 stalk{random.between(0.0f, sheet.side()), random.between(0.0f, sheet.side())};
        const glm::vec2 out = stalk / (0.5f * sheet.side()) - 1.0f;
        const float reach = 0.78f + 0.13f * std::sin(7.0f * std::atan2(out.y, out.x));
        const float droop = random.between(-0.07f, 0.03f);
        const glm::vec2 lean = 0.07f * out + glm::vec2(random.between(-0.06f, 0.06f), droop);
        const float depth = static_cast<float>(leaf) / leaves;
        const float light = (0.45f + 0.55f * depth) * random.between(0.75f, 1.0f);
        const Texel green{{light * random.between(0.8f, 1.15f), light, 0.8f * light},
                          0.05f * depth,
                          glm::length(out) < reach ? 1.0f : 0.0f};
        sheet.stroke(stalk, stalk + lean * 0.6f, 0.095f, green);
        sheet.stroke(stalk, stalk + lean * 1.4f, 0.045f, green);
    }
}

// Blotches, drawn out by `stretch`, as ridges and hollows.
void furrow(Sheet& sheet, glm::vec2 stretch, float depth, float contrast) {
    sheet.each([&](Texel& texel, glm::vec2 place) {
        const float ridge = std::abs(blotches(place / sheet.side() * stretch)) - 0.35f;
        texel.height += depth * ridge;
        texel.colour *= 1.0f + contrast * std::min(ridge, 0.25f);
    });
}

// Whole numbers of waves fit each way, so that it tiles.
void paint_ripples(Sheet& sheet) {
    Random random(1, "ripples");
    for (int wave = 0; wave < 14; ++wave) {
        const float bearing = random.between(-1.1f, 1.1f);
        const glm::vec2 count =
            glm::round(glm::vec2(std::sin(bearing), std::cos(bearing)) * (2.0f + static_cast<float>(wave)));
        const float phase = random.unit();
        const float height = 0.11f / glm::length(count);
        sheet.each([&](Texel& texel, glm::vec2 place) {
            const float peak =
                std::abs(2.0f * glm::fract(glm::dot(count, place) / sheet.side() + phase) - 1.0f);
            texel.height += height * peak * peak * (3.0f - 2.0f * peak);
        });
    }
}

void paint_seams(Sheet& sheet, int seams, const Texel& seam) {
    for (int i = 0; i < seams; ++i) {
        const float x = sheet.side() * (static_cast<float>(i) + 0.5f) / static_cast<float>(seams);
        sheet.box({{x - 0.02f, -0.1f}, {x + 0.02f, sheet.side() + 0.1f}}, seam);
    }
}

// A ladder on a board of the wall's colour, whose rungs are yellow chevrons.
void paint_climbing_strip(Sheet& sheet) {
    constexpr glm::vec3 yellow{0.9f, 0.58f, 0.03f};
    constexpr Texel iron{.colour = {0.035f, 0.04f, 0.05f}, .height = 0.03f};
    sheet.box({glm::vec2(-0.1f), glm::vec2(1.1f)}, {.colour = glm::vec3(0.5f), .tinted = 1.0f});
    for (const float y : {0.12f, 0.62f}) {
        for (const float x : {0.14f, 0.86f}) sheet.stroke({x, y - 0.035f}, {0.5f, y + 0.135f}, 0.09f, iron);
        for (const float x : {0.14f, 0.86f})
            sheet.stroke({x, y}, {0.5f, y + 0.17f}, 0.065f,
                         {.colour = 0.8f * yellow, .height = 0.04f, .glow = yellow});
    }
    for (const float x : {0.11f, 0.89f}) {
        sheet.box({{x - 0.1f, 0.42f}, {x + 0.1f, 0.48f}}, iron);
        sheet.box({{x - 0.045f, -0.1f}, {x + 0.045f, 1.1f}}, {.colour = iron.colour, .height = 0.06f});
        sheet.box({{x - 0.025f, -0.1f}, {x - 0.005f, 1.1f}}, {.colour = glm::vec3(0.2f), .height = 0.07f});
    }
}

// What lies behind each is painted in, since holes would cost a second shader and shimmer from afar.
void paint_parapets(Sheet& sheet) {
    constexpr Texel stone{.height = 0.06f, .tinted = 1.0f};
    constexpr Texel steel{.colour = glm::vec3(0.45f), .height = 0.03f};
    sheet.box({{-0.1f, 0.0f}, {2.1f, 1.0f}}, {.colour = glm::vec3(0.1f), .tinted = 1.0f});
    for (int baluster = 0; baluster < 8; ++baluster) {
        const float x = 0.125f + 0.25f * static_cast<float>(baluster);
        sheet.box({{x - 0.028f, 0.2f}, {x + 0.028f, 0.9f}}, {.height = 0.03f, .tinted = 1.0f});
        sheet.oval({x, 0.42f}, {0.07f, 0.17f}, {.height = 0.05f, .tinted = 1.0f});
        sheet.oval({x, 0.78f}, {0.055f, 0.03f}, {.height = 0.05f, .tinted = 1.0f});
    }
    sheet.box({{-0.1f, 0.86f}, {2.1f, 1.0f}}, stone);

    sheet.each({{0.0f, 1.0f}, {1.99f, 1.99f}}, [](Texel& texel, glm::vec2 place) {
        const float gleam = std::abs(glm::fract(place.x + 0.6f * place.y) - 0.5f);
        texel = {.colour = glm::vec3(0.05f, 0.1f, 0.13f) * (0.2f + 0.6f * place.y + gleam)};
    });
    for (const float x : {0.0f, 1.0f}) sheet.box({{x - 0.02f, 1.1f}, {x + 0.02f, 1.95f}}, steel);
    sheet.box({{-0.1f, 1.93f}, {2.1f, 2.0f}}, steel);
    for (const float y : {0.0f, 1.0f}) sheet.box({{-0.1f, y}, {2.1f, y + 0.24f}}, stone);
}

// Slabs of old concrete, with weeds in some of their joints.
void paint_yard(Sheet& sheet) {
    strew_stones(sheet, 300, 0.018f);
    lay(sheet, {.columns = 3, .rows = 4, .joint = 0.008f, .variety = 0.1f});
    Random random(1, "weeds");
    for (int tuft = 0; tuft < 14; ++tuft) {
        const glm::vec2 middle{random.between(0.0f, sheet.side()), random.below(4)};
        for (int blade = 0; blade < 24; ++blade) {
            const glm::vec2 root = middle + glm::vec2(0.25f * random.in_ball().x, 0.0f);
            const glm::vec3 green = glm::vec3(0.45f, 0.75f, 0.25f) * random.between(0.5f, 1.0f);
            sheet.stroke(root, root + 0.07f * glm::vec2(random.in_ball()), 0.02f, {green, 0.004f, 1.0f});
        }
    }
}

void paint_pattern(Finish finish, Sheet& sheet) {
    constexpr Texel lime{.colour = {0.3f, 0.28f, 0.25f}, .tinted = 0.45f};
    switch (finish) {
        case Finish::brick:
            return lay(sheet, {.columns = 11, .rows = 32, .joint = 0.007f, .variety = 0.27f, .mortar = lime});
        case Finish::masonry: return lay(sheet, {.columns = 4, .rows = 8, .sunk = 0.015f, .variety = 0.14f});
        case Finish::concrete:
            return lay(sheet, {.columns = 1, .rows = 2, .stagger = 0.0f, .variety = 0.04f});
        case Finish::tiles:
            return lap(sheet, {.columns = 12, .rows = 8, .stagger = 0.0f, .variety = 0.22f}, 0.045f);
        case Finish::slates: return lap(sheet, {.columns = 10, .rows = 14}, 0.0f);
        case Finish::sheet_metal:
            lay(sheet, {.columns = 5, .rows = 1, .stagger = 0.0f, .joint = 0.0f, .variety = 0.08f});
            return paint_seams(sheet, 5, {glm::vec3(0.95f), 0.035f, 1.0f});
        case Finish::roofing_felt:
            return lay(sheet, {.columns = 1, .rows = 4, .stagger = 0.25f, .sunk = 0.004f, .variety = 0.1f});
        case Finish::paving: return lay(sheet, {.columns = 5, .rows = 8, .joint = 0.005f, .variety = 0.13f});
        case Finish::cobbles: return paint_cobbles(sheet);
        case Finish::yard: return paint_yard(sheet);
        case Finish::gravel: return strew_stones(sheet, 5000, 0.022f);
        case Finish::planks:
            lay(sheet, {.columns = 1, .rows = 16, .stagger = 0.375f, .sunk = 0.02f});
            return furrow(sheet, {1.0f, 12.0f}, 0.001f, 0.3f);
        case Finish::grass: return paint_grass(sheet);
        case Finish::sand: return furrow(sheet, {1.0f, 2.0f}, 0.012f, 0.1f);
        case Finish::rock: return furrow(sheet, {1.0f, 1.0f}, 0.16f, 0.7f);
        case Finish::water: return paint_ripples(sheet);
        case Finish::bark: return furrow(sheet, {4.0f, 1.0f}, 0.015f, 1.1f);
        case Finish::leaves: return paint_leaves(sheet);
        case Finish::parapet: return paint_parapets(sheet);
        case Finish::climbing_strip: return paint_climbing_strip(sheet);
        default: return;
    }
}

}  // namespace

Sheet paint_surface(Finish finish) {
    const bool small = finish == Finish::water || finish == Finish::iron || finish == Finish::lamp_glass ||
                       finish == Finish::road_paint;
    Sheet sheet(small ? bay_texels / 2 : bay_texels, repeat_of(finish).x, pale);
    paint_pattern(finish, sheet);
    switch (finish) {
        case Finish::water:
        case Finish::leaves:
        case Finish::lamp_glass: break;
        case Finish::plaster:
        case Finish::sheet_metal:
        case Finish::iron:
        case Finish::parapet:
        case Finish::climbing_strip: weather(sheet, 0.035f, 0.03f, 0.0004f); break;
        case Finish::asphalt:
        case Finish::yard:
        case Finish::road_paint: weather(sheet, 0.07f, 0.2f, 0.0015f); break;
        default: weather(sheet, 0.08f, 0.07f, 0.0008f);
    }
    return sheet;
}

}  // namespace swathe::forge::town
