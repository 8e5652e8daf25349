// The limits in docs/limits.md, met through the real program with little memory and time to spend.

#include <bzlib.h>
#include <doctest/doctest.h>
#include <zip.h>

#include "app/program.hpp"
#include "formats/png_writer.hpp"
#include "formats/scenery_draft.hpp"
#include "game/replay/chunks.hpp"
#include "support/sanitizer.hpp"

using namespace swathe;

namespace {

#ifdef SWATHE_SANITIZED
constexpr std::string_view caps = "timeout 300 ";  // a sanitizer maps terabytes before the program starts
#else
constexpr std::string_view caps = "ulimit -d 614400 -t 10; timeout 60 ";
#endif

constexpr std::uintmax_t mebibyte = 1U << 20U;

std::string times_over(std::string_view text, std::size_t count) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) all += text;
    return all;
}

struct Capped : test::Program {
    test::GltfDraft draft;

    [[nodiscard]] test::Outcome capped(const std::string& arguments) const {
        return shell(std::string(caps) + "\"$SWATHE\" " + arguments);
    }
    void refuses(const std::string& arguments, const std::string& words, int status = 1) const {
        const test::Outcome outcome = capped(arguments);
        INFO(arguments, " said ", outcome.err);
        CHECK(outcome.status == status);
        CHECK(outcome.out.empty());
        const std::size_t at = outcome.err.find(words);
        REQUIRE(at != std::string::npos);
        CHECK(outcome.err.find("; ", at) != std::string::npos);  // and then the fix
    }
    void refuses_the_character(const std::string& words) {
        put("a.glb", draft.glb_bytes());
        refuses("slice a.glb --at 0,1,0 --normal 0,1,0 -o pieces", words);
    }
    void refuses_the_model(const std::string& words) {
        refuses_the_character(words);
        refuses("sim a.glb --threads 1", words);
    }
    // The rest is a hole, which takes no room on the disk.
    void put_large(std::string_view name, std::string_view start, std::uintmax_t size) const {
        put(name, start);
        std::filesystem::resize_file(path(name), size);
    }
    // Of zeros, which the file need not hold.
    std::size_t add_blank_accessor(const char* type, std::size_t count) {
        draft.json["accessors"].push_back({{"type", type}, {"componentType", 5126}, {"count", count}});
        return draft.json["accessors"].size() - 1;
    }
    void put_a_street() const {
        put("street.osm",
            "<osm><node id='1' lat='43.5' lon='7.5'/><node id='2' lat='43.501' lon='7.5'/>"
            "<way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='residential'/></way></osm>");
    }
};

std::string bzipped(std::string plain) {
    std::string packed(4096, '\0');
    auto length = static_cast<unsigned>(packed.size());
    REQUIRE(BZ2_bzBuffToBuffCompress(packed.data(), &length, plain.data(),
                                     static_cast<unsigned>(plain.size()), 9, 0, 0) == BZ_OK);
    return packed.substr(0, length);
}

std::string big_endian_word(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string zlib_stream_of(std::string_view plain) {
    const std::string both = game::deflated(plain);
    game::ByteReader reader(both);
    static_cast<void>(reader.number());
    return std::string(reader.text());
}

}  // namespace

TEST_CASE_FIXTURE(Capped, "a file of any kind that is too large is refused, without being held") {
    put_large("big.txt", "1 forward\n", 65 * mebibyte);
    refuses("sim --threads 1 --script big.txt", "big.txt: is larger than 64 MiB");
    refuses("sim --threads 1 --script /dev/zero", "/dev/zero: is larger than 64 MiB");
    put_large("big.obj", "v 0 0 0\n", 2048 * mebibyte);
    refuses("sim big.obj --threads 1", "big.obj: is larger than 64 MiB");
    put("big.toml", "#" + std::string(16 * mebibyte, ' '));
    refuses("shot -o a.png --settings big.toml", "big.toml: is larger than 16 MiB");
    put_large("big.glb", "glTF", 1025 * mebibyte);
    refuses("sim big.glb --threads 1", "big.glb: is larger than 1 GiB");
    put_large("big.swr", game::replay_signature, 257 * mebibyte);
    refuses("sim --threads 1 --replay big.swr", "big.swr: is larger than 256 MiB");
    put_large("big.osm", "<osm>", 4097 * mebibyte);
    refuses("city big.osm --threads 1", "big.osm: is larger than 4 GiB");
    put_large("big.pbf", big_endian_word(13) + "\n\tOSMHeader", 513 * mebibyte);
    refuses("city big.pbf --threads 1", "big.pbf: is larger than 512 MiB");
}

TEST_CASE_FIXTURE(Capped, "a script with too many lines or hours is refused, as are too many agents") {
    put("long.txt", times_over("0\n", 1'000'001));
    refuses("sim --threads 1 --script long.txt",
            "long.txt:1000001: the script has more than 1,000,000 lines");
    put("slow.txt", "86400\n1 jump");
    refuses("sim --threads 1 --script slow.txt", "slow.txt:2: '1' takes the script past 24 hours");
    refuses("sim --horde 250001", "--horde: '250001' will not do", 2);
    refuses("sim --civilians 100001", "--civilians: '100001' will not do", 2);
    put("crowd.toml", "[waves]\nmost_alive = 9000000");
    refuses("sim --threads 1 --tuning crowd.toml", "crowd.toml:2: waves.most_alive is 9000000");
}

TEST_CASE_FIXTURE(Capped, "TOML, JSON and XML that nest too deep are refused at their line") {
    for (const std::string& text :
         {"a" + times_over(".a", 200'000) + " = 1", "[" + times_over("'a'.", 200'000) + "a]",
          "a = " + times_over("{b = [", 200'000)}) {
        put("deep.toml", "note = '''it's [[['''  # \"\n" + text);
        refuses("sim --threads 1 --tuning deep.toml", "deep.toml:2: nests more than 100 deep");
        refuses("shot -o a.png --settings deep.toml", "deep.toml:2: nests more than 100 deep");
    }
    put("deepest.toml",
        "a = " + times_over("{" + times_over("b.", 100) + "b = ", 100) + "1" + std::string(100, '}'));
    refuses("sim --threads 1 --tuning deepest.toml", "deepest.toml:1: 'a' is not a heading");
    put("deep.gltf", "{\"extras\":\n" + std::string(20 * mebibyte, '['));
    refuses("sim deep.gltf --threads 1", "deep.gltf:2: nests more than 100 deep");
    put("wide.gltf", "{\"extras\":[" + times_over(times_over("0,", 1000), 30'000) + "0]}");
    refuses("sim wide.gltf --threads 1", "wide.gltf:1: has more than 30 million values");
    put("nodes.gltf", R"({"asset": {"version": "2.0"}, "nodes": [)" + times_over("{},", 2'000'000) + "{}]}");
    refuses("sim nodes.gltf --threads 1", "nodes.gltf: 'nodes' has more than 2,000,000 entries");
    put("many.gltf", R"({"meshes": [{"primitives": [)" + times_over("{},", 4'000'000) + "{}]}]}");
    refuses("sim many.gltf --threads 1", "many.gltf:1: has more than 4 million objects");
    put("paints.gltf",
        R"({"asset": {"version": "2.0"}, "materials": [)" + times_over("{},", 65'535) + "{}]}");
    refuses("sim paints.gltf --threads 1", "has more than 65,535 entries");
    put("deep.osm", "<osm>\n" + times_over("<way>", 100'000));
    refuses("city deep.osm --threads 1", "deep.osm:2: has elements nested more than 32 deep");
}

TEST_CASE_FIXTURE(Capped, "a tree of nodes that is too deep is refused") {
    for (int node = 0; node < 1000; ++node) draft.json["nodes"][node]["children"] = {node + 1};
    draft.json["nodes"][1000]["name"] = "leaf";
    refuses_the_model("a.glb: nodes[1000] is nested more than 1,000 deep");
}

TEST_CASE_FIXTURE(Capped, "too many triangles are refused before any is built, however they are multiplied") {
    SUBCASE("by instancing") {
        const std::size_t places = add_blank_accessor("VEC3", 12'000'000);
        draft.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] = places;
        refuses_the_model("a.glb: nodes[0] '' takes the file past 4,000,000 triangles");
    }
    SUBCASE("by nodes that share a mesh") {
        draft.attribute("POSITION") = add_blank_accessor("VEC3", 9'000'000);
        draft.set("nodes", R"([{"mesh": 0, "children": [1]}, {"mesh": 0, "name": "twin"}])");
        refuses_the_model("a.glb: nodes[1] 'twin' takes the file past 4,000,000 triangles");
    }
    SUBCASE("by Draco") {
        std::string packed("DRACO\2\2\1\1\0\0\0", 12);
        game::put_number(packed, 200'000'000);
        game::put_number(packed, 400'000'000);
        draft.primitive()["extensions"]["KHR_draco_mesh_compression"]["bufferView"] = draft.add_view(packed);
        refuses_the_model("a.glb: bufferViews[1] takes the file past 4,000,000 triangles");
    }
    SUBCASE("by meshopt") {
        draft.json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] = {{"buffer", 0},
                                                                                 {"byteLength", 36},
                                                                                 {"byteStride", 256},
                                                                                 {"count", 100'000'000},
                                                                                 {"mode", "ATTRIBUTES"}};
        refuses_the_model("a.glb: bufferViews[0] takes the decoded data past 1 GiB");
    }
}

TEST_CASE_FIXTURE(Capped, "primitives that share a long list of vertices cost only what they use of it") {
    std::vector<float> positions(3'000'000);
    positions[3] = positions[7] = 2.0f;
    draft.attribute("POSITION") = draft.add("VEC3", positions);
    draft.primitive()["indices"] = draft.add<std::uint8_t>("SCALAR", {0, 1, 2});
    draft.json["meshes"][0]["primitives"] = std::vector(2000, draft.primitive());
    put("a.glb", draft.glb_bytes());
    CHECK(
        capped("slice a.glb --at 0,9,0 --normal 0,1,0 -o pieces").json().at("pieces").at(0).at("triangles") ==
        2000);
}

TEST_CASE_FIXTURE(Capped, "a character with too many joints, influences or keys is refused") {
    SUBCASE("joints") {
        draft.json["nodes"][0]["skin"] = 0;
        draft.json["skins"][0]["joints"] = std::vector(4097, 0);
        refuses_the_model("a.glb: skins[0] has more than 4,096 joints");
    }
    SUBCASE("bones that carry vertices") {
        for (int node = 1; node <= 257; ++node) {
            draft.json["nodes"][node]["mesh"] = 0;
            draft.json["scenes"][0]["nodes"].push_back(node);
            draft.json["skins"][0]["joints"].push_back(node);
        }
        refuses_the_character("a.glb: the skeleton has more than 256 bones");
    }
    SUBCASE("influences") {
        for (int set = 0; set <= 8; ++set)
            draft.attribute(("JOINTS_" + std::to_string(set)).c_str()) = add_blank_accessor("VEC4", 3);
        refuses_the_model("a.glb: meshes[0] has more than 32 joints to a vertex");
    }
    SUBCASE("keys") {
        const std::size_t keys = add_blank_accessor("VEC3", 9'000'000);
        draft.set("animations",
                  R"([{"channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}}]}])");
        draft.json["animations"][0]["samplers"][0] = {{"input", keys}, {"output", keys}};
        draft.json["animations"] = std::vector(3, draft.json["animations"][0]);
        refuses_the_character("a.glb: animations[2] takes the clips past 20,000,000 keys");
    }
}

TEST_CASE_FIXTURE(
    Capped, "a texture that is too large, or hides more data than it shows, is left out with a warning") {
    using namespace std::string_literals;
    const std::string png = formats::encode_png(Image(1, 1));
    const std::string hidden = zlib_stream_of(std::string(mebibyte, '\0'));
    put("a.png", std::string(png).replace(16, 8, big_endian_word(16'000) + big_endian_word(16'000)));
    put("b.png", png.substr(0, 33) + big_endian_word(hidden.size()) + "IDAT" + hidden + "sum!" +
                     png.substr(png.size() - 12));
    put("c.jpg", "\xff\xd8\xff\xc0\0\x0b\x08\x3e\x80\x3e\x80\1\1\x11\0"s);
    put("d.webp", "RIFF\x16\0\0\0WEBPVP8L\x0a\0\0\0\x2f\xff\xff\xff\x0f\0\0\0\0\0"s);
    for (const char* name : {"a.png", "b.png", "c.jpg", "d.webp"}) {
        const std::size_t index = draft.json["images"].size();
        draft.json["images"][index]["uri"] = name;
        draft.json["textures"][index]["source"] = index;
        draft.json["materials"][index]["normalTexture"]["index"] = index;
    }
    put("a.glb", draft.glb_bytes());
    const test::Outcome outcome = capped("slice a.glb --at 0,1,0 --normal 0,1,0 -o pieces");
    CHECK(outcome.status == 0);
    for (const char* words : {"'a.png': is 16000x16000 pixels; scale it down to 8192", "'b.png': is damaged",
                              "'c.jpg': is 16000x16000 pixels", "'d.webp': is 16384x16384 pixels"})
        CHECK_MESSAGE(outcome.says(words), outcome.err);
}

TEST_CASE_FIXTURE(Capped, "a level that reaches too far is refused by its name") {
    put("far.obj", "v 0 0 0\nv 100001 0 0");
    refuses("sim far.obj --threads 1", "far.obj:2: the line has a point that is not a number within 100 km");
    put("wide.obj", "v 0 0 0\nv 0 0 9\nv 17000 0 0\nf 1 2 3");
    refuses("sim wide.obj --threads 1", "wide.obj: it is 17000 m wide");
    put("vast.obj", "v 0 0 0\nv 0 0 9000\nv 9000 0 0\nf 1 2 3");
    refuses("sim vast.obj --threads 1", "vast.obj: it has 40500000 square metres of floor");
}

TEST_CASE_FIXTURE(Capped, "a small file that unpacks to a vast one is refused early") {
    // Both formats allow one stream after another.
    const std::string filler = "<a/>" + std::string(mebibyte, ' ');
    put("filler", filler);
    REQUIRE(shell("gzip filler && echo '<osm>' | gzip >start.gz").status == 0);
    put("a.osm.gz", read("start.gz") + times_over(read("filler.gz"), 1000));
    refuses("city a.osm.gz --threads 1", "a.osm.gz: unpacks to more than 256 MiB, and over 200 times");
    put("a.osm.bz2", bzipped("<osm>") + times_over(bzipped(filler), 5000));
    refuses("city a.osm.bz2 --threads 1", "a.osm.bz2: unpacks to more than 256 MiB, and over 200 times");
    put("word.osm.bz2", bzipped("<osm><node id='") + times_over(bzipped(std::string(mebibyte, '1')), 5000));
    refuses("city word.osm.bz2 --threads 1", "word.osm.bz2:1: has an element or comment of more than 16 MiB");
    put("laughs.osm", "<!DOCTYPE osm [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]><osm>&b;</osm>");
    refuses("city laughs.osm --threads 1", "laughs.osm:1: declares an XML entity");

    std::string blob = "\x10";  // its size when unpacked, and then its data
    game::put_number(blob, 2000 * mebibyte);
    game::put_text(blob += '\x1a', zlib_stream_of("data"));
    std::string header = "\n\tOSMHeader\x18";
    game::put_number(header, blob.size());
    put("a.pbf", big_endian_word(header.size()) + header + blob);
    refuses("city a.pbf --threads 1", "a.pbf: is cut short or damaged: 'PBF error: illegal blob size'");
}

TEST_CASE_FIXTURE(Capped, "elevation that claims too much is refused before it is unpacked") {
    put_a_street();
    const std::string tile(std::size_t{2} * 1201 * 1202, '\0');
    zip_t* archive = zip_open(path("a.zip").c_str(), ZIP_CREATE, nullptr);
    zip_file_add(archive, "N43E007.hgt", zip_source_buffer(archive, tile.data(), tile.size(), 0), 0);
    REQUIRE(zip_close(archive) == 0);
    std::string bytes = read("a.zip");
    for (const std::size_t size_field : {std::size_t{22}, bytes.find("PK\1\2") + 24})
        bytes[size_field + 3] = '\x7f';
    put("a.zip", bytes);
    refuses("city street.osm --threads 1 --dem a.zip", "a.zip: is not the size of an SRTM tile");
    put("a.asc", "ncols 2000000\nnrows 2000000\n");
    refuses("city street.osm --threads 1 --dem a.asc", "a.asc:1: ncols is '2000000'");
}

TEST_CASE_FIXTURE(Capped, "a map whose relations or tags multiply past the limits is refused") {
    std::string map =
        "<osm><node id='1' lat='1' lon='1'/><way id='1'>" + times_over("<nd ref='1'/>", 10'000) + "</way>";
    for (int id = 1; id <= 7000; ++id) {
        map += "<relation id='" + std::to_string(id) +
               "'><member type='way' ref='1'/><member type='relation' ref='1'/>"
               "<tag k='type' v='multipolygon'/></relation>";
    }
    put("shared.osm", map + "</osm>");
    refuses("city shared.osm --threads 1",
            "shared.osm: r6001 takes the multipolygons past 60 million corners");
    put("tags.osm", "<osm><way id='7'>" + times_over("<tag k='a' v='b'/>", 1001) + "</way></osm>");
    refuses("city tags.osm --threads 1", "tags.osm: object 7 has more than 1,000 tags");
}

TEST_CASE_FIXTURE(Capped, "a replay that unpacks to too much or lasts too long is refused") {
    REQUIRE(run("sim --horde 0 --seconds 0 --record a.swr").status == 0);
    const std::string whole = read("a.swr");
    const std::string head = whole.substr(0, whole.find("TUNE"));
    std::string claim;
    game::put_number(claim, 4000 * mebibyte);
    game::put_text(claim, "data");
    std::string bytes = head;
    game::put_chunk(bytes, "TUNE", claim);
    put("vast.swr", bytes);
    refuses("sim --threads 1 --replay vast.swr", "compressed data claims to be more than 1 MiB");
    put("twice.swr", whole.substr(0, whole.rfind("DONE")) + whole.substr(head.size()));
    refuses("sim --threads 1 --replay twice.swr", "it has a second tuning");

    constexpr std::size_t two_hours = 432'000;
    std::string idle;
    game::put_number(idle, two_hours);
    game::put_text(idle, std::string(two_hours, '\0'));
    game::put_text(idle, std::string(two_hours, '\0'));
    game::put_number(idle, 0);
    bytes = head;
    for (int i = 0; i < 13; ++i) game::put_chunk(bytes, "TICK", idle);
    put("long.swr", bytes);
    refuses("sim --threads 1 --replay long.swr", "long.swr: lasts more than 24 hours");
}
