#include <algorithm>
#include <sstream>
#include <utility>

#include "xr/mock/mock.hpp"

namespace swathe::mock {
namespace {

struct Device {
    std::string path;
    std::string inputs;  // as the specification lists them, with the hand where only one has it
};

const std::map<std::string, Device> devices{
    {"simple", {"/interaction_profiles/khr/simple_controller", "select/click menu/click"}},
    {"vive",
     {"/interaction_profiles/htc/vive_controller",
      "squeeze/click menu/click trigger/click trigger/value trackpad trackpad/click trackpad/touch"}},
    {"touch",
     {"/interaction_profiles/oculus/touch_controller",
      "left:x/click left:y/click left:menu/click right:a/click right:b/click squeeze/value trigger/value "
      "trigger/touch thumbstick thumbstick/click thumbstick/touch thumbrest/touch"}},
    {"index",
     {"/interaction_profiles/valve/index_controller",
      "a/click b/click squeeze/value squeeze/force trigger/click trigger/value trigger/touch thumbstick "
      "thumbstick/click thumbstick/touch trackpad trackpad/force trackpad/touch"}}};

std::set<std::string> paths_of(const Device& device) {
    std::set<std::string> paths;
    for (const std::string hand : {"left", "right"}) {
        const std::string top = "/user/hand/" + hand, inputs = top + "/input/";
        paths.insert(top + "/output/haptic");
        std::istringstream words(device.inputs + " grip/pose aim/pose");
        const std::string own = hand + ":";
        for (std::string word; words >> word;)
            paths.insert(inputs + word.substr(word.starts_with(own) ? own.size() : 0));
    }
    return paths;
}

const std::string& text_of(XrPath path) {
    demand(path != XR_NULL_PATH && path <= world().paths.size(), XR_ERROR_PATH_INVALID,
           "there is no such path");
    return world().paths[path - 1];
}

std::string hand_of(XrPath path) {
    return text_of(path).substr(std::string_view("/user/hand/").size());
}

XrResult string_to_path(XrInstance, const char* text, XrPath* path) {
    std::vector<std::string>& paths = world().paths;
    if (std::ranges::count(paths, text) == 0) paths.emplace_back(text);
    *path = std::ranges::find(paths, text) - paths.begin() + 1;
    return XR_SUCCESS;
}

void demand_not_attached() {
    demand(!world().session || !session().attached, XR_ERROR_ACTIONSETS_ALREADY_ATTACHED,
           "actions are fixed once they are attached");
}

void demand_attached() {
    demand(session().attached, XR_ERROR_ACTIONSET_NOT_ATTACHED, "the actions must be attached first");
}

XrResult create_action_set(XrInstance, const XrActionSetCreateInfo* info, XrActionSet* handle) {
    demand(info->localizedActionSetName[0] != '\0', XR_ERROR_LOCALIZED_NAME_INVALID, "a set needs a label");
    *handle = reinterpret_cast<XrActionSet>(&world().actions);
    return XR_SUCCESS;
}

XrResult destroy_action_set(XrActionSet) {
    world().actions.clear();
    world().bindings.clear();
    return XR_SUCCESS;
}

XrResult create_action(XrActionSet, const XrActionCreateInfo* info, XrAction* handle) {
    demand_not_attached();
    const Action action{info->actionType,
                        info->actionName,
                        info->localizedActionName,
                        {info->subactionPaths, info->subactionPaths + info->countSubactionPaths}};
    demand(!action.label.empty(), XR_ERROR_LOCALIZED_NAME_INVALID, "an action needs a label");
    for (const Action& other : world().actions)
        demand(other.name != action.name && other.label != action.label, XR_ERROR_NAME_DUPLICATED,
               action.name);
    *handle = reinterpret_cast<XrAction>(&world().actions.emplace_back(action));
    return XR_SUCCESS;
}

XrResult destroy_action(XrAction handle) {
    return destroy(world().actions, handle);
}

XrResult suggest_bindings(XrInstance, const XrInteractionProfileSuggestedBinding* info) {
    demand_not_attached();
    const auto device = std::ranges::find_if(
        devices, [&](const auto& named) { return named.second.path == text_of(info->interactionProfile); });
    demand(device != devices.end(), XR_ERROR_PATH_UNSUPPORTED, "there is no such profile");
    if (world().is("refuse " + device->first)) return XR_ERROR_PATH_UNSUPPORTED;
    const std::set<std::string> paths = paths_of(device->second);
    const std::span suggested(info->suggestedBindings, info->countSuggestedBindings);
    for (const XrActionSuggestedBinding& binding : suggested) {
        demand(paths.contains(text_of(binding.binding)), XR_ERROR_PATH_UNSUPPORTED,
               device->first + " has no " + text_of(binding.binding));
    }
    world().bindings[device->first].assign(suggested.begin(), suggested.end());
    return XR_SUCCESS;
}

XrResult attach_actions(XrSession, const XrSessionActionSetsAttachInfo*) {
    demand_not_attached();
    session().attached = true;
    return XR_SUCCESS;
}

XrResult sync_actions(XrSession handle, const XrActionsSyncInfo*) {
    World& here = world();
    demand_attached();
    running_session().synced_in_focus = session().state == XR_SESSION_STATE_FOCUSED;
    if (!session().synced_in_focus) return XR_SESSION_NOT_FOCUSED;
    const std::string profile = here.bindings.contains(here.profile_in_hand) ? here.profile_in_hand : "none";
    if (std::exchange(here.profile, profile) != profile)
        post(XrEventDataInteractionProfileChanged{XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED, nullptr,
                                                  handle});
    return XR_SUCCESS;
}

XrResult get_profile(XrSession, XrPath, XrInteractionProfileState* state) {
    demand_attached();
    state->interactionProfile = XR_NULL_PATH;
    if (world().profile == "none") return XR_SUCCESS;
    return string_to_path(XR_NULL_HANDLE, devices.at(world().profile).path.c_str(),
                          &state->interactionProfile);
}

// The inputs or outputs that an action reaches just now, on one hand or on either.
std::vector<std::string> sources(const void* handle, XrPath hand, XrActionType type) {
    demand_attached();
    const Action& action = living(world().actions, handle);
    demand(action.type == type, XR_ERROR_ACTION_TYPE_MISMATCH, action.name + " is of another type");
    demand(hand == XR_NULL_PATH || std::ranges::count(action.hands, hand) > 0, XR_ERROR_PATH_UNSUPPORTED,
           action.name + " was not made for that hand");
    std::vector<std::string> found;
    if (!running_session().synced_in_focus || world().profile == "none") return found;
    for (const XrActionSuggestedBinding& binding : world().bindings.at(world().profile)) {
        const std::string& path = text_of(binding.binding);
        if (binding.action == handle && (hand == XR_NULL_PATH || path.starts_with(text_of(hand))))
            found.push_back(path);
    }
    return found;
}

glm::vec2 strongest(const XrActionStateGetInfo& info, XrActionType type, XrBool32& active) {
    glm::vec2 most{0.0f};
    active = XR_FALSE;
    for (const std::string& path : sources(info.action, info.subactionPath, type)) {
        active = XR_TRUE;
        if (glm::length(world().inputs[path]) > glm::length(most)) most = world().inputs[path];
    }
    return most;
}

XrResult get_boolean(XrSession, const XrActionStateGetInfo* info, XrActionStateBoolean* state) {
    state->currentState = strongest(*info, XR_ACTION_TYPE_BOOLEAN_INPUT, state->isActive).x > 0.5f;
    return XR_SUCCESS;
}

XrResult get_float(XrSession, const XrActionStateGetInfo* info, XrActionStateFloat* state) {
    state->currentState = strongest(*info, XR_ACTION_TYPE_FLOAT_INPUT, state->isActive).x;
    return XR_SUCCESS;
}

XrResult get_vector(XrSession, const XrActionStateGetInfo* info, XrActionStateVector2f* state) {
    const glm::vec2 value = strongest(*info, XR_ACTION_TYPE_VECTOR2F_INPUT, state->isActive);
    state->currentState = {value.x, value.y};
    return XR_SUCCESS;
}

XrResult vibrate(XrSession, const XrHapticActionInfo* info, const XrHapticBaseHeader* feedback) {
    const auto& pulse = *reinterpret_cast<const XrHapticVibration*>(feedback);
    if (sources(info->action, info->subactionPath, XR_ACTION_TYPE_VIBRATION_OUTPUT).empty())
        return XR_SUCCESS;
    std::ostringstream line;
    line << "haptic " << hand_of(info->subactionPath) << ' ' << pulse.amplitude << ' '
         << static_cast<double>(pulse.duration) * 1e-9;
    log(line.str());
    return XR_SUCCESS;
}

XrResult list_spaces(XrSession, std::uint32_t capacity, std::uint32_t* count, XrReferenceSpaceType* out) {
    std::vector types{XR_REFERENCE_SPACE_TYPE_VIEW, XR_REFERENCE_SPACE_TYPE_LOCAL};
    if (!world().is("lack stage")) types.push_back(XR_REFERENCE_SPACE_TYPE_STAGE);
    return hand_over(types, capacity, count, out);
}

XrResult create_reference_space(XrSession, const XrReferenceSpaceCreateInfo* info, XrSpace* handle) {
    demand(info->referenceSpaceType != XR_REFERENCE_SPACE_TYPE_STAGE || !world().is("lack stage"),
           XR_ERROR_REFERENCE_SPACE_UNSUPPORTED, "no stage was offered");
    *handle = reinterpret_cast<XrSpace>(&session().spaces.emplace_back(Space{info->referenceSpaceType}));
    return XR_SUCCESS;
}

XrResult create_action_space(XrSession, const XrActionSpaceCreateInfo* info, XrSpace* handle) {
    const Space space{.action = &living(world().actions, info->action), .hand = info->subactionPath};
    *handle = reinterpret_cast<XrSpace>(&session().spaces.emplace_back(space));
    return XR_SUCCESS;
}

XrResult destroy_space(XrSpace handle) {
    return destroy(session().spaces, handle);
}

XrResult locate_space(XrSpace handle, XrSpace base, XrTime time, XrSpaceLocation* location) {
    const Space& space = living(session().spaces, handle);
    Placement placed{};
    if (space.action == nullptr) {
        placed = place("head", {}, base, time);
    } else if (const auto poses = sources(space.action, space.hand, XR_ACTION_TYPE_POSE_INPUT);
               !poses.empty()) {
        const float pitch = poses.front().ends_with("aim/pose") ? -60.0f : 0.0f;
        placed = place(hand_of(space.hand), {.rotation = look_rotation(0.0f, pitch)}, base, time);
    }
    location->pose = placed.pose;
    location->locationFlags = placed.flags;
    return XR_SUCCESS;
}

}  // namespace

Transform pose_at(const Body& body, XrTime time) {
    if (body.frames == 0) return body.to;
    const auto elapsed = static_cast<float>(time - world().time_of(body.start));
    return mix(body.from, body.to,
               std::clamp(elapsed / static_cast<float>(body.frames * world().period), 0.0f, 1.0f));
}

Placement place(const std::string& body, const Transform& offset, XrSpace base, XrTime time) {
    const World& here = world();
    demand(time == here.time_of(here.frames_waited - 1), XR_ERROR_TIME_INVALID,
           "poses should be those predicted for the frame");
    const bool on_stage = living(session().spaces, base).type == XR_REFERENCE_SPACE_TYPE_STAGE;
    const Transform origin = on_stage                      ? Transform{}
                             : time >= here.local_moves_at ? here.next_local
                                                           : here.local;
    const auto [position, rotation] = origin.inverse() * pose_at(here.bodies.at(body), time) * offset;

    const std::string& tracking = here.bodies.at(body).tracking;
    XrSpaceLocationFlags flags = XR_SPACE_LOCATION_ORIENTATION_VALID_BIT |
                                 XR_SPACE_LOCATION_POSITION_VALID_BIT |
                                 XR_SPACE_LOCATION_ORIENTATION_TRACKED_BIT;
    if (tracking == "find") flags |= XR_SPACE_LOCATION_POSITION_TRACKED_BIT;
    if (tracking == "lose" || (on_stage && !here.stage_works)) flags = 0;
    return {{{rotation.x, rotation.y, rotation.z, rotation.w}, {position.x, position.y, position.z}}, flags};
}

Calls input_calls() {
    return {entry<string_to_path>("xrStringToPath"),
            entry<create_action_set>("xrCreateActionSet"),
            entry<destroy_action_set>("xrDestroyActionSet"),
            entry<create_action>("xrCreateAction"),
            entry<destroy_action>("xrDestroyAction"),
            entry<suggest_bindings>("xrSuggestInteractionProfileBindings"),
            entry<attach_actions>("xrAttachSessionActionSets"),
            entry<sync_actions>("xrSyncActions"),
            entry<get_profile>("xrGetCurrentInteractionProfile"),
            entry<get_boolean>("xrGetActionStateBoolean"),
            entry<get_float>("xrGetActionStateFloat"),
            entry<get_vector>("xrGetActionStateVector2f"),
            entry<vibrate>("xrApplyHapticFeedback"),
            entry<list_spaces>("xrEnumerateReferenceSpaces"),
            entry<create_reference_space>("xrCreateReferenceSpace"),
            entry<create_action_space>("xrCreateActionSpace"),
            entry<destroy_space>("xrDestroySpace"),
            entry<locate_space>("xrLocateSpace")};
}

}  // namespace swathe::mock
