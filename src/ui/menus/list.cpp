#include "ui/menus/list.hpp"

#include "core/math.hpp"

namespace swathe::ui::menus {

void List::choose(int row) {
    row = std::clamp(row, 0, count_ - 1);
    chosen = row;
    first_ = std::clamp(std::clamp(first_, row - in_view_ + 1, row), 0, count_ - in_view_);
}

void List::scroll_to(int row) {
    first_ = std::clamp(row, 0, count_ - in_view_);
    chosen = std::clamp(static_cast<int>(chosen), first_, first_ + in_view_ - 1);
}

void List::page(Form& form, int step) {
    if (step == 0) return;
    choose(static_cast<int>(chosen) + step * in_view_);
    form.sound(MenuSound::move);
}

void List::work_bar(Form& form, Id id, Rect bar) {
    const auto hidden = static_cast<float>(count_ - in_view_);
    const float length =
        std::max(bar.height * static_cast<float>(in_view_) / static_cast<float>(count_), 32.0f);
    const float travel = bar.height - length;
    const Rect thumb{bar.x, bar.y + travel * *shown_first_ / hidden, bar.width, length};
    if (form.deed.clicked) gripped_at_ = thumb.holds(form.pointer) ? form.pointer.y - thumb.y : 0.5f * length;
    if (form.grip(id, bar))
        scroll_to(static_cast<int>(
            std::lround(hidden * saturate((form.pointer.y - gripped_at_ - bar.y) / travel))));
    fill(form.ink, bar.inset(0.5f * bar.width - 1.0f, 0.0f), tones::well);
    fill(form.ink,
         thumb.inset(bar.width * (form.hovers(bar) || form.focus().held == id ? 0.25f : 0.375f), 0.0f),
         form.hues.energy);
}

Touch List::show(Form& form, Id id, Rect area, float pitch, std::size_t count,
                 FunctionRef<void(std::size_t, Rect)> paint_row) {
    constexpr int rows_a_notch = 3;
    count_ = static_cast<int>(count);
    in_view_ = std::clamp(static_cast<int>(area.height / pitch), 1, count_);
    area.height = pitch * static_cast<float>(in_view_);
    choose(static_cast<int>(chosen));
    scroll_to(first_ - rows_a_notch * form.deed.wheel);
    // After a long jump only the last rows of it are seen to go by.
    const auto first = static_cast<float>(first_);
    shown_first_ = glm::mix(std::clamp(shown_first_.value_or(first), first - 6.0f, first + 6.0f), first,
                            easing(form.seconds));
    if (count_ > in_view_) work_bar(form, id, area.take_right(form.prompts.in_vr ? 32.0f : 16.0f, 6.0f));

    const std::size_t before = chosen;
    const Touch touch = form.control(id, area, Look::wash);
    if (form.points_at(area)) choose(first_ + static_cast<int>((form.pointer.y - area.y) / pitch));
    // At either end the key is left for the focus to move on with.
    if (touch.focused && chosen > 0 && form.take(MenuKey::up)) choose(static_cast<int>(chosen) - 1);
    if (touch.focused && chosen + 1 < count && form.take(MenuKey::down)) choose(static_cast<int>(chosen) + 1);
    if (chosen != before && !touch.clicked) form.sound(MenuSound::move);
    chosen_row_ = {area.x, area.y + pitch * static_cast<float>(static_cast<int>(chosen) - first_), area.width,
                   pitch};
    if (touch.focused) form.focus().aim(chosen_row_.inset(0.0f, 1.0f), Look::wash);

    const int top = static_cast<int>(*shown_first_);
    for (int index = top; index <= std::min(top + in_view_, count_ - 1); ++index) {
        const Rect rect{area.x, area.y + pitch * (static_cast<float>(index) - *shown_first_), area.width,
                        pitch};
        const float outside = std::max({area.y - rect.y, rect.bottom() - area.bottom(), 0.0f}) / pitch;
        if (outside >= 0.4f) continue;
        const Fading fading(form, 1.0f - outside / 0.4f);
        paint_row(index, rect);
    }
    return touch;
}

}  // namespace swathe::ui::menus
