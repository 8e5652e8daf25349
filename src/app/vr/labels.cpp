#include "app/vr/labels.hpp"

namespace swathe::app {
namespace {

// As xr/bindings.cpp binds them.
struct Markings {
    std::string_view name, stick, grip, jump, dash, swap, reload, pause;
};

Markings markings_of(xr::Profile profile) {
    switch (profile) {
        case xr::Profile::index:
            return {"Index controllers", "STICK",  "GRIP",        "RIGHT A",
                    "RIGHT B",           "LEFT A", "STICK CLICK", "LEFT B"};
        case xr::Profile::vive:
            return {"Vive wands",     "PAD",        "GRIP", "RIGHT PAD CLICK",
                    "LEFT PAD CLICK", "RIGHT MENU", "",     "LEFT MENU"};
        case xr::Profile::simple: return {.name = "Controllers", .jump = "RIGHT MENU", .pause = "LEFT MENU"};
        default: return {"Touch controllers", "STICK", "GRIP", "A", "B", "X", "STICK CLICK", "Y"};
    }
}

}  // namespace

view::Prompts prompts_for(xr::Profile profile, const view::Headgear& settings) {
    using view::Action;
    const Markings markings = markings_of(profile);
    const auto on = [](bool left, std::string_view input) {
        return input.empty() ? std::string() : std::string(left ? "LEFT " : "RIGHT ").append(input);
    };
    const bool left_blade = settings.main_hand == view::Side::left;
    const bool left_walks = settings.move_stick == view::Side::left;
    view::Prompts prompts{.pad_in_hand = true,
                          .in_vr = true,
                          .pad_name = std::string(markings.name),
                          .accept = "TRIGGER",
                          .back = std::string(markings.dash.empty() ? markings.pause : markings.dash),
                          .pause = std::string(markings.pause),
                          .clear = std::string(markings.reload),
                          .turn = on(!left_walks, markings.stick),
                          .grip = std::string(markings.grip)};
    const auto label = [&prompts](Action action, std::string_view words) {
        prompts.labels[action][view::pad_slot] = words;
    };
    for (const Action action : {Action::forward, Action::back, Action::left, Action::right})
        label(action, on(left_walks, markings.stick));
    label(markings.stick.empty() ? Action::forward : Action::blade, on(left_blade, "TRIGGER"));
    label(Action::crouch, markings.stick.empty() ? "" : on(!left_walks, markings.stick) + " BACK");
    label(Action::fire, on(!left_blade, "TRIGGER"));
    label(Action::alt, on(!left_blade, markings.grip));
    label(Action::jump, markings.jump);
    label(Action::dash, markings.dash);
    label(Action::swap, markings.swap);
    label(Action::reload, markings.reload);
    return prompts;
}

}  // namespace swathe::app
