#pragma once

#include "ui/menus/list.hpp"

namespace swathe::ui::menus {

// The tab of the settings that gives actions their buttons.
class BindingsPage {
public:
    void compose(Form& form, Rect rect);
    [[nodiscard]] bool listening() const { return wait_ > 0.0f; }
    // For the panel beside it.
    [[nodiscard]] std::string_view subject() const;
    [[nodiscard]] std::string advice(const Form& form) const;
    // What the last change did to others, and which actions have no button.
    [[nodiscard]] std::string warning(const Form& form) const;
    void forget_news() { news_.clear(); }

private:
    [[nodiscard]] view::Action action() const { return static_cast<view::Action>(list_.chosen); }
    void listen(Form& form);
    void bind(Form& form, view::Button button);
    void paint_row(const Form& form, Rect rect, view::Action each) const;

    List list_;
    std::size_t slot_ = 0;
    float wait_ = 0.0f;  // s left in which to press a button
    std::string news_;
};

}  // namespace swathe::ui::menus
