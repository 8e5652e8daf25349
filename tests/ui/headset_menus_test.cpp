#include <doctest/doctest.h>

#include "controllers.hpp"
#include "menu_player.hpp"

namespace swathe::test {
namespace {

struct Pointer : MenuPlayer {
    Pointer() {
        prompts = controller_prompts();
        wait(0.5f);
    }
};

TEST_CASE_FIXTURE(Pointer, "in a headset every screen of the title has a backing, and is left by pointing") {
    for (const auto& [entry, shown] : {std::pair{"PLAY", "Daily seed"},
                                       {"SCORES", "NO SCORES YET"},
                                       {"REPLAYS", "LAST RUN"},
                                       {"SETTINGS", "Blade hand"}}) {
        CHECK(menus.veil() == 1.0f);
        click(entry);
        CHECK(sees(shown));
        click("Back");
    }
    CHECK(sees("KEEP MOVING"));
}

TEST_CASE_FIXTURE(Pointer, "in a headset the settings open on VR, and leave out what does nothing there") {
    click("SETTINGS");
    CHECK(sees("Right trigger Slow time"));
    click("SMOOTH");
    click("LEFT");
    CHECK(preferences.vr ==
          view::Headgear{.main_hand = view::Side::left, .turning = view::Headgear::Turning::smooth});
    click("RECENTRE");
    CHECK(wished<ui::wish::Recentre>());
    click("MEASURE HEIGHT");
    CHECK(wished<ui::wish::MeasureHeight>());
    CHECK(sees("Stand up straight"));

    preferences.comfort.bob = preferences.comfort.flashes = 0.0f;
    for (const char* tab : {"DISPLAY", "SOUND", "COMFORT"}) {
        click(tab);
        CHECK(menus.veil() == 1.0f);
        for (const char* words : {"BINDINGS", "PAD", "Field of view", "Vsync", "Frame cap", "Bob", "Shake"})
            CHECK_FALSE(sees(words));
    }
    for (const char* words : {"RESET PAGE", "YES, RESET"}) click(words);
    CHECK(preferences.comfort.flashes == 1.0f);
    CHECK(preferences.comfort.bob == 0.0f);
}

TEST_CASE_FIXTURE(Pointer, "a long folder is paged both ways, and a replay is steered, by pointing alone") {
    for (const char* words : {"PLAY", "SIEGE", "BROWSE", "Home", "many", "Page down", "Page down"})
        click(words);
    CHECK_FALSE(sees("town1.osm"));
    for (const char* words : {"Page up", "Page up", "town1.osm"}) click(words);
    CHECK(preferences.last_run.level == "/home/many/town1.osm");

    ui::Playback playback{sample_report().record, 600, 6000};
    menus.show_playback(playback);
    wait(0.5f);
    for (const char* words : {"2×", "Pause", "Leave"}) click(words);
    CHECK(playback.speed == 2.0f);
    CHECK(playback.paused);
    CHECK(wished<ui::wish::Leave>());
}

TEST_CASE_FIXTURE(MenuPlayer, "on a screen the VR page can be edited, but nothing asks for a headset") {
    for (const char* words : {"SETTINGS", "VR", "Seated"}) click(words);
    CHECK(preferences.vr.seated);
    CHECK_FALSE(sees("RECENTRE"));
    CHECK_FALSE(sees("MEASURE"));
    menus.show_pause(sample_report());
    wait(0.5f);
    CHECK_FALSE(sees("RECENTRE"));
}

TEST_CASE_FIXTURE(Pointer, "in a headset the pause recentres, and names only the inputs that there are") {
    prompts.labels[view::Action::reload] = {};
    menus.show_pause(sample_report());
    wait(0.5f);
    CHECK(sees("X Swap guns"));
    CHECK_FALSE(sees("Reload"));
    click("RECENTRE");
    CHECK(wished<ui::wish::Recentre>());
}

TEST_CASE_FIXTURE(Pointer, "a headset's scores are apart from a screen's, and its replays are marked") {
    view::Record swung = sample_report().record;
    swung.contest.vr = true;
    swung.result.score = 4321;
    shelf.scores.push_back(swung);
    for (const char* entry : {"PLAY", "SCORES"}) {
        click(entry);
        CHECK(sees("4,321"));
        CHECK_FALSE(sees("1,284,650"));
        click("Back");
    }
    click("REPLAYS");
    CHECK_FALSE(sees("VR ·"));
    click("Back");
    shelf.kept.front().record = swung;
    click("REPLAYS");
    CHECK(sees("VR · Normal"));
}

}  // namespace
}  // namespace swathe::test
