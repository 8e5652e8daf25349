#include "platform/files/scores_file.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <variant>

#include "core/words.hpp"
#include "platform/files/document.hpp"

namespace swathe::platform {
namespace {

constexpr std::int64_t scores_format = 1;
constexpr std::string_view blank_scores =
    "# Swathe's best scores and times. The game only ever adds to this file.\nformat = 1\n";

// A record, or else the first key that is missing or wrong.
std::variant<view::Record, std::string_view> record_in(const toml::node& entry) {
    const auto field = [&entry](std::string_view name) { return toml::node_view(member_of(&entry, name)); };
    const auto mode = choice_in(field("mode").node(), view::mode_names);
    const auto difficulty = choice_in(field("difficulty").node(), game::difficulty_names);
    const auto ending = choice_in(field("ending").node(), game::ending_names);
    const auto level = text_in(field("level").node());
    const auto score = field("score").value<std::int64_t>();
    const double race_seconds = field("race_seconds").value_or(-1.0);
    if (!mode) return "mode";
    if (!level) return "level";
    if (!difficulty) return "difficulty";
    if (!ending) return "ending";
    if (!score) return "score";
    if (!std::isfinite(race_seconds) || race_seconds < 0.0) return "race_seconds";
    // These may be left out, but passing over a wrong one would put the record in another table.
    if (field("day") && !field("day").is_string()) return "day";
    if (field("swarm") && !field("swarm").value<int>()) return "swarm";
    if (field("vr") && !field("vr").is_boolean()) return "vr";

    const auto count = [&field](std::string_view name) { return field(name).value_or(std::int64_t{0}); };
    view::Record record{
        .contest = {static_cast<view::Mode>(*mode), *level, static_cast<game::Difficulty>(*difficulty),
                    text_in(field("day").node()).value_or(""), field("swarm").value_or(0),
                    field("vr").value_or(false)},
        .result = {static_cast<game::Result::Ending>(*ending), field("wave").value_or(0), count("ticks"),
                   count("kills"), count("slices"), *score, race_seconds},
        .date = text_in(field("date").node()).value_or(""),
        .game_speed = field("game_speed").value_or(1.0f)};
    const std::string seed =
        text_in(field("seed").node()).value_or("");  // TOML's integers are a bit too short
    std::from_chars(seed.data(), seed.data() + seed.size(), record.seed);
    return record;
}

}  // namespace

std::vector<view::Record> load_scores(const std::filesystem::path& file, Messages& messages) {
    Document document(file, blank_scores, messages);
    std::vector<const toml::node*> entries;
    for (const auto& [heading, list] : document.root()) {
        if (lower_case(heading.str()) != "record") continue;
        if (!list.is_array()) {
            document.give_up_on(list, "record is not a list", "begin each with [[record]]");
            return {};
        }
        for (const toml::node& entry : *list.as_array()) entries.push_back(&entry);
    }
    const bool from_a_later_version =
        toml::node_view(document.find("format")).value_or(scores_format) > scores_format;
    std::vector<view::Record> records;
    for (const toml::node* entry : entries) {
        const auto read = record_in(*entry);
        if (const auto* record = std::get_if<view::Record>(&read)) {
            records.push_back(*record);
        } else if (!from_a_later_version) {
            document.complain(*entry,
                              fmt::format("this record is not shown, since its {} is missing or wrong",
                                          std::get<std::string_view>(read)),
                              "mend it or remove it");
        }
    }
    return records;
}

bool add_score(const std::filesystem::path& file, const view::Record& record, Messages& messages) {
    const view::Contest& contest = record.contest;
    const game::Result& result = record.result;
    Document document(file, blank_scores, messages);
    document.append(
        fmt::format("\n[[record]]\nmode = {}\nlevel = {}\ndifficulty = {}\nday = {}\nswarm = {}\n{}"
                    "date = {}\nseed = \"{}\"\ngame_speed = {}\nending = {}\n"
                    "wave = {}\nticks = {}\nkills = {}\nslices = {}\nscore = {}\nrace_seconds = {}\n",
                    to_toml(view::mode_names[static_cast<std::size_t>(contest.mode)]), to_toml(contest.level),
                    to_toml(name_of(contest.difficulty)), to_toml(contest.day), contest.swarm,
                    contest.vr ? "vr = true\n" : "", to_toml(record.date), record.seed, record.game_speed,
                    to_toml(game::ending_names[static_cast<std::size_t>(result.ending)]), result.wave,
                    result.ticks, result.kills, result.slices, result.score, result.race_seconds));
    return document.save();
}

}  // namespace swathe::platform
