#include "game/input/script.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "core/time.hpp"

namespace swathe::game {
namespace {

// The controls come first, in the order of Control.
constexpr std::array<std::string_view, 18> vocabulary{
    "jump",  "sprint",  "crouch",  "dash", "fire", "alt",   "reload", "rifle",  "raygun",
    "blade", "reshape", "forward", "back", "left", "right", "yaw=",   "pitch=", "angle="};
constexpr std::size_t first_direction = 11;
constexpr std::array<glm::vec2, 4> directions{{{0.0f, 1.0f}, {0.0f, -1.0f}, {-1.0f, 0.0f}, {1.0f, 0.0f}}};

class Line {
public:
    Line(std::string_view file, int number, std::string_view text)
        : file_(file), number_(number), rest_(text.substr(0, text.find('#'))) {}

    // Empty at the end of the line.
    std::string_view next_word() {
        constexpr std::string_view blanks = " \t";
        rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
        const std::string_view word = rest_.substr(0, rest_.find_first_of(blanks));
        rest_.remove_prefix(word.size());
        return word;
    }

    [[noreturn]] void fail(const std::string& problem, std::string_view fix) const {
        throw InputError(file_, number_, problem, fix);
    }

    // A decimal comma is taken for a point, except where it could as well group thousands.
    [[nodiscard]] std::optional<double> number(std::string_view word) const {
        std::string plain(word);
        std::ranges::replace(plain, ',', '.');
        const std::optional<double> value = parse_number(plain);
        const std::size_t comma = word.find(',');
        if (value && comma != std::string_view::npos && comma + 4 == word.size() && std::abs(*value) >= 1.0) {
            fail("the comma in " + in_quotes(word) + " could be a decimal comma or group thousands",
                 "write it like 1.5 or 1500");
        }
        return value;
    }

private:
    std::string_view file_;
    int number_;
    std::string_view rest_;
};

void read_angle(const Line& line, std::string_view word, float& angle) {
    constexpr double most = 1e6;
    const std::size_t equals = word.find('=');
    const std::optional<double> value =
        equals == std::string_view::npos ? std::nullopt : line.number(word.substr(equals + 1));
    if (!value || std::abs(*value) > most) {
        line.fail(in_quotes(word) + " does not give an angle",
                  "write degrees with no spaces, like yaw=15 or pitch=-5");
    }
    angle = static_cast<float>(*value);
}

Command read_controls(Line& line, const Command& before) {
    Command command{.yaw = before.yaw, .pitch = before.pitch};
    std::array<bool, directions.size()> going{};
    for (std::string_view word = line.next_word(); !word.empty(); word = line.next_word()) {
        const std::string name = lower_case(word.substr(0, word.find('=')));
        if (name == "yaw" || name == "pitch") {
            read_angle(line, word, name == "yaw" ? command.yaw : command.pitch);
            continue;
        }
        if (name == "angle") {
            read_angle(line, word, command.blade_angle.emplace());
            continue;
        }
        const auto index =
            static_cast<std::size_t>(std::ranges::find(vocabulary, lower_case(word)) - vocabulary.begin());
        if (index == vocabulary.size())
            line.fail(in_quotes(word) + " is not a control", suggest(name, vocabulary));
        if (index < first_direction) {
            command.held.set(static_cast<Control>(index));
        } else if (!std::exchange(going[index - first_direction], true)) {
            command.move += directions[index - first_direction];
        }
    }
    return command;
}

}  // namespace

std::string_view name_of(Control control) {
    return vocabulary[static_cast<std::size_t>(control)];
}

Script::Script(std::string_view file, std::string_view text) {
    double clock = 0.0;  // rounding the total, not each line, keeps a long script on time
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        Line line(file, number, text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
        const std::string_view time = line.next_word();
        if (time.empty()) continue;

        const std::optional<double> seconds = line.number(time);
        if (!seconds || *seconds < 0.0) {
            line.fail(in_quotes(time) + " is not a time",
                      "start the line with seconds, 0 or more, like: 1.5 forward");
        }
        clock += *seconds;
        if (clock > longest) line.fail(in_quotes(time) + " takes the script past 24 hours", "shorten it");
        // A line shorter than a tick still gets one, so that its press is not lost.
        const std::int64_t end = std::max<std::int64_t>(std::llround(clock * ticks_per_second),
                                                        ticks() + (*seconds > 0.0 ? 1 : 0));
        steps_.push_back({end, read_controls(line, steps_.empty() ? Command{} : steps_.back().command)});
    }
    if (steps_.empty()) throw InputError(file, "the script is empty", "write lines like: 1.5 forward");
}

Command Script::at(std::int64_t tick) const {
    const auto step = std::ranges::upper_bound(steps_, tick, {}, &Step::end);
    if (step != steps_.end()) return step->command;
    return {.yaw = steps_.back().command.yaw, .pitch = steps_.back().command.pitch};
}

}  // namespace swathe::game
