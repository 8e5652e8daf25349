#pragma once

#include "core/function_ref.hpp"
#include "ui/menus/form.hpp"

namespace swathe::ui::menus {

// Rows that scroll by key, wheel and bar. However many there are, they are one control, and only those in
// view are painted.
class List {
public:
    std::size_t chosen = 0;

    // The touch is of the chosen row. There must be at least one.
    Touch show(Form& form, Id id, Rect area, float pitch, std::size_t count,
               FunctionRef<void(std::size_t, Rect)> paint_row);
    // A screenful up or down.
    void page(Form& form, int step);
    // Where the chosen row was last shown.
    [[nodiscard]] Rect chosen_row() const { return chosen_row_; }

private:
    void work_bar(Form& form, Id id, Rect bar);
    void choose(int row);
    void scroll_to(int row);

    int count_ = 1, in_view_ = 1;
    int first_ = 0;
    std::optional<float> shown_first_;  // follows it
    float gripped_at_ = 0.0f;           // units down the bar's thumb
    Rect chosen_row_;
};

}  // namespace swathe::ui::menus
