#include "ui/hud/lessons.hpp"

#include <algorithm>

namespace swathe::ui {
namespace {

constexpr auto lesson_plans = [] {
    using enum view::Action;
    using Manner = LessonStep::Manner;
    constexpr auto press = [](view::Action action) { return LessonStep{Manner::press, action}; };
    constexpr auto hold = [](view::Action action) { return LessonStep{Manner::hold, action}; };
    return std::array<LessonPlan, lesson_count>{{
        {"move", "Keep moving. Speed is what keeps you alive.", {{{Manner::steer}}}, 0.8f},
        {"look", "Find them before they find you.", {{{Manner::look}}}, 0.4f},
        {"blade", "Cuts all within reach, and every kill heals you.", {press(blade), press(fire)}},
        {"fire", "Line them up: a bullet goes through three.", {hold(fire)}, 0.3f},
        {"climb", "Walk into the chevrons. You can hang and shoot.", {hold(forward)}, 0.5f},
        {"jump", "Clears gaps, and the heads of a pack.", {press(jump)}},
        {"double_jump",
         "Jump again in the air, to go further.",
         {press(jump), press(jump)},
         0.0f,
         Lesson::jump},
        {"dash", "Ploughs through a pack, and soon comes back.", {press(dash)}},
        {"dash_slash",
         "Swing in a dash to cut a lane. It refunds the dash.",
         {press(dash), press(fire)},
         0.0f,
         Lesson::dash},
        {"blast", "Fill the ring, then let go to clear a crowd.", {hold(alt)}, 0.0f, Lesson::raygun},
        {"reload", "In a lull, before it runs dry.", {press(reload)}},
        {"focus", "Slows time. Turn the line, then swing along it.", {hold(alt)}, 0.4f, Lesson::blade},
        {"ray_gun",
         "Its beam cuts through all. Sweep it slowly.",
         {press(raygun), hold(fire)},
         0.6f,
         Lesson::fire},
        {"sprint", "Leaves a pack behind.", {hold(sprint)}, 0.5f},
        {"slide", "At a run: a burst of speed, low to the ground.", {hold(crouch)}},
        {"wall_run",
         "Jump beside a wall to run on it. Jump to leap off.",
         {press(jump), hold(forward)},
         0.4f,
         Lesson::jump},
        {"slam",
         "From high in the air. A longer fall hits wider.",
         {press(jump), press(crouch)},
         0.0f,
         Lesson::double_jump},
        {"aim", "Tightens the rifle's spread.", {hold(alt)}, 0.3f, Lesson::fire},
        {"air_dash",
         "Jump twice and dash, to cross the widest gaps.",
         {press(jump), press(jump), press(dash)}},
        {"mantle", "Jump at a ledge to pull yourself over it.", {hold(forward), press(jump)}},
        {"run_up", "Jump straight at a wall to run up it.", {hold(forward), press(jump)}},
        {"pad", "Run onto it, and fly.", {hold(forward)}},
    }};
}();

}  // namespace

const LessonPlan& plan_of(Lesson lesson) {
    return lesson_plans.at(static_cast<std::size_t>(lesson));
}

std::optional<Lesson> lesson_named(std::string_view name) {
    const auto index = std::ranges::find(lesson_plans, name, &LessonPlan::name) - lesson_plans.begin();
    if (index == std::ssize(lesson_plans)) return std::nullopt;
    return static_cast<Lesson>(index);
}

}  // namespace swathe::ui
