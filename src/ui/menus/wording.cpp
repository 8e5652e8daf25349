#include "ui/menus/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/time.hpp"
#include "ui/text.hpp"

namespace swathe::ui::menus {

std::string sentence_case(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words.replace(0, 1, upper_case(name.substr(0, 1)));
}

std::string file_name(std::string_view path) {
    return std::string(path.substr(path.rfind('/') + 1));
}

std::string clock_of(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    return seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                          : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string race_time(double seconds) {
    const long hundredths = std::lround(100.0 * seconds);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string percentage(float share) {
    return fmt::format("{:.4g}%", 100.0f * share);
}

std::string name_of(view::Mode mode) {
    return upper_case(view::mode_names[static_cast<std::size_t>(mode)]);
}

Emblem emblem_of(view::Mode mode) {
    return static_cast<Emblem>(static_cast<int>(Emblem::arena) + static_cast<int>(mode));
}

std::string_view name_of(view::Action action) {
    static constexpr std::array<std::string_view, view::action_names.size()> names{"Forward",
                                                                                   "Backward",
                                                                                   "Left",
                                                                                   "Right",
                                                                                   "Jump",
                                                                                   "Sprint",
                                                                                   "Crouch, slide, slam",
                                                                                   "Dash",
                                                                                   "Fire, swing",
                                                                                   "Aim, charge, focus",
                                                                                   "Reload",
                                                                                   "Rifle",
                                                                                   "Ray gun",
                                                                                   "Blade",
                                                                                   "Gun or blade",
                                                                                   "Next weapon",
                                                                                   "Previous weapon"};
    return names[static_cast<std::size_t>(action)];
}

std::string terms_of(const view::Contest& contest) {
    std::string terms = contest.mode == view::Mode::course ? "Against the clock"
                                                           : sentence_case(game::name_of(contest.difficulty));
    if (contest.vr) terms.insert(0, "VR · ");
    if (contest.mode == view::Mode::swarm) terms += " · " + grouped(contest.swarm) + " enemies";
    if (!contest.day.empty()) terms += " · Daily " + contest.day;
    if (contest.level != view::level_of({.mode = contest.mode}))
        terms += " · " + (contest.level.find('.') == std::string::npos ? sentence_case(contest.level)
                                                                       : file_name(contest.level));
    return terms;
}

std::string merit_of(const view::Record& record) {
    if (record.contest.mode != view::Mode::course) return grouped(record.result.score);
    return record.result.ending == game::Result::Ending::finish ? race_time(record.result.race_seconds)
                                                                : "Unfinished";
}

}  // namespace swathe::ui::menus
