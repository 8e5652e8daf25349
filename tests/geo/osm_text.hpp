#pragma once

#include <iomanip>
#include <sstream>

#include "files.hpp"

namespace swathe::geo {

inline std::string tag(const std::string& key, const std::string& value) {
    return "<tag k='" + key + "' v='" + value + "'/>";
}

inline std::string member(int way, const std::string& role = "outer") {
    return "<member type='way' ref='" + std::to_string(way) + "' role='" + role + "'/>";
}

// Writes OpenStreetMap's XML from metres east and south of a place, without the reader's projection.
struct OsmText {
    LatLon origin{48.0, 11.0};
    std::string body;
    Notes notes;

    [[nodiscard]] std::string place(glm::dvec2 at, const std::string& prefix = "") const {
        constexpr double degree = 3.141592653589793 / 180.0;
        constexpr double eccentricity_squared = 0.00669437999014;
        const double shrink = 1.0 - eccentricity_squared * std::pow(std::sin(origin.lat * degree), 2.0);
        const double across = 6378137.0 / std::sqrt(shrink) * degree;
        std::ostringstream text;
        text << std::fixed << std::setprecision(7) << ' ' << prefix << "lat='"
             << origin.lat - at.y * shrink / (across * (1.0 - eccentricity_squared)) << "' " << prefix
             << "lon='" << std::remainder(origin.lon + at.x / (across * std::cos(origin.lat * degree)), 360.0)
             << "'";
        return text.str();
    }

    void bounds(double half) {
        body += "<bounds" + place({-half, half}, "min") + place({half, -half}, "max") + "/>\n";
    }

    // They are numbered from `first`.
    void nodes(int first, const std::vector<glm::dvec2>& points) {
        for (const glm::dvec2 at : points)
            body += "<node id='" + std::to_string(first++) + "'" + place(at) + "/>\n";
    }

    void way(int id, const std::vector<int>& refs, const std::string& tags = "",
             const std::string& attributes = "") {
        body += "<way id='" + std::to_string(id) + "' " + attributes + ">";
        for (const int ref : refs) body += "<nd ref='" + std::to_string(ref) + "'/>";
        body += tags + "</way>\n";
    }

    // Its nodes are numbered from ten times its id.
    void square(int id, glm::dvec2 corner, double side, const std::string& tags = tag("building", "yes"),
                const std::string& attributes = "") {
        const int first = 10 * id;
        nodes(first, {corner, corner + glm::dvec2(side, 0), corner + side, corner + glm::dvec2(0, side)});
        way(id, {first, first + 1, first + 2, first + 3, first}, tags, attributes);
    }

    void multipolygon(int id, const std::string& inside) {
        body += "<relation id='" + std::to_string(id) + "'>" + inside + tag("type", "multipolygon") +
                "</relation>\n";
    }

    [[nodiscard]] std::string text() const {
        return "<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n" + body + "</osm>\n";
    }

    Map read(bool find_the_origin = false) {
        notes = {};
        return read_map(Scratch().write("town.osm", text()),
                        find_the_origin ? std::nullopt : std::optional(origin), notes);
    }

    // A line for each, such as "w2: its outline does not close".
    [[nodiscard]] std::string skipped() const {
        std::string list;
        for (const Skipped& each : notes.skipped) list += each.id.text() + ": " + each.reason + "\n";
        return list;
    }
};

}  // namespace swathe::geo
