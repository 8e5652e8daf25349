#include "ui/menus/run_options.hpp"

#include <utility>

#include "ui/menus/screens.hpp"
#include "ui/menus/wording.hpp"
#include "ui/text.hpp"

namespace swathe::ui::menus {
namespace {

using view::FileKind;
using view::Mode;
using view::RunChoice;

constexpr std::array swarm_sizes{100.0f, 150.0f, 200.0f, 300.0f, 500.0f, 700.0f, 1e3f,  1.5e3f, 2e3f,  3e3f,
                                 5e3f,   7e3f,   10e3f,  15e3f,  20e3f,  30e3f,  50e3f, 70e3f,  100e3f};
static_assert(swarm_sizes.front() == view::smallest_swarm && swarm_sizes.back() == view::largest_swarm);

bool is_built_in(std::string_view level) {
    return level.empty() || level == "arena" || level == "town" || level == "course";
}

bool suits(const view::Shelf& shelf, const std::string& level, Mode mode) {
    if (mode == Mode::swarm || level.empty()) return true;
    if (is_built_in(level)) return level == view::level_of({.mode = mode});
    return mode == (shelf.is_a_map(level) ? Mode::siege : Mode::arena);
}

// Steps among `files`, of which the first is "" and is shown as `none`. Choosing it opens the browser.
void pick_file(Form& form, Row line, std::string& file, const std::vector<std::string>& files,
               std::string_view none, std::vector<FileKind> kinds,
               void (*keep)(RunChoice&, const std::string&)) {
    Rect browse = line.value.take_right(line.value.width > 300.0f ? 112.0f : 40.0f, 4.0f);
    slab(form.ink, browse.inset(0.0f, 0.5f * browse.height - 15.0f),
         faded(tones::well, form.hovers(browse) ? 2.2f : 1.0f));
    icon(form.ink, Emblem::folder, browse.take_left(40.0f, -4.0f).centre(), 17.0f, form.hues.energy);
    if (browse.width > 40.0f) write(form.ink, browse, "BROWSE", {14.0f, colours::muted, Align::left, 0.08f});

    const bool chosen = std::exchange(line.touch.chosen, false);
    const auto at = static_cast<std::size_t>(std::ranges::find(files, file) - files.begin());
    const std::string shown = file.empty()        ? upper_case(none)
                              : is_built_in(file) ? upper_case(file)
                                                  : file_name(file);
    if (const std::optional<std::size_t> next = stepper(form, line, shown, at % files.size(), files.size())) {
        file = files[*next];
    } else if (chosen) {
        form.open(browser_screen(form.shelf, std::move(kinds), file,
                                 [keep](Form& browser, const view::FileEntry& picked) {
                                     keep(browser.preferences.last_run, picked.path);
                                     browser.close(MenuSound::accept);
                                 }));
    }
}

}  // namespace

RunChoice RunOptions::in_mode(RunChoice choice, Mode mode) const {
    if (mode != choice.mode) {
        choice.level = levels_[static_cast<std::size_t>(mode)].value_or("");
        choice.elevation = choice.level == map_ ? elevation_ : std::vector<std::string>{};
        choice.mode = mode;
    }
    if (!suits(shelf_, choice.level, mode)) choice.level.clear();
    if (!shelf_.is_a_map(choice.level)) choice.elevation.clear();
    return choice;
}

void RunOptions::remember(const RunChoice& choice) {
    levels_[static_cast<std::size_t>(choice.mode)] = choice.level;
    // A map's elevation is kept while it is turned off, so that stepping back brings it again.
    if (shelf_.is_a_map(choice.level) && (choice.level != map_ || !choice.elevation.empty()))
        elevation_ = choice.elevation;
    if (!is_built_in(choice.level)) (shelf_.is_a_map(choice.level) ? map_ : level_file_) = choice.level;
    if (!choice.enemy.empty()) enemy_ = choice.enemy;
}

Row RunOptions::option(Form& form, std::string_view label, std::string_view help) {
    const Row line = row(form, id_of(label), rows_.take_top(pitch_), label);
    if (line.touch.focused) help_ = help;
    return line;
}

void RunOptions::pick_level(Form& form, RunChoice& choice) {
    const std::string own = view::level_of({.mode = choice.mode});
    std::vector<std::string> levels{""};
    for (const std::string& level : {std::string("town"), std::string("course"), level_file_, map_}) {
        if (!level.empty() && level != own && suits(shelf_, level, choice.mode)) levels.push_back(level);
    }
    std::vector<FileKind> kinds;
    if (choice.mode != Mode::siege) kinds.push_back(FileKind::level);
    if (choice.mode != Mode::arena) kinds.push_back(FileKind::map);
    const std::string before = choice.level;
    pick_file(form,
              option(form, "Level",
                     choice.mode == Mode::siege ? "The built-in town, or your own from OpenStreetMap."
                                                : "Where you fight. Browse for a level of your own."),
              choice.level, levels, own, std::move(kinds), [](RunChoice& run, const std::string& file) {
                  if (file != run.level) run.elevation.clear();
                  run.level = file;
              });
    if (choice.level != before)
        choice.elevation = choice.level == map_ ? elevation_ : std::vector<std::string>{};
}

void RunOptions::pick_elevation(Form& form, RunChoice& choice) {
    const std::vector<std::string> tiles =
        choice.elevation.empty() && choice.level == map_ ? elevation_ : choice.elevation;
    std::vector<std::string> files{""};
    if (!tiles.empty())
        files.push_back(tiles.back() + (tiles.size() > 1 ? " +" + std::to_string(tiles.size() - 1) : ""));
    std::string shown = choice.elevation.empty() ? "" : files.back();
    pick_file(
        form,
        option(form, "Elevation", "Files of the ground's heights, for the map. Each that you pick is added."),
        shown, files, "none", {FileKind::elevation}, [](RunChoice& run, const std::string& file) {
            if (std::ranges::count(run.elevation, file) == 0) run.elevation.push_back(file);
        });
    choice.elevation = shown.empty() ? std::vector<std::string>{} : tiles;
}

std::string_view RunOptions::compose(Form& form, Rect rect) {
    RunChoice& choice = form.preferences.last_run;
    rows_ = rect;
    help_ = {};
    const bool swarm = choice.mode == Mode::swarm;
    pitch_ = rows_.height / (4.0f + (swarm ? 2.0f : 0.0f) + (shelf_.is_a_map(choice.level) ? 1.0f : 0.0f));
    if (swarm) {
        const Row line = option(form, "Enemies", "How many are alive at once. The most need a fast machine.");
        if (const auto size =
                slider(form, line, swarm_sizes, static_cast<float>(choice.swarm), grouped(choice.swarm)))
            choice.swarm = static_cast<int>(*size);
        choice.invulnerable =
            toggle(form, option(form, "Invulnerable", "Nothing can hurt you, so the run is not ranked."),
                   choice.invulnerable)
                .value_or(choice.invulnerable);
    }
    pick_level(form, choice);
    if (shelf_.is_a_map(choice.level)) pick_elevation(form, choice);
    if (const auto level = chips(form, option(form, "Difficulty", game::description_of(choice.difficulty)),
                                 game::difficulty_names, static_cast<std::size_t>(choice.difficulty)))
        choice.difficulty = static_cast<game::Difficulty>(*level);
    const Row daily =
        option(form, "Daily seed", "Today's seed is the same for everyone, and has a table of its own.");
    write(form.ink, Rect(daily.value).take_left(110.0f), form.shelf.today(),
          prose(15.0f, choice.daily ? form.hues.energy : tones::quiet));
    choice.daily = toggle(form, daily, choice.daily).value_or(choice.daily);
    std::vector<std::string> enemies{""};
    if (!enemy_.empty()) enemies.push_back(enemy_);
    pick_file(form,
              option(form, "Enemy model",
                     "A character of your own can take the husk's place. Such a run is not ranked."),
              choice.enemy, enemies, "husk", {FileKind::model},
              [](RunChoice& run, const std::string& file) { run.enemy = file; });
    return help_;
}

}  // namespace swathe::ui::menus
