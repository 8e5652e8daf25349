#include <cmath>
#include <glm/common.hpp>

#include "ui/menus/reports.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"
#include "ui/menus/wording.hpp"

namespace swathe::ui::menus {
namespace {

class ResultsScreen final : public Screen {
public:
    explicit ResultsScreen(RunReport report) : report_(std::move(report)) {}

    void compose(Form& form) override {
        // The player was firing and jumping a moment ago, but one who presses retry means it, unless
        // they were reloading and would miss a new best.
        constexpr float deaf_seconds = 0.8f;
        if (age < deaf_seconds && (form.deed.key != MenuKey::retry || report_.place == 0U)) form.deed = {};
        if (report_.place == 0U && age >= counted && !cheered_) {
            form.sound(MenuSound::new_best);
            cheered_ = true;
        }

        Rect body{0.0f, 52.0f, form.stage.width, 596.0f};
        Rect choices = body.take_bottom(52.0f, 22.0f);
        paint_table(form, body.take_right(std::max(0.37f * body.width, 330.0f), 0.04f * body.width),
                    report_.record.contest, report_.place);
        paint_outcome(form, body);

        if (button(form, choices.take_left(260.0f, 12.0f), "RETRY", Emblem::reset))
            form.wish(wish::Retry{}, MenuSound::start);
        if (!report_.replay.empty() &&
            button(form, choices.take_left(280.0f, 12.0f), "WATCH REPLAY", Emblem::play))
            form.wish(wish::Watch{report_.replay});
        if (button(form, choices.take_left(180.0f), "LEAVE")) form.wish(wish::Leave{}, MenuSound::back);
        if (form.offer(MenuKey::back, "Leave")) form.wish(wish::Leave{}, MenuSound::back);
        form.prompt(MenuKey::accept, "Select");
        if (form.offer(MenuKey::retry, "Retry")) form.wish(wish::Retry{}, MenuSound::start);
        write(form.ink, form.footer, "Seed " + std::to_string(report_.record.seed),
              prose(15.0f, tones::quiet, Align::right));
    }

private:
    static constexpr float counted = 1.2f;  // s by which the figures have counted up

    void paint_outcome(const Form& form, Rect rect) const {
        using Ending = game::Result::Ending;
        view::Record record = report_.record;
        const Ending ending = record.result.ending;
        const glm::vec4 colour = ending == Ending::death ? form.hues.danger : form.hues.energy;
        const std::string_view outcome = ending == Ending::death    ? "OVERRUN"
                                         : ending == Ending::finish ? "FINISHED"
                                                                    : "RUN ENDED";
        write(form.ink.with(downward_to(colour)), rect.take_top(64.0f, 6.0f), outcome,
              {66.0f, glm::mix(colour, colours::white, 0.75f), Align::left, 0.08f});
        slab(form.ink.with(rightward_to(faded(colour, 0.0f))),
             {0.0f, rect.y, rect.width * ease_out(0.0f, 0.7f, age), 3.0f}, colour);
        rect.take_top(28.0f);

        const float share = ease_out(0.15f, counted, age);
        const bool race = record.contest.mode == view::Mode::course;
        record.result.score = std::llround(static_cast<double>(record.result.score) * double{share});
        record.result.race_seconds *= double{share};
        Rect top = rect.take_top(26.0f);
        write(form.ink, top.take_left(84.0f), race ? "TIME" : "SCORE", caption());
        paint_standing(form, top);
        write(form.ink, rect.take_top(84.0f, 16.0f), merit_of(record), {80.0f});
        paint_figures(form, rect.take_top(54.0f, 24.0f), report_.record, false, share);
        if (!report_.remark.empty())
            rect.take_top(paragraph(form.ink, Rect(rect).take_top(66.0f), report_.remark,
                                    prose(16.0f, form.hues.climbable)),
                          12.0f);
        paint_build(form, rect, "YOUR BUILD", report_.upgrades);
    }

    void paint_standing(const Form& form, Rect rect) const {
        if (!report_.place || age < counted) return;
        const float landed = ease_out(counted, counted + 0.3f, age);
        const Fading fading(form, landed);
        rect.take_left(30.0f * (1.0f - landed));
        if (*report_.place > 0) {
            write(form.ink, rect, "PLACE " + std::to_string(*report_.place + 1), caption(form.hues.energy));
            return;
        }
        Rect badge = rect.take_left(152.0f);
        slab(form.ink.with(softened(26.0f)), badge.inset(-18.0f, -16.0f), faded(form.hues.climbable, 0.35f));
        slab(form.ink, badge, form.hues.climbable);
        badge.take_left(12.0f);
        icon(form.ink, Emblem::star, badge.take_left(16.0f, 8.0f).centre(), 16.0f, tones::night);
        write(form.ink, badge, "NEW BEST", {17.0f, tones::night, Align::left, 0.14f});
    }

    RunReport report_;
    bool cheered_ = false;
};

}  // namespace

std::unique_ptr<Screen> results_screen(RunReport report) {
    return std::make_unique<ResultsScreen>(std::move(report));
}

}  // namespace swathe::ui::menus
