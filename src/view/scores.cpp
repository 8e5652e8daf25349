#include "view/scores.hpp"

#include <algorithm>
#include <iterator>

namespace swathe::view {
namespace {

bool beats(const Record& one, const Record& other) {
    return one.contest.mode == Mode::course ? one.result.race_seconds < other.result.race_seconds
                                            : one.result.score > other.result.score;
}

}  // namespace

std::string level_of(const RunChoice& choice) {
    if (!choice.level.empty()) return choice.level;
    return choice.mode == Mode::siege ? "town" : choice.mode == Mode::course ? "course" : "arena";
}

Contest contest_of(const RunChoice& choice, const std::string& today, bool vr) {
    const bool fight = choice.mode != Mode::course;
    return {.mode = choice.mode,
            .level = level_of(choice),
            .difficulty = fight ? choice.difficulty : game::Difficulty::normal,
            .day = fight && choice.daily ? today : "",
            .swarm = choice.mode == Mode::swarm ? choice.swarm : 0,
            .vr = vr};
}

std::vector<Record> table_of(const std::vector<Record>& records, const Contest& contest) {
    std::vector<Record> table;
    std::ranges::copy_if(records, std::back_inserter(table),
                         [&](const Record& one) { return one.contest == contest; });
    std::ranges::stable_sort(table, beats);
    table.resize(std::min(table.size(), places_in_a_table));
    return table;
}

std::optional<std::size_t> place_of(const std::vector<Record>& records, const Record& record) {
    const bool achieved = record.contest.mode == Mode::course
                              ? record.result.ending == game::Result::Ending::finish
                              : record.result.score > 0;
    const auto place = static_cast<std::size_t>(std::ranges::count_if(records, [&](const Record& other) {
        return other.contest == record.contest && !beats(record, other);
    }));
    return achieved && place < places_in_a_table ? std::optional(place) : std::nullopt;
}

}  // namespace swathe::view
