#pragma once

#include "app/play/monitor.hpp"
#include "app/play/seat.hpp"
#include "app/vr/body.hpp"
#include "app/vr/controllers.hpp"
#include "app/vr/haptics.hpp"
#include "app/vr/pointer.hpp"
#include "app/vr/vignette.hpp"
#include "platform/mirror.hpp"
#include "xr/headset.hpp"

namespace swathe::audio {
class Soundscape;
}

namespace swathe::app {

// A headset and its controllers. The window only mirrors it, though its keyboard still works the menus.
class Rig final : public Seat {
public:
    // Throws InputError.
    Rig(const xr::Runtime& runtime, Monitor& monitor, audio::Soundscape& speakers,
        view::Preferences& preferences);

    double await_frame(bool in_play) override;
    platform::Requests poll(bool playing, float seconds) override;
    void draw(const Subject& subject) override;
    void draw_sign(const view::DrawList& sign) override;

    void start_run() override;
    [[nodiscard]] game::Command take_command(float share) override;
    void follow(const game::Game& game) override;
    void recentre() override { body_.recentre(); }
    void measure_height() override;

    [[nodiscard]] const view::Prompts& prompts() const override { return prompts_; }
    [[nodiscard]] glm::ivec2 menu_pixels() const override { return Pointer::pixels; }
    [[nodiscard]] bool has_focus() const override { return focused_; }
    [[nodiscard]] bool is_empty() const override { return !focused_; }
    [[nodiscard]] std::chrono::milliseconds patience() const override { return {}; }
    void check_parting() const override;

private:
    using Paint = FunctionRef<void(std::span<const view::View>, std::span<const render::Canvas>)>;

    void relabel();
    void vibrate(float seconds);
    [[nodiscard]] Transform room_for(const Subject& subject) const;
    [[nodiscard]] view::Lens lens_for(const Subject& subject, const Transform& room) const;
    void hang_menus(bool anything_shown);
    // Ends the frame, if one has begun.
    void submit(const Transform& room, Paint paint);

    Monitor& monitor_;
    audio::Soundscape& speakers_;
    view::Headgear& settings_;
    platform::Input keyboard_;
    platform::Mirror mirror_;
    xr::Headset headset_;

    Body body_{settings_};
    Controllers controllers_{settings_};
    Turning onlooker_{settings_};
    Pointer pointer_{settings_};
    Haptics haptics_;
    Vignette vignette_;

    xr::Presence presence_ = xr::Presence::idle;
    xr::Readings readings_;
    bool in_a_frame_ = false, focused_ = false, ever_focused_ = false, had_hands_ = false;
    bool playing_ = false, spectating_ = false, menus_shown_ = false;
    float seconds_ = 0.0f;    // since the last frame
    float still_for_ = 0.0f;  // s since the last tick
    std::int64_t ticks_seen_ = 0;
    game::WeaponKind gun_ = game::WeaponKind::rifle;

    xr::Profile profile_ = xr::Profile::none;
    view::Headgear labelled_ = settings_;
    view::Prompts prompts_;
};

}  // namespace swathe::app
