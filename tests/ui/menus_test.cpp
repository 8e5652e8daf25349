#include <doctest/doctest.h>

#include <glm/common.hpp>

#include "menu_player.hpp"
#include "ui/font.hpp"
#include "ui/text.hpp"
#include "view/settings.hpp"

namespace swathe::test {
namespace {

using Key = view::MenuKey;
using Device = view::Button::Device;
using view::Action;
namespace wish = ui::wish;

constexpr std::string_view title_words = "KEEP MOVING";

TEST_CASE_FIXTURE(MenuPlayer, "Enter twice from launch starts a game, even within one frame") {
    CHECK(menus.veil() == 0.0f);
    press({Key::accept, Key::accept});
    CHECK(wished<wish::Start>());
    CHECK(preferences == defaults);
    CHECK(heard.back() == view::MenuSound::start);
    menus.hide();
    wait(0.5f);
    CHECK(!menus.showing());
    CHECK(menus.draw_list().quads.empty());
    CHECK(menus.veil() == 0.0f);
}

TEST_CASE_FIXTURE(MenuPlayer,
                  "each screen of the title is reached and left by keys alone, and by pointer alone") {
    for (const auto& [entry, shown] : {std::pair{"PLAY", "Daily seed"},
                                       {"SCORES", "Against the clock"},
                                       {"REPLAYS", "LAST RUN"},
                                       {"SETTINGS", "Mouse sensitivity"}}) {
        press({Key::accept});
        CHECK(sees(shown));
        press({Key::back});
        CHECK(sees(title_words));
        click(entry);
        CHECK(sees(shown));
        click("Back");
        CHECK(sees(title_words));
        press({Key::down});
    }
    CHECK(!wish);
    press({Key::down, Key::back, Key::back});
    CHECK(!wish);
    press({Key::accept});
    CHECK(wished<wish::Quit>());
}

TEST_CASE_FIXTURE(MenuPlayer, "Swarm's slider runs from 100 to 100,000, by keys and by dragging") {
    press({Key::accept, Key::left, Key::down, Key::down});
    REQUIRE(preferences.last_run.mode == view::Mode::swarm);
    press({Key::right});
    CHECK(preferences.last_run.swarm == 3000);
    press({Key::left}, 40);
    CHECK(preferences.last_run.swarm == view::smallest_swarm);
    press({Key::right}, 40);
    CHECK(preferences.last_run.swarm == view::largest_swarm);

    frame({.pointer = pointer_on("100,000", {-150.0f, 0.0f}),
           .pointer_moved = true,
           .clicked = true,
           .dragging = true});
    frame({.pointer = {-1.0f, 0.3f}, .pointer_moved = true, .dragging = true});
    CHECK(preferences.last_run.swarm == view::smallest_swarm);
    frame({});
    frame({.pointer = {1.0f, 0.3f}, .pointer_moved = true});
    CHECK(preferences.last_run.swarm == view::smallest_swarm);
}

TEST_CASE_FIXTURE(MenuPlayer, "a map and its elevation are picked by pointer, and stay with their mode") {
    const view::RunChoice& run = preferences.last_run;
    for (const char* words : {"PLAY", "SIEGE", "BROWSE"}) click(words);
    CHECK(sees("openstreetmap.org"));
    for (const char* words : {"Parent folder", "Москва.osm.pbf", "NONE", "Home", "N43E007.hgt"}) click(words);
    const view::RunChoice siege = run;
    CHECK(siege.level == "/home/Москва.osm.pbf");
    CHECK(siege.elevation == std::vector<std::string>{"/home/N43E007.hgt"});
    for (const char* mode : {"ARENA", "COURSE"}) {
        click(mode);
        CHECK(run.level.empty());
        CHECK(run.elevation.empty());
    }
    click("SIEGE");
    CHECK(run == siege);
    click("SWARM");
    CHECK(run.level.empty());
}

TEST_CASE_FIXTURE(MenuPlayer, "a remembered level that does not suit its mode is dropped") {
    for (const auto& [mode, level] : {std::pair{view::Mode::arena, "town"},
                                      {view::Mode::arena, "/a.osm"},
                                      {view::Mode::siege, "/a.GLB"},
                                      {view::Mode::course, "arena"}}) {
        preferences.last_run = {.mode = mode, .level = level};
        menus.show_title();
        press({Key::accept});
        CHECK(preferences.last_run.level.empty());
    }
}

TEST_CASE_FIXTURE(MenuPlayer, "an enemy model is picked by keys, and stepped away from") {
    press({Key::accept, Key::up, Key::accept, Key::left, Key::down, Key::accept});
    press({Key::down, Key::accept});
    CHECK(preferences.last_run.enemy == "/home/ogre.glb");
    press({Key::left});
    CHECK(preferences.last_run.enemy.empty());
}

TEST_CASE_FIXTURE(MenuPlayer, "the browser copes with odd names, a locked folder and thousands of files") {
    for (const char* words : {"PLAY", "SIEGE", "BROWSE", "Home"}) click(words);
    for (const char* words : {"bad????.osm", "firstw", "w…w", "wlast.osm", "61 GB", "4.2 MB", "999 B"})
        CHECK(sees(words));
    click("locked");
    CHECK(sees("Permission denied"));
    press({Key::clear, Key::down, Key::accept});
    CHECK(sees("5,000 FILES"));
    CHECK(menus.draw_list().quads.size() < 1000);
    act({.wheel = -10});
    CHECK(sees("town30.osm"));
    CHECK(!sees("town29.osm"));
    press({Key::next_tab});
    CHECK(sees("town42.osm"));
    const glm::vec2 bar = pointer_on("5,000 FILES", {48.0f, 200.0f});
    frame({.pointer = bar, .pointer_moved = true, .clicked = true, .dragging = true});
    act({.pointer = {bar.x, 1.0f}, .pointer_moved = true, .dragging = true});
    click("town5000.osm");
    CHECK(preferences.last_run.level == "/home/many/town5000.osm");
}

TEST_CASE_FIXTURE(MenuPlayer, "a kept replay or a file is asked for by its path") {
    click("REPLAYS");
    press({Key::down});
    CHECK(sees("plays as a ghost"));
    press({Key::accept});
    CHECK(wished<wish::Watch>().value().replay == "/replays/best.replay");
    for (const char* words : {"OPEN A FILE", "Home", "duel.replay"}) click(words);
    CHECK(wished<wish::Watch>().value().replay == "/home/duel.replay");
}

TEST_CASE_FIXTURE(MenuPlayer, "every setting reaches both its ends by keys, and is reset") {
    click("SETTINGS");
    view::Setting::Page page = view::Setting::Page::controls;
    for (const view::Setting& setting : view::settings()) {
        INFO(setting.key);
        if (setting.page != page) press({Key::next_tab}, page == view::Setting::Page::controls ? 2 : 1);
        page = setting.page;
        CHECK((menus.veil() == 0.0f) ==
              (page == view::Setting::Page::display || page == view::Setting::Page::comfort));
        float least = setting.get(preferences);
        float most = least;
        const int presses =
            setting.range.stops.empty()
                ? static_cast<int>((setting.range.most - setting.range.least) / setting.range.step) + 2
                : 20;
        for (const Key key : {Key::left, Key::right}) {
            for (int each = 0; each < presses; each += presses < 6 ? 1 : presses) {
                press({key}, presses < 6 ? 1 : presses);
                least = std::min(least, setting.get(preferences));
                most = std::max(most, setting.get(preferences));
            }
        }
        CHECK(least == (setting.range.zero.empty() ? setting.range.least : 0.0f));
        CHECK(most == setting.range.most);
        press({Key::clear, Key::down});
        CHECK(preferences == defaults);
    }
}

TEST_CASE_FIXTURE(MenuPlayer, "a value between two steps is kept until it is moved to the next") {
    preferences.handling.sensitivity = 0.0123f;
    click("SETTINGS");
    click("Mouse sensitivity");
    CHECK(sees("0.0123"));
    CHECK(preferences.handling.sensitivity == 0.0123f);
    press({Key::right});
    CHECK(preferences.handling.sensitivity == 0.015f);
}

TEST_CASE_FIXTURE(MenuPlayer, "a page is reset only once that is agreed to, and hints can be seen again") {
    preferences.comfort.bob = preferences.sound.music = 0.0f;
    preferences.learned = {"dash"};
    for (const char* words : {"SETTINGS", "COMFORT", "RESET PAGE"}) click(words);
    press({Key::accept});
    CHECK(preferences.comfort.bob == 0.0f);
    for (const char* words : {"RESET PAGE", "YES, RESET", "SHOW HINTS AGAIN"}) click(words);
    CHECK(preferences.comfort == defaults.comfort);
    CHECK(preferences.sound.music == 0.0f);
    CHECK(preferences.learned.empty());
}

struct BindingPlayer : MenuPlayer {
    BindingPlayer() {
        click("SETTINGS");
        click("BINDINGS");
        click("Space");
    }
    [[nodiscard]] bool waits_for_a_button() const { return sees("Press…"); }
};

TEST_CASE_FIXTURE(BindingPlayer, "binding another action's key swaps them, and says so") {
    REQUIRE(waits_for_a_button());
    // The key means something to the menus too, which must not act on it.
    act({.keys = {Key::next_tab}, .pressed = defaults.bindings[Action::dash][0]});
    CHECK(!waits_for_a_button());
    CHECK(preferences.bindings[Action::jump][0] == defaults.bindings[Action::dash][0]);
    CHECK(sees("“Dash” is now on Space"));
    press({Key::clear});
    CHECK(sees("No key for “Jump”"));
    click("RESET BINDINGS");
    press({Key::right, Key::accept});
    CHECK(preferences == defaults);
}

TEST_CASE_FIXTURE(BindingPlayer, "a slot takes only its own device, and the wait for it can be ended") {
    const view::Button pad_b{Device::pad, 40};
    act({.pressed = pad_b});
    CHECK(sees("for the keyboard or the mouse"));
    CHECK(waits_for_a_button());
    SUBCASE("by Escape") {
        press({Key::back});
    }
    SUBCASE("by Start") {
        press({Key::pause});
    }
    SUBCASE("by waiting") {
        wait(5.0f);
    }
    CHECK(!waits_for_a_button());
    CHECK(preferences == defaults);

    press({Key::right, Key::right, Key::accept});
    act({.pressed = view::Button{Device::keyboard, 40}});
    act({.keys = {Key::back}, .pressed = pad_b});
    CHECK(preferences.bindings[Action::jump][view::pad_slot] == pad_b);
    CHECK(sees("RESET BINDINGS"));
}

TEST_CASE_FIXTURE(MenuPlayer, "pause shows the run and this keyboard's keys, and offers each way out") {
    menus.show_pause(sample_report());
    wait(0.5f);
    for (const char* words : {"1,284,650", "18446744073709551615", "Wide beam", "Ц", "Ф"}) CHECK(sees(words));
    click("SETTINGS");
    press({Key::back});
    CHECK(!wish);
    press({Key::back});
    CHECK(wished<wish::Resume>());
    click("RESUME");
    CHECK(wished<wish::Resume>());
    press({Key::down, Key::accept});
    CHECK(wished<wish::Retry>());
    click("LEAVE");
    CHECK(wished<wish::Leave>());
    press({Key::down, Key::accept});
    CHECK(wished<wish::Quit>());
}

TEST_CASE_FIXTURE(MenuPlayer, "an offer is deaf at first, and comes back after a pause") {
    menus.show_offer(three_cards(), sample_report());
    frame({.keys = {Key::right, Key::accept, Key::second}, .pointer_moved = true, .clicked = true}, 0.2f);
    wait(0.2f);
    frame({.keys = {Key::accept, Key::back}, .pressed = view::Button{Device::mouse, 3}});
    CHECK(!wish);
    wait(0.5f);
    press({Key::accept});
    CHECK(wished<wish::Take>().value().upgrade == 0);
    press({Key::third});
    CHECK(wished<wish::Take>().value().upgrade == 2);
    press({Key::pause});
    click("RESUME");
    CHECK(!wish);
    click("LONG EDGE");
    CHECK(wished<wish::Take>().value().upgrade == 1);
}

TEST_CASE_FIXTURE(
    MenuPlayer,
    "results take nothing at first but a retry that hides no best, count up, and cheer a best once") {
    auto ordinary = sample_report();
    ordinary.place.reset();
    menus.show_results(ordinary);
    frame({.keys = {Key::retry}}, 0.25f);
    CHECK(wished<wish::Retry>());

    menus.show_results(sample_report());
    frame({.keys = {Key::accept, Key::back, Key::retry}}, 0.25f);
    CHECK(!wish);
    frame({}, 0.25f);
    CHECK(sees("OVERRUN"));
    CHECK(!sees("18,204"));
    wait(3.0f);
    CHECK(sees("18,204"));
    CHECK(sees("NEW BEST"));
    CHECK(sees("75%"));
    CHECK(std::ranges::count(heard, view::MenuSound::new_best) == 1);
    press({Key::accept});
    CHECK(wished<wish::Retry>());
    press({Key::right, Key::accept});
    CHECK(wished<wish::Watch>().value().replay == sample_report().replay);
    click("LEAVE");
    CHECK(wished<wish::Leave>());
}

TEST_CASE_FIXTURE(MenuPlayer, "the playback bar sets the pause and the speed, and gets out of the way") {
    ui::Playback playback{sample_report().record, 600, 6000};
    menus.show_playback(playback);
    press({Key::right}, 9);
    CHECK(playback.speed == 8.0f);
    CHECK(sees("0:10 / 1:40"));
    click("¼×");
    CHECK(playback.speed == 0.25f);
    wait(5.0f);
    CHECK(lines().empty());
    press({Key::accept});
    CHECK(playback.paused);
    click("Restart");
    CHECK(wished<wish::Retry>());
    click("Leave");
    CHECK(wished<wish::Leave>());
}

TEST_CASE_FIXTURE(MenuPlayer, "notices of any length are shown whole and in turn, with no menu") {
    menus.hide();
    menus.show_notice("start " + std::string(700, 'w') + " finish");
    menus.show_notice("second");
    wait(0.5f);
    std::vector<std::string> order;
    for (int second = 0; second < 90; ++second, wait(1.0f)) {
        for (const char* words : {"start", "finish", "second"}) {
            if (sees(words) && std::ranges::count(order, words) == 0) order.emplace_back(words);
        }
        CHECK(!(sees("start") && sees("finish")));
    }
    CHECK(order == std::vector<std::string>{"start", "finish", "second"});
    CHECK(menus.draw_list().quads.empty());
}

void check_layout(const MenuPlayer& player) {
    const std::vector<Line> lines = player.lines();
    const glm::vec2 half = 0.5f * view::canvas_of(player.window);
    REQUIRE(!lines.empty());
    std::string faults;
    for (const Line& line : lines) {
        const ui::menus::Rect rect = line.rect;
        if (rect.x < -half.x || rect.right() > half.x || rect.y < -half.y || rect.bottom() > half.y)
            faults += line.words + " is off the screen; ";
        for (const Line& other : std::span(lines.data(), &line)) {
            const glm::vec2 gap =
                glm::abs(rect.centre() - other.rect.centre()) - 0.5f * (rect.size() + other.rect.size());
            if (gap.x < 0.0f && gap.y < 0.0f) faults += line.words + " is over " + other.words + "; ";
        }
    }
    CHECK(faults == "");
}

void check_screens_of_a_run(MenuPlayer& player) {
    ui::RunReport report = sample_report();
    report.remark = std::string(400, 'W');
    report.record.contest.level = report.remark + ".glb";
    report.record.result.score = report.record.result.kills = 9'876'543'210;
    std::vector<std::string> names(30);
    for (std::size_t index = 0; index < names.size(); ++index) {
        names[index] = "Upgrade number " + std::to_string(index);
        report.upgrades.push_back({names[index], "", {}, 2, 5});
    }
    std::vector<game::UpgradeCard> cards = three_cards();
    cards[0] = {report.remark, report.remark};
    ui::Playback playback{report.record, 1'000'000, 2'000'000, report.remark};
    for (int screen = 0; screen < 4; ++screen) {
        if (screen == 0) player.menus.show_pause(report);
        if (screen == 1) player.menus.show_offer(cards, report);
        if (screen == 2) player.menus.show_results(report);
        if (screen == 3) player.menus.show_playback(playback);
        player.wait(2.0f);
        check_layout(player);
    }
    player.menus.hide();
}

TEST_CASE("no words are off the screen or over others, whatever the window's shape") {
    for (const glm::ivec2 window : {glm::ivec2(640, 360), {1024, 768}, {5120, 1440}, {1080, 1920}}) {
        INFO(window.x, " by ", window.y);
        MenuPlayer player;
        player.window = window;
        player.preferences.last_run = {.mode = view::Mode::swarm,
                                       .daily = true,
                                       .level = "/home/" + std::string(200, 'm') + ".osm",
                                       .elevation = {"/a.tif", "/b.tif"},
                                       .swarm = 100'000};
        player.wait(0.5f);
        for (const char* words : {"PLAY",     "Level",          "many",     "Swathe's folder",
                                  "Back",     "COURSE",         "ARENA",    "Difficulty",
                                  "HARD",     "Back",           "SCORES",   "Back",
                                  "REPLAYS",  "Back",           "SETTINGS", "PAD",
                                  "BINDINGS", "RESET BINDINGS", "CANCEL",   "DISPLAY",
                                  "SOUND",    "COMFORT",        "Colours",  "VR",
                                  "Back"}) {
            INFO(std::string(words));
            player.click(words);
            check_layout(player);
        }
        check_screens_of_a_run(player);
    }
}

TEST_CASE("the font has the letters of European keyboards, and broken UTF-8 is harmless") {
    const ui::Font& font = ui::hud_font();
    for (std::string_view letters = "ЦФЫВёїΩάłğőș…“€"; !letters.empty();)
        CHECK(&font.glyph(ui::take_glyph(letters)) != &font.glyph('?'));
    const ui::Type type{20.0f};
    for (const auto& [broken, marks] : {std::pair{"\xff", "?"},
                                        {"\x80\x80", "??"},
                                        {"\xe2\x80", "??"},
                                        {"\xd0z", "?z"},
                                        {"\xc0\xaf", "??"},
                                        {"\xf7\xbf\xbf\xbf", "????"}})
        CHECK(ui::width_of(broken, type) == ui::width_of(marks, type));
    for (const ui::Elide where : {ui::Elide::end, ui::Elide::middle, ui::Elide::start}) {
        const std::string cut = ui::elided("ЦФЫВЦФЫВЦФЫВЦФЫВЦФЫВ", type, 120.0f, where);
        CHECK(ui::width_of(cut, type) <= 120.0f);
        for (std::string_view rest = cut; !rest.empty();) CHECK(ui::take_glyph(rest) != '?');
    }
}

}  // namespace
}  // namespace swathe::test
