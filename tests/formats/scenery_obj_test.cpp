#include "formats/png_writer.hpp"
#include "scenery_checks.hpp"
#include "support/scratch.hpp"

namespace swathe::test {
namespace {

std::string floor_points(const std::string& then) {
    return "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\n" + then;
}

TEST_CASE("an OBJ quad with no normals is two flat triangles, whatever the case of the file's name") {
    const Scratch scratch;
    const ReadLevel level(scratch.write("A.OBJ", floor_points("f 1 2 3 4\n")));
    CHECK(level.triangles() == 2);
    CHECK(level.area() == doctest::Approx(4.0));
    CHECK(is_at(level.corner(0).normal, up));
    CHECK(level.warnings.empty());
}

TEST_CASE("a concave OBJ face is covered exactly, from whichever corner it starts") {
    const Scratch scratch;
    for (int start = 0; start < 8; ++start) {
        std::string text = "v 0 0 0\nv 0 0 3\nv 1 0 3\nv 1 0 1\nv 2 0 1\nv 2 0 3\nv 3 0 3\nv 3 0 0\nf";
        for (int i = 0; i < 8; ++i) text += " " + std::to_string((start + i) % 8 + 1);
        const ReadLevel level(scratch.write("a.obj", text));
        CHECK(level.triangles() == 6);
        CHECK(level.area() == doctest::Approx(7.0));
    }
}

TEST_CASE("an OBJ may have negative indices, colours, a byte order mark, CRLF and continued lines") {
    const Scratch scratch;
    const ReadLevel level(
        scratch.write("a.obj",
                      "\xef\xbb\xbfv 0 0 0 1 0 0\r\nv\t0 0 1 # far\r\nv 1 0 0\r\nvt 0.25 1\r\n"
                      "vn 0 0 2\r\nf -3/-1/-1 \\\r\n -2//1 -1/1/1"));
    CHECK(level.triangles() == 1);
    CHECK(level.corner(0).uv == glm::vec2(0.25f, 0.0f));
    CHECK(is_at(level.corner(0).normal, {0, 0, 1}));
    CHECK(is_at(level.corner(0).colour, {1, 0, 0}));
}

TEST_CASE("OBJ objects and groups are marked by their names, and groups by their object's") {
    const Scratch scratch;
    const std::string rest =
        "g a\nf 1 2 3\ng b\nf 1 3 4\no Player SPAWN\nv 5 6 7\no x\ng Destination\nf 1 2 3\n";
    const ReadLevel level(scratch.write("a.obj", "o Wall_Climbable.001\n" + floor_points(rest)));
    const std::vector<mesh::SceneryPart>& parts = level.scenery.parts;
    REQUIRE(parts.size() == 4);
    CHECK((parts[0].marks.climbable && parts[1].marks.climbable));
    CHECK((parts[2].marks.spawn && parts[2].index_count == 0 && is_at(parts[2].origin, {5, 6, 7})));
    CHECK((parts[3].marks.destination && !parts[3].marks.climbable && is_at(parts[3].origin, {1, 0, 1})));
}

TEST_CASE("an OBJ takes colours and textures from its .mtl, and only warns if that is missing") {
    const Scratch scratch;
    const auto path = scratch.write(
        "a.obj", floor_points("mtllib my level.mtl\nusemtl red\nf 1 2 3\nusemtl old brick\nf 1 3 4\n"));
    CHECK(ReadLevel(path).warns_of("'my level.mtl' is missing"));

    std::ignore = scratch.write("my level.mtl",
                                "\xef\xbb\xbfnewmtl red\r\nKd 1 0 0\r\nKe 0 2 0\r\nNs 250\r\n"
                                "newmtl old brick\r\nmap_Kd maps\\a b.png\r\n");
    CHECK(ReadLevel(path).warns_of("'maps/a b.png' is missing"));

    std::filesystem::create_directory(scratch.path("maps"));
    std::ignore = scratch.write("maps/a b.png", formats::encode_png(Image(3, 2)));
    const ReadLevel level(path);
    CHECK(level.warnings.empty());
    CHECK(is_at(level.material(0).colour, {1, 0, 0}));
    CHECK(is_at(level.material(0).emissive, {0, 2, 0}));
    CHECK(level.material(0).roughness == 0.5f);
    CHECK(level.scenery.textures.at(level.material(1).colour_texture).width == 3);
}

TEST_CASE("a level reads nothing outside its folder, by a relative path, an absolute one or a link") {
    const Scratch scratch;
    const auto outside = scratch.write("a.mtl", "newmtl red\nKd 1 0 0\n");
    std::filesystem::create_directory(scratch.path("level"));
    std::filesystem::create_symlink(outside, scratch.path("level/link.mtl"));
    for (const std::string& name : {std::string("../a.mtl"), outside.string(), std::string("link.mtl")}) {
        const ReadLevel level(
            scratch.write("level/a.obj", floor_points("mtllib " + name + "\nusemtl red\nf 1 2 3")));
        CHECK(level.warns_of("was refused"));
        CHECK(level.material().name == "plain");
    }
}

TEST_CASE("a broken OBJ is refused with its line and the cause") {
    const Scratch scratch;
    const auto check = [&](const std::string& line, std::string_view words) {
        check_refused(scratch.write("a.obj", floor_points(line)), words);
    };
    check("f 1 2 5", ":5: the face uses vertex 5");
    check("f 0 1 2", "vertex 0");
    check("f -5 1 2", "vertex -5");
    check("f 1//1 2//1 3//1", "normal 1");
    check("f 1 2 x", "'x' is not an index");
    check("f 1 2", "2 corners");
    check("v 1 2", "2 of 3 numbers");
    check("v 1 nan 2", "'nan' is not a number");
    check("v 1,5,0 0 2", "'1,5,0' is not a number");
    check("v 1e9 0 0", "100 km");
    check("l 1 2", "no triangles");
    check_refused(scratch.path("absent.obj"), "cannot be read");
    check_refused(scratch.write("a.fbx", "x"), ".glb, .gltf or .obj");
}

}  // namespace
}  // namespace swathe::test
