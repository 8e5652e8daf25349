// The limits in docs/limits.md on the bytes and materials of a model, and on an OBJ's corners.

#include "formats/image_reader.hpp"
#include "formats/rig_writer.hpp"
#include "scenery_draft.hpp"

namespace swathe::test {
namespace {

constexpr std::uintmax_t gibibyte = 1U << 30U;
constexpr std::string_view three_points = "v 0 0 0\nv 0 0 1\nv 1 0 0\n";

// It is all a hole, which takes no room on the disk.
void put_hole(const Scratch& scratch, std::string_view name, std::uintmax_t size) {
    std::filesystem::resize_file(scratch.write(name, ""), size);
}

std::string numbered_lines(const std::string& start, int count) {
    std::string text;
    for (int number = 0; number < count; ++number) text += start + std::to_string(number) + '\n';
    return text;
}

TEST_CASE_FIXTURE(GltfDraft, "a buffer of over 1 GiB is refused, and so are several that come to that") {
    json["buffers"][1] = json["buffers"][2] = {{"uri", "b.bin"}, {"byteLength", 1}};
    put_hole(scratch, "b.bin", gibibyte / 2);
    check_refused(glb(), "buffers[2] takes the buffers past 1 GiB");
    put_hole(scratch, "b.bin", gibibyte + 1);
    CHECK(refusal_by([&] { return ReadLevel(glb()); }).find("b.bin: is larger than 1 GiB") !=
          std::string::npos);
}

TEST_CASE_FIXTURE(GltfDraft,
                  "a character's images may not come to over 1 GiB, but one that large is only left out") {
    set("images", R"([{"uri": "a.png"}, {"uri": "a.png"}])");
    set("textures", R"([{"source": 0}])");
    set("materials", R"([{"normalTexture": {"index": 0}}])");
    const auto read = [&] { return formats::read_rig_file(glb()); };
    put_hole(scratch, "a.png", gibibyte / 2 + 1);
    CHECK(refusal_by(read).find("images[1] takes the images past 1 GiB") != std::string::npos);
    put_hole(scratch, "a.png", gibibyte + 1);
    CHECK(read().warnings.at(0).find("is larger than 1 GiB") != std::string::npos);
}

TEST_CASE_FIXTURE(GltfDraft, "a character has at most 65,531 materials, which leaves a number for its caps") {
    json["materials"] = std::vector(65'531, Json::object());
    CHECK(formats::RigWriter(formats::read_rig_file(glb())).cut_material() == 65'532);
    json["materials"].push_back(Json::object());
    CHECK(refusal_by([&] { return formats::read_rig_file(glb()); }).find("more than 65,531") !=
          std::string::npos);
}

TEST_CASE("a BMP whose height is the least that 32 bits hold is damaged") {
    std::string bmp(58, '\0');
    bmp.replace(0, 2, "BM");
    bmp[10] = 54;           // where the pixels start
    bmp[14] = 40;           // the size of the header
    bmp[18] = bmp[26] = 1;  // the width, and the planes
    bmp[28] = 24;           // bits to a pixel
    bmp[22] = 1;            // the height
    CHECK(formats::decode_image(bmp, "a.bmp").height == 1);
    bmp[22] = 0;
    bmp[25] = '\x80';
    CHECK(refusal_by([&] { return formats::decode_image(bmp, "a.bmp"); }).starts_with("a.bmp: is damaged"));
}

TEST_CASE("an OBJ may use 65,535 materials, each more than once, and no more") {
    const Scratch scratch;
    const std::string text = std::string(three_points) + numbered_lines("usemtl m", 65'535);
    CHECK(ReadLevel(scratch.write("a.obj", text + "usemtl m65534\nf 1 2 3")).corner(0).material == 65'535);
    check_refused(scratch.write("a.obj", text + "usemtl more"), ":65539: there are over 65,535 materials");
}

TEST_CASE("a .mtl file with too many materials or bytes costs only a warning") {
    const Scratch scratch;
    const auto path = scratch.write("a.obj", std::string(three_points) + "mtllib a.mtl\nf 1 2 3");
    std::ignore = scratch.write("a.mtl", numbered_lines("newmtl m", 65'536));
    CHECK(ReadLevel(path).warns_of("a.mtl:65536: there are over 65,535 materials"));
    put_hole(scratch, "a.mtl", gibibyte / 16 + 1);
    CHECK(ReadLevel(path).warns_of("a.mtl: is larger than 64 MiB"));
}

TEST_CASE("an OBJ face may have 4,096 corners, and no more") {
    const Scratch scratch;
    std::string text;
    std::string face = "f";
    for (int corner = 0; corner < 4096; ++corner) {
        const glm::vec3 point = look_direction(360.0f / 4096.0f * static_cast<float>(corner)) * 1000.0f;
        text += "v " + std::to_string(point.x) + " 0 " + std::to_string(point.z) + '\n';
        face += " " + std::to_string(corner + 1);
    }
    CHECK(ReadLevel(scratch.write("a.obj", text + face)).triangles() == 4094);
    check_refused(scratch.write("a.obj", text + face + " 1"), ":4097: the face has 4097 corners");
}

}  // namespace
}  // namespace swathe::test
