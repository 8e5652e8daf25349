#include "render/resolution.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "core/random.hpp"

using namespace swathe;
using render::Resolution;

namespace {

// A machine whose frames cost a fixed part and a part that goes with their pixels.
struct Machine {
    static constexpr int canvas = 1080;

    double fixed_ms, pixels_ms;  // at full size
    double display_hz = 0.0;     // 0 for no waiting
    Resolution resolution{Resolution::with_a_gpu};
    Random random{7, "frames"};

    struct Spell {
        double rate;
        int changes, least_lines, most_lines;
    };
    [[nodiscard]] int lines() const { return std::min(resolution.lines(), canvas); }
    Spell play(double seconds) {
        Spell spell{0.0, 0, canvas, 0};
        for (double passed = 0.0; passed < seconds; spell.rate += 1.0 / seconds) {
            const int before = lines();
            double frame = 1e-3 *
                           (fixed_ms + pixels_ms * std::pow(static_cast<double>(before) / canvas, 2.0)) *
                           static_cast<double>(random.between(0.97f, 1.03f));
            if (display_hz > 0.0) frame = std::ceil(frame * display_hz) / display_hz;
            resolution.observe(frame, canvas);
            passed += frame;
            spell.changes += lines() != before ? 1 : 0;
            spell.least_lines = std::min(spell.least_lines, lines());
            spell.most_lines = std::max(spell.most_lines, lines());
        }
        return spell;
    }
};

}  // namespace

TEST_CASE("a machine that keeps up draws at full size, and a stall does not change that") {
    for (const double display : {0.0, 59.94, 144.0}) {
        Machine machine{3.0, 8.0, display};
        CHECK(machine.play(3.0).least_lines == Machine::canvas);
        machine.resolution.observe(0.8, Machine::canvas);
        CHECK(machine.play(3.0).least_lines == Machine::canvas);
    }
}

TEST_CASE("in a headset, a size that was too much is not tried again for a long while") {
    Machine machine{3.0, 14.0, 90.0, Resolution({1.0 / 90.0, 400, Machine::canvas, 600.0})};
    machine.play(30.0);
    const Machine::Spell later = machine.play(300.0);
    CHECK(later.changes == 0);
    CHECK(later.rate > 89.0);
}

TEST_CASE("a slow machine comes to 60 frames a second within seconds, and then stays put") {
    Machine machine{4.0, 30.0};
    machine.play(5.0);
    const Machine::Spell spell = machine.play(60.0);
    CHECK(spell.rate > 58.0);
    CHECK(spell.rate < 72.0);
    CHECK(spell.changes <= 8);
    CHECK(spell.most_lines < 1.08 * spell.least_lines);
}

TEST_CASE("behind a display that hides all spare time, it probes ever more seldom") {
    Machine machine{4.0, 30.0, 60.0};
    machine.play(60.0);
    const Machine::Spell spell = machine.play(64.0);
    CHECK(spell.rate > 59.0);
    CHECK(spell.changes <= 4);
    CHECK(spell.least_lines > 630);  // 690 would just fit
}

TEST_CASE("the picture comes back to full size when the load falls, with or without a display to wait for") {
    for (const double display : {0.0, 60.0}) {
        Machine machine{4.0, 30.0, display};
        machine.play(100.0);
        REQUIRE(machine.lines() < 750);
        machine.pixels_ms = 8.0;
        machine.play(display > 0.0 ? 45.0 : 4.0);
        CHECK(machine.lines() == Machine::canvas);
    }
}

TEST_CASE("the picture has a floor, and is not left small when that does not help") {
    Machine hopeless{4.0, 300.0};
    CHECK(hopeless.play(20.0).least_lines == Resolution::with_a_gpu.least_lines);
    CHECK(hopeless.lines() == Resolution::with_a_gpu.least_lines);

    Machine slow_display{2.0, 5.0, 50.0};
    slow_display.play(10.0);
    CHECK(slow_display.play(30.0).least_lines == Machine::canvas);
}

TEST_CASE("with no GPU it starts at 360 lines and aims at 30 frames a second") {
    Machine machine{15.0, 100.0, 0.0, Resolution(Resolution::in_software)};
    CHECK(machine.lines() == 360);
    machine.play(5.0);
    const double rate = machine.play(20.0).rate;
    CHECK(machine.lines() > 380);
    CHECK(rate > 29.0);
    CHECK(rate < 36.0);
}
