// The input is a TOML file. Its first letter says whose: the player's settings, their scores, or a tuning.

#include "fuzz/harness.hpp"
#include "game/tuning.hpp"
#include "platform/files/scores_file.hpp"
#include "platform/files/settings_file.hpp"

namespace swathe::fuzz {
namespace {

void change_a_setting(const std::string& file) {
    platform::Messages messages;
    const view::Preferences before = platform::read_settings(file, messages);
    view::Preferences now = before;
    now.comfort.hints = !before.comfort.hints;
    now.learned.emplace_back("fuzzing");
    const std::string text = bytes_of_file(file);
    if (platform::save_settings(file, before, now, messages)) {
        require(platform::read_settings(file, messages) == now,
                "saved settings come back, changed and unchanged");
    } else {
        require(bytes_of_file(file) == text, "a file that cannot be saved is left as it was");
    }
}

void add_a_score(const std::string& file) {
    const view::Record record{.contest = {.level = "arena"}, .result = {.score = 7}, .date = "2026-12-31"};
    platform::Messages messages;
    std::vector<view::Record> records = platform::load_scores(file, messages);
    if (platform::add_score(file, record, messages)) records.push_back(record);
    require(platform::load_scores(file, messages) == records, "a new score is kept, with all the old ones");
    std::filesystem::remove(file + ".damaged");
}

}  // namespace

std::vector<std::string> seeds() {
    return {"s" + bytes_of_file(SWATHE_SOURCE "/tests/fixtures/settings-1.toml"),
            "sformat = 1\ncomfort.shake = 0,5\ndisplay = {vsync = true}\ncomfort.hints = "
            "True\n[bindings]\ndash = ['q', \"mouse "
            "back\"]",
            "r" + bytes_of_file(SWATHE_SOURCE "/tests/fixtures/scores-1.toml"),
            "t[waves]\nsizes = [1, 20]\ngrowth = 1,5\n[movement]\ngravity = 9\n[rifle]\ndamage = 1e2\n"};
}

void exercise(std::string_view input) {
    const char whose = take<char>(input);
    const std::string file = as_file("file.toml", input);
    if (whose == 'r') {
        add_a_score(file);
    } else if (whose == 't') {
        require(!game::read_tuning(file).waves.sizes.empty(), "a tuning has a first wave");
    } else {
        change_a_setting(file);
    }
}

}  // namespace swathe::fuzz
