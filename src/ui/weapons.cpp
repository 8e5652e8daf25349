#include "ui/weapons.hpp"

#include <fmt/core.h>

#include <array>

#include "core/math.hpp"
#include "ui/painter.hpp"

namespace swathe::ui {
namespace {

using game::WeaponKind;

constexpr int ring_strokes = 36;
constexpr float ring_step = 1.0f / ring_strokes;

// A circle from the top, clockwise, in short strokes. `animate` is given how far round each one starts.
template <class Animate>
void paint_ring(view::DrawList& list, float radius, float width, glm::vec4 colour, const Animate& animate) {
    const auto point = [radius](float share) {
        return glm::vec2(std::sin(2.0f * pi * share), -std::cos(2.0f * pi * share)) * radius;
    };
    // The strokes overlap a little, or their soft ends would leave seams.
    const float span = colour.a < 1.0f ? ring_step : 1.25f * ring_step;
    for (int stroke = 0; stroke < ring_strokes; ++stroke) {
        const float start = ring_step * static_cast<float>(stroke);
        Painter{list, {}, animate(start)}.line(point(start), point(start + span), width, colour);
    }
}

}  // namespace

std::string_view label_of(WeaponKind weapon) {
    constexpr std::array<std::string_view, game::weapon_kinds> labels{"RIFLE", "RAY GUN", "BLADE"};
    return labels.at(static_cast<std::size_t>(weapon));
}

void paint_reticle(view::DrawList& list, WeaponKind weapon, const view::Animation& animation) {
    const Painter centre{list, {}, animation};
    if (weapon == WeaponKind::blade) {
        // Wide and open, as its cut is.
        for (const glm::vec2 corner : {glm::vec2(1.0f, 1.0f), {-1.0f, 1.0f}, {1.0f, -1.0f}, {-1.0f, -1.0f}})
            centre.stroke(corner * glm::vec2(22.0f, 1.5f), corner * glm::vec2(15.0f, 10.0f), 2.0f,
                          colours::white);
        centre.stroke({-1.5f, 0.0f}, {1.5f, 0.0f}, 3.0f, colours::energy);
        return;
    }
    for (const glm::vec2 arm : {glm::vec2(1.0f, 0.0f), {-1.0f, 0.0f}, {0.0f, 1.0f}, {0.0f, -1.0f}})
        centre.stroke(arm * 6.0f, arm * 12.0f, 2.0f, colours::white);
    centre.line({-1.0f, 0.0f}, {1.0f, 0.0f}, 2.0f, colours::energy);
}

// Each stroke has its own moment to appear or go, so the ring moves with no change to the list.
void paint_charge_ring(view::DrawList& list, const GunReadout& gun, float now,
                       std::optional<float> charged_at) {
    using State = game::RayGun::State;
    using view::Animation;
    constexpr float radius = 24.0f;
    const bool locked = gun.state == State::recovering;
    const glm::vec4 ink = locked || gun.loaded == 0 ? colours::danger : colours::white;
    const Painter centre{list};
    const float gap = gun.state == State::beaming ? 5.0f : 7.5f;
    for (const glm::vec2 prong : {glm::vec2(0.0f, -1.0f), {0.866f, 0.5f}, {-0.866f, 0.5f}})
        centre.stroke(prong * gap, prong * (gap + 6.0f), 2.0f, ink);
    centre.line({-1.0f, 0.0f}, {1.0f, 0.0f}, 2.0f, colours::energy);

    const auto still = [](float) { return Animation{}; };
    const float began = now - gun.elapsed;
    const float each = gun.lasts * ring_step;
    if (locked || gun.state == State::charging) {
        paint_ring(list, radius, 6.5f, colours::shade, still);
    } else {
        paint_ring(list, radius, 1.2f, glm::vec4(glm::vec3(ink), 0.45f), still);
    }
    if (locked) {
        paint_ring(list, radius, 3.5f, colours::danger, [&](float start) {
            return Animation{.born = began + gun.lasts * (1.0f - start) - each, .life = each};
        });
    } else if (charged_at) {
        paint_ring(list, radius, 4.5f, colours::white,
                   [&](float) { return Animation{.born = *charged_at, .pop = 0.2f}; });
        paint_ring(list, 1.4f * radius, 3.0f, colours::energy,
                   [&](float) { return Animation{.born = *charged_at, .life = 0.3f, .pop = 0.7f}; });
    } else if (gun.state == State::charging) {
        paint_ring(list, radius, 3.5f, colours::energy,
                   [&](float start) { return Animation{.born = began + gun.lasts * start, .fill = each}; });
    }
}

void paint_dry_notice(view::DrawList& list, const GunReadout& gun, float born) {
    const Painter notice{list, {}, {.born = born, .life = 3.0f, .pop = 0.1f}};
    notice.bar({-165.0f, 50.0f}, {340.0f, 52.0f}, colours::shade);
    notice.text({0.0f, 74.0f}, gun.loaded == 0 ? "OUT OF CELLS" : "TOO FEW CELLS TO BLAST",
                {20.0f, colours::danger, Align::centre, 0.12f});
    notice.text({0.0f, 93.0f}, "BLADE KILLS AND PICKUPS REFILL IT",
                {13.0f, colours::white, Align::centre, 0.14f});
}

void paint_cut_guide(view::DrawList& list, float angle) {
    constexpr int dashes = 8;
    constexpr float gap = 10.0f;
    constexpr float pitch = 42.0f;
    const Painter centre{list};
    const glm::vec2 way{std::cos(radians(angle)), -std::sin(radians(angle))};
    const glm::vec2 across{-way.y, way.x};
    for (const float side : {-1.0f, 1.0f}) {
        for (int dash = 0; dash < dashes; ++dash) {
            const float from = gap + pitch * static_cast<float>(dash);
            const glm::vec4 colour{glm::vec3(glm::mix(colours::energy, colours::white, 0.4f)),
                                   1.0f - square(static_cast<float>(dash) / dashes)};
            centre.stroke(way * (side * from), way * (side * (from + pitch - 5.0f)), 2.2f, colour);
        }
        for (const float tip : {gap + 3.0f * pitch, gap + 3.3f * pitch})
            centre.stroke(way * tip, way * (tip - 11.0f) + across * (side * 9.0f), 2.2f, colours::white);
    }
    centre.stroke(-1.5f * way, 1.5f * way, 3.0f, colours::white);
}

void paint_weapon_slots(view::DrawList& list, WeaponKind in_hand) {
    constexpr float pitch = 270.0f / game::weapon_kinds;
    const Painter right{list, {1.0f, 1.0f}};
    glm::vec2 corner{-280.0f, -136.0f};
    for (std::size_t slot = 0; slot < game::weapon_kinds; ++slot) {
        const auto weapon = static_cast<WeaponKind>(slot);
        const bool lit = weapon == in_hand;
        right.bar(corner, {pitch - 4.0f, 26.0f}, colours::panel);
        if (lit)
            right.bar(corner + glm::vec2(-23.0f * Painter::slant, 23.0f), {pitch - 4.0f, 3.0f},
                      colours::energy);
        right.text(
            corner + glm::vec2(0.5f * pitch - 6.0f, 17.0f), fmt::format("{}  {}", slot + 1, label_of(weapon)),
            {12.0f, lit ? colours::white : glm::vec4(glm::vec3(colours::muted), 0.5f), Align::centre, 0.08f});
        corner.x += pitch;
    }
}

}  // namespace swathe::ui
