#include "ui/menus/setting_row.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/menus/widgets.hpp"
#include "ui/menus/wording.hpp"
#include "ui/text.hpp"

namespace swathe::ui::menus {
namespace {

std::vector<float> stops_of(const view::Setting::Range& range) {
    if (!range.stops.empty()) return {range.stops.begin(), range.stops.end()};
    const long steps = std::lround((range.most - range.least) / range.step);
    std::vector<float> stops;
    stops.reserve(steps + 2);
    if (!range.zero.empty()) stops.push_back(0.0f);
    // Rounded, so that each is the number that would be typed.
    for (long step = 0; step <= steps; ++step)
        stops.push_back(static_cast<float>(
            std::round(1e4 * (double{range.least} + static_cast<double>(step) * double{range.step})) / 1e4));
    return stops;
}

}  // namespace

std::string words_for(const view::Setting& setting, float value) {
    using Kind = view::Setting::Kind;
    if (setting.kind == Kind::flag) return value != 0.0f ? "ON" : "OFF";
    if (setting.kind == Kind::choice) return upper_case(setting.names[std::lround(value)]);
    if (value == 0.0f && !setting.range.zero.empty()) return upper_case(setting.range.zero);
    return setting.kind == Kind::share ? percentage(value)
                                       : fmt::format("{:.4g}{}", value, setting.range.unit);
}

bool setting_row(Form& form, Rect rect, const view::Setting& setting) {
    const float value = setting.get(form.preferences);
    const float usual = setting.get(form.defaults);
    Row line = row(form, id_of(setting.key), rect, setting.label);
    line.value.x += 12.0f;
    const Rect corner = line.value.take_right(30.0f, 4.0f);
    std::optional<float> changed;
    if (value != usual &&
        (tool(form, corner, Emblem::reset) || (line.touch.focused && form.take(MenuKey::clear)))) {
        changed = usual;
        line.touch = {.focused = true};
        form.sound(MenuSound::back);
    }
    const std::string shown = words_for(setting, value);
    if (setting.kind == view::Setting::Kind::flag) {
        if (const auto on = toggle(form, line, value != 0.0f)) changed = *on ? 1.0f : 0.0f;
    } else if (setting.names.size() == 2) {
        if (const auto index = chips(form, line, setting.names, std::lround(value)))
            changed = static_cast<float>(*index);
    } else if (setting.kind == view::Setting::Kind::choice) {
        if (const auto index = stepper(form, line, shown, std::lround(value), setting.names.size()))
            changed = static_cast<float>(*index);
    } else if (const auto moved = slider(form, line, stops_of(setting.range), value, shown)) {
        changed = moved;
    }
    if (changed) setting.set(form.preferences, *changed);
    return line.touch.focused;
}

}  // namespace swathe::ui::menus
