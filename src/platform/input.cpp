#include "platform/input.hpp"

#include <SDL_events.h>

#include <utility>

#include "core/time.hpp"
#include "game/game.hpp"
#include "platform/actions.hpp"
#include "platform/button_codes.hpp"
#include "platform/buttons.hpp"
#include "platform/gaze.hpp"
#include "platform/menu_keys.hpp"
#include "platform/pads.hpp"
#include "platform/sticks.hpp"
#include "view/aim_assist.hpp"
#include "view/rumble.hpp"

namespace swathe::platform {

// Sends each of SDL's events to the part that makes sense of it.
class Input::Devices {
public:
    explicit Devices(const view::Preferences& preferences)
        : preferences_(preferences), actions_(preferences) {
        gaze_.pitch_limit = game::default_tuning().player.pitch_limit;
        read_layout();
        relabel();
    }

private:
    friend class Input;

    void handle(const SDL_Event& event);
    void handle_key(const SDL_KeyboardEvent& key);
    void handle_click(const SDL_MouseButtonEvent& click);
    void handle_motion(const SDL_MouseMotionEvent& motion);
    void handle_wheel(const SDL_MouseWheelEvent& wheel);
    void handle_pad(const SDL_Event& event);
    void press(view::Button button, bool shifted = false);
    void release(view::Button button);
    void lose_focus();
    void point_at(Uint32 window, glm::ivec2 position);
    [[nodiscard]] glm::vec2 walk_by_stick() const;
    void look_by_stick(float seconds);
    void shake_pad(float seconds);
    void read_layout();
    void relabel();

    const view::Preferences& preferences_;
    Pads pads_;
    Actions actions_;
    MenuKeys menu_keys_;
    Gaze gaze_;
    LookStick look_stick_;
    std::optional<view::AimMark> mark_;
    bool mouse_aims_ = true;  // it has moved since the look stick last did
    view::Rumble rumble_;
    float rumble_setting_ = preferences_.pad.rumble;

    bool playing_ = false;
    Requests requests_;  // of the poll under way
    glm::vec2 pointer_{0.0f};
    int mouse_travel_ = 0;  // counts since the pad in hand was last pressed
    bool dragging_ = false;
    bool reshape_ = false;

    Markings markings_, labelled_markings_;
    std::optional<view::Bindings> labelled_bindings_;
    view::Prompts prompts_;
};

void Input::Devices::press(view::Button button, bool shifted) {
    actions_.press(button, playing_);
    view::MenuInput& menu = requests_.menu;
    if (!playing_ || !can_bind(button)) menu_keys_.press(button, shifted, menu.keys);
    if (!playing_ && !menu.pressed && can_bind(button)) menu.pressed = button;
    if (actions_.action_of(button)) return;
    if (button == key_button(SDL_SCANCODE_P)) menu.keys.push_back(view::MenuKey::pause);
    reshape_ |= playing_ && button == key_button(SDL_SCANCODE_F5);
}

void Input::Devices::release(view::Button button) {
    actions_.release(button);
    menu_keys_.release(button);
}

// The releases will go to another window.
void Input::Devices::lose_focus() {
    requests_.focus_lost = true;
    for (const Device device : {Device::keyboard, Device::mouse, Device::pad}) actions_.release_all(device);
    actions_.forget_taps();
    actions_.end_toggles();
    menu_keys_.rest();
    dragging_ = false;
}

void Input::Devices::handle_key(const SDL_KeyboardEvent& key) {
    const SDL_Scancode place = key.keysym.scancode;
    if (key.repeat != 0 || place >= SDL_NUM_SCANCODES) return;
    if (key.type == SDL_KEYUP) return release(key_button(place));
    pads_.put_down();

    for (std::size_t i = 0; i < overlay_places.size(); ++i) {
        if (place == overlay_places[i]) requests_.overlay_keys.flip(i);
    }
    const bool alt = (key.keysym.mod & KMOD_ALT) != 0;
    if (place == SDL_SCANCODE_F11 ||
        (alt && (place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_KP_ENTER))) {
        requests_.toggle_full_screen = !requests_.toggle_full_screen;
    } else if (playing_ || !alt || place != SDL_SCANCODE_TAB) {
        press(key_button(place), (key.keysym.mod & KMOD_SHIFT) != 0);
    }
}

// Events are in the desktop's units, which are not pixels on a scaled display. So is this size.
void Input::Devices::point_at(Uint32 window, glm::ivec2 position) {
    glm::ivec2 size{0};
    if (SDL_Window* found = SDL_GetWindowFromID(window)) SDL_GetWindowSize(found, &size.x, &size.y);
    if (size.x > 0 && size.y > 0) pointer_ = (glm::vec2(position) + 0.5f) / glm::vec2(size) * 2.0f - 1.0f;
}

void Input::Devices::handle_click(const SDL_MouseButtonEvent& click) {
    const bool down = click.type == SDL_MOUSEBUTTONDOWN;
    if (click.button == SDL_BUTTON_LEFT) {
        dragging_ = down && !playing_;
        requests_.menu.clicked |= dragging_;
    }
    if (!down) return release(mouse_button(click.button));
    pads_.put_down();
    if (!playing_) point_at(click.windowID, {click.x, click.y});
    press(mouse_button(click.button));
}

void Input::Devices::handle_motion(const SDL_MouseMotionEvent& motion) {
    constexpr int knock = 8;  // counts that a mouse makes when its desk is bumped
    // There are none when the pointer is put back after play.
    const int counts = std::abs(motion.xrel) + std::abs(motion.yrel);
    mouse_travel_ = pads_.in_hand() ? mouse_travel_ + counts : 0;
    if (mouse_travel_ > knock) pads_.put_down();
    if (!playing_) {
        point_at(motion.windowID, {motion.x, motion.y});
        requests_.menu.pointer_moved |= counts > 0 && !pads_.in_hand();
        return;
    }
    const view::Handling& handling = preferences_.handling;
    const glm::vec2 moved = glm::vec2(motion.xrel, -motion.yrel) * handling.sensitivity;
    mouse_aims_ |= counts > 0;
    if (actions_.focusing()) return gaze_.push_blade(moved);
    gaze_.turn(glm::vec2(moved.x, handling.invert ? -moved.y : moved.y) / gaze_.zoom);
}

// However far it spins, one event is one press: a flick must not go right round the weapons.
void Input::Devices::handle_wheel(const SDL_MouseWheelEvent& wheel) {
    if (wheel.x == 0 && wheel.y == 0) return;
    pads_.put_down();
    if (!playing_) requests_.menu.wheel += wheel.y;
    const view::Button sideways = wheel.x > 0 ? wheel_right : wheel_left;
    const view::Button button = wheel.y == 0 ? sideways : wheel.y > 0 ? wheel_up : wheel_down;
    press(button);
    release(button);
}

void Input::Devices::handle_pad(const SDL_Event& event) {
    const Pads::News news = pads_.handle(event);
    requests_.pad_lost |= news.lost;
    if (news.changed_hands) {
        actions_.release_all(Device::pad);
        menu_keys_.rest();
    }
    if (!news.button) return;
    if (!news.down) return release(*news.button);
    mouse_travel_ = 0;
    press(*news.button);
}

void Input::Devices::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: requests_.close = true; break;
        case SDL_DROPFILE:
            requests_.dropped.emplace_back(event.drop.file);
            SDL_free(event.drop.file);
            break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_focus();
            break;
        case SDL_KEYMAPCHANGED: read_layout(); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: handle_key(event.key); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: handle_click(event.button); break;
        case SDL_MOUSEMOTION: handle_motion(event.motion); break;
        case SDL_MOUSEWHEEL: handle_wheel(event.wheel); break;
        case SDL_CONTROLLERDEVICEADDED:
        case SDL_CONTROLLERDEVICEREMOVED:
        case SDL_CONTROLLERAXISMOTION:
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: handle_pad(event); break;
        default: break;
    }
    if (!actions_.focusing()) gaze_.leave_focus();
}

glm::vec2 Input::Devices::walk_by_stick() const {
    return past_dead_zone(pads_.left_stick(), preferences_.pad.move_dead_zone);
}

void Input::Devices::look_by_stick(float seconds) {
    const view::PadHandling& handling = preferences_.pad;
    const glm::vec2 tilt = past_dead_zone(pads_.right_stick(), handling.look_dead_zone);
    const glm::vec2 turn = look_stick_.turn(tilt, handling, seconds) / gaze_.zoom;
    if (actions_.focusing()) return gaze_.tilt_blade(tilt);
    mouse_aims_ = mouse_aims_ && tilt == glm::vec2(0.0f);
    if (!mark_ || mouse_aims_) return gaze_.turn(turn);
    const bool shooting = actions_.is_on(view::Action::fire) || actions_.is_on(view::Action::alt);
    const view::Steering steering{.look = gaze_.look,
                                  .turn = turn,
                                  .tilt = glm::length(tilt),
                                  .strafing = shooting ? glm::length(walk_by_stick()) : 0.0f,
                                  .seconds = seconds * preferences_.comfort.game_speed};
    gaze_.turn(view::assisted_turn(steering, *mark_, handling.aim_assist));
}

void Input::Devices::shake_pad(float seconds) {
    const float setting = preferences_.pad.rumble;
    // So that the slider can be set by feel.
    if (std::exchange(rumble_setting_, setting) != setting) rumble_.add({{0.6f, 0.6f}, 0.2f});
    const view::Motors motors = rumble_.advance(seconds);
    const float share = pads_.in_hand() ? setting : 0.0f;
    pads_.shake(motors.heavy * share, motors.light * share);
}

void Input::Devices::read_layout() {
    for (std::size_t place = 0; place < markings_.keys.size(); ++place)
        markings_.keys[place] = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(place));
}

void Input::Devices::relabel() {
    markings_.family = pads_.family();
    markings_.pad_name = pads_.name();
    markings_.pad_in_hand = pads_.in_hand();
    if (labelled_bindings_ != preferences_.bindings || labelled_markings_ != markings_) {
        labelled_bindings_ = preferences_.bindings;
        labelled_markings_ = markings_;
        prompts_ = prompts_for(preferences_.bindings, markings_);
        SDL_ShowCursor(pads_.in_hand() ? SDL_DISABLE : SDL_ENABLE);
    }
    const view::Handling& handling = preferences_.handling;
    prompts_.sprint_toggles =
        (prompts_.pad_in_hand ? preferences_.pad.sprint : handling.sprint) == view::Latch::toggle;
    prompts_.crouch_toggles = handling.crouch == view::Latch::toggle;
    prompts_.aim_toggles = handling.aim == view::Latch::toggle;
}

Input::Input(const view::Preferences& preferences) : devices_(std::make_unique<Devices>(preferences)) {}

Input::~Input() = default;

Requests Input::poll(bool playing, float seconds) {
    // Nobody meant to hold a stick or a key through a stall.
    constexpr float stall = 0.25f;  // s
    if (seconds > stall) seconds = tick_seconds;
    Devices& all = *devices_;
    if (std::exchange(all.playing_, playing) && !playing) all.rumble_.hush();
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) all.handle(event);
    if (playing) {
        all.look_by_stick(seconds);
        all.menu_keys_.rest();
        all.dragging_ = false;
        all.pointer_ = {};  // where the window will put it back
    } else {
        all.actions_.forget_taps();
        all.menu_keys_.step(all.pads_.left_stick(), seconds, all.requests_.menu.keys);
    }
    all.shake_pad(seconds);
    all.relabel();
    all.requests_.menu.pointer = all.pointer_;
    all.requests_.menu.dragging = all.dragging_;
    return std::exchange(all.requests_, {});
}

const view::Prompts& Input::prompts() const {
    return devices_->prompts_;
}

glm::vec2 Input::look() const {
    return devices_->gaze_.look;
}

std::optional<float> Input::blade_angle() const {
    return devices_->gaze_.blade_angle;
}

void Input::set_zoom(float zoom) {
    devices_->gaze_.zoom = zoom;
}

void Input::start_run() {
    devices_->gaze_ = {.pitch_limit = devices_->gaze_.pitch_limit};
    devices_->actions_.start_run();
    devices_->mark_.reset();
    devices_->rumble_ = {};
}

game::Command Input::take_command() {
    Devices& all = *devices_;
    game::Command command = all.actions_.take_command(all.walk_by_stick());
    command.yaw = look().x;
    command.pitch = look().y;
    command.blade_angle = blade_angle();
    command.held.set(game::Control::reshape, std::exchange(all.reshape_, false));
    return command;
}

void Input::follow(const game::Game& game) {
    Devices& all = *devices_;
    all.gaze_.pitch_limit = game.setup().tuning.player.pitch_limit;
    all.actions_.follow(game.events());
    if (!all.playing_) return;  // it is a replay, or the scene behind a menu
    all.rumble_.feel(game.events(), game.player().position());
    all.rumble_.hum_with(game.arsenal().ray_gun());
    // The blade cuts all that is in front of it, and needs no help.
    const bool assists = all.pads_.in_hand() && all.preferences_.pad.aim_assist > 0.0f &&
                         game.arsenal().in_hand() != game::WeaponKind::blade;
    all.mark_ = assists ? view::choose_mark(game.horde(), game.player(), game.level().world(), all.mark_)
                        : std::nullopt;
}

}  // namespace swathe::platform
