#include "platform/files/settings_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "platform/buttons.hpp"
#include "platform/files/document.hpp"
#include "view/settings.hpp"

namespace swathe::platform {
namespace {

using view::Setting;

constexpr std::int64_t settings_format = 1;
constexpr std::string_view blank_settings =
    "# Swathe's settings. The game changes only the values, so your comments are safe.\n"
    "# A binding is two places for the keyboard and mouse, then one for the pad. Keys are named as on a US "
    "keyboard.\n"
    "format = 1\n";

struct Line {
    std::string key, value, comment;
};

std::string allowed_for(const Setting& setting) {
    if (setting.kind == Setting::Kind::flag) return "true or false";
    if (setting.kind == Setting::Kind::choice)
        return fmt::format("one of \"{}\"", fmt::join(setting.names, "\", \""));
    const Setting::Range& range = setting.range;
    return fmt::format("{} to {}{}", range.least, range.most,
                       range.zero.empty() ? "" : fmt::format(", or 0 for {}", range.zero));
}

std::string spelling_of(const Setting& setting, float value) {
    if (setting.kind == Setting::Kind::flag) return value != 0.0f ? "true" : "false";
    if (setting.kind == Setting::Kind::choice) return to_toml(setting.names[static_cast<std::size_t>(value)]);
    return fmt::format("{}", value);
}

std::vector<Line> lines_of(const view::Preferences& preferences) {
    std::vector<Line> lines;
    for (const Setting& setting : view::settings()) {
        lines.push_back({std::string(setting.key), spelling_of(setting, setting.get(preferences)),
                         fmt::format("{}: {}", setting.help, allowed_for(setting))});
    }
    for (std::size_t action = 0; action < view::action_names.size(); ++action) {
        std::array<std::string, view::binding_slots> names;
        std::ranges::transform(preferences.bindings.rows[action], names.begin(),
                               [](view::Button button) { return name_of(button); });
        lines.push_back({fmt::format("bindings.{}", view::action_names[action]), to_toml(names)});
    }
    const view::RunChoice& run = preferences.last_run;
    lines.insert(lines.end(),
                 {{"last_run.mode", to_toml(view::mode_names[static_cast<std::size_t>(run.mode)])},
                  {"last_run.difficulty", to_toml(name_of(run.difficulty))},
                  {"last_run.daily", fmt::format("{}", run.daily)},
                  {"last_run.level", to_toml(run.level)},
                  {"last_run.elevation", to_toml(run.elevation)},
                  {"last_run.enemy", to_toml(run.enemy)},
                  {"last_run.swarm", fmt::format("{}", run.swarm)},
                  {"last_run.invulnerable", fmt::format("{}", run.invulnerable)},
                  {"hints.learned", to_toml(preferences.learned)}});
    return lines;
}

std::optional<float> value_for(const Setting& setting, const toml::node& written) {
    if (setting.kind == Setting::Kind::choice) return choice_in(&written, setting.names);
    if (setting.kind == Setting::Kind::flag) return written.value_exact<bool>();
    if (!written.is_number()) return std::nullopt;
    const auto value = static_cast<float>(std::clamp(written.value_or(-1.0), -1e9, 1e9));
    const Setting::Range& range = setting.range;
    const bool allowed =
        (value >= range.least && value <= range.most) || (value == 0.0f && !range.zero.empty());
    return allowed ? std::optional(value) : std::nullopt;
}

// A lone text counts as a list of one.
std::optional<std::vector<std::string>> texts_in(const toml::node* value) {
    if (std::optional<std::string> text = text_in(value)) return std::vector{*std::move(text)};
    if (value == nullptr || !value->is_array()) return std::nullopt;
    std::vector<std::string> texts;
    for (const toml::node& item : *value->as_array()) {
        std::optional<std::string> text = text_in(&item);
        if (!text) return std::nullopt;
        texts.push_back(*std::move(text));
    }
    return texts;
}

// Each button takes the first place left that suits its device.
void read_binding(const Document& document, std::size_t row, view::Bindings& bindings) {
    const std::string_view action = view::action_names[row];
    const toml::node* written = document.find(fmt::format("bindings.{}", action));
    if (written == nullptr) return;
    const auto pass_over = [&](std::string_view why) {
        document.complain(
            *written, fmt::format("{} keeps its usual buttons, since {}", action, why),
            R"(give two keys and a pad's button at most, such as ["left shift", "mouse right", "pad a"])");
    };
    const std::optional<std::vector<std::string>> names = texts_in(written);
    if (!names) {
        pass_over("this is not a list of names");
        return;
    }
    std::array<view::Button, view::binding_slots> buttons{};
    std::size_t next_key = 0;
    for (const std::string& name : *names) {
        const std::optional<view::Button> button = name.empty() ? view::Button{} : button_named(name);
        const bool on_the_pad = button && button->device == view::Button::Device::pad;
        const bool room = name.empty() || (on_the_pad ? buttons[view::pad_slot] == view::Button{}
                                                      : next_key < view::pad_slot);
        if (!button || !room) {
            pass_over(in_quotes(name) + (button ? " is one too many" : " is not a button that can be bound"));
            return;
        }
        if (on_the_pad || next_key < view::pad_slot)
            buttons[on_the_pad ? view::pad_slot : next_key++] = *button;
    }
    for (std::size_t other = 0; other < bindings.rows.size(); ++other) {
        for (view::Button& bound : bindings.rows[other]) {
            if (other == row || bound == view::Button{} || std::ranges::count(buttons, bound) == 0) continue;
            const std::string_view loser = view::action_names[other];
            if (other < row && document.find(fmt::format("bindings.{}", loser)) != nullptr)
                document.complain(*written,
                                  fmt::format("{} is given to {} too, which goes without",
                                              in_quotes(name_of(bound)), loser),
                                  "give each button to one action");
            bound = {};
        }
    }
    bindings.rows[row] = buttons;
}

// The game writes these for itself, so one that is wrong is simply forgotten.
view::RunChoice read_last_run(const Document& document) {
    const auto at = [&document](std::string_view name) {
        return toml::node_view(document.find(fmt::format("last_run.{}", name)));
    };
    const view::RunChoice usual;
    return {
        .mode = static_cast<view::Mode>(
            choice_in(at("mode").node(), view::mode_names).value_or(static_cast<std::size_t>(usual.mode))),
        .difficulty =
            static_cast<game::Difficulty>(choice_in(at("difficulty").node(), game::difficulty_names)
                                              .value_or(static_cast<std::size_t>(usual.difficulty))),
        .daily = at("daily").value_or(usual.daily),
        .level = text_in(at("level").node()).value_or(""),
        .elevation = texts_in(at("elevation").node()).value_or(usual.elevation),
        .enemy = text_in(at("enemy").node()).value_or(""),
        .swarm = std::clamp(at("swarm").value_or(usual.swarm), view::smallest_swarm, view::largest_swarm),
        .invulnerable = at("invulnerable").value_or(usual.invulnerable)};
}

// Such a key may be a later version's, so it is kept. But it may be a slip, which would otherwise do nothing
// in silence.
void point_out_unknown_keys(const Document& document, const view::Preferences& preferences) {
    const std::vector<Line> lines = lines_of(preferences);
    std::vector<std::string_view> keys(lines.size());
    std::ranges::transform(lines, keys.begin(), [](const Line& line) { return std::string_view(line.key); });
    std::vector<const toml::node*> known(keys.size());
    std::ranges::transform(keys, known.begin(), [&](std::string_view key) { return document.find(key); });
    const auto check = [&](const std::string& key, const toml::node& value) {
        if (std::ranges::count(known, &value) > 0) return;
        const std::string hint = suggest(key, keys);
        if (hint.ends_with('?'))
            document.complain(value, in_quotes(key) + " is not a setting, and does nothing", hint);
    };
    for (const auto& [heading, table] : document.root()) {
        if (!table.is_table()) continue;
        for (const auto& [name, value] : *table.as_table())
            check(fmt::format("{}.{}", heading.str(), name.str()), value);
    }
}

view::Preferences preferences_in(const Document& document) {
    view::Preferences preferences = default_preferences();
    for (const Setting& setting : view::settings()) {
        const toml::node* written = document.find(setting.key);
        if (written == nullptr) continue;
        if (const std::optional<float> value = value_for(setting, *written)) {
            setting.set(preferences, *value);
        } else {
            document.complain(*written,
                              fmt::format("{} cannot be that, so it is {} for now", setting.key,
                                          spelling_of(setting, setting.get(preferences))),
                              "make it " + allowed_for(setting));
        }
    }
    for (std::size_t action = 0; action < view::action_names.size(); ++action)
        read_binding(document, action, preferences.bindings);
    preferences.last_run = read_last_run(document);
    preferences.learned = texts_in(document.find("hints.learned")).value_or(preferences.learned);
    if (toml::node_view(document.find("format")).value_or(settings_format) <= settings_format)
        point_out_unknown_keys(document, preferences);
    return preferences;
}

}  // namespace

view::Preferences default_preferences() {
    return {.bindings = default_bindings()};
}

view::Preferences load_settings(const std::filesystem::path& file, Messages& messages) {
    return preferences_in(Document(file, blank_settings, messages));
}

view::Preferences read_settings(const std::filesystem::path& file, Messages& messages) {
    return preferences_in(Document(file, blank_settings, messages, Document::IfDamaged::throw_an_error));
}

bool save_settings(const std::filesystem::path& file, const view::Preferences& before,
                   const view::Preferences& now, Messages& messages) {
    Document document(file, blank_settings, messages);
    const std::vector<Line> old_lines = lines_of(before), lines = lines_of(now);
    for (const Line& line : lines) {
        const std::string heading = line.key.substr(0, line.key.find('.'));
        if (const toml::node* table = document.find(heading); table != nullptr && !table->is_table())
            document.give_up_on(*table, heading + " is not a table",
                                fmt::format("write it as [{}]", heading));
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].value != old_lines[i].value || document.find(lines[i].key) == nullptr)
            document.set(lines[i].key, lines[i].value, lines[i].comment);
    }
    return document.save();
}

}  // namespace swathe::platform
