#include <doctest/doctest.h>

#include "core/error.hpp"
#include "embedded/embedded.hpp"
#include "game/tuning_fields.hpp"
#include "support/scratch.hpp"

using namespace swathe;
using namespace swathe::game;

TEST_CASE("the built-in file sets every field, and agrees with the libraries' own defaults") {
    const std::string_view text = embedded::file("tuning.toml");
    Tuning tuning = default_tuning();
    for (const TuningField& field : fields_of(tuning)) {
        const std::size_t dot = field.key.find('.');
        const std::size_t heading = text.find("[" + std::string(field.key.substr(0, dot)) + "]");
        REQUIRE(heading != std::string_view::npos);
        const std::string_view section = text.substr(heading, text.find("\n[", heading) - heading);
        CHECK_MESSAGE(
            section.find("\n" + std::string(field.key.substr(dot + 1)) + " = ") != std::string_view::npos,
            field.key);
    }
    CHECK((tuning.movement == movement::MoveTuning{}));
    CHECK((tuning.crowd == crowd::CrowdTuning{}));
    CHECK((tuning.arena == level::BlockTuning{}));
}

TEST_CASE("a user's file overrides single values and leaves the rest") {
    const test::Scratch scratch;
    const Tuning tuning = read_tuning(scratch.write(
        "mine.toml", "movement.gravity = 9.8\r\n[Rifle]\r\nrounds = 30\r\n[waves]\r\nsizes = [5, 6]"));
    CHECK(tuning.movement.gravity == 9.8f);
    CHECK(tuning.rifle.rounds == 30);
    CHECK((tuning.waves.sizes == std::vector{5, 6}));
    CHECK(tuning.rifle.damage == 25.0f);
}

TEST_CASE("a wrong tuning value is named, with its file, its line and a fix") {
    const test::Scratch scratch;
    const auto refuses = [&](std::string_view text, const char* message) {
        CHECK_THROWS_WITH_AS(static_cast<void>(read_tuning(scratch.write("mine.toml", text))),
                             doctest::Contains(message), InputError);
    };
    refuses("[movement]\ngravity = -1",
            "mine.toml:2: movement.gravity is -1; set it to a number from 1 to 200 (m/s^2)");
    refuses("[movement]\ngravity = nan", "movement.gravity is nan");
    refuses("[movement]\ngravity = 'low'", "movement.gravity is not a plain number");
    refuses("[movement]\ngravity = true", "movement.gravity is not a plain number");
    refuses("[movement]\ngravity = 1,000.5", "mine.toml:2: 'gravity = 1,000.5' has a comma");
    refuses("[movement]\ngravty = 9", "'movement.gravty' is not a tuning value; did you mean 'gravity'?");
    refuses("[rifel]\nrounds = 9", "'rifel' is not a heading; did you mean 'rifle'?");
    refuses("rounds = 9", "such as [rifle]");
    refuses("[rifle]\nrounds = 1.5", "a whole number");
    refuses("[rifle]\nrounds 9", "mine.toml:2: 'rounds 9' is not TOML");
    refuses("[waves]\nsizes = []", "waves.sizes is not a list of numbers");
    refuses("[waves]\nsizes = [5,\n0]", "mine.toml:3: waves.sizes is 0");
    refuses("[husk]\nslowest = 9", "husk.slowest (9) is more than husk.fastest (8)");
}
