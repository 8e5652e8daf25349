#pragma once

#include "ui/menus/widgets.hpp"

namespace swathe::ui::menus {

// The rows of the play screen that apply to the chosen mode. They edit Preferences::last_run.
class RunOptions {
public:
    explicit RunOptions(const view::Shelf& shelf) : shelf_(shelf) {}

    // Returns help for the row that has the focus.
    std::string_view compose(Form& form, Rect rect);
    // In another mode, with the level that it last had there, or else this one if it suits.
    [[nodiscard]] view::RunChoice in_mode(view::RunChoice choice, view::Mode mode) const;
    // Files stay on offer after they are stepped away from.
    void remember(const view::RunChoice& choice);

private:
    Row option(Form& form, std::string_view label, std::string_view help);
    void pick_level(Form& form, view::RunChoice& choice);
    void pick_elevation(Form& form, view::RunChoice& choice);

    const view::Shelf& shelf_;
    std::array<std::optional<std::string>, view::mode_names.size()> levels_;
    std::string level_file_, map_, enemy_;
    std::vector<std::string> elevation_;  // of that map
    Rect rows_;
    float pitch_ = 0.0f;
    std::string_view help_;
};

}  // namespace swathe::ui::menus
