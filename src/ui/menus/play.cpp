#include "core/math.hpp"
#include "ui/menus/reports.hpp"
#include "ui/menus/run_options.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/wording.hpp"

namespace swathe::ui::menus {
namespace {

constexpr std::array<std::string_view, 4> mode_lines{
    "Endless waves, in an arena that rebuilds itself.", "The same fight in a town, or in your own streets.",
    "Learn every move, and race your own ghost.", "A sandbox, with up to 100,000 enemies."};

view::Contest contest_for(const Form& form, const view::RunChoice& choice) {
    return view::contest_of(choice, form.shelf.today(), form.prompts.in_vr);
}

void paint_mode(Form& form, Rect rect, const view::RunChoice& choice) {
    const auto index = static_cast<std::size_t>(choice.mode);
    const float lit = form.ease(id_of("mode", index), choice.mode == form.preferences.last_run.mode ? 1.0f
                                                      : form.hovers(rect)                           ? 0.3f
                                                                                                    : 0.0f);
    const glm::vec4 colour = glm::mix(tones::quiet, form.hues.energy, lit);
    panel(form.ground, rect, faded(colour, 0.35f + 0.65f * lit));
    fill(form.ground.with(downward_to(faded(colour, 0.3f * lit))), rect, faded(colour, 0.03f * lit));
    fill(form.ink, Rect(rect).take_bottom(3.0f), faded(colour, lit));
    rect = rect.inset(16.0f, 14.0f);
    Rect top = rect.take_top(46.0f, 4.0f);
    icon(form.ink, emblem_of(choice.mode), top.take_left(38.0f, 12.0f).centre(), 38.0f, colour);
    write(form.ink, top, name_of(choice.mode),
          {24.0f, glm::mix(colours::muted, colours::white, lit), Align::left, 0.08f});
    Rect foot = rect.take_bottom(20.0f, 2.0f);
    paragraph(form.ink, rect, mode_lines[index], prose(15.0f, glm::mix(tones::quiet, colours::white, lit)));
    const std::vector<view::Record> table = view::table_of(form.shelf.records(), contest_for(form, choice));
    write(form.ink, foot.take_left(48.0f), "BEST", caption(table.empty() ? tones::absent : tones::quiet));
    write(form.ink, foot, table.empty() ? "—" : merit_of(table.front()),
          {17.0f, table.empty() ? tones::absent : form.hues.climbable});
}

class PlayScreen final : public Screen {
public:
    explicit PlayScreen(const view::Shelf& shelf) : options_(shelf) { focus.on = id_of("START"); }

    void compose(Form& form) override {
        if (form.offer(MenuKey::back, "Back")) form.close();
        form.prompt(MenuKey::accept, "Select");
        form.prompt(MenuKey::next_tab, "Next mode");
        const bool hurried = form.prompts.pad_in_hand && form.offer(MenuKey::pause, "Start");

        Rect body = heading(form, "PLAY");
        pick_mode(form, body.take_top(144.0f, 14.0f));
        const view::RunChoice& choice = form.preferences.last_run;
        const Rect table = body.take_right(std::max(0.37f * body.width, 300.0f), 14.0f);
        Rect foot = body.take_bottom(52.0f, 14.0f);
        panel(form.ground, body, form.hues.energy);
        std::string_view help;
        if (choice.mode == view::Mode::course) {
            empty_state(form, body.inset(30.0f, 12.0f), Emblem::course, form.hues.energy,
                        "ONE TRACK, EVERY MOVE",
                        "Each stretch teaches one, from the dash to the wall run. Finish once, and your best "
                        "run races you as a ghost.");
        } else {
            help = options_.compose(form, body.inset(14.0f, 12.0f));
        }
        if (button(form, foot.take_left(220.0f, 20.0f), "START", Emblem::play) || hurried)
            form.wish(wish::Start{}, MenuSound::start);
        constexpr Type type = prose(15.0f, colours::white);
        paragraph(form.ink,
                  foot.inset(0.0f, std::max(0.5f * (foot.height - height_of(help, type, foot.width)), 0.0f)),
                  help, type);
        paint_table(form, table, contest_for(form, choice));
    }

private:
    void pick_mode(Form& form, Rect rect) {
        constexpr std::size_t count = mode_lines.size();
        const auto card = [rect](std::size_t index) { return rect.column(index, count, 14.0f); };
        view::RunChoice& choice = form.preferences.last_run;
        const Touch touch = form.control(id_of("modes"), rect, Look::frame);
        int step = form.take_either(MenuKey::previous_tab, MenuKey::next_tab);
        // From Start too, since nothing is beside it.
        if (touch.focused || focus.on == id_of("START"))
            step += form.take_either(MenuKey::left, MenuKey::right);
        std::size_t chosen = stepped(static_cast<std::size_t>(choice.mode), step, count);
        for (std::size_t index = 0; index < count; ++index) {
            if (form.take_click(card(index))) chosen = index;
        }
        if (static_cast<view::Mode>(chosen) != choice.mode) form.sound(MenuSound::adjust);
        options_.remember(options_.in_mode(choice, choice.mode));
        choice = options_.in_mode(choice, static_cast<view::Mode>(chosen));
        if (touch.focused) focus.aim(card(chosen), Look::frame);
        if (touch.chosen && !touch.clicked) {
            focus.on = id_of("START");
            form.sound(MenuSound::accept);
        }
        for (std::size_t index = 0; index < count; ++index)
            paint_mode(form, card(index), options_.in_mode(choice, static_cast<view::Mode>(index)));
    }

    RunOptions options_;
};

}  // namespace

std::unique_ptr<Screen> play_screen(const view::Shelf& shelf) {
    return std::make_unique<PlayScreen>(shelf);
}

}  // namespace swathe::ui::menus
