// The input is the objects of an OpenStreetMap file, and the middle of it is built as a town.

#include "city/city.hpp"
#include "fuzz/meshes.hpp"
#include "geo/map_reader.hpp"

namespace swathe::fuzz {
namespace {

// Nine nodes in three rows, 11 m apart, numbered from 1.
std::string nine_nodes() {
    std::string nodes;
    for (int i = 0; i < 9; ++i) {
        nodes += "<node id='" + std::to_string(i + 1) + "' lat='0.000" + std::to_string(i / 3) +
                 "' lon='0.000" + std::to_string(i % 3) + "'/>\n";
    }
    return nodes;
}

// Each letter of `nodes` is one's number.
std::string way(int id, std::string_view nodes, std::initializer_list<std::array<std::string, 2>> tags) {
    std::string text = "<way id='" + std::to_string(id) + "'>";
    for (const char node : nodes) text += std::string("<nd ref='") + node + "'/>";
    for (const auto& [key, value] : tags)
        text.append("<tag k='").append(key).append("' v='").append(value) += "'/>";
    return text + "</way>\n";
}

}  // namespace

std::vector<std::string> seeds() {
    const std::string road = way(1, "789", {{"highway", "residential"}, {"lanes", "2"}, {"width", "7"}});
    return {nine_nodes() + road +
                way(2, "12541", {{"building", "house"}, {"height", "9"}, {"roof:shape", "gabled"}}),
            nine_nodes() + way(1, "456", {{"highway", "primary"}, {"bridge", "yes"}, {"layer", "1"}}) +
                way(2, "258", {{"waterway", "river"}}) + way(3, "13", {{"barrier", "wall"}}),
            nine_nodes() + way(1, "1397", {}) + way(2, "71", {}) +
                way(3, "2562", {{"building:part", "yes"}, {"min_height", "4"}, {"roof:shape", "dome"}}) +
                "<relation id='1'><member type='way' ref='1' role='outer'/><member type='way' ref='2' "
                "role='outer'/>"
                "<tag k='type' v='multipolygon'/><tag k='building' v='church'/></relation>"};
}

void exercise(std::string_view input) {
    constexpr float radius = 30.0f;  // m
    geo::Notes notes;
    const std::string file = as_file("town.osm", "<osm version='0.6'>" + std::string(input) + "</osm>");
    const geo::Map map = geo::read_map(file, std::nullopt, notes);
    crowd::Workers alone(1);
    require_drawable(city::build_city(map, city::choose_site(map, radius, radius, notes), {}, alone, notes,
                                      unwatched, city::Textures::left_out)
                         .scenery);
}

}  // namespace swathe::fuzz
