#include <doctest/doctest.h>

#include <glm/vec4.hpp>

#include "app/program.hpp"
#include "formats/png_writer.hpp"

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

bool is_green(glm::ivec4 pixel) {
    return pixel.g > pixel.r + 40 && pixel.g > pixel.b + 40;
}
bool is_magenta(glm::ivec4 pixel) {
    return pixel.r > pixel.g + 70 && pixel.b > pixel.g + 70;
}

// A board that faces +Z, with board.png across it. The corners are in board.bin.
std::string board_with(std::string_view material) {
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
        "buffers": [{"uri": "board.bin", "byteLength": 80}],
        "bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2"}],
        "images": [{"uri": "board.png"}], "textures": [{"source": 0}], "materials": [{)" +
           std::string(material) + "}]}";
}

}  // namespace

TEST_CASE_FIXTURE(
    Program,
    "every preset draws slate blocks, cyan ledges and an ember horde, with no complaint from OpenGL") {
    for (const std::string quality : {"low", "medium", "high"}) {
        CAPTURE(quality);
        const std::string view =
            "shot --size 320x180 --camera 0,42,22,0,-65 --seconds 1 --quality " + quality;
        CHECK(json(view + " --horde 1500 -o horde.png").at("draw_calls") < 60);
        REQUIRE(run(view + " --horde 0 -o empty.png").status == 0);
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
    CHECK(triangles("0,4,0,0,-89") > 40 * 200);
    CHECK(triangles("0,50,0,0,-89") == 40 * 4);  // an impostor and an ember
    CHECK(triangles("0,50,0,0,60") == 0);
}

TEST_CASE_FIXTURE(Program,
                  "shot plays the same run as sim, and times its last frames even when the player dies") {
    const auto summary = json("shot -o a.png --size 160x90 --quality low --horde 500 --frames 5");
    CHECK(summary.at("health") == 0);
    CHECK(summary.at("state_hash") == json("sim --horde 500").at("state_hash"));
    CHECK(summary.at("frame_ms").at("p50") > 0.0);
}

TEST_CASE_FIXTURE(Program, "a fight with every kind takes under 100 draws, and a great horde takes no more") {
    const auto draws = [this](const std::string& horde) {
        return json(
                   "shot -o a.png --size 160x90 --quality medium --bot --invulnerable --seconds 3 --kinds "
                   "husk,leaper,caster,brute,bomber --horde " +
                   horde)
            .at("draw_calls")
            .get<int>();
    };
    const int few = draws("300");
    CHECK(few < 100);
    CHECK(draws("10000") < std::min(few + 12, 100));  // whichever effects are showing
}

TEST_CASE_FIXTURE(Program, "firing lights up the muzzle") {
    put("fire.txt", "0.5 pitch=60\n0.0167 fire");
    put("wait.txt", "0.5 pitch=60\n0.0167");
    const std::string shot = "shot --size 320x180 --quality low --horde 0 ";
    REQUIRE(run(shot + "--script fire.txt -o fire.png").status == 0);
    REQUIRE(run(shot + "--script wait.txt -o wait.png").status == 0);
    CHECK(share_of(picture("fire.png"), is_cyan) > share_of(picture("wait.png"), is_cyan) + 0.002);
}

TEST_CASE_FIXTURE(Program, "cut faces glow and then cool, and all the pieces take a few draws") {
    const auto after = [this](const std::string& seconds) {
        // The player then runs off, so that those who replace the dead stay out of the picture.
        put("cut.txt", "0.3 blade\n7\n0.3 fire angle=-10\n0.3 fire yaw=180\n" + seconds + " forward");
        const test::Outcome outcome =
            run("shot --size 320x180 --quality low --horde 5 --invulnerable "
                "--script cut.txt --camera 0,3,0,0,-89 -o cut.png");
        CHECK(outcome.json().at("slices") >= 3);
        CHECK(outcome.json().at("draw_calls") < 45);
        return share_of(picture("cut.png"), is_ember);
    };
    const double fresh = after("0.7");
    CHECK(fresh > 0.002);
    CHECK(after("2.5") < 0.3 * fresh);
}

TEST_CASE_FIXTURE(Program, "a player's own enemy is drawn with its colour texture, its holes and its glow") {
    constexpr std::array<float, 20> corners{-0.5f, 0, 0, 0, 1, 0.5f, 0, 0, 1, 1,
                                            -0.5f, 2, 0, 0, 0, 0.5f, 2, 0, 1, 0};
    put("board.bin", {reinterpret_cast<const char*>(corners.data()), sizeof(corners)});
    Image texture(8, 8, {0, 255, 0, 255});
    for (int texel = 0; texel < 32; ++texel) texture.pixels[texel] = {255, 0, 255, 0};
    put("board.png", formats::encode_png(texture));
    // All have reached the camera by then. Further off they would have only the colours of their vertices.
    const auto seen = [this](std::string_view material) {
        put("board.gltf", board_with(material));
        REQUIRE(
            run("shot --size 320x180 --quality low --horde 6 --invulnerable --seconds 15 --enemy board.gltf "
                "--camera 0,0.8,0,0,0 -o seen.png")
                .status == 0);
        return std::pair(share_of(picture("seen.png"), is_green), share_of(picture("seen.png"), is_magenta));
    };
    const std::string painted =
        R"("pbrMetallicRoughness": {"metallicFactor": 0, "baseColorTexture": {"index": 0}})";
    const auto [green, magenta] = seen(painted);
    CHECK(green > 0.002);
    CHECK(magenta > 0.002);
    const auto [green_left, magenta_left] = seen(painted + R"(, "alphaMode": "MASK")");
    CHECK(green_left > 0.002);
    CHECK(magenta_left < 0.1 * magenta);
    CHECK(seen(R"("pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]},
                  "emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0})")
              .first > 0.002);
}

TEST_CASE_FIXTURE(Program, "a shot named .webp is an animation of every third of its last ticks") {
    REQUIRE(run("shot course --seconds 1 --frames 12 --size 64x36 --quality low -o run.webp").status == 0);
    CHECK(shell("grep -ao ANMF run.webp | wc -l").out == "4\n");
}
