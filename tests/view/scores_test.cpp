#include "view/scores.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace swathe;

namespace {

view::Record arena_record(std::int64_t score) {
    return {.contest = {.level = "arena"}, .result = {.score = score}};
}

}  // namespace

TEST_CASE(
    "a table holds the ten best of one contest, by score or by time, and the earlier of two equals leads") {
    std::vector<view::Record> records(12);
    std::ranges::generate(records, [score = 0]() mutable { return arena_record(score += 10); });
    view::Record run = arena_record(120);
    CHECK(view::table_of(records, run.contest).size() == 10);
    CHECK(view::table_of(records, run.contest).front().result.score == 120);
    CHECK(view::place_of(records, run) == 1);
    CHECK_FALSE(view::place_of(records, arena_record(30)));
    CHECK_FALSE(view::place_of({}, arena_record(0)));
    run.contest = view::contest_of({.daily = true}, "2026-12-25");
    CHECK(view::place_of(records, run) == 0);

    run = {view::contest_of({.mode = view::Mode::course}, ""),
           {.ending = game::Result::Ending::finish, .race_seconds = 40.0}};
    records.push_back(run);
    run.result.race_seconds = 39.0;
    CHECK(view::place_of(records, run) == 0);
    run.result.ending = game::Result::Ending::none;
    CHECK_FALSE(view::place_of(records, run));
}
