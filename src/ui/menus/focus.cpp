#include "ui/menus/focus.hpp"

#include "core/math.hpp"
#include "ui/menus/style.hpp"

namespace swathe::ui::menus {
namespace {

// Along each axis; negative where they overlap.
glm::vec2 gaps_between(Rect one, Rect other) {
    return glm::abs(one.centre() - other.centre()) - 0.5f * (one.size() + other.size());
}

}  // namespace

Id id_of(std::string_view name, std::size_t index) {
    return static_cast<Id>(std::hash<std::string_view>{}(name) + index);
}

float easing(float seconds) {
    return 1.0f - std::exp(-22.0f * seconds);
}

bool Focus::step(glm::vec2 direction) {
    const auto from = std::ranges::find(stops_, on, &Stop::id);
    if (from == stops_.end()) return false;
    const int along = direction.x == 0.0f ? 1 : 0;
    float least = 1e9f;
    for (const Stop& stop : stops_) {
        const glm::vec2 gaps = gaps_between(from->rect, stop.rect);
        const float ahead = glm::dot(stop.rect.centre() - from->rect.centre(), direction);
        const float aside = std::max(gaps[1 - along], 0.0f);
        if (gaps[along] < -1.0f || (along == 0 && (aside > 0.0f || ahead < 0.0f))) continue;
        const float cost = (ahead > 0.0f ? gaps[along] : 1e4f + ahead) + 4.0f * aside +
                           0.01f * glm::distance(stop.rect.corner(), from->rect.corner());
        if (cost < least) {
            least = cost;
            on = stop.id;
        }
    }
    return on != from->id;
}

void Focus::settle() {
    if (on == Id::none || stops_.empty() || std::ranges::count(stops_, on, &Stop::id) > 0) return;
    on = std::ranges::min(stops_, {}, [this](const Stop& stop) {
             return glm::distance(stop.rect.centre(), goal_.rect.centre());
         }).id;
}

void Focus::aim(Rect rect, Look look) {
    goal_ = {rect};
    goal_.looks[static_cast<int>(look)] = 1.0f;
}

void Focus::glide(float seconds) {
    if (!shown_) shown_ = goal_;
    const float share = easing(seconds);
    for (const auto part : {&Rect::x, &Rect::y, &Rect::width, &Rect::height})
        shown_->rect.*part = glm::mix(shown_->rect.*part, goal_.rect.*part, share);
    shown_->looks = glm::mix(shown_->looks, goal_.looks, share);
}

float Focus::cover(Rect rect) const {
    const Highlight& now = shown_ ? *shown_ : goal_;
    const glm::vec2 shared = glm::clamp(-gaps_between(rect, now.rect) / rect.size(), 0.0f, 1.0f);
    return shared.x * shared.y * now.looks.x;
}

void Focus::paint(const Painter& painter, glm::vec4 colour) const {
    if (!shown_ || stops_.empty()) return;
    const Rect rect = shown_->rect;
    const float solid = shown_->looks.x;
    const float wash = shown_->looks.y;
    const float frame = shown_->looks.z;
    if (solid > 0.01f) {
        slab(painter.with(softened(30.0f)), rect.inset(-18.0f, -16.0f), faded(colour, 0.3f * solid));
        slab(painter.with(rightward_to(faded(colour, solid))), rect,
             faded(glm::mix(colour, colours::white, 0.55f), solid));
    }
    if (wash > 0.01f) {
        slab(painter.with(rightward_to(faded(colour, 0.07f * wash))), rect, faded(colour, 0.3f * wash));
        slab(painter, {rect.x, rect.y, 4.0f, rect.height}, faded(colour, wash));
    }
    if (frame > 0.01f) {
        fill(painter.with(downward_to(faded(colour, 0.0f))), rect, faded(colour, 0.1f * frame));
        outline(painter.with(softened(8.0f)), rect.inset(-7.0f, -7.0f), 16.0f, faded(colour, 0.25f * frame));
        outline(painter, rect.inset(-1.0f, -1.0f), 2.5f, faded(colour, frame));
    }
}

}  // namespace swathe::ui::menus
