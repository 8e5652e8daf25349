#include "ui/hud/lessons.hpp"

#include <algorithm>

#include "ui/text.hpp"

namespace swathe::ui {
namespace {

// A headset's lessons have names of their own, since a hand that knows a key does not know a controller.
constexpr std::string_view headset_prefix = "vr_";

constexpr LessonStep press(view::Action action) {
    return {LessonStep::Manner::press, action};
}
constexpr LessonStep hold(view::Action action) {
    return {LessonStep::Manner::hold, action};
}
constexpr LessonStep gesture(std::string_view words) {
    return {.manner = LessonStep::Manner::gesture, .gesture = words};
}

constexpr auto screen_plans = [] {
    using enum view::Action;
    return std::array<LessonPlan, lesson_count>{{
        {"move", "Keep moving. Speed is what keeps you alive.", {{{LessonStep::Manner::steer}}}, 0.8f},
        {"look", "Find them before they find you.", {{{LessonStep::Manner::look}}}, 0.4f},
        {"blade", "Cuts all within reach, and every kill heals you.", {press(blade), press(fire)}},
        {"fire", "Line them up: a bullet goes through three.", {hold(fire)}, 0.3f},
        {},
        {},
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

// Of the controllers' inputs, `blade` stands for that hand's trigger.
constexpr auto headset_plans = [] {
    using enum view::Action;
    const auto same = [](Lesson lesson, std::string_view name) {
        LessonPlan plan = screen_plans[static_cast<std::size_t>(lesson)];
        plan.name = name;
        return plan;
    };
    return std::array<LessonPlan, lesson_count>{{
        same(Lesson::move, "vr_move"),
        {"vr_turn", "Or turn on your feet. Some will get behind you.", {{{LessonStep::Manner::look}}}},
        {"vr_swing", "Only a quick stroke cuts. Every kill heals you.", {gesture("FROM THE SHOULDER")}},
        same(Lesson::fire, "vr_fire"),
        {"vr_parry",
         "It turns claws and bolts aside.",
         {gesture("BLOCK WITH THE BLADE")},
         0.0f,
         Lesson::blade},
        {"vr_wrist", "Health, dashes, the wave and your score.", {gesture("LOOK AT YOUR GUN ARM")}, 0.4f},
        {"vr_climb",
         "Grip the chevrons, and go hand over hand.",
         {LessonStep{LessonStep::Manner::grip}, gesture("PULL")},
         0.5f},
        same(Lesson::jump, "vr_jump"),
        same(Lesson::double_jump, "vr_double_jump"),
        same(Lesson::dash, "vr_dash"),
        {"vr_dash_slash",
         "Swing in a dash to cut a lane.",
         {press(dash), gesture("SWING")},
         0.0f,
         Lesson::dash},
        {"vr_blast", "Fill the bar, then let go to clear a crowd.", {hold(alt)}, 0.0f, Lesson::raygun},
        same(Lesson::reload, "vr_reload"),
        {"vr_focus", "Slows time, but not your arm.", {hold(blade)}, 0.0f, Lesson::blade},
        {"vr_swap_guns", "The ray gun's beam cuts through all.", {press(swap)}, 0.0f, Lesson::fire},
        {"vr_sprint", "Push it all the way, to leave a pack behind.", {hold(forward)}, 0.5f},
        same(Lesson::slide, "vr_slide"),
        same(Lesson::wall_run, "vr_wall_run"),
        same(Lesson::slam, "vr_slam"),
        {},
        same(Lesson::air_dash, "vr_air_dash"),
        same(Lesson::mantle, "vr_mantle"),
        same(Lesson::run_up, "vr_run_up"),
        same(Lesson::pad, "vr_pad"),
    }};
}();

}  // namespace

std::string LessonPlan::title() const {
    return upper_case(name.substr(name.starts_with(headset_prefix) ? headset_prefix.size() : 0));
}

const LessonPlan& plan_of(Lesson lesson, bool vr) {
    return (vr ? headset_plans : screen_plans).at(static_cast<std::size_t>(lesson));
}

std::optional<Lesson> lesson_named(std::string_view name, bool vr) {
    const auto& plans = vr ? headset_plans : screen_plans;
    const auto index = std::ranges::find(plans, name, &LessonPlan::name) - plans.begin();
    if (name.empty() || index == std::ssize(plans)) return std::nullopt;
    return static_cast<Lesson>(index);
}

}  // namespace swathe::ui
