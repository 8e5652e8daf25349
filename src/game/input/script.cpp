#include "game/input/script.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/time.hpp"
#include "core/words.hpp"

namespace swathe::game {
namespace {

// The controls come first, in the order of Control.
constexpr std::array<std::string_view, 26> vocabulary{
    "jump",  "sprint",  "crouch",  "dash",       "fire",     "alt",        "reload",   "rifle",      "raygun",
    "blade", "reshape", "forward", "back",       "left",     "right",      "yaw=",     "pitch=",     "angle=",
    "head=", "blade=",  "gun=",    "blade_grip", "gun_grip", "blade_lost", "gun_lost", "left_handed"};
constexpr std::size_t first_direction = static_cast<std::size_t>(Control::reshape) + 1;
constexpr std::array<glm::vec2, 4> directions{{{0.0f, 1.0f}, {0.0f, -1.0f}, {-1.0f, 0.0f}, {1.0f, 0.0f}}};
constexpr std::array<std::string_view, 3> posed_parts{"head", "blade", "gun"};
constexpr double widest_angle = 1e6;  // degrees

}  // namespace

class Script::Line {
public:
    Line(std::string_view file, int number, std::string_view text)
        : file_(file), number_(number), rest_(text.substr(0, text.find('#'))) {}

    // Empty at the end of the line.
    std::string_view next_word() {
        rest_ = without_blanks(rest_);
        return take_until(rest_, blank_letters);
    }

    [[noreturn]] void fail(const std::string& problem, std::string_view fix) const {
        throw InputError(file_, number_, problem, fix);
    }

    // A decimal comma is taken for a point, except where it could as well group thousands.
    [[nodiscard]] std::optional<double> number(std::string_view word) const {
        refuse_doubtful_comma(file_, number_, word);
        return parse_decimal(word);
    }

    // Reads the rest into a step that holds what stays from the one before. Returns whether any is for VR.
    bool read_controls(Step& step) {
        bool for_vr = false;
        for (std::string_view word = next_word(); !word.empty(); word = next_word()) {
            if (read_vr_word(word, step)) {
                for_vr = true;
            } else {
                read_plain_word(word, step);
            }
        }
        return for_vr;
    }

private:
    [[nodiscard]] static std::string name_in(std::string_view word) {
        return lower_case(word.substr(0, word.find('=')));
    }

    [[nodiscard]] float angle_in(std::string_view word) const {
        const std::size_t equals = word.find('=');
        const std::optional<double> value =
            equals == std::string_view::npos ? std::nullopt : number(word.substr(equals + 1));
        if (!value || std::abs(*value) > widest_angle) {
            fail(in_quotes(word) + " does not give an angle",
                 "write degrees with no spaces, like yaw=15 or pitch=-5");
        }
        return static_cast<float>(*value);
    }

    void read_pose(std::string_view word, Pose& pose) const {
        constexpr double furthest = 100.0;  // m
        std::vector<double> numbers;
        bool sound = true;
        for (std::size_t mark = word.find('='); sound && mark != std::string_view::npos;) {
            const std::size_t first = mark + 1;
            mark = word.find(',', first);
            const std::optional<double> value = parse_number(word.substr(first, mark - first));
            sound = value && std::abs(*value) <= widest_angle;
            numbers.push_back(value.value_or(0.0));
        }
        if (!sound || (numbers.size() != 3 && numbers.size() != 6)) {
            fail(in_quotes(word) + " does not give a pose",
                 "write x,y,z or x,y,z,yaw,pitch,roll with decimal points and no spaces, like " +
                     name_in(word) + "=0.2,1.4,-0.3");
        }
        if (std::max({std::abs(numbers[0]), std::abs(numbers[1]), std::abs(numbers[2])}) > furthest)
            fail(in_quotes(word) + " is over 100 m from the middle of the room", "give x, y and z in metres");
        pose.position = {numbers[0], numbers[1], numbers[2]};
        if (numbers.size() == 6) pose.angles = {numbers[3], numbers[4], numbers[5]};
        pose.given = true;
    }

    bool read_vr_word(std::string_view word, Step& step) const {
        const std::string whole = lower_case(word);
        const auto* part = std::ranges::find(posed_parts, name_in(word));
        Tracking& tracking = step.tracking;
        if (part != posed_parts.end() && whole != "blade") {
            read_pose(word, step.to[part - posed_parts.begin()]);
        } else if (whole == "blade_grip" || whole == "gun_grip") {
            (whole == "gun_grip" ? tracking.gun : tracking.blade).gripping = true;
        } else if (whole == "blade_lost" || whole == "gun_lost") {
            (whole == "gun_lost" ? tracking.gun : tracking.blade).tracked = false;
        } else if (whole == "left_handed") {
            if (!std::exchange(tracking.left_handed, true)) swap_resting_hands(step);
        } else {
            return false;
        }
        return true;
    }

    static void swap_resting_hands(Step& step) {
        for (Poses* poses : {&step.from, &step.to}) {
            for (Pose& pose : *poses) pose.position.x = pose.given ? pose.position.x : 0.0f - pose.position.x;
        }
    }

    void read_plain_word(std::string_view word, Step& step) {
        Command& command = step.command;
        const std::string name = name_in(word);
        const auto index =
            static_cast<std::size_t>(std::ranges::find(vocabulary, lower_case(word)) - vocabulary.begin());
        if (name == "yaw") {
            command.yaw = angle_in(word);
        } else if (name == "pitch") {
            command.pitch = step.from.front().angles.y = step.to.front().angles.y = angle_in(word);
        } else if (name == "angle") {
            command.blade_angle = angle_in(word);
        } else if (index == vocabulary.size()) {
            fail(in_quotes(word) + " is not a control", suggest(name, vocabulary));
        } else if (index < first_direction) {
            command.held.set(static_cast<Control>(index));
        } else if (!std::exchange(going_[index - first_direction], true)) {
            command.move += directions[index - first_direction];
        }
    }

    std::string_view file_;
    int number_;
    std::string_view rest_;
    std::array<bool, directions.size()> going_{};
};

std::string_view name_of(Control control) {
    return vocabulary[static_cast<std::size_t>(control)];
}

Script::Step Script::Step::released() const {
    const Tracking seen = tracking_at(1.0f);
    return {.begin = end,
            .end = end,
            .command = {.yaw = command.yaw, .pitch = command.pitch},
            .tracking = {seen.head, {seen.blade.pose}, {seen.gun.pose}, seen.left_handed},
            .from = to,
            .to = to};
}

Tracking Script::Step::tracking_at(float share) const {
    const auto pose = [&](std::size_t part) {
        // Unlike glm::mix, this leaves a pose that does not glide exactly where it is.
        const auto glide = [share](glm::vec3 a, glm::vec3 b) { return b + (a - b) * (1.0f - share); };
        const glm::vec3 angles = glide(from[part].angles, to[part].angles);
        return Transform{glide(from[part].position, to[part].position),
                         look_rotation(angles.x, angles.y, angles.z)};
    };
    Tracking now = tracking;
    now.head = pose(0);
    if (now.blade.tracked) now.blade.pose = pose(1);
    if (now.gun.tracked) now.gun.pose = pose(2);
    return now;
}

Script::Script(std::string_view file, std::string_view text, bool vr) : vr_(vr) {
    constexpr int most_lines = 1'000'000;
    if (std::ranges::count(text.substr(0, text.size() - 1), '\n') >= most_lines)
        throw InputError(file, most_lines + 1, "the script has more than 1,000,000 lines", "shorten it");
    const auto at_ease = [](const Transform& pose) {
        return Pose{pose.position, {yaw_of(pose.forward()), pitch_of(pose.forward()), 0.0f}};
    };
    Step last;
    last.to = {at_ease(last.tracking.head), at_ease(last.tracking.blade.pose),
               at_ease(last.tracking.gun.pose)};
    double clock = 0.0;  // rounding the total, not each line, keeps a long script on time
    for (int number = 1; !text.empty(); ++number) {
        Line line(file, number, take_until(text, "\n"));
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
        Step step = last.released();
        step.end = end;
        vr_ = line.read_controls(step) || vr_;
        last = steps_.emplace_back(step);
    }
    if (steps_.empty()) throw InputError(file, "the script is empty", "write lines like: 1.5 forward");
}

Command Script::at(std::int64_t tick) const {
    const auto found = std::ranges::upper_bound(steps_, tick, {}, &Step::end);
    const Step step = found != steps_.end() ? *found : steps_.back().released();
    Command command = step.command;
    if (vr_) {
        const auto length = static_cast<float>(std::max<std::int64_t>(step.end - step.begin, 1));
        command.tracking = step.tracking_at(saturate(static_cast<float>(tick + 1 - step.begin) / length));
    }
    return command;
}

}  // namespace swathe::game
