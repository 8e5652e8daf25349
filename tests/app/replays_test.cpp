#include "app/replays.hpp"

#include <doctest/doctest.h>

#include "app/program.hpp"
#include "app/run.hpp"
#include "app/studio.hpp"

using namespace swathe;
using test::Program;

namespace {

constexpr std::string_view bare_yard = "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n";

// Returns the replay.
std::string play_the_course(app::Run& run, std::string_view lines) {
    const game::Script script("test", lines);
    for (std::int64_t tick = 0; tick < script.ticks(); ++tick) run.tick(script.at(tick));
    return run.replay_bytes(run.plan().occasion);
}

}  // namespace

TEST_CASE_FIXTURE(Program,
                  "sim replays what it recorded to the same hash, and refuses options that contradict it") {
    const auto played =
        json("sim --bot --horde 100 --daily --difficulty hard --seconds 3 --threads 1 --record a.swr");
    const auto replayed = json("sim --replay a.swr --threads 2 --horde 100");
    for (const char* field : {"state_hash", "seed", "ticks", "kills"})
        CHECK(replayed.at(field) == played.at(field));
    CHECK(replayed.at("difficulty") == "hard");
    CHECK(replayed.at("replay").at("matched") == true);
    const view::Record record = app::describe_replay(path("a.swr")).record;
    CHECK(record.contest.swarm == 100);
    CHECK(record.contest.day.size() == 10);

    for (const char* wrong : {"--horde 99", "course", "--bot"})
        CHECK(run(std::string("sim --replay a.swr ") + wrong).status == 2);
    put("cut.swr", read("a.swr").substr(0, read("a.swr").rfind("TICK")));
    const test::Outcome cut = run("sim --replay cut.swr");
    CHECK(cut.json().at("ticks") == 120);
    CHECK(cut.says("cut.swr: The file is truncated"));
}

TEST_CASE_FIXTURE(test::Scratch,
                  "a replay's level is found beside it or by name, and a changed one makes it a ghost") {
    game::Replay replay{.path = path("sent/run.swr")};
    replay.head.sources = app::sources_of({.name = write("yard.obj", bare_yard)}, "");
    CHECK(app::find_sources(replay, {}).level.name == path("yard.obj").string());

    std::filesystem::rename(path("yard.obj"), path("moved.obj"));
    CHECK_THROWS_AS(static_cast<void>(app::find_sources(replay, {})), InputError);
    CHECK(app::find_sources(replay, {.level{path("moved.obj")}}).misfit.empty());

    std::filesystem::create_directory(path("sent"));
    const std::string beside = write("sent/yard.obj", bare_yard);
    CHECK(app::find_sources(replay, {}).level.name == beside);
    CHECK(app::find_sources(replay, {}).misfit.empty());
    static_cast<void>(write("sent/yard.obj", std::string(bare_yard) + "f 1 2 3\n"));
    CHECK(app::find_sources(replay, {}).misfit == "it was made with a different yard.obj");
}

TEST_CASE_FIXTURE(test::Scratch,
                  "a rival waits for the player's clock, and then runs where the recording ran") {
    crowd::Workers workers(1);
    app::Plan plan({.level{"course"}, .threads = 1});
    app::Run first(plan, workers);
    const std::string file = play_the_course(first, "0.5\n1 forward\n");
    const glm::vec3 end = first.game().player().position();

    app::Plan race = plan;
    race.ghost = game::read_replay(write("first.swr", file));
    app::Run second(race, workers);
    const auto ghost_at = [&second](float lag) {
        return horizontal(second.scene(lag, second.lens()).ghost->middle);
    };
    play_the_course(second, "2\n");
    CHECK(glm::distance(ghost_at(0.0f), horizontal(second.game().player().position())) < 0.01f);
    play_the_course(second, "1 back\n");
    CHECK(glm::distance(ghost_at(0.0f), horizontal(end)) < 0.01f);
    CHECK(glm::distance(ghost_at(0.5f), glm::mix(ghost_at(0.0f), ghost_at(1.0f), 0.5f)) < 0.001f);
    CHECK(glm::distance(ghost_at(0.0f), ghost_at(1.0f)) > 0.1f);
}

TEST_CASE("the ghost shows in cyan from a few metres, and not at all when it is in your face") {
    test::Studio studio(view::Quality::low);
    studio.start({0.0f, 0.0f, 0.0f});
    game::Track track;
    track.add({.seconds = 0.01f});
    view::Ghost ghost(track, true);
    const auto pixels_made_cyan = [&](float distance) {
        const Transform camera{{0.0f, 1.2f, distance}};
        render::Scene scene = studio.scene();
        const Image without = studio.draw(scene, camera);
        scene.ghost = &ghost.figure(0.0);
        const Image with = studio.draw(scene, camera);
        int count = 0;
        for (std::size_t i = 0; i < with.pixels.size(); ++i)
            count += with.pixels[i].g > without.pixels[i].g + 30 && with.pixels[i].b > with.pixels[i].r + 30
                         ? 1
                         : 0;
        return count;
    };
    CHECK(pixels_made_cyan(3.5f) > 200);
    CHECK(pixels_made_cyan(0.8f) == 0);
}

TEST_CASE_FIXTURE(Program, "the list of replays says which one is truncated") {
    REQUIRE(run("sim --horde 0 --seconds 3 --record 'Ma course é.SWR'").status == 0);
    const std::string whole = read("Ma course é.SWR");
    CHECK(app::describe_replay(path("Ma course é.SWR")).remark.empty());
    CHECK(app::describe_replay(write("longer.swr", whole + "more")).remark.empty());
    CHECK(app::describe_replay(write("cut.swr", whole.substr(0, whole.rfind("TICK")))).remark ==
          "The file is truncated; it plays 2.0 s of 3.0 s.");
}
