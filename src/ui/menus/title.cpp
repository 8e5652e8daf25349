#include "ui/menus/logo.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"

namespace swathe::ui::menus {
namespace {

class TitleScreen final : public Screen {
public:
    void compose(Form& form) override {
        shown_for_ += form.seconds;
        in_vr_ = form.prompts.in_vr;
        // On a screen it leaves the middle to the world. In a headset the world is all round it.
        const float left = in_vr_ ? 0.5f * form.stage.width - 296.0f : 0.0f;
        if (!in_vr_) scrim(form, 620.0f);
        paint_logo(form.ink, {left + 22.0f, 128.0f}, 560.0f, shown_for_, form.hues.energy);
        write(form.ink, {left + 18.0f, 236.0f, 560.0f, 24.0f}, "KEEP MOVING. CUT THEM ALL.",
              {16.0f, faded(form.hues.energy, ease_out(0.6f, 1.4f, shown_for_)),
               in_vr_ ? Align::centre : Align::left, 0.42f});

        Rect list{in_vr_ ? left + 146.0f : 0.0f, 330.0f, 300.0f, 0.0f};
        const auto chosen = [&](std::string_view words) {
            return entry(form, list.take_top(48.0f, 6.0f), words);
        };
        if (chosen("PLAY")) form.open(play_screen(form.shelf));
        if (chosen("SCORES")) form.open(scores_screen(form.shelf, in_vr_));
        if (chosen("REPLAYS")) form.open(replays_screen(form.shelf));
        if (chosen("SETTINGS")) form.open(settings_screen(in_vr_));
        if (chosen("QUIT")) form.wish(wish::Quit{}, MenuSound::back);
        // One press too many on the way back must not end the program.
        if (form.take(MenuKey::back)) {
            focus.on = id_of("QUIT");
            form.sound(MenuSound::move);
        }
        form.footer.take_left(18.0f);
        form.prompt(MenuKey::accept, "Select");
    }
    [[nodiscard]] float veil() const override { return in_vr_ ? 1.0f : 0.0f; }

private:
    float shown_for_ = 0.0f;  // unlike `age` it does not start again, so the logo is cut only once
    bool in_vr_ = false;
};

}  // namespace

std::unique_ptr<Screen> title_screen() {
    return std::make_unique<TitleScreen>();
}

}  // namespace swathe::ui::menus
