#include <bzlib.h>
#include <zlib.h>

#include <protozero/pbf_writer.hpp>

#include "osm_text.hpp"

namespace swathe::geo {
namespace {

std::string one_house() {
    OsmText osm;
    osm.square(1, {0, 0}, 10);
    return osm.text();
}

std::string gzipped(const std::string& text) {
    const Scratch scratch;
    gzFile file = gzopen(scratch.path("packed").c_str(), "wb");
    gzputs(file, text.c_str());
    gzclose(file);
    return scratch.read("packed");
}

std::string bzipped(std::string text) {
    std::string packed(text.size() + 1000, '\0');
    auto size = static_cast<unsigned>(packed.size());
    BZ2_bzBuffToBuffCompress(packed.data(), &size, text.data(), static_cast<unsigned>(text.size()), 1, 0, 0);
    return packed.substr(0, size);
}

std::string pbf_block(const std::string& type, const std::string& contents) {
    std::string blob;
    protozero::pbf_writer(blob).add_bytes(1, contents);
    std::string header;
    protozero::pbf_writer(header).add_string(1, type);
    protozero::pbf_writer(header).add_int32(3, static_cast<std::int32_t>(blob.size()));
    return std::string(3, '\0') + static_cast<char>(header.size()) + header + blob;
}

// One node, a tree at 48 N 11 E. The numbers are the fields of osmformat.proto.
std::string one_tree_as_pbf() {
    std::string header;
    protozero::pbf_writer(header).add_string(4, "OsmSchema-V0.6");
    std::string strings;
    for (const char* text : {"", "natural", "tree"}) protozero::pbf_writer(strings).add_string(1, text);
    std::string node;
    protozero::pbf_writer(node).add_sint64(1, -5);
    protozero::pbf_writer(node).add_bytes(2, "\1");
    protozero::pbf_writer(node).add_bytes(3, "\2");
    protozero::pbf_writer(node).add_sint64(8, 480'000'000);
    protozero::pbf_writer(node).add_sint64(9, 110'000'000);
    std::string group;
    protozero::pbf_writer(group).add_message(1, node);
    std::string block;
    protozero::pbf_writer(block).add_message(1, strings);
    protozero::pbf_writer(block).add_message(2, group);
    return pbf_block("OSMHeader", header) + pbf_block("OSMData", block);
}

Map map_from(std::string_view name, std::string_view bytes) {
    Notes notes;
    return read_map(Scratch().write(name, bytes), std::nullopt, notes);
}

}  // namespace

TEST_CASE("a map is known by its extension, in any letter case") {
    for (const char* name : {"a.osm", "A.OSM", "a.Osm.Pbf", "a.pbf", "a.osm.GZ", "a.osm.bz2", "a.osm (1).gz"})
        CHECK_MESSAGE(is_map_file(name), name);
    for (const char* name : {"town", "a.glb", "a.gz", "a.osm/level.xml", "a.osm.glb"})
        CHECK_FALSE_MESSAGE(is_map_file(name), name);
}

TEST_CASE("a map is read by its contents, whatever its name says") {
    const std::string text = one_house();
    for (const std::string& bytes : {text, "\xef\xbb\xbf" + text, "\r\n " + text, gzipped(text),
                                     bzipped(text), bzipped(text.substr(0, 99)) + bzipped(text.substr(99))}) {
        const Map map = map_from("Mon Île.OSM.GZ", bytes);
        CHECK(size_of(map, "w1") == Near{100, 0.3f});
        CHECK(map.credit == "© OpenStreetMap contributors");
    }
    const Map map = map_from("tree.osm", one_tree_as_pbf());
    REQUIRE(map.nodes.size() == 1);
    CHECK(map.nodes[0].id.text() == "n-5");
    CHECK(map.nodes[0].tags["natural"] == "tree");
    CHECK(map.origin.lat == 48.0);
}

TEST_CASE("a path that looks like a download or like standard input is only a path") {
    const Scratch scratch;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(scratch.path(""));
    for (const char* name : {"-", "file:tree.osm.pbf"}) {
        (void)scratch.write(name, one_tree_as_pbf());
        Notes notes;
        CHECK(complaint_of([&] { return read_map(name, std::nullopt, notes); }) == "accepted");
    }
    std::filesystem::current_path(before);
}

TEST_CASE("a file from JOSM has negative ids in any order, and deleted objects") {
    OsmText osm;
    osm.way(-1, {-9, -8, -7, -9}, tag("building", "yes"), "action='modify'");
    osm.nodes(-9, {{0, 0}, {10, 0}, {0, 10}});
    osm.square(3, {20, 0}, 10, tag("building", "yes"), "action='delete'");
    osm.square(2, {40, 0}, 10, tag("building", "yes"), "version='1'");
    osm.way(2, {}, "", "version='2' visible='false'");
    const Map map = osm.read();
    CHECK(map.areas.size() == 1);
    CHECK(size_of(map, "w-1") == Near{50, 0.2f});
    CHECK_FALSE(map.declared);
    CHECK(osm.skipped() == "");
}

TEST_CASE("objects that Overpass repeats without their tags keep them, and come once") {
    OsmText osm;
    osm.body = "<note>The data is from www.openstreetmap.org.</note><meta osm_base='2024'/>";
    osm.square(1, {0, 0}, 10, "");
    osm.square(1, {0, 0}, 10);
    osm.body += "<node id='10'" + osm.place({0, 0}) + ">" + tag("entrance", "main") + "</node>";
    osm.square(1, {0, 0}, 10, "");
    const Map map = osm.read();
    CHECK(map.areas.size() == 1);
    CHECK(map.nodes.size() == 1);
}

TEST_CASE("Overpass may put the coordinates inside ways and members") {
    OsmText osm;
    const auto point = [&](int x, int y, const std::string& ref = "") {
        return "<nd " + ref + osm.place({x, y}) + "/>";
    };
    osm.body = "<way id='1'><bounds minlat='1' minlon='1' maxlat='2' maxlon='2'/>" + point(0, 0, "ref='1'") +
               point(25, 0, "ref='2'") + "<nd ref='3'/>" + tag("highway", "path") + "</way>";
    osm.multipolygon(2, "<member type='way' ref='5' role='outer'>" + point(0, 0) + point(20, 0) +
                            point(20, 20) + "</member><member type='way' ref='6' role='outer'>" +
                            point(0, 0) + point(0, 20) + point(20, 20) + "</member>" +
                            tag("building", "yes"));
    const Map map = osm.read();
    CHECK(length_of(map.ways.at(0).points) == Near{25, 0.02f});
    CHECK(size_of(map, "r2") == Near{400, 1});
    CHECK_FALSE(map.declared);
}

TEST_CASE("a node with no place or no id spoils nothing else") {
    OsmText osm;
    osm.body = "<node id='1' lat='95' lon='11'/>\n<node id='x' lat='48' lon='11'/>\n";
    osm.square(1, {0, 0}, 10);
    CHECK(osm.read().areas.size() == 1);
    CHECK(osm.skipped() == "n1: its latitude and longitude, on line 3, are no place on Earth\n");
    check_says(osm.notes.warnings.at(0), "line 4: a node has no whole number for an id");
}

TEST_CASE("a file that is no map is named, with what it is and what to do") {
    const std::string text = one_house();
    const auto most_of = [](const std::string& bytes) { return bytes.substr(0, bytes.size() - 10); };
    const std::vector<std::pair<std::string, std::string_view>> cases{
        {"", "map.osm: is empty; download it again"},
        {"<?xml version='1.0'?>\n<!DOCTYPE html>\n<html><p>Too busy", "map.osm: is a web page"},
        {"You requested too many nodes\n", "it says 'You requested too many nodes'"},
        {"\x89PNG\r\n", "map.osm: is not an OpenStreetMap file; export"},
        {R"({"version": 0.6, "elements": []})", "[out:xml]"},
        {"PK\3\4", "is a zip archive"},
        {"<osmChange version='0.6'/>", "map.osm:1: is a list of changes"},
        {"\n<gpx/>", "map.osm:2: is not an OpenStreetMap file: it starts with 'gpx'"},
        {"<osm><bounds minlat='1' minlon='1' maxlat='2' maxlon='2'/></osm>", "is an empty extract"},
        {"<osm><way id='1'><nd ref='1'/></way></osm>", "out geom"},
        {"<osm><node id='1' lat='48N' lon='11E'/></osm>", "in degrees, like 48.1372"},
        {"<osm>\n<remark> runtime error: Query timed out </remark></osm>", "map.osm:2: Overpass gave up"},
        {"<osm>\n\n<node id=1/></osm>", "map.osm:3: is not valid XML"},
        {most_of(text), "map.osm:7: is cut short"},
        {most_of(gzipped(text)), "is cut short"},
        {most_of(bzipped(text)), "is cut short"},
        {most_of(one_tree_as_pbf()), "is cut short"},
    };
    for (const auto& each : cases)
        check_says(complaint_of([&] { return map_from("map.osm", each.first); }), each.second);

    const Scratch scratch;
    const auto complaint_about = [&](std::string_view name) {
        Notes notes;
        return complaint_of([&] { return read_map(scratch.path(name), std::nullopt, notes); });
    };
    check_says(complaint_about(""), "is a folder");
    check_says(complaint_about("lost.osm"), "lost.osm: cannot be read");
    std::filesystem::resize_file(scratch.write("planet.osm.pbf", one_tree_as_pbf()),
                                 std::uintmax_t{5} << 30U);
    check_says(complaint_about("planet.osm.pbf"),
               "is larger than 4 GiB; cut your town out of it with 'osmium extract");
}

}  // namespace swathe::geo
