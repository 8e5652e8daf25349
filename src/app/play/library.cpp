#include "app/play/library.hpp"

#include <fmt/core.h>

#include "app/calendar.hpp"
#include "app/level_choice.hpp"
#include "app/replays.hpp"
#include "core/error.hpp"
#include "game/replay/chunks.hpp"
#include "game/replay/reader.hpp"
#include "platform/files/scores_file.hpp"

namespace swathe::app {
namespace {

constexpr std::string_view scores_name = "scores.toml", last_run_name = "last.swr", best_prefix = "best-";

}  // namespace

Library::Library(platform::Folders folders, platform::Messages& messages)
    : folders_(std::move(folders)),
      messages_(messages),
      records_(platform::load_scores(folders_.data / scores_name, messages)) {}

std::filesystem::path Library::own_folder(view::FileKind kind) const {
    switch (kind) {
        case view::FileKind::level: return folders_.data / "levels";
        case view::FileKind::model: return folders_.data / "models";
        case view::FileKind::replay: return folders_.data / "replays";
        default: return folders_.data / "maps";
    }
}

view::Listing Library::list(const std::string& folder, view::FileKind wanted) const {
    return platform::list_folder(folder, wanted,
                                 [wanted](const std::string& name) { return is_a_file_of(wanted, name); });
}

std::vector<view::FileEntry> Library::places(view::FileKind wanted) const {
    std::error_code then_left_out;
    const std::filesystem::path own = own_folder(wanted);
    std::filesystem::create_directories(own, then_left_out);
    std::vector<view::FileEntry> places;
    for (const view::FileEntry& place : {view::FileEntry{"Your " + own.filename().string(), own},
                                         {"Downloads", folders_.downloads},
                                         {"Home", folders_.home},
                                         {"Working folder", std::filesystem::current_path(then_left_out)},
                                         {"Computer", "/"}}) {
        if (std::filesystem::is_directory(place.path, then_left_out) &&
            std::ranges::count(places, place.path, &view::FileEntry::path) == 0)
            places.push_back(place);
    }
    return places;
}

bool Library::is_a_map(const std::string& file) const {
    return is_a_file_of(view::FileKind::map, file);
}

std::vector<view::KeptReplay> Library::replays() const {
    std::vector<view::KeptReplay> kept;
    for (const view::FileEntry& file :
         list(own_folder(view::FileKind::replay), view::FileKind::replay).entries) {
        if (file.kind == view::FileKind::folder ||
            (file.name != last_run_name && !file.name.starts_with(best_prefix)))
            continue;
        try {
            kept.push_back(describe_replay(file.path));
            kept.back().best = file.name != last_run_name;
        } catch (const InputError& error) {
            static_cast<void>(platform::set_aside(file.path, error.what(), messages_));
        }
    }
    std::ranges::stable_sort(kept, [](const view::KeptReplay& one, const view::KeptReplay& other) {
        return one.best != other.best ? other.best : one.record.date > other.record.date;
    });
    return kept;
}

std::string Library::today() const {
    return app::today();
}

std::filesystem::path Library::file_for_best(const view::Contest& contest) const {
    constexpr std::size_t longest_level = 150;  // bytes; a file's name may have only 255
    std::string level = std::filesystem::path(contest.level).filename().string().substr(0, longest_level);
    // Files in different folders may have one name, as every export from OpenStreetMap does.
    if (level != contest.level) level += fmt::format("-{:08x}", game::checksum(contest.level));
    return own_folder(view::FileKind::replay) /
           fmt::format(
               "{}{}{}-{}-{}{}{}{}", best_prefix, view::mode_names[static_cast<std::size_t>(contest.mode)],
               contest.swarm > 0 ? fmt::format("-{}", contest.swarm) : "", level, name_of(contest.difficulty),
               contest.day.empty() ? "" : "-" + contest.day, contest.vr ? "-vr" : "", game::replay_extension);
}

// Only a replay that this version can read is ever replaced.
bool Library::make_way(const std::filesystem::path& replay) const {
    if (std::error_code unknown; !std::filesystem::exists(replay, unknown)) return true;
    try {
        static_cast<void>(game::read_replay(replay));
        return true;
    } catch (const InputError& error) {
        return platform::set_aside(replay, error.what(), messages_);
    }
}

bool Library::keep(const std::filesystem::path& file, std::string_view replay) {
    unsaved_replays_.erase(file);
    if (platform::keep(file, replay, messages_)) return true;
    unsaved_replays_.emplace(file, replay);
    return false;
}

bool Library::save_what_failed() {
    platform::Messages told_before;
    std::erase_if(unsaved_scores_, [&](const view::Record& record) {
        return platform::add_score(folders_.data / scores_name, record, told_before);
    });
    std::erase_if(unsaved_replays_, [&](const auto& replay) {
        return platform::keep(replay.first, replay.second, told_before);
    });
    return unsaved_scores_.empty() && unsaved_replays_.empty();
}

std::string Library::keep_last_run(std::string_view replay) {
    const std::filesystem::path file = own_folder(view::FileKind::replay) / last_run_name;
    return make_way(file) && keep(file, replay) ? file : "";
}

std::optional<std::size_t> Library::rank(const view::Record& record, std::string_view replay) {
    const std::optional<std::size_t> place = view::place_of(records_, record);
    if (!place) return std::nullopt;
    records_.push_back(record);
    if (!platform::add_score(folders_.data / scores_name, record, messages_))
        unsaved_scores_.push_back(record);
    const std::filesystem::path file = file_for_best(record.contest);
    if (place != 0 || !make_way(file)) return place;
    // The scores may have been lost, and with them the record of a better run than this.
    if (std::error_code unknown; std::filesystem::exists(file, unknown)) {
        if (view::place_of({{record.contest, game::read_replay_head(file).result}}, record) != 0)
            return place;
    }
    keep(file, replay);
    return place;
}

std::string Library::best_replay(const view::Contest& contest) const {
    std::error_code unknown;
    const std::filesystem::path file = file_for_best(contest);
    return make_way(file) && std::filesystem::exists(file, unknown) ? file : "";
}

}  // namespace swathe::app
