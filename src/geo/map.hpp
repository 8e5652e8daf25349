#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "geo/shapes.hpp"

namespace swathe::geo {

// Degrees on WGS 84.
struct LatLon {
    double lat = 0.0, lon = 0.0;
};

struct ObjectId {
    enum class Type : char { node = 'n', way = 'w', relation = 'r' };

    Type type = Type::node;
    std::int64_t number = 0;

    // Such as "w4042".
    [[nodiscard]] std::string text() const { return static_cast<char>(type) + std::to_string(number); }
    auto operator<=>(const ObjectId&) const = default;
};

struct Tags {
    std::vector<std::pair<std::string, std::string>> pairs;

    // Empty for a key that is not there.
    [[nodiscard]] std::string_view operator[](std::string_view key) const {
        for (const auto& [name, value] : pairs) {
            if (name == key) return value;
        }
        return {};
    }
    // It is there, and is not "no".
    [[nodiscard]] bool has(std::string_view key) const {
        const std::string_view value = (*this)[key];
        return !value.empty() && value != "no";
    }
};

struct Node {
    ObjectId id;
    Tags tags;
    glm::vec2 at{0.0f};
};

// One with a gap in it comes as several, with the same id. A closed one ends on its first point.
struct Way {
    ObjectId id;
    Tags tags;
    Line points;                      // at least two
    std::vector<std::int64_t> nodes;  // the number of each point; ways join where they share one
};

// A closed way or a multipolygon.
struct Area {
    ObjectId id;
    Tags tags;
    Polygons polygons;  // at least one
};

struct Skipped {
    ObjectId id;
    std::string reason;  // such as "its outline does not close"
};

// What an import has to tell its user.
struct Notes {
    std::vector<Skipped> skipped;
    std::vector<std::string> warnings;  // without the map's name
};

// The tagged features of a map, in metres from its origin, and each list in order of id. A closed way that
// may be a line as well, such as a roundabout or a wall, is among both the ways and the areas.
struct Map {
    std::string name;  // for messages
    std::string credit;
    LatLon origin;
    std::optional<Box> declared;  // the bounds that the file gives
    std::vector<Node> nodes;
    std::vector<Way> ways;
    std::vector<Area> areas;
};

}  // namespace swathe::geo
