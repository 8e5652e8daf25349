#include "xr/controllers.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace swathe::xr {
namespace {

struct ActionKind {
    std::string_view name, label;  // the label is shown in the runtime's own screen of bindings
    XrActionType type;
};

// In the order of Action.
constexpr std::array<ActionKind, action_count> action_kinds{{
    {"grip", "Hand", XR_ACTION_TYPE_POSE_INPUT},
    {"aim", "Aim and point", XR_ACTION_TYPE_POSE_INPUT},
    {"stick", "Move or turn", XR_ACTION_TYPE_VECTOR2F_INPUT},
    {"trigger", "Fire, focus or choose", XR_ACTION_TYPE_FLOAT_INPUT},
    {"squeeze", "Climb or second fire", XR_ACTION_TYPE_FLOAT_INPUT},
    {"pulse", "Vibration", XR_ACTION_TYPE_VIBRATION_OUTPUT},
    {"jump", "Jump", XR_ACTION_TYPE_BOOLEAN_INPUT},
    {"dash", "Dash", XR_ACTION_TYPE_BOOLEAN_INPUT},
    {"swap", "Swap guns", XR_ACTION_TYPE_BOOLEAN_INPUT},
    {"reload", "Reload", XR_ACTION_TYPE_BOOLEAN_INPUT},
    {"pause", "Pause", XR_ACTION_TYPE_BOOLEAN_INPUT},
}};

constexpr std::array<const char*, 2> hand_paths{"/user/hand/left", "/user/hand/right"};

// A wind-up takes a hand behind the headset's cameras, where the runtime follows it by its inertia alone.
// That is good for about this long.
constexpr XrDuration longest_guess = one_second / 2;

float within(float value, float least, float most) {
    return std::isfinite(value) ? std::clamp(value, least, most) : 0.0f;
}

}  // namespace

Controllers::Controllers(XrInstance instance, XrSession session) : instance_(instance), session_(session) {
    for (std::size_t side = 0; side < hands_.size(); ++side) hands_[side].path = path(hand_paths[side]);
    create_actions();

    // A runtime may not know some controller, and the player's is probably another.
    XrResult best = XR_ERROR_PATH_UNSUPPORTED;
    for (const Layout& layout : layouts()) {
        const XrResult result = suggest(layout);
        if (XR_FAILED(best)) best = result;
    }
    check(best, "xrSuggestInteractionProfileBindings");

    for (Hand& hand : hands_) {
        hand.grip = space_of(Action::grip, hand);
        hand.aim = space_of(Action::aim, hand);
    }
    XrActionSet set = set_.get();
    const XrSessionActionSetsAttachInfo info{
        .type = XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, .countActionSets = 1, .actionSets = &set};
    check(xrAttachSessionActionSets(session_, &info), "xrAttachSessionActionSets");
}

XrPath Controllers::path(const std::string& text) const {
    XrPath found = XR_NULL_PATH;
    check(xrStringToPath(instance_, text.c_str(), &found), "xrStringToPath");
    return found;
}

void Controllers::create_actions() {
    XrActionSetCreateInfo set_info{XR_TYPE_ACTION_SET_CREATE_INFO};
    put_text(set_info.actionSetName, "play");
    put_text(set_info.localizedActionSetName, "Play");
    XrActionSet set = XR_NULL_HANDLE;
    check(xrCreateActionSet(instance_, &set_info, &set), "xrCreateActionSet");
    set_.reset(set);

    const std::array both_hands{hands_[0].path, hands_[1].path};
    for (std::size_t i = 0; i < action_count; ++i) {
        XrActionCreateInfo info{.type = XR_TYPE_ACTION_CREATE_INFO, .actionType = action_kinds[i].type};
        put_text(info.actionName, action_kinds[i].name);
        put_text(info.localizedActionName, action_kinds[i].label);
        if (static_cast<Action>(i) <= Action::pulse) {
            info.countSubactionPaths = both_hands.size();
            info.subactionPaths = both_hands.data();
        }
        XrAction made = XR_NULL_HANDLE;
        check(xrCreateAction(set, &info, &made), "xrCreateAction");
        actions_[i].reset(made);
    }
}

XrResult Controllers::suggest(const Layout& layout) const {
    std::vector<XrActionSuggestedBinding> suggestions;
    for (const std::span<const Binding> bindings : {common_bindings(), layout.bindings}) {
        for (const Binding& binding : bindings) {
            for (std::size_t side = 0; side < hands_.size(); ++side) {
                if (binding.side != Side::both && binding.side != static_cast<Side>(side)) continue;
                suggestions.push_back(
                    {action(binding.action), path(hand_paths[side] + ("/" + std::string(binding.path)))});
            }
        }
    }
    const XrInteractionProfileSuggestedBinding info{
        .type = XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING,
        .interactionProfile = path(layout.path),
        .countSuggestedBindings = static_cast<std::uint32_t>(suggestions.size()),
        .suggestedBindings = suggestions.data()};
    return xrSuggestInteractionProfileBindings(instance_, &info);
}

OwnedSpace Controllers::space_of(Action pose, const Hand& hand) const {
    const XrActionSpaceCreateInfo info{.type = XR_TYPE_ACTION_SPACE_CREATE_INFO,
                                       .action = action(pose),
                                       .subactionPath = hand.path,
                                       .poseInActionSpace = identity_pose};
    XrSpace space = XR_NULL_HANDLE;
    check(xrCreateActionSpace(session_, &info, &space), "xrCreateActionSpace");
    return OwnedSpace(space);
}

const Layout* Controllers::layout_in(const Hand& hand) const {
    XrInteractionProfileState state{XR_TYPE_INTERACTION_PROFILE_STATE};
    check(xrGetCurrentInteractionProfile(session_, hand.path, &state), "xrGetCurrentInteractionProfile");
    for (const Layout& layout : layouts()) {
        if (path(layout.path) == state.interactionProfile) return &layout;
    }
    return nullptr;
}

bool Controllers::read(const Room& room, XrTime time, Readings& readings) {
    const XrActiveActionSet active{set_.get(), XR_NULL_PATH};
    const XrActionsSyncInfo info{
        .type = XR_TYPE_ACTIONS_SYNC_INFO, .countActiveActionSets = 1, .activeActionSets = &active};
    const bool focused = check(xrSyncActions(session_, &info), "xrSyncActions") != XR_SESSION_NOT_FOCUSED;

    const bool profiles_known = std::exchange(profiles_known_, true);
    for (std::size_t side = 0; side < hands_.size(); ++side) {
        Hand& hand = hands_[side];
        if (!profiles_known) hand.layout = layout_in(hand);
        if (focused) readings.controllers[side] = read(hand, room, time);
        if (hand.layout != nullptr) readings.controllers[side].profile = hand.layout->profile;
    }
    if (!focused) return false;
    readings.buttons = {.jump = pressed(Action::jump),
                        .dash = pressed(Action::dash),
                        .swap = pressed(Action::swap),
                        .reload = pressed(Action::reload),
                        .pause = pressed(Action::pause)};
    return true;
}

Controller Controllers::read(Hand& hand, const Room& room, XrTime time) const {
    const float full_squeeze = hand.layout != nullptr ? hand.layout->full_squeeze : 1.0f;
    Controller controller{.stick = tilt(hand),
                          .trigger = pull(Action::trigger, hand),
                          .squeeze = std::min(pull(Action::squeeze, hand) / full_squeeze, 1.0f)};
    const std::optional<Sighting> grip = room.locate(hand.grip.get(), time);
    if (grip && grip->position_tracked) hand.last_tracked = time;
    if (!grip || !hand.last_tracked || time - *hand.last_tracked > longest_guess) return controller;
    controller.grip = grip->pose;
    if (const std::optional<Sighting> aim = room.locate(hand.aim.get(), time)) controller.aim = aim->pose;
    return controller;
}

bool Controllers::pressed(Action button) const {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, action(button), XR_NULL_PATH};
    XrActionStateBoolean state{XR_TYPE_ACTION_STATE_BOOLEAN};
    check(xrGetActionStateBoolean(session_, &info, &state), "xrGetActionStateBoolean");
    return state.isActive && state.currentState;
}

float Controllers::pull(Action lever, const Hand& hand) const {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, action(lever), hand.path};
    XrActionStateFloat state{XR_TYPE_ACTION_STATE_FLOAT};
    check(xrGetActionStateFloat(session_, &info, &state), "xrGetActionStateFloat");
    return state.isActive ? within(state.currentState, 0.0f, 1.0f) : 0.0f;
}

glm::vec2 Controllers::tilt(const Hand& hand) const {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, action(Action::stick), hand.path};
    XrActionStateVector2f state{XR_TYPE_ACTION_STATE_VECTOR2F};
    check(xrGetActionStateVector2f(session_, &info, &state), "xrGetActionStateVector2f");
    if (!state.isActive) return glm::vec2(0.0f);
    return {within(state.currentState.x, -1.0f, 1.0f), within(state.currentState.y, -1.0f, 1.0f)};
}

void Controllers::vibrate(std::size_t side, float strength, float seconds) const {
    constexpr float longest = 10.0f;  // s
    assert(side < hands_.size());
    const Hand& hand = hands_[side];
    if (hand.layout == nullptr) return;
    const auto duration = static_cast<XrDuration>(
        std::llround(static_cast<double>(within(seconds, 0.0f, longest)) * one_second));
    const XrHapticVibration pulse{.type = XR_TYPE_HAPTIC_VIBRATION,
                                  .duration = duration > 0 ? duration : XR_MIN_HAPTIC_DURATION,
                                  .frequency = XR_FREQUENCY_UNSPECIFIED,
                                  .amplitude = within(strength, 0.0f, 1.0f)};
    const XrHapticActionInfo info{XR_TYPE_HAPTIC_ACTION_INFO, nullptr, action(Action::pulse), hand.path};
    check(xrApplyHapticFeedback(session_, &info, reinterpret_cast<const XrHapticBaseHeader*>(&pulse)),
          "xrApplyHapticFeedback");
}

}  // namespace swathe::xr
