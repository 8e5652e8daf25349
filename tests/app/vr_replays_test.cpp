#include <doctest/doctest.h>

#include "app/play/bout.hpp"
#include "app/program.hpp"
#include "app/replays.hpp"

using namespace swathe;
using test::Program;

TEST_CASE_FIXTURE(Program,
                  "a script with poses makes a VR run, and either kind replays with or without --vr") {
    put("room.txt", "0.5 head=0.5,1.6,-1\n");
    put("screen.txt", "0.5 forward\n");
    for (const std::string name : {"room", "screen"}) {
        const auto played = json("sim --horde 5 --record a.swr --script " + name + ".txt");
        CHECK(app::describe_replay(path("a.swr")).record.contest.vr == (name == "room"));
        CHECK(json(name == "room" ? "sim --replay a.swr" : "sim --replay a.swr --vr").at("state_hash") ==
              played.at("state_hash"));
    }
}

TEST_CASE_FIXTURE(test::Scratch,
                  "VR runs have tables and best replays of their own, which are there next time") {
    platform::Messages messages;
    app::Library library({.data = path("data")}, messages);
    crowd::Workers workers(1);
    std::vector<view::Record> records;
    for (const bool vr : {false, true}) {
        app::Bout bout(
            {.horde = 0, .vr = vr}, [](const app::LevelChoice&) { return nullptr; }, workers, library);
        view::Record& record = records.emplace_back(bout.report().record);
        record.result.score = vr ? 10 : 20;
        CHECK(record.contest.vr == vr);
        CHECK(library.rank(record, bout.run().replay_bytes({})) == 0);
    }
    CHECK_FALSE(game::read_replay_head(library.best_replay(records[0].contest)).setup.vr);
    CHECK(game::read_replay_head(library.best_replay(records[1].contest)).setup.vr);
    CHECK(app::Library({.data = path("data")}, messages).records() == records);
    CHECK(messages.empty());

    std::string scores = read("data/scores.toml");
    static_cast<void>(write("data/scores.toml", scores.replace(scores.find("vr = true"), 9, "vr = 'yes'")));
    CHECK(app::Library({.data = path("data")}, messages).records() == std::vector{records[0]});
    CHECK(messages.at(0).find("its vr is missing or wrong") != std::string::npos);
}
