#include "core/math.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"
#include "ui/menus/wording.hpp"

namespace swathe::ui::menus {
namespace {

constexpr std::array playback_speeds{0.25f, 0.5f, 1.0f, 2.0f, 4.0f, 8.0f};
constexpr std::array<std::string_view, 6> playback_speed_names{"¼×", "½×", "1×", "2×", "4×", "8×"};

// A bar at the foot of the window, which shrinks to its progress when it is left alone.
class PlaybackScreen final : public Screen {
public:
    explicit PlaybackScreen(Playback& playback) : playback_(playback) {}

    void compose(Form& form) override {
        constexpr float patience = 4.0f;  // s
        const bool ended = playback_.tick >= playback_.ticks;
        const Type remark = prose(15.0f, form.hues.climbable);
        const float remark_height = std::min(height_of(playback_.remark, remark, 600.0f), 62.0f);
        Rect bar{0.5f * form.stage.width - 320.0f, form.window.bottom() - 126.0f - remark_height, 640.0f,
                 112.0f + remark_height};
        idle_ = form.deed != Deed{} || playback_.paused || ended ? 0.0f : idle_ + form.seconds;
        const float shown = form.ease(id_of("bar"), idle_ < patience ? 1.0f : 0.0f);

        const Rect track{bar.x, bar.bottom(), bar.width, 3.0f};
        const float played = saturate(static_cast<float>(playback_.tick) /
                                      static_cast<float>(std::max<std::int64_t>(playback_.ticks, 1)));
        fill(form.ink, track, colours::unlit);
        fill(form.ink, Rect(track).take_left(track.width * played), form.hues.energy);

        const Fading fading(form, shown < 0.01f ? 0.0f : shown);
        panel(form.ground, bar, form.hues.energy, 0.98f);
        bar = bar.inset(20.0f, 8.0f);
        Rect top = bar.take_top(30.0f);
        write(form.ink, top.take_left(86.0f), "REPLAY", caption(form.hues.energy));
        write(form.ink, top.take_right(130.0f, 10.0f), merit_of(playback_.record),
              {18.0f, colours::white, Align::right});
        const int wave = playback_.record.result.wave;
        write(form.ink, top,
              sentence_case(view::mode_names[static_cast<std::size_t>(playback_.record.contest.mode)]) +
                  " · " + terms_of(playback_.record.contest) +
                  (wave > 0 ? " · to wave " + std::to_string(wave) : ""),
              prose(15.0f), Elide::middle);
        paragraph(form.ink, bar.take_top(remark_height), playback_.remark, remark);
        const Rect line = bar.take_top(34.0f);
        form.footer = bar;
        if (form.offer(MenuKey::back, "Leave")) form.wish(wish::Leave{}, MenuSound::back);
        if (form.offer(MenuKey::retry, "Restart")) form.wish(wish::Retry{});
        if (!form.prompts.in_vr) {  // where the speeds are pointed at, and the labels need the room
            if (form.offer(MenuKey::previous_tab, "Slower")) form.deed.key = MenuKey::left;
            if (form.offer(MenuKey::next_tab, "Faster")) form.deed.key = MenuKey::right;
        }
        work(form, line, ended);
        if (form.offer(MenuKey::accept, ended              ? "Again"
                                        : playback_.paused ? "Play"
                                                           : "Pause") ||
            form.take(MenuKey::pause))
            press_play(form, ended);
    }
    [[nodiscard]] float veil() const override { return 0.0f; }

private:
    void press_play(Form& form, bool ended) {
        playback_.paused = !ended && !playback_.paused;
        if (ended) form.wish(wish::Retry{});
        if (!ended) form.sound(MenuSound::adjust);
    }

    void work(Form& form, Rect line, bool ended) {
        if (tool(form, line.take_left(28.0f, 8.0f),
                 ended              ? Emblem::reset
                 : playback_.paused ? Emblem::play
                                    : Emblem::pause))
            press_play(form, ended);
        const Row speeds{.value = line.take_right(300.0f), .touch = {.focused = true}};
        const auto now =
            std::lower_bound(playback_speeds.begin(), playback_speeds.end() - 1, playback_.speed) -
            playback_speeds.begin();
        if (const auto speed = chips(form, speeds, playback_speed_names, now))
            playback_.speed = playback_speeds[*speed];
        write(form.ink, line, clock_of(playback_.tick) + " / " + clock_of(playback_.ticks), {20.0f});
    }

    Playback& playback_;
    float idle_ = 0.0f;
};

}  // namespace

std::unique_ptr<Screen> playback_screen(Playback& playback) {
    return std::make_unique<PlaybackScreen>(playback);
}

}  // namespace swathe::ui::menus
