#include "ui/menus/bindings_page.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/math.hpp"
#include "ui/menus/widgets.hpp"
#include "ui/menus/wording.hpp"

namespace swathe::ui::menus {
namespace {

constexpr float listening_seconds = 5.0f;

Rect cell_of(Rect line, std::size_t slot) {
    return line.inset(8.0f, 3.0f).take_right(0.66f * line.width).column(slot, view::binding_slots, 6.0f);
}

// The pad moves by its stick.
bool needs_no_button(view::Action action, std::size_t slot) {
    return slot == view::pad_slot && action <= view::Action::right;
}

}  // namespace

void BindingsPage::bind(Form& form, view::Button button) {
    view::Bindings& bindings = form.preferences.bindings;
    const bool emptied = bindings[action()][slot_] == view::Button{};
    const std::string replaced = form.prompts.labels[action()][slot_];
    news_.clear();
    if (const std::optional<view::Action> robbed = view::rebind(bindings, action(), slot_, button))
        news_ = emptied ? fmt::format("Taken from “{}”.", name_of(*robbed))
                        : fmt::format("Swapped: “{}” is now on {}.", name_of(*robbed), replaced);
    wait_ = 0.0f;
    form.sound(button == view::Button{} ? MenuSound::back : MenuSound::accept);
}

void BindingsPage::listen(Form& form) {
    const Deed deed = std::exchange(form.deed, {});
    if (deed.pressed && (deed.pressed->device == view::Button::Device::pad) == (slot_ == view::pad_slot)) {
        bind(form, *deed.pressed);
    } else if (deed.key || wait_ <= form.seconds) {
        wait_ = 0.0f;
        news_.clear();
        form.sound(MenuSound::back);
    } else if (deed.pressed) {
        news_ = slot_ == view::pad_slot ? "This place is for a button of the pad."
                                        : "This place is for the keyboard or the mouse.";
        form.sound(MenuSound::refuse);
    } else {
        wait_ -= form.seconds;
    }
}

void BindingsPage::paint_row(const Form& form, Rect rect, view::Action each) const {
    const auto& buttons = form.preferences.bindings[each];
    const bool bare = buttons[0] == view::Button{} && buttons[1] == view::Button{};
    write(form.ink, {rect.x + 18.0f, rect.y, 0.34f * rect.width - 30.0f, rect.height}, name_of(each),
          prose(17.0f, bare               ? form.hues.danger
                       : each == action() ? colours::white
                                          : colours::muted));
    for (std::size_t slot = 0; slot < view::binding_slots; ++slot) {
        Rect cell = cell_of(rect, slot);
        const bool waiting = listening() && each == action() && slot == slot_;
        const glm::vec4 colour = glm::mix(buttons[slot] == view::Button{} ? tones::absent : colours::white,
                                          tones::night, form.cover(cell));
        slab(form.ground, cell, faded(tones::well, buttons[slot] == view::Button{} ? 0.4f : 1.0f));
        const std::string_view none = needs_no_button(each, slot) ? "Left stick" : "–";
        if (waiting) slab(form.ink, cell, form.hues.climbable);
        if (waiting)
            fill(form.ink,
                 {cell.x, cell.bottom() - 4.0f, (cell.width - 6.0f) * wait_ / listening_seconds, 2.0f},
                 tones::night);
        write(form.ink, cell.inset(8.0f, 0.0f),
              waiting                           ? "Press…"
              : buttons[slot] == view::Button{} ? none
                                                : std::string_view(form.prompts.labels[each][slot]),
              {15.0f, colour, Align::centre, 0.03f});
    }
}

void BindingsPage::compose(Form& form, Rect rect) {
    constexpr std::array<std::string_view, view::binding_slots> columns{"FIRST", "SECOND", "PAD"};
    if (listening()) listen(form);
    const Rect head = rect.take_top(26.0f);
    const Touch touch = list_.show(
        form, id_of("bindings"), rect, rect.height / 12.01f, view::action_names.size(),
        [&](std::size_t index, Rect line) { paint_row(form, line, static_cast<view::Action>(index)); });
    const Rect line = list_.chosen_row();
    const std::size_t before = slot_;
    for (std::size_t slot = 0; slot < view::binding_slots; ++slot) {
        const Rect cell = cell_of(line, slot);
        write(form.ink, {cell.x, head.y, cell.width, head.height}, columns[slot],
              caption(tones::quiet, Align::centre));
        if (form.points_at(cell.inset(-3.0f, -3.0f))) slot_ = slot;
    }
    if (!touch.focused) return;
    slot_ = std::clamp(static_cast<int>(slot_) + form.take_either(MenuKey::left, MenuKey::right), 0,
                       static_cast<int>(view::pad_slot));
    if (slot_ != before && !touch.clicked) form.sound(MenuSound::move);
    Rect cell = cell_of(line, slot_);
    form.focus().aim(cell, Look::solid);
    if (listening()) return;

    const bool bound = form.preferences.bindings[action()][slot_] != view::Button{};
    const Rect cross = cell.take_right(22.0f);
    if (bound && form.hovers(line))
        icon(form.ink, Emblem::cross, cross.centre(), 11.0f, faded(tones::night, form.cover(cross)));
    form.prompt(MenuKey::accept, "Change");
    if (bound) form.prompt(MenuKey::clear, "Clear");
    if (bound && (form.take(MenuKey::clear) || form.take_click(cross))) {
        bind(form, {});
    } else if (touch.chosen) {
        wait_ = listening_seconds;
        news_.clear();
        form.sound(MenuSound::accept);
    }
}

std::string_view BindingsPage::subject() const {
    return name_of(action());
}

std::string BindingsPage::advice(const Form& form) const {
    if (!listening())
        return "A key is bound by its place on the keyboard, so it stays put when the layout changes.";
    return fmt::format(
        "Press {}. To cancel, wait or press {}.",
        slot_ == view::pad_slot ? "a button on the pad" : "a key or a mouse button, or turn the wheel",
        form.prompts.pad_in_hand ? form.prompts.pause : form.prompts.back);
}

std::string BindingsPage::warning(const Form& form) const {
    std::string words = news_;
    // Only where the defaults have one, since the pad has too few buttons for everything.
    const auto list_bare = [&](std::string_view device, std::size_t first, std::size_t last) {
        std::string bare;
        for (std::size_t index = 0; index < view::action_names.size(); ++index) {
            const auto has_none = [&](const view::Bindings& all) {
                return all.rows[index][first] == view::Button{} && all.rows[index][last] == view::Button{};
            };
            if (has_none(form.preferences.bindings) && !has_none(form.defaults.bindings))
                bare += fmt::format("{}“{}”", bare.empty() ? "" : ", ",
                                    name_of(static_cast<view::Action>(index)));
        }
        if (!bare.empty()) words += fmt::format("{}No {} for {}.", words.empty() ? "" : "\n", device, bare);
    };
    list_bare("key", 0, 1);
    list_bare("pad button", view::pad_slot, view::pad_slot);
    return words;
}

}  // namespace swathe::ui::menus
