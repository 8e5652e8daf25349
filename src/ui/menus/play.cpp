#include <utility>

#include "core/text_file.hpp"
#include "ui/menus/reports.hpp"
#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"
#include "ui/menus/wording.hpp"
#include "ui/screens.hpp"

namespace swathe::ui::menus {
namespace {

using view::FileKind;
using view::Mode;
using view::RunChoice;

constexpr std::array<std::string_view, 4> mode_lines{
    "Endless waves, in an arena that rebuilds itself.", "The same fight in a town, or in your own streets.",
    "Learn every move, and race your own ghost.", "A sandbox, with up to 100,000 enemies."};

constexpr std::array swarm_sizes{100.0f, 150.0f, 200.0f, 300.0f, 500.0f, 700.0f, 1e3f,  1.5e3f, 2e3f,  3e3f,
                                 5e3f,   7e3f,   10e3f,  15e3f,  20e3f,  30e3f,  50e3f, 70e3f,  100e3f};
static_assert(swarm_sizes.front() == view::smallest_swarm && swarm_sizes.back() == view::largest_swarm);

bool is_built_in(std::string_view level) {
    return level.empty() || level == "arena" || level == "town" || level == "course";
}

bool is_a_map(const std::string& level) {
    const std::string lower = lower_case(level);
    return !is_built_in(level) && !lower.ends_with(".glb") && !lower.ends_with(".gltf") &&
           !lower.ends_with(".obj");
}

bool suits(const std::string& level, Mode mode) {
    if (mode == Mode::swarm || level.empty()) return true;
    if (is_built_in(level)) return level == view::level_of({.mode = mode});
    return mode == (is_a_map(level) ? Mode::siege : Mode::arena);
}

class PlayScreen final : public Screen {
public:
    PlayScreen() { focus.on = id_of("START"); }

    void compose(Form& form) override {
        RunChoice& choice = form.preferences.last_run;
        Rect body = heading(form, "PLAY");
        help_ = {};
        pick_mode(form, body.take_top(144.0f, 16.0f), choice);
        remember(choice);
        keep_suitable(choice);
        const Rect table = body.take_right(std::max(0.37f * body.width, 300.0f), 0.03f * body.width);
        Rect foot = body.take_bottom(52.0f, 10.0f);
        panel(form.ground, body, form.hues.energy);
        rows_ = body.inset(10.0f, 12.0f);
        if (choice.mode == Mode::course) {
            empty_state(form, rows_.inset(20.0f, 0.0f), Emblem::course, form.hues.energy,
                        "ONE TRACK, EVERY MOVE",
                        "Signs along the way teach the dash, the slide, the wall run and the rest. Finish "
                        "once, and your best run races you as a ghost.");
        } else {
            pick_options(form, choice);
        }
        if (button(form, foot.take_left(220.0f, 20.0f), "START", Emblem::play))
            form.wish(wish::Start{}, MenuSound::start);
        paragraph(form.ink,
                  foot.inset(0.0f, std::max(0.5f * (foot.height - height_of(help_, prose(15.0f), foot.width)),
                                            0.0f)),
                  help_, prose(15.0f));
        paint_table(form, table, view::contest_of(choice, form.shelf.today()));

        form.prompt(MenuKey::accept, "Select");
        if (form.offer(MenuKey::next_tab, "Next mode") || form.deed.key == MenuKey::previous_tab) {
            choice.mode =
                static_cast<Mode>(stepped(static_cast<std::size_t>(choice.mode),
                                          form.take(MenuKey::previous_tab) ? -1 : 1, mode_lines.size()));
            keep_suitable(choice);
            form.sound(MenuSound::adjust);
        }
        if (form.offer(MenuKey::back, "Back")) form.close();
    }

private:
    static void keep_suitable(RunChoice& choice) {
        if (!suits(choice.level, choice.mode)) choice.level.clear();
        if (!is_a_map(choice.level)) choice.elevation.clear();
    }

    // Files stay on offer after they are stepped away from.
    void remember(const RunChoice& choice) {
        if (!is_built_in(choice.level)) (is_a_map(choice.level) ? map_ : level_file_) = choice.level;
        if (is_a_map(choice.level)) elevation_ = choice.elevation;
        if (!choice.enemy.empty()) enemy_ = choice.enemy;
    }

    void pick_mode(Form& form, Rect rect, RunChoice& choice) {
        constexpr std::size_t count = mode_lines.size();
        const Touch touch = form.control(id_of("modes"), rect, Look::frame);
        const auto before = static_cast<std::size_t>(choice.mode);
        // From Start, too, since nothing else is beside it.
        const bool steers = touch.focused || focus.on == id_of("START");
        std::size_t chosen =
            stepped(before, steers ? form.take_either(MenuKey::left, MenuKey::right) : 0, count);
        for (std::size_t index = 0; index < count; ++index) {
            if (form.take_click(rect.column(index, count, 12.0f))) chosen = index;
        }
        if (chosen != before) form.sound(MenuSound::adjust);
        if (touch.chosen && !touch.clicked) {
            focus.on = id_of("START");
            form.sound(MenuSound::accept);
        }
        choice.mode = static_cast<Mode>(chosen);
        if (touch.focused) focus.aim(rect.column(chosen, count, 12.0f), Look::frame);
        for (std::size_t index = 0; index < count; ++index)
            paint_mode(form, rect.column(index, count, 12.0f), static_cast<Mode>(index));
    }

    static void paint_mode(Form& form, Rect rect, Mode mode) {
        RunChoice choice = form.preferences.last_run;
        const auto index = static_cast<std::size_t>(mode);
        const float lit = form.ease(id_of("mode", index), choice.mode == mode ? 1.0f
                                                          : form.hovers(rect) ? 0.3f
                                                                              : 0.0f);
        const glm::vec4 colour = glm::mix(tones::quiet, form.hues.energy, lit);
        panel(form.ground, rect, faded(colour, 0.35f + 0.65f * lit));
        fill(form.ground.with(downward_to(faded(colour, 0.3f * lit))), rect, faded(colour, 0.03f * lit));
        fill(form.ink, Rect(rect).take_bottom(3.0f), faded(colour, lit));
        rect = rect.inset(16.0f, 14.0f);
        Rect top = rect.take_top(46.0f, 4.0f);
        icon(form.ink, emblem_of(mode), top.take_left(38.0f, 12.0f).centre(), 38.0f, colour);
        write(form.ink, top, name_of(mode),
              {24.0f, glm::mix(colours::muted, colours::white, lit), Align::left, 0.08f});
        Rect foot = rect.take_bottom(20.0f, 2.0f);
        paragraph(form.ink, rect, mode_lines[index],
                  prose(15.0f, glm::mix(tones::quiet, colours::white, lit)));
        choice.mode = mode;
        keep_suitable(choice);
        const std::vector<view::Record> table =
            view::table_of(form.shelf.records(), view::contest_of(choice, form.shelf.today()));
        if (table.empty()) return;
        write(form.ink, foot.take_left(48.0f), "BEST", caption());
        write(form.ink, foot, merit_of(table.front()), {17.0f, form.hues.climbable});
    }

    Row option(Form& form, std::string_view label, std::string_view help) {
        const Row line = row(form, id_of(label), rows_.take_top(pitch_), label);
        if (line.touch.focused) help_ = help;
        return line;
    }

    // Steps among `files`, which are shown by name; "" is shown as `none`. Accepting it opens the browser.
    static void pick_file(Form& form, Row line, std::string& file, const std::vector<std::string>& files,
                          std::string_view none, std::vector<FileKind> kinds,
                          void (*keep)(RunChoice&, const std::string&)) {
        const bool browse = tool(form, line.value.take_right(34.0f, 4.0f), Emblem::folder);
        const bool chosen = std::exchange(line.touch.chosen, false);
        const auto at = static_cast<std::size_t>(std::ranges::find(files, file) - files.begin());
        const std::string shown = file.empty()        ? upper_case(none)
                                  : is_built_in(file) ? upper_case(file)
                                                      : file_name(file);
        const std::optional<std::size_t> next = stepper(form, line, shown, at % files.size(), files.size());
        if (next) {
            file = files[*next];
        } else if (browse || chosen) {
            form.open(browser_screen(form.shelf, std::move(kinds), is_built_in(file) ? "" : file,
                                     [keep](Form& browser, const view::FileEntry& picked) {
                                         keep(browser.preferences.last_run, picked.path);
                                         browser.close(MenuSound::accept);
                                     }));
        }
    }

    void pick_level(Form& form, RunChoice& choice) {
        const std::string own = view::level_of({.mode = choice.mode});
        std::vector<std::string> levels{""};
        for (const std::string& level : {std::string("town"), std::string("course"), level_file_, map_}) {
            if (!level.empty() && level != own && suits(level, choice.mode)) levels.push_back(level);
        }
        std::vector<FileKind> kinds;
        if (choice.mode != Mode::siege) kinds.push_back(FileKind::level);
        if (choice.mode != Mode::arena) kinds.push_back(FileKind::map);
        const std::string before = choice.level;
        pick_file(
            form,
            option(form, "Level",
                   choice.mode == Mode::siege ? "Select it to play in an OpenStreetMap extract of your own."
                                              : "Select it to play in a level of your own."),
            choice.level, levels, own, std::move(kinds), [](RunChoice& run, const std::string& file) {
                if (file != run.level) run.elevation.clear();
                run.level = file;
            });
        if (choice.level != before)
            choice.elevation = choice.level == map_ ? elevation_ : std::vector<std::string>{};
    }

    void pick_elevation(Form& form, RunChoice& choice) {
        const std::size_t count = choice.elevation.size();
        std::string shown = count == 0   ? ""
                            : count == 1 ? choice.elevation.front()
                                         : choice.elevation.back() + " +" + std::to_string(count - 1);
        std::vector<std::string> files{""};
        if (count > 0) files.push_back(shown);
        pick_file(form,
                  option(form, "Elevation",
                         "Select it to add a file of the ground's heights; step to take them away."),
                  shown, files, "none", {FileKind::elevation}, [](RunChoice& run, const std::string& file) {
                      if (std::ranges::count(run.elevation, file) == 0) run.elevation.push_back(file);
                  });
        if (shown.empty()) choice.elevation.clear();
    }

    void pick_options(Form& form, RunChoice& choice) {
        const bool swarm = choice.mode == Mode::swarm;
        pitch_ = std::min(
            rows_.height / (4.0f + (swarm ? 2.0f : 0.0f) + (is_a_map(choice.level) ? 1.0f : 0.0f)), 56.0f);
        if (swarm) {
            const Row line =
                option(form, "Enemies", "How many are alive at once. The most need a fast machine.");
            if (const auto size =
                    slider(form, line, swarm_sizes, static_cast<float>(choice.swarm), grouped(choice.swarm)))
                choice.swarm = static_cast<int>(*size);
            choice.invulnerable =
                toggle(form, option(form, "Invulnerable", "Nothing can hurt you."), choice.invulnerable)
                    .value_or(choice.invulnerable);
        }
        pick_level(form, choice);
        if (is_a_map(choice.level)) pick_elevation(form, choice);
        if (const auto level =
                chips(form, option(form, "Difficulty", game::description_of(choice.difficulty)),
                      game::difficulty_names, static_cast<std::size_t>(choice.difficulty)))
            choice.difficulty = static_cast<game::Difficulty>(*level);
        const Row daily =
            option(form, "Daily seed", "The same arenas, waves and upgrades for everyone today.");
        write(form.ink, Rect(daily.value).take_left(110.0f), form.shelf.today(),
              prose(15.0f, choice.daily ? form.hues.energy : tones::quiet));
        choice.daily = toggle(form, daily, choice.daily).value_or(choice.daily);
        std::vector<std::string> enemies{""};
        if (!enemy_.empty()) enemies.push_back(enemy_);
        pick_file(form,
                  option(form, "Enemy model", "Select it to fight a model of your own in place of the husk."),
                  choice.enemy, enemies, "husk", {FileKind::model},
                  [](RunChoice& run, const std::string& file) { run.enemy = file; });
    }

    std::string level_file_, map_, enemy_;
    std::vector<std::string> elevation_;  // of that map
    Rect rows_;
    float pitch_ = 0.0f;
    std::string_view help_;
};

}  // namespace

std::unique_ptr<Screen> play_screen() {
    return std::make_unique<PlayScreen>();
}

}  // namespace swathe::ui::menus
