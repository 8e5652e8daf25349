#include "core/math.hpp"
#include "ui/menus/bindings_page.hpp"
#include "ui/menus/controller_guide.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/setting_row.hpp"
#include "ui/menus/widgets.hpp"
#include "ui/text.hpp"

namespace swathe::ui::menus {
namespace {

using view::Setting;

struct Tab {
    std::string_view name;
    std::optional<Setting::Page> page;  // none for the bindings
};
constexpr Tab vr_tab{"VR", Setting::Page::vr};
constexpr std::array<Tab, 7> screen_tabs{{{"CONTROLS", Setting::Page::controls},
                                          {"BINDINGS", {}},
                                          {"PAD", Setting::Page::pad},
                                          {"DISPLAY", Setting::Page::display},
                                          {"SOUND", Setting::Page::sound},
                                          {"COMFORT", Setting::Page::comfort},
                                          vr_tab}};
constexpr std::array headset_tabs{vr_tab, screen_tabs[3], screen_tabs[4], screen_tabs[5]};

bool is_shown(const Setting& setting, std::optional<Setting::Page> page, bool in_vr) {
    return setting.page == page && (setting.in_vr || !in_vr);
}

// How fast the view turns for each tilt of the stick.
void paint_response(const Form& form, Rect rect) {
    constexpr int pieces = 32;
    const view::PadHandling& pad = form.preferences.pad;
    write(form.ink, rect.take_top(20.0f, 4.0f), "LOOK SPEED BY TILT", caption());
    fill(form.ink, rect, faded(tones::well, 0.5f));
    fill(form.ink, Rect(rect).take_left(rect.width * pad.look_dead_zone), faded(form.hues.danger, 0.2f));
    const auto at = [&](int piece) {
        const float live = static_cast<float>(piece) / pieces;
        return glm::vec2(rect.x + rect.width * glm::mix(pad.look_dead_zone, 1.0f, live),
                         rect.bottom() - rect.height * std::pow(live, pad.curve));
    };
    for (int piece = 0; piece < pieces; ++piece)
        form.ink.line(at(piece), at(piece + 1), 2.5f, form.hues.energy);
}

void paint_swatches(const Form& form, Rect rect) {
    for (const auto& [name, colour] : {std::pair{"Your energy", form.hues.energy},
                                       {"Danger", form.hues.danger},
                                       {"Climbable", form.hues.climbable}}) {
        Rect line = rect.take_top(28.0f);
        slab(form.ink, line.take_left(44.0f, 14.0f).inset(0.0f, 6.0f), colour);
        write(form.ink, line, name, prose(16.0f));
    }
}

// What the focused row is for, in a panel that is no taller than it need be.
struct Aside {
    std::string title, advice, warning, usual;
    void (*figure)(const Form&, Rect) = nullptr;
    float figure_height = 0.0f;

    void paint(Form& form, Rect rect) const {
        Rect inside = rect.inset(20.0f, 18.0f);
        const auto say = [&](std::string_view words, const Type& type) {
            if (!words.empty()) inside.take_top(paragraph(form.ink, inside, words, type), 10.0f);
        };
        say(upper_case(title), {19.0f, colours::white, Align::left, 0.06f});
        say(advice, prose(16.0f));
        say(usual, caption());
        say(warning, prose(16.0f, form.hues.climbable));
        if (figure != nullptr) figure(form, inside.take_top(figure_height + 8.0f, 10.0f).inset(0.0f, 4.0f));
        rect.height = form.ease(id_of("aside"), inside.y - rect.y + 8.0f);
        panel(form.ground, rect, form.hues.energy);
    }
};

class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(bool in_vr)
        : in_vr_(in_vr), tabs_(in_vr ? std::span<const Tab>(headset_tabs) : screen_tabs) {}

    void compose(Form& form) override {
        scrim(form, 760.0f, form.ease(id_of("scrim"), 1.0f - veil()));
        if (!listening() && form.offer(MenuKey::back, "Back")) form.close();
        Rect body = heading(form, "SETTINGS",
                            tab().page == Setting::Page::pad ? std::string_view(form.prompts.pad_name) : "");
        const Rect tabs = body.take_top(40.0f, 12.0f);
        // Where the world is to be seen, the panels leave the middle to it.
        Rect sheet = body.take_left(
            std::max(560.0f, 0.64f * body.width * form.ease(id_of("breadth"), glm::mix(0.75f, 1.0f, veil()))),
            16.0f);
        const float aside_width =
            std::min(body.width, form.ease(id_of("aside", 1), glm::mix(300.0f, 420.0f, veil())));
        Rect foot = sheet.take_bottom(40.0f, 12.0f);
        Aside aside{.title = std::string(tab().name), .advice = "Every change applies at once, and is kept."};
        const auto count = static_cast<float>(
            std::ranges::count_if(view::settings(), [this](const Setting& one) { return shows(one); }));
        if (tab().page) sheet.height = std::min(sheet.height, 20.0f + 56.0f * count);
        const Rect rows = sheet.inset(10.0f, 10.0f);
        foot.y = sheet.bottom() + 12.0f;
        sheet.height = form.ease(id_of("sheet"), sheet.height);
        panel(form.ground, sheet, form.hues.energy);
        if (tab().page) {
            pick_settings(form, rows, rows.height / count, aside);
        } else {
            bindings_.compose(form, rows);
            aside = {std::string(bindings_.subject()), bindings_.advice(form), bindings_.warning(form)};
        }
        offer_resets(form, foot, aside);
        if (tab().page == Setting::Page::vr) explain_headset(aside);
        aside.paint(form, body.take_right(aside_width));
        pick_tab(form, tabs);
    }

    [[nodiscard]] float veil() const override {
        const bool of_the_picture =
            tab().page == Setting::Page::display || tab().page == Setting::Page::comfort;
        return of_the_picture && !in_vr_ ? 0.0f : 1.0f;
    }
    [[nodiscard]] bool listening() const override { return bindings_.listening(); }

private:
    [[nodiscard]] const Tab& tab() const { return tabs_[tab_]; }
    [[nodiscard]] bool shows(const Setting& setting) const { return is_shown(setting, tab().page, in_vr_); }

    void explain_headset(Aside& aside) const {
        if (!in_vr_) {
            aside.warning = "These apply in a headset. Start the game with --vr.";
            return;
        }
        aside.figure = [](const Form& form, Rect rect) {
            fill(form.ink, rect.take_top(1.0f, 8.0f), tones::well);
            paint_controller_guide(form, rect, 1);
        };
        aside.figure_height = 310.0f;
    }

    void offer_calibration(Form& form, Rect foot, Aside& aside) const {
        if (button(form, foot.take_left(0.42f * foot.width, 10.0f), "RECENTRE")) form.wish(wish::Recentre{});
        if (focus.on == id_of("RECENTRE"))
            aside = {.title = "Recentre", .advice = "Face the way that you want to play, and press this."};
        if (button(form, foot, "MEASURE HEIGHT")) form.wish(wish::MeasureHeight{});
        if (focus.on == id_of("MEASURE HEIGHT"))
            aside = {.title = "Measure height", .advice = "Stand up straight, look ahead, and press this."};
    }

    void pick_settings(Form& form, Rect rect, float pitch, Aside& aside) const {
        for (const Setting& setting : view::settings()) {
            if (!shows(setting) || !setting_row(form, rect.take_top(pitch), setting)) continue;
            aside = {.title = std::string(setting.label),
                     .advice = std::string(setting.help) + ".",
                     .usual = "DEFAULT  " + words_for(setting, setting.get(form.defaults))};
            if (setting.key == "comfort.palette") {
                aside.figure = paint_swatches;
                aside.figure_height = 84.0f;
            }
            if (setting.get(form.preferences) != setting.get(form.defaults))
                form.prompt(MenuKey::clear, "Reset");
        }
        if (tab().page == Setting::Page::pad) {
            aside.warning = form.prompts.pad_name.empty() ? "No pad is plugged in." : "";
            aside.figure = paint_response;
            aside.figure_height = 150.0f;
        }
    }

    void offer_resets(Form& form, Rect foot, Aside& aside) {
        const std::string_view words = tab().page ? "RESET PAGE" : "RESET BINDINGS";
        if (button(form, foot.take_left(240.0f, 10.0f), words, Emblem::reset)) {
            bindings_.forget_news();
            form.open(question_screen("RESET " + std::string(tab().name) + "?",
                                      tab().page ? "Every setting on this page goes back to its default."
                                                 : "Every key and button goes back to its default.",
                                      "YES, RESET", [page = tab().page](Form& asked) {
                                          if (!page) asked.preferences.bindings = asked.defaults.bindings;
                                          for (const Setting& setting : view::settings()) {
                                              if (is_shown(setting, page, asked.prompts.in_vr))
                                                  setting.set(asked.preferences, setting.get(asked.defaults));
                                          }
                                      }));
        }
        if (focus.on == id_of(words))
            aside = {.title = std::string(words), .advice = "Puts this page back as it came. It asks first."};
        if (tab().page == Setting::Page::vr && in_vr_) offer_calibration(form, foot, aside);
        if (tab().page != Setting::Page::comfort) return;
        if (button(form, foot, "SHOW HINTS AGAIN")) {
            form.preferences.learned.clear();
            form.preferences.comfort.hints = true;
            form.sound(MenuSound::accept);
        }
        if (focus.on == id_of("SHOW HINTS AGAIN"))
            aside = {.title = "Hints",
                     .advice = "Teaches every control again, as in your first run.",
                     .warning = form.preferences.learned.empty() ? "They are all still to come." : ""};
    }

    void pick_tab(Form& form, Rect rect) {
        const Touch touch = form.control(id_of("tabs"), rect, Look::solid);
        int step = form.take_either(MenuKey::previous_tab, MenuKey::next_tab);
        const auto end = [&](Rect place, std::string_view label, int way) {
            keycap(form.ink, place, label, form.hovers(place) ? form.hues.energy : tones::quiet);
            if (form.take_click(place)) step = way;
        };
        end(rect.take_left(keycap_width(form.prompts.previous_tab), 12.0f), form.prompts.previous_tab, -1);
        end(rect.take_right(keycap_width(form.prompts.next_tab), 12.0f), form.prompts.next_tab, 1);
        if (touch.focused) step += form.take_either(MenuKey::left, MenuKey::right);
        std::size_t chosen = stepped(tab_, step, tabs_.size());
        slab(form.ground, rect, faded(tones::slate, 0.85f));
        for (std::size_t index = 0; index < tabs_.size(); ++index) {
            const Rect cell = rect.column(index, tabs_.size(), 0.0f);
            if (form.take_click(cell)) chosen = index;
            const glm::vec4 colour = index == tab_       ? form.hues.energy
                                     : form.hovers(cell) ? colours::white
                                                         : tones::quiet;
            write(form.ink, cell.inset(8.0f, 0.0f), tabs_[index].name,
                  {16.0f, glm::mix(colour, tones::night, form.cover(cell)), Align::centre, 0.1f});
        }
        Rect current = rect.column(tab_, tabs_.size(), 0.0f);
        if (touch.focused) focus.aim(current, Look::solid);
        current.x = form.ease(id_of("tabs"), current.x);
        slab(form.ground.with(downward_to(faded(form.hues.energy, 0.25f))), current,
             faded(form.hues.energy, 0.03f));
        slab(form.ground, {current.x - 3.7f, current.bottom() - 3.0f, current.width, 3.0f}, form.hues.energy);
        if (touch.chosen && !touch.clicked) form.deed.key = MenuKey::down;
        if (chosen == tab_) return;
        tab_ = chosen;
        bindings_.forget_news();
        if (!touch.focused) focus.restart();
        form.sound(MenuSound::move);
    }

    bool in_vr_;
    std::span<const Tab> tabs_;
    std::size_t tab_ = 0;
    BindingsPage bindings_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(bool in_vr) {
    return std::make_unique<SettingsScreen>(in_vr);
}

}  // namespace swathe::ui::menus
