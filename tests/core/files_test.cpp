#include <doctest/doctest.h>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/output_file.hpp"
#include "core/text_file.hpp"
#include "core/words.hpp"
#include "support/scratch.hpp"

using namespace swathe;
using namespace std::string_view_literals;

TEST_CASE("text reads the same however an editor saved it") {
    const test::Scratch scratch;
    for (const std::string_view saved : {"1 é\n2\n"sv, "1 é\r\n2\r\n"sv, "1 é\r2\r"sv,
                                         "\xEF\xBB\xBF"
                                         "1 é\n2\n"sv,
                                         "1\xC2\xA0é\n2\n"sv,
                                         "\xFF\xFE"
                                         "1\0 \0\xE9\0\r\0\n\0"
                                         "2\0\n\0"sv,
                                         "\xFE\xFF\0"
                                         "1\0 \0\xE9\0\n\0"
                                         "2\0\n"sv}) {
        CHECK(read_text_file(scratch.write("saved.txt", saved)) == "1 é\n2\n");
    }
}

TEST_CASE("a missing file, a folder and a binary file are each refused by name") {
    const test::Scratch scratch;
    for (const std::string path : {scratch.path("missing.txt"), scratch.path(""),
                                   scratch.write("picture.txt", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"sv)}) {
        CHECK_THROWS_WITH_AS(static_cast<void>(read_text_file(path)), doctest::Contains(path.c_str()),
                             InputError);
    }
}

TEST_CASE("a number must be finite and fill its text") {
    CHECK(parse_number("-1.5e2") == -150.0);
    for (const std::string_view text : {"", "1.5m", "1,5", "nan", "inf", "1e999", "0x10"})
        CHECK_FALSE(parse_number(text).has_value());
}

TEST_CASE("an output that is never committed leaves the old file whole and nothing beside it") {
    const test::Scratch scratch;
    const std::string path = scratch.write("result.txt", "old");
    {
        OutputFile file(path);
        file.write("half of the new");
    }
    CHECK(scratch.read("result.txt") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path("")), {}) == 1);
    write_file(path, "new");
    CHECK(scratch.read("result.txt") == "new");
}

TEST_CASE("an output in a folder that does not exist is refused when it is opened") {
    const test::Scratch scratch;
    CHECK_THROWS_WITH_AS(OutputFile(scratch.path("nowhere/result.txt")),
                         doctest::Contains("nowhere/result.txt"), InputError);
}

TEST_CASE("a mistyped word gets the choice that it resembles, and a wild one gets them all") {
    constexpr std::array choices{"jump"sv, "sprint"sv, "fire"sv};
    CHECK(suggest("sprnt", choices) == "did you mean 'sprint'?");
    CHECK(doctest::String(suggest("teleport", choices).c_str()) == doctest::Contains("jump sprint fire"));
}

TEST_CASE("a user's text cannot put control characters in a message") {
    CHECK(in_quotes("a\x1b[2Jb\n").find_first_of("\x1b\n") == std::string::npos);
}

TEST_CASE("a file that is replaced keeps its permissions") {
    using std::filesystem::perms;
    const test::Scratch scratch;
    const std::filesystem::path file = scratch.write("private.txt", "old");
    std::filesystem::permissions(file, perms::owner_read | perms::owner_write);
    write_file(file, "new");
    CHECK(std::filesystem::status(file).permissions() == (perms::owner_read | perms::owner_write));
}

TEST_CASE("only the unfinished files of programs that have ended are tidied away") {
    const test::Scratch scratch;
    const std::filesystem::path abandoned = scratch.write("scores.toml.2147483647-1.part", "");
    const std::filesystem::path anothers = scratch.write("notes.toml.2147483647-1.part", "");
    const std::filesystem::path the_players = scratch.write("scores.toml.2147483647-copy.part", "");
    OutputFile in_use(scratch.path("scores.toml"));
    write_file(scratch.path("scores.toml"), "");
    CHECK_FALSE(std::filesystem::exists(abandoned));
    CHECK(std::filesystem::exists(anothers));
    CHECK(std::filesystem::exists(the_players));
    CHECK_NOTHROW(in_use.commit());
}

TEST_CASE("a long name is shortened between its letters") {
    CHECK(in_quotes(std::string(59, 'a') + "ééé") == "'" + std::string(59, 'a') + "é...'");
    CHECK(valid_utf8("\xc0\xaf \xed\xa0\x80 \xf0\x9f\x99\x82 \xe2\x82") ==
          "\ufffd\ufffd \ufffd\ufffd\ufffd 🙂 \ufffd\ufffd");
}
