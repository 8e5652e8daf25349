#include "ui/menus/controller_guide.hpp"

namespace swathe::ui::menus {

void paint_controller_guide(const Form& form, Rect rect, std::size_t columns) {
    using enum view::Action;
    const view::Prompts& prompts = form.prompts;
    std::vector<std::pair<std::string_view, std::string_view>> lines{
        {"Move, sprint", prompts.label(forward)},
        {"Turn", prompts.turn},
        {"Crouch, slide, slam", prompts.label(crouch)},
        {"Jump", prompts.label(jump)},
        {"Dash", prompts.label(dash)},
        {"Grip, to climb", prompts.grip},
        {"Fire", prompts.label(fire)},
        {"Charge a blast", prompts.label(alt)},
        {"Reload", prompts.label(reload)},
        {"Swap guns", prompts.label(swap)},
        {"Slow time", prompts.label(blade)},
        {"Pause", prompts.pause}};
    const std::size_t rows = (lines.size() + columns - 1) / columns;
    std::erase_if(lines, [](const auto& line) { return line.second.empty(); });
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto [deed, label] = lines[index];
        Rect line = rect.column(index / rows, columns, 26.0f).row(index % rows, rows);
        write(form.ink, line.take_right(0.5f * line.width), label, {16.0f, form.hues.energy, Align::right});
        write(form.ink, line, deed, prose(16.0f));
    }
}

}  // namespace swathe::ui::menus
