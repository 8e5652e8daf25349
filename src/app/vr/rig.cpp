#include "app/vr/rig.hpp"

#include <thread>

#include "app/play/showpiece.hpp"
#include "app/vr/labels.hpp"
#include "app/warnings.hpp"
#include "core/time.hpp"
#include "ui/menus/menus.hpp"

namespace swathe::app {
namespace {

// The panel is drawn over all, and the eyes strain at anything that is plainly nearer yet behind it.
void make_way_for_menus(render::Scene& scene, const Subject& subject) {
    constexpr float dimming = 0.8f;
    const float veil = subject.menus.veil();
    if (subject.showpiece == nullptr) scene.visor.blackout = std::max(scene.visor.blackout, dimming * veil);
    if (!scene.hands || !scene.hands->tracked) return;
    view::TrackedPose& hands = *scene.hands->tracked;
    for (float* armed : {&hands.blade.armed, &hands.gun.armed}) *armed *= 1.0f - veil;
    if (veil > 0.0f) {
        hands.laser = 0.0f;
        hands.laser_lands = false;
    }
}

}  // namespace

Rig::Rig(const xr::Runtime& runtime, Monitor& monitor, audio::Soundscape& speakers,
         view::Preferences& preferences)
    : monitor_(monitor),
      speakers_(speakers),
      settings_(preferences.vr),
      keyboard_(preferences),
      mirror_(monitor.window()),
      headset_(runtime),
      prompts_(prompts_for(profile_, settings_)) {
    tell("playing on " + runtime.description());
}

double Rig::await_frame(bool) {
    constexpr std::chrono::duration<double> nap{0.02};
    presence_ = headset_.poll();
    // A headset that lay on a desk until now is somewhere else.
    if (presence_ == xr::Presence::focused && !std::exchange(ever_focused_, true)) body_.recentre();
    const std::optional<xr::Readings> readings = headset_.begin_frame();
    in_a_frame_ = readings.has_value();
    if (!readings) {
        readings_ = {.time = readings_.time};
        std::this_thread::sleep_for(nap);
        return nap.count();
    }
    const double seconds = std::max(readings->time - readings_.time, 0.0);
    readings_ = *readings;
    monitor_.set_frame_period(readings_.period);
    body_.read(readings_);
    return seconds;
}

platform::Requests Rig::poll(bool playing, float seconds) {
    constexpr double blind_for = 0.5;  // s without a head that a fight may go on
    seconds_ = seconds;
    platform::Requests requests = keyboard_.poll(false, seconds);
    const bool focused = presence_ == xr::Presence::focused && body_.seconds_without_a_head() < blind_for;
    const bool was_focused = std::exchange(focused_, focused);
    requests.focus_lost = (was_focused && !focused) || readings_.taken_off;
    const bool has_hands = std::ranges::any_of(
        readings_.controllers, [](const xr::Controller& one) { return one.profile != xr::Profile::none; });
    requests.pad_lost = std::exchange(had_hands_, has_hands) && !has_hands;
    requests.close |= presence_ == xr::Presence::ended || presence_ == xr::Presence::lost;

    const std::vector<view::MenuKey> typed = std::move(requests.menu.keys);
    // What is still held from the runtime's own menu was not meant for ours.
    if (!was_focused) static_cast<void>(pointer_.read(readings_, true, 0.0f));
    requests.menu = pointer_.read(readings_, playing, seconds);
    requests.menu.keys.insert(requests.menu.keys.end(), typed.begin(), typed.end());
    if (requests.menu.clicked) haptics_.tap(pointer_.hand() == index_of(settings_.main_hand), 0.4f);

    controllers_.read(readings_, playing);
    if (playing) controllers_.turn(seconds);
    onlooker_.rest();
    if (spectating_) onlooker_.follow(controllers_.turn_stick(), seconds);
    if (!playing || !focused) body_.interrupt();
    if (std::exchange(playing_, playing) && !playing) haptics_.hush();
    relabel();
    return requests;
}

void Rig::relabel() {
    const xr::Profile left = readings_.controllers[0].profile, right = readings_.controllers[1].profile;
    const xr::Profile profile = right != xr::Profile::none  ? right
                                : left != xr::Profile::none ? left
                                                            : profile_;
    if (profile == profile_ && settings_ == labelled_) return;
    // So that the slider can be set by feel.
    if (settings_.haptics != labelled_.haptics) {
        for (const bool blade_hand : {false, true}) haptics_.tap(blade_hand, 1.0f);
    }
    profile_ = profile;
    labelled_ = settings_;
    prompts_ = prompts_for(profile_, settings_);
}

void Rig::start_run() {
    controllers_.face_forward();
    gun_ = game::WeaponKind::rifle;
    haptics_ = {};
    body_.recentre();
}

game::Command Rig::take_command(float share) {
    game::Command command = controllers_.take_command(gun_);
    command.tracking = body_.sample(share);
    return command;
}

void Rig::follow(const game::Game& game) {
    gun_ = game.arsenal().gun();
    haptics_.follow(game);
}

void Rig::measure_height() {
    if (const std::optional<float> height = body_.eye_height())
        settings_.eye_height = std::clamp(std::round(100.0f * *height) / 100.0f, view::Headgear::shortest,
                                          view::Headgear::tallest);
    body_.recentre();
}

// Each pulse outlasts its frame, and is replaced by the next.
void Rig::vibrate(float seconds) {
    const Haptics::Strengths strengths = haptics_.advance(seconds);
    const std::size_t main = index_of(settings_.main_hand);
    for (const auto& [hand, strength] : {std::pair{main, strengths.blade}, {1 - main, strengths.gun}}) {
        if (strength * settings_.haptics > 0.01f)
            headset_.vibrate(hand, strength * settings_.haptics, std::clamp(2.0f * seconds, 0.02f, 0.1f));
    }
}

// Whoever watches another's run rides along at their feet, and turns only when they choose to.
Transform Rig::room_for(const Subject& subject) const {
    if (subject.showpiece != nullptr) return Showpiece::vantage();
    const game::Player& player = subject.run.game().player();
    if (subject.own_eyes) return player.room(subject.lag, controllers_.turning().yaw());
    return {glm::mix(player.position(), player.last_position(), subject.lag), look_rotation(onlooker_.yaw())};
}

view::Lens Rig::lens_for(const Subject& subject, const Transform& room) const {
    if (subject.own_eyes) return subject.run.lens(subject.lag, body_.newest(), controllers_.turning().yaw());
    const game::Tracking own = body_.newest().placed_in(room);
    const view::Lens theirs = subject.run.lens(subject.lag);
    return {.eye = own.head, .field_of_view = theirs.field_of_view, .wearer = theirs.wearer.value_or(own)};
}

void Rig::hang_menus(bool anything_shown) {
    const Transform head = body_.origin().inverse() * body_.newest().head;
    if (!std::exchange(menus_shown_, anything_shown) || body_.just_recentred()) pointer_.hang(head);
    pointer_.keep_up_with(head, seconds_);
}

void Rig::submit(const Transform& room, Paint paint) {
    if (!std::exchange(in_a_frame_, false)) return;
    vibrate(seconds_);
    headset_.end_frame([&](std::span<const xr::Eye, 2> eyes) {
        std::array<view::View, 2> views;
        std::array<render::Canvas, 2> canvases;
        for (std::size_t side = 0; side < eyes.size(); ++side) {
            views[side] = eyes[side].view;
            views[side].eye = room * body_.origin() * views[side].eye;
            canvases[side] = {eyes[side].framebuffer, eyes[side].size};
        }
        paint(views, canvases);
        mirror_.show(eyes[0].framebuffer, eyes[0].size);
    });
}

void Rig::draw(const Subject& subject) {
    spectating_ = !subject.own_eyes && subject.showpiece == nullptr;
    const Transform room = room_for(subject);
    const view::Lens lens = lens_for(subject, room);
    speakers_.turn_head(lens.eye);
    hang_menus(!subject.menus.draw_list().quads.empty());

    const game::Game& game = subject.run.game();
    // A frame with no tick in it is not a halt, but a pause is.
    still_for_ = std::exchange(ticks_seen_, game.ticks()) == game.ticks() ? still_for_ + seconds_ : 0.0f;
    const bool moving = subject.showpiece == nullptr && still_for_ < 4.0f * tick_seconds;
    const float speed = game.player().room_travel() / tick_seconds;
    vignette_.follow(moving ? speed : 0.0f, controllers_.turning().rate() + onlooker_.rate(), seconds_);

    submit(room, [&](std::span<const view::View> views, std::span<const render::Canvas> canvases) {
        render::Scene scene = subject.showpiece != nullptr ? subject.showpiece->scene(subject.lag, lens)
                                                           : subject.run.scene(subject.lag, lens);
        scene.overlay = nullptr;
        if (menus_shown_)
            scene.visor.menus =
                pointer_.panel(subject.menus.draw_list(), subject.menus.veil(), room * body_.origin());
        if (menus_shown_ && subject.menus.showing())
            scene.visor.pointer = pointer_.ray(room * body_.origin());
        make_way_for_menus(scene, subject);
        scene.visor.vignette = settings_.vignette * vignette_.closed();
        monitor_.frames().annotate(scene, lens.eye.position);
        scene.timers = nullptr;  // they would be stuck to the face
        subject.run.times().time(Lap::drawing, [&] { monitor_.draw(scene, views, canvases); });
    });
}

void Rig::draw_sign(const view::DrawList& sign) {
    hang_menus(true);
    submit({}, [&](std::span<const view::View> views, std::span<const render::Canvas> canvases) {
        monitor_.signboard().draw({.menus = pointer_.panel(sign, 1.0f, body_.origin())}, views, canvases);
    });
}

void Rig::check_parting() const {
    if (presence_ == xr::Presence::lost)
        throw InputError("OpenXR", headset_.trouble(),
                         "your run and settings are saved; start the runtime and the game again");
}

}  // namespace swathe::app
