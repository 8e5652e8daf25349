#include "ui/emblems.hpp"

#include "ui/upgrade_emblems.hpp"

namespace swathe::ui {
namespace {

// Icons are drawn on a square of 64 units.
void draw_mode(Stencil& pen, Emblem emblem) {
    switch (emblem) {
        case Emblem::arena:
            for (const glm::vec2 at : {glm::vec2(32, 2), glm::vec2(16, 29), glm::vec2(48, 29)}) {
                pen.origin = at;
                pen.fill({{0, 0}, {13, 7.5f}, {0, 15}, {-13, 7.5f}});
                pen.fill({{-14.5f, 10}, {-1.3f, 17.5f}, {-1.3f, 33}, {-14.5f, 25.5f}});
                pen.fill({{14.5f, 10}, {1.3f, 17.5f}, {1.3f, 33}, {14.5f, 25.5f}});
            }
            break;
        case Emblem::siege:
            pen.fill({{1, 61}, {1, 36}, {10, 27}, {19, 36}, {19, 61}});
            pen.fill({{22, 61}, {22, 20}, {31, 1}, {40, 20}, {40, 61}});
            pen.fill({{43, 61}, {43, 26}, {63, 32}, {63, 61}});
            pen.erasing = true;
            pen.disc({31, 24}, 4);
            pen.stroke({{31, 50}, {31, 64}}, 8);
            for (const glm::vec2 at : {glm::vec2(10, 41), glm::vec2(49, 39), glm::vec2(57, 39)})
                pen.stroke({at, at + glm::vec2(0, 7)}, 4);
            break;
        case Emblem::course:
            pen.ring({32, 37}, 23, 5.5f);
            pen.fill({{23, 1}, {41, 1}, {41, 7}, {35, 7}, {35, 13}, {29, 13}, {29, 7}, {23, 7}});
            pen.stroke({{50, 18}, {55, 13}}, 6);
            pen.fill({{45, 23}, {36, 40}, {29, 34}});
            pen.disc({32, 37}, 5);
            break;
        default:
            for (const glm::vec2 at : {glm::vec2(32, 44), glm::vec2(20, 24), glm::vec2(44, 24),
                                       glm::vec2(10, 4), glm::vec2(32, 4), glm::vec2(54, 4)}) {
                pen.origin = at;
                pen.fill({{-9.5f, -2}, {0, 3}, {9.5f, -2}, {8, 9}, {0, 18}, {-8, 9}});
                pen.erasing = true;
                pen.stroke({{-4, 7}, {0, 10}, {4, 7}}, 2.2f);
                pen.erasing = false;
            }
    }
}

void draw_sign(Stencil& pen, Emblem emblem) {
    switch (emblem) {
        case Emblem::folder:
            pen.fill({{2, 8}, {24, 8}, {31, 15}, {55, 15}, {55, 22}, {11, 22}, {2, 48}});
            pen.fill({{15, 27}, {64, 27}, {54, 56}, {5, 56}});
            break;
        case Emblem::map:
            pen.disc({32, 23}, 21);
            pen.fill({{14.5f, 34.5f}, {32, 20}, {49.5f, 34.5f}, {32, 63}});
            pen.erasing = true;
            pen.disc({32, 23}, 9);
            break;
        case Emblem::elevation: pen.fill({{0, 56}, {24, 8}, {38, 36}, {46, 24}, {64, 56}}); break;
        case Emblem::model:
            pen.fill({{4, 2}, {20, 14}, {44, 14}, {60, 2}, {56, 36}, {40, 62}, {24, 62}, {8, 36}});
            pen.erasing = true;
            pen.fill({{14, 26}, {29, 34}, {27, 41}, {17, 37}});
            pen.fill({{50, 26}, {35, 34}, {37, 41}, {47, 37}});
            break;
        case Emblem::play: pen.fill({{12, 6}, {58, 32}, {12, 58}}); break;
        case Emblem::pause:
            pen.fill({{12, 8}, {26, 8}, {26, 56}, {12, 56}});
            pen.fill({{38, 8}, {52, 8}, {52, 56}, {38, 56}});
            break;
        case Emblem::reset:
            pen.ring({33, 33}, 23, 9);
            pen.erasing = true;
            pen.fill({{33, 33}, {0, 40}, {0, 16}});
            pen.erasing = false;
            pen.fill({{3, 4}, {27, 28}, {3, 28}});
            break;
        case Emblem::cross:
            pen.stroke({{12, 12}, {52, 52}}, 10);
            pen.stroke({{12, 52}, {52, 12}}, 10);
            break;
        case Emblem::chevron: pen.fill({{12, 4}, {29, 4}, {54, 32}, {29, 60}, {12, 60}, {37, 32}}); break;
        case Emblem::parent:
            pen.fill(
                {{24, 3}, {46, 28}, {30, 28}, {30, 47}, {60, 47}, {60, 59}, {18, 59}, {18, 28}, {2, 28}});
            break;
        case Emblem::star:
            pen.fill({{32, 2},
                      {40, 23},
                      {63, 24},
                      {45, 39},
                      {51, 61},
                      {32, 48},
                      {13, 61},
                      {19, 39},
                      {1, 24},
                      {24, 23}});
            break;
        default: pen.disc({32, 32}, 32);
    }
}

Image draw_logo(bool above) {
    Stencil pen(logo_size, logo_texels);
    pen.fill({{20, 0},  {100, 0}, {92, 23}, {31, 23},  {26, 28}, {26, 34}, {31, 39},
              {78, 39}, {98, 57}, {98, 80}, {78, 100}, {0, 100}, {8, 77},  {67, 77},
              {72, 72}, {72, 66}, {67, 61}, {20, 61},  {0, 43},  {0, 20}});
    pen.origin.x = 107;
    pen.fill({{0, 0},
              {27, 0},
              {44, 62},
              {63, 0},
              {87, 0},
              {106, 62},
              {123, 0},
              {150, 0},
              {121, 100},
              {93, 100},
              {75, 42},
              {57, 100},
              {29, 100}});
    pen.origin.x = 240;
    pen.fill({{41, 0},
              {71, 0},
              {112, 100},
              {84, 100},
              {78, 86},
              {46, 86},
              {54, 66},
              {70, 66},
              {56, 30},
              {28, 100},
              {0, 100}});
    pen.origin.x = 335;
    pen.fill({{0, 0}, {100, 0}, {100, 23}, {65, 23}, {65, 100}, {39, 100}, {39, 23}, {9, 23}});
    pen.origin.x = 445;
    pen.fill({{0, 0},
              {26, 0},
              {26, 44},
              {70, 44},
              {70, 0},
              {96, 0},
              {96, 100},
              {70, 100},
              {70, 67},
              {26, 67},
              {26, 100},
              {0, 100}});
    pen.origin.x = 552;
    pen.fill({{0, 0},
              {96, 0},
              {88, 23},
              {26, 23},
              {26, 41},
              {80, 41},
              {72, 63},
              {26, 63},
              {26, 77},
              {94, 77},
              {86, 100},
              {20, 100},
              {0, 80}});
    pen.origin.x = 0;
    pen.erasing = true;
    const float beyond = above ? 140.0f : -40.0f;
    pen.fill({{-40, logo_cut_at(-40)}, {700, logo_cut_at(700)}, {700, beyond}, {-40, beyond}});
    return pen.field();
}

}  // namespace

Image draw_emblem(Emblem emblem) {
    if (emblem >= Emblem::logo_above) return draw_logo(emblem == Emblem::logo_above);
    Stencil pen({64.0f, 64.0f}, emblem < Emblem::folder ? 2.0f : 1.0f);  // the first are shown large
    if (emblem < Emblem::arena) {
        draw_upgrade(pen, static_cast<game::Upgrade>(emblem));
    } else {
        (emblem < Emblem::folder ? draw_mode : draw_sign)(pen, emblem);
    }
    return pen.field();
}

}  // namespace swathe::ui
