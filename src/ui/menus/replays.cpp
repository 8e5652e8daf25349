#include "ui/menus/list.hpp"
#include "ui/menus/reports.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"

namespace swathe::ui::menus {
namespace {

class ReplaysScreen final : public Screen {
public:
    explicit ReplaysScreen(const view::Shelf& shelf) : replays_(shelf.replays()) {}

    void compose(Form& form) override {
        Rect body = heading(form, "REPLAYS");
        const Rect foot = body.take_bottom(46.0f, 14.0f).take_left(240.0f);
        if (replays_.empty()) {
            panel(form.ground, body, form.hues.energy);
            empty_state(form, body, Emblem::play, form.hues.energy, "NO REPLAYS YET",
                        "Your last run and each of your best are kept for you to watch.");
        } else {
            const Rect detail = body.take_right(0.47f * body.width, 20.0f);
            const Touch touch = list_.show(form, id_of("replays"), body, 60.0f, replays_.size(),
                                           [&](std::size_t index, Rect rect) {
                                               paint_record(form, rect, replays_[index].record,
                                                            replays_[index].best ? "BEST" : "LAST RUN");
                                           });
            list_.page(form, form.take_either(MenuKey::previous_tab, MenuKey::next_tab));
            if (touch.chosen) form.wish(wish::Watch{replays_[list_.chosen].path}, MenuSound::start);
            paint_detail(form, detail, replays_[list_.chosen]);
        }
        if (button(form, foot, "OPEN A FILE", Emblem::folder)) {
            form.open(browser_screen(form.shelf, {view::FileKind::replay}, "",
                                     [](Form& browser, const view::FileEntry& file) {
                                         browser.wish(wish::Watch{file.path}, MenuSound::start);
                                     }));
        }
        if (form.offer(MenuKey::back, "Back")) form.close();
        form.prompt(MenuKey::accept, focus.on == id_of("replays") ? "Watch" : "Select");
    }

private:
    static void paint_detail(Form& form, Rect rect, const view::KeptReplay& replay) {
        const Rect whole = rect;
        rect = rect.inset(22.0f, 18.0f);
        paint_contest(form, rect.take_top(42.0f, 26.0f), replay.record.contest);
        paint_figures(form, rect.take_top(54.0f, 26.0f), replay.record, true);
        const auto fact = [&](std::string_view name, std::string_view words) {
            Rect line = rect.take_top(34.0f);
            fill(form.ink, Rect(line).take_top(1.0f), tones::well);
            write(form.ink, line.take_left(76.0f), name, caption());
            write(form.ink, line, words, prose(16.0f), Elide::start);
        };
        if (!replay.record.date.empty()) fact("PLAYED", replay.record.date);
        fact("SEED", std::to_string(replay.record.seed));
        fact("FILE", replay.path);
        if (!replay.remark.empty())
            rect.take_top(
                paragraph(form.ink, rect.inset(0.0f, 8.0f), replay.remark, prose(16.0f, form.hues.climbable)),
                14.0f);
        panel(form.ground, Rect(whole).take_top(form.ease(id_of("detail"), rect.y + 12.0f - whole.y)),
              form.hues.energy);
    }

    std::vector<view::KeptReplay> replays_;
    List list_;
};

}  // namespace

std::unique_ptr<Screen> replays_screen(const view::Shelf& shelf) {
    return std::make_unique<ReplaysScreen>(shelf);
}

}  // namespace swathe::ui::menus
