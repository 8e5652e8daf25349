#include "ui/menus/controller_guide.hpp"
#include "ui/menus/reports.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"
#include "ui/menus/wording.hpp"

namespace swathe::ui::menus {
namespace {

void paint_controls(const Form& form, Rect rect) {
    using enum view::Action;
    constexpr std::array glance{forward, jump, sprint, dash, crouch, fire, alt, reload, swap, next_weapon};
    constexpr std::size_t rows = glance.size() / 2;
    panel(form.ground, rect, form.hues.energy);
    rect = rect.inset(22.0f, 16.0f);
    write(form.ink, rect.take_top(22.0f, 4.0f), "CONTROLS", caption());
    if (form.prompts.in_vr) return paint_controller_guide(form, rect, 2);
    for (std::size_t index = 0; index < glance.size(); ++index) {
        const view::Action action = glance[index];
        Rect line = rect.column(index / rows, 2, 26.0f).row(index % rows, rows);
        std::vector<std::string_view> labels{form.prompts.label(action)};
        if (action == forward)
            labels.insert(labels.begin(),
                          {form.prompts.label(right), form.prompts.label(back), form.prompts.label(left)});
        if (action == forward && form.prompts.pad_in_hand) labels = {"Left stick"};
        const float widest = 0.56f * line.width / static_cast<float>(labels.size());
        for (const std::string_view label : labels) {
            const Rect cap = line.take_right(std::min(keycap_width(label), widest), 3.0f);
            keycap(form.ink, cap, label, tones::quiet);
        }
        write(form.ink, line, action == forward ? "Move" : name_of(action),
              prose(15.0f, labels.front().empty() ? tones::absent : colours::muted));
    }
}

class PauseScreen final : public Screen {
public:
    PauseScreen(RunReport report, bool over_an_offer)
        : report_(std::move(report)), over_an_offer_(over_an_offer) {}

    void compose(Form& form) override {
        Rect body = heading(form, "PAUSED");
        Rect list = body.take_left(std::max(0.27f * body.width, 240.0f), 0.05f * body.width);
        const auto chosen = [&](std::string_view words) {
            return entry(form, list.take_top(48.0f, 6.0f), words);
        };
        bool resumed = chosen("RESUME");
        if (form.prompts.in_vr && chosen("RECENTRE")) form.wish(wish::Recentre{});
        if (chosen("RETRY")) form.wish(wish::Retry{}, MenuSound::start);
        if (chosen("SETTINGS")) form.open(settings_screen(form.prompts.in_vr));
        if (chosen("LEAVE")) form.wish(wish::Leave{}, MenuSound::back);
        if (chosen("QUIT")) form.wish(wish::Quit{}, MenuSound::back);
        const float run_height =
            report_.upgrades.empty() ? 156.0f + (report_.remark.empty() ? 0.0f : 34.0f) : 320.0f;
        paint_run(form, body.take_top(run_height, 16.0f));
        paint_controls(form, body.take_top(std::min(body.height, 250.0f)));

        resumed |= form.offer(MenuKey::back, "Resume") || form.take(MenuKey::pause);
        form.prompt(MenuKey::accept, "Select");
        // Over an offer, aiming and then reloading would otherwise end the run.
        if (!over_an_offer_ && form.offer(MenuKey::retry, "Retry"))
            form.wish(wish::Retry{}, MenuSound::start);
        if (resumed && over_an_offer_) form.close();
        if (resumed && !over_an_offer_) form.wish(wish::Resume{}, MenuSound::back);
    }

private:
    void paint_run(const Form& form, Rect rect) const {
        panel(form.ground, rect, form.hues.energy);
        rect = rect.inset(22.0f, 18.0f);
        Rect top = rect.take_top(42.0f, 20.0f);
        Rect seed = top.take_right(170.0f, 8.0f);
        write(form.ink, seed.take_top(21.0f), "SEED", caption(tones::quiet, Align::right));
        write(form.ink, seed, std::to_string(report_.record.seed),
              prose(15.0f, colours::muted, Align::right));
        paint_contest(form, top, report_.record.contest);
        paint_figures(form, rect.take_top(54.0f, 20.0f), report_.record, true);
        if (!report_.remark.empty())
            write(form.ink, rect.take_bottom(20.0f), report_.remark, prose(15.0f, form.hues.climbable));
        paint_build(form, rect, "UPGRADES", report_.upgrades);
    }

    RunReport report_;
    bool over_an_offer_;
};

}  // namespace

std::unique_ptr<Screen> pause_screen(RunReport report, bool over_an_offer) {
    return std::make_unique<PauseScreen>(std::move(report), over_an_offer);
}

}  // namespace swathe::ui::menus
