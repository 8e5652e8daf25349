#include "app/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/calendar.hpp"
#include "app/values.hpp"
#include "app/warnings.hpp"
#include "core/error.hpp"
#include "core/words.hpp"
#include "game/tuning.hpp"
#include "level/arena/layout.hpp"

namespace swathe::app {
namespace {

using Text = std::string_view;

constexpr std::array<Text, 8> commands{"play", "sim", "shot", "arena", "route", "model", "slice", "city"};

// Options that leave the choice of a run to the menus: always, and when --title says so.
constexpr Text of_any_sitting =
    "--help --vr --title --size --quality --overlay --settings --tuning --threads";
constexpr Text of_any_run = "--seed --seconds --record --trace --agents --wav";

// Adds an option whose text `read` turns into the value of `target`.
template <class Target, class Read>
CLI::Option* add(CLI::App& command, const std::string& name, const std::string& type, const std::string& help,
                 Target& target, Read read) {
    const auto store = [&target, read, name](const std::string& text) {
        try {
            target = read(text);
        } catch (const BadValue& error) {
            throw CLI::ValidationError(
                name.starts_with("--") ? name.substr(0, name.find(',')) : name.substr(name.find(',') + 1),
                error.what());
        }
    };
    return command.add_option_function<std::string>(name, store, help)->type_name(type);
}

auto count_from(int least, int most) {
    return [=](Text text) { return read_count(text, least, most); };
}
auto path_to(Text extension = {}) {
    return [=](Text text) { return read_path(text, extension); };
}

void add_arena_size(CLI::App& command, const std::string& name, std::optional<int>& size) {
    add(command, name, "N", "Blocks along a side of the arena, 8 to 256", size,
        count_from(level::smallest_arena, level::largest_arena));
}

void add_threads(CLI::App& command, int& threads) {
    add(command, "--threads", "N", "Worker threads; one for each core by default", threads,
        count_from(1, 256));
}

void add_map_options(CLI::App& command, LevelChoice& map) {
    command
        .add_option("--dem", map.elevation,
                    "A map's terrain: .hgt, .hgt.zip, .tif or .asc; repeat it for more tiles")
        ->type_name("F")
        ->allow_extra_args(false);
    add(command, "--center,--centre", "lat,lon", "The middle of play in a map; by default, its densest part",
        map.centre, read_lat_lon);
    add(command, "--radius", "M", "How far from there play reaches; 600 by default", map.radius, read_radius);
}

CLI::Option* add_level(CLI::App& command, LevelChoice& target) {
    const auto store = [&command, &target](const std::string& level) {
        std::vector<Text> names(level_names.begin(), level_names.end());
        const bool known = is_built_in(level);
        if (!known && std::ranges::find(commands, level) != commands.end())
            throw CLI::ValidationError(in_quotes(level) + " is a command; put it first, and give only one");
        if (command.get_name() == "play") names.insert(names.end(), commands.begin(), commands.end());
        if (!known && level.find_first_of("./") == std::string::npos) {
            throw CLI::ValidationError(in_quotes(level) + " is not a command, a level or a level file; " +
                                       suggest(level, names));
        }
        target.name = level;
    };
    CLI::Option* level =
        command
            .add_option_function<std::string>(
                "LEVEL", store,
                "arena (the default), course, town, a .glb, .gltf or .obj file, or an OpenStreetMap file")
            ->type_name("");
    add_map_options(command, target);
    return level;
}

void add_run_options(CLI::App& command, RunOptions& run) {
    add_level(command, run.level)->each([&run](const std::string&) { run.level_was_typed = true; });
    CLI::Option* seed =
        add(command, "--seed", "N", "The same seed and input give the same run", run.seed, read_seed);
    command
        .add_flag_callback(
            "--daily", [&run] { run.day = today(); }, "Today's seed, which is the same for everyone")
        ->excludes(seed);
    add(command, "--difficulty", "NAME", "easy, normal (the default) or hard", run.difficulty,
        read_difficulty);
    add(command, "--seconds", "S", "Stop after this many simulated seconds", run.seconds, read_seconds);
    CLI::Option* script =
        add(command, "--script", "F", "Take the controls from a script", run.script, path_to());
    CLI::Option* bot = command.add_flag("--bot", run.bot, "Let the bot play")->excludes(script);
    add(command, "--habit", "NAME",
        "How it plays: mixed (the default), rifle, raygun, blade, circling or camping", run.habit, read_habit)
        ->needs(bot);
    add(command, "--replay", "F", "Play a replay, which holds its own level and options", run.replay,
        path_to())
        ->excludes(script)
        ->excludes(bot);
    add(command, "--record", "F", "Write a replay", run.record, path_to());
    add(command, "--ghost", "F", "Race the ghost of a replay", run.ghost, path_to());
    CLI::Option* horde = add(command, "--horde", "N", "No waves: this many husks, replaced as they die",
                             run.horde, count_from(0, game::largest_horde));
    add(command, "--kinds", "A,B",
        "What the horde is made of, in equal shares: husk, leaper, caster, brute, bomber", run.kinds,
        read_kinds)
        ->needs(horde);
    add(command, "--wave", "N", "Start at this wave", run.wave, count_from(1, 1000))->excludes(horde);
    add(command, "--upgrades", "A,B", "Start with these upgrades, each named once for each rank",
        run.upgrades, read_upgrades);
    add(command, "--civilians", "N", "The size of the crowd; by default it suits the level", run.civilians,
        count_from(0, 100'000));
    add_arena_size(command, "--arena-size", run.arena_size);
    add(command, "--enemy", "MODEL", "A .glb, .gltf or .vrm character in place of the husk", run.enemy,
        read_model);
    add(command, "--start", "x,y,z", "Where the player starts", run.start, read_point);
    command.add_flag("--invulnerable", run.invulnerable, "The player takes no damage");
    command.add_flag("--vr", run.vr, "Play in a headset; for sim and shot, by its rules and with both eyes");
    add(command, "--tuning", "F", "Override values of data/tuning.toml", run.tuning, path_to());
    add_threads(command, run.threads);
    add(command, "--trace", "F", "Write a line of JSON for each tick", run.trace, path_to());
    add(command, "--agents", "F", "Write the live agents at the end as CSV", run.agents, path_to());
    add(command, "--wav", "F", "Write the sound of the run", run.wav, path_to());
}

template <class Command>
void add_picture_options(CLI::App& command, Command& options) {
    add(command, "--size", "WxH", "Pixels; 1280x720 by default", options.size, read_picture_size);
    add(command, "--quality", "low|medium|high", "High by default, or low with no GPU", options.quality,
        read_quality);
    add(command, "--overlay", "A,B", "Show some of timers, navmesh, flow and capsules", options.overlay,
        read_layers);
    add(command, "--settings", "F", "A settings file to use", options.settings, path_to());
}

void describe(CLI::App& command, Play& play) {
    add_run_options(command, play.run);
    add_picture_options(command, play);
    CLI::Option* title =
        command.add_flag("--title", play.title, "Open on the title screen, as when no run is asked for");
    for (CLI::Option* option : command.get_options()) {
        if (!is_among(option->get_name(), of_any_sitting) && !is_among(option->get_name(), of_any_run))
            title->excludes(option);
    }
}

bool asks_for_a_run(const CLI::App& command) {
    return std::ranges::any_of(command.get_options(), [](const CLI::Option* option) {
        return option->count() > 0 && !is_among(option->get_name(), of_any_sitting);
    });
}

void describe(CLI::App& command, Sim& sim) {
    add_run_options(command, sim.run);
    add(command, "--warm-up", "S", "Leave the first S seconds out of the timings", sim.warm_up, read_seconds);
}

void describe(CLI::App& command, Shot& shot) {
    add(command, "-o,--output", "F.png", "The picture; or F.webp, an animation of the last --frames ticks",
        shot.output, read_picture_path)
        ->required();
    add_run_options(command, shot.run);
    add_picture_options(command, shot);
    add(command, "--camera", "x,y,z,yaw,pitch", "Look from here, with no weapon or HUD", shot.camera,
        read_camera);
    add(command, "--frames", "N", "Draw and time the last N ticks", shot.frames, count_from(1, 1'000'000));
}

void describe(CLI::App& command, PrintArena& arena) {
    add(command, "--seed", "N", "1 by default", arena.seed, read_seed);
    add_arena_size(command, "--size", arena.size);
    add(command, "-o,--output", "F.glb", "Also export it", arena.output, path_to(".glb"));
}

void describe(CLI::App& command, FindRoute& route) {
    add_level(command, route.level);
    add(command, "--from", "x,y,z", "The start; by default, the player's", route.from, read_point);
    add(command, "--to", "x,y,z", "The goal; by default, the level's first destination", route.to,
        read_point);
    add(command, "--seed", "N", "Of the arena; 1 by default", route.seed, read_seed);
    add_arena_size(command, "--size,--arena-size", route.size);
}

void describe(CLI::App& command, ExportModel& model) {
    constexpr Text choices = "husk, leaper, caster, brute, bomber, giant, civilian, rifle, raygun or blade";
    const auto known = [choices](Text text) {
        std::string name = lower_case(text);
        if (!kind_named(name) && name != "civilian" && name != "rifle" && name != "raygun" && name != "blade")
            throw BadValue(text, choices);
        return name;
    };
    add(command, "NAME", "", std::string(choices), model.name, known)->required();
    add(command, "-o,--output", "F.glb", "The file", model.output, path_to(".glb"))->required();
}

void describe(CLI::App& command, SliceModel& slice) {
    add(command, "MODEL", "", "A kind of enemy, or a .glb, .gltf or .vrm file", slice.model, read_model)
        ->required();
    add(command, "--at", "x,y,z", "A point of the plane, in the model's scene", slice.at, read_point)
        ->required();
    add(command, "--normal", "x,y,z", "The plane's normal, which need not be of unit length", slice.normal,
        read_direction)
        ->required();
    add(command, "-o,--output", "DIR", "The folder for piece_0.glb, piece_1.glb and so on", slice.output,
        path_to())
        ->required();
    CLI::Option* clip = add(command, "--clip", "NAME", "Cut in a pose of this clip; a number counts from 0",
                            slice.clip, [](Text text) { return std::string(text); });
    add(command, "--time", "T", "Seconds into the clip; 0 by default", slice.time, read_seconds)->needs(clip);
    add(command, "--radius", "R", "Cut only the cross-sections that come this near to --at", slice.radius,
        read_distance);
}

void describe(CLI::App& command, ImportCity& city) {
    add(command, "MAP", "", "An .osm, .osm.pbf, .osm.gz or .osm.bz2 file, or town", city.map.name, path_to())
        ->required();
    add_map_options(command, city.map);
    add(command, "-o,--output", "F.glb", "Also export it as a level", city.output, path_to(".glb"));
    add_threads(command, city.threads);
}

template <class Command>
void add_command(CLI::App& program, const std::string& name, const std::string& help, Invocation& chosen) {
    const auto options = std::make_shared<Command>();
    CLI::App& command = *program.add_subcommand(name, help)->allow_extras();
    describe(command, *options);
    command.callback([&, options] {
        if constexpr (std::is_same_v<Command, Play>) options->title |= !asks_for_a_run(command);
        chosen = *options;
    });
}

// CLI11 would list every stray word, where the first is the one to mend.
void refuse_strays(const CLI::App& command, bool options_only) {
    const std::vector<std::string> strays = command.remaining();
    if (strays.empty() || (options_only && !strays.front().starts_with('-'))) return;
    const std::string word = strays.front().substr(0, strays.front().find('='));
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options()) {
        if (option->nonpositional()) names.push_back(option->get_name());
    }
    const std::string fix =
        word.starts_with('-') ? suggest(word, std::vector<Text>(names.begin(), names.end()))
        : std::ranges::find(names, "--dem") != names.end() && is_a_file_of(view::FileKind::elevation, word)
            ? "put --dem before it"
            : "remove it";
    throw CLI::ValidationError(in_quotes(word) + " is not an option of " + command.get_name() + "; " + fix);
}

}  // namespace

Invocation read_command_line(int count, const char* const* arguments) {
    Invocation chosen = Exit{0};
    CLI::App program("Swathe, a first-person horde shooter. With no command, it plays.", "swathe");
    program.set_version_flag("--version", "swathe " SWATHE_VERSION);
    program.require_subcommand(0, 1);
    add_command<Play>(program, "play", "Play in a window", chosen);
    add_command<Sim>(program, "sim", "Run with no window, as fast as possible, and print a summary", chosen);
    add_command<Shot>(program, "shot", "Run like sim, then draw the last frame", chosen);
    add_command<PrintArena>(program, "arena", "Print a layout as JSON", chosen);
    add_command<FindRoute>(program, "route", "Print a walker's way between two points", chosen);
    add_command<ExportModel>(program, "model", "Export a built-in model with its skin and clips", chosen);
    add_command<SliceModel>(program, "slice", "Cut a character, and write the pieces", chosen);
    add_command<ImportCity>(program, "city", "Import a map, and print a report", chosen);

    std::vector<std::string> words(arguments + 1, arguments + count);
    const std::string first = words.empty() ? "" : words.front();
    const bool about_the_program = first == "-h" || first == "--help" || first == "--version";
    if (!about_the_program && std::ranges::find(commands, first) == commands.end())
        words.insert(words.begin(), "play");
    std::ranges::reverse(words);
    try {
        try {
            program.parse(words);
        } catch (const CLI::Success&) {
            throw;
        } catch (const CLI::ParseError&) {
            // A mistyped option is the cause of whatever else went wrong: its value was taken for the level.
            for (const CLI::App* command : program.get_subcommands()) refuse_strays(*command, true);
            throw;
        }
        for (const CLI::App* command : program.get_subcommands()) refuse_strays(*command, false);
    } catch (const CLI::Success& answer) {
        return Exit{program.exit(answer)};
    } catch (const CLI::ParseError& error) {
        tell(error.what());
        return Exit{status_wrong_call};
    }
    return chosen;
}

}  // namespace swathe::app
