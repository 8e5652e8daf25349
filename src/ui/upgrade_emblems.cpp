#include "ui/upgrade_emblems.hpp"

#include "core/math.hpp"

namespace swathe::ui {
namespace {

using game::Upgrade;

// Points that taper outward from one radius to another.
void draw_spikes(Stencil& pen, glm::vec2 centre, int count, float from, float to, float width) {
    for (int spike = 0; spike < count; ++spike) {
        const float angle = 2.0f * pi * static_cast<float>(spike) / static_cast<float>(count);
        const glm::vec2 out{std::sin(angle), -std::cos(angle)};
        const glm::vec2 aside = glm::vec2(-out.y, out.x) * (0.5f * width);
        pen.fill({centre + out * from - aside, centre + out * to, centre + out * from + aside});
    }
}

void draw_gun_upgrade(Stencil& pen, Upgrade upgrade) {
    switch (upgrade) {
        case Upgrade::ricochet:
            pen.stroke({{3, 14}, {20, 50}, {36, 16}, {50, 44}}, 4.5f);
            pen.fill({{58, 60}, {41, 47}, {58, 39}});
            pen.disc({20, 52}, 7);
            pen.disc({36, 13}, 7);
            break;
        case Upgrade::shrapnel:
            pen.fill({{32, 19}, {38, 28}, {38, 44}, {26, 44}, {26, 28}});
            draw_spikes(pen, {32, 32}, 9, 18, 32, 8);
            break;
        case Upgrade::overclock:
            for (const float x : {6.0f, 25.0f, 44.0f}) {
                pen.origin = {x, x == 25.0f ? 0.0f : 6.0f};
                pen.fill({{7, 1}, {11, 8}, {12, 18}, {2, 18}, {3, 8}});
                pen.fill({{2, 21}, {12, 21}, {14, 26}, {14, 49}, {0, 49}, {0, 26}});
                pen.fill({{0, 52}, {14, 52}, {14, 56}, {0, 56}});
            }
            break;
        case Upgrade::prism:
            pen.stroke({{10, 48}, {25, 16}, {40, 48}, {10, 48}}, 4.5f);
            pen.stroke({{1, 33}, {16, 33}}, 4);
            for (const float rise : {-1.0f, 0.0f, 1.0f})
                pen.stroke({{42, 30 + 6 * rise}, {62, 30 + 18 * rise}}, 4);
            break;
        case Upgrade::well:
            pen.ring({32, 32}, 12, 3);
            pen.disc({32, 32}, 7);
            draw_spikes(pen, {32, 32}, 8, 31, 16, 11);
            break;
        default:
            pen.ring({40, 24}, 17, 3.5f);
            pen.erasing = true;
            pen.stroke({{0, 64}, {64, 0}}, 13);
            pen.stroke({{20, 4}, {60, 44}}, 7);
            pen.erasing = false;
            pen.fill({{0, 59}, {38, 24}, {40, 26}, {5, 64}});
            pen.fill({{63, 1}, {48, 24}, {56, 40}, {40, 32}, {28, 36}, {32, 24}, {24, 8}, {40, 16}});
    }
}

void draw_blade_upgrade(Stencil& pen, Upgrade upgrade) {
    switch (upgrade) {
        case Upgrade::crescent:
            pen.disc({32, 32}, 30);
            pen.erasing = true;
            pen.disc({17, 32}, 32);
            pen.erasing = false;
            for (const float y : {19.0f, 32.0f, 45.0f}) pen.stroke({{y == 32.0f ? 4 : 14, y}, {38, y}}, 4);
            break;
        case Upgrade::whirlwind:
            pen.ring({32, 32}, 23, 6);
            pen.erasing = true;
            pen.fill({{0, 33}, {16, 33}, {16, 44}, {0, 44}});
            pen.fill({{48, 20}, {64, 20}, {64, 31}, {48, 31}});
            pen.erasing = false;
            pen.fill({{0, 28}, {19, 28}, {10, 41}});
            pen.fill({{45, 36}, {64, 36}, {54, 23}});
            draw_spikes(pen, {32, 32}, 4, 0, 15, 11);
            break;
        default:
            pen.fill({{63, 1}, {58, 16}, {27, 45}, {19, 37}, {48, 6}});
            pen.fill({{10, 34}, {14, 33}, {31, 50}, {30, 54}, {25, 53}, {11, 39}});
            pen.stroke({{18, 46}, {5, 59}}, 6.5f);
            pen.fill({{62, 24}, {59, 43}, {49, 56}, {34, 63}, {46, 52}, {55, 40}});
            pen.erasing = true;
            pen.stroke({{27, 37}, {51, 13}}, 2);
    }
}

void draw_move_upgrade(Stencil& pen, Upgrade upgrade) {
    switch (upgrade) {
        case Upgrade::wake:
            for (const glm::vec2 flame : {glm::vec2(10, 0.5f), glm::vec2(27, 0.75f), glm::vec2(50, 1)}) {
                const float size = flame.y;
                pen.origin = {flame.x, 52};
                pen.disc({0, -12 * size}, 12 * size);
                pen.fill({{-11 * size, -17 * size}, {-6 * size, -50 * size}, {11 * size, -17 * size}});
            }
            pen.origin = {};
            pen.stroke({{3, 59}, {61, 59}}, 4.5f);
            break;
        case Upgrade::aftershock:
            pen.fill({{26, 2}, {38, 2}, {38, 26}, {48, 26}, {32, 48}, {16, 26}, {26, 26}});
            pen.stroke({{3, 58}, {61, 58}}, 5);
            for (const float side : {-1.0f, 1.0f})
                pen.fill({{32 + 10 * side, 52}, {32 + 31 * side, 32}, {32 + 23 * side, 52}});
            break;
        case Upgrade::thrusters:
            for (const float y : {3.0f, 19.0f})
                pen.fill({{32, y}, {54, y + 15}, {54, y + 24}, {32, y + 9}, {10, y + 24}, {10, y + 15}});
            for (const float x : {20.0f, 32.0f, 44.0f})
                pen.fill({{x - 4.5f, 44}, {x + 4.5f, 44}, {x, x == 32.0f ? 64 : 58}});
            break;
        default:
            pen.fill({{34, 8}, {46, 8}, {64, 32}, {46, 56}, {34, 56}, {52, 32}});
            pen.fill({{15, 8}, {27, 8}, {45, 32}, {27, 56}, {15, 56}, {33, 32}});
            pen.stroke({{2, 32}, {24, 32}}, 4);
            pen.stroke({{7, 22}, {16, 22}}, 4);
            pen.stroke({{7, 42}, {16, 42}}, 4);
    }
}

void draw_body_upgrade(Stencil& pen, Upgrade upgrade) {
    switch (upgrade) {
        case Upgrade::second_life:
            pen.disc({18, 21}, 16);
            pen.disc({46, 21}, 16);
            pen.fill({{5, 30}, {32, 18}, {59, 30}, {32, 61}});
            pen.erasing = true;
            pen.stroke({{0, 31}, {20, 31}, {26, 20}, {35, 42}, {41, 31}, {64, 31}}, 4);
            break;
        case Upgrade::plating:
            pen.fill({{32, 1}, {58, 10}, {57, 34}, {48, 51}, {32, 63}, {16, 51}, {7, 34}, {6, 10}});
            pen.erasing = true;
            pen.fill({{27, 15},
                      {37, 15},
                      {37, 25},
                      {47, 25},
                      {47, 35},
                      {37, 35},
                      {37, 45},
                      {27, 45},
                      {27, 35},
                      {17, 35},
                      {17, 25},
                      {27, 25}});
            break;
        case Upgrade::backlash:
            pen.fill({{32, 18}, {44, 22}, {43, 36}, {32, 47}, {21, 36}, {20, 22}});
            draw_spikes(pen, {32, 32}, 12, 20, 32, 7);
            break;
        default:
            pen.ring({32, 36}, 20, 13);
            pen.erasing = true;
            pen.fill({{0, 0}, {64, 0}, {64, 35}, {0, 35}});
            pen.erasing = false;
            for (const float x : {5.5f, 45.5f}) {
                pen.fill({{x, 20}, {x + 13, 20}, {x + 13, 37}, {x, 37}});
                pen.fill({{x, 5}, {x + 13, 5}, {x + 13, 16}, {x, 16}});
            }
    }
}

void draw_chain_upgrade(Stencil& pen, Upgrade upgrade) {
    switch (upgrade) {
        case Upgrade::arc:
            pen.fill({{42, 0}, {35, 25}, {50, 25}, {22, 64}, {29, 37}, {14, 37}});
            pen.ring({11, 13}, 7, 3.5f);
            pen.ring({53, 51}, 7, 3.5f);
            pen.stroke({{17, 18}, {21, 21}}, 3.5f);
            pen.stroke({{47, 46}, {43, 43}}, 3.5f);
            break;
        case Upgrade::overload:
            draw_spikes(pen, {32, 32}, 7, 10, 32, 17);
            pen.disc({32, 32}, 14);
            pen.erasing = true;
            pen.stroke({{26, 26}, {38, 38}}, 4);
            pen.stroke({{26, 38}, {38, 26}}, 4);
            break;
        default:
            pen.disc({32, 32}, 9);
            pen.ring({32, 32}, 18, 5);
            pen.ring({32, 32}, 29, 3);
    }
}

}  // namespace

void draw_upgrade(Stencil& pen, Upgrade upgrade) {
    const auto draw = upgrade < Upgrade::crescent      ? draw_gun_upgrade
                      : upgrade < Upgrade::wake        ? draw_blade_upgrade
                      : upgrade < Upgrade::second_life ? draw_move_upgrade
                      : upgrade < Upgrade::arc         ? draw_body_upgrade
                                                       : draw_chain_upgrade;
    draw(pen, upgrade);
}

}  // namespace swathe::ui
