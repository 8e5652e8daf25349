#include "ui/menus/list.hpp"
#include "ui/menus/reports.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"

namespace swathe::ui::menus {
namespace {

class ScoresScreen final : public Screen {
public:
    ScoresScreen(const view::Shelf& shelf, bool in_vr) {
        for (const view::Record& record : shelf.records()) {
            if (in_vr && !record.contest.vr) continue;
            if (std::ranges::count(bests_, record.contest, &view::Record::contest) == 0)
                bests_.push_back(view::table_of(shelf.records(), record.contest).front());
        }
        // By mode; the standing contests before the daily ones, and of those the latest first.
        std::ranges::stable_sort(
            bests_,
            [](const view::Contest& one, const view::Contest& other) {
                if (one.mode != other.mode) return one.mode < other.mode;
                if (one.day != other.day)
                    return one.day.empty() || (!other.day.empty() && one.day > other.day);
                return std::tie(one.vr, one.level, one.difficulty, one.swarm) <
                       std::tie(other.vr, other.level, other.difficulty, other.swarm);
            },
            &view::Record::contest);
    }

    void compose(Form& form) override {
        Rect body = heading(form, "SCORES");
        if (bests_.empty()) {
            panel(form.ground, body, form.hues.energy);
            empty_state(
                form, body, Emblem::star, form.hues.climbable, "NO SCORES YET",
                "Each mode, level and difficulty keeps your ten best runs, and so does each day's seed.");
        } else {
            const Rect table = body.take_right(0.47f * body.width, 20.0f);
            list_.show(form, id_of("contests"), body, 60.0f, bests_.size(),
                       [&](std::size_t index, Rect rect) { paint_record(form, rect, bests_[index]); });
            list_.page(form, form.take_either(MenuKey::previous_tab, MenuKey::next_tab));
            paint_table(form, table, bests_[list_.chosen].contest);
        }
        if (form.offer(MenuKey::back, "Back")) form.close();
    }

private:
    std::vector<view::Record> bests_;
    List list_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(const view::Shelf& shelf, bool in_vr) {
    return std::make_unique<ScoresScreen>(shelf, in_vr);
}

}  // namespace swathe::ui::menus
