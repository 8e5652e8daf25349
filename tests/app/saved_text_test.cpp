// Text as people really save it, and names that they really give.

#include <doctest/doctest.h>

#include "app/program.hpp"
#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/function_ref.hpp"
#include "core/text_file.hpp"
#include "formats/png_writer.hpp"
#include "formats/rig_reader.hpp"
#include "formats/scenery_draft.hpp"
#include "formats/scenery_reader.hpp"
#include "game/input/script.hpp"
#include "game/tuning.hpp"
#include "geo/elevation_reader.hpp"
#include "geo/map_reader.hpp"
#include "platform/files/scores_file.hpp"
#include "platform/files/settings_file.hpp"

using namespace swathe;
using test::Program;

namespace {

std::string with_each(std::string_view text, char letter, std::string_view others) {
    std::string changed;
    for (const char one : text) changed += one == letter ? others : std::string_view(&one, 1);
    return changed;
}

std::string as_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes;
    for (const char letter : ascii)
        bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

std::string in_capitals(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return text;
}

// A ~ in the text is a decimal mark.
struct Forms {
    bool any_case = true, decimal_commas = true;

    [[nodiscard]] std::vector<std::string> of(std::string_view text) const {
        const std::string clean = with_each(text, '~', ".");
        std::vector<std::string> forms{clean,
                                       "\xef\xbb\xbf" + clean,
                                       "\xff\xfe" + as_utf16(with_each(clean, '\n', "\r\n"), false),
                                       "\xfe\xff" + as_utf16(clean, true),
                                       as_utf16(clean, false),
                                       as_utf16(clean, true),
                                       with_each(clean, '\n', "\r\n"),
                                       with_each(clean, '\n', "\r"),
                                       with_each(clean, ' ', "\t"),
                                       clean.substr(0, clean.size() - 1)};
        if (any_case) forms.push_back(in_capitals(clean));
        if (decimal_commas) forms.push_back(with_each(text, '~', ","));
        return forms;
    }
};

struct Saved : Program {
    void for_each_form(std::string_view name, std::string_view text,
                       FunctionRef<void(const std::string&)> check, Forms forms = {}) const {
        for (const std::string& form : forms.of(text)) {
            INFO(printable(form));
            check(write(name, form));
        }
    }
};

}  // namespace

TEST_CASE_FIXTURE(Saved, "scripts, tuning, settings and scores read alike however they are saved") {
    for_each_form("mé moves.TXT", "0~5 forward yaw=15~25\n1 jump\n", [](const std::string& file) {
        const game::Script script(file, read_text_file(file));
        CHECK(script.ticks() == 90);
        CHECK(script.at(0).yaw == 15.25f);
    });
    for_each_form("a.TOML", "[movement]\ngravity = 9~75  # as on Earth\n",
                  [](const std::string& file) { CHECK(game::read_tuning(file).movement.gravity == 9.75f); });
    platform::Messages messages;
    const view::Preferences clean =
        platform::read_settings(write("a.toml", "[controls]\ninvert = true\nsensitivity = 0.125"), messages);
    CHECK(clean != platform::default_preferences());
    for_each_form("a.TOML", "[controls]\ninvert = true\nsensitivity = 0~125\n",
                  [&](const std::string& file) { CHECK(platform::load_settings(file, messages) == clean); });
    for_each_form("a.TOML",
                  "[[record]]\nmode = 'course'\nlevel = 'course'\ndifficulty = 'hard'\nending = 'finish'\n"
                  "score = 7\nkills = 3\nrace_seconds = 41~5\n",
                  [&](const std::string& file) {
                      const view::Record record = platform::load_scores(file, messages).at(0);
                      CHECK(record.result.race_seconds == 41.5);
                      CHECK(record.result.kills == 3);
                      REQUIRE(platform::add_score(file, record, messages));
                      CHECK(platform::load_scores(file, messages).size() == 2);
                  });
    CHECK(messages.empty());
}

TEST_CASE_FIXTURE(Saved, "maps and grids of heights read alike however they are saved") {
    geo::Notes notes;
    for_each_form("Zürich alt.OSM",
                  "<?xml version='1.0' encoding='UTF-8'?>\n<osm>\n<node id='1' lat='48~125' lon='11~5'>"
                  "<tag k='natural' v='tree'/></node>\n</osm>\n",
                  [&](const std::string& file) {
                      const geo::Map map = geo::read_map(file, geo::LatLon{48.125, 11.5}, notes);
                      CHECK(glm::length(map.nodes.at(0).at) < 0.01f);
                  },
                  {.any_case = false});
    for_each_form(
        "Höhe 1.ASC",
        "ncols 2\nnrows 2\nxllcorner 11~25\nyllcorner 48\ncellsize 0~25\n7~125 7~125\n7~125 7~125\n",
        [&](const std::string& file) {
            const geo::Box town{glm::vec2(-9.0f), glm::vec2(9.0f)};
            CHECK(geo::read_elevation({&file, 1}, {48.25, 11.5}, town, town, notes).at({}) ==
                  doctest::Approx(7.125));
        });
    CHECK(notes.warnings.empty());
}

TEST_CASE_FIXTURE(Saved,
                  "models read alike however they are saved, and find their files in any letter case") {
    std::vector<std::string> warnings;
    std::filesystem::create_directory(path("Maps"));
    put("Maps/Glow.png", formats::encode_png(Image(2, 2)));
    constexpr std::string_view faces =
        "mtllib yard.mtl\nv 0 0 0\nv 1~500 0 0\nv 0 1 0\nusemtl red\nf 1 2 3\n";
    const auto check_the_yard = [&](const std::string&) {
        const mesh::Scenery yard = formats::read_scenery(path("La cour.OBJ"), warnings);
        const mesh::Vertex& corner = yard.mesh.vertices.at(1);
        CHECK(corner.position.x == 1.5f);
        CHECK(yard.materials.at(corner.material).colour == glm::vec3(0.75f, 0.5f, 0.25f));
        CHECK(yard.materials.at(corner.material).emissive_texture == 0);
    };
    put("La cour.OBJ", with_each(faces, '~', "."));
    for_each_form("Yard.MTL", "newmtl Red\nKd 0~75 0~5 0~25\nmap_Ke maps\\glow.png\n", check_the_yard);
    for_each_form("La cour.OBJ", faces, check_the_yard);

    test::GltfDraft draft;
    put("a.bin", draft.binary);
    std::ignore = draft.gltf();
    for_each_form("a.GLTF", draft.json.dump(1) + '\n',
                  [&](const std::string& file) {
                      CHECK(formats::read_scenery(file, warnings).mesh.vertices.at(1).position.x == 2.0f);
                  },
                  {.any_case = false, .decimal_commas = false});
    CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(
    Saved, "text that could mean two things, or that has no one encoding, gets a message with the cause") {
    const auto says = [this](std::string_view arguments, std::string_view words) {
        const test::Outcome outcome = run(arguments);
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(outcome.says(words), outcome.err);
    };
    put("a.toml", "[player]\nhealth = 1,500");
    says("sim --tuning a.toml", "a.toml:2: the comma in '1,500' could be a decimal comma or group thousands");
    put("a.osm",
        "<osm><node id='1' lat='48' lon='11'/><node id='2' lat='48.001' lon='11'/><way id='1'><nd ref='1'/>"
        "<nd ref='2'/><tag k='highway' v='path'/></way></osm>");
    put("a.asc", "ncols 2\nnrows 1\nxllcorner 10.9\nyllcorner 47.9\ncellsize 0.2\n998 1,002");
    says("city a.osm --dem a.asc", "a.asc:6: the comma in '1,002' could be");
    put("latin.osm", "<osm>\n<node id='1' user='Ren\xe9' lat='48' lon='11'/></osm>");
    says("city latin.osm",
         "latin.osm:2: is not in the encoding that its first line declares; save it as UTF-8");
    put("a.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"scale": [1, "1,5", 1]}]})");
    says("sim a.gltf", "a.gltf: nodes[0] has a scale that is not a list of numbers");
}

TEST_CASE_FIXTURE(Program, "awkward names stay text in pieces, in JSON and on the terminal") {
    const std::string name = "=\"a\", %s {} \n\x1b[2J\xc2\x9b";
    test::GltfDraft draft;
    draft.set("nodes", R"([{"children": [1]}, {"mesh": 0}])");
    draft.set("animations", R"([{"channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}],
                                 "samplers": [{"input": 1, "output": 0}]}])");
    std::ignore = draft.add<float>("SCALAR", {0, 1, 2});
    for (const char* list : {"nodes", "animations", "materials"}) draft.json[list][0]["name"] = name + '@';
    std::string bytes = draft.glb_bytes();
    for (std::size_t at = 0; (at = bytes.find("@\"")) != std::string::npos;) bytes[at] = '\xe9';
    put(name + "\xe9.GLB", bytes);
    const std::string cut = "slice ./=*.GLB --at 0,1,0 --normal 0,1,0 -o $'=\"é\", %s\\n\\xff'";

    CHECK(json(cut).at("pieces").at(0).at("file") == "=\"é\", %s\n\ufffd/piece_0.glb");
    const mesh::Rig piece = formats::read_rig(path("=\"é\", %s\n\xff/piece_0.glb"));
    for (const std::string& kept :
         {piece.nodes.at(0).name, piece.animations.at(0).name, piece.materials.at(0).name})
        CHECK(kept == name + "\ufffd");
    const std::string shown = "=\"a\", %s {} ??[2J?\ufffd";
    CHECK(run(cut + " --clip walk").err ==
          "swathe: ./" + shown + ".GLB: has no clip 'walk'; use one of: '" + shown + "'\n");
    const test::Outcome fought =
        run("sim --horde 1 --seconds 0 --enemy ./=*.GLB --agents 'Les agents é.CSV'");
    CHECK(fought.err.starts_with("swathe: ./" + shown + ".GLB: it has no skeleton"));
    CHECK(read("Les agents é.CSV").starts_with("kind,x,y,z,radius,state\nhusk,"));
}

TEST_CASE_FIXTURE(Program, "a model reads nothing outside its own folder, and says what it refused") {
    namespace fs = std::filesystem;
    fs::create_directory(path("model"));
    put("secret.png", formats::encode_png(Image(2, 2)));
    put("secret.mtl", "newmtl a\n");
    fs::create_symlink("../secret.png", path("model/link.png"));
    fs::create_directory_symlink("..", path("model/up"));
    for (const std::string& name :
         {std::string("../secret.png"), std::string("..\\SECRET.png"), path("secret.png").string(),
          std::string("link.png"), std::string("LINK.PNG"), std::string("up/secret.png"),
          std::string("C:\\secret.png"), "file://" + path("secret.png").string()}) {
        INFO(name);
        put("model/a.mtl", "newmtl a\nmap_Kd " + name);
        put("model/a.obj", "mtllib a.mtl ../secret.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
        std::vector<std::string> warnings;
        CHECK(formats::read_scenery(path("model/a.obj"), warnings).textures.empty());
        test::GltfDraft draft;
        draft.set("materials", R"([{"normalTexture": {"index": 0}}])");
        draft.set("textures", R"([{"source": 0}])");
        draft.json["images"][0]["uri"] = with_each(with_each(name, '.', "%2e"), '/', "%2F");
        CHECK(formats::read_scenery(write("model/a.glb", draft.glb_bytes()), warnings).textures.empty());
        CHECK(warnings.size() == 3);
        for (const std::string& warning : warnings)
            CHECK_MESSAGE(warning.find("was refused") != std::string::npos, warning);
    }
}
