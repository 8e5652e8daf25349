#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "view/bindings.hpp"

namespace swathe::ui {

// Of those that are useful at once, the first is taught first. The last four are only the course's.
// `parry` and `wrist` are only for a headset, and `aim` only for a screen.
enum class Lesson : std::uint8_t {
    move,
    look,
    blade,
    fire,
    parry,
    wrist,
    climb,
    jump,
    double_jump,
    dash,
    dash_slash,
    blast,
    reload,
    focus,
    raygun,
    sprint,
    slide,
    wall_run,
    slam,
    aim,
    air_dash,
    mantle,
    run_up,
    pad
};
inline constexpr std::size_t lesson_count = static_cast<std::size_t>(Lesson::pad) + 1;

class Lessons {
public:
    void set(Lesson lesson, bool in = true) { bits_.set(static_cast<std::size_t>(lesson), in); }
    [[nodiscard]] bool has(Lesson lesson) const { return bits_[static_cast<std::size_t>(lesson)]; }

private:
    std::bitset<lesson_count> bits_;
};

// One thing to do with a button, a stick or the body.
struct LessonStep {
    enum class Manner : std::uint8_t { none, press, hold, steer, look, grip, gesture };

    Manner manner = Manner::none;
    view::Action action = view::Action::forward;
    std::string_view gesture;
};

struct LessonPlan {
    // In the settings file, and a screen's in a checkpoint. It is empty for a lesson that does not apply.
    std::string_view name;
    std::string_view tip;
    std::array<LessonStep, 3> steps;
    float practice = 0.0f;        // s for which it must be done, in all
    std::optional<Lesson> after;  // which is taught first

    [[nodiscard]] std::string title() const;
};

[[nodiscard]] const LessonPlan& plan_of(Lesson lesson, bool vr = false);
[[nodiscard]] std::optional<Lesson> lesson_named(std::string_view name, bool vr = false);

}  // namespace swathe::ui
