#include <doctest/doctest.h>

#include "app/run.hpp"
#include "support/mallocs.hpp"

using namespace swathe;

namespace {

// Of the whole tick and of gathering a frame's scene: rules, crowd, debris, hands, effects and HUD.
void check_no_allocations(std::string_view script, int threads = 1, bool vr = false) {
    constexpr int approach = 240;  // ticks
    constexpr int steady = 600;
    INFO(script);
    app::Plan plan({.bot = script.empty(), .horde = 10'000, .invulnerable = true, .vr = vr});
    if (!script.empty()) plan.script.emplace("test", script);
    crowd::Workers workers(threads);
    app::Run run(plan, workers);
    const auto play = [&run](int ticks) {
        const std::size_t before = test::mallocs();
        for (int tick = 0; tick < ticks; ++tick) {
            run.tick();
            static_cast<void>(run.scene(0.5f, run.lens(0.5f)));
        }
        return test::mallocs() - before;
    };
    play(approach);
    const std::int64_t kills = run.game().kills();
    CHECK(play(steady) == 0);
    CHECK(run.game().kills() - kills > 100);
}

}  // namespace

TEST_CASE("the count of allocations sees them") {
    const std::size_t before = test::mallocs();
    const game::Script script("test", "1 fire");
    CHECK(test::mallocs() > before);
}

TEST_CASE("600 ticks of firing into 10,000 enemies never call malloc") {
    check_no_allocations("20 fire pitch=-5");
    check_no_allocations("20 fire pitch=-5", 2);
}

TEST_CASE("the beam, the blast, the blade and the bot never call malloc") {
    check_no_allocations(
        "4 raygun pitch=-6\n3 fire\n1 fire yaw=30\n1.1 alt\n1\n1.1 alt pitch=-40\n3 fire pitch=-10");
    check_no_allocations("4 blade\n4 fire\n0.3 dash fire forward\n1 alt fire angle=70\n5 fire pitch=-30");
    check_no_allocations("");
}

TEST_CASE("the bot in VR never calls malloc") {
    check_no_allocations("", 1, true);
}
