#include "ui/menus/logo.hpp"

#include "core/math.hpp"
#include "ui/distance_field.hpp"
#include "ui/menus/style.hpp"

namespace swathe::ui::menus {
namespace {

constexpr glm::vec4 molten{1.0f, 0.36f, 0.05f, 1.0f};
constexpr glm::vec4 white_hot{1.0f, 0.95f, 0.6f, 1.0f};
constexpr float stroke_begins = 0.3f, stroke_ends = 0.55f;  // s

// Works in the logo's own units.
struct LogoPainter {
    const Painter& painter;
    glm::vec2 centre;
    float scale;

    [[nodiscard]] glm::vec2 on_the_cut(float x) const {
        const glm::vec2 at = glm::vec2(x, logo_cut_at(x)) - 0.5f * logo_size;
        return centre + scale * glm::vec2(at.x - Painter::slant * at.y, at.y);
    }

    // One half, `near` at the cut and `far` at `depth` from it, which is negative upward.
    void half(Emblem emblem, glm::vec2 shift, glm::vec4 near, glm::vec4 far, float depth,
              float softness = 0.0f) const {
        constexpr float rim = field_spread / logo_texels;
        const glm::vec2 whole = logo_size + 2.0f * rim;
        const glm::vec3 below_cut{logo_cut_at(0.0f) - logo_cut_at(whole.x), whole.y,
                                  -rim - logo_cut_at(-rim)};
        painter.with({far, below_cut / depth, softness})
            .emblem(emblem, centre + scale * shift, scale * logo_size, near, Painter::slant);
    }

    // Brightest at `peak`, and fading to nothing at both ends.
    void streak(float from, float peak, float to, float width, glm::vec4 colour, float softness) const {
        for (const float end : {from, to}) {
            view::Finish finish = rightward_to(faded(colour, 0.0f));
            finish.softness = softness * scale;
            if (std::abs(end - peak) > 1.0f)
                painter.with(finish).line(on_the_cut(peak + (end < peak ? 0.5f : -0.5f) * softness),
                                          on_the_cut(end), width * scale, colour);
        }
    }
};

// Each rises from its own place on the cut again and again.
void paint_sparks(const LogoPainter& logo, float age) {
    for (int spark = 0; spark < 26; ++spark) {
        const auto lot = [spark](float salt) {
            return glm::fract(std::sin(static_cast<float>(spark) * 12.99f + salt) * 437.5f);
        };
        const float cycles = age / (1.0f + 1.6f * lot(1.0f));
        const float flown = glm::fract(cycles);
        const glm::vec2 launch{20.0f + 90.0f * lot(2.0f), -90.0f - 130.0f * lot(3.0f)};
        const glm::vec2 gravity{0.0f, 170.0f};
        const glm::vec2 at = logo.on_the_cut(logo_size.x * lot(std::floor(cycles) + 4.0f)) +
                             logo.scale * flown * (launch + 0.5f * flown * gravity);
        const glm::vec4 colour = faded(glm::mix(white_hot, molten, flown), 1.0f - flown);
        logo.painter.with(rightward_to(faded(molten, 0.0f)))
            .line(at, at - 0.07f * logo.scale * (launch + flown * gravity), 2.2f * logo.scale, colour);
    }
}

}  // namespace

void paint_logo(const Painter& painter, glm::vec2 corner, float width, float age, glm::vec4 blade) {
    const float scale = width / logo_size.x;
    const LogoPainter logo{painter, corner + 0.5f * scale * logo_size, scale};
    const float parted = ease_out(stroke_ends - 0.1f, stroke_ends + 0.5f, age);
    const float flare = parted * (1.0f - ease_out(stroke_ends, stroke_ends + 2.0f, age));
    const float heat = parted * (0.93f + 0.07f * std::sin(1.7f * age)) + 1.5f * flare;
    logo.streak(-60.0f, 330.0f, 720.0f, 64.0f, faded(molten, 0.42f * saturate(heat)), 32.0f);
    for (const float side : {1.0f, -1.0f}) {
        const Emblem emblem = side < 0.0f ? Emblem::logo_above : Emblem::logo_below;
        const glm::vec2 shift = side * parted * glm::vec2(-5.0f, 2.6f);
        logo.half(emblem, shift, side < 0.0f ? colours::white : glm::vec4(0.78f, 0.86f, 0.96f, 1.0f),
                  side < 0.0f ? colours::white : glm::vec4(0.5f, 0.64f, 0.84f, 1.0f), side * 60.0f);
        if (heat <= 0.0f) continue;
        logo.half(emblem, shift, faded(molten, 0.8f * parted), faded(molten, 0.0f), side * 9.0f * heat, 1.0f);
        logo.half(emblem, shift, faded(molten, parted), faded(molten, 0.0f), side * 17.0f * heat);
        logo.half(emblem, shift, faded(white_hot, parted), faded(white_hot, 0.0f), side * 3.6f * heat);
    }
    if (age <= stroke_begins) return;
    // The blade's streak runs through, and only its tip stays.
    const float tip = glm::mix(-70.0f, 790.0f, ease_out(stroke_begins, stroke_ends, age));
    const float tail = glm::mix(-70.0f, 520.0f, ease_out(stroke_ends, stroke_ends + 0.8f, age));
    const float peak = glm::mix(tail, tip, 0.55f);
    logo.streak(tail, peak, tip, 16.0f, faded(blade, 0.5f), 8.0f);
    logo.streak(tail, peak, tip, 2.2f, colours::white, 0.0f);
    if (age > stroke_ends) paint_sparks(logo, age - stroke_ends);
}

}  // namespace swathe::ui::menus
