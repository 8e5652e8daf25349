#include <doctest/doctest.h>

#include <array>

#include "audio/booth.hpp"
#include "audio/event_cues.hpp"

namespace swathe::audio {
namespace {

using movement::Mode;

constexpr std::array scraping_modes{Mode::slide, Mode::wall_run, Mode::wall_run_up};

game::MoveChanged change_to(Mode mode) {
    return {.from = Mode::air, .to = mode};
}

std::vector<Cue> cues_for(const game::Event& event) {
    CueSheet sheet;
    sheet.begin_tick({});
    EventCues{}.tick({&event, 1}, {}, sheet);
    const std::span<const Cue> starts = sheet.choose_starts();
    return {starts.begin(), starts.end()};
}

Cue only_cue_for(const game::Event& event) {
    const std::vector<Cue> cues = cues_for(event);
    REQUIRE(cues.size() == 1);
    return cues.front();
}

// Two seconds in which a move begins at once and `ending` comes half way, with the wind taken out.
Recording interrupted(Booth& booth, Mode mode, const game::Event& ending) {
    const auto run = [&](const game::Events& beginning) {
        booth.soundscape.reset();
        return booth.record(2.0f, [&](int tick, game::Events& events) {
            if (tick == 0) events = beginning;
            if (tick == 60) events = {ending};
        });
    };
    return run({change_to(mode)}).without(run({}));
}

}  // namespace

TEST_CASE("each move, step, jump and landmark has a sound of its own") {
    const game::Events events{change_to(Mode::dash),
                              change_to(Mode::slide),
                              change_to(Mode::wall_run),
                              change_to(Mode::wall_run_up),
                              change_to(Mode::climb),
                              change_to(Mode::mantle),
                              change_to(Mode::slam),
                              game::Footstep{.mode = Mode::ground},
                              game::Footstep{.mode = Mode::wall_run},
                              game::Footstep{.mode = Mode::climb},
                              game::Jumped{},
                              game::Jumped{.in_air = true},
                              game::Jumped{.in_air = true, .off_a_wall = true},
                              game::DashChargesChanged{.charges = 1, .gained = true},
                              game::Slammed{.radius = 3.0f},
                              game::Launched{},
                              game::Respawned{},
                              game::CheckpointReached{.checkpoint = 3, .checkpoints = 5},
                              game::CheckpointReached{.checkpoint = 4, .checkpoints = 5}};
    Booth booth;
    std::vector<Sound> heard;
    for (const game::Event& event : events) {
        const Sound sound = only_cue_for(event).sound;
        CAPTURE(std::string(forge::name_of(sound)));
        CHECK(std::ranges::count(heard, sound) == 0);
        CHECK(booth.solo(0.3f, {event}).rms_db() > -50.0f);
        heard.push_back(sound);
    }
}

TEST_CASE("spending a dash charge, or merely leaving a move, makes no sound") {
    CHECK(cues_for(game::DashChargesChanged{.charges = 1, .gained = false}).empty());
    CHECK(cues_for(game::MoveChanged{.from = Mode::dash, .to = Mode::air}).empty());
    CHECK(cues_for(game::MoveChanged{.from = Mode::slide, .to = Mode::ground}).empty());
}

TEST_CASE("the last dash charge rings higher than the one before") {
    CHECK(only_cue_for(game::DashChargesChanged{2, true, 0.0f}).pitch >
          only_cue_for(game::DashChargesChanged{1, true, 1.0f}).pitch);
}

TEST_CASE("checkpoints ring higher toward the finish, which alone has the fanfare") {
    const auto reach = [](int checkpoint) { return only_cue_for(game::CheckpointReached{checkpoint, 9}); };
    CHECK(reach(7).pitch > reach(0).pitch);
    CHECK(reach(7).sound == Sound::checkpoint);
    CHECK(reach(8).sound == Sound::finish);
}

TEST_CASE("a slide or a wall run scrapes for as long as it lasts") {
    Booth booth;
    for (const Mode mode : scraping_modes) {
        CAPTURE(mode);
        CHECK(booth.solo(5.0f, {change_to(mode)}).between(4.5f, 5.0f).rms_db() > -45.0f);
    }
}

TEST_CASE("a scrape stops with its move, a respawn or a death") {
    Booth booth;
    for (const Mode mode : scraping_modes) {
        for (const game::Event& ending :
             game::Events{change_to(Mode::air), game::Respawned{}, game::PlayerDied{}}) {
            CAPTURE(mode);
            CAPTURE(ending.index());
            const Recording scrape = interrupted(booth, mode, ending);
            const float during = scrape.between(0.8f, 1.0f).rms_db();
            CHECK(scrape.between(1.15f, 1.25f).rms_db() < during - 15.0f);
            CHECK(scrape.between(1.8f, 2.0f).rms_db() < during - 30.0f);
        }
    }
}

TEST_CASE("a scrape does not outlive a reset") {
    Booth booth;
    const Recording calm = booth.record(1.0f);
    booth.record(0.5f, {change_to(Mode::slide)});
    booth.soundscape.reset();
    CHECK(booth.record(1.0f).without(calm).between(0.003f, 1.0f).peak_db() < -80.0f);
}

TEST_CASE("the gun stands 6 dB above any scrape") {
    Booth booth;
    const float gun = booth.record(2.0f, hold_trigger).between(1.0f, 2.0f).around(2000).rms_db();
    for (const Mode mode : scraping_modes) {
        CHECK(gun > booth.solo(2.0f, {change_to(mode)}).between(1.0f, 2.0f).around(2000).rms_db() + 6.0f);
    }
}

TEST_CASE("a wider slam is louder and rolls on for longer") {
    Booth booth;
    const auto slam = [&](float radius) { return booth.solo(1.0f, {game::Slammed{{}, radius}}); };
    const Recording least = slam(3.0f);
    const Recording middling = slam(6.0f);
    const Recording most = slam(10.0f);
    MESSAGE("RMS dB at 3, 6 and 10 m: ", least.rms_db(), ", ", middling.rms_db(), ", ", most.rms_db());
    CHECK(middling.rms_db() > least.rms_db() + 2.0f);
    CHECK(most.rms_db() > middling.rms_db() + 2.0f);
    CHECK(most.between(0.4f, 1.0f).rms_db() > least.between(0.4f, 1.0f).rms_db() + 10.0f);
}

TEST_CASE("the mix does not clip when the widest slam lands in a horde, under fire") {
    Booth booth(headphones_and_loudspeakers());
    booth.horde.add_pack(10'000, {});
    const Recording fight = booth.record(12.0f, [](int tick, game::Events& events) {
        melee(tick, events);
        hold_trigger(tick, events);
        if (tick % 61 != 60) return;
        events.emplace_back(game::Slammed{{}, 10.0f});
        events.emplace_back(game::Landed{{}, 50.0f});
    });
    MESSAGE("peak dB: ", fight.peak_db());
    CHECK(fight.peak_db() < -0.5f);
}

}  // namespace swathe::audio
