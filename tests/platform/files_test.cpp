#include <doctest/doctest.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <locale>

#include "core/error.hpp"
#include "core/text_file.hpp"
#include "platform/buttons.hpp"
#include "platform/files/folders.hpp"
#include "platform/files/scores_file.hpp"
#include "platform/files/settings_file.hpp"
#include "support/scratch.hpp"
#include "view/settings.hpp"

using namespace swathe;

namespace {

struct Stored : test::Scratch {
    platform::Messages messages;
    const view::Preferences usual = platform::default_preferences();
    const std::filesystem::path settings = path("settings.toml"), scores = path("scores.toml");

    view::Preferences load(std::string_view text) {
        return platform::load_settings(write("settings.toml", text), messages);
    }
    view::Preferences reload() { return platform::load_settings(settings, messages); }
    [[nodiscard]] bool told(std::string_view words) const {
        return std::ranges::any_of(messages, [words](const std::string& message) {
            return message.find(words) != std::string::npos;
        });
    }
    [[nodiscard]] bool holds(std::string_view file, std::string_view words) const {
        return read(file).find(words) != std::string::npos;
    }
};

view::Button stored_button(std::string_view name) {
    return platform::button_named(name).value_or(view::Button{});
}

view::Preferences everything_changed() {
    view::Preferences all = platform::default_preferences();
    for (const view::Setting& setting : view::settings())
        setting.set(all, setting.get(all) == setting.range.most ? setting.range.least : setting.range.most);
    view::rebind(all.bindings, view::Action::jump, 1, stored_button("j"));
    all.bindings[view::Action::dash][0] = {};
    all.last_run = {view::Mode::siege,
                    game::Difficulty::hard,
                    true,
                    "/maps/Z\xfcrich \"100%41\"\xc2\xa0\\.osm",
                    {"/a.hgt", "/б.tif"},
                    "/m.glb",
                    700,
                    true};
    all.learned = {"move", "dash"};
    return all;
}

view::Record arena_record(std::int64_t score) {
    return {{view::Mode::arena, "arena"},
            {game::Result::Ending::death, 3, 9000, 610, 44, score},
            ~std::uint64_t{0},
            "2026-12-25",
            0.85f};
}

}  // namespace

TEST_CASE_FIXTURE(
    Stored, "with no files there are the usual settings and no scores, and nothing is said or written") {
    CHECK(reload() == usual);
    CHECK(platform::load_scores(scores, messages).empty());
    CHECK(messages.empty());
    CHECK(std::filesystem::is_empty(path("")));
}

TEST_CASE_FIXTURE(Stored, "every setting comes back as it was saved, into a new file or over an old one") {
    const view::Preferences changed = everything_changed();
    REQUIRE(platform::save_settings(settings, usual, changed, messages));
    CHECK(reload() == changed);
    CHECK(holds("settings.toml", "format = 1"));
    REQUIRE(platform::save_settings(settings, changed, usual, messages));
    CHECK(reload() == usual);
    CHECK(messages.empty());
}

TEST_CASE_FIXTURE(Stored, "saving keeps unknown keys, comments, a later format and edits made meanwhile") {
    const view::Preferences before = load(
        "format = 7\nmotto = 'é'\n[Comfort]\nBob = 0.5 # é seasick\nsmell = [1,\n 2]\n[comfort.vr]\nx = "
        "1\n[vr]\nhand = 'left'");
    CHECK(before.comfort.bob == 0.5f);
    static_cast<void>(write("settings.toml", read("settings.toml") + "\n[sound]\nmusic = 0.1\n"));
    view::Preferences now = before;
    now.comfort.bob = 0.25f;
    now.comfort.roll = 0.0f;
    REQUIRE(platform::save_settings(settings, before, now, messages));
    for (const char* kept : {"format = 7\nmotto = 'é'\n", "Bob = 0.25 # é seasick\nsmell = [1,\n 2]\n",
                             "[comfort.vr]\nx = 1\n", "[vr]\nhand = 'left'\n"})
        CHECK_MESSAGE(holds("settings.toml", kept), kept);
    now.sound.music = 0.1f;
    CHECK(reload() == now);
    CHECK(messages.empty());
}

TEST_CASE_FIXTURE(Stored, "settings written with dotted keys or inline tables can be added to") {
    for (const char* text : {"comfort.bob = 0.5\ncomfort.smell = 3", "comfort = {bob = 0.5, smell = 3}"}) {
        const view::Preferences before = load(text);
        view::Preferences now = before;
        now.comfort.roll = 0.0f;
        REQUIRE(platform::save_settings(settings, before, now, messages));
        CHECK(reload() == now);
        CHECK(now.comfort.bob == 0.5f);
        CHECK(holds("settings.toml", "smell = 3"));
    }
    CHECK(messages.empty());
}

TEST_CASE_FIXTURE(Stored,
                  "a wrong value is named with its line and range, stays in the file, and spoils no other") {
    const view::Preferences loaded = load(
        "[comfort]\nbob = 7\nroll = 0\nshake = nan\nflashs = 0\n[bindings]\njump = ['spase']\ndash = 'Pad "
        "A'\nfire = ['a', 'b', 'c']");
    CHECK(loaded.comfort.bob == 1.0f);
    CHECK(loaded.comfort.shake == 1.0f);
    CHECK(loaded.comfort.roll == 0.0f);
    CHECK(loaded.bindings[view::Action::jump] == usual.bindings[view::Action::jump]);
    CHECK(loaded.bindings[view::Action::dash] ==
          std::array{view::Button{}, view::Button{}, stored_button("pad a")});
    CHECK(told("settings.toml:2: comfort.bob cannot be that, so it is 1 for now; make it 0 to 1"));
    CHECK(
        told("settings.toml:5: 'comfort.flashs' is not a setting, and does nothing; did you mean "
             "'comfort.flashes'?"));
    CHECK(told("settings.toml:7: jump keeps its usual buttons, since 'spase' is not a button"));
    CHECK(told("'c' is one too many"));
    REQUIRE(platform::save_settings(settings, loaded, loaded, messages));
    CHECK(holds("settings.toml", "bob = 7\n"));
}

TEST_CASE_FIXTURE(
    Stored, "a damaged file is set aside with a message, and so is the next, and neither is overwritten") {
    CHECK(load("[comfort]\nbob = 0;5") == usual);
    CHECK(load(std::string("\0\0\0\0", 4)) == usual);
    CHECK(load("comfort = 3") == usual);
    REQUIRE(platform::save_settings(settings, usual, everything_changed(), messages));
    CHECK(reload() == everything_changed());
    CHECK(read("settings.toml.damaged") == "[comfort]\nbob = 0;5");
    CHECK(read("settings.toml.damaged-2").size() == 4);
    CHECK(read("settings.toml.damaged-3") == "comfort = 3");
    CHECK(told("settings.toml:2: this is not TOML"));
    CHECK(told("set aside as settings.toml.damaged-2"));

    for (const char* text : {"[[record]]\nmode = \"are", "record = 3", "record = []"}) {
        static_cast<void>(write("scores.toml", text));
        CHECK(platform::load_scores(scores, messages).empty());
        REQUIRE(platform::add_score(scores, arena_record(5), messages));
        CHECK(platform::load_scores(scores, messages) == std::vector{arena_record(5)});
        CHECK(read("scores.toml.damaged") == text);
        std::filesystem::remove(path("scores.toml.damaged"));
    }
}

TEST_CASE_FIXTURE(
    Stored,
    "a button in the file leaves the action that had it, and one that is there twice is pointed out") {
    const view::Bindings bindings = load("[bindings]\njump = ['e', 'q']\nreload = ['q']").bindings;
    CHECK(bindings[view::Action::dash][0] == view::Button{});
    CHECK(bindings[view::Action::jump] == std::array{stored_button("e"), view::Button{}, view::Button{}});
    CHECK(messages.size() == 1);
    CHECK(told("settings.toml:3: 'q' is given to jump too"));
}

TEST_CASE_FIXTURE(Stored, "a settings file that was named is refused when damaged, and left where it is") {
    CHECK_THROWS_AS(static_cast<void>(platform::read_settings(settings, messages)), InputError);
    CHECK_THROWS_AS(static_cast<void>(platform::read_settings(write("settings.toml", "bob ="), messages)),
                    InputError);
    CHECK(read("settings.toml") == "bob =");
}

TEST_CASE_FIXTURE(Stored, "a value saved under a decimal-comma locale reads back in any") {
    struct Comma : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };
    const std::locale plain = std::locale::global(std::locale(std::locale::classic(), new Comma));
    const view::Preferences before = load("comfort = {bob = 0.75}");
    view::Preferences now = before;
    now.handling.sensitivity = 0.125f;
    platform::save_settings(settings, before, now, messages);
    platform::add_score(scores, arena_record(1234567), messages);
    CHECK(reload() == now);
    std::locale::global(plain);
    CHECK(reload() == now);
    CHECK(platform::load_scores(scores, messages) == std::vector{arena_record(1234567)});
}

TEST_CASE_FIXTURE(Stored, "a write that fails part-way leaves the old file whole, and says so") {
    const view::Preferences before = load("[comfort]\nbob = 0.5\n");
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit tight{100, limit.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const bool saved = platform::save_settings(settings, before, everything_changed(), messages);
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, handler);
    CHECK_FALSE(saved);
    CHECK(told("settings.toml: cannot be written"));
    CHECK(read("settings.toml") == "[comfort]\nbob = 0.5\n");
    CHECK(std::distance(std::filesystem::directory_iterator(path("")), {}) == 1);
}

TEST_CASE_FIXTURE(Stored, "scores are added after whatever is there, and a broken record hides no other") {
    REQUIRE(platform::add_score(scores, arena_record(10), messages));
    static_cast<void>(
        write("scores.toml", read("scores.toml") + "medal = 'gold'\n[[record]]\nmode = 'duel'"));
    REQUIRE(platform::add_score(scores, arena_record(20), messages));
    CHECK(platform::load_scores(scores, messages) == std::vector{arena_record(10), arena_record(20)});
    CHECK(holds("scores.toml", "medal = 'gold'\n[[record]]\nmode = 'duel'"));
    CHECK(told("scores.toml:21: this record is not shown"));
}

TEST_CASE_FIXTURE(Stored, "files go in the XDG folders, and a relative one is ignored") {
    const std::string home = std::getenv("HOME") != nullptr ? platform::find_folders().home : "/";
    setenv("HOME", "/home/someone", 1);
    setenv("XDG_CONFIG_HOME", path("").c_str(), 1);
    setenv("XDG_DATA_HOME", "here", 1);
    static_cast<void>(write("user-dirs.dirs", "XDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\n"));
    const platform::Folders folders = platform::find_folders();
    setenv("HOME", home.c_str(), 1);
    CHECK(folders.config == path("swathe"));
    CHECK(folders.data == "/home/someone/.local/share/swathe");
    CHECK(folders.downloads == "/home/someone/Téléchargements");
}

TEST_CASE_FIXTURE(Stored,
                  "a listing has folders first, then the wanted files by name, or else says why not") {
    for (const char* name : {"b.osm", "C.osm", "a.txt", ".d.osm"}) static_cast<void>(write(name, "four"));
    std::filesystem::create_directory(path("z"));
    std::filesystem::create_symlink("nowhere", path("broken.osm"));
    const auto maps = [](const std::string& name) { return name.ends_with(".osm"); };
    const view::Listing listing = platform::list_folder(path(""), view::FileKind::map, maps);
    std::string names;
    for (const view::FileEntry& entry : listing.entries) names += entry.name + ' ';
    CHECK(names == "z b.osm C.osm ");
    CHECK(listing.entries.back().bytes == 4);
    CHECK(platform::list_folder(path("z"), view::FileKind::map, maps).parent == listing.path);
    CHECK(platform::list_folder("/", view::FileKind::map, maps).parent.empty());
    CHECK_FALSE(platform::list_folder(path("gone"), view::FileKind::map, maps).problem.empty());
}

// The samples are never edited. They are copied, since a file that could not be read would be moved.
TEST_CASE_FIXTURE(Stored, "settings of format 1 open whole") {
    using view::Latch;
    const view::Preferences loaded = load(read_text_file(SWATHE_FIXTURES "/settings-1.toml"));
    CHECK(loaded.handling == view::Handling{0.065f, true, Latch::toggle, Latch::toggle, Latch::toggle});
    CHECK(loaded.pad == view::PadHandling{300.0f, true, Latch::hold, 0.2f, 0.05f, 1.5f, 0.25f, 0.75f});
    CHECK(loaded.display ==
          view::Display{view::Display::Window::full_screen, false, 144, 0.8f, view::Display::Preset::medium});
    CHECK(loaded.sound == view::Volumes{0.9f, 0.8f, 0.4f, view::Listening::headphones});
    CHECK(loaded.comfort == view::Comfort{90.0f, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 1.25f,
                                          view::Palette::deuteranopia, true, false, 0.85f});
    CHECK(loaded.bindings[view::Action::jump] ==
          std::array{stored_button("space"), stored_button("j"), stored_button("pad left bumper")});
    CHECK(loaded.last_run == view::RunChoice{view::Mode::siege,
                                             game::Difficulty::hard,
                                             true,
                                             "/maps/Zürich.osm.pbf",
                                             {"/maps/N47E008.hgt"},
                                             "/models/robot.glb",
                                             700,
                                             true});
    CHECK(loaded.learned == std::vector<std::string>{"move", "dash"});
    CHECK(messages.empty());
}

TEST_CASE_FIXTURE(Stored, "scores of format 1 open whole") {
    using Ending = game::Result::Ending;
    const std::vector<view::Record> stored{
        arena_record(18450),
        {{view::Mode::siege, "/maps/Zürich.osm.pbf", game::Difficulty::hard, "2026-12-24"},
         {Ending::none, 2, 5000, 200, 31, 7300},
         7,
         "2026-12-24"},
        {{view::Mode::course, "course"}, {Ending::finish, 0, 2600, 0, 0, 0, 41.25}, 8, "2026-12-25"},
        {{view::Mode::swarm, "arena", game::Difficulty::easy, "", 2000},
         {Ending::death, 0, 3000, 900, 120, 26000},
         9,
         "2026-12-25"}};
    CHECK(platform::load_scores(write("scores.toml", read_text_file(SWATHE_FIXTURES "/scores-1.toml")),
                                messages) == stored);
    CHECK(messages.empty());
}
