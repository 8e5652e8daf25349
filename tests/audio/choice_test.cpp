#include <doctest/doctest.h>

#include "audio/booth.hpp"
#include "audio/cue_sheet.hpp"
#include "audio/horde_survey.hpp"

namespace swathe::audio {

TEST_CASE("of hundreds of kills in a tick, the nearest is the one heard") {
    CueSheet sheet;
    sheet.begin_tick({});
    for (int i = 0; i < 500; ++i) sheet.play({Sound::burst, {12 + std::abs(i - 200), 0, 0}});
    const std::span<const Cue> starts = sheet.choose_starts();
    REQUIRE(starts.size() == 1);
    CHECK(starts.front().position.x == 12.0f);
}

TEST_CASE("a flood of the horde's sounds leaves room for the gun and for a warning") {
    CueSheet sheet;
    sheet.begin_tick({});
    for (const Sound sound : {Sound::husk_step, Sound::husk_chatter, Sound::burst, Sound::burn_out,
                              Sound::spawn, Sound::slate_hit, Sound::metal_hit, Sound::head_hit}) {
        for (int i = 0; i < 100; ++i) sheet.play({sound});
    }
    sheet.play({Sound::wind_up, {30, 0, 0}});
    sheet.play({Sound::rifle});

    const std::span<const Cue> starts = sheet.choose_starts();
    REQUIRE(starts.size() == CueSheet::most_starts);
    CHECK(starts[0].sound == Sound::rifle);
    CHECK(starts[1].sound == Sound::wind_up);
}

TEST_CASE("a sound asked for in every tick rests between starts") {
    CueSheet sheet;
    int starts = 0;
    for (int tick = 0; tick < 10 * mix_of(Sound::spawn).rest; ++tick) {
        sheet.begin_tick({});
        sheet.play({Sound::spawn});
        starts += static_cast<int>(sheet.choose_starts().size());
    }
    CHECK(starts == 10);
}

TEST_CASE("a sound too far away to hear takes no voice") {
    CueSheet sheet;
    sheet.begin_tick({});
    sheet.play({Sound::husk_step, {500, 0, 0}});
    CHECK(sheet.choose_starts().empty());
}

TEST_CASE("among 250,000 enemies all are counted and the nearest is found, within 0.35 s") {
    Horde horde;
    horde.add_pack(249'999, {300, 0, 0});
    horde.add_pack(1, {-4, 0, 0}, 3.0f);
    HordeSurvey survey;
    for (int tick = 0; tick < 21; ++tick) survey.tick({{}, horde.x, horde.y, horde.z, horde.speed});

    int counted = 0;
    for (const Mass& mass : survey.masses()) counted += mass.count;
    CHECK(counted == 250'000);
    REQUIRE(survey.neighbours().size() == 1);
    CHECK(survey.neighbours().front().speed == 3.0f);
}

TEST_CASE("a horde that dies while it is being counted is soon gone from the count") {
    Horde horde;
    horde.add_pack(100'000, {});
    HordeSurvey survey;
    survey.tick({{}, horde.x, horde.y, horde.z, horde.speed});
    survey.tick({});
    survey.tick({});
    CHECK(survey.neighbours().empty());
    for (const Mass& mass : survey.masses()) CHECK(mass.count == 0);
}

}  // namespace swathe::audio
