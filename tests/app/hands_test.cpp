#include <doctest/doctest.h>

#include <glm/vec4.hpp>

#include "app/program.hpp"

using namespace swathe;
using test::Program;

TEST_CASE_FIXTURE(Program, "with the player's nose to a wall, every lamp of every weapon still shows") {
    // The level has no light of its own, so in the middle of the picture only a weapon is cyan.
    put("wall.obj",
        "v -20 0 -3\nv 20 0 -3\nv 20 0 20\nv -20 0 20\nv -20 9 -3\nv 20 9 -3\nf 4 3 2 1\nf 1 2 6 5\n");
    for (const std::string weapon : {"rifle", "raygun", "blade"}) {
        CAPTURE(weapon);
        const auto lamps = [&](const std::string& z) {
            put("hold.txt", "1 " + weapon);
            REQUIRE(
                run("shot wall.obj --size 480x270 --quality low --horde 0 --script hold.txt --trace t.jsonl "
                    "-o a.png --start 0,0," +
                    z)
                    .status == 0);
            const Image image = picture("a.png");
            int count = 0;
            for (int y = 0; y < 215; ++y) {
                for (int x = 240; x < 400; ++x) {
                    const glm::ivec4 pixel = image.pixels[y * image.width + x];
                    count += pixel.b > 200 && pixel.g > 170 && pixel.r + 50 < pixel.b ? 1 : 0;
                }
            }
            return count;
        };
        const int in_the_open = lamps("1");
        CHECK(in_the_open > 50);
        CHECK(lamps("-2.58") == doctest::Approx(in_the_open).epsilon(0.1));
        // Nearer than any weapon's muzzle.
        CHECK(trace("t.jsonl").back().at("pos").at(2) < -2.5);
    }
}
