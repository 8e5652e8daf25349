#include <doctest/doctest.h>

#include <glm/vec4.hpp>

#include "app/program.hpp"

using namespace swathe;
using test::Program;

namespace {

template <class Test>
double share_of(const Image& image, Test test) {
    const auto count = std::ranges::count_if(image.pixels, [&](glm::ivec4 pixel) { return test(pixel); });
    return static_cast<double>(count) / static_cast<double>(image.pixels.size());
}

bool is_cyan(glm::ivec4 pixel) {
    return pixel.b > 180 && pixel.g > 150 && pixel.r + 50 < pixel.b;
}
bool is_ember(glm::ivec4 pixel) {
    return pixel.r > 170 && pixel.r > pixel.b + 60;
}
bool is_slate(glm::ivec4 pixel) {
    return pixel.b > pixel.r && pixel.b > 20 && pixel.b < 150;
}

}  // namespace

TEST_CASE_FIXTURE(
    Program,
    "every preset draws slate blocks, cyan ledges and an ember horde, with no complaint from OpenGL") {
    for (const std::string quality : {"low", "medium", "high"}) {
        CAPTURE(quality);
        const std::string view =
            "MESA_DEBUG=1 \"$SWATHE\" shot --size 320x180 --camera 0,42,22,0,-65 --seconds 1 --quality " +
            quality;
        const test::Outcome outcome = shell(view + " --horde 1500 -o horde.png");
        CHECK(outcome.json().at("draw_calls") < 60);
        CHECK(outcome.err.find("GL_INVALID") == std::string::npos);
        REQUIRE(shell(view + " --horde 0 -o empty.png").status == 0);
        const Image empty = picture("empty.png");
        CHECK(empty.width == 320);
        CHECK(share_of(empty, is_slate) > 0.4);
        CHECK(share_of(empty, is_cyan) > 0.001);
        CHECK(share_of(picture("horde.png"), is_ember) > share_of(empty, is_ember) + 0.01);
    }
}

TEST_CASE_FIXTURE(Program, "far husks take fewer triangles than near ones, and unseen ones take none") {
    const auto triangles = [this](const std::string& camera) {
        const std::string shot =
            "shot -o a.png --size 640x360 --quality low --invulnerable --seconds 10 --camera " + camera;
        return json(shot + " --horde 40").at("triangles").get<int>() -
               json(shot + " --horde 0").at("triangles").get<int>();
    };
    CHECK(triangles("0,4,0,0,-89") > 40 * 900);
    const int far = triangles("0,50,0,0,-89");
    CHECK(far > 40 * 100);
    CHECK(far < 40 * 140);
    CHECK(triangles("0,50,0,0,60") == 0);
}

TEST_CASE_FIXTURE(Program,
                  "shot plays the same run as sim, and times its last frames even when the player dies") {
    const auto summary = json("shot -o a.png --size 160x90 --quality low --horde 500 --frames 5");
    CHECK(summary.at("health") == 0);
    CHECK(summary.at("state_hash") == json("sim --horde 500").at("state_hash"));
    CHECK(summary.at("frame_ms").at("p50") > 0.0);
    CHECK(summary.at("frame_ms").at("p50") < summary.at("frame_ms").at("max"));
}

TEST_CASE_FIXTURE(Program, "firing lights up the muzzle") {
    put("fire.txt", "0.5 pitch=60\n0.0167 fire");
    put("wait.txt", "0.5 pitch=60\n0.0167");
    const std::string shot = "shot --size 320x180 --quality low --horde 0 ";
    REQUIRE(run(shot + "--script fire.txt -o fire.png").status == 0);
    REQUIRE(run(shot + "--script wait.txt -o wait.png").status == 0);
    CHECK(share_of(picture("fire.png"), is_cyan) > share_of(picture("wait.png"), is_cyan) + 0.002);
}
