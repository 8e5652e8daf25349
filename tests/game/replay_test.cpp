#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/random.hpp"
#include "game/match.hpp"
#include "game/replay/named_values.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/recording.hpp"

using namespace swathe;

namespace {

std::string record_run(const game::Setup& setup, int ticks, FunctionRef<game::Command(test::Match&)> pilot) {
    test::Match match(setup);
    game::Recording recording(match.game);
    for (int tick = 0; tick < ticks; ++tick) {
        const game::Command command = game::as_recorded(pilot(match));
        match.game.tick(command);
        recording.add(command, match.game);
    }
    return recording.file({.setup = setup}, match.game);
}

// Three seconds of running and firing among a few husks.
const std::string& small_replay() {
    static const std::string file = record_run({.horde = 20, .invulnerable = true}, 180, [](test::Match&) {
        game::Command command{.move = {0.0f, 1.0f}, .yaw = 15.0f};
        command.held.set(game::Control::fire);
        return command;
    });
    return file;
}

// The file with each chunk's content passed through `change`, and its checksums made good.
std::string rewritten(const std::string& file, FunctionRef<std::string(const game::Chunk&)> change) {
    std::string bytes(game::replay_signature);
    game::ByteReader reader(std::string_view(file).substr(bytes.size()));
    while (const std::optional<game::Chunk> chunk = reader.chunk())
        game::put_chunk(bytes, chunk->tag, change(*chunk));
    return bytes;
}

// Of two values with one name, the later counts.
std::string small_replay_with(std::string_view tag, std::string_view name, std::string_view value) {
    return rewritten(small_replay(), [&](const game::Chunk& chunk) {
        if (chunk.tag != tag) return std::string(chunk.content);
        std::string values = tag == "TUNE" ? game::inflated(chunk.content) : std::string(chunk.content);
        game::put_text(values, name);
        game::put_text(values, value);
        return tag == "TUNE" ? game::deflated(values) : values;
    });
}

// Empty if it opens.
std::string refusal_of(const std::string& file) {
    try {
        static_cast<void>(game::decode_replay("run.swr", file));
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

struct Viewing {
    std::shared_ptr<const game::Replay> replay;
    test::Match match;
    game::Playback playback;

    explicit Viewing(const std::string& file, int threads = 1)
        : replay(std::make_shared<const game::Replay>(game::decode_replay("run.swr", file))),
          match(replay->head.misfit.empty() ? replay->head.setup : game::empty_setup(replay->head), threads),
          playback(replay, replay->head.misfit) {
        while (!playback.ended()) playback.tick(match.game);
    }

    void check_is_a_ghost_because(std::string_view reason) const {
        CHECK(playback.is_a_ghost());
        CHECK(playback.matched() == false);
        CHECK_MESSAGE(playback.remark().find(reason) != std::string::npos, playback.remark());
        CHECK(match.game.player().position() == replay->track[replay->track.size() - 1].position);
    }
};

}  // namespace

TEST_CASE("a recorded bot's run replays to the same hash on another number of threads") {
    game::Setup setup{.seed = 7, .first_wave = 3, .difficulty = game::Difficulty::hard};
    setup.tuning.movement.gravity = 17.3f;
    setup.upgrades = {game::Upgrade{}};
    const Viewing viewing(
        record_run(setup, 730, [](test::Match& match) { return match.bot.decide(match.game); }), 2);
    CHECK(viewing.playback.matched() == true);
    CHECK(viewing.playback.remark().empty());
    CHECK(viewing.match.game.state_hash() == viewing.replay->head.state_hash);
    CHECK(viewing.replay->head.result.kills > 0);
    CHECK(viewing.replay->head.setup.upgrades == setup.upgrades);
}

TEST_CASE("a replay keeps a command's decimals, upgrade, blade angle and poses") {
    game::Command command{
        .move = {0.707f, -1.0f}, .yaw = 15.0f, .pitch = -5.3f, .blade_angle = 70.125f, .upgrade = 2};
    command.tracking = game::Tracking{};
    command.tracking->gun.pose = {{0.25f, 1.3f, -0.4f}, look_rotation(30.0f, 10.0f)};
    std::string bytes;
    game::command_coder().write(game::row_of(command), bytes);
    game::ByteReader reader(bytes);
    const game::Command back = game::command_from(game::command_coder().read(reader));
    CHECK(back.move == command.move);
    CHECK(back.yaw == 15.0f);
    CHECK(back.pitch == -5.3f);
    CHECK(back.blade_angle == 70.125f);
    CHECK(back.upgrade == 2);
    REQUIRE(back.tracking);
    CHECK(back.tracking->gun.pose.position == command.tracking->gun.pose.position);
    CHECK(glm::distance(back.tracking->gun.pose.forward(), command.tracking->gun.pose.forward()) < 0.001f);
}

TEST_CASE("a replay cannot push the stick past its throw") {
    CHECK(game::command_from(game::row_of(game::Command{.move = {5e6f, -3.0f}})).move ==
          glm::vec2(1.0f, -1.0f));
}

TEST_CASE("a minute takes under 100 kB, even if the view, the stick and the blade jump about every tick") {
    Random random(1, "hands");
    const std::string file = record_run({.horde = 0}, 3600, [&random](test::Match& match) {
        const glm::vec3 flick = 30.0f * random.in_ball();
        game::Command command{.move = glm::vec2(random.in_ball()),
                              .yaw = match.game.player().yaw() + flick.x,
                              .pitch = flick.y,
                              .blade_angle = 6.0f * flick.z};
        command.held.set(game::Control::jump, match.game.ticks() % 20 == 0);
        command.held.set(game::Control::dash, match.game.ticks() % 70 == 0);
        return command;
    });
    CAPTURE(file.size());
    CHECK(file.size() < 100'000);
}

TEST_CASE("a replay cut at any length gives the seconds before the cut, or says that it has none") {
    const std::string& file = small_replay();
    const std::size_t first_tick = file.find("TICK");
    std::int64_t most = 0;
    for (std::size_t length = 0; length < file.size(); ++length) {
        if (length < first_tick) {
            const std::string refusal = refusal_of(file.substr(0, length));
            REQUIRE(refusal.starts_with("run.swr: "));
            REQUIRE(refusal.find(length == 0 ? "empty" : "cut short") != std::string::npos);
            continue;
        }
        const game::Replay replay = game::decode_replay("run.swr", file.substr(0, length));
        REQUIRE(replay.truncated);
        REQUIRE(replay.head.result.ticks == 180);
        REQUIRE(replay.ticks() >= std::exchange(most, replay.ticks()));
    }
    CHECK(most == 180);

    const Viewing viewing(file.substr(0, file.rfind("TICK") + 20));
    CHECK(viewing.match.game.ticks() == 120);
    CHECK_FALSE(viewing.playback.is_a_ghost());
    CHECK(viewing.playback.remark() == "The file is truncated; it plays 2.0 s of 3.0 s.");
}

TEST_CASE("a bit flipped in any byte of a replay is refused, with its place") {
    for (std::size_t at = 0; at < small_replay().size(); ++at) {
        std::string file = small_replay();
        file[at] = static_cast<char>(file[at] ^ 1 << at % 8);
        REQUIRE(refusal_of(file).starts_with(at < game::replay_signature.size() ? "run.swr: is "
                                                                                : "run.swr: byte "));
    }
}

TEST_CASE("absurd lengths and a newer format are refused, though their checksums hold") {
    std::string huge;
    game::put_number(huge, std::uint64_t{1} << 60U);
    for (const std::string_view tag : {"HEAD", "TUNE", "TICK"}) {
        const std::string file = rewritten(small_replay(), [&](const game::Chunk& chunk) {
            return chunk.tag == tag ? huge + std::string(2, '\0') : std::string(chunk.content);
        });
        CHECK(refusal_of(file).find("damaged") != std::string::npos);
    }
    CHECK(refusal_of(small_replay_with("HEAD", "format", "2")).ends_with("update Swathe"));
    CHECK(refusal_of("1.0 forward\n").find("not a Swathe replay") != std::string::npos);
}

TEST_CASE("names, chunks and fields that a later version adds are passed over") {
    std::string file = rewritten(small_replay_with("HEAD", "weather", "rain"), [](const game::Chunk& chunk) {
        return std::string(chunk.content) + (chunk.tag == "TICK" ? "more" : "");
    });
    std::string news;
    game::put_chunk(news, "NEWS", "from the future");
    file.insert(file.find("TICK"), news);
    CHECK(Viewing(file).playback.matched() == true);
}

TEST_CASE("a replay made under other rules keeps its result, plays as a ghost and says why") {
    const Viewing older(small_replay_with("HEAD", "rules", "0"));
    older.check_is_a_ghost_because("rules 0");
    CHECK(older.replay->head.result == game::decode_replay("run.swr", small_replay()).head.result);
    CHECK(older.match.game.horde().size() == 0);
    Viewing(small_replay_with("HEAD", "upgrades", "wings")).check_is_a_ghost_because("'wings'");
    Viewing(small_replay_with("HEAD", "kinds", "dragon")).check_is_a_ghost_because("'dragon'");
    Viewing(small_replay_with("TUNE", "rifle.recoil_of_old", "1")).check_is_a_ghost_because("recoil_of_old");
    Viewing(small_replay_with("TUNE", "movement.gravity", "-3")).check_is_a_ghost_because("movement.gravity");
}

TEST_CASE("one that falls out of step goes on as a ghost, whether the player or only the horde has strayed") {
    Viewing(small_replay_with("TUNE", "movement.ground_accel", "5")).check_is_a_ghost_because("after 0.0 s");
    Viewing(small_replay_with("HEAD", "horde", "21")).check_is_a_ghost_because("no longer matches");
}

TEST_CASE("a ghost's arena reshapes as the recorded one did") {
    const std::string file = record_run({.seed = 3, .horde = 0}, 300, [](test::Match& match) {
        game::Command command;
        command.held.set(game::Control::reshape, match.game.ticks() == 5);
        return command;
    });
    const Viewing played(file);
    test::Match empty(game::empty_setup(played.replay->head));
    for (game::Playback ghost(played.replay, "it is a test"); !ghost.ended();) ghost.tick(empty.game);
    const level::Blocks& blocks = *empty.game.level().blocks();
    CHECK(blocks.layouts() == 2);
    blocks.layout().for_each_place([&](level::Place at) {
        REQUIRE(blocks.layout()[at].height == played.match.game.level().blocks()->layout()[at].height);
    });
}

TEST_CASE("a replay in format 1 opens, with its result and its track, whatever the rules are now") {
    const auto replay = game::read_replay(SWATHE_FIXTURES "/replay-1.swr");
    CHECK_FALSE(replay->truncated);
    CHECK(replay->head.sources.level.name == "course");
    CHECK(replay->head.result.ending == game::Result::Ending::finish);
    CHECK(replay->head.result.race_seconds == doctest::Approx(32.5));
    CHECK(game::read_replay_head(replay->path).result == replay->head.result);
    REQUIRE(replay->ticks() == 1951);
    const game::Track& track = replay->track;
    CHECK(glm::distance(track[0].position, {0.0f, 12.0f, 233.969f}) < 0.001f);
    CHECK(track[817].mode == movement::Mode::wall_run);
    CHECK(glm::distance(track[1950].position, {-0.534f, 20.103f, -144.081f}) < 0.001f);
    CHECK(track.split(1).value() == doctest::Approx(2.65).epsilon(0.001));
}

// While a version is being made its rules may change freely. The next must own up to it.
TEST_CASE("a new version plays by the old one's rules, or else raises rules_version") {
    INFO("docs/replays.md says how to raise it and record the sample again");
    const auto sample = game::read_replay(SWATHE_FIXTURES "/rules.swr");
    REQUIRE(sample->head.rules == game::rules_version);
    if (sample->head.program != SWATHE_VERSION) CHECK(Viewing(sample->file).playback.matched() == true);
}
