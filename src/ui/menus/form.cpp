#include "ui/menus/form.hpp"

#include <glm/common.hpp>
#include <utility>

namespace swathe::ui::menus {
namespace {

std::string_view label_of(MenuKey key, const view::Prompts& prompts) {
    switch (key) {
        case MenuKey::accept: return prompts.accept;
        case MenuKey::back: return prompts.back;
        case MenuKey::pause: return prompts.pause;
        case MenuKey::previous_tab: return prompts.previous_tab;
        case MenuKey::next_tab: return prompts.next_tab;
        case MenuKey::retry: return prompts.retry;
        case MenuKey::clear: return prompts.clear;
        default: return {};
    }
}

}  // namespace

Form::Form(const Surroundings& surroundings, Screen& screen, Deed what, float step, Requests& requests)
    : Surroundings(surroundings),
      deed(what),
      seconds(step),
      age(screen.age),
      footer{0.0f, 668.0f, stage.width, 32.0f},
      screen_(screen),
      requests_(requests) {
    focus().forget_stops();
}

Touch Form::control(Id id, Rect rect, Look look) {
    Focus& place = focus();
    place.add_stop(id, rect);
    if (place.on == Id::none) place.on = id;
    const bool pointed = points_at(rect);
    if (pointed && place.on != id) {
        place.on = id;
        if (!deed.clicked) sound(MenuSound::move);
    }
    if (place.on != id) return {};
    place.aim(rect, look);
    const bool clicked = pointed && deed.clicked;
    return {.focused = true, .clicked = clicked, .chosen = clicked || take(MenuKey::accept)};
}

bool Form::take(MenuKey key) {
    if (deed.key != key) return false;
    deed.key.reset();
    return true;
}

int Form::take_either(MenuKey less, MenuKey more) {
    return take(less) ? -1 : take(more) ? 1 : 0;
}

bool Form::take_click(Rect rect) {
    return rect.holds(pointer) && std::exchange(deed.clicked, false);
}

bool Form::grip(Id id, Rect rect) {
    if (take_click(rect)) {
        focus().held = id;
        return true;
    }
    return focus().held == id && deed.moved;
}

float Form::ease(Id id, float goal) {
    const auto found = std::ranges::find(screen_.eased, id, &std::pair<Id, float>::first);
    if (found == screen_.eased.end()) return screen_.eased.emplace_back(id, goal).second;
    return found->second = glm::mix(found->second, goal, easing(seconds));
}

void Form::prompt(MenuKey key, std::string_view words) {
    add_to_footer(key, words, key != MenuKey::accept && key != MenuKey::clear);
}

void Form::add_to_footer(MenuKey key, std::string_view words, bool clickable) {
    const std::string_view label = label_of(key, prompts);
    if (prompts.in_vr && label.empty() && !clickable) return;
    Type type = prose(16.0f);
    const float cap = label.empty() ? 0.0f : keycap_width(label) + 9.0f;
    Rect rect = footer.take_left(cap + width_of(words, type) + 1.0f, 26.0f);
    if (clickable && take_click(rect.inset(-10.0f, 0.0f))) requests_.key = key;
    const glm::vec4 colour = clickable && hovers(rect.inset(-10.0f, 0.0f)) ? hues.energy : colours::muted;
    // A hand that points from afar needs to be shown what it can press.
    if (prompts.in_vr && clickable) slab(ink, rect.inset(-10.0f, 1.0f), faded(colour, 0.16f));
    keycap(ink, rect.take_left(cap), label, colour);
    type.colour = colour;
    write(ink, rect, words, type);
}

bool Form::offer(MenuKey key, std::string_view words) {
    add_to_footer(key, words, true);
    return take(key);
}

void Form::open(std::unique_ptr<Screen> screen) {
    requests_.open = std::move(screen);
    sound(MenuSound::accept);
}

void Form::close(MenuSound which) {
    requests_.close = true;
    sound(which);
}

void Form::finish() {
    focus().settle();
    const glm::vec2 direction(take_either(MenuKey::left, MenuKey::right),
                              take_either(MenuKey::up, MenuKey::down));
    if (direction != glm::vec2(0.0f) && focus().step(direction)) sound(MenuSound::move);
}

}  // namespace swathe::ui::menus
