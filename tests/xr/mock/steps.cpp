#include <cstdlib>
#include <iterator>
#include <sstream>

#include "xr/mock/mock.hpp"

namespace swathe::mock {
namespace {

struct Step {
    std::string verb, rest;
    std::istringstream words;

    template <class Value>
    Value next(Value otherwise = {}) {
        Value value{};
        if (words >> value) return value;
        words.clear();
        return otherwise;
    }
};

[[noreturn]] void reject(const Step& step) {
    throw Violation{XR_ERROR_RUNTIME_FAILURE,
                    "the test's step '" + step.verb + " " + step.rest + "' is not one"};
}

bool set_up(Step& step) {
    World& here = world();
    const std::set<std::string> traits{"lack",   "refuse",      "see-through", "paced",
                                       "meddle", "ignore-exit", "fail",        "sense-wearer"};
    if (traits.contains(step.verb)) {
        here.traits.insert(step.rest.empty() ? step.verb : step.verb + " " + step.rest);
    } else if (step.verb == "formats") {
        here.formats.assign(std::istream_iterator<std::string>(step.words), {});
    } else if (step.verb == "size") {
        here.eye_size = {step.next(1), step.next(1)};
    } else if (step.verb == "rate") {
        here.period = 1'000'000'000 / step.next(90);
    } else if (step.verb == "need-opengl") {
        const glm::u64vec2 version{step.next(0), step.next(0)};
        here.least_opengl = XR_MAKE_VERSION(version.x, version.y, 0);
    } else {
        return false;
    }
    return true;
}

void recentre(int delay) {
    World& here = world();
    here.local = here.next_local;
    here.local_moves_at = here.time_of(here.frames_waited + delay) - here.period / 2;
    here.next_local = pose_at(here.bodies["head"], here.local_moves_at);
    const glm::vec3 forward = here.next_local.forward();
    here.next_local.rotation = glm::angleAxis(std::atan2(-forward.x, -forward.z), up);
    post(XrEventDataReferenceSpaceChangePending{.type = XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING,
                                                .session = reinterpret_cast<XrSession>(&session()),
                                                .referenceSpaceType = XR_REFERENCE_SPACE_TYPE_LOCAL,
                                                .changeTime = here.local_moves_at});
}

void warn(const std::string& words) {
    const XrDebugUtilsMessengerCreateInfoEXT& messenger = world().messenger;
    const XrDebugUtilsMessengerCallbackDataEXT data{XR_TYPE_DEBUG_UTILS_MESSENGER_CALLBACK_DATA_EXT, nullptr,
                                                    "mock", "xrPollEvent", words.c_str()};
    constexpr XrFlags64 severity = XR_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
    if ((messenger.messageSeverities & severity) != 0)
        messenger.userCallback(severity, XR_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT, &data,
                               messenger.userData);
}

bool steer_session(Step& step) {
    World& here = world();
    const std::map<std::string, XrSessionState> states{
        {"focus", XR_SESSION_STATE_FOCUSED},     {"unfocus", XR_SESSION_STATE_VISIBLE},
        {"hide", XR_SESSION_STATE_SYNCHRONIZED}, {"stop", XR_SESSION_STATE_STOPPING},
        {"exit", XR_SESSION_STATE_STOPPING},     {"lose-session", XR_SESSION_STATE_LOSS_PENDING}};
    if (states.contains(step.verb)) {
        session().exiting |= step.verb == "exit";
        session().idle_polls = step.next(0);
        move_to(states.at(step.verb));
    } else if (step.verb == "lose-instance") {
        post(XrEventDataInstanceLossPending{XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING, nullptr,
                                            here.time_of(here.frames_waited)});
    } else if (step.verb == "overflow") {
        const auto lost = static_cast<std::uint32_t>(here.events.size());
        here.events.clear();
        post(XrEventDataEventsLost{XR_TYPE_EVENT_DATA_EVENTS_LOST, nullptr, lost});
    } else if (step.verb == "take-off" && here.is(xr::user_presence_extension)) {
        post(xr::UserPresenceChanged{.session = reinterpret_cast<XrSession>(&session())});
    } else if (step.verb == "stall") {
        here.stalls = step.next(1);
    } else if (step.verb == "recentre") {
        recentre(step.next(0));
    } else if (step.verb == "stage") {
        here.stage_works = step.rest == "on";
    } else if (step.verb == "warn") {
        warn(step.rest);
    } else if (step.verb == "picture") {
        here.next_picture = step.rest;
    } else if (step.verb == "note") {
        log(step.rest);
    } else {
        return false;
    }
    return true;
}

bool move_player(Step& step) {
    World& here = world();
    if (here.bodies.contains(step.verb)) {
        Body& body = here.bodies[step.verb];
        const glm::vec3 position{step.next(0.0f), step.next(0.0f), step.next(0.0f)};
        const glm::vec3 angles{step.next(0.0f), step.next(0.0f), step.next(0.0f)};
        body.from = pose_at(body, here.time_of(here.frames_waited));
        body.to = {position, look_rotation(angles.x, angles.y, angles.z)};
        body.start = here.frames_waited;
        body.frames = step.next<std::string>() == "over" ? step.next(0) : 0;
    } else if ((step.verb == "lose" || step.verb == "guess" || step.verb == "find") &&
               here.bodies.contains(step.rest)) {
        here.bodies[step.rest].tracking = step.verb;
    } else if (step.verb == "profile") {
        here.profile_in_hand = step.rest;
    } else if (step.verb == "input") {
        const auto path = step.next<std::string>();
        here.inputs["/user/hand/" + std::string(path).insert(path.find('/') + 1, "input/")] = {
            step.next(0.0f), step.next(0.0f)};
    } else {
        return false;
    }
    return true;
}

void read_new_steps() {
    std::ifstream& file = world().steps;
    for (std::string line; file.is_open();) {
        file.clear();
        const std::streampos start = file.tellg();
        if (!std::getline(file, line) || file.eof()) {
            file.clear();
            file.seekg(start);  // the rest of the line is yet to be written
            return;
        }
        std::istringstream steps(line.substr(0, line.find('#')));
        for (std::string step; std::getline(steps >> std::ws, step, ';');)
            world().steps_to_come.push_back(step.substr(0, step.find_last_not_of(' ') + 1));
    }
}

}  // namespace

World& world() {
    static World only;
    return only;
}

void start_afresh() {
    World& here = world() = {};
    const char* folder = std::getenv("MOCK_XR_FOLDER");
    here.folder = std::string(folder != nullptr ? folder : ".") + "/";
    here.log.open(here.folder + "xr.log");
    if (const char* steps = std::getenv("MOCK_XR_STEPS")) here.steps.open(steps);
    take_due_steps();
}

void take_due_steps() {
    World& here = world();
    read_new_steps();
    while (!here.steps_to_come.empty()) {
        Step step{.words = std::istringstream(here.steps_to_come.front())};
        const bool relative = step.words.peek() == '+';
        const int frame = step.next(-1);
        if (!here.next_step_due) here.next_step_due = frame + (relative ? here.frames_waited : 0);
        if (*here.next_step_due > here.frames_waited || (frame >= 0 && !here.session)) return;
        here.next_step_due.reset();
        here.steps_to_come.pop_front();

        step.verb = step.next<std::string>();
        std::getline(step.words >> std::ws, step.rest);
        step.words = std::istringstream(step.rest);
        if (!set_up(step) && !steer_session(step) && !move_player(step)) reject(step);
    }
}

void log(const std::string& line) {
    world().log << world().frames_ended << ' ' << line << '\n' << std::flush;
}

}  // namespace swathe::mock
