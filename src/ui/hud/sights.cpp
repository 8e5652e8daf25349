#include "ui/hud/sights.hpp"

#include <utility>

#include "core/math.hpp"
#include "ui/hud/plates.hpp"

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

// Brackets snap shut on the ring of a locked gun whose trigger is pulled.
void paint_refusal(view::DrawList& list, float born) {
    const Painter painter{list, {}, {.born = born, .life = 0.45f, .pop = 0.35f}};
    for (const float side : {-1.0f, 1.0f}) {
        painter.stroke({side * 33.0f, -12.0f}, {side * 33.0f, 12.0f}, 3.5f, colours::danger);
        painter.stroke({side * 40.0f, -6.0f}, {side * 40.0f, 6.0f}, 3.5f, colours::danger);
    }
    Painter{list, {}, {.born = born, .life = 0.6f}}.text({0.0f, -34.0f}, "COOLING",
                                                         label_type(Align::centre, colours::danger));
}

// The line that a focused cut will take, and the way along it.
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

}  // namespace

bool Sights::take(const game::WeaponDrawn& drawn, float) {
    weapon_ = drawn.kind;
    reload_.reset();
    refused_at_.reset();
    return true;
}

bool Sights::take(const game::ReloadStarted& reload, float now) {
    reload_ = view::Animation{.born = now, .fill = reload.seconds};
    return true;
}

bool Sights::take(const game::ReloadFinished&, float) {
    reload_.reset();
    return true;
}

bool Sights::take(const game::FocusChanged& focus, float) {
    focused_ = focus.focused;
    return true;
}

bool Sights::take(const game::SightsChanged& sights, float now) {
    sighted_at_ = sights.raised ? std::optional(now) : std::nullopt;
    return true;
}

bool Sights::take(const game::ChargeFilled&, float now) {
    charged_at_ = now;
    return true;
}

bool Sights::take(const game::EnemyHit& hit, float now) {
    const Mark earlier = mark_ && mark_->born == now ? *mark_ : Mark{};
    mark_ = Mark{now, hit.head || earlier.head, hit.fatal || earlier.fatal};
    return true;
}

// A hit that told, in the same tick, matters more.
bool Sights::take(const game::ArmourRang&, float now) {
    if (!mark_ || mark_->born != now) mark_ = Mark{.born = now, .glanced = true};
    return true;
}

bool Sights::set_gun(const GunReadout& gun, float now) {
    using State = game::RayGun::State;
    const GunReadout last = std::exchange(gun_, gun);
    const bool refused =
        weapon_ == WeaponKind::raygun && gun.state == State::recovering && gun.triggered && !last.triggered;
    if (refused) refused_at_ = now;
    if (gun.state != State::recovering) refused_at_.reset();
    if (gun.state != State::charging) charged_at_.reset();
    return refused || gun.state != last.state;
}

bool Sights::set_cut_angle(float angle) {
    return std::exchange(cut_angle_, angle) != angle && focused_;
}

void Sights::paint(view::DrawList& list, float now) const {
    if (focused_) {
        paint_cut_guide(list, cut_angle_);
    } else if (weapon_ == WeaponKind::raygun) {
        paint_charge_ring(list, gun_, now, charged_at_);
    } else {
        // The rifle's own sight takes over.
        paint_reticle(list, weapon_,
                      {.born = sighted_at_.value_or(0.0f), .life = sighted_at_ ? 0.12f : 0.0f});
    }
    if (refused_at_) paint_refusal(list, *refused_at_);
    paint_mark(list);
    if (!reload_) return;
    Painter{list}.bar({-34.0f, 28.0f}, {70.0f, 4.0f}, colours::shade);
    Painter{list, {}, *reload_}.bar({-34.0f, 28.0f}, {70.0f, 4.0f}, colours::energy);
}

// A hit flies outward from the sights. One that glanced off is a dull wall across each of its arms.
void Sights::paint_mark(view::DrawList& list) const {
    if (!mark_) return;
    constexpr glm::vec4 dull{0.56f, 0.62f, 0.7f, 1.0f};
    const Painter mark{list, {}, {.born = mark_->born, .life = 0.22f, .pop = mark_->glanced ? -0.2f : 0.35f}};
    for (const glm::vec2 arm : {glm::vec2(1.0f, 1.0f), {-1.0f, 1.0f}, {1.0f, -1.0f}, {-1.0f, -1.0f}}) {
        if (mark_->glanced) {
            mark.stroke(arm * glm::vec2(18.0f, 8.0f), arm * glm::vec2(8.0f, 18.0f), 3.5f, dull);
        } else {
            mark.line(arm * 10.0f, arm * (mark_->head ? 20.0f : 16.0f), mark_->head ? 3.5f : 2.4f,
                      mark_->fatal ? colours::danger : colours::white);
        }
    }
}

}  // namespace swathe::ui
