#include <doctest/doctest.h>

#include <glm/vec4.hpp>

#include "app/program.hpp"

using namespace swathe;
using test::Program;

TEST_CASE_FIXTURE(Program, "on every preset the muzzle, the beam, a charge and a blast light the floor") {
    for (const std::string quality : {"low", "medium", "high"}) {
        // How blue it is to the left of the gun, where no flash or spark is.
        const auto floor_after = [&](const std::string& lines, const std::string& camera) {
            put("script.txt", lines);
            const std::string options = quality + camera;
            REQUIRE(
                run("shot --horde 0 --script script.txt --start 0,0,12 --size 32x32 -o floor.png --quality " +
                    options)
                    .status == 0);
            Image image = picture("floor.png");
            int blue = 0;
            for (int x = 0; x < 8; ++x) blue += image.at(x, 16).b;
            return blue / 8;
        };
        CAPTURE(quality);
        CHECK(floor_after("0.1 pitch=-50\n0.02 fire", "") > floor_after("0.12 pitch=-50", "") + 10);
        const std::string from_above = " --camera 0,0.9,10.5,180,-80";
        const int unlit = floor_after("0.1", from_above);
        for (const std::string lines : {"0.2 fire", "0.9 alt", "1.1 alt pitch=-6\n0.08"}) {
            CAPTURE(lines);
            CHECK(floor_after("0.6 raygun\n" + lines, from_above) > unlit + 20);
        }
    }
}
