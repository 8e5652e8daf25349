#include "app/replays.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "app/values.hpp"
#include "core/words.hpp"
#include "game/replay/named_values.hpp"
#include "game/replay/playback.hpp"

namespace swathe::app {
namespace {

std::string file_name_of(const std::string& path) {
    return std::filesystem::path(path).filename().string();
}

bool is_a_plain_file(const std::string& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error);
}

// A pipe could not be read twice, so it has no hash.
game::Source file_source(const std::string& path) {
    return {std::filesystem::absolute(path).lexically_normal().string(),
            is_a_plain_file(path) ? game::hash_of_file(path) : 0};
}

game::Source source_of(const std::string& name) {
    const bool built_in = name.empty() || kind_named(name) ||
                          (!game::Source{name}.is_a_file() && !is_a_plain_file(name)) || is_built_in(name);
    return built_in ? game::Source{lower_case(name)} : file_source(name);
}

class SourceFinder {
public:
    explicit SourceFinder(const game::Replay& replay) : replay_(replay) {}

    // An unchanged one if there is any. None if there is no such file at all.
    [[nodiscard]] std::optional<std::string> find(const game::Source& source, const std::string& given) {
        if (!source.is_a_file()) return source.name;
        const std::string beside =
            std::filesystem::path(replay_.path).replace_filename(file_name_of(source.name));
        std::vector<std::string> places =
            given.empty() ? std::vector{source.name, beside} : std::vector{given};
        if (given.empty())
            std::erase_if(places, [](const std::string& place) { return !is_a_plain_file(place); });
        if (places.empty()) return std::nullopt;
        for (const std::string& place : places) {
            if (game::hash_of_file(place) == source.hash) return place;
        }
        complain(fmt::format("it was made with a different {}", file_name_of(source.name)));
        return places.front();
    }

    [[nodiscard]] std::string require(const game::Source& source, const std::string& given,
                                      std::string_view option) {
        if (const std::optional<std::string> found = find(source, given)) return *found;
        throw InputError(replay_.path, fmt::format("it was played in {}, which is missing", source.name),
                         fmt::format("put that file beside the replay, or name it {}", option));
    }

    void complain(const std::string& words) {
        if (misfit_.empty()) misfit_ = words;
    }
    [[nodiscard]] const std::string& misfit() const { return misfit_; }

private:
    const game::Replay& replay_;
    std::string misfit_;
};

// A file may have moved or been renamed, so any file can stand for one.
bool could_be(const std::string& given, const game::Source& source) {
    const game::Source named = source_of(given);
    return source.is_a_file() ? named.is_a_file() : named.name == source.name;
}

}  // namespace

view::KeptReplay describe_replay(const std::string& path) {
    const game::ReplayHead head = game::read_replay_head(path);
    const auto* mode = std::ranges::find(view::mode_names, head.occasion.mode);
    const view::RunChoice choice{.mode = mode == view::mode_names.end()
                                             ? view::Mode::arena
                                             : static_cast<view::Mode>(mode - view::mode_names.begin()),
                                 .difficulty = head.setup.difficulty,
                                 .daily = !head.occasion.day.empty(),
                                 .level = head.sources.level.name,
                                 .swarm = head.setup.horde.value_or(0)};
    std::string remark =
        game::ends_as_a_whole_replay(path) ? "" : game::truncation_remark(*game::read_replay(path));
    if (!head.misfit.empty()) remark += (remark.empty() ? "" : " ") + game::ghost_remark(head.misfit);
    return {.path = path,
            .record = {.contest = view::contest_of(choice, head.occasion.day, head.setup.vr),
                       .result = head.result,
                       .seed = head.setup.seed,
                       .date = head.occasion.date,
                       .game_speed = head.occasion.game_speed},
            .remark = remark};
}

game::Sources sources_of(const LevelChoice& level, const std::string& enemy) {
    game::Sources sources{.level = source_of(level.name), .enemy = source_of(enemy), .radius = level.radius};
    sources.elevation.reserve(level.elevation.size());
    for (const std::string& file : level.elevation) sources.elevation.push_back(file_source(file));
    if (level.centre) {
        sources.latitude = level.centre->lat;
        sources.longitude = level.centre->lon;
    }
    return sources;
}

FoundSources find_sources(const game::Replay& replay, const RunOptions& options) {
    const game::Sources& sources = replay.head.sources;
    if (!sources.level.is_a_file() && std::ranges::count(level_names, sources.level.name) == 0) {
        throw InputError(
            replay.path,
            fmt::format("it was played in {}, which this version lacks", in_quotes(sources.level.name)),
            "update Swathe");
    }
    SourceFinder finder(replay);
    FoundSources found{
        .level = {.name = finder.require(sources.level, options.names_a_level() ? options.level.name : "",
                                         "as LEVEL"),
                  .radius = sources.radius}};
    if (sources.latitude && sources.longitude) found.level.centre = {*sources.latitude, *sources.longitude};
    const std::vector<std::string>& given = options.level.elevation;
    found.level.elevation.reserve(sources.elevation.size());
    for (std::size_t i = 0; i < sources.elevation.size(); ++i)
        found.level.elevation.push_back(
            finder.require(sources.elevation[i], i < given.size() ? given[i] : "", "with --dem"));
    const std::optional<std::string> enemy = finder.find(sources.enemy, options.enemy);
    if (!enemy) finder.complain(fmt::format("its enemy, {}, is missing", sources.enemy.name));
    found.enemy = enemy.value_or("");
    found.misfit = finder.misfit();
    return found;
}

void check_options_agree(const game::Replay& replay, const RunOptions& options) {
    const game::Setup& setup = replay.head.setup;
    const game::Sources& sources = replay.head.sources;
    const RunOptions usual;
    const auto check = [&replay](std::string_view option, bool agrees) {
        if (agrees) return;
        throw WrongCall(option, "it contradicts the replay " + replay.path,
                        "leave it out, since a replay holds its own");
    };
    const auto absent_or = [](const auto& given, const auto& recorded) {
        return !given || given == recorded;
    };
    const std::optional<geo::LatLon>& centre = options.level.centre;
    check("LEVEL", !options.names_a_level() || could_be(options.level.name, sources.level));
    check("--dem",
          options.level.elevation.empty() || options.level.elevation.size() == sources.elevation.size());
    check("--center", !centre || (centre->lat == sources.latitude && centre->lon == sources.longitude));
    check("--radius", absent_or(options.level.radius, sources.radius));
    check("--enemy", options.enemy.empty() || could_be(options.enemy, sources.enemy));
    check("--seed", absent_or(options.seed, setup.seed));
    check("--daily", options.day.empty() || options.day == replay.head.occasion.day);
    check("--difficulty", absent_or(options.difficulty, setup.difficulty));
    check("--horde", absent_or(options.horde, setup.horde));
    check("--kinds", options.kinds == usual.kinds || options.kinds == setup.kinds);
    check("--upgrades", options.upgrades.empty() || options.upgrades == setup.upgrades);
    check("--wave", options.wave == usual.wave || options.wave == setup.first_wave);
    check("--civilians", absent_or(options.civilians, setup.civilians));
    check("--arena-size", absent_or(options.arena_size, setup.arena_size));
    check("--start", absent_or(options.start, setup.start));
    check("--invulnerable", !options.invulnerable || setup.invulnerable);
    check("--tuning", options.tuning.empty() || game::encode_tuning(game::read_tuning(options.tuning)) ==
                                                    game::encode_tuning(setup.tuning));
}

}  // namespace swathe::app
