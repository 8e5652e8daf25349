#include "geo/map_reader.hpp"

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/words.hpp"
#include "geo/osm/densest.hpp"
#include "geo/osm/features.hpp"
#include "geo/osm/pbf.hpp"
#include "geo/osm/xml.hpp"

namespace swathe::geo {
namespace {

// Names the things that people download in place of a map.
void refuse_unless_xml(const InputFile& file) {
    const std::string text = to_utf8(file.peek());
    std::string_view start = text;
    if (start.starts_with("\xef\xbb\xbf")) start.remove_prefix(3);
    start.remove_prefix(std::min(start.find_first_not_of(" \t\r\n"), start.size()));
    if (start.empty()) throw InputError(file.path(), "is empty", "download it again");
    if (is_web_page(start)) {
        throw InputError(file.path(), "is a web page, not a map",
                         "open it in a browser to see what the server said, and download the map again");
    }
    if (start.starts_with('{')) {
        throw InputError(file.path(), "is JSON, which is not read",
                         "ask Overpass for XML with [out:xml], or export the area from openstreetmap.org");
    }
    if (start.starts_with("PK\3\4"))
        throw InputError(file.path(), "is a zip archive", "unpack it, and name the map inside");
    if (start.starts_with('<')) return;
    // A server's refusal is often a plain line, which is worth showing.
    const std::string_view line = start.substr(0, start.find_first_of("\r\n"));
    const bool readable =
        std::ranges::all_of(line, [](char letter) { return letter >= ' ' && letter <= '~'; });
    throw InputError(file.path(),
                     "is not an OpenStreetMap file" + (readable ? ": it says " + in_quotes(line) : ""),
                     "export the area from openstreetmap.org, as .osm or .osm.pbf");
}

osm::Extract read_extract(const std::string& path, Notes& notes, const Watcher& watcher) {
    InputFile file(path, osm::how_to_cut_down, watcher);
    osm::Extract extract(path);
    if (osm::is_pbf(file.peek())) {
        osm::read_pbf(file, extract);
    } else {
        refuse_unless_xml(file);
        osm::read_xml(file, extract, notes);
    }
    extract.settle();
    if (!extract.nodes().empty()) return extract;
    if (!notes.skipped.empty()) {
        throw InputError(path,
                         "has no node that can be placed: " + notes.skipped.front().id.text() +
                             " is the first, and " + notes.skipped.front().reason,
                         "give them in degrees, like 48.1372");
    }
    if (extract.ways().empty() && extract.relations().empty())
        throw InputError(path, "is an empty extract", "export an area that has streets or buildings in it");
    throw InputError(path, "has no nodes to say where its ways run",
                     "end the Overpass query with '(._;>;); out;' or with 'out geom;'");
}

Box box_between(LatLon low, LatLon high, const Projection& projection) {
    Box box;
    for (const LatLon corner : {low, high, LatLon{low.lat, high.lon}, LatLon{high.lat, low.lon}})
        box.add(projection.to_metres(corner));
    return box;
}

}  // namespace

bool is_map_file(std::string_view path) {
    const std::string name = lower_case(path);
    if (name.ends_with(".osm") || name.ends_with(".pbf")) return true;
    // A browser numbers a second download as in "town.osm (1).gz".
    return name.find(".osm", name.rfind('/') + 1) != std::string::npos &&
           (name.ends_with(".gz") || name.ends_with(".bz2") || name.ends_with(".xml"));
}

Map read_map(const std::string& path, std::optional<LatLon> centre, Notes& notes, const Watcher& watcher) {
    const osm::Extract extract = read_extract(path, notes, watcher);
    Map map{path, "© OpenStreetMap contributors", centre ? *centre : osm::densest_place(extract)};
    const Projection projection(map.origin);
    if (extract.bounds)
        map.declared = box_between(extract.bounds->front(), extract.bounds->back(), projection);
    osm::add_features(extract, projection, map, notes);
    return map;
}

}  // namespace swathe::geo
