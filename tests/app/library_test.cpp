#include "app/play/library.hpp"

#include <doctest/doctest.h>

#include "app/choices.hpp"
#include "app/levels.hpp"
#include "app/play/bout.hpp"
#include "core/text_file.hpp"
#include "support/scratch.hpp"

using namespace swathe;

namespace {

struct Player : test::Scratch {
    platform::Messages messages;
    app::Library library{{.data = path("data")}, messages};
    crowd::Workers workers{1};

    app::Bout bout_of(const view::RunChoice& choice) {
        return {app::options_for(choice, {}, "2026-12-25"),
                [this](const app::LevelChoice& level) { return app::load_stage(level, workers); }, workers,
                library};
    }
    // As if by hand.
    static void run_the_course(app::Bout& bout) {
        const game::Script script("course", read_text_file(SWATHE_COURSE_SCRIPT));
        while (!bout.run().over() && bout.run().game().ticks() < script.ticks())
            bout.run().tick(script.at(bout.run().game().ticks()));
        bout.conclude();
    }
};

}  // namespace

TEST_CASE("every choice in the menus is ranked in the same table as its command line") {
    using view::Mode;
    for (const view::RunChoice& choice :
         {view::RunChoice{},
          {.mode = Mode::siege, .difficulty = game::Difficulty::hard, .daily = true},
          {.mode = Mode::siege, .level = "/maps/a.osm.pbf"},
          {.level = "/levels/Town.glb"},
          {.mode = Mode::course, .difficulty = game::Difficulty::easy, .daily = true, .invulnerable = true},
          {.mode = Mode::swarm, .level = "town", .swarm = 700}}) {
        const app::RunOptions options = app::options_for(choice, {}, "2026-12-25");
        CHECK(view::contest_of(app::choice_of(options, options.level), options.day) ==
              view::contest_of(choice, "2026-12-25"));
        CHECK(app::why_unranked(options).empty());
    }
    CHECK_FALSE(
        app::why_unranked(app::options_for({.mode = Mode::swarm, .invulnerable = true}, {}, "")).empty());
    CHECK_FALSE(app::why_unranked(app::options_for({}, {.tuning = "mine.toml"}, "")).empty());
}

TEST_CASE_FIXTURE(
    Player,
    "a finish on the course is ranked and becomes the next run's ghost, and a run given up does not") {
    app::Bout bout = bout_of({.mode = view::Mode::course});
    CHECK(bout.plan().ghost == nullptr);
    run_the_course(bout);
    const ui::RunReport finish = bout.report();
    CHECK(finish.place == 0);

    bout.start_again();
    for (int tick = 0; tick < 200; ++tick) bout.run().tick();
    bout.conclude();
    CHECK_FALSE(bout.report().place);
    bout.start_again();
    REQUIRE(bout.plan().ghost != nullptr);
    CHECK(bout.plan().ghost->head.result == finish.record.result);

    const std::vector<view::KeptReplay> kept = library.replays();
    REQUIRE(kept.size() == 2);
    CHECK(kept[0].record.result.ticks == 200);
    CHECK(kept[1].best);
    CHECK(kept[1].record == finish.record);
    CHECK(app::Library({.data = path("data")}, messages).records() == std::vector{finish.record});
    CHECK(messages.empty());
}

TEST_CASE_FIXTURE(
    Player, "a retry has a new seed unless it is the daily one, and an instant one keeps the last replay") {
    for (const bool daily : {false, true}) {
        app::Bout bout = bout_of({.daily = daily});
        const std::uint64_t seed = bout.plan().setup.seed;
        bout.run().tick();
        bout.conclude();
        bout.start_again();
        CHECK((bout.plan().setup.seed == seed) == daily);
    }
    CHECK(library.replays().empty());
}

TEST_CASE_FIXTURE(
    Player, "a best replay outlasts lost scores, and maps of one name in two folders each have their own") {
    app::Bout bout = bout_of({.mode = view::Mode::course});
    run_the_course(bout);
    view::Record slower = bout.report().record;
    slower.result.race_seconds += 1.0;
    std::filesystem::remove(path("data/scores.toml"));
    app::Library forgetful({.data = path("data")}, messages);
    CHECK(forgetful.rank(slower, "not this one") == 0);
    CHECK(forgetful.replays().back().record == bout.report().record);

    const std::string replay = bout.run().replay_bytes({});
    const auto best_in = [&](const std::string& map) {
        const view::Record record{view::contest_of({.mode = view::Mode::siege, .level = map}, ""),
                                  {.score = 5}};
        CHECK(library.rank(record, replay) == 0);
        return library.best_replay(record.contest);
    };
    CHECK(best_in("/oslo/map.osm") != best_in("/paris/map.osm"));
}

TEST_CASE_FIXTURE(Player,
                  "a gentle start delays the first try's wave, as its replay knows, and not the retry's") {
    app::Bout bout({.gentle_start = true}, [](const app::LevelChoice&) { return nullptr; }, workers, library);
    const auto wave_after_five_seconds = [&bout] {
        for (int tick = 0; tick < 300; ++tick) bout.run().tick();
        return bout.run().game().wave();
    };
    CHECK(wave_after_five_seconds() == 0);
    bout.conclude();
    CHECK(game::read_replay(bout.report().replay)->head.setup.tuning.waves.first_delay == 11.0f);
    bout.start_again();
    CHECK(wave_after_five_seconds() == 1);
}
